import type { TextStyle } from '../../engine/box.ts';
import { shapeText } from '../../engine/text/prepare.ts';
import { setText } from '../../engine/text/set.ts';
import type { ShapedText } from '../../engine/text/shaped.ts';
import { fits, shrinkToFit, type Wrapped } from '../../engine/text/wrap.ts';
import { Fault, SharedFault } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import type { Mark } from '../../model/face/face.ts';
import { formatMm } from '../../model/length.ts';
import { slug } from '../../model/names.ts';
import type { Located } from '../../model/project/document.ts';
import type { Prose, Run } from '../../model/project/rulebook.ts';
import { escapeMarkup, parseMarkup } from '../../syntax/markup.ts';
import type { Book, Measure, Slice } from './book.ts';
import { filledLines } from './filled-lines.ts';

/** Card text as prose. */
export function proseOf({ value, origin }: Located): Prose {
  return { lines: parseMarkup(value), locate: () => origin };
}

export function plainProse(text: string, origin: Origin): Prose {
  return { ...proseOf({ value: escapeMarkup(text), origin }), keywords: 'plain' };
}

/** Where the words that print were typed, which in an edition is its catalogue. */
function originOfWords({ locate }: Prose, { context }: Book, needle?: string): Origin {
  const sayings = context.translation?.sayings;
  return sayings?.entryFor([locate()], needle) ?? sayings?.entryFor([locate()]) ?? locate(needle);
}

/** Shapes prose, with its counts, values and page numbers filled in. */
export function shapeProse(prose: Prose, style: TextStyle, book: Book): ShapedText {
  const { keywords } = prose;
  const { context } = book;
  const locate = (needle: string) => originOfWords(prose, book, needle);
  const complain = (fault: Fault, needle: string) =>
    fault instanceof SharedFault
      ? context.faults.add([{ fault, blame: { origin: locate(needle) }, needle }])
      : context.problems.add(fault.code, locate(needle), fault.message, fault.hint);
  const pageRun = (run: Run) => ({ ...run, text: ` (${context.view.phrases.rulebook.page(pageOf(run.text, book))})` });
  const paragraphs = filledLines(prose, context, pageRun, complain);
  return shapeText(paragraphs, style, context, { locate }, complain, keywords ?? 'reminded');
}

export function pageOf(link: string, book: Book): number {
  book.cited.add(link);
  const page = book.pages.get(slug(link));
  if (page !== undefined) return page;
  const anchors = book.headings.map(({ anchor }) => `#${anchor}`);
  throw new Fault('broken-reference', `there is no heading ${quote(link)}`, suggest(link, anchors));
}

/** Text broken into lines. */
export class WrappedProse {
  readonly #wrapped: Wrapped;
  readonly count: number;
  readonly height: number;
  /** That of the longest line. */
  readonly usedWidth: number;

  constructor(
    readonly text: ShapedText,
    readonly width: number,
  ) {
    this.#wrapped = shrinkToFit(text, width, Infinity);
    this.count = this.#wrapped.lines.length;
    this.height = this.#wrapped.height;
    this.usedWidth = this.#wrapped.width;
  }

  heightOf(index: number): number {
    const { fontSize, lines } = this.#wrapped;
    return fontSize * this.text.style.lineHeight * (lines[index]?.scale ?? 1);
  }

  /** Reports a word that is too wide even at the smallest size. */
  checked(prose: Prose, book: Book, hint = 'Put a space or a hyphen in it, or use larger paper.'): this {
    if (fits(this.#wrapped, this.width, Infinity)) return this;
    const message = `a word ${formatMm(this.usedWidth)} wide does not fit in ${formatMm(Math.max(0, this.width))}`;
    book.context.problems.add('text-overflow', originOfWords(prose, book), message, hint);
    return this;
  }

  /** Draws every line, or just the one at `index`. */
  draw(x: number, y: number, marks: Mark[], index?: number): void {
    const lines = index === undefined ? this.#wrapped.lines : this.#wrapped.lines.slice(index, index + 1);
    setText(this.text, { ...this.#wrapped, lines }, { x, y, width: this.width, height: 0 }, marks);
  }
}

export function breakProse(prose: Prose, style: TextStyle, width: number, book: Book): WrappedProse {
  return new WrappedProse(shapeProse(prose, style, book), width).checked(prose, book);
}

/** A slice for each line. Neither the first line nor the last is ever left alone in a column. */
export function proseSlices(prose: Prose, { left, width, style }: Measure, book: Book): Slice[] {
  const lines = breakProse(prose, style, width, book);
  return Array.from({ length: lines.count }, (_, index) => ({
    height: lines.heightOf(index),
    space: 0,
    keepsWithNext: index < lines.count - 1 && (index === 0 || index === lines.count - 2),
    draw: (x, y, marks) => lines.draw(x + left, y, marks, index),
  }));
}

export function captionSlices(caption: Prose | undefined, measure: Measure, book: Book): Slice[] {
  if (!caption) return [];
  const fontSize = book.body.fontSize * 0.88;
  const style: TextStyle = { ...book.body, fontSize, fontStyle: 'italic', color: book.muted, textAlign: 'center' };
  const width = Math.min(measure.width, fontSize * 44);
  const slices = proseSlices(
    caption,
    { ...measure, style, width, left: measure.left + (measure.width - width) / 2 },
    book,
  );
  (slices[0] as Slice).space = fontSize * 0.6;
  return slices;
}
