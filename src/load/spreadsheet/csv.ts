import { CsvError, type Options, parse } from 'csv-parse/sync';
import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { type Position, textSource, wholeFile } from '../../model/diagnostics/origin.ts';
import { cellOrigin, type Remark, type SheetCells } from './grid.ts';
import { familiarIn, likeliestHeader } from './header.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** Excel reads, and some programs write, a first line that names the delimiter. */
const DECLARED_DELIMITER = /^"?sep=(.)"?(?=\n)/i;
/** As pasted from Markdown. */
const FENCED = /^```\w*\n([\s\S]*)\n```\s*$/;
const SAMPLE_LENGTH = 50_000;
const OPTIONS: Options = { record_delimiter: '\n', relax_column_count: true, relax_quotes: true, ltrim: true };

/** What is no part of the table is left as an empty line. */
const tableIn = (typed: string) => typed.replace(DECLARED_DELIMITER, '').replace(FENCED, '\n$1\n');

export function delimiterOf(file: string, typed: string): string {
  return DECLARED_DELIMITER.exec(typed)?.[1] ?? (/\.tsv$/i.test(file) ? '\t' : likeliestDelimiter(tableIn(typed)));
}

/** The cells of each line. One whose quotes are faulty is left out. */
export function csvCells(typed: string, delimiter: string): string[][] {
  return parse(tableIn(typed), { ...OPTIONS, delimiter, skip_records_with_error: true });
}

/** Reads CSV or TSV. Undefined where its quotes leave it unclear where a cell ends. */
export function readCsv(file: string, typed: string, problems: Problems): SheetCells | undefined {
  const [text, delimiter] = [tableIn(typed), delimiterOf(file, typed)];
  if (!problems.attempt(wholeFile(file), () => checkSize(text, delimiter))) return undefined;

  let starts: Position[][] | undefined;
  const grid: SheetCells = {
    file,
    text: typed,
    delimiter,
    rows: [],
    lineText: textSource(file, typed).lineText,
    positionOf(row, column) {
      starts ??= cellStarts(text, delimiter);
      return starts[row]?.[column] ?? starts[row]?.at(-1) ?? { line: 1, column: 1 };
    },
  };
  const unclosed = (row: number, column: number) =>
    problems.add(
      'bad-spreadsheet',
      cellOrigin(grid, row, column),
      'this cell opens a quote and does not close it, so it would swallow the rows below',
      'Put quotes round the whole cell, and double each quote inside it: """Run,"" he said."',
    );
  try {
    grid.rows = parse(text, { ...OPTIONS, delimiter, max_record_size: LIMITS.csvRowBytes });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === 'CSV_MAX_RECORD_SIZE') {
      problems.add(
        'over-limit',
        { ...wholeFile(file), position: { line: Number(error.lines), column: 1 } },
        `row ${Number(error.records) + 1} is past the limit of ${LIMITS.csvRowBytes.toLocaleString('en')} bytes`,
        'Shorten its text, or close the quote that it opens.',
      );
    } else unclosed(Number(error.records), Number(error.index));
    return undefined;
  }
  // A stray quote is text, but not one that has run on to a quote on a later line.
  let searched = 0;
  const hasRunOn = (cell: string) =>
    cell.startsWith('"') &&
    cell.includes('\n') &&
    (searched = text.indexOf(`"${cell.replaceAll('"', '""')}"`, searched)) < 0;
  for (const [row, cells] of grid.rows.entries()) {
    const column = cells.findIndex(hasRunOn);
    if (column < 0) continue;
    unclosed(row, column);
    return undefined;
  }
  if (delimiter === ';') grid.remarks = groupedNumbers(grid.rows);
  return grid;
}

/** Semicolons are the delimiter in the countries where 1.200 is twelve hundred. */
function groupedNumbers(rows: string[][]): Remark[] {
  const remarkOn = (cell: string, row: number, column: number): Remark => ({
    row,
    column,
    code: 'ambiguous-number',
    message: `${cell} prints as typed, and is ${Number(cell)} to a count or a rule`,
    hint: `If it means ${cell.replace('.', '')}, type it so.`,
  });
  return rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (/^-?[1-9]\d{0,2}\.\d{3}$/.test(cell) ? remarkOn(cell, row, column) : [])),
  );
}

/** Counts before parsing, which would take far longer. */
function checkSize(text: string, delimiter: string): true {
  const count = (character: string) => {
    let found = 0;
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) found++;
    return found;
  };
  const hint = 'Delete the unused rows and columns, or split the file.';
  checkLimit(count('\n'), LIMITS.spreadsheetRows, 'lines in a spreadsheet', hint);
  return checkLimit(count(delimiter), LIMITS.spreadsheetCells, 'cells in a spreadsheet', hint);
}

/** The delimiter that gives the likeliest header, and the most rows as wide as that. Failing any, the comma. */
function likeliestDelimiter(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const scores = DELIMITERS.map((delimiter) => {
    if (!sample.includes(delimiter)) return 0;
    const rows = parse(sample, {
      ...OPTIONS,
      delimiter,
      to: 50,
      skip_empty_lines: true,
      skip_records_with_error: true,
    }).map((cells) => cells.map((cell) => cell.trim()));
    const header = likeliestHeader(rows, []) ?? 0;
    const width = rows[header]?.length ?? 0;
    if (width < 2) return 0;
    const alike = rows.filter(({ length }) => length === width).length / rows.length;
    return alike + 0.3 * Math.min(familiarIn(rows[header]), 2) - 0.1 / width + (header === 0 ? 0.2 : 0);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] as string;
}

/** Reads the text a second time, when the first problem needs a position. */
function cellStarts(text: string, delimiter: string): Position[][] {
  const bytes = Buffer.from(text);
  const starts: Position[][] = [];
  let [offset, line, column] = [0, 1, 1];
  const note = (row: number) => {
    starts[row] ??= [];
    starts[row].push({ line, column });
  };
  let [row, index] = [0, 0];
  parse(bytes, {
    ...OPTIONS,
    delimiter,
    skip_records_with_error: true,
    cast(cell, context) {
      [row, index] = [context.records, context.index];
      note(row);
      const passed = bytes.toString('utf8', offset, context.bytes + 1).split('\n');
      line += passed.length - 1;
      column = (passed.length > 1 ? 1 : column) + (passed.at(-1) as string).length;
      offset = context.bytes + 1;
      return cell;
    },
  });
  // A cell whose quote is never closed.
  if (offset < bytes.length) note(column === 1 && starts[row]?.[index] ? row + 1 : row);
  return starts;
}
