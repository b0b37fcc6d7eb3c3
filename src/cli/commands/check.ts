import type { Command } from 'commander';
import { type CheckOptions, check } from '../../index.ts';
import { formatOption, HEADER, LANG, rootOf, SHEET, TARGETS } from '../options.ts';
import { FORMATS } from '../reports/formats.ts';
import { withProgress } from '../terminal.ts';

interface Options {
  format: keyof typeof FORMATS;
  strict?: boolean;
  sheet?: string;
  header?: string;
  lang?: string;
  ink?: CheckOptions['ink'];
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('run every check, layout included')
    .argument(...TARGETS)
    .option(...SHEET)
    .option(...HEADER)
    .addOption(formatOption(...Object.keys(FORMATS)))
    .option('--strict', 'fail on warnings too')
    .option(...LANG)
    .option('--ink <ink>', "check the faces as they print in this ink: full or low (default: the game's own)")
    .action(
      async (targets: string[], { format, sheet, header, strict = false, lang, ink }: Options, command: Command) => {
        const root = rootOf(command) ?? '.';
        const result = await withProgress((onProgress) =>
          check({ targets, sheet, header, strict, lang, ink, root, onProgress }),
        );
        process.stdout.write(FORMATS[format]({ ...result, root, strict }));
        if (!result.ok) process.exitCode = 1;
      },
    );
}
