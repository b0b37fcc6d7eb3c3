import type { Origin } from '../diagnostics/origin.ts';
import { within } from '../diagnostics/origin.ts';
import type { Fields } from '../value.ts';
import { isFields, withBlanks } from '../value.ts';
import type { Entry } from './entry.ts';

/** Record keys that describe other sides of a card or piece. They need no declaring, and are not themselves printed. */
export const SIDE_FIELDS = ['reverse', 'faces'];

/** The same record with some fields replaced: another side of it. Plain text replaces the field `main`. */
export function variantOf(entry: Entry, changes: Fields[string], main: string, origin: Origin): Entry {
  const fields = isFields(changes) ? withBlanks(changes) : { [main]: changes };
  const origins = Object.keys(fields).map((name) => [name, isFields(changes) ? within(origin, name) : origin]);
  const kept = <T>(byField: Record<string, T> = {}) =>
    Object.fromEntries(Object.entries(byField).filter(([name]) => !Object.hasOwn(fields, name)));
  return {
    ...entry,
    fields: { ...entry.fields, ...fields },
    asTyped: entry.asTyped && { ...entry.asTyped, ...fields },
    fieldOrigins: { ...entry.fieldOrigins, ...Object.fromEntries(origins) },
    references: kept(entry.references),
    formulas: kept(entry.formulas),
    variant: { of: entry, changes: fields },
  };
}
