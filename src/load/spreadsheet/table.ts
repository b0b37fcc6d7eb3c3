import { listSome, quote } from '../../model/diagnostics/message.ts';
import { asNumber } from '../../model/value.ts';
import { columnsLine } from './columns.ts';
import { cellOrigin, filledCells, type SheetCells } from './grid.ts';
import type { Header } from './header.ts';
import type { Reading } from './reading.ts';

const TOTAL =
  /^(grand |sub-?)?(totals?|sum|summe|gesamt|totale|totaux|totaal|suma|somme|итого|всего|合計|合计)( cards)?:?$/i;

/** Runs of columns that have something in them, from the header down. */
function blocksOf({ rows }: SheetCells, header: Header): { start: number; end: number }[] {
  const used = header.headings.map(Boolean);
  for (const cells of rows.slice(header.row)) for (let at = 0; at < cells.length; at++) used[at] ||= cells[at] !== '';
  const blocks: { start: number; end: number }[] = [];
  for (const [at, isUsed] of used.entries()) {
    if (isUsed && !used[at - 1])
      blocks.push({ start: at, end: used.includes(false, at) ? used.indexOf(false, at) : used.length });
  }
  return blocks;
}

/** Sums and notes stand beside the cards, past an empty column. With no headings, they are left out. */
export function withoutSideTables(grid: SheetCells, header: Header, reading: Reading): SheetCells {
  const { problems, subject, stated = [] } = reading;
  const blocks = blocksOf(grid, header);
  if (blocks.length < 2) return grid;
  const rows = grid.rows.map((cells) => [...cells]);
  let cards: number | undefined;
  for (const { start, end } of blocks) {
    const has = (row: number) => rows[row]?.slice(start, end).some(Boolean);
    const used = [...rows.keys()].filter((row) => row > header.row && has(row));
    const [first, last] = [used[0], used.at(-1)];
    const headings = filledCells(header.headings.slice(start, end));
    if (first === undefined || last === undefined) continue;
    if (headings.length === 0) {
      const at = (rows[first] as string[]).findIndex((cell, column) => cell && column >= start);
      const message = `${quote(rows[first]?.[at])} and the cells with it are left out, as they stand apart and have no heading`;
      const hint = 'If they belong on the cards, name their columns. If not, move them to another sheet.';
      problems.add('skipped-cells', cellOrigin(grid, first, at), message, hint, subject);
      for (const row of used) rows[row]?.fill('', start, end);
    } else if (cards === undefined) cards = used.length;
    else if (
      used.length !== cards &&
      last - header.row <= used.length &&
      !stated.some(({ heading }) => headings.includes(heading))
    ) {
      problems.add(
        'ambiguous-column',
        cellOrigin(grid, header.row, start),
        `${listSome(headings.map(quote))} may be a table of its own, but is read as part of the cards beside it`,
        `If it is, move it to another sheet, or add ${columnsLine(headings[0] as string, 'notes')} to a deck file, for each column. If not, delete the empty column.`,
        subject,
      );
    }
  }
  return { ...grid, rows };
}

/** The rows that are cards: not titles, empty rows, repeats of the header, or totals. */
export function cardRows(grid: SheetCells, header: Header, { problems, subject }: Reading): number[] {
  const headings = grid.rows[header.row] as string[];
  const skip = (row: number, why: string, hint: string) =>
    problems.add('skipped-cells', cellOrigin(grid, row, 0), `this row is left out, as ${why}`, hint, subject);
  const rows: number[] = [];
  for (const [row, cells] of grid.rows.entries()) {
    const filled = filledCells(cells).length;
    if (row < header.top && filled > 1) skip(row, 'it is above the header', 'If it is a card, move it below.');
    const isRepeat = filled > 1 && headings.every((heading, column) => heading === (cells[column] ?? ''));
    if (row > header.row && filled > 0 && !isRepeat) rows.push(row);
  }
  const totals = totalsAmong(grid, rows);
  for (const row of totals)
    skip(row, 'it adds up the rows above', 'Delete it, or move it to another sheet. If it is a card, give it a name.');
  return rows.filter((row) => !totals.has(row));
}

const isWord = (cell: string) => cell !== '' && asNumber(cell) === undefined;

/** Rows of only numbers, and perhaps the word "total", that hold the sum of a column: all of it, or since the last total. */
function totalsAmong(grid: SheetCells, rows: number[]): Set<number> {
  const totals = new Set<number>();
  const isBare = (cells: string[]) => !cells.some((cell) => isWord(cell) && !TOTAL.test(cell));
  if (!rows.some((row) => isBare(grid.rows[row] as string[]))) return totals;
  const whole: number[] = [];
  let part: number[] = [];
  let [cards, areNamed] = [0, true];
  for (const row of rows) {
    const cells = grid.rows[row] as string[];
    const numbers = cells.map(asNumber);
    // In a deck of numbers, one card may well be the sum of those before it.
    const mayBe = isBare(cells) && (cells.some(isWord) || (areNamed && cards > 1));
    const isIn = (sums: number[]) => numbers.some((number, at) => number && Math.abs(number - (sums[at] ?? 0)) < 1e-6);
    if (mayBe && (isIn(whole) || isIn(part))) {
      totals.add(row);
      part = [];
      continue;
    }
    cards++;
    areNamed &&= cells.some(isWord);
    for (const [at, number = 0] of numbers.entries())
      for (const sums of [whole, part]) sums[at] = (sums[at] ?? 0) + number;
  }
  return totals;
}

/** A card may have only a name, so rows that look like headings or sums are printed, and named. */
export function reportOddRows(grid: SheetCells, rows: number[], fields: string[], reading: Reading): void {
  const first = fields.findIndex(Boolean);
  const cellsOf = (row: number) => grid.rows[row] ?? [];
  const wordsOf = (row: number) => cellsOf(row).filter(isWord);
  const isAlone = (row: number) => cellsOf(row).every((cell, at) => (at === first ? isWord(cell) : cell === ''));
  const full = rows.filter((row) => !isAlone(row));
  const always = fields.filter((_, at) => at !== first && full.every((row) => cellsOf(row)[at]));
  const names = new Set(full.map((row) => cellsOf(row)[first]));
  const alone = rows.filter((row) => isAlone(row) && row < (full.at(-1) ?? 0) && !names.has(cellsOf(row)[first]));
  const opensTable = alone.length > 1 && alone[0] === rows[0];
  const areSections = always.length > (opensTable || always.includes('count') ? 0 : 1) && alone.length <= full.length;
  const last = rows.at(-1) ?? 0;
  const isSetOff = rows.length > 2 && !cellsOf(last - 1).some(Boolean) && wordsOf(rows.at(-2) ?? 0).length > 0;
  const isSum =
    rows.length > 2 && (isSetOff || wordsOf(last).length > 0) && wordsOf(last).every((word) => TOTAL.test(word));
  const warn = (odd: number[], what: string) =>
    reading.problems.add(
      'ambiguous-row',
      cellOrigin(grid, odd[0] as number, first),
      `${listSome(odd.map((row) => quote(filledCells(cellsOf(row)).join(', '))))} may be ${what}, but will print`,
      'To leave a row out, delete it or give it a count of 0. To keep it, add `allow: ambiguous-row` to a deck file.',
      reading.subject,
    );
  if (areSections && alone.length > 0)
    warn(alone, alone.length > 1 ? 'headings of sections' : 'the heading of a section');
  if (isSum && cellsOf(last)[fields.indexOf('count')] !== '0') warn([last], 'a row of totals');
}
