import type { Command } from 'commander';
import { type CalibrateOptions, calibrate } from '../../index.ts';
import { OUT, rootOf, withPaperOptions } from '../options.ts';
import { reportBuild } from './build.ts';

export function addCalibrate(program: Command): void {
  withPaperOptions(program.command('calibrate'))
    .description("write a sheet that measures a printer's scale and duplex drift")
    .option('--layout <layout>', 'manual-duplex also finds --back-order and --flip (default: duplex)')
    .option(...OUT)
    .action(async (options: CalibrateOptions, command: Command) =>
      reportBuild(await calibrate({ ...options, root: rootOf(command) })),
    );
}
