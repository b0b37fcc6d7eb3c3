import type { Code } from '../../model/diagnostics/codes.ts';
import type { Origin, Position, Source } from '../../model/diagnostics/origin.ts';
import { columnName } from '../../model/project/grid.ts';
import type { CellRun } from './rich-text.ts';

/** One sheet, as the text that each cell shows. Rows and columns count from 0. */
export interface SheetCells {
  file: string;
  sheet?: string;
  isOneOfSeveral?: boolean;
  rows: string[][];
  /** The cells that have bold or italic words, by row and then by column. */
  emphasis?: CellRun[][][];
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
  return { file: grid.file, locate, lineText: (line) => grid.lineText?.(line) };
}

export function cellOrigin(grid: SheetCells, row: number, column: number): Origin {
  return { source: gridSource(grid, () => cellPosition(grid, row, column)), path: [row, column] };
}

export function filledCells(cells: readonly string[]): string[] {
  return cells.filter((cell) => cell !== '');
}

export function trimmed(grid: SheetCells): SheetCells {
  return { ...grid, rows: grid.rows.map((cells) => cells.map((cell) => cell.trim())) };
}
