import { posix } from 'node:path';
import type { Problems, Subject } from '../../model/diagnostics/diagnostic.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import type { FieldType } from '../../model/project/field-type.ts';
import type { HeaderRows } from '../files/header-rows.ts';

/** One line of a deck's `columns`. */
export interface StatedColumn {
  heading: string;
  field: string;
  /** Set once a file has had this heading. */
  isFound?: boolean;
}

/** What the reader needs to know of the deck that a table is for. */
export interface Reading {
  problems: Problems;
  subject?: Subject;
  types: Record<string, FieldType>;
  /** The sheet of a workbook that was asked for. */
  sheet?: { name: string; origin: Origin };
  /** Failing that, what its sheet may be called, the likeliest first. */
  names: string[];
  stated?: StatedColumn[];
  /** The rows that were said to be the header. */
  header?: { rows: HeaderRows; origin: Origin };
  /** Where a doubt can be settled, which decides what the hints advise. A board can only have its sheet changed. */
  settledBy: 'options' | 'deck-file' | 'new-deck-file' | 'sheet';
  /** Whether the deck, its templates or the game's rules use this name. */
  mentions?(name: string): Promise<boolean>;
  /** The file is all there is: it has no deck file and no game. */
  isLone?: boolean;
  /** Nothing else says what is on the backs. */
  mayHaveSides?: boolean;
  /** Its rows are the parts of a board. */
  hasNoCopies?: boolean;
}

/** The headings that the deck expects. */
export function expectedHeadings({ types, stated = [] }: Reading): string[] {
  return [...Object.keys(types), ...stated.map(({ heading }) => heading)];
}

type Settled = Pick<Reading, 'settledBy'>;

/** A sheet, or a file that has none. */
export interface TablePlace {
  file: string;
  sheet?: string;
  isOneOfSeveral?: boolean;
}

export const asYaml = (text: string) => (/^\p{L}[\p{L}\p{N} .-]*$/u.test(text) ? text : JSON.stringify(text));

/** Says where to write a line of a deck file. */
export function deckRemedy(
  { settledBy }: Settled,
  { file, sheet = '', isOneOfSeveral }: TablePlace,
  line: string,
): string {
  if (settledBy === 'deck-file' || settledBy === 'sheet')
    return `add ${line} to the ${settledBy === 'sheet' ? 'board' : 'deck'}'s file`;
  const choice = isOneOfSeveral ? ` and \`sheet: ${asYaml(sheet)}\`` : '';
  return `add ${line} to a new deck file that has \`cards: ${asYaml(posix.basename(file))}\`${choice}`;
}

const sheetOption = (sheet = '') => `--sheet ${/^[\p{L}\p{N}]+$/u.test(sheet) ? sheet : JSON.stringify(sheet)}`;

/** Says how to make these rows the header. */
export function headerRemedy(reading: Settled, place: TablePlace, top: number, row: number): string {
  const rows = top === row ? `${row + 1}` : `${top + 1}-${row + 1}`;
  if (reading.settledBy === 'sheet') return 'make it one row, at the top, with a column called name or id';
  if (reading.settledBy !== 'options') return deckRemedy(reading, place, `\`header: ${rows}\``);
  return `add \`${place.isOneOfSeveral ? `${sheetOption(place.sheet)} ` : ''}--header ${rows}\``;
}

/** Says how to have this sheet read. */
export function sheetRemedy(reading: Settled, { file, sheet = '' }: TablePlace): string {
  if (reading.settledBy === 'sheet') return 'call it places or links';
  if (reading.settledBy === 'options') return `add \`${sheetOption(sheet)}\``;
  return deckRemedy(reading, { file }, `\`sheet: ${asYaml(sheet)}\``);
}
