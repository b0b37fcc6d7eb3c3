import type { CoverList } from '../layout/pages/cover-lists.ts';
import { pageRanges } from '../model/diagnostics/message.ts';
import type { Item } from '../model/face/item.ts';
import { listedName } from '../model/face/item.ts';
import type { Phrases } from '../model/project/built-in-phrases.ts';
import type { Component } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { BUILT_IN_FIELDS } from '../model/project/entry.ts';
import { nameFieldOf } from '../model/project/field-names.ts';
import type { RecordView } from '../model/project/record-view.ts';
import { printed } from '../model/value.ts';
import { groupBy } from '../support/group-by.ts';
import { memoized } from '../support/memoized.ts';
import type { Reprint } from './reprint.ts';

/** Fewer than this are named one by one, even if they are all that a component had. */
const MANY = 4;
/** Past this many, old copies that a new one of the same name replaces are summed up in one row. */
const MOST_NAMED = 50;
const LONGEST_DETAIL = 40;

/** Some copies of one card, piece or tile. */
export interface Copies {
  component: string;
  id: string;
  /** With whatever tells it from others of that name. */
  name: string;
  count: number;
}

export function namedCopies(items: readonly Item[], view: RecordView): Copies[] {
  const namesakes = new Map<Component, Map<string, Entry[]>>();
  return items.map((item) => {
    const { component, entry: whole, id, name, count, isTile } = item;
    const entry = whole && !isTile && view.entry(whole);
    if (!namesakes.has(component))
      namesakes.set(
        component,
        groupBy(
          component.entries.map((one) => view.entry(one)),
          printedName,
        ),
      );
    const alike = entry && namesakes.get(component)?.get(printedName(entry));
    const described = entry && alike ? describeRecord(entry, alike) : name;
    return { component: component.id, id, name: listedName(described, item), count };
  });
}

/** A record with no name is known by its id, which is printed nowhere. */
const printedName = ({ name, id, fields }: Entry) => (name === id && nameFieldOf(fields) === undefined ? '' : name);

/** Whether these records differ in a field. Each field is looked at once, however many of them ask. */
const differencesOf = memoized((alike: readonly Entry[]) => {
  const known = new Map<string, boolean>();
  return (field: string) => {
    if (!known.has(field)) known.set(field, new Set(alike.map(({ fields }) => printed(fields[field]))).size > 1);
    return known.get(field);
  };
});

/** Its name, with what tells it from its namesakes; or, if it has none, its first fields. */
export function describeRecord(entry: Entry, alike: readonly Entry[] = []): string {
  const name = printedName(entry);
  const details = Object.entries(entry.fields)
    .filter(([field]) => !BUILT_IN_FIELDS.includes(field))
    .filter(([field]) => name === '' || differencesOf(alike)(field))
    .slice(0, 3)
    .map(([field, value]) => `${field}: ${shortened(printed(value))}`)
    .join(', ');
  return name && details ? `${name} (${details})` : details || entry.name;
}

function shortened(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ')];
  return letters.length > LONGEST_DETAIL ? `${letters.slice(0, LONGEST_DETAIL).join('')}…` : letters.join('');
}

/** The cover's list of what to take out of the box. `had` is all that the box held. */
export function pullList(
  { print, pull, pullPages }: Reprint,
  had: readonly Item[],
  view: RecordView,
  phrases: Phrases,
): CoverList {
  const total = (items: readonly { count: number }[]) => items.reduce((sum, { count }) => sum + count, 0);
  const rows = [...groupBy(pull, ({ component }) => component)].flatMap(([component, items]): CoverList['rows'] => {
    const held = had.filter((item) => item.component === component);
    if (items.length >= MANY && total(items) === total(held))
      return [[String(total(items)), component.title, phrases.reprint.all]];
    const note = component.kind === 'board' ? phrases.reprint.board : component.title;
    const fresh = new Set(
      namedCopies(
        print.filter((item) => item.component.id === component.id),
        view,
      ).map(({ name, count }) => `${count} ${name}`),
    );
    const all = namedCopies(items, view);
    const replaced = new Set(all.filter(({ name, count }) => fresh.has(`${count} ${name}`)));
    const row = ({ count, name }: Copies): CoverList['rows'][number] => [String(count), name, note];
    if (pull.length <= MOST_NAMED || replaced.size < MANY) return all.map(row);
    const summary = {
      ...(all[0] as Copies),
      count: total([...replaced]),
      name: phrases.reprint.namesakes,
    };
    return [summary, ...all.filter((one) => !replaced.has(one))].map(row);
  });
  if (pullPages.length > 0)
    rows.unshift(['', `${phrases.rulebook.title}, ${phrases.cover.pages(pageRanges(pullPages))}`, '']);
  return { heading: phrases.reprint.takeOut, rows: rows.length > 0 ? rows : [['', phrases.reprint.nothing, '']] };
}
