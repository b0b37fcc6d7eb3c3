// Picking records and values by what a designer has typed: for `{count}`, `{value}` and a rulebook's tables.
import { Fault } from '../diagnostics/diagnostic.ts';
import { quote, suggest } from '../diagnostics/message.ts';
import { slug } from '../names.ts';
import { seenIn, shownOf, UNKNOWN, Unknown } from '../unknown.ts';
import { asNumber, isFields, own, printed, type Value } from '../value.ts';
import { copiesOf } from './component.ts';
import { findEntries, findPrintedEntry } from './directory.ts';
import type { Entry } from './entry.ts';
import type { Game } from './project.ts';
import type { RecordView } from './record-view.ts';

const FILTER = /\s+([^\s=]+)\s*=\s*(?:"([^"]*)"|(\S+))/g;

/** What `{count ...}` counts. `read` gives a field as it prints. It is Unknown where it counts by a hidden field. */
export function countOf(
  typed: string,
  { game }: RecordView,
  read: (entry: Entry, field: string) => unknown,
): number | Unknown {
  const filters = [...typed.matchAll(FILTER)].map(([, field = '', quoted, bare = '']) => ({
    field,
    value: quoted ?? bare,
  }));
  const [id = '', ...record] = typed.replace(FILTER, '').trim().split('/');
  const all = findEntries(game, id);
  const component = game.components.find((candidate) => candidate.id === id);
  if (component && filters.length + record.length === 0) return copiesOf(component);
  let entries = record.length > 0 ? namedEntries(game, id, record.join('/')) : all;
  for (const { field, value } of filters) {
    const held = all.map((entry) => read(entry, field));
    if (held.some((one) => one instanceof Unknown)) return UNKNOWN;
    const filled = all.map((entry, index) =>
      held[index] === undefined ? entry : { ...entry, fields: { ...entry.fields, [field]: held[index] as Value } },
    );
    const isTableSize = field === 'players' && held.every((one) => one === undefined);
    const test = isTableSize ? usedBy(value) : filterOf(filled, field, value);
    const passed = new Set(all.filter((_, index) => test(filled[index] as Entry)));
    entries = entries.filter((entry) => passed.has(entry));
  }
  return entries.reduce((total, { count }) => total + count, 0);
}

/** A name stands for every record that has it, such as one card for each seat. */
function namedEntries(game: Game, id: string, wanted: string): Entry[] {
  const named = findEntries(game, id).filter(({ name }) => slug(name) === slug(wanted));
  return named.length > 1 ? named : [findPrintedEntry(game, id, wanted)];
}

function usedBy(typed: string): (entry: Entry) => boolean {
  const players = asNumber(typed);
  if (players !== undefined) return ({ minPlayers }) => minPlayers <= players;
  throw new Fault('bad-value', `${quote(typed)} is not a number of players`, 'Write a number, as in players=3.');
}

/** Every field that any of the records has: the name, and then the rest in the order they were typed. */
export function fieldsOf(entries: readonly Entry[]): string[] {
  const all = new Set(entries.flatMap(({ fields }) => Object.keys(fields)));
  return [...all].sort((a, b) => Number(b === 'name') - Number(a === 'name'));
}

export function checkField(entries: readonly Entry[], field: string): string {
  const known = [...fieldsOf(entries), 'name', 'id', 'count'];
  // A file that could not be read has no records to check the name against.
  if (known.includes(field) || entries.length === 0) return field;
  throw new Fault('broken-reference', `no record here has a field ${quote(field)}`, suggest(field, new Set(known)));
}

/** A field to sort or pick rows by. */
export function sortingValue(entry: Entry, field: string): unknown {
  const target = own(entry.references, field);
  if (target) return [target].flat().map(({ id, name }) => ({ id, name }));
  return field === 'id' || field === 'count'
    ? entry[field]
    : (own(entry.fields, field) ?? (field === 'name' ? entry.name : undefined));
}

/** A test of one field. A value that no record has is a slip, and would print a wrong number. */
export function filterOf(entries: readonly Entry[], field: string, wanted: Value): (entry: Entry) => boolean {
  checkField(entries, field);
  const key = (value: unknown) => asNumber(value) ?? (slug(printed(value)) || printed(value));
  const held = (entry: Entry) => [sortingValue(entry, field) ?? []].flat();
  const keysOf = (value: unknown) => (isFields(value) ? [key(value), key(value.id)] : [key(value)]);
  const values = entries.flatMap(held);
  const known = new Set(values.flatMap(keysOf));
  const unknown = [wanted].flat().find((value) => !known.has(key(value)));
  if (unknown !== undefined && entries.length > 0) {
    const hint = suggest(String(unknown), new Set(values.map(printed)));
    throw new Fault('broken-reference', `no record here has the ${field} ${quote(unknown)}`, hint);
  }
  const keys = [wanted].flat().map(key);
  return (entry) => held(entry).some((value) => keysOf(value).some((one) => keys.includes(one)));
}

/** Follows keys down from `root`. A row of a list is picked by its id or name. What is hidden is Unknown. */
export function follow(root: unknown, keys: readonly string[], start: string, view: RecordView): unknown {
  const nameOf = (row: unknown) => printed(shownOf(isFields(row) ? (row.id ?? row.name ?? '') : row));
  return keys.reduce((node, key, depth) => {
    if (node instanceof Unknown) return UNKNOWN;
    const exact = isFields(node) ? seenIn(node, key) : undefined;
    if (exact !== undefined) return exact;
    const names = Array.isArray(node) ? node.map(nameOf) : Object.keys(isFields(node) ? node : {});
    const index = names.includes(key) ? names.indexOf(key) : names.map(slug).indexOf(slug(key));
    const found = index < 0 ? undefined : seenIn(node, Array.isArray(node) ? String(index) : (names[index] as string));
    if (found !== undefined || view.hides(key)) return found ?? UNKNOWN;
    const parent = [start, ...keys.slice(0, depth)].join('.');
    const hint = /[*+(]/.test(key) ? 'For arithmetic, write {calc ...}.' : suggest(key, names);
    throw new Fault('broken-reference', `${parent} has no ${quote(key)}`, hint);
  }, root);
}
