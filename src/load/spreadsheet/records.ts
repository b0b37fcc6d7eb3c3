import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { type Source, wholeFile } from '../../model/diagnostics/origin.ts';
import { namesArt } from '../../model/project/assets.ts';
import { BUILT_IN_FIELDS } from '../../model/project/entry.ts';
import type { FieldType } from '../../model/project/field-type.ts';
import { asNumber, type Fields, own, scalarFrom, type Value } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Row } from '../loading.ts';
import { nameColumns, setField, type TableColumn, tableOf } from './columns.ts';
import { reportFailedFormulas } from './formulas.ts';
import { cellOrigin, cellPosition, filledCells, gridSource, type Header, rowPath, type SheetCells } from './grid.ts';
import { likeliestHeader, readHeader } from './header.ts';
import type { Ledger } from './ledger.ts';
import { reportOddRows } from './odd-rows.ts';
import { expectedHeadings, headerRemedy, type Reading } from './reading.ts';
import { markupOf, UNPRINTED } from './rich-text.ts';
import { accountForSideTables, recordRows, type TableRow } from './table.ts';

export interface SheetRecords {
  /** In the order of the columns. */
  fields: string[];
  rows: Row[];
  /** Some column may be the number of copies. */
  mayBeCount?: boolean;
}

/** A record for each row under the header, with every other cell accounted for. Undefined where the header cannot be used. */
export async function readRecords(ledger: Ledger): Promise<SheetRecords | undefined> {
  const { grid, reading } = ledger;
  const likeliest = likeliestHeader(grid.rows, expectedHeadings(reading));
  if (likeliest === undefined) return { fields: [], rows: [] };
  const header = readHeader(ledger, likeliest);
  if (!header) return undefined;
  accountForSideTables(ledger, header);
  const listed = recordRows(ledger, header);
  const hasRoom = reading.problems.attempt(wholeFile(grid.file), () =>
    checkLimit(listed.length, LIMITS.records, `records in ${grid.file}`, 'Split the file.'),
  );
  if (!hasRoom) return undefined;
  const columns: TableColumn[] = header.headings.map((heading, at) => ({
    heading,
    origin: cellOrigin(grid, header.row, at),
    values: () => listed.flatMap(({ cells }) => cells[at] || []),
  }));
  const fields = await nameColumns(columns, reading, grid);
  if (!fields) return undefined;
  ledger.fields = fields;
  reportFailedFormulas(grid, [{ row: header.row, cells: header.headings }, ...listed], fields, reading);
  if (!reading.hasNoCopies) reportOddRows(ledger, header, listed);

  const source = sourceOf(ledger, header, columns);
  const rows = listed.map(
    (row): Row => ({ fields: takeRecord(ledger, row), origin: { source, path: rowPath(grid, row.row) } }),
  );
  reportRest(ledger, header);
  reportRemarks(grid, header.row, fields, reading);
  return {
    fields: [...new Set(filledCells(fields).map((field) => field.replace(/^(reverse)\..*/, '$1')))],
    rows,
    mayBeCount: columns.some((column) => column.mayBeCount),
  };
}

function sourceOf(ledger: Ledger, header: Header, columns: TableColumn[]): Source {
  const { grid, fields } = ledger;
  const source = gridSource(grid, (path, part) => {
    const [row = header.row, field, inner] = path.slice(rowPath(grid, 0).length - 1);
    const exact = fields.indexOf(`${field}.${inner}`);
    const column = exact >= 0 ? exact : fields.findIndex((name) => name === field || name.startsWith(`${field}.`));
    const first = fields.findIndex((name) => name !== '');
    return cellPosition(grid, part === 'key' && column >= 0 ? header.row : Number(row), column < 0 ? first : column);
  });
  const titles = grid.rows
    .slice(0, header.top)
    .flatMap((cells, row) => cells.filter((_, column) => ledger.fateOf(row, column) === 'title'));
  const { delimiter, sheet, sheets } = grid;
  return {
    ...source,
    table: { ...tableOf(columns, fields), delimiter, sheet, sheets, header: [header.top + 1, header.row + 1], titles },
  };
}

function takeRecord(ledger: Ledger, { row, cells }: TableRow): Fields {
  const { grid, reading, fields } = ledger;
  const record: Fields = {};
  for (const [column, cell] of cells.entries()) {
    const field = fields[column];
    if (cell === '' || !field) continue;
    setField(
      record,
      field,
      cellValue(emphasised(grid, row, column, field, reading) ?? cell, own(reading.types, field)),
    );
    ledger.take(row, column, 'field');
  }
  return record;
}

/** Closes the account. What is left has no heading; in a text file, what is past the last may be the end of a cell. */
function reportRest(ledger: Ledger, { top, row: last, headings }: Header): void {
  const { grid, reading } = ledger;
  const isSpilt = (column: number) => grid.lineText !== undefined && column >= headings.length;
  const rest = ledger.open(grid.rows.keys());
  for (const cells of groupBy(rest, ([row, column]) =>
    isSpilt(column) ? `row ${row}` : `column ${column}`,
  ).values()) {
    const hint = [
      'Name the column in the header row; one called notes is not printed.',
      grid.lineText && 'If this is the rest of the cell before, put quotes round that text.',
      top === last &&
        cells[0]?.[0] === last + 1 &&
        `If row ${last + 2} holds headings too, ${headerRemedy(reading, grid, last, last + 1)}.`,
    ];
    ledger.leaveOut(cells, 'in a column that has no name', hint.filter(Boolean).join(' '), 'bad-header');
  }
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

export function cellValue(cell: string, type?: FieldType): Value {
  if (type?.kind !== 'list') return scalarFrom(cell);
  return filledCells(cell.split(/[,;\n]/).map((item) => item.trim())).map(scalarFrom);
}
