import { posix } from 'node:path';
import { FLOWS } from '../../model/box-flows.ts';
import { HeldProblems, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { type Origin, wholeFile, within } from '../../model/diagnostics/origin.ts';
import { BACK_WORDS } from '../../model/project/component.ts';
import type { Document, Files } from '../../model/project/document.ts';
import type { Game } from '../../model/project/project.ts';
import { type TemplateFile, templateStem } from '../../model/project/template-file.ts';
import { isFields, type Value } from '../../model/value.ts';
import { hasHandlebars } from '../../syntax/interpolation.ts';
import { checkSchema } from '../files/check-schema.ts';
import { readYaml } from '../yaml/read.ts';

const FRONT_KEYS = ['template', 'sides', 'cell-template', 'place-template', 'track-template', 'slot-template'];

/** Reads the templates that the games name, and those that these use. Where records name them, it reads them all. */
export async function loadTemplates(
  games: Game[],
  files: Files,
  problems: Problems,
): Promise<Map<string, TemplateFile>> {
  const templates = new Map<string, TemplateFile>();
  const tried = new Set<string>();
  let chosenAt: Origin | undefined;

  async function read(name: string, namedAt: Origin, log: Problems): Promise<Document | undefined> {
    const stem = log.attempt(namedAt, () => files.resolve('templates/.template', templateStem(name)));
    if (stem === undefined || tried.has(name)) return;
    const path = [`${stem}.yaml`, `${stem}.yml`].find((candidate) => files.exists(candidate));
    if (path === undefined) {
      const known = log.attempt(namedAt, () => templateNames(files, 'templates')) ?? [];
      log.add(
        'unknown-template',
        namedAt,
        `there is no template ${quote(name)}`,
        suggest(name, known, `Create ${stem}.yaml, or leave the key out for the built-in look.`),
      );
      return;
    }
    tried.add(name);
    const file = await readYaml(files, path, log, namedAt);
    return file && checkSchema('template', file.value, file.origin, log);
  }

  async function load(named: [name: string, at: Origin][], log: Problems): Promise<void> {
    for (const [name, at] of named) {
      if (hasHandlebars(name)) {
        chosenAt ??= at;
        continue;
      }
      const document = await read(name, at, log);
      if (!document) continue;
      templates.set(name, document);
      await load(usesIn(document.data, document.origin), log);
    }
  }

  async function loadSpares(at: Origin): Promise<void> {
    const names = problems.attempt(at, () => templateNames(files, 'templates')) ?? [];
    const spares: [Document, Problems][] = [];
    for (const name of new Set(names.filter((one) => !templates.has(one)))) {
      const log = new HeldProblems();
      const document = await read(name, at, log);
      const report = () => log.reportTo(problems);
      const spare = { isUsed: false, isReadable: document !== undefined, report };
      templates.set(name, { ...(document ?? { data: {}, origin: wholeFile(`templates/${name}.yaml`) }), spare });
      if (document) spares.push([document, log]);
    }
    for (const [{ data, origin }, log] of spares) await load(usesIn(data, origin), log);
  }

  await load(games.flatMap((game) => game.components).flatMap(namedBy), problems);
  for (const { value, origin } of games.flatMap((game) => [...(game.templates?.values() ?? [])]))
    await load([[value, origin]], problems);
  if (chosenAt) await loadSpares(chosenAt);
  return templates;
}

/** The names of the templates that a component may be drawn with, and of those that these use. */
export function templatesOf(component: Document, templates: ReadonlyMap<string, Document>): string[] {
  const names = new Set(namedBy(component).map(([name]) => name));
  for (const name of names) {
    const template = templates.get(name);
    for (const [used] of template ? usesIn(template.data, template.origin) : []) names.add(used);
    if (hasHandlebars(name)) for (const any of templates.keys()) names.add(any);
  }
  return [...names].filter((name) => !hasHandlebars(name));
}

function namedBy({ data, origin }: Document): [name: string, at: Origin][] {
  const keys = BACK_WORDS.some((word) => word === data.back) ? FRONT_KEYS : [...FRONT_KEYS, 'back'];
  return keys.filter((key) => data[key] !== undefined).map((key) => [String(data[key]), within(origin, key)]);
}

function usesIn(box: Value, origin: Origin): [name: string, at: Origin][] {
  if (!isFields(box)) return [];
  const below = FLOWS.flatMap((flow) =>
    ((box[flow] ?? []) as Value[]).flatMap((child, index) => usesIn(child, within(origin, flow, index))),
  );
  return box.use === undefined ? below : [[String(box.use), within(origin, 'use')], ...below];
}

function templateNames(files: Files, folder: string, depth = 0): string[] {
  return files.list(folder).flatMap(({ name, isFolder }) => {
    const path = posix.join(folder, name);
    if (isFolder) return depth < 3 ? templateNames(files, path, depth + 1) : [];
    return /\.ya?ml$/.test(name) ? path.replace(/^templates\/|\.ya?ml$/g, '') : [];
  });
}
