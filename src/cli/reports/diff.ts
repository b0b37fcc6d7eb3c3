import type { Change, Copies, FieldChange, GameDiff } from '../../index.ts';
import { pageRanges } from '../../model/diagnostics/message.ts';
import { subjectOf } from '../../model/project/change-subject.ts';
import { paint, safe } from '../terminal.ts';

export const SIGNS = { added: ['+', 'green'], removed: ['-', 'red'], changed: ['~', 'yellow'] } as const;
/** A longer change takes two lines, one above the other. */
const LONGEST_LINE = 90;

export const shownValue = (value: unknown) => JSON.stringify(value) ?? '(none)';

export function formatDiff(games: readonly GameDiff[], ref: string): string {
  if (games.length === 0) return `Nothing has changed since ${safe(ref)}.\n`;
  return games.map((game) => `${linesOf(game).join('\n')}\n`).join('\n');
}

function linesOf({ game, changes, print, pull, printPages, pullPages }: GameDiff): string[] {
  const box = [...listing('To print', print, printPages), ...listing('To take out of the box', pull, pullPages)];
  const edits =
    changes.length > 0 ? changes.flatMap(changeLines) : ['  Only fonts, translations or the order of records changed.'];
  return [paint('bold', safe(game)), ...edits, '', ...(box.length > 0 ? box : ['  Nothing to reprint.'])];
}

function changeLines({ status, fields, ...subject }: Change): string[] {
  const [sign, color] = SIGNS[status];
  const details = fields
    .filter(({ field }) => status === 'changed' || field !== 'name')
    .flatMap((field) => fieldLines(field, status));
  return [paint(color, `  ${sign} ${safe(subjectOf(subject))}`), ...details.map((line) => `      ${safe(line)}`)];
}

function fieldLines({ field, before, after }: FieldChange, status: Change['status']): string[] {
  const [old, now] = [shownValue(before), shownValue(after)];
  if (status !== 'changed') return [`${field}: ${status === 'added' ? now : old}`];
  const line = `${field}: ${old} → ${now}`;
  return line.length <= LONGEST_LINE ? [line] : [`${field}: ${old}`, `${'→'.padStart(field.length + 1)} ${now}`];
}

function listing(heading: string, copies: readonly Copies[], pages: number[]): string[] {
  const lines = copies.map(
    ({ component, name, count }) => `${String(count).padStart(7)} × ${safe(`${component}: ${name}`)}`,
  );
  if (pages.length > 0) lines.push(`      the rulebook, p. ${pageRanges(pages)}`);
  return lines.length > 0 ? [`  ${heading}:`, ...lines] : [];
}
