import type { Change, ChangeGroup, Copies, FieldChange, GameDiff } from '../../index.ts';
import { pageRanges, plural } from '../../model/diagnostics/message.ts';
import { causesOf, subjectOf } from '../../model/project/change-subject.ts';
import { abridged, markWords } from '../../support/marked-text.ts';
import { paint, safe } from '../terminal.ts';
import { SIGNS, shownValue } from './report.ts';

/** A longer change takes two lines, one above the other. */
const LONGEST_LINE = 90;
/** Of those that follow from one cause. */
const MOST_EXAMPLES = 3;

export function formatDiff(games: readonly GameDiff[], ref: string): string {
  if (games.length === 0) return `Nothing has changed since ${safe(ref)}.\n`;
  return games.map((game) => `${linesOf(game).join('\n')}\n`).join('\n');
}

function linesOf({ game, changes, effects, print, pull, printPages, pullPages }: GameDiff): string[] {
  const box = [...listing('To print', print, printPages), ...listing('To take out of the box', pull, pullPages)];
  const edits =
    changes.length > 0
      ? changes.flatMap(editLines)
      : ['  Only the order of records changed, or a file that they draw on.'];
  const following = effects.length > 0 ? ['', ...effects.flatMap(effectLines)] : [];
  return [paint('bold', safe(game)), ...edits, ...following, '', ...(box.length > 0 ? box : ['  Nothing to reprint.'])];
}

function editLines({ status, fields, derived = [], ...subject }: Change): string[] {
  const [sign, color] = SIGNS[status];
  const typed = fields
    .filter(({ field }) => status === 'changed' || field !== 'name')
    .flatMap((field) => fieldLines(field, status));
  const results =
    status === 'changed' ? derived.flatMap((one) => fieldLines({ ...one, field: `so ${one.field}` }, status)) : [];
  return [
    paint(color, `  ${sign} ${safe(subjectOf(subject))}`),
    ...typed.map((line) => `      ${safe(line)}`),
    ...results.map((line) => paint('dim', `      ${safe(line)}`)),
  ];
}

function effectLines({ causes, changes }: ChangeGroup): string[] {
  const lines = changes
    .slice(0, MOST_EXAMPLES)
    .flatMap(({ status, derived = [], ...subject }) => [
      `${SIGNS[status][0]} ${subjectOf(subject)}`,
      ...(status === 'changed' ? derived : [])
        .flatMap((field) => fieldLines(field, status))
        .map((line) => `    ${line}`),
    ]);
  if (changes.length > MOST_EXAMPLES) lines.push(`and ${changes.length - MOST_EXAMPLES} more`);
  return [
    `  From ${safe(causesOf(causes))}: ${plural(changes.length, 'change')}`,
    ...lines.map((line) => paint('dim', `      ${safe(line)}`)),
  ];
}

function fieldLines({ field, before, after }: FieldChange, status: Change['status']): string[] {
  const [old, now] = [shownValue(before), shownValue(after)];
  if (status !== 'changed') return [`${field}: ${status === 'added' ? now : old}`];
  const line = `${field}: ${old} → ${now}`;
  if (line.length <= LONGEST_LINE) return [line];
  // In a long story, only the words round each change are worth reading.
  const stretches = abridged(markWords(old, now));
  const without = (other: string) => stretches.map(({ text, side }) => (side === other ? '' : text)).join('');
  return [`${field}: ${without('after')}`, `${'→'.padStart(field.length + 1)} ${without('before')}`];
}

function listing(heading: string, copies: readonly Copies[], pages: number[]): string[] {
  const lines = copies.map(
    ({ component, name, count }) => `${String(count).padStart(7)} × ${safe(`${component}: ${name}`)}`,
  );
  if (pages.length > 0) lines.push(`      the rulebook, p. ${pageRanges(pages)}`);
  return lines.length > 0 ? [`  ${heading}:`, ...lines] : [];
}
