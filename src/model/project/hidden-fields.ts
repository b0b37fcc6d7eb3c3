import { slug } from '../names.ts';
import { shownOf, UNKNOWN, Unknown, withheldFrom, withhold } from '../unknown.ts';
import { type Fields, own, printed, type Value } from '../value.ts';
import type { Entry } from './entry.ts';
import { SIDE_FIELDS } from './sides.ts';

/** The fields that are hidden. Each is unknown even in a record that lacks it, since its absence would tell too. */
export type HiddenFields = ReadonlyMap<string, Unknown>;

export const hiding = (fields: readonly string[]): HiddenFields => new Map(fields.map((field) => [field, UNKNOWN]));

/** A record's fields without the hidden ones. What is derived is worked out again from the rest, and from these `tables`. */
export function seenFields(entry: Entry, hidden: HiddenFields, tables: Fields): Fields {
  if (entry.variant) {
    const front = seenFields(entry.variant.of, hidden, tables);
    const changes = without(entry.variant.changes, hidden) as Fields;
    const unknowns = [...(withheldFrom(front) ?? [])].filter(([field]) => !Object.hasOwn(changes, field));
    return withhold({ ...front, ...changes }, new Map(unknowns));
  }
  const { asTyped: all = entry.fields, formulas = {} } = entry;
  const unknowns = new Map(hidden);
  const typed = Object.entries(all).filter(([field]) => !hidden.has(field) && !Object.hasOwn(formulas, field));
  let fields: Fields = withhold(Object.fromEntries(typed), unknowns);
  for (const side of SIDE_FIELDS) if (fields[side]) fields[side] = without(fields[side], hidden);
  for (const [field, formula] of Object.entries(formulas)) {
    if (hidden.has(field)) continue;
    const result = formula(fields, tables);
    if (result instanceof Unknown) unknowns.set(field, result);
    // A row of a table may be known, and yet have a hidden field in it.
    const value = (typeof result === 'object' ? shownOf(result) : own(all, field)) as Value | undefined;
    if (value !== undefined) fields = { ...fields, [field]: value };
  }
  return fields;
}

/** A map, or each map of a list, without these keys. */
function without(value: Value, hidden: HiddenFields): Value {
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((item) => without(item, hidden));
  return withhold(Object.fromEntries(Object.entries(value).filter(([key]) => !hidden.has(key))), hidden);
}

/** A table without these fields in its rows, however deep those lie. */
export function seenTable(table: Value, hidden: HiddenFields, isRow = false): Value {
  if (hidden.size === 0 || typeof table !== 'object') return table;
  const inner = (value: Value) => seenTable(value, hidden, true);
  if (!Array.isArray(table)) {
    const seen = Object.fromEntries(Object.entries(table).map(([key, value]) => [key, inner(value)]));
    return isRow ? without(seen, hidden) : seen;
  }
  if (!table.every(Array.isArray)) return table.map(inner);
  // In a list of lists, the first names the columns.
  const columns = ((table[0] ?? []) as Value[]).flatMap((heading, column) =>
    hidden.has(slug(printed(heading))) ? String(column) : [],
  );
  const cell = (value: Value, column: number) => (columns.includes(String(column)) ? '' : inner(value));
  return table.map((row) => withhold((row as Value[]).map(cell), hiding(columns)));
}
