import type { Command } from 'commander';
import { check } from '../../index.ts';
import { formatOption, LANG, rootOf, SHEET, TARGETS } from '../options.ts';
import { FORMATS } from '../reports/formats.ts';
import { withProgress } from '../terminal.ts';

interface Options {
  format: keyof typeof FORMATS;
  strict?: boolean;
  sheet?: string;
  lang?: string;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('run every check, layout included')
    .argument(...TARGETS)
    .option(...SHEET)
    .addOption(formatOption(...Object.keys(FORMATS)))
    .option('--strict', 'fail on warnings too')
    .option(...LANG)
    .action(async (targets: string[], { format, sheet, strict = false, lang }: Options, command: Command) => {
      const root = rootOf(command) ?? '.';
      const result = await withProgress((onProgress) => check({ targets, sheet, strict, lang, root, onProgress }));
      process.stdout.write(FORMATS[format]({ ...result, root, strict }));
      if (!result.ok) process.exitCode = 1;
    });
}
