import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { imposePages } from '../impose/index.ts';
import { inPrintOrder } from '../impose/passes.ts';
import { createLayoutContext } from '../layout/context.ts';
import { layoutCalibration } from '../layout/pages/calibration.ts';
import { Discovery } from '../load/files/discover.ts';
import { ProjectFiles } from '../load/files/project-files.ts';
import { createGame } from '../load/game/game.ts';
import { loadGameFile } from '../load/game/load-game.ts';
import { oneOf } from '../model/choice.ts';
import { hasErrors, Problems, readOption } from '../model/diagnostics/diagnostic.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';
import { printableArea, printSettings } from '../model/print.ts';
import { PHRASES } from '../model/project/built-in-phrases.ts';
import type { Game } from '../model/project/project.ts';
import { RecordView } from '../model/project/record-view.ts';
import { Output } from '../output/output.ts';
import { fileKey } from '../support/paths.ts';
import { type BuildOptions, type BuildResult, writePdfs } from './build.ts';
import { pdfFiles, pdfName, renderSheets } from './render.ts';

export type CalibrateOptions = Pick<BuildOptions, 'root' | 'out' | 'paper' | 'margin' | 'flip' | 'backOffset'> & {
  layout?: (typeof TWO_SIDED)[number];
};

const TWO_SIDED = ['duplex', 'manual-duplex'] as const;

const PRINTER = ['paper', 'margin', 'flip', 'backOffset', 'isManual'];

const NAME = 'calibration';

/** Writes a sheet that measures a printer's scale and duplex drift; or two, that also show how a stack turned by hand feeds. It needs no project. */
export async function calibrate(options: CalibrateOptions = {}): Promise<BuildResult> {
  const root = resolve(options.root ?? '.');
  const discovery = new Discovery(new ProjectFiles(root), new Problems());
  const print = await sharedPrint(discovery);
  const layout = readOption('layout', () =>
    oneOf(TWO_SIDED)(options.layout ?? (print.isManual ? 'manual-duplex' : 'duplex')),
  );
  const settings = printSettings({ ...options, layout, backOrder: 'same' }, print);
  const problems = new Problems();
  const game = createGame(NAME, { data: {}, origin: wholeFile(NAME) }, problems);
  const context = await createLayoutContext(
    { files: new ProjectFiles(root), games: [game], templates: new Map() },
    new RecordView(game, []),
    settings,
    problems,
  );
  const { width, height } = printableArea(settings);
  // The grid on the back measures an offset in the page's own directions.
  const pages = imposePages(layoutCalibration({ width, height }, context), PHRASES.calibration, settings, {
    keepsUpright: true,
  });
  const pdfs = pdfFiles(NAME, inPrintOrder(pages, settings), settings);
  for (const [id, file] of options.out === undefined ? discovery.games : []) {
    if (fileKey(id) !== NAME && !pdfs.some(({ name }) => name === fileKey(pdfName(id)))) continue;
    const message = `the calibration sheet would take the place of the game ${id}`;
    problems.add('cannot-write', wholeFile(file), message, 'Choose another folder with --out.');
  }
  const output = new Output(root, options.out, problems);
  const files = await writePdfs(NAME, hasErrors(problems.list()) ? [] : pdfs, output, (sheets) =>
    renderSheets(sheets, PHRASES.calibration.title, settings),
  );
  const diagnostics = problems.list();
  return { ok: !hasErrors(diagnostics), diagnostics, files };
}

/** The printer that the project's games are set up for, if they agree. Their faults are for `check` to report. */
async function sharedPrint(discovery: Discovery): Promise<Game['print']> {
  const games = await Promise.all([...discovery.games.keys()].map((id) => loadGameFile(id, discovery)));
  const [first = {}, ...others] = games
    .filter((game) => game !== undefined)
    .map(({ print }) => Object.fromEntries(Object.entries(print).filter(([key]) => PRINTER.includes(key))));
  return others.every((other) => isDeepStrictEqual(other, first)) ? first : {};
}
