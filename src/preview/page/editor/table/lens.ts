// How the table's rows are sorted and filtered.
import { asNumber, own, printed } from '../../../../model/value.ts';
import type { RecordRow } from '../../../editor/protocol.ts';
import type { KeyedRow } from '../records/keyed-rows.ts';

export interface ColumnFilter {
  /** Letters that it must hold, or a comparison such as `>3`. */
  condition: string;
  without: string[];
}

export interface Lens {
  search: string;
  sort?: { field: string; isDescending: boolean };
  filters: Record<string, ColumnFilter>;
}

export const PLAIN_LENS: Lens = { search: '', filters: {} };

/** What a lens made of the rows when it was chosen. As in a spreadsheet, no row moves or goes while it is edited. */
export interface RowOrder {
  hidden: ReadonlySet<number>;
  ranks?: ReadonlyMap<number, number>;
}

export const textIn = ({ values }: RecordRow, field: string) => printed(own(values, field));

const collator = new Intl.Collator(undefined, { numeric: true });

/** Numbers come before words. */
export function compareTexts(one: string, other: string): number {
  const [a, b] = [asNumber(one), asNumber(other)];
  if (a === undefined && b === undefined) return collator.compare(one, other);
  return (a ?? Infinity) - (b ?? Infinity);
}

const holds = (text: string, part: string) => text.toLowerCase().includes(part.trim().toLowerCase());

function meets(text: string, condition: string): boolean {
  const [, signs, bound] = /^\s*([<>]=?|=)\s*(.*?)\s*$/.exec(condition) ?? [];
  if (signs === undefined || !bound) return signs !== undefined || holds(text, condition);
  if ((asNumber(text) === undefined) !== (asNumber(bound) === undefined)) return false;
  const order = compareTexts(text.toLowerCase(), bound.toLowerCase());
  return signs.includes(order < 0 ? '<' : order > 0 ? '>' : '=');
}

export function arrange(rows: readonly KeyedRow[], { search, sort, filters }: Lens): RowOrder {
  const isWanted = (row: KeyedRow) =>
    (search === '' || Object.values(row.values).some((value) => holds(printed(value), search))) &&
    Object.entries(filters).every(
      ([field, { condition, without }]) =>
        meets(textIn(row, field), condition) && !without.includes(textIn(row, field)),
    );
  const hidden = new Set(rows.filter((row) => !isWanted(row)).map(({ key }) => key));
  if (!sort) return { hidden };
  const way = sort.isDescending ? -1 : 1;
  const sorted = rows
    .map((row) => ({ key: row.key, text: textIn(row, sort.field) }))
    // Empty cells go last, either way.
    .sort((a, b) => Number(a.text === '') - Number(b.text === '') || way * compareTexts(a.text, b.text));
  return { hidden, ranks: new Map(sorted.map(({ key }, rank) => [key, rank])) };
}

/** New records are always shown: last, where the rest are sorted. */
export function arranged(rows: readonly KeyedRow[], { hidden, ranks }: RowOrder): KeyedRow[] {
  const shown = rows.filter(({ key }) => !hidden.has(key));
  const rankOf = ({ key }: KeyedRow) => ranks?.get(key) ?? Number.MAX_SAFE_INTEGER;
  return ranks ? shown.sort((a, b) => rankOf(a) - rankOf(b)) : shown;
}
