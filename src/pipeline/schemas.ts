import { posix, resolve } from 'node:path';
import { YAML_FILE } from '../load/files/file-names.ts';
import { ProjectFiles } from '../load/files/project-files.ts';
import { loadProjects } from '../load/index.ts';
import { type Diagnostic, hasErrors, Problems } from '../model/diagnostics/diagnostic.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';
import { ownComponents } from '../model/project/project.ts';
import { EDITED_KINDS, type EditedKind, editorSchema, withFontPackages } from '../model/schema/editor.ts';
import { sealedSchema } from '../model/seal.ts';
import { Output } from '../output/output.ts';

const FOLDER = '.kitpress/schemas';
const MODELINE = '# yaml-language-server: $schema=';

export interface SchemasOptions {
  /** The project's folder. Default: the current one. */
  root?: string;
  /** Also gives each YAML file a first line that names its schema, unless it names one already. */
  link?: boolean;
  /** Does nothing in a project that has no schemas yet. */
  ifPresent?: boolean;
}

export interface SchemasResult {
  ok: boolean;
  diagnostics: Diagnostic[];
  /** The schemas that changed, from the project's folder. */
  written: string[];
  /** The YAML files that were given a first line. */
  linked: string[];
}

export interface SchemaFile {
  path: string;
  text: string;
  /** The YAML files that it describes. */
  describes: string[];
}

/** A schema for each kind of file, and one for each component. The project's own errors are `check`'s to report. */
export async function schemaFiles(root: string): Promise<SchemaFile[]> {
  const [project] = await loadProjects(root, [], new Problems());
  const games = project?.games ?? [];
  const file = (name: string, schema: object, describes: (string | undefined)[]): SchemaFile => ({
    path: `${FOLDER}/${name}.json`,
    text: sealedSchema(schema),
    describes: [...new Set(describes)].filter((path): path is string => YAML_FILE.test(path ?? '')),
  });
  const documents = (kind: EditedKind) =>
    kind === 'game' ? games : kind === 'template' ? [...(project?.templates.values() ?? [])] : [];
  const general = EDITED_KINDS.map((kind) =>
    file(
      kind,
      kind === 'game'
        ? withFontPackages(editorSchema(kind), project?.files.fontPackages.names() ?? [])
        : editorSchema(kind),
      documents(kind).map(({ origin }) => origin.source.file),
    ),
  );
  const own = games.flatMap((game) =>
    ownComponents(game).flatMap((component) => {
      const { kind, origin, entries, data } = component;
      // A file that is broken halfway through an edit keeps the schema that it had.
      if (!YAML_FILE.test(origin.source.file) || Object.keys(data).length === 0) return [];
      const name = origin.source.file.replace(/^data\//, '').replace(YAML_FILE, '');
      const included = kind === 'board' ? undefined : entries[0]?.origin.source.file;
      return file(name, editorSchema(kind, { component, game }), [origin.source.file, included]);
    }),
  );
  return [...general, ...own];
}

/** Brings the editor's JSON Schemas in .kitpress/schemas up to date. */
export async function writeSchemas({ root = '.', link, ifPresent }: SchemasOptions = {}): Promise<SchemasResult> {
  const problems = new Problems();
  const files = new ProjectFiles(root);
  const output = new Output(resolve(root), '.', problems);
  const contentOf = (path: string) => new Problems().attempt(wholeFile(path), () => files.text(path));
  const written: string[] = [];
  const linked: string[] = [];
  for (const { path, text, describes } of ifPresent && !files.exists(FOLDER) ? [] : await schemaFiles(resolve(root))) {
    if (contentOf(path) !== text && (await output.write(path, text))) written.push(path);
    for (const described of link ? describes : []) {
      if (contentOf(described)?.includes(MODELINE) !== false) continue;
      const route = posix.relative(posix.dirname(described), path);
      if (await output.edit(described, (typed) => withFirstLine(typed, MODELINE + encodeURI(route))))
        linked.push(described);
    }
  }
  const diagnostics = problems.list();
  return { ok: !hasErrors(diagnostics), diagnostics, written, linked };
}

/** Keeps the text's byte-order mark and its kind of line end. */
function withFirstLine(typed: string, line: string): string {
  return typed.replace(/^\ufeff?/, (mark) => mark + line + (typed.includes('\r\n') ? '\r\n' : '\n'));
}
