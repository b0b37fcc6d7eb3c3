import { type Size, TOLERANCE } from '../../geometry/shapes.ts';
import { closeIn } from '../fit.ts';
import type { ShapedParagraph, ShapedText } from './shaped.ts';

/** The stretches of a paragraph from `start` up to `end`. Its width is in ems, without trailing space. */
export interface TextLine {
  paragraph: ShapedParagraph;
  start: number;
  end: number;
  width: number;
}

export interface Wrapped extends Size {
  lines: TextLine[];
  fontSize: number;
}

const SHRINK_STEP = 0.25;
/** With no `min-font-size`, text may lose this share of its size, but never go below the floor. */
const DEFAULT_SHRINK = 0.8;
const DEFAULT_FLOOR = 6;

/** Breaks lines at `width`. A word that is wider sticks out, and the result is then wider too. */
export function wrapText({ paragraphs, style }: ShapedText, fontSize: number, width: number): Wrapped {
  const lines: TextLine[] = [];
  let widest = 0;
  for (const paragraph of paragraphs) {
    const { widths, spaces, indent } = paragraph;
    const room = (width + TOLERANCE) / fontSize - indent;
    let start = 0;
    do {
      let end = start;
      let used = 0;
      while (end < widths.length && (end === start || used + (widths[end] as number) - (spaces[end] as number) <= room))
        used += widths[end++] as number;
      if (end > start) used -= spaces[end - 1] as number;
      lines.push({ paragraph, start, end, width: used });
      widest = Math.max(widest, used + indent);
      start = end;
    } while (start < widths.length);
  }
  const spacing = ((paragraphs.length - 1) * style.paragraphSpacing) / style.fontSize;
  return { lines, fontSize, width: widest * fontSize, height: (lines.length * style.lineHeight + spacing) * fontSize };
}

function smallestSize({ style }: ShapedText): number {
  return Math.min(style.fontSize, style.minFontSize ?? Math.max(DEFAULT_FLOOR, style.fontSize * DEFAULT_SHRINK));
}

export function fits(wrapped: Wrapped, width: number, height: number, maxLines = Infinity): boolean {
  return (
    wrapped.width <= width + 2 * TOLERANCE && wrapped.height <= height + TOLERANCE && wrapped.lines.length <= maxLines
  );
}

const wholeBetween = (most: number, least: number) => (most - least > 1 ? (most + least + 1) >> 1 : undefined);

/** The largest size that fits, in quarter points; the smallest allowed if none does. */
export function shrinkToFit(text: ShapedText, width: number, height: number, maxLines?: number): Wrapped {
  const largest = text.style.fontSize;
  const full = wrapText(text, largest, width);
  if (fits(full, width, height, maxLines)) return full;
  const smallest = smallestSize(text);
  const attempt = (steps: number) => {
    const wrapped = wrapText(text, largest - steps * SHRINK_STEP, width);
    return fits(wrapped, width, height, maxLines) ? wrapped : undefined;
  };
  return (
    closeIn(Math.ceil((largest - smallest) / SHRINK_STEP), 0, wholeBetween, attempt) ?? wrapText(text, smallest, width)
  );
}

/** The width of the longest word, at the smallest size allowed. */
export function narrowestWidth(text: ShapedText): number {
  let widest = 0;
  for (const { widths, spaces, indent } of text.paragraphs) {
    for (let index = 0; index < widths.length; index++)
      widest = Math.max(widest, indent + (widths[index] as number) - (spaces[index] as number));
  }
  return widest * (text.style.minFontSize === undefined ? text.style.fontSize : smallestSize(text));
}
