import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { type Origin, positionOf } from '../../model/diagnostics/origin.ts';

export interface Token {
  text: string;
  /** From the start of its line. */
  offset: number;
  origin: Origin;
}

/** A row of symbols with `|` between some, or a line of `-` that lies between two rows. */
export interface MapLine {
  isWalls: boolean;
  tokens: Token[];
}

const WALL_LINE = /^[-+|\s]+$/;
const CHARACTER = /\S[\p{M}\p{Emoji_Modifier}]*/gu;
const WORD = /\||[^\s|]+/g;

export const symbolsIn = ({ tokens }: MapLine) => tokens.filter(({ text }) => text !== '|');

/** Splits a map into tokens that know their line and column. Spaces are optional if every symbol is one character. */
export function readTextMap(text: string, origin: Origin, symbols: readonly string[]): MapLine[] {
  checkLimit(text.length, LIMITS.mapLength, 'characters in a map', 'Split it into several boards.');
  checkLimit(symbols.length, LIMITS.symbols, 'symbols in a legend', 'Use `derive` for what differs from cell to cell.');
  const pattern = symbols.every((symbol) => symbol.match(CHARACTER)?.length === 1) ? CHARACTER : WORD;
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const startOf = lineFinder(origin);
  let cells = 0;
  return lines.map((line) => {
    const isWalls = WALL_LINE.test(line) && !symbols.some((symbol) => line.includes(symbol));
    const start = startOf(line);
    if (!start && lines.length === 1)
      throw new Fault('bad-value', 'YAML has joined the rows of this map into one', 'Start it with `map: |`.');
    const tokens: Token[] = [];
    for (const { 0: token, index } of line.matchAll(isWalls ? /-/g : pattern)) {
      if (!isWalls && token !== '|' && ++cells > LIMITS.cells)
        checkLimit(cells, LIMITS.cells, 'cells in one grid', 'Split it into several boards.');
      const position = start && { line: start.line, column: start.column + index };
      tokens.push({ text: token, offset: index, origin: { ...origin, position } });
    }
    return { isWalls, tokens };
  });
}

/** Finds each line of a block of text in its file, in turn. */
function lineFinder(origin: Origin): (text: string) => { line: number; column: number } | undefined {
  let { line, column } = positionOf(origin);
  return (text) => {
    for (let skipped = 0; skipped < 20; skipped++) {
      const index = origin.source.lineText(line + skipped)?.indexOf(text, skipped === 0 ? column - 1 : 0) ?? -1;
      if (index < 0) continue;
      line += skipped;
      column = index + text.length + 1;
      return { line, column: index + 1 };
    }
    return undefined;
  };
}
