import { type Diagnostic, hasErrors } from '../model/diagnostic.ts';
import type { PrintOptions } from '../model/print.ts';
import { Output } from '../output/output.ts';
import { asDraft, assembleSheets, type Part, renderKit } from './assemble.ts';
import { type Kit, type ProjectOptions, prepareKits } from './prepare.ts';
import { checkHiddenFields, type Selection, selectFrom, withNamedTiles } from './select.ts';

export interface BuildOptions extends ProjectOptions, PrintOptions, Selection {
  /** Write even with errors, marking the faulty pieces. */
  draft?: boolean;
  /** A git commit or tag. Writes just what has changed since, as `GAME-changes.pdf`. */
  since?: string;
  /** The output folder, from `root`. Default: `out`. */
  out?: string;
}

export interface BuiltFile {
  game: string;
  path: string;
  pages: number;
}

export interface BuildResult {
  /** False if there are errors, even where a draft was written. */
  ok: boolean;
  diagnostics: Diagnostic[];
  files: BuiltFile[];
  /** With `since`: the games that have nothing to print or pull, and so no file. */
  unchanged?: string[];
}

const whole = (kit: Kit): Part => ({ kit, edition: {} });

/** Checks the project, then writes a PDF for each game. With errors it writes nothing, unless `draft`. */
export async function build(options: BuildOptions = {}): Promise<BuildResult> {
  const { root, kits, problems } = await prepareKits(options);
  const mayWrite = () => options.draft || !hasErrors(problems.list());
  const { since, players } = options;
  const partOf = since === undefined ? whole : (await import('./reprint.ts')).changesSince(since, options);
  const fileName = (name: string) => `${name}${since === undefined ? '' : '-changes'}.pdf`;
  const table = players === undefined ? undefined : `Kit for a table of ${players}`;
  const unchanged: string[] = [];
  const jobs = [];
  if (mayWrite()) checkHiddenFields(kits, options.hide);
  const tiled = () => Promise.all(kits.map((kit) => withNamedTiles(kit, options)));
  for (const selected of mayWrite() ? selectFrom(await tiled(), options) : []) {
    const part = await partOf(selected);
    if (!part) unchanged.push(selected.game.outputName);
    else {
      const kit = options.draft ? asDraft(part.kit) : part.kit;
      const name = [part.edition.name, table].filter(Boolean).join('  ·  ') || undefined;
      jobs.push({ kit, sheets: await assembleSheets(kit, { ...part.edition, name }) });
    }
  }
  const output = new Output(root, options.out, problems);
  const files: BuiltFile[] = [];
  for (const { kit, sheets } of mayWrite() ? jobs : []) {
    const path = await output.write(fileName(kit.game.outputName), await renderKit(kit, sheets, options));
    if (path) files.push({ game: kit.game.id, path, pages: sheets.length });
  }
  for (const name of unchanged) await output.remove(fileName(name));
  const diagnostics = problems.list();
  return { ok: !hasErrors(diagnostics), diagnostics, files, ...(since !== undefined && { unchanged }) };
}
