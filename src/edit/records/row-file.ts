import type { TableFacts } from '../../model/diagnostics/origin.ts';
import { type Fields, isFields, own, type Value } from '../../model/value.ts';
import type { Rearrangement } from '../yaml/items.ts';

/** `null` takes a field away. */
export type FieldChanges = Record<string, Value | null>;

/** A row that is new, or is the row at `from` as it is typed. */
export type NewRow = { fields: Fields } | { from: number; isCopy: boolean };

/** One list of records, in whatever kind of file. Rows count from 0, as in their origins. */
export interface RowFile {
  /** The row that a first record would follow. */
  readonly lastRow: number;
  set(changes: ReadonlyMap<number, FieldChanges>): void;
  rearrange(change: Rearrangement<NewRow>): void;
  renameField(field: string, to: string): void;
  /** A value as the loader will give it back. */
  asRead(value: Value | null, field: string): Value | null;
}

/** A back may be spread over columns, such as `reverse.text`. */
export function byColumn(changes: FieldChanges, table?: Pick<TableFacts, 'headings'>): FieldChanges {
  const { reverse, ...rest } = changes;
  const columns = [...(table?.headings.keys() ?? [])].filter((field) => field.startsWith('reverse.'));
  if (reverse === undefined || columns.length === 0 || (reverse !== null && !isFields(reverse))) return changes;
  const keys = new Set([...columns.map((field) => field.slice('reverse.'.length)), ...Object.keys(reverse ?? {})]);
  return {
    ...rest,
    ...Object.fromEntries([...keys].map((key) => [`reverse.${key}`, own(reverse ?? {}, key) ?? null])),
  };
}
