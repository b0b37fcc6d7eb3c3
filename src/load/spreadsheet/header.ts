import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { isProse, NAME, PASSAGE, SENTENCE } from '../../model/project/field-names.ts';
import { fieldFor } from './columns.ts';
import { cellOrigin, filledCells, type Header, isNumber, isWord, type SheetCells } from './grid.ts';
import type { Ledger } from './ledger.ts';
import { expectedHeadings, headerRemedy } from './reading.ts';

const USUAL_FIELD = /^(card-?)?(id|count|type|cost|notes)$/;
const SIDE = /^(front|back)(-(name|title|text))?$/;
/** What stands for a number on a card. */
const VARIABLE = /^[X?*–—-]$/;
/** How many rows are looked at to find the header. */
const TOP_ROWS = 30;
const LONGEST_HEADING = 60;
const MOST_TITLES = 3;

/** Whether a heading is one that only a table of cards would have: a name, a text, or one that the deck expects. */
export function isOfCards(heading: string, expected: readonly string[]): boolean {
  const field = heading.length > LONGEST_HEADING ? '' : fieldFor(heading, expected);
  return NAME.test(field) || PASSAGE.test(field) || SIDE.test(field) || expected.includes(field);
}

function isFamiliar(heading: string, expected: readonly string[]): boolean {
  if (heading === '' || heading.length > LONGEST_HEADING) return false;
  return isOfCards(heading, expected) || USUAL_FIELD.test(fieldFor(heading, expected));
}

export const familiarIn = (cells: readonly string[] = [], expected: readonly string[] = []) =>
  cells.slice(0, LIMITS.spreadsheetColumns).filter((cell) => isFamiliar(cell, expected)).length;

export const isLabel = (cell: string) => cell.length <= LONGEST_HEADING && isWord(cell) && !SENTENCE.test(cell);
const isValue = (cell: string) => cell.length > LONGEST_HEADING || isNumber(cell);

/** How sure it is that a row names the columns. A card that is taken for the header would be lost. */
function isHeader(rows: string[][], row: number, expected: readonly string[]): 'yes' | 'perhaps' | 'no' {
  const cells = rows[row] as string[];
  const [filled, familiar] = [filledCells(cells), familiarIn(cells, expected)];
  if (familiar > 1 || isFamiliar(filled[0] as string, expected)) return 'yes';
  const below = rows.slice(row + 1, row + TOP_ROWS);
  const headsNumbers = (cell: string, at: number) =>
    isWord(cell) && !VARIABLE.test(cell) && below.some((other) => isNumber(other[at]));
  const hasRival = rows.slice(0, row).some((other) => familiarIn(other, expected) > familiar);
  if (familiar > 0 || cells.some(headsNumbers)) return filled.every(isLabel) && !hasRival ? 'yes' : 'perhaps';
  return filled.some(isValue) ? 'no' : 'perhaps';
}

/** The row that is likeliest to be the header: the first that spans the table. Undefined where the sheet is empty. */
export function likeliestHeader(rows: string[][], expected: readonly string[]): number | undefined {
  const filled: { row: number; width: number }[] = [];
  for (let row = 0; row < rows.length && filled.length < TOP_ROWS; row++) {
    const width = filledCells(rows[row] as string[]).length;
    if (width > 0) filled.push({ row, width });
  }
  const widest = Math.max(...filled.map(({ width }) => width));
  const at = filled.findIndex(({ width }) => width * 2 > widest);
  const first = filled[at]?.row;
  if (first === undefined || familiarIn(rows[first], expected) > 1) return first;
  const top = filled.map((one) => ({ ...one, familiar: familiarIn(rows[one.row], expected) }));
  const spanning = top[at] as (typeof top)[number];
  // With few usual names, it may be a wide title, or a card that has more cells than there are headings.
  const isBetter = ({ row, width, familiar }: (typeof top)[number]) =>
    row < spanning.row
      ? spanning.familiar === 0 && familiar >= Math.min(width, 2)
      : familiar > spanning.familiar && (familiar > 1 ? width > spanning.width : widest === 1 && row < 5);
  const isNarrow = ({ row, width }: (typeof top)[number]) =>
    row < spanning.row && width > 1 && isHeader(rows, row, expected) === 'yes';
  const narrow = isHeader(rows, spanning.row, expected) === 'no' ? top.findLast(isNarrow) : undefined;
  return (top.find(isBetter) ?? narrow ?? spanning).row;
}

/** Finds the header, or takes the one that was stated, and accounts for what is above it. Undefined where it cannot be used. */
export function readHeader(ledger: Ledger, likeliest: number): Header | undefined {
  const { grid, reading } = ledger;
  const { problems, subject, header: stated } = reading;
  const expected = expectedHeadings(reading);
  const [top, row] = stated?.rows ?? [likeliest, likeliest];
  const width = filledCells(grid.rows[row] ?? []).length;
  const check = () => checkLimit(width, LIMITS.spreadsheetColumns, 'columns', 'Give each card a row, not a column.');
  if (!problems.attempt(cellOrigin(grid, row, 0), check)) return undefined;
  if (stated && width === 0) {
    const message = `row ${row + 1} of ${grid.isOneOfSeveral ? `the sheet ${quote(grid.sheet)}` : grid.file} is empty, so it cannot be the header`;
    problems.add('bad-header', stated.origin, message, `Row ${likeliest + 1} looks likelier.`, subject);
    return undefined;
  }
  if (!stated && !checkIsHeader(ledger, row, expected)) return undefined;
  ledger.header = stated ? headerAt(grid, top, row, expected) : withGroups(grid, row, expected);
  accountForTitles(ledger, ledger.header, likeliest);
  return ledger.header;
}

