import type { Problems, Subject } from '../../model/diagnostic.ts';
import { BUILT_IN_FIELDS } from '../../model/entry.ts';
import { COUNT_SYNONYM } from '../../model/field-names.ts';
import { checkLimit, LIMITS } from '../../model/limits.ts';
import { asNumber } from '../../model/value.ts';
import { quote } from '../../model/wording.ts';
import { cellOrigin, columnLetters, filledCells, type SheetCells } from './grid.ts';

const USUAL_FIELD = /^(card-)?(name|title|id|count|text|description|effect|type|cost|notes)$/;
/** How many rows are looked at to find the header. */
const TOP_ROWS = 30;
const LONGEST_HEADING = 60;

const squeezed = (name: string) => name.toLowerCase().replace(/[\s_-]+/g, '');

/** The field that a heading stands for, whatever its case and spacing. `declared` are the deck's `fields`. */
function fieldFor(heading: string, declared: readonly string[]): string {
  if (declared.includes(heading)) return heading;
  const name = heading.normalize().replace(/\s*:$/, '').toLowerCase().replace(/\s+/g, '-');
  const known = [...declared, ...BUILT_IN_FIELDS].find((field) => squeezed(field) === squeezed(name));
  return known ?? (COUNT_SYNONYM.test(name) ? 'count' : name);
}

export interface Header {
  row: number;
  /** How many of its headings are declared or usual fields. */
  familiar: number;
}

/** The first row that spans the table; what stands above it is a title. Undefined where the sheet is empty. */
export function findHeader({ rows }: Pick<SheetCells, 'rows'>, declared: readonly string[]): Header | undefined {
  const isFamiliar = (heading: string) => {
    const field = heading.length > LONGEST_HEADING ? '' : fieldFor(heading, declared);
    return USUAL_FIELD.test(field) || declared.includes(field);
  };
  const top: (Header & { width: number })[] = [];
  for (let row = 0; row < rows.length && top.length < TOP_ROWS; row++) {
    const cells = filledCells(rows[row] as string[]);
    if (cells.length > 0) top.push({ row, width: cells.length, familiar: cells.filter(isFamiliar).length });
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

/** Each column's field, or '' where it has no heading. Undefined where the header cannot be used. */
export function readHeader(
  grid: SheetCells,
  header: Header,
  declared: readonly string[],
  problems: Problems,
  subject?: Subject,
): string[] | undefined {
  const headings = grid.rows[header.row] as string[];
  const at = (column: number) => cellOrigin(grid, header.row, column);
  const hasRoom = problems.attempt(at(0), () =>
    checkLimit(
      filledCells(headings).length,
      LIMITS.spreadsheetColumns,
      'columns',
      'Give each card a row, not a column.',
    ),
  );
  if (!hasRoom) return undefined;
  if (header.familiar === 0 && !checkIsHeader(grid, header.row, problems, subject)) return undefined;
  const fields = headings.map((heading) => heading && fieldFor(heading, declared));
  let isSound = true;
  for (const [column, field] of fields.entries()) {
    const first = field && fields.indexOf(field);
    if (first === '' || (first === column && field !== '__proto__')) continue;
    const message =
      first === column
        ? `${field} cannot head a column`
        : `${quote(headings[column])} and column ${columnLetters(first)}, ${quote(headings[first])}, are both the field ${field}`;
    problems.add('bad-header', at(column), message, 'Give each column a name of its own.', subject);
    isSound = false;
  }
  return isSound ? fields : undefined;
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
