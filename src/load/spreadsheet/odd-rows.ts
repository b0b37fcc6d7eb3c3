import { listSome, quote } from '../../model/diagnostics/message.ts';
import { NAME } from '../../model/project/field-names.ts';
import { cellOrigin, filledCells, type Header, isNumber, isWord } from './grid.ts';
import { familiarIn, isLabel } from './header.ts';
import type { Ledger } from './ledger.ts';
import { deckRemedy } from './reading.ts';
import { type TableRow, TOTAL, TOTAL_WORD } from './table.ts';

const STATISTIC = new RegExp(`(^| )(${TOTAL_WORD}|average|avg|mean|median)([ :.]|$)`, 'i');

/** Any row may be a card, so those that look like something else are printed, and named. */
export function reportOddRows({ grid, reading, fields }: Ledger, header: Header, all: TableRow[]): void {
  const [first, count] = [fields.findIndex(Boolean), fields.indexOf('count')];
  const rows = all.filter(({ cells }) => cells[count] !== '0');
  const named = new Set<TableRow>();
  const warn = (found: TableRow[], one: string, several: string) => {
    const odd = found.filter((row) => !named.has(row));
    if (!odd[0]) return;
    for (const row of odd) named.add(row);
    const [texts, numbers] = [
      odd.map(({ cells }) => quote(filledCells(cells).join(', '))),
      odd.map(({ row }) => row + 1),
    ];
    reading.problems.add(
      'ambiguous-row',
      cellOrigin(grid, odd[0].row, first),
      `${listSome(texts)}${odd.length > 1 ? `, in rows ${listSome(numbers.map(String), 20)},` : ''} may be ${odd.length > 1 ? several : one}, but will print`,
      `To leave a row out, move it to another sheet or give it a count of 0. To keep it, ${deckRemedy(reading, grid, '`allow: ambiguous-row`')}.`,
      reading.subject,
    );
  };
  warn(sectionsAmong(rows, fields), 'the heading of a section', 'headings of sections');
  warn(headersAmong(rows, header), 'the header of another table', 'headers of other tables');
  warn(sumsAmong(rows, fields), 'a row of totals', 'rows of totals');
}

/** One word in the first column, where every other row has more. */
function sectionsAmong(rows: TableRow[], fields: string[]): TableRow[] {
  const first = fields.findIndex(Boolean);
  const isAlone = ({ cells }: TableRow) => cells.every((cell, at) => (at === first ? isWord(cell) : cell === ''));
  if (!rows.some(isAlone)) return [];
  const full = rows.filter((row) => !isAlone(row));
  const always = fields.filter((_, at) => at !== first && full.every(({ cells }) => cells[at]));
  const names = new Set(full.map(({ cells }) => cells[first]));
  const alone = rows.filter((one) => isAlone(one) && one.row < (full.at(-1)?.row ?? 0) && !names.has(one.cells[first]));
  const opensTable = alone.length > 1 && alone[0] === rows[0];
  return always.length > (opensTable || always.includes('count') ? 0 : 1) && alone.length <= full.length ? alone : [];
}

/** Nothing but labels: the header's first, or usual ones, or words where the rows on both sides have numbers. */
function headersAmong(rows: TableRow[], { headings }: Header): TableRow[] {
  const first = headings.findIndex(Boolean);
  const label = headings[first]?.toLowerCase();
  // Where the first rows have numbers.
  const numeric = [...headings.keys()].filter((at) => rows.slice(0, 3).some(({ cells }) => isNumber(cells[at])));
  return rows.filter(({ row, cells }, at) => {
    if (numeric.some((column) => isNumber(cells[column]))) return false;
    const [before, after] = [rows[at - 1], rows[at + 1]];
    const isEcho = cells[first]?.toLowerCase() === label;
    const isSetOff = before !== undefined && before.row < row - 1;
    const overNumbers = numeric.filter(
      (column) => (cells[column] ?? '').length > 1 && isNumber(after?.cells[column]),
    ).length;
    if (!after || !(isEcho || isSetOff || overNumbers > 0)) return false;
    const labels = filledCells(cells);
    return (
      labels.length > 1 && labels.every(isLabel) && (isEcho || overNumbers + familiarIn(cells) + Number(isSetOff) > 1)
    );
  });
}

/** Numbers with at most a label: one that says "total", or in a row that lacks what the cards all have. */
function sumsAmong(rows: TableRow[], fields: string[]): TableRow[] {
  if (rows.length < 3) return [];
  const name = fields.findIndex((field) => NAME.test(field));
  const isBare = ({ cells }: TableRow) => cells.some(isNumber) && cells.filter(isWord).length < 2;
  const mayBe = ({ cells }: TableRow) =>
    (name >= 0 && !cells[name]) || STATISTIC.test(cells.find(Boolean) ?? '') || STATISTIC.test(cells[name] ?? '');
  const suspects = new Set(rows.filter((row, at) => at > 1 && mayBe(row) && isBare(row)));
  const cards = suspects.size > 0 ? rows.filter((row) => !suspects.has(row)) : [];
  const always = [...fields.keys()].filter((at) => cards.every(({ cells }) => cells[at]));
  const sums = [...suspects].filter(
    ({ cells }) =>
      suspects.size < cards.length && (always.some((at) => !cells[at]) || cells.some((cell) => TOTAL.test(cell))),
  );
  const [before, last] = rows.slice(-2) as [TableRow, TableRow];
  const words = last.cells.filter(isWord);
  const isSetOff = before.row < last.row - 1 && before.cells.some(isWord);
  const isLastSum = (isSetOff || words.length > 0) && words.every((word) => TOTAL.test(word));
  return isLastSum && !sums.includes(last) ? [...sums, last] : sums;
}
