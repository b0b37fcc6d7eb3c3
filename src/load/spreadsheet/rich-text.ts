import { parseMarkup } from '../../syntax/markup.ts';

const STYLES = ['bold', 'italic', 'struck', 'underlined', 'shifted'] as const;

export type CellFont = Partial<Record<(typeof STYLES)[number], boolean>>;

/** A stretch of a cell's text in one style. */
export interface CellRun extends CellFont {
  text: string;
}

const USE_A_STYLE = "use one of the game's `styles`, with `text-decoration`";

/** The styles that card text has no marks for, each with its name and a remedy. */
export const UNPRINTED = [
  ['struck', 'struck out', `Delete what should not print, or give the row a count of 0. For a line, ${USE_A_STYLE}.`],
  ['underlined', 'underlined', `Make it bold or italic instead, or ${USE_A_STYLE}.`],
  ['shifted', 'raised or lowered', 'Type the character itself, such as ² or ₂.'],
] as const;

/** It takes no room, and lets a star stand inside a word. */
const JOINER = '\u2060';

export const plainOf = (runs: readonly CellRun[]) => runs.map(({ text }) => text).join('');

/** A style that the whole cell has is the look of the sheet, unless it strikes the cell out. Any other is meant. */
export function withEmphasisOnly(runs: readonly CellRun[]): CellRun[] | undefined {
  if (runs.length < 2 && !runs[0]?.struck) return undefined;
  const inked = runs.filter(({ text }) => text.trim() !== '');
  const meant = STYLES.filter(
    (style) => inked.some((run) => run[style]) && (style === 'struck' || !inked.every((run) => run[style])),
  );
  if (meant.length === 0) return undefined;
  return runs.map((run) => ({ text: run.text, ...Object.fromEntries(meant.map((style) => [style, run[style]])) }));
}

/** The runs as card text. Undefined where stars cannot say it without changing what prints. */
export function markupOf(runs: readonly CellRun[]): string | undefined {
  const stretches: { text: string; stars: string }[] = [];
  for (const { text, bold, italic } of runs.filter((run) => run.text !== '')) {
    const [stars, last] = [(bold ? '**' : '') + (italic ? '*' : ''), stretches.at(-1)];
    if (last?.stars === stars) last.text += text;
    else stretches.push({ text, stars });
  }
  const written = (joiner: string) =>
    stretches
      .map(({ text, stars }) => {
        const starred = (words: string) => `${joiner}${stars}${joiner}${words}${joiner}${stars}${joiner}`;
        return stars ? text.replace(/(?!- |\d{1,2}\. )\S(.*\S)?/g, starred) : text;
      })
      .join('')
      .replace(/(?<=^|\s)\u2060|\u2060(?=\s|$)/g, '')
      .trim();
  const wanted = printedOf(plainOf(runs));
  return ['', JOINER].map(written).find((markup) => printedOf(markup) === wanted);
}

function printedOf(markup: string): string {
  const lines = parseMarkup(markup).map(({ marker = '', spans }) => marker + plainOf(spans));
  return lines.join('\n').replaceAll(JOINER, '');
}
