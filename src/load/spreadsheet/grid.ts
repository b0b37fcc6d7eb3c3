import type { Code } from '../../model/diagnostics/codes.ts';
import type { Key, Origin, Position, Source } from '../../model/diagnostics/origin.ts';
import { columnName } from '../../model/project/grid.ts';
import { asNumber } from '../../model/value.ts';
import type { CellRun } from './rich-text.ts';

export type CellAddress = readonly [row: number, column: number];

export interface Header {
  /** Its first and last row, which differ where headings stand in groups. */
  top: number;
  row: number;
  headings: string[];
}

/** One sheet, as the text that each cell shows. Rows and columns count from 0. */
export interface SheetCells {
  file: string;
  /** These two are set where the file is text. */
  text?: string;
  delimiter?: string;
  sheet?: string;
  isOneOfSeveral?: boolean;
  /** The sheets of its workbook that are not empty, and of those the hidden ones. */
  sheets?: string[];
  hiddenSheets?: string[];
  rows: string[][];
  /** The cells that have bold or italic words, by row and then by column. */
  emphasis?: CellRun[][][];
  merged?: [first: CellAddress, last: CellAddress][];
  remarks?: Remark[];
  /** Where a cell starts, in a file that is text. */
  positionOf?(row: number, column: number): Position;
  lineText?(line: number): string | undefined;
}

/** A problem with a cell, which matters only if the cell turns out to be printed. */
export interface Remark {
  row: number;
  column: number;
  code: Code;
  message: string;
  hint: string;
}

/** A, B, ... Z, AA, as spreadsheet programs head their columns. */
export function columnLetters(column: number): string {
  return columnName(column).toUpperCase();
}

export function cellPosition(grid: SheetCells, row: number, column: number): Position {
  const sheet = grid.isOneOfSeveral ? `sheet ${grid.sheet}, ` : '';
  return {
    ...(grid.positionOf?.(row, column) ?? { line: row + 1, column: column + 1 }),
    cell: `${sheet}row ${row + 1}, column ${columnLetters(column)}`,
  };
}

export function gridSource(grid: SheetCells, locate: Source['locate']): Source {
  return { file: grid.file, text: grid.text, locate, lineText: (line) => grid.lineText?.(line) };
}

/** A problem is told once for each path, so the paths of one sheet must not be those of another. */
export function rowPath({ sheet = '', isOneOfSeveral }: SheetCells, row: number): Key[] {
  return isOneOfSeveral ? [sheet, row] : [row];
}

export function cellOrigin(grid: SheetCells, row: number, column: number): Origin {
  return { source: gridSource(grid, () => cellPosition(grid, row, column)), path: [...rowPath(grid, row), column] };
}

export function filledCells(cells: readonly string[]): string[] {
  return cells.filter((cell) => cell !== '');
}

export const isNumber = (cell?: string): boolean => asNumber(cell) !== undefined;

export const isWord = (cell: string) => cell !== '' && !isNumber(cell);

export const isUsed = ({ rows }: SheetCells) => rows.some((cells) => cells.some(Boolean));

export function trimmed(grid: SheetCells): SheetCells {
  return { ...grid, rows: grid.rows.map((cells) => cells.map((cell) => cell.trim())) };
}
