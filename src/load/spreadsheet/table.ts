import { listSome, quote } from '../../model/diagnostics/message.ts';
import { asNumber } from '../../model/value.ts';
import { columnsLine } from './columns.ts';
import { cellOrigin, filledCells, type Header, isNumber, isWord } from './grid.ts';
import { isOfCards } from './header.ts';
import type { Ledger } from './ledger.ts';
import { deckRemedy, expectedHeadings } from './reading.ts';

export const TOTAL_WORD =
  '(grand |sub-?)?(totals?|sum|summe|gesamt|totale|totaux|totaal|suma|razem|somme|итого|всего|合計|合计)';
export const TOTAL = new RegExp(`^${TOTAL_WORD}( cards)?:?$`, 'i');

/** A row that is read as a record: its cells, less any that are not the table's. */
export interface TableRow {
  row: number;
  cells: string[];
}

/** Runs of columns that have something in them, from the header down. */
function blocksOf({ grid: { rows } }: Ledger, header: Header): { start: number; end: number; headings: string[] }[] {
  const used = header.headings.map(Boolean);
  for (const cells of rows.slice(header.row)) for (let at = 0; at < cells.length; at++) used[at] ||= cells[at] !== '';
  return used.flatMap((isUsed, start) => {
    if (!isUsed || used[start - 1]) return [];
    const end = used.includes(false, start) ? used.indexOf(false, start) : used.length;
    return { start, end, headings: filledCells(header.headings.slice(start, end)) };
  });
}

/** Sums and notes stand beside the cards, past an empty column. Those that lack headings are left out, with any that they have. */
export function accountForSideTables(ledger: Ledger, header: Header): void {
  const { grid, reading } = ledger;
  const blocks = blocksOf(ledger, header);
  if (blocks.length < 2) return;
  const expected = expectedHeadings(reading);
  const hasCards = (headings: string[]) => headings.some((heading) => isOfCards(heading, expected));
  const main = blocks.find(({ headings }) => hasCards(headings)) ?? blocks.find(({ headings }) => headings.length > 0);
  const rows = [...grid.rows.keys()].slice(header.top);
  const body = rows.filter((row) => row > header.row);
  const rowsOf = (cells: (readonly [number, number])[]) => [...new Set(cells.map(([row]) => row))];
  const cards = rowsOf(ledger.open(body, main?.start, main?.end)).length;
  for (const { start, end, headings } of blocks.filter((block) => block !== main)) {
    const cells = ledger.open(body, start, end);
    const used = rowsOf(cells);
    const unnamed = rowsOf(cells.filter(([, column]) => !header.headings[column]));
    const lacksHeadings = used.length > 0 ? unnamed.length * 2 >= used.length : headings.some(isNumber);
    if (lacksHeadings && !hasCards(headings)) {
      const hint = 'If they belong on the cards, name each of their columns. If not, move them to a hidden sheet.';
      ledger.leaveOut(ledger.open(rows, start, end), 'left out, as a side table that lacks headings', hint);
      header.headings.fill('', start, end);
    } else if (
      used.length !== cards &&
      used.at(-1) === header.row + used.length &&
      !reading.stated?.some(({ heading }) => headings.includes(heading))
    ) {
      reading.problems.add(
        'ambiguous-column',
        cellOrigin(grid, header.row, start),
        `${listSome(headings.map(quote))} may be a table of its own, but is read as part of the cards beside it`,
        `If it is, move it to another sheet, or for each column ${deckRemedy(reading, grid, columnsLine(headings[0] as string, 'notes'))}. If not, delete the empty column.`,
        reading.subject,
      );
    }
  }
}

/** The rows that are records: not the header, repeats of it, empty rows or totals. */
export function recordRows(ledger: Ledger, header: Header): TableRow[] {
  const headings = ledger.rest(header.row);
  const width = filledCells(headings).length;
  const isRepeat = (cells: string[]) =>
    width > 1 && headings.every((heading, at) => heading === (cells[at] ?? '')) && filledCells(cells).length === width;
  const rows: TableRow[] = [];
  for (let row = header.top; row < ledger.grid.rows.length; row++) {
    const cells = ledger.rest(row);
    if (row <= header.row || isRepeat(cells)) for (const cell of ledger.open([row])) ledger.take(...cell, 'heading');
    else if (cells.some(Boolean)) rows.push({ row, cells });
  }
  const totals = totalsAmong(rows);
  const hint = 'Delete the row, or move it to a hidden sheet. If it is a card, give it a name.';
  for (const { row } of totals) ledger.leaveOut(ledger.open([row]), 'left out, as the row adds up those above', hint);
  return totals.size > 0 ? rows.filter((row) => !totals.has(row)) : rows;
}

/** Rows of only numbers, and perhaps the word "total", that hold the sum of a column: all of it, or since the last total. */
function totalsAmong(rows: TableRow[]): Set<TableRow> {
  const totals = new Set<TableRow>();
  const isBare = ({ cells }: TableRow) => !cells.some((cell) => isWord(cell) && !TOTAL.test(cell));
  if (!rows.some(isBare)) return totals;
  const whole: number[] = [];
  let part: number[] = [];
  let [cards, areNamed] = [0, true];
  for (const row of rows) {
    const { cells } = row;
    const numbers = cells.map(asNumber);
    // In a deck of numbers, one card may well be the sum of those before it.
    const mayBe = isBare(row) && (cells.some(isWord) || (areNamed && cards > 1));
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
