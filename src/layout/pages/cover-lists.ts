import type { RecordView } from '../../model/project/record-view.ts';

/** A headed list: each row is a count, a name and a note, as plain text. */
export interface CoverList {
  heading: string;
  rows: [count: string, name: string, note: string][];
}

/** In rows, where a heading counts as two. */
const FIRST_COLUMN = 26;
const COLUMN = 42;
const HEADING = 2;
const MOST_SUPPLIES = 15;

/** Shares lists between the cover and further pages of two columns. Only the number of rows decides it, and
 * the `heights` of the first two pages, as shares of the built-in ones'. */
export function shareLists(
  lists: readonly CoverList[],
  { supplies: needs, phrases }: RecordView,
  [first = 1, later = 1]: readonly number[] = [],
): { first: CoverList[]; supplies: CoverList[]; further: CoverList[][][] } {
  const supplies: CoverList = {
    heading: phrases.supplies,
    rows: needs.map(({ name, amount }) => [amount, name, '']),
  };
  const isLong = needs.length > MOST_SUPPLIES * first * first;
  const columns: CoverList[][] = [[]];
  let room = Math.round(FIRST_COLUMN * first);
  for (const { heading, rows } of isLong ? [...lists, supplies] : lists) {
    for (let start = 0; start < rows.length; ) {
      if (room <= HEADING) {
        columns.push([]);
        room = Math.round(COLUMN * later);
      }
      const taken = rows.slice(start, start + room - HEADING);
      columns.at(-1)?.push({ heading: start > 0 ? phrases.cover.continued(heading) : heading, rows: taken });
      start += taken.length;
      room -= taken.length + HEADING;
    }
  }
  const [front = [], ...rest] = columns;
  const further = rest.flatMap((column, index) => (index % 2 === 0 ? [[column, rest[index + 1] ?? []]] : []));
  return { first: front, supplies: isLong || needs.length === 0 ? [] : [supplies], further };
}
