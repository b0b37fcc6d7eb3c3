import type { Command } from 'commander';
import { type EditOptions, edit, type PreviewUpdate, preview } from '../../index.ts';
import { HEADER, rootOf, SHEET, TARGETS, wholeNumber, withPrintOptions } from '../options.ts';
import { formatPretty, updateLine } from '../reports/pretty.ts';
import { paint } from '../terminal.ts';

/** The page lists them all. */
const MOST_PROBLEMS = 5;

function serving(program: Command, name: string, description: string): Command {
  return withPrintOptions(program.command(name))
    .description(description)
    .argument(...TARGETS)
    .option(...SHEET)
    .option(...HEADER)
    .option('--port <n>', 'the port to listen on (default: 5252, or a free one)', wholeNumber);
}

const run = (what: string, serve: typeof edit) => async (targets: string[], options: EditOptions, command: Command) => {
  const { url } = await serve({
    ...options,
    targets,
    root: rootOf(command),
    onUpdate: updateReporter(what === 'preview'),
  });
  process.stdout.write(`\nThe ${what} is at ${paint(['bold', 'cyan'], url)}\nPress Ctrl+C to stop.\n\n`);
};

export function addDev(program: Command): void {
  serving(program, 'dev', 'serve a live preview that follows every edit').action(run('preview', preview));
  serving(program, 'edit', 'change the project in a browser')
    .option('--no-open', 'only print the address')
    .action(run('editor', edit));
}

/** The editor saves at every key, so a game's problems are printed only when they change. */
function updateReporter(marksEachSave: boolean): (update: PreviewUpdate) => void {
  const printed = new Map<string | undefined, string>();
  return (update) => {
    const problems = JSON.stringify(update.diagnostics.map(({ file, line, message }) => [file, line, message]));
    const isNew = printed.get(update.game) !== problems;
    printed.set(update.game, problems);
    if (isNew || marksEachSave) process.stdout.write(`${updateLine(update)}\n`);
    if (isNew) reportFirstProblems(update);
  };
}

function reportFirstProblems({ diagnostics }: PreviewUpdate): void {
  const shown = diagnostics.slice(0, MOST_PROBLEMS);
  const rest = diagnostics.length - shown.length;
  process.stderr.write(formatPretty(shown, process.stderr) + (rest > 0 ? `The page lists ${rest} more.\n` : ''));
}
