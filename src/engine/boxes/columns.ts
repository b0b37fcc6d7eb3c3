// How a table's width is shared between its columns.
import type { ColumnWidth } from '../../model/box-flows.ts';
import { MM, resolveLength } from '../../model/length.ts';
import { sum } from '../../support/numbers.ts';

/** What a column's cells ask for: room for their longest word, and room not to wrap at all. */
export interface ColumnNeed {
  least: number;
  most: number;
  /** `auto` by default. */
  stated?: ColumnWidth;
}

/** A column that needs no more than this is the last to wrap. */
const MODEST = 25.5 * MM;

const shareOf = ({ stated }: ColumnNeed) => (typeof stated === 'object' ? stated.share : 0);

/** The width of a column that does not depend on its cells. A percentage of an unknown room does. */
export function fixedWidthOf({ stated = 'auto' }: ColumnNeed, room: number): number | undefined {
  if (stated === 'auto' || typeof stated === 'object') return undefined;
  return typeof stated === 'number' || Number.isFinite(room) ? resolveLength(stated, room) : undefined;
}

/** The room in which no cell wraps, but for those of fixed columns. */
export function naturalRoom(columns: readonly ColumnNeed[]): number {
  const perShare = Math.max(0, ...columns.map((column) => (shareOf(column) ? column.most / shareOf(column) : 0)));
  const [ofRoom, others] = [columns.filter(isPercentage), columns.filter((column) => !isPercentage(column))];
  const rest = sum(others.map((column) => fixedWidthOf(column, 0) ?? (shareOf(column) * perShare || column.most)));
  const parts = ofRoom.map((column) => fixedWidthOf(column, 1) as number);
  return Math.max(
    sum(parts) < 1 ? rest / (1 - sum(parts)) : rest,
    ...ofRoom.map(({ most }, index) => (parts[index] ? most / parts[index] : 0)),
  );
}

const isPercentage = ({ stated }: ColumnNeed) => typeof stated === 'string' && stated !== 'auto';

/** What is left over goes to the `fr` columns or, if there are none, to the `auto` ones. */
export function shareColumns(room: number, columns: readonly ColumnNeed[]): number[] {
  const widths = columns.map((column) => fixedWidthOf(column, room));
  const left = () => Math.max(0, room - sum(widths.map((width) => width ?? 0)));
  const open = () => [...columns.entries()].filter(([index]) => widths[index] === undefined);
  const hasShares = columns.some(shareOf);
  const flexible = open();
  const asked = byContent(
    left(),
    flexible.map(([, column]) => column),
  );
  for (const [at, [index, column]] of flexible.entries())
    if (!shareOf(column)) widths[index] = Math.min(asked[at] as number, hasShares ? column.most : Infinity);
  // A share that is too small for its longest word is given that, and the others share the rest.
  for (let rest = open(); rest.length > 0; rest = open()) {
    const perShare = left() / sum(rest.map(([, column]) => shareOf(column)));
    const squeeze = Math.min(1, left() / (sum(rest.map(([, { least }]) => least)) || 1));
    const short = rest.filter(([, column]) => column.least * squeeze > shareOf(column) * perShare);
    for (const [index, column] of short.length > 0 ? short : rest)
      widths[index] = Math.max(column.least * squeeze, shareOf(column) * perShare);
  }
  return widths as number[];
}

/** Each column gets its longest word. Short ones then get all that they need, and long ones share what is left. */
function byContent(room: number, columns: ColumnNeed[]): number[] {
  const [least, most] = [columns.map((column) => column.least), columns.map((column) => column.most)];
  const stretched = (widths: number[]) =>
    widths.map((width) => room * (sum(widths) > 0 ? width / sum(widths) : 1 / widths.length));
  if (sum(most) <= room) return stretched(most);
  if (sum(least) >= room) return stretched(least);
  const modest = columns.map((column) => Math.max(column.least, Math.min(column.most, MODEST)));
  const [from, to] = sum(modest) < room ? [modest, most] : [least, modest];
  const share = (room - sum(from)) / (sum(to) - sum(from));
  return from.map((width, index) => width + ((to[index] as number) - width) * share);
}
