import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { type CellAddress, columnLetters } from './grid.ts';
import { type CellRun, plainOf, withEmphasisOnly } from './rich-text.ts';

/** What the sheets of one workbook have used so far. */
export interface WorkbookBudget {
  cells: number;
  characters: number;
}

export function spendCharacters(budget: WorkbookBudget, count: number): void {
  budget.characters += count;
  checkLimit(budget.characters, LIMITS.workbookCharacters, 'characters in a workbook', 'Split the file.');
}

const LAST_ROW = 1_048_576;

/** A sheet as it is read from XLSX or ODS, held to the limits. Its methods throw a Fault past them. */
export class Worksheet {
  /** The text of each cell, as a spreadsheet program shows it. */
  readonly rows: string[][] = [];
  /** The cells that have bold or italic words, by row and then by column. */
  readonly emphasis: CellRun[][][] = [];
  readonly dates: CellAddress[] = [];
  /** Formulas that were saved without a value. */
  readonly uncalculated: CellAddress[] = [];
  readonly merged: [first: CellAddress, last: CellAddress][] = [];
  readonly hiddenRows = new Set<number>();
  readonly hiddenColumns: [first: number, last: number][] = [];
  #width = 0;
  #listed = 0;

  constructor(
    readonly name: string,
    readonly budget: WorkbookBudget,
    /** If so, it is never filled. */
    readonly isHidden = false,
  ) {}

  /** Notes that the file lists this many rows, with or without values. */
  list(rows: number): void {
    checkLimit(rows, LAST_ROW, `rows in the sheet ${this.name}`, 'Save it again from a spreadsheet program.');
    this.#listed = rows;
  }

  set(row: number, column: number, content: string | CellRun[]): void {
    const { rows, budget } = this;
    this.#width = Math.max(this.#width, column + 1);
    const total = budget.cells + Math.max(rows.length, row + 1) * this.#width;
    if (total > LIMITS.spreadsheetCells) {
      const what = `cells up to ${columnLetters(column)}${row + 1} of the sheet ${this.name}`;
      const hint = 'Delete stray cells far below or to the right of the cards, or split the file.';
      checkLimit(total, LIMITS.spreadsheetCells, what, hint);
    }
    const text = typeof content === 'string' ? content : plainOf(content);
    // A file holds a repeated text only once.
    spendCharacters(budget, text.length + (typeof content === 'string' ? 0 : content.length));
    while (rows.length <= row) rows.push([]);
    const cells = rows[row] as string[];
    while (cells.length < column) cells.push('');
    cells[column] = text;
    const runs = typeof content === 'string' ? undefined : withEmphasisOnly(content);
    if (!runs) return;
    this.emphasis[row] ??= [];
    this.emphasis[row][column] = runs;
  }

  finish(): void {
    // Rows that are only styled cost a little too.
    this.budget.cells += Math.max(this.rows.length * this.#width, this.#listed / 4);
    checkLimit(this.budget.cells, LIMITS.spreadsheetCells, 'cells in a workbook', 'Delete the unused rows.');
  }
}
