import type { Files } from '../../model/document.ts';
import type { Origin } from '../../model/origin.ts';
import type { SheetCells } from './grid.ts';
import { type Reading, readRecords, type SheetRecords } from './records.ts';
import { chooseSheet } from './sheets.ts';

/** The records of a CSV, TSV or XLSX file. Undefined where it cannot be read; a missing file is reported at `namedAt`. */
export async function readSpreadsheet(
  files: Files,
  path: string,
  namedAt: Origin,
  reading: Reading,
): Promise<SheetRecords | undefined> {
  const { problems, sheet, subject } = reading;
  let grid: SheetCells | undefined;
  if (/\.xlsx$/i.test(path)) {
    const bytes = problems.attempt(namedAt, () => files.bytes(path));
    const grids = bytes && (await (await import('./xlsx.ts')).readWorkbook(path, bytes, problems));
    grid = grids && chooseSheet(grids.map(trimmed), namedAt, reading);
  } else {
    if (sheet) problems.add('unknown-sheet', sheet.origin, `${path} has no sheets`, 'Only an XLSX file has.', subject);
    const text = problems.attempt(namedAt, () => files.text(path));
    grid = text === undefined ? undefined : (await import('./csv.ts')).readCsv(path, text, problems);
    grid &&= trimmed(grid);
  }
  return grid && readRecords(grid, reading);
}

function trimmed(grid: SheetCells): SheetCells {
  return { ...grid, rows: grid.rows.map((cells) => cells.map((cell) => cell.trim())) };
}
