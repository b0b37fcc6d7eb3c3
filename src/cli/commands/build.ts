import type { Command } from 'commander';
import { type BuildOptions, type BuildResult, build, watch } from '../../index.ts';
import { plural } from '../../model/diagnostics/message.ts';
import { commaList, HEADER, OUT, rootOf, SHEET, TARGETS, wholeNumber, withPrintOptions } from '../options.ts';
import { reportProblems, updateLine } from '../reports/pretty.ts';
import { describeStandIns } from '../reports/report.ts';
import { describeTables } from '../reports/tables.ts';
import { safe, shownPath, withProgress } from '../terminal.ts';

export function addBuild(program: Command): void {
  withPrintOptions(program.command('build'))
    .description('check, then write out/GAME.pdf')
    .argument(...TARGETS)
    .option(...SHEET)
    .option(...HEADER)
    .option('--only <ids>', 'print just these: ID or ID/RECORD, with commas', commaList)
    .option('--players <n>', 'print just what this many players need', wholeNumber)
    .option('--since <ref>', 'print just what has changed since a snapshot, or a git commit or tag')
    .option('--draft', 'write even with errors, marking the faulty pieces')
    .option('--watch', 'write again after each save')
    .option(...OUT)
    .action(async (targets: string[], typed: BuildOptions & { watch?: boolean }, command: Command) => {
      const { watch: isWatching, ...options } = { ...typed, targets, root: rootOf(command) };
      if (!isWatching) return reportRun(await withProgress((onProgress) => build({ ...options, onProgress })), options);
      await watch({
        ...options,
        onBuild(result) {
          process.stdout.write(`${updateLine(result)}\n`);
          reportRun(result, options);
        },
      });
      process.stdout.write('Watching for saves. Press Ctrl+C to stop.\n');
    });
}

function reportRun(result: BuildResult, { since, draft }: BuildOptions): void {
  reportBuild(result);
  for (const game of result.unchanged ?? [])
    process.stdout.write(`${safe(`${game} has nothing to reprint since ${since}.`)}\n`);
  const isUnwritable = result.diagnostics.some(({ code }) => code === 'cannot-write');
  if (!result.ok && result.files.length === 0 && !draft && !isUnwritable)
    process.stderr.write('Nothing was written. To see the pages anyway, add --draft.\n');
}

export function reportBuild(result: BuildResult): void {
  reportProblems(result);
  process.stdout.write(describeTables(result));
  for (const { path, pages, behind, onGrid } of result.files) {
    const where = behind
      ? `, to go behind ${pages === 1 ? 'page' : 'pages'} ${[...new Set(behind)].join('-')} of the fronts`
      : '';
    process.stdout.write(`Wrote ${shownPath(path)} (${plural(pages, 'page')}${where})\n`);
    if (onGrid) process.stdout.write(`  Pages for your labels or perforated card: ${onGrid}\n`);
  }
  process.stdout.write(describeStandIns(result));
}
