import type { Problems, Subject } from '../../model/diagnostic.ts';
import type { FieldType } from '../../model/field-type.ts';
import { checkLimit, LIMITS } from '../../model/limits.ts';
import { type Origin, wholeFile } from '../../model/origin.ts';
import { asNumber, type Fields, own, scalarFrom, type Value } from '../../model/value.ts';
import { quote } from '../../model/wording.ts';
import type { Row } from '../loading.ts';
import { cellOrigin, cellPosition, filledCells, gridSource, type SheetCells } from './grid.ts';
import { findHeader, readHeader } from './header.ts';

const FORMULA_ERROR =
  /^#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR|BUSY|FIELD|BLOCKED|CONNECT|UNKNOWN)!)$/;
const TOTAL = /^(grand |sub)?(totals?|sum)( cards)?:?$/i;

/** What the reader needs to know of the deck that a sheet is for. */
export interface Reading {
  problems: Problems;
  subject?: Subject;
  types: Record<string, FieldType>;
  /** The sheet of a workbook that was asked for. */
  sheet?: { name: string; origin: Origin };
  /** Failing that, what its sheet may be called, the likeliest first. */
  names: string[];
}

export interface SheetRecords {
  /** In the order of the columns. */
  fields: string[];
  rows: Row[];
}

/** A record for each row under the header. Undefined where the header cannot be used. */
export function readRecords(grid: SheetCells, reading: Reading): SheetRecords | undefined {
  const { problems, subject, types } = reading;
  const header = findHeader(grid, Object.keys(types));
  if (!header) return { fields: [], rows: [] };
  const fields = readHeader(grid, header, Object.keys(types), problems, subject);
  if (!fields) return undefined;

  const source = gridSource(grid, ([row = header.row, field], part) => {
    const column = field === undefined ? -1 : fields.indexOf(String(field));
    const first = fields.findIndex((name) => name !== '');
    return cellPosition(grid, part === 'key' && column >= 0 ? header.row : Number(row), column < 0 ? first : column);
  });
  const unnamed = new Set<number>();
  const listed = cardRows(grid, header.row, reading);
  const hasRoom = problems.attempt(wholeFile(grid.file), () =>
    checkLimit(listed.length, LIMITS.records, `records in ${grid.file}`, 'Split the file.'),
  );
  if (!hasRoom) return undefined;
  const rows = listed.map((row): Row => {
    const record: Fields = {};
    for (const [column, cell] of (grid.rows[row] as string[]).entries()) {
      const field = fields[column];
      if (cell === '') continue;
      if (FORMULA_ERROR.test(cell) && field !== 'notes') {
        const hint = 'Mend the formula, and save the file again.';
        problems.add('bad-cell', cellOrigin(grid, row, column), `this cell's formula gives ${cell}`, hint, subject);
      }
      if (field) record[field] = cellValue(cell, own(types, field));
      else if (column >= fields.length && grid.lineText) reportUnnamed(grid, row, fields.length, reading);
      else if (!unnamed.has(column)) {
        unnamed.add(column);
        reportUnnamed(grid, row, column, reading);
      }
    }
    return { fields: record, origin: { source, path: [row] } };
  });
  reportRemarks(grid, header.row, fields, reading);
  return { fields: filledCells(fields), rows };
}

/** A column of dates gets one warning. */
function reportRemarks(grid: SheetCells, headerRow: number, fields: string[], { problems, subject }: Reading): void {
  const dated = new Set<number>();
  for (const { row, column, code, message, hint } of grid.remarks ?? []) {
    if (row < headerRow || fields[column] === 'notes' || (code === 'date-cell' && dated.has(column))) continue;
    if (code === 'date-cell') dated.add(column);
    problems.add(code, cellOrigin(grid, row, column), message, hint, subject);
  }
}

function cellValue(cell: string, type?: FieldType): Value {
  if (type?.kind !== 'list') return scalarFrom(cell);
  return filledCells(cell.split(/[,;\n]/).map((item) => item.trim())).map(scalarFrom);
}

function reportUnnamed(grid: SheetCells, row: number, column: number, { problems, subject }: Reading): void {
  const cell = filledCells((grid.rows[row] as string[]).slice(column))[0];
  const quoting = grid.lineText
    ? 'If it is the rest of the cell before, put quotes round that text. Otherwise name'
    : 'Name';
  problems.add(
    'bad-header',
    cellOrigin(grid, row, column),
    `${quote(cell)} is in a column that has no name`,
    `${quoting} the column in the header row; one called notes is not printed.`,
    subject,
  );
}

/** The rows that are cards: not titles, empty rows, repeats of the header, or a last row of totals. */
function cardRows(grid: SheetCells, headerRow: number, { problems, subject }: Reading): number[] {
  const headings = grid.rows[headerRow] as string[];
  const skip = (row: number, why: string, hint: string) =>
    problems.add('skipped-cells', cellOrigin(grid, row, 0), `this row is left out, as ${why}`, hint, subject);
  const rows: number[] = [];
  for (const [row, cells] of grid.rows.entries()) {
    const filled = filledCells(cells).length;
    if (row < headerRow && filled > 1) skip(row, 'it is above the header', 'If it is a card, move it below.');
    const isRepeat = filled > 1 && headings.every((heading, column) => heading === (cells[column] ?? ''));
    if (row > headerRow && filled > 0 && !isRepeat) rows.push(row);
  }
  if (isTotal(rows.map((row) => grid.rows[row] as string[])))
    skip(rows.pop() as number, 'it adds up the rows above', 'Delete it, or move it to another sheet.');
  return rows;
}

/** Whether the last row is only the word "total" and numbers, one of them its column's sum. */
function isTotal(rows: string[][]): boolean {
  const last = rows.at(-1) ?? [];
  const words = filledCells(last).filter((cell) => asNumber(cell) === undefined);
  const sumOf = (column: number) => rows.slice(0, -1).reduce((sum, cells) => sum + (asNumber(cells[column]) ?? 0), 0);
  return (
    words.length === 1 &&
    TOTAL.test(words[0] as string) &&
    last.some((cell, column) => Math.abs((asNumber(cell) ?? Number.NaN) - sumOf(column)) < 1e-6)
  );
}
