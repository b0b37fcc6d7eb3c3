import { own } from '../../../../model/value.ts';
import { groupBy } from '../../../../support/group-by.ts';
import type { RecordRow } from '../../../editor/protocol.ts';

/** A record's id follows its name, and its key does not. */
export interface KeyedRow extends RecordRow {
  key: number;
}

let lastKey = 0;

/** A record is known by its id, by `renamed`, or else by standing where one that has gone stood. */
export function withKeys(
  rows: readonly RecordRow[],
  earlier: readonly KeyedRow[],
  renamed: Record<string, string> = {},
): KeyedRow[] {
  const before = earlier.map(({ id, key }) => ({ id: own(renamed, id) ?? id, key }));
  const keys = new Map(before.map(({ id, key }) => [id, key]));
  const strangers = <Row extends { id: string }>(all: readonly Row[], known: { has(id: string): boolean }) => {
    let after = '';
    const placed = all.flatMap((row) => {
      if (!known.has(row.id)) return { row, after };
      after = row.id;
      return [];
    });
    return groupBy(placed, (one) => one.after);
  };
  const gone = strangers(before, new Set(rows.map(({ id }) => id)));
  for (const [after, come] of strangers(rows, keys)) {
    const left = gone.get(after);
    if (left?.length === come.length)
      for (const [index, { row }] of come.entries()) keys.set(row.id, left[index]?.row.key as number);
  }
  return rows.map((row) => ({ ...row, key: keys.get(row.id) ?? ++lastKey }));
}
