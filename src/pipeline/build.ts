import { type StandIns, standInsOf } from '../engine/template/stand-ins.ts';
import { type Diagnostic, hasErrors, Problems } from '../model/diagnostics/diagnostic.ts';
import { pageRanges } from '../model/diagnostics/message.ts';
import type { TableFacts } from '../model/diagnostics/origin.ts';
import type { PrintOptions } from '../model/print.ts';
import { isLoneDeck, ownComponents } from '../model/project/project.ts';
import type { Sheet } from '../model/sheet.ts';
import { Output } from '../output/output.ts';
import { assembleSheets, type KitEdition } from './assemble.ts';
import type { Kit, ProjectOptions } from './kit.ts';
import { checkOutputNames, checkTargetNames } from './output-names.ts';
import { isSound, type Prepared, prepareKits } from './prepare.ts';
import type { PdfFile } from './render.ts';
import { pdfFiles, pdfName, renderKit } from './render.ts';
import { type Selection, selectPrinted, soundOf } from './select.ts';
import type { TablesReport } from './tables-read.ts';

export interface BuildOptions extends ProjectOptions, PrintOptions, Selection {
  /** Write even with errors, marking the faulty pieces. */
  draft?: boolean;
  /** A snapshot, or a git commit or tag. Writes just what has changed since, as `GAME-changes.pdf`. */
  since?: string;
  /** The output folder, from `root`. Default: `out`. */
  out?: string;
}

/** With `manual-duplex`, a game has a file for each `side`. */
export interface BuiltFile extends Pick<PdfFile, 'side' | 'behind'> {
  game: string;
  path: string;
  pages: number;
  /** With a grid: the pages that go on its labels or perforated card, as in `3-8`. */
  onGrid?: string;
}

export interface BuildResult extends Partial<StandIns>, Partial<TablesReport> {
  /** False if there are errors, even where a draft was written. */
  ok: boolean;
  diagnostics: Diagnostic[];
  files: BuiltFile[];
  /** With `since`: the games that have nothing to print or pull, and so no file. */
  unchanged?: string[];
}

/** Checks the project, then writes a PDF for each game. One that has errors is not written, unless `draft`. */
export async function build(options: BuildOptions = {}): Promise<BuildResult> {
  const write = await planBuild(await prepareKits(options), options);
  return write();
}

/** Puts the kits on sheets, and gives the step that writes them. An option may be meant for the `others` of the project. */
export async function planBuild(
  { root, kits, problems, cache }: Prepared,
  options: BuildOptions,
  others: readonly Kit[] = [],
): Promise<() => Promise<BuildResult>> {
  checkTargetNames(root, kits, options);
  checkOutputNames(kits, problems, stemOf('', options));
  const editionOf = await editionMaker(options);
  const select = async () =>
    (await selectPrinted([...kits, ...others], options)).filter(({ game }) => kits.some((kit) => kit.game === game));
  const selected = await (options.draft ? select() : soundOf(select, problems));
  const { jobs, unchanged } = await assembleAll(selected, editionOf, options);
  // A cover's text may not fit, which shows only now.
  const sound = jobs.filter(({ kit }) => options.draft || isSound(kit));
  const contexts = kits.map(({ context }) => context);
  const report = {
    ...standInsOf(contexts),
    ...(kits.some(hasTablesToReport) && (await import('./tables-read.ts')).reportTables(contexts)),
    ...(options.since !== undefined && { unchanged }),
  };

  return async () => {
    const output = new Output(root, options.out, new Problems());
    const files = await writeAll(sound, output, options);
    if (files.length > 0) cache.save();
    for (const name of unchanged)
      for (const side of [undefined, 'fronts', 'backs'] as const)
        await output.remove(pdfName(stemOf(name, options), side));
    const diagnostics = [...problems.list(), ...output.problems.list()];
    return { ok: !hasErrors(diagnostics), diagnostics, files, ...report };
  };
}

function hasTablesToReport({ game }: Kit): boolean {
  const isPassedOver = ({ titles = [], sheets = [] }: Partial<TableFacts> = {}) =>
    titles.length > 0 || sheets.length > 1;
  const entries = ownComponents(game)
    .flatMap((one) => (one.kind === 'board' ? Object.values(one.parts) : [one]))
    .flatMap((part) => part.entries);
  return isLoneDeck(game) || entries.some(({ origin }) => isPassedOver(origin.source.table));
}

/** Gives what to print of a kit. Undefined where that is nothing. */
type EditionMaker = (kit: Kit) => Promise<KitEdition | undefined>;

interface PrintJob {
  kit: Kit;
  sheets: Sheet[];
}

const stemOf = (name: string, { since }: BuildOptions) => `${name}${since === undefined ? '' : '-changes'}`;

async function editionMaker(options: BuildOptions): Promise<EditionMaker> {
  if (options.since === undefined) return async (kit) => ({ kit, edition: {} });
  return (await import('./reprint.ts')).changesSince(options.since, options);
}

async function assembleAll(kits: readonly Kit[], editionOf: EditionMaker, { players, draft }: BuildOptions) {
  const jobs: PrintJob[] = [];
  const unchanged: string[] = [];
  for (const selected of kits) {
    const { kit, edition } = (await editionOf(selected)) ?? {};
    const name =
      [edition?.name, players && selected.view.phrases.cover.forTable(players)].filter(Boolean).join('  ·  ') ||
      undefined;
    if (kit) jobs.push({ kit, sheets: await assembleSheets(kit, { ...edition, name, isDraft: draft }) });
    else unchanged.push(selected.game.outputName);
  }
  return { jobs, unchanged };
}

async function writeAll(jobs: readonly PrintJob[], output: Output, options: BuildOptions): Promise<BuiltFile[]> {
  const files: BuiltFile[] = [];
  for (const { kit, sheets } of jobs) {
    const { game, settings } = kit;
    const stem = stemOf(game.outputName, options);
    // The backs of an earlier run must never be left beside new fronts.
    if (settings.isManual) {
      if (!(await output.isFree(pdfName(stem, 'fronts'))) || !(await output.isFree(pdfName(stem, 'backs')))) continue;
      await output.remove(pdfName(stem, 'backs'));
    }
    files.push(
      ...(await writePdfs(game.id, pdfFiles(stem, sheets, settings), output, (pages) =>
        renderKit(kit, pages, options),
      )),
    );
  }
  return files;
}

/** Stops at the first that cannot be written, since backs are no use without their fronts. */
export async function writePdfs(
  game: string,
  pdfs: readonly PdfFile[],
  output: Output,
  render: (pages: readonly Sheet[]) => Promise<Uint8Array[]>,
): Promise<BuiltFile[]> {
  const files: BuiltFile[] = [];
  for (const { name, pages, ...pass } of pdfs) {
    const path = await output.write(name, await render(pages));
    if (!path) break;
    const onGrid = pageRanges(pages.flatMap(({ isStock }, index) => (isStock ? index + 1 : [])));
    files.push({ game, path, pages: pages.length, ...pass, ...(onGrid && { onGrid }) });
  }
  return files;
}
