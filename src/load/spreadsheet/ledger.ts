import { listSome, quote } from '../../model/diagnostics/message.ts';
import { type CellAddress, cellOrigin, columnLetters, type Header, type SheetCells } from './grid.ts';
import type { Reading } from './reading.ts';

/** What a cell ends as. A `title` heads the whole table, and a `skipped` cell has been reported. */
export type Fate = 'title' | 'heading' | 'field' | 'skipped';

/**
 * The account of one sheet. Each step of reading takes cells out of it, and can leave one out only by reporting it.
 * Whatever no step takes is an error, so nothing that was typed goes missing in silence.
 */
export class Ledger {
  header?: Header;
  /** Each column's field, or '' where it has none. */
  fields: string[] = [];
  readonly #fates: Fate[][] = [];

  constructor(
    readonly grid: SheetCells,
    readonly reading: Reading,
  ) {}

  fateOf(row: number, column: number): Fate | undefined {
    return this.#fates[row]?.[column];
  }

  /** A row, with '' for each cell that is accounted for. */
  rest(row: number): string[] {
    const cells = this.grid.rows[row] ?? [];
    const fates = this.#fates[row];
    return fates ? cells.map((cell, column) => (fates[column] ? '' : cell)) : cells;
  }

  /** The cells of these rows that are not accounted for. */
  open(rows: Iterable<number>, start = 0, end = Infinity): CellAddress[] {
    const found: CellAddress[] = [];
    for (const row of rows) {
      const cells = this.grid.rows[row] ?? [];
      const fates = this.#fates[row];
      for (let column = start; column < Math.min(end, cells.length); column++)
        if (cells[column] !== '' && !fates?.[column]) found.push([row, column]);
    }
    return found;
  }

  take(row: number, column: number, fate: Exclude<Fate, 'skipped'>): void {
    this.#enter(row, column, fate);
  }

  /** `what` ends the sentence `"Total", "12", in A9:B9, are ...`. */
  leaveOut(cells: CellAddress[], what: string, hint: string, code: 'skipped-cells' | 'bad-header' = 'skipped-cells') {
    if (!cells[0]) return;
    const { grid, reading } = this;
    const [row, column] = cells[0];
    const texts = listSome(cells, 4, (cell) => quote(grid.rows[cell[0]]?.[cell[1]]));
    const message = `${texts}${cells.length > 1 ? `, in ${rangeOf(cells)}, are` : ' is'} ${what}`;
    reading.problems.add(code, cellOrigin(grid, row, column), message, hint, reading.subject);
    for (const cell of cells) this.#enter(...cell, 'skipped');
  }

  #enter(row: number, column: number, fate: Fate): void {
    (this.#fates[row] ??= Array(this.grid.rows[row]?.length))[column] = fate;
  }
}

function rangeOf(cells: CellAddress[]): string {
  const corner = (pick: typeof Math.min) => {
    const [row, column] = cells.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]);
    return `${columnLetters(column)}${row + 1}`;
  };
  return `${corner(Math.min)}:${corner(Math.max)}`;
}