function checkIsHeader({ grid, reading }: Ledger, row: number, expected: readonly string[]): boolean {
  const verdict = isHeader(grid.rows, row, expected);
  if (verdict === 'yes') return true;
  const cells = grid.rows[row] as string[];
  const hint = `If it is a card, add a row above that names each column, such as: name, count, text. If it is the header, ${headerRemedy(reading, grid, row, row)}.`;
  const column = verdict === 'no' ? cells.findIndex(isValue) : 0;
  const message =
    verdict === 'no'
      ? `there is no header row: ${quote(cells[column])} is a value, not the name of a column`
      : `${quote(filledCells(cells).join(', '))} is taken as the header, and not printed`;
  const code = verdict === 'no' ? 'bad-header' : 'guessed-header';
  reading.problems.add(code, cellOrigin(grid, row, column), message, hint, reading.subject);
  return verdict === 'perhaps';
}

/** In two rows, a group's name goes before each heading that it spans, as in Costs Wood and Costs Ore. */
function headerAt({ rows, merged = [] }: SheetCells, top: number, row: number, expected: readonly string[]): Header {
  const [upper = [], lower = []] = [rows[top], rows[row]];
  if (top === row) return { top, row, headings: [...lower] };
  const spans = merged.filter(([first, last]) => first[0] === top && last[1] > first[1]);
  const isInGroup = (heading: string, at: number) =>
    spans.length > 0
      ? spans.some(([first, last]) => first[1] < at && at <= last[1])
      : lower.indexOf(heading) !== lower.lastIndexOf(heading) || !isFamiliar(heading, expected);
  let group = '';
  const headings = Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const [above = '', heading = ''] = [upper[at], lower[at]];
    const isOwn = !heading || heading === above;
    group = isOwn ? '' : above || (isInGroup(heading, at) ? group : '');
    return isOwn ? above : `${group} ${heading}`.trim();
  });
  return { top, row, headings };
}

/** Two rows are joined unasked only where one alone would not name each column once, and the other cannot be a card. */
function withGroups(grid: SheetCells, row: number, expected: readonly string[]): Header {
  const hasTwins = (cells: string[]) => new Set(filledCells(cells)).size < filledCells(cells).length;
  const alone = headerAt(grid, row, row, expected);
  const top = hasSubheadings(grid.rows, row) ? row : row > 0 && hasTwins(alone.headings) ? row - 1 : undefined;
  const joined = top === undefined ? alone : headerAt(grid, top, top + 1, expected);
  return hasTwins(joined.headings) ? alone : joined;
}

/** Whether all that the next row adds is words between a group's name and columns of numbers or ticks. */
function hasSubheadings(rows: string[][], row: number): boolean {
  const [upper = [], lower = [], ...below] = rows.slice(row, row + TOP_ROWS);
  const first = upper.findIndex(Boolean);
  const added = [...lower.keys()].filter((at) => lower[at] && lower[at] !== upper[at]);
  const isInGroup = (at: number) => (upper[at] ? !upper[at + 1] && added.includes(at + 1) : added.includes(at - 1));
  const isSubheading = (at: number) => {
    const [heading, values] = [lower[at] as string, filledCells(below.map((cells) => cells[at] ?? ''))];
    const areAmounts = values.length > 0 && values.every((value) => value.length === 1 || isNumber(value));
    return at > first && isInGroup(at) && isLabel(heading) && heading.length > 1 && !isProse(heading) && areAmounts;
  };
  return added.length > 0 && added.every(isSubheading);
}

/** A few lines at the left edge are the table's title. Anything else may be a card, or the name of a group. */
function accountForTitles(ledger: Ledger, { top, row, headings }: Header, likeliest: number): void {
  const { grid, reading } = ledger;
  const expected = expectedHeadings(reading);
  const above = [...Array(top).keys()];
  const edge = headings.findIndex(Boolean);
  const isTitle = (cells: string[]) => filledCells(cells).length === 1 && cells.slice(0, edge + 1).some(isWord);
  // Under another header, or in a single column, a card may look just like a title.
  const earlier = above.find((at) => familiarIn(grid.rows[at], expected) > 0) ?? top;
  const lines = above.filter((at) => at <= earlier && isTitle(ledger.rest(at)));
  const isList = lines.length > MOST_TITLES || (filledCells(headings).length === 1 && lines.includes(top - 1));
  const titles = isList ? [] : lines;
  // One `header` may serve several sheets, and be wrong for this one.
  const isBelowHeader =
    likeliest < top &&
    familiarIn(grid.rows[row], expected) === 0 &&
    familiarIn(grid.rows[likeliest], expected) > 0 &&
    filledCells(grid.rows[likeliest] as string[]).length >= filledCells(headings).length;
  for (const cell of ledger.open(reading.header && !isBelowHeader ? above : titles)) ledger.take(...cell, 'title');

  const remedy = (first: number, last: number) => headerRemedy(reading, grid, first, last);
  const mayBeGroups = top === row && ledger.open([top - 1], edge + 1).length > 0;
  const hint = reading.header
    ? `Row ${likeliest + 1} looks like the header. If it is, ${remedy(likeliest, likeliest)}.`
    : `${mayBeGroups ? `If row ${top} names groups of columns, ${remedy(top - 1, row)}` : 'Move any card below the header'}. To pass over all that is above it, ${remedy(top, row)}.`;
  ledger.leaveOut(ledger.open(above), 'above the header, and left out', hint);
}
