import type { Command } from 'commander';
import { type Change, type PulledFile, pull } from '../../index.ts';
import { subjectOf } from '../../model/project/change-subject.ts';
import { rootOf } from '../options.ts';
import { reportProblems } from '../reports/pretty.ts';
import { SIGNS, shownValue } from '../reports/report.ts';
import { paint, safe } from '../terminal.ts';

const HEADINGS = {
  created: 'saved',
  updated: 'updated',
  unchanged: 'up to date',
  kept: 'not replaced',
};

export function addPull(program: Command): void {
  program
    .command('pull')
    .description('save the Google Sheet that each deck names as its source')
    .argument('[targets...]', 'game ids, or paths of deck files (default: every game)')
    .action(async (targets: string[], _: unknown, command: Command) => {
      const result = await pull({ targets, root: rootOf(command) });
      for (const file of result.files) process.stdout.write(`${linesOf(file).join('\n')}\n`);
      reportProblems(result);
    });
}

function linesOf({ file, status, changes }: PulledFile): string[] {
  const heading = `${paint('bold', safe(file))}: ${HEADINGS[status]}`;
  if (changes.length === 0) return [status === 'unchanged' ? heading : `${heading}; no card differs`];
  return [status === 'kept' ? `${heading}; the sheet would change:` : heading, ...changes.map(changeLine)];
}

function changeLine({ status, fields, ...record }: Change): string {
  const subject = subjectOf(record);
  if (status !== 'changed') return safe(`  ${SIGNS[status][0]} ${subject}`);
  const details = fields.map(({ field, before, after }) => `${field}: ${shownValue(before)} → ${shownValue(after)}`);
  return safe(`  ~ ${subject} (${details.join(', ')})`);
}
