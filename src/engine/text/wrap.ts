import { type Size, TOLERANCE } from '../../geometry/shapes.ts';
import type { Word } from '../../model/face/face.ts';
import type { TextStyle } from '../box.ts';
import { closeIn, wholeBetween } from '../fit.ts';
import { hyphenAt } from './hyphen.ts';
import type { ShapedParagraph, ShapedText } from './shaped.ts';

/** The stretches of a paragraph from `start` up to `end`. Its width is in ems, without trailing space. */
export interface TextLine {
  paragraph: ShapedParagraph;
  start: number;
  end: number;
  width: number;
  /** Drawn at its end, and counted in its width. */
  hyphen: Word | undefined;
  /** Its height, as a multiple of a plain line's. */
  scale: number;
  /** Its own room, where lines follow an outline. */
  place?: { left: number; baseline: number; width: number };
}

export interface Wrapped extends Size {
  lines: TextLine[];
  fontSize: number;
}

export const SHRINK_STEP = 0.25;
/** With no `min-font-size`, text may lose this share of its size, but never go below the floor. */
const DEFAULT_SHRINK = 0.8;
const DEFAULT_FLOOR = 6;
/** In ems: the width that a long address asks for. It can do with less, but is then hard to follow. */
const ADDRESS_WIDTH = 6;

/** A paragraph as it is to be set in lines of `room` ems. An address is kept whole if it can be. */
export function forRoom(paragraph: ShapedParagraph, room: number): ShapedParagraph {
  const { splintered, widths, spaces } = paragraph;
  return splintered && widths.some((width, index) => width - (spaces[index] as number) > room) ? splintered : paragraph;
}

/** As much of a paragraph from `start` as fits in `room` ems, and at least one stretch. Every line is broken here. */
export function breakLine(paragraph: ShapedParagraph, start: number, room: number, style: TextStyle): TextLine {
  const { widths, spaces, costs } = paragraph;
  let end = start;
  let used = 0;
  while (end < widths.length && (end === start || used + (widths[end] as number) - (spaces[end] as number) <= room))
    used += widths[end++] as number;
  if (costs && end > start) {
    const least = Math.min(...costs.slice(start, end));
    while (costs[end - 1] !== least) used -= widths[--end] as number;
  }
  let hyphen = hyphenAt(paragraph, end, style);
  while (hyphen && used + hyphen.width > room && end > start + 1) {
    used -= widths[--end] as number;
    hyphen = hyphenAt(paragraph, end, style);
  }
  if (end > start) used -= spaces[end - 1] as number;
  return {
    paragraph,
    start,
    end,
    width: used + (hyphen?.width ?? 0),
    hyphen,
    scale: scaleOfLine(paragraph, start, end),
  };
}

function scaleOfLine({ hasLarger, pieces, ends }: ShapedParagraph, start: number, end: number): number {
  if (!hasLarger) return 1;
  return pieces
    .slice(ends[start - 1] ?? 0, ends[end - 1])
    .reduce((most, { look }) => Math.max(most, look?.scale ?? 1), 1);
}

/** Breaks lines at `width`. A word that is wider sticks out, and the result is then wider too. */
export function wrapText({ paragraphs, style }: ShapedText, fontSize: number, width: number): Wrapped {
  const lines: TextLine[] = [];
  let widest = 0;
  let depth = 0;
  for (const whole of paragraphs) {
    const room = (width + TOLERANCE) / fontSize - whole.indent;
    const paragraph = forRoom(whole, room);
    const { widths, indent } = paragraph;
    let start = 0;
    do {
      const line = breakLine(paragraph, start, room, style);
      lines.push(line);
      depth += line.scale;
      widest = Math.max(widest, line.width + indent);
      start = line.end;
    } while (start < widths.length);
  }
  const spacing = ((paragraphs.length - 1) * style.paragraphSpacing) / style.fontSize;
  return { lines, fontSize, width: widest * fontSize, height: (depth * style.lineHeight + spacing) * fontSize };
}

export function largestSize(text: ShapedText, scale = text.scale ?? 1): number {
  const { sizeLimit = Infinity, style } = text;
  return Math.max(smallestSize(text), Math.min(style.fontSize * scale, sizeLimit));
}

export function smallestSize({ style }: Pick<ShapedText, 'style'>): number {
  return Math.min(style.fontSize, style.minFontSize ?? Math.max(DEFAULT_FLOOR, style.fontSize * DEFAULT_SHRINK));
}

export function fits(wrapped: Wrapped, width: number, height: number, maxLines = Infinity): boolean {
  return (
    wrapped.width <= width + 2 * TOLERANCE && wrapped.height <= height + TOLERANCE && wrapped.lines.length <= maxLines
  );
}

/** What `attempt` gives at the largest size, in quarter points, for which it gives anything. */
export function largestThatFits(text: ShapedText, attempt: (fontSize: number) => Wrapped | undefined) {
  const largest = largestSize(text);
  const full = attempt(largest);
  if (full) return full;
  const smallest = smallestSize(text);
  const steps = Math.ceil((largest - smallest) / SHRINK_STEP);
  return closeIn(steps, 0, wholeBetween, (step) => attempt(largest - step * SHRINK_STEP)) ?? attempt(smallest);
}

/** The largest size that fits; the smallest allowed if none does. */
export function shrinkToFit(text: ShapedText, width: number, height: number, maxLines?: number): Wrapped {
  const attempt = (fontSize: number) => {
    const wrapped = wrapText(text, fontSize, width);
    return fits(wrapped, width, height, maxLines) ? wrapped : undefined;
  };
  return largestThatFits(text, attempt) ?? wrapText(text, smallestSize(text), width);
}

/** The width of the longest word, at the smallest size allowed. */
export function narrowestWidth(text: ShapedText): number {
  let widest = 0;
  for (const whole of text.paragraphs) {
    const paragraph = forRoom(whole, ADDRESS_WIDTH);
    const { widths, spaces, indent } = paragraph;
    if (paragraph !== whole) widest = Math.max(widest, indent + ADDRESS_WIDTH);
    for (let index = 0; index < widths.length; index++) {
      const end = hyphenAt(paragraph, index + 1, text.style)?.width ?? -(spaces[index] as number);
      widest = Math.max(widest, indent + (widths[index] as number) + end);
    }
  }
  return widest * (text.style.minFontSize === undefined ? text.style.fontSize : smallestSize(text));
}
