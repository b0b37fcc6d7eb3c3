import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { keyWithin, type Origin, within } from '../../model/diagnostics/origin.ts';
import type { Fields } from '../../model/value.ts';

const NOT_OF_A_ROW = ['width', 'min-width', 'max-width', 'justify-content', 'flex-wrap', 'align-self'];

/** Each box of a list, with its place. One that the schema refused has left a hole. */
export const boxesIn = (list: unknown) =>
  Object.entries((list ?? []) as Fields[]).map(([index, box]) => [Number(index), box] as const);

/** Reports what is typed in a table, or as if for one, and could do nothing. */
export function checkTable(data: Fields, origin: Origin, problems: Problems): void {
  const report = (at: Origin, message: string, hint: string) => problems.add('bad-template', at, message, hint);
  if (data.columns !== undefined && data.table === undefined && data.use === undefined)
    report(
      keyWithin(origin, 'columns'),
      'columns is for a box with a table, and this one has none',
      'Put it beside `table`. For boxes one under another, write `column`.',
    );
  for (const [index, row] of boxesIn(data.table)) {
    const at = within(origin, 'table', index);
    if (row.row === undefined && row.use === undefined)
      report(at, 'each box of a table must have a row', 'Write `- row: [{ text: One }, { text: Two }]`.');
    const idle = NOT_OF_A_ROW.find((key) => row[key] !== undefined);
    if (idle)
      report(
        keyWithin(at, idle),
        `${idle} does nothing on a row of a table`,
        'Give the table a `width`, or `columns` such as `auto 1fr 12mm`.',
      );
    for (const [column, cell] of boxesIn(row.row))
      if (cell.grow !== undefined)
        report(
          keyWithin(within(at, 'row', column), 'grow'),
          'grow does nothing on a cell of a table',
          'Give its column 1fr, as in `columns: auto 1fr`.',
        );
  }
}

/** Whether a box and its neighbour are an `if` and an `unless` of one thing, so that just one of them shows. */
export function hasAlternative(boxes: readonly Fields[], index: number): boolean {
  const opposes = (a?: Fields, b?: Fields) => a?.if !== undefined && a.if === b?.unless;
  return [index - 1, index + 1].some((at) => opposes(boxes[index], boxes[at]) || opposes(boxes[at], boxes[index]));
}
