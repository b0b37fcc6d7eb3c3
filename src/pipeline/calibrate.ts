import { resolve } from 'node:path';
import { imposePages } from '../impose/index.ts';
import { createLayoutContext } from '../layout/context.ts';
import { layoutCalibration } from '../layout/pages/calibration.ts';
import { ProjectFiles } from '../load/files.ts';
import { createGame } from '../load/game.ts';
import { Problems } from '../model/diagnostic.ts';
import { wholeFile } from '../model/origin.ts';
import { PHRASES } from '../model/phrases.ts';
import { printableArea, printSettings } from '../model/print.ts';
import { RecordView } from '../model/record-view.ts';
import { Output } from '../output/output.ts';
import type { BuildOptions, BuildResult } from './build.ts';
import { renderSheets } from './render.ts';

export type CalibrateOptions = Pick<BuildOptions, 'root' | 'out' | 'paper' | 'margin' | 'flip' | 'backOffset'>;

const NAME = 'calibration';

/** Writes a sheet that measures a printer's scale and duplex drift. It needs no project. */
export async function calibrate(options: CalibrateOptions = {}): Promise<BuildResult> {
  const root = resolve(options.root ?? '.');
  const settings = printSettings({ ...options, layout: 'duplex' });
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
  const sheets = imposePages(layoutCalibration({ width, height }, context), PHRASES.calibration, settings, {
    keepsUpright: true,
  });
  const path = await new Output(root, options.out, problems).write(
    `${NAME}.pdf`,
    await renderSheets(sheets, PHRASES.calibration.title, settings),
  );
  return {
    ok: path !== undefined,
    diagnostics: problems.list(),
    files: path ? [{ game: NAME, path, pages: sheets.length }] : [],
  };
}
