import type { FieldChange } from '../../history/compare-values.ts';
import { plural } from '../../model/diagnostics/message.ts';
import { capitalised } from '../../model/names.ts';
import { abridged, markWords } from '../../support/marked-text.ts';
import { boxLists, type Difference, errorNote, type GameReview, type Review, textsOf, visible } from './review.ts';

/** GitHub limits a comment to this many characters. Counting bytes keeps within that, however it counts them. */
const MOST_BYTES = 65_536;
const MOST_GAMES = 30;
const MOST_FIELDS = 12;
const LONGEST_NAME = 120;
const LONGEST_VALUE = 400;
/** Arguments for `abridged`, each shorter than the last. Unchanged text is cut before changed text. */
const CUTS = [[], [20], [10], [10, 100], [10, 40], [6, 15]];
/** Room for the line that ends a list which is cut short. */
const NOTE_BYTES = 100;
/** A longer list is folded away. */
const MOST_OPEN = 10;
const MOST_OPEN_EDITS = 30;
/** Of those that follow from one cause. */
const MOST_EXAMPLES = 3;

/** A summary for a pull request. A list of rows may be cut short; a string never is. */
export function reviewMarkdown({ ref, errors, games }: Review): string {
  const parts: (string | string[])[] = [`## Changes since ${code(ref)}\n\n`];
  if (errors > 0) parts.push(`**${errorNote(errors)}**\n\n`);
  else if (games.length === 0) parts.push('Nothing has changed.\n\n');
  const list = (summary: string, rows: string[], isOpen = rows.length <= MOST_OPEN) => {
    const open = isOpen ? ' open' : '';
    if (rows.length > 0) parts.push(`<details${open}><summary>${summary}</summary>\n\n`, rows, '\n</details>\n\n');
  };
  for (const game of games.slice(0, MOST_GAMES)) {
    const lists = boxLists(game);
    parts.push(`### ${code(game.title)}\n\n`);
    if (errors === 0 && lists.every(({ rows }) => rows.length === 0)) parts.push('Nothing to reprint.\n\n');
    list(
      plural(game.edits.length, 'edit'),
      game.edits.map((edit) => differenceRow(edit)),
      game.edits.length <= MOST_OPEN_EDITS,
    );
    const followers = game.effects.flatMap(({ differences }) => differences);
    list(`What follows: ${plural(followers.length, 'change')}`, game.effects.map(effectRow));
    for (const { heading, total, rows } of lists)
      list(
        `${heading}: ${total}`,
        rows.map(({ count, name }) => `- ${`${count} ${code(name)}`.trim()}\n`),
      );
  }
  if (games.length > MOST_GAMES)
    parts.push(`Left out for length: ${plural(games.length - MOST_GAMES, 'more game')}.\n`);
  return fitted(parts);
}

/** The lists share the room evenly, and what a short one leaves goes to the longer. */
function fitted(parts: readonly (string | string[])[]): string {
  const bytes = (part: string | string[]) => Buffer.byteLength([part].flat().join(''));
  const lists = parts.filter((part) => typeof part !== 'string').sort((a, b) => bytes(a) - bytes(b));
  let room = MOST_BYTES - bytes(parts.filter((part) => typeof part === 'string')) - lists.length * NOTE_BYTES;
  for (const [index, rows] of lists.entries()) {
    const floor = room - room / (lists.length - index);
    let kept = 0;
    while (kept < rows.length && room - bytes(rows[kept] as string) >= floor) room -= bytes(rows[kept++] as string);
    const cut = rows.splice(kept).length;
    if (cut > 0) rows.push(`- Left out for length: ${cut} more. \`kitpress diff\` lists them all.\n`);
  }
  return parts.flat().join('');
}

function effectRow({ cause, differences }: GameReview['effects'][number]): string {
  const rows = differences.slice(0, MOST_EXAMPLES).map((one) => differenceRow(one, '  '));
  if (differences.length > MOST_EXAMPLES) rows.push(`  - and ${differences.length - MOST_EXAMPLES} more\n`);
  return `- From ${code(cause)}: ${plural(differences.length, 'change')}\n${rows.join('')}`;
}

function differenceRow({ status, name, fields, results }: Difference, indent = ''): string {
  const all = [...fields, ...results];
  const lead = (index: number) => (fields.length > 0 && index >= fields.length ? 'so ' : '');
  const rows = all
    .slice(0, MOST_FIELDS)
    .map((field, index) => `${lead(index)}${code(field.field)}: ${values(field, status)}`);
  if (all.length > MOST_FIELDS) rows.push(`and ${plural(all.length - MOST_FIELDS, 'more field')}`);
  const verb = indent === '' ? `**${capitalised(status)}**` : capitalised(status);
  return `${indent}- ${verb} ${code(name)}\n${rows.map((row) => `${indent}  - ${row}\n`).join('')}`;
}

function values(field: FieldChange, status: Difference['status']): string {
  const marked = markWords(...textsOf(field));
  let texts: string[] = [];
  for (const [kept, keptChanged] of CUTS) {
    const stretches = abridged(marked, kept, keptChanged);
    texts = ['after', 'before'].map((other) =>
      stretches.map(({ text, side }) => (side === other ? '' : text)).join(''),
    );
    if (texts.every((text) => [...text].length <= LONGEST_VALUE)) break;
  }
  const [old, now] = texts.map((text) => code(text, LONGEST_VALUE));
  return status === 'added' ? `${now}` : status === 'removed' ? `${old}` : `${old} → ${now}`;
}

/** Users' text goes in a code span: a backslash stops Markdown, but not GitHub's mentions, references and emoji. */
function code(text: string, most = LONGEST_NAME): string {
  const letters = [...visible(text.trim()).replaceAll('\n', '↵').replaceAll('\t', ' ')];
  if (letters.length === 0) return '(none)';
  const shown = letters.length > most ? `${letters.slice(0, most).join('')}…` : letters.join('');
  const runs = new Set(shown.match(/`+/g));
  let fence = '`';
  while (runs.has(fence)) fence += '`';
  return runs.size > 0 ? `${fence} ${shown} ${fence}` : fence + shown + fence;
}
