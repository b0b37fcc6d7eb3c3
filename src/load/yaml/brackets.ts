import { type Parsed, parse } from './parse.ts';

/** Lines and columns count from 0. */
interface Bracket {
  line: number;
  column: number;
  mark: string;
}

const OPENS_A_VALUE = /^ *(?:- +)*(?:[^\s#[{][^:#]*: +)?(?:&\S+ +)?(?=[[{])/;
/** Quoted text, a comment or a bracket. */
const TOKEN = /(?<![^\s[{,:])(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')|(?<!\S)#.*|[[\]{}]/g;
const MOST_SUSPECTS = 5;

export const closerOf = ({ mark }: Bracket) => (mark === '[' ? ']' : '}');

/**
 * The `[` or `{` that was left open, if that is why the parser failed, perhaps many lines later.
 * `guesses` are the text with it closed, in each likely place.
 */
export function findUnclosed(
  lines: readonly string[],
  failure: NonNullable<Parsed['error']>,
): { opener: Bracket; guesses: string[][] } | undefined {
  let suspects = 0;
  for (let line = Math.min(failure.line, lines.length - 1); line >= 0 && suspects < MOST_SUSPECTS; line--) {
    const column = OPENS_A_VALUE.exec(lines[line] as string)?.[0].length;
    if (column === undefined) continue;
    const { open, stray } = scan(lines, line, column);
    const before = open.filter(
      (at) => at.line < failure.line || (at.line === failure.line && at.column < failure.column),
    );
    const opener = before.at(-1);
    if (!opener) continue;
    suspects++;
    // In a block of text a bracket is only a character.
    const upTo = [...lines.slice(0, line), lines[line]?.slice(0, column + 1)].join('\n');
    if (!/end of the stream within a flow/.test(parse(upTo).error?.reason ?? '')) continue;
    const closing = (index: number, marks: string, at?: number) => {
      const text = lines[index] as string;
      const end = at ?? text.replace(TOKEN, (token) => (token[0] === '#' ? '' : token)).trimEnd().length;
      return lines.with(index, text.slice(0, end) + marks + text.slice(end));
    };
    // A file that ends in the middle may have lost more than a bracket.
    if (/end of the stream/.test(failure.reason) || lines.slice(failure.line).every((text) => text.trim() === ''))
      return { opener, guesses: [] };
    const last = lines.findLastIndex((text, index) => index < failure.line && /^\s*[^\s#]/.test(text));
    const guesses = [closing(Math.max(last, opener.line), before.map(closerOf).reverse().join(''))];
    if (stray?.line === failure.line) guesses.unshift(closing(stray.line, closerOf(opener), stray.column));
    return { opener, guesses };
  }
  return undefined;
}

/** What is still open of the value that starts here, at the end of the text or at a bracket of the wrong kind. */
function scan(lines: readonly string[], first: number, start: number): { open: Bracket[]; stray?: Bracket } {
  const open: Bracket[] = [];
  for (let line = first; line < lines.length; line++) {
    for (const { 0: mark, index: column } of (lines[line] as string).matchAll(TOKEN)) {
      if (line === first && column < start) continue;
      if (mark === '[' || mark === '{') open.push({ line, column, mark });
      if (mark !== ']' && mark !== '}') continue;
      const top = open.at(-1);
      if (top && mark !== closerOf(top)) return { open, stray: { line, column, mark } };
      open.pop();
      if (open.length === 0) return { open };
    }
  }
  return { open };
}
