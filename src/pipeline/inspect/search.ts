import type { Face } from '../../model/face/face.ts';
import { wordsOn } from '../../model/face/face-text.ts';
import { type Item, recordIdOf } from '../../model/face/item.ts';
import { type Fields, own, type Value } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import { memoized } from '../../support/memoized.ts';
import { findRecords, type RuleRow, rowsInPlay } from '../../validate/rules/records.ts';
import { tallyFields } from '../../validate/tally.ts';
import type { Kit } from '../kit.ts';
import { plain, type Searched } from './query.ts';
import { shownGame, targetNames } from './shown-game.ts';

const MOST_CHOICES = 16;
const LONGEST_CHOICE = 28;

export interface FieldMenu {
  field: string;
  choices: { value: string; label: string }[];
}

const plainWords = memoized((face: Face) => plain(wordsOn(face)));

export function searchedPage(face: Face): Searched {
  return { words: () => plainWords(face), fields: new Map() };
}

function fieldsOf({ entry, values }: RuleRow): Searched['fields'] {
  const itemsOf = (field: string, value: Value) => [value, ...targetNames([entry], field).values()].flat();
  return new Map(Object.entries(values).map(([field, value]) => [field, itemsOf(field, value)]));
}

/** Each item with what it prints, and with its record as `stats` and rules see it. */
export const searchedItems = memoized((kit: Kit): (Searched & { item: Item })[] =>
  [...groupBy(kit.items, ({ component }) => component.id)].flatMap(([id, items]) => {
    const rows = new Map(findRecords(shownGame(kit), id).rows.map((row) => [row.entry.id, row]));
    return items.map((item) => {
      const row = item.entry && rows.get(recordIdOf(item));
      // A back that the whole deck shares says nothing of one card.
      const faces = item.keepBack && item.back ? [item.front, item.back] : [item.front];
      const words = () => [plain(item.name), ...faces.map(plainWords)].join('\n');
      return { item, words, fields: row ? fieldsOf(row) : new Map() };
    });
  }),
);

/** The fields that `stats` counts. */
export function countedFields(kit: Kit, components: readonly string[]): Set<string> {
  const sets = components.map((id) => findRecords(shownGame(kit), id));
  return new Set(sets.flatMap((set) => tallyFields(set, rowsInPlay(set)).map(({ field }) => field)));
}

export function menusOf(kit: Kit, components: readonly string[]): FieldMenu[] {
  const rows = components.flatMap((id) => rowsInPlay(findRecords(shownGame(kit), id)));
  const entries = rows.map(({ entry }) => entry);
  return menusAmong(
    countedFields(kit, components),
    rows.map(({ values }) => values),
    (field) => targetNames(entries, field),
  );
}

/** A menu for each of the fields in which records share a few short values. The most used come first. */
export function menusAmong(
  fields: Set<string>,
  records: readonly Fields[],
  namesOf?: (field: string) => Map<string, string>,
): FieldMenu[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  // A colour's code means little in a menu.
  const isChoice = ({ label }: { label: string }) => label.length <= LONGEST_CHOICE && !label.startsWith('#');
  return [...fields]
    .map((field) => {
      const names = namesOf?.(field);
      const used = records.flatMap((values) => own(values, field) ?? []).map(String);
      const choices = [...new Set(used)].map((value) => ({ value, label: names?.get(value) ?? value }));
      return { field, choices, used, users: records.filter((values) => Object.hasOwn(values, field)).length };
    })
    .filter(({ choices: { length }, used }) => length > 1 && length <= MOST_CHOICES && length < used.length)
    .filter(({ choices }) => choices.every(isChoice))
    .sort((a, b) => b.users - a.users)
    .map(({ field, choices }) => ({ field, choices: choices.sort((a, b) => compare(a.label, b.label)) }));
}
