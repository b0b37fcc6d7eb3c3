import type { Command } from 'commander';
import { type KeptSnapshot, snapshot } from '../../index.ts';
import { plural } from '../../model/diagnostics/message.ts';
import { rootOf } from '../options.ts';
import { reportProblems } from '../reports/pretty.ts';
import { paint, safe } from '../terminal.ts';

const NONE = 'There are no snapshots yet. Each time you print, take one: kitpress snapshot playtest-1\n';

export function addSnapshot(program: Command): void {
  program
    .command('snapshot')
    .description('keep the project as it is now, to compare with later; with no name, list the snapshots')
    .argument('[name]', 'what to call it, such as playtest-1')
    .option('--note <text>', 'a few words to remember it by')
    .action(async (name: string | undefined, { note }: { note?: string }, command: Command) => {
      const result = await snapshot({ root: rootOf(command), name, note });
      const { ok, snapshots, taken } = result;
      reportProblems(result);
      if (taken)
        process.stdout.write(`Kept ${plural(taken.files, 'file')} as ${safe(`${taken.name}, in ${taken.ref}`)}\n`);
      else if (name !== undefined) process.stderr.write('No snapshot was taken.\n');
      else process.stdout.write(ok && snapshots.length === 0 ? NONE : listing(snapshots));
    });
}

function listing(snapshots: readonly KeptSnapshot[]): string {
  const width = Math.max(...snapshots.map(({ name }) => name.length));
  const line = ({ name, time, note }: KeptSnapshot) =>
    `${safe(name.padEnd(width))}  ${paint('dim', localTime(time))}  ${safe(note.replace(/\s+/g, ' '))}`.trimEnd();
  return snapshots.map((one) => `${line(one)}\n`).join('');
}

function localTime(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}
