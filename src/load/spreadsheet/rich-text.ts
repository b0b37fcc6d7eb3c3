import { parseMarkup } from '../../syntax/markup.ts';

/** A stretch of a cell's text in one style. */
export interface CellRun {
  text: string;
  bold?: boolean;
  italic?: boolean;
  isStruck?: boolean;
}

/** It takes no room, and lets a star stand inside a word. */
const JOINER = '\u2060';

export const plainOf = (runs: readonly CellRun[]) => runs.map(({ text }) => text).join('');

/** A style that the whole cell has is the look of the sheet. One that only some words have is meant. */
export function withEmphasisOnly(runs: readonly CellRun[]): CellRun[] | undefined {
  const inked = runs.filter(({ text }) => text.trim() !== '');
  const varies = (style: 'bold' | 'italic') => inked.some((run) => run[style]) && !inked.every((run) => run[style]);
  const [hasBold, hasItalic] = [varies('bold'), varies('italic')];
  if (!hasBold && !hasItalic && !inked.some(({ isStruck }) => isStruck)) return undefined;
  return runs.map((run) => ({ ...run, bold: hasBold && run.bold, italic: hasItalic && run.italic }));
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
