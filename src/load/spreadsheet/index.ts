import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { type Origin, wholeFile } from '../../model/diagnostics/origin.ts';
import type { Files } from '../../model/project/document.ts';
import { WORKBOOK_FILE } from '../files/file-names.ts';
import { type SheetCells, trimmed } from './grid.ts';
import { Ledger } from './ledger.ts';
import type { Reading } from './reading.ts';
import { readRecords, type SheetRecords } from './records.ts';
import { chooseSheet, type DeckSheet, deckSheets, type SheetChoice } from './sheets.ts';

/** The records of a CSV, TSV, XLSX or ODS file. Undefined where it cannot be read; a missing file is reported at `namedAt`. */
export async function readSpreadsheet(
  files: Files,
  path: string,
  namedAt: Origin,
  reading: Reading,
): Promise<SheetRecords | undefined> {
  const { problems, sheet, subject } = reading;
  const isWorkbook = WORKBOOK_FILE.test(path);
  if (sheet && !isWorkbook)
    problems.add('unknown-sheet', sheet.origin, `${path} has no sheets`, 'Only an XLSX or ODS file has.', subject);
  const grids = await readSheets(files, path, namedAt, problems);
  const grid = grids && isWorkbook ? chooseSheet(grids, namedAt, reading) : grids?.[0];
  return grid && readRecords(new Ledger(grid, reading));
}

/** The decks of a workbook that no deck file names. Undefined where it is one deck, or cannot be read. */
export async function decksOfWorkbook(
  files: Files,
  path: string,
  choice: SheetChoice,
  problems: Problems,
): Promise<DeckSheet[] | undefined> {
  const grids = await readSheets(files, path, wholeFile(path), problems);
  return grids && problems.attempt(wholeFile(path), () => deckSheets(grids, choice, problems));
}

/** A text file is one sheet. Undefined where the file cannot be read. */
export async function readSheets(
  files: Files,
  path: string,
  namedAt: Origin,
  problems: Problems,
): Promise<SheetCells[] | undefined> {
  if (WORKBOOK_FILE.test(path)) {
    const bytes = problems.attempt(namedAt, () => files.bytes(path));
    return bytes && (await import('./workbook.ts')).readWorkbook(path, bytes, problems);
  }
  const text = problems.attempt(namedAt, () => files.text(path));
  const grid = text === undefined ? undefined : (await import('./csv.ts')).readCsv(path, text, problems);
  return grid && [trimmed(grid)];
}
