import { resolve } from 'node:path';
import { imposePages } from '../impose/index.ts';
import { layoutCalibration } from '../layout/pages/calibration.ts';
import { createStudio } from '../layout/studio.ts';
import { ProjectFiles } from '../load/files.ts';
import { createGame } from '../load/game.ts';
import { Problems } from '../model/diagnostic.ts';
import { wholeFile } from '../model/origin.ts';
import { printableArea, printSettings } from '../model/print.ts';
import { Output } from '../output/output.ts';
import { renderSheets } from './assemble.ts';
import type { BuildOptions, BuildResult } from './build.ts';

export type CalibrateOptions = Pick<BuildOptions, 'root' | 'out' | 'paper' | 'margin' | 'flip' | 'backOffset'>;

const NAME = 'calibration';

/** Writes a sheet that measures a printer's scale and duplex drift. It needs no project. */
export async function calibrate(options: CalibrateOptions = {}): Promise<BuildResult> {
  const root = resolve(options.root ?? '.');
  const settings = printSettings({ ...options, layout: 'duplex' });
  const problems = new Problems();
  const game = createGame(NAME, { data: {}, origin: wholeFile(NAME) }, problems);
  const studio = await createStudio(
    { files: new ProjectFiles(root), games: [game], templates: new Map() },
    game,
    settings,
    problems,
  );
  const { width, height } = printableArea(settings);
  // The grid on the back measures an offset in the page's own directions.
  const sheets = imposePages(layoutCalibration({ width, height }, studio), 'Calibration', settings, {
    keepsUpright: true,
  });
  const path = await new Output(root, options.out, problems).write(
    `${NAME}.pdf`,
    await renderSheets(sheets, 'Printer calibration', settings),
  );
  return {
    ok: path !== undefined,
    diagnostics: problems.list(),
    files: path ? [{ game: NAME, path, pages: sheets.length }] : [],
  };
}
