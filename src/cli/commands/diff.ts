import type { Command } from 'commander';
import { diff, type PrintOptions } from '../../index.ts';
import { formatOption, HEADER, rootOf, SHEET, TARGETS, withPrintOptions } from '../options.ts';
import { reportProblems } from '../reports/pretty.ts';
import { safe, withProgress } from '../terminal.ts';

export function addDiff(program: Command): void {
  withPrintOptions(program.command('diff'))
    .description('list what has changed since a snapshot, or a git commit or tag')
    .argument('<ref>', 'a snapshot, commit, tag or branch')
    .argument(...TARGETS)
    .option(...SHEET)
    .option(...HEADER)
    .addOption(formatOption('pretty', 'json', 'html', 'markdown'))
    .action(async (ref: string, targets: string[], options: PrintOptions & { format: string }, command: Command) => {
      const format = options.format === 'html' || options.format === 'markdown' ? options.format : undefined;
      const { ok, diagnostics, games, editions, report } = await withProgress((onProgress) =>
        diff({ ...options, format, ref, targets, root: rootOf(command), onProgress }),
      );
      const { formatDiff } = await import('../reports/diff.ts');
      const isJson = options.format === 'json';
      reportProblems({ ok, diagnostics: isJson ? [] : diagnostics });
      if (isJson) process.stdout.write(`${JSON.stringify({ games, editions, diagnostics }, null, 2)}\n`);
      else if (report) process.stdout.write(report);
      else if (ok || games.length > 0) process.stdout.write(formatDiff(games, ref));
      for (const lang of isJson ? [] : editions.map(safe))
        process.stderr.write(`The catalogue ${lang}.po has changed. Add --lang ${lang} to compare that edition.\n`);
    });
}
