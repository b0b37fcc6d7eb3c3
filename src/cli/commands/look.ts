import type { Command } from 'commander';
import { type LookSummary, look } from '../../index.ts';
import { rootOf } from '../options.ts';
import { reportProblems } from '../reports/pretty.ts';
import { safe } from '../terminal.ts';

export function addLook(program: Command): void {
  program
    .command('look')
    .description('give a deck a finished look, as a template for its own fields; with no name, list the looks')
    .argument('[name]', 'the look')
    .argument('[deck]', 'the deck, as GAME/ID')
    .action(async (name: string | undefined, target: string | undefined, _: unknown, command: Command) => {
      const result = await look({ root: rootOf(command), name, target });
      const { ok, looks, written } = result;
      reportProblems(result);
      if (name === undefined) process.stdout.write(listing(looks));
      else if (!ok) process.stderr.write('Nothing was written.\n');
      else if (written.length === 0) process.stdout.write('It has that look already.\n');
      else process.stdout.write(written.map((file) => `Wrote ${safe(file)}\n`).join(''));
    });
}

function listing(looks: readonly LookSummary[]): string {
  const width = Math.max(...looks.map(({ name }) => name.length));
  return looks.map(({ name, description }) => `${name.padEnd(width)}  ${description}\n`).join('');
}
