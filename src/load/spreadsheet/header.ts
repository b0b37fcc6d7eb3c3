import type { Problems, Subject } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { isProse } from '../../model/project/field-names.ts';
import { asNumber } from '../../model/value.ts';
import { fieldFor } from './columns.ts';
import { cellOrigin, filledCells, type SheetCells } from './grid.ts';

const USUAL_FIELD = /^(card-)?(name|title|id|count|text|description|effect|type|cost|notes|front|back)$/;
/** How many rows are looked at to find the header. */
const TOP_ROWS = 30;
const LONGEST_HEADING = 60;

export interface Header {
  /** Its first and last row, which differ where headings stand in groups. */
  top: number;
  row: number;
  headings: string[];
  /** How many of its headings are declared or usual fields. */
  familiar: number;
}

function isFamiliar(heading: string, declared: readonly string[]): boolean {
  const field = heading.length > LONGEST_HEADING ? '' : fieldFor(heading, declared);
  return USUAL_FIELD.test(field) || declared.includes(field);
}

/** The first row that spans the table; what stands above it is a title. Undefined where the sheet is empty. */
export function findHeader({ rows }: Pick<SheetCells, 'rows'>, declared: readonly string[]): Header | undefined {
  const top: (Header & { width: number })[] = [];
  for (let row = 0; row < rows.length && top.length < TOP_ROWS; row++) {
    const cells = filledCells(rows[row] as string[]);
    if (cells.length > 0)
      top.push({
        top: row,
        row,
        headings: rows[row] as string[],
        width: cells.length,
        familiar: cells.filter((cell) => isFamiliar(cell, declared)).length,
      });
  }
  const widest = Math.max(...top.map(({ width }) => width));
  const spanning = top.find(({ width }) => width * 2 > widest);
  if (!spanning) return undefined;
  // Where that row has few usual names, it may be a wide title, or a card with a stray comma under a narrow header.
  const isBetter = ({ row, width, familiar }: (typeof top)[number]) =>
    row < spanning.row
      ? familiar === width && spanning.familiar === 0
      : familiar > spanning.familiar && (familiar > 1 ? width > spanning.width : widest === 1 && row < 5);
  return (spanning.familiar < 2 && top.find(isBetter)) || spanning;
}

/** Joins two rows of headings, as Costs over Wood and Ore, where one row alone would not name every column once. */
export function withGroups({ rows }: SheetCells, header: Header, declared: readonly string[]): Header {
  const { row, headings } = header;
  const hasTwins = (cells: string[]) => new Set(filledCells(cells)).size < filledCells(cells).length;
  const below = rows[row + 1] ?? [];
  const isUpper =
    below.some((cell, at) => cell && !headings[at]) &&
    headings.some((heading, at) => heading && (!below[at] || below[at] === heading)) &&
    below.every((cell) => asNumber(cell) === undefined && cell.length <= LONGEST_HEADING && !isProse(cell)) &&
    below.some((cell, at) => cell && asNumber(rows[row + 2]?.[at]) !== undefined);
  if (!isUpper && !hasTwins(headings)) return header;
  const top = isUpper ? row : row - 1;
  const [upper = [], lower = []] = [rows[top], rows[top + 1]];
  let group = '';
  const joined = Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const [above = '', heading = ''] = [upper[at], lower[at]];
    const isOwn = !heading || heading === above;
    const isShared = lower.indexOf(heading) !== lower.lastIndexOf(heading);
    group = isOwn ? '' : above || (isShared || !isFamiliar(heading, declared) ? group : '');
    return isOwn ? above : `${group} ${heading}`.trim();
  });
  return hasTwins(joined) ? header : { ...header, top, row: top + 1, headings: joined };
}

/** Whether the header can be used. */
export function checkHeader(grid: SheetCells, header: Header, problems: Problems, subject?: Subject): boolean {
  const hasRoom = problems.attempt(cellOrigin(grid, header.row, 0), () =>
    checkLimit(
      filledCells(header.headings).length,
      LIMITS.spreadsheetColumns,
      'columns',
      'Give each card a row, not a column.',
    ),
  );
  if (!hasRoom) return false;
  return header.familiar > 0 || checkIsHeader(grid, header.row, problems, subject);
}

/** A first card that is taken for the header would be lost. */
function checkIsHeader(grid: SheetCells, row: number, problems: Problems, subject?: Subject): boolean {
  const headings = grid.rows[row] as string[];
  const below = grid.rows.slice(row + 1, row + TOP_ROWS);
  const hint = 'Add a row above the cards that names each column, such as: name, count, text.';
  const isNumber = (cell?: string) => asNumber(cell) !== undefined;
  if (
    headings.some((heading, column) => heading && !isNumber(heading) && below.some((cells) => isNumber(cells[column])))
  )
    return true;
  const column = headings.findIndex((heading) => isNumber(heading) || heading.length > LONGEST_HEADING);
  if (column >= 0) {
    const message = `there is no header row: ${quote(headings[column])} is a value, not the name of a column`;
    problems.add('bad-header', cellOrigin(grid, row, column), message, hint, subject);
    return false;
  }
  problems.add(
    'guessed-header',
    cellOrigin(grid, row, 0),
    `${quote(filledCells(headings).join(', '))} is taken as the header, and not printed`,
    `If it is a card, add a row above that names each column. If not, call one column name or text, or declare the deck's \`fields\`.`,
    subject,
  );
  return true;
}
