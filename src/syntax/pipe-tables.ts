// Markdown's pipe tables, in the text of a card.

export interface PipeTable {
  /** Its cells are markup. */
  head: string[];
  rows: { cells: string[]; typed: string }[];
  aligns: ('left' | 'center' | 'right' | undefined)[];
}

export type TextOrTable = { text: string } | PipeTable;

/** Phones and spreadsheets turn typed hyphens into dashes. */
const DASHES = /^(:?)[-–—]+(:?)$/;
const MAY_HOLD_TABLE = /\| *:?[-–—]|[-–—]:? *\|/;
/** A bar that parts cells, or something in which one does not. */
const BAR = /\\.|\{[^{}]*\}|\|/g;

/** Undefined for a line with no bar. */
function cellsOf(typed: string): string[] | undefined {
  const line = typed.trim();
  const bars = [...line.matchAll(BAR)].filter(([found]) => found === '|').map(({ index }) => index);
  if (bars.length === 0) return undefined;
  const cells = [-1, ...bars].map((bar, index) => line.slice(bar + 1, bars[index]));
  return cells
    .slice(bars[0] === 0 ? 1 : 0, bars.at(-1) === line.length - 1 ? -1 : undefined)
    .map((cell) => cell.trim().replace(/\\./g, (pair) => (pair === '\\|' ? '|' : pair)));
}

/** The table that starts with these two lines, if they are a header and a line of dashes. */
function tableFrom(first: string, second = ''): PipeTable | undefined {
  const [head, marks] = [cellsOf(first), cellsOf(second)?.map((cell) => DASHES.exec(cell))];
  if (!head?.length || !marks?.length || marks.includes(null)) return undefined;
  // "- | -" may just be two blanks.
  if (!/^\s*\||[-–—:]{2}/.test(second)) return undefined;
  const aligns = marks.map((mark) => (mark?.[2] ? (mark[1] ? 'center' : 'right') : mark?.[1] ? 'left' : undefined));
  return { head, rows: [], aligns };
}

/** A text as its tables and the passages round them. Undefined if it has no table. A line with no bar ends one. */
export function splitAtTables(text: string): TextOrTable[] | undefined {
  if (!text.includes('|') || !MAY_HOLD_TABLE.test(text)) return undefined;
  const lines = text.split(/\r\n?|[\n\u2028\u2029]/);
  const parts: TextOrTable[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [typed, last] = [lines[index] as string, parts.at(-1)];
    const cells = last && 'rows' in last && cellsOf(typed);
    const table = !cells && tableFrom(typed, lines[index + 1]);
    if (cells) last.rows.push({ cells, typed: typed.trim() });
    else if (table) {
      parts.push(table);
      index++;
    } else if (last && 'text' in last) last.text += `\n${typed}`;
    else parts.push({ text: typed });
  }
  if (parts.every((part) => 'text' in part)) return undefined;
  return parts.filter((part) => 'rows' in part || part.text.trim() !== '');
}

/** The end of a header, with the line of dashes run into it, as YAML's `>` leaves a table. */
export const foldedTableIn = (text: string) => /\| +\|(?: *:?[-–—]+:? *\|){2}/.exec(text)?.[0];
