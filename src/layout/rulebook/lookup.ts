import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { slug } from '../../model/names.ts';
import { copiesOf } from '../../model/project/component.ts';
import { findEntries, findEntry, findPrintedEntry, sayAbout } from '../../model/project/directory.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { Game } from '../../model/project/project.ts';
import type { RecordView } from '../../model/project/record-view.ts';
import { sayValue } from '../../model/project/translation.ts';
import { asNumber, isFields, own, printed, type Value } from '../../model/value.ts';
import type { LayoutContext } from '../context.ts';

const FILTER = /\s+([^\s=]+)\s*=\s*(?:"([^"]*)"|(\S+))/g;
/** What `{count ...}` or `{value ...}` prints, as card text. Undefined for any other token. Throws a Fault. */
export function lookUp(token: string, context: LayoutContext): string | undefined {
  const [, verb, rest = ''] = /^(count|value)\s+(.+)$/.exec(token) ?? [];
  const [id = ''] = rest.replace(FILTER, '').trim().split('/');
  return sayAbout(context.game, id, () => answer(verb, rest, context));
}

function answer(verb: string | undefined, rest: string, { game, view }: LayoutContext): string | undefined {
  if (verb === 'count') return printed(countOf(rest, view));
  if (verb !== 'value') return undefined;
  const value = valueAt(rest, view);
  const use = () => ({ path: rest.split(/[./]/), origin: game.rulebook?.origin });
  return printed(game.translation ? sayValue(game.translation, value, use) : value);
}

/** Undefined where it counts by a hidden field. */
function countOf(typed: string, view: RecordView): number | undefined {
  const { game } = view;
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
    const isTableSize = field === 'players' && !all.some(({ fields }) => Object.hasOwn(fields, field));
    const test = isTableSize ? usedBy(value) : filterOf(all, field, value);
    if (all.some((entry) => view.isUnknown(entry, field))) return undefined;
    entries = entries.filter(test);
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

/** `ID/RECORD.FIELD`, `game.KEY` or `tables.NAME`, each followed by any further keys. */
function valueAt(path: string, view: RecordView): unknown {
  const [start = '', ...keys] = path.split('.');
  const [id = '', ...record] = start.split('/');
  if (record.length > 0) {
    const entry = findEntry(view.game, id, record.join('/'));
    return follow(view.fields(entry), keys, start, view);
  }
  if (start === 'game') return follow(view.gameValues, keys, start, view);
  if (start === 'tables') return follow(view.tables, keys, start, view);
  const hint = 'Write ID/RECORD.FIELD, game.KEY or tables.NAME.KEY.';
  throw new Fault('broken-reference', `${quote(path)} is not the path of a value`, hint);
}

/** Follows keys down from `root`. A row of a list is picked by its id or name. What is hidden is undefined. */
export function follow(root: unknown, keys: readonly string[], start: string, view: RecordView): unknown {
  return keys.reduce((node, key, depth) => {
    if (node === undefined) return undefined;
    const choices: [string, unknown][] = Array.isArray(node)
      ? node.map((row) => [printed((isFields(row) && (row.id ?? row.name)) || row), row])
      : Object.entries(isFields(node) ? node : {});
    const found = choices.find(([name]) => name === key) ?? choices.find(([name]) => slug(name) === slug(key));
    if (found || view.hides(key)) return found?.[1];
    const names = choices.map(([name]) => name);
    const parent = [start, ...keys.slice(0, depth)].join('.');
    throw new Fault('broken-reference', `${parent} has no ${quote(key)}`, suggest(key, names));
  }, root);
}
