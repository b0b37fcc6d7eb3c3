import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { wholeFile } from '../../model/diagnostics/origin.ts';
import { namesArt } from '../../model/project/assets.ts';
import { BUILT_IN_FIELDS } from '../../model/project/entry.ts';
import { noteLabels } from '../../model/project/field-names.ts';
import type { FieldType } from '../../model/project/field-type.ts';
import { asNumber, type Fields, own, scalarFrom, type Value } from '../../model/value.ts';
import type { Row } from '../loading.ts';
import { labelsOf, nameColumns, setField } from './columns.ts';
import { reportFailedFormulas } from './formulas.ts';
import { cellOrigin, cellPosition, filledCells, gridSource, type SheetCells } from './grid.ts';
import { checkHeader, findHeader, withGroups } from './header.ts';
import { expectedHeadings, type Reading } from './reading.ts';
import { markupOf, UNPRINTED } from './rich-text.ts';
import { cardRows, reportOddRows, withoutSideTables } from './table.ts';

export interface SheetRecords {
  /** In the order of the columns. */
  fields: string[];
  rows: Row[];
}

/** A record for each row under the header. Undefined where the header cannot be used. */
export async function readRecords(whole: SheetCells, reading: Reading): Promise<SheetRecords | undefined> {
  const { problems, subject, types } = reading;
  const expected = expectedHeadings(reading);
  const found = findHeader(whole, expected);
  if (!found) return { fields: [], rows: [] };
  if (!checkHeader(whole, found, problems, subject)) return undefined;
  const header = withGroups(whole, found, expected);
  const grid = withoutSideTables(whole, header, reading);
  const listed = cardRows(grid, header, reading);
  const hasRoom = problems.attempt(wholeFile(grid.file), () =>
    checkLimit(listed.length, LIMITS.records, `records in ${grid.file}`, 'Split the file.'),
  );
  if (!hasRoom) return undefined;
  const columns = header.headings.map((heading, at) => ({
    heading,
    origin: cellOrigin(grid, header.row, at),
    values: () => listed.flatMap((row) => grid.rows[row]?.[at] || []),
  }));
  const fields = await nameColumns(columns, reading);
  if (!fields) return undefined;
  reportFailedFormulas(grid, [header.row, ...listed], fields, reading);
  if (!reading.hasNoCopies) reportOddRows(grid, listed, fields, reading);

  const source = gridSource(grid, ([row = header.row, field], part) => {
    const column = fields.findIndex((name) => name === field || name.startsWith(`${field}.`));
    const first = fields.findIndex((name) => name !== '');
    return cellPosition(grid, part === 'key' && column >= 0 ? header.row : Number(row), column < 0 ? first : column);
  });
  noteLabels(source, labelsOf(columns, fields));
  const unnamed = new Set<number>();
  const rows = listed.map((row): Row => {
    const record: Fields = {};
    for (const [column, cell] of (grid.rows[row] as string[]).entries()) {
      const field = fields[column];
      if (cell === '') continue;
      if (field)
        setField(record, field, cellValue(emphasised(grid, row, column, field, reading) ?? cell, own(types, field)));
      else if (column >= fields.length && grid.lineText) reportUnnamed(grid, row, fields.length, reading);
      else if (!unnamed.has(column)) {
        unnamed.add(column);
        reportUnnamed(grid, row, column, reading);
      }
    }
    return { fields: record, origin: { source, path: [row] } };
  });
  reportRemarks(grid, header.row, fields, reading);
  return { fields: [...new Set(filledCells(fields).map((field) => field.replace(/^(reverse)\..*/, '$1')))], rows };
}

/** A column of dates gets one warning. */
function reportRemarks(grid: SheetCells, headerRow: number, fields: string[], { problems, subject }: Reading): void {
  const dated = new Set<number>();
  for (const { row, column, code, message, hint } of grid.remarks ?? []) {
    if (
      row < headerRow ||
      (!fields[column] && code !== 'hidden-cells' && code !== 'bad-cell') ||
      fields[column] === 'notes' ||
      (code === 'date-cell' && dated.has(column))
    )
      continue;
    if (code === 'date-cell') dated.add(column);
    problems.add(code, cellOrigin(grid, row, column), message, hint, subject);
  }
}

/** A cell's bold and italic words as markup, where it is text to be printed. */
function emphasised(
  grid: SheetCells,
  row: number,
  column: number,
  field: string,
  reading: Reading,
): string | undefined {
  const [runs, cell] = [grid.emphasis?.[row]?.[column], grid.rows[row]?.[column] as string];
  if (!runs || field === 'notes') return undefined;
  const warn = (message: string, hint: string) =>
    reading.problems.add('foreign-markup', cellOrigin(grid, row, column), message, hint, reading.subject);
  for (const [style, look, hint] of UNPRINTED) {
    const run = runs.find((one) => one[style] && one.text.trim() !== '');
    if (run) warn(`${quote(run.text.trim())} is ${look}, but prints as if it were not`, hint);
  }
  if (cell.length > LIMITS.textLength || (own(reading.types, field)?.kind ?? 'text') !== 'text') return undefined;
  if ((BUILT_IN_FIELDS.includes(field) && field !== 'name') || asNumber(cell) !== undefined || namesArt(cell))
    return undefined;
  const markup = markupOf(runs);
  if (markup === undefined) {
    const message =
      'the bold or italic words of this cell print plain, as they cannot be told from its stars or braces';
    const hint = 'Clear its formatting, and type **bold** and *italic*. A star that is to print is \\*.';
    warn(message, hint);
  }
  return markup;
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
