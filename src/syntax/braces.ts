/** What stands between braces, in card text and rulebooks alike. */

const MOST_NESTING = 8;
const SIMPLE = /\{([^{}\n]{1,200})\}/y;
/** Only a name and a space can start one that nests, is long, or holds a line's end. */
const NAME = /\{([^\s{}\\]+)\s+(?=[^\s}])/y;

export interface Braces {
  /** All that is between them. */
  text: string;
  /** What follows the first word, which may name a style or an icon. */
  rest?: string;
  end: number;
}

/** Reads the braces that open at `start`. Undefined where that brace is only a character. */
export function bracesAt(line: string, start: number): Braces | undefined {
  NAME.lastIndex = SIMPLE.lastIndex = start;
  const close = NAME.test(line) ? closeOf(line, NAME.lastIndex) : undefined;
  if (close !== undefined)
    return {
      text: line.slice(start + 1, close).trim(),
      rest: line.slice(NAME.lastIndex, close).trim(),
      end: close + 1,
    };
  const text = SIMPLE.exec(line)?.[1]?.trim();
  return text === undefined ? undefined : { text, end: SIMPLE.lastIndex };
}

function closeOf(line: string, from: number): number | undefined {
  for (let at = from, depth = 1; at < line.length && depth <= MOST_NESTING; at++) {
    if (line[at] === '\\') at++;
    else if (line[at] === '{') depth++;
    else if (line[at] === '}' && --depth === 0) return at;
  }
  return undefined;
}

export const firstWord = (text: string) => text.split(/\s/, 1)[0] as string;
