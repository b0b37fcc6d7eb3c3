import type { Fault } from '../diagnostics/diagnostic.ts';
import type { Origin } from '../diagnostics/origin.ts';
import { within } from '../diagnostics/origin.ts';
import { composed } from '../names.ts';
import type { Unknown } from '../unknown.ts';
import type { Fields, Value } from '../value.ts';
import { own, printed } from '../value.ts';
import type { FieldType } from './field-type.ts';
import { meaningOf } from './field-type.ts';

/** A record: one card, piece, place, link or cell, with its copies. */
export interface Entry {
  id: string;
  /** Its `name` or `title`, else its id. */
  name: string;
  count: number;
  /** The smallest table that uses it, by `min-players` or by its seat. */
  minPlayers: number;
  /** As typed, with the values from `matrix`, `per-player` and `derive`, and with the values in its texts filled in. */
  fields: Fields;
  /** Set where any have been filled in: `fields` as they were before. */
  asTyped?: Fields;
  /** What its `ref` fields point at. */
  references?: Record<string, Entry | Entry[]>;
  /** For each field with a `folder`, the project's path for a name in it. Undefined for an icon's name, and empty after an error. */
  folders?: Record<string, (name: string) => string | undefined>;
  allow: readonly string[];
  origin: Origin;
  /** The fields that its id is made of. */
  namedBy: readonly string[];
  /** For each field that it leaves to `derive`, in order: what that would be from these fields and tables. */
  formulas?: Record<
    string,
    (fields: Fields, tables: Fields, report?: (fault: Fault) => void) => Value | Unknown | undefined
  >;
  /** Set where it is another side of a record. */
  variant?: { of: Entry; changes: Fields };
  /** For the fields that were not typed in the record itself. */
  fieldOrigins?: Record<string, Origin>;
}

/** Keys that any record may have. */
export const BUILT_IN_FIELDS = ['name', 'id', 'count', 'min-players', 'notes', 'allow'];

/** A map, such as a row of a table, as a record. */
export function plainEntry(fields: Fields, origin: Origin): Entry {
  const [id, name] = [printed(fields.id), printed(fields.name)];
  return { id, name, count: 1, minPlayers: 0, fields, allow: [], namedBy: [], origin };
}

export function originOfField(entry: Entry, field: string): Origin {
  return own(entry.fieldOrigins, field) ?? within(entry.origin, field);
}

/** The seat that the record belongs to, for sorting and colouring. To print it, use the view. */
export function seatOf({ fields }: Entry): string | undefined {
  return fields.seat?.toString();
}

/** Whether a table of `players` uses it; by default, the fullest. */
export function isInPlay({ count, minPlayers }: Entry, players = Infinity): boolean {
  return count > 0 && minPlayers <= players;
}

/** A record as rules see it: numbers are numbers, and a reference is the id that it points at. */
export function valuesOf(entry: Entry, types?: Record<string, FieldType>): Fields {
  const values: Fields = { id: entry.id, count: entry.count };
  for (const [name, typed] of Object.entries(entry.fields)) {
    const target = own(entry.references, name);
    let value: Value;
    if (target) value = Array.isArray(target) ? target.map(({ id }) => id) : target.id;
    else if (name === 'name' || name === 'id' || name === 'seat') value = composed(String(typed));
    else value = meaningOf(typed, own(types, name));
    if (name !== 'id') values[name] = value;
  }
  return values;
}

/** Where what a field gives was typed, which for a reference is its target. Undefined if it has no such field. */
export function originOfShown(entry: Entry, field: string): Origin | undefined {
  if (!Object.hasOwn(entry.fields, field)) return undefined;
  return [own(entry.references, field) ?? []].flat()[0]?.origin ?? originOfField(entry, field);
}
