import type { Command } from 'commander';
import { type PreviewOptions, type PreviewUpdate, preview } from '../../index.ts';
import { plural } from '../../model/diagnostics/message.ts';
import { rootOf, SHEET, TARGETS, wholeNumber, withPrintOptions } from '../options.ts';
import { formatPretty } from '../reports/pretty.ts';
import { paint, safe } from '../terminal.ts';

/** The page lists them all. */
const MOST_PROBLEMS = 5;

export function addDev(program: Command): void {
  withPrintOptions(program.command('dev'))
    .description('serve a live preview that follows every edit')
    .argument(...TARGETS)
    .option(...SHEET)
    .option('--port <n>', 'the port to listen on (default: 5252, or a free one)', wholeNumber)
    .action(async (targets: string[], options: PreviewOptions, command: Command) => {
      const { url } = await preview({ ...options, targets, root: rootOf(command), onUpdate: reportUpdate });
      process.stdout.write(`\nThe preview is at ${paint(['bold', 'cyan'], url)}\nPress Ctrl+C to stop.\n\n`);
    });
}

function reportUpdate({ game, diagnostics }: PreviewUpdate): void {
  const time = paint('dim', new Date().toTimeString().slice(0, 8));
  const outcome =
    diagnostics.length === 0 ? paint('green', 'no problems') : paint('yellow', plural(diagnostics.length, 'problem'));
  process.stdout.write(`${time} ${safe(game ?? 'project')}: ${outcome}\n`);
  const shown = diagnostics.slice(0, MOST_PROBLEMS);
  const rest = diagnostics.length - shown.length;
  process.stderr.write(formatPretty(shown, process.stderr) + (rest > 0 ? `The page lists ${rest} more.\n` : ''));
}
