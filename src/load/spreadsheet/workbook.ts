import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { wholeFile } from '../../model/diagnostics/origin.ts';
import { unpack } from './archive.ts';
import { filledCells, isUsed, type Remark, type SheetCells, trimmed } from './grid.ts';
import type { Worksheet } from './worksheet.ts';

/** Each of a workbook's decks asks for it. */
const known = new WeakMap<Buffer, SheetCells[]>();

/** The sheets of an XLSX or ODS workbook that are not hidden. Undefined where it cannot be read. */
export async function readWorkbook(file: string, bytes: Buffer, problems: Problems): Promise<SheetCells[] | undefined> {
  if (known.get(bytes)?.[0]?.file === file) return known.get(bytes);
  try {
    const parts = unpack(bytes);
    if (!parts['xl/workbook.xml'] && !parts['content.xml']) throw notAWorkbook(file, bytes);
    const read = parts['content.xml']
      ? (await import('./ods.ts')).readOdsSheets
      : (await import('./xlsx.ts')).readXlsxSheets;
    const all = read(parts, { cells: 0, characters: 0 });
    const sheets = all.filter(({ isHidden }) => !isHidden);
    if (sheets.length === 0) throw new Error('it shows no sheet');
    const grids = sheets.map((sheet) =>
      trimmed({ file, sheet: sheet.name, isOneOfSeveral: sheets.length > 1, ...contentOf(sheet) }),
    );
    const used = grids.filter(isUsed).map(({ sheet }) => String(sheet));
    const hiddenSheets = all.flatMap(({ name, isHidden }) => (isHidden ? name : []));
    for (const grid of grids) Object.assign(grid, { sheets: [...used, ...hiddenSheets], hiddenSheets });
    known.set(bytes, grids);
    return grids;
  } catch (error) {
    const { code, message, hint } = error instanceof Fault ? error : damaged(file, error as Error);
    problems.add(code, wholeFile(file), message, hint);
    return undefined;
  }
}

function damaged(file: string, { message }: Error): Fault {
  return new Fault(
    'bad-spreadsheet',
    `${file} is damaged: ${message.split('\n')[0]?.slice(0, 100)}`,
    'Open it in a spreadsheet program, and save it again as .xlsx or as CSV UTF-8.',
  );
}

function notAWorkbook(file: string, bytes: Buffer): Fault {
  const isCompoundFile = bytes.toString('hex', 0, 4) === 'd0cf11e0';
  return new Fault(
    'bad-spreadsheet',
    `${file} is ${isCompoundFile ? 'an old .xls workbook, or has a password' : 'not an XLSX or ODS workbook, is cut short, or has a password'}`,
    'Open it in a spreadsheet program, and save it as .xlsx, with no password. A text file is named .csv.',
  );
}

function contentOf(sheet: Worksheet): Pick<SheetCells, 'rows' | 'emphasis' | 'merged' | 'remarks'> {
  const { rows, emphasis } = sheet;
  // A cell that is merged down over several cards belongs to each of them.
  const used = rows.map((cells) => filledCells(cells).length > 0);
  const filledTo = new Map<number, number>();
  for (const [[top, column], [bottom]] of sheet.merged.toSorted(([a], [b]) => a[0] - b[0])) {
    const text = rows[top]?.[column];
    if (!text || top <= (filledTo.get(column) ?? -1)) continue;
    filledTo.set(column, bottom);
    for (let row = top + 1; row <= bottom && row < rows.length; row++)
      if (used[row]) sheet.set(row, column, emphasis[top]?.[column] ?? text);
  }
  return { rows, emphasis, merged: sheet.merged, remarks: remarksOn(rows, sheet) };
}

function remarksOn(rows: string[][], { uncalculated, dates, hiddenRows, hiddenColumns }: Worksheet): Remark[] {
  const hidden = (row: number, column: number, what: string): Remark => ({
    row,
    column,
    code: 'hidden-cells',
    message: `this ${what} is hidden in the workbook, and is read all the same`,
    hint: what === 'row' ? 'Show it, or give it a count of 0.' : "Show it, or list it under the deck's `hide`.",
  });
  const isHidden = (column: number) => hiddenColumns.some(([first, last]) => first <= column && column <= last);
  return [
    ...uncalculated.map(
      ([row, column]): Remark => ({
        row,
        column,
        code: 'bad-cell',
        message: "this cell's formula was saved without its value",
        hint: 'Open the workbook in a spreadsheet program, which works the values out, and save it again.',
      }),
    ),
    ...dates.map(
      ([row, column]): Remark => ({
        row,
        column,
        code: 'date-cell',
        message: `this cell holds a date or time, and prints as "${rows[row]?.[column]}"`,
        hint: 'Spreadsheets turn 1/2 and 2-4 into dates. Format the column as text, and type it as it should print.',
      }),
    ),
    ...[...hiddenRows].filter((row) => filledCells(rows[row] ?? []).length > 0).map((row) => hidden(row, 0, 'row')),
    ...rows
      .reduce((widest, cells) => (cells.length > widest.length ? cells : widest), [])
      .flatMap((_, column) => {
        const row = isHidden(column) ? rows.findIndex((cells) => cells[column] && filledCells(cells).length > 1) : -1;
        return row < 0 ? [] : hidden(row, column, 'column');
      }),
  ];
}
