// Text whose lines differ in width and start, since it lies in a shape or goes round one.
import { type Rect, TOLERANCE } from '../../geometry/shapes.ts';
import type { Stretch } from '../../geometry/spans.ts';
import { firstBaseline, leftOf, paragraphGap, riseOf, spaceBefore } from './set.ts';
import type { ShapedText } from './shaped.ts';
import { breakLine, forRoom, largestThatFits, type TextLine, type Wrapped, wrapText } from './wrap.ts';

/** The parts of a stretch that are free all the way down a band. */
export type Clearing = (across: Stretch, down: Stretch) => Stretch[];

/** In ems: how far letters reach above the capitals and below the baseline. */
const ASCENT = 0.05;
const DESCENT = 0.22;
/** In ems: the blank beside a letter, and at the corners of a round one. */
const BEARING = 0.05;
const CORNER = 0.12;
const DESCENDS = /[gjpqyQ,;()[\]]/;
/** A line that has no room moves down by this share of its height. */
const STEP = 1 / 8;

/** The box round the letters of plainly wrapped text. */
export function inkOf(text: ShapedText, wrapped: Wrapped, rect: Rect): Rect {
  const { lines, fontSize, height } = wrapped;
  let [left, right] = [Infinity, -Infinity];
  for (const line of lines) {
    const across = acrossOf(line, text, fontSize, rect);
    left = Math.min(left, across[0]);
    right = Math.max(right, across[1]);
  }
  return {
    x: left,
    y: firstBaseline(text, wrapped, rect) - text.capHeight * fontSize,
    width: right - left,
    height: height + (text.capHeight + DESCENT - text.style.lineHeight) * fontSize,
  };
}

function acrossOf(line: TextLine, { style }: ShapedText, fontSize: number, { x, width }: Rect): Stretch {
  const { nesting, indent, ends, isRightToLeft } = line.paragraph;
  if (style.textAlign === 'justify' && line.end < ends.length) return [x, x + width];
  const left = x + leftOf(line, style, fontSize, width);
  const blank = line.start === 0 ? nesting : indent;
  const from = left + (isRightToLeft ? 0 : blank) * fontSize;
  return [from, from + (indent - blank + line.width) * fontSize];
}

/**
 * Whether plainly wrapped text is already in the free room. Each line's corners are ignored, since letters have no ink
 * there.
 */
export function liesIn(text: ShapedText, wrapped: Wrapped, rect: Rect, free: Clearing): boolean {
  const { lines, fontSize } = wrapped;
  const isFree = ([left, right]: Stretch, blank: number, down: Stretch) => {
    const across = [left + blank * fontSize, right - blank * fontSize] as const;
    const [part] = free(across, down);
    return across[0] >= across[1] || (part?.[0] === across[0] && part[1] === across[1]);
  };
  let y = firstBaseline(text, wrapped, rect) - text.style.lineHeight * fontSize;
  return lines.every((line, index) => {
    y += text.style.lineHeight * fontSize + (index > 0 ? spaceBefore(line, text.style, fontSize) : 0);
    const baseline = y + riseOf(line, text, fontSize);
    y += (line.scale - 1) * text.style.lineHeight * fontSize;
    const across = acrossOf(line, text, fontSize, rect);
    const { pieces, ends } = line.paragraph;
    const descends = pieces
      .slice(ends[line.start - 1] ?? 0, ends[line.end - 1])
      .some((piece) => 'art' in piece || DESCENDS.test(piece.text));
    const [top, corner] = [baseline - text.capHeight * line.scale * fontSize, CORNER * fontSize];
    return (
      isFree(across, BEARING, [top + corner, baseline - corner]) &&
      isFree(across, BEARING + CORNER, [top, baseline + (descends ? DESCENT - BEARING : 0) * fontSize])
    );
  });
}

/** Fills lines from `top` down, each in the widest free stretch. Undefined if they would pass `bottom`. */
function flowFrom(text: ShapedText, fontSize: number, rect: Rect, free: Clearing, top: number, bottom: number) {
  const { paragraphs, style, capHeight } = text;
  const lines: TextLine[] = [];
  let y = top;
  for (const whole of paragraphs) {
    const paragraph = forRoom(whole, rect.width / fontSize - whole.indent);
    if (lines.length > 0) y += paragraphGap(style, fontSize);
    let start = 0;
    let scale = 1;
    for (let isDone = false; !isDone; ) {
      const size = fontSize * scale;
      const pitch = style.lineHeight * size;
      if (y + pitch > bottom + TOLERANCE) return undefined;
      const baseline = rect.y + y + (pitch + capHeight * size) / 2;
      const down = [baseline - (capHeight + ASCENT) * size, baseline + DESCENT * size] as const;
      const [left, right] = free([rect.x, rect.x + rect.width], down).reduce(
        (widest, part) => (part[1] - part[0] > widest[1] - widest[0] + TOLERANCE ? part : widest),
        [rect.x, rect.x],
      );
      const room = (right - left + TOLERANCE) / fontSize - paragraph.indent;
      const line = breakLine(paragraph, start, room, style);
      // A line that turns out to hold larger words is tried again at their height.
      if (line.scale > scale) {
        scale = line.scale;
        continue;
      }
      if (line.width > room) {
        y += Math.max(pitch, fontSize) * STEP;
        continue;
      }
      lines.push({ ...line, place: { left, baseline, width: right - left } });
      y += pitch;
      scale = 1;
      start = line.end;
      isDone = start >= paragraph.ends.length;
    }
  }
  return { lines, fontSize, width: rect.width, height: y };
}

/**
 * Sets text in the free part of `rect`, at the largest size that fits; undefined if none does.
 * The result's height runs from the top of `rect`.
 */
export function flowToFit(
  text: ShapedText,
  rect: Rect,
  free: Clearing,
  maxLines = Infinity,
  align = text.style.verticalAlign,
): Wrapped | undefined {
  const flowed = largestThatFits(text, (fontSize) => {
    const plain = wrapText(text, fontSize, rect.width);
    const spare = rect.height - plain.height;
    if (spare < -TOLERANCE || plain.width > rect.width + 2 * TOLERANCE || plain.lines.length > maxLines)
      return undefined;
    // How many lines it takes depends on where they start, so the start rises until they fit.
    const step = Math.max(text.style.lineHeight * fontSize * (align === 'middle' ? 0.5 : 0.25), spare / 200, 0.1);
    for (let top = align === 'top' ? 0 : align === 'middle' ? spare / 2 : spare; ; top = Math.max(0, top - step)) {
      const tried = flowFrom(text, fontSize, rect, free, top, rect.height - (align === 'middle' ? top : 0));
      if (tried && tried.lines.length <= maxLines) return tried;
      if (top <= 0) return undefined;
    }
  });
  if (flowed || !text.paragraphs.some(({ splintered }) => splintered)) return flowed;
  // An address that fits the box may still be wider than any line of the shape.
  const paragraphs = text.paragraphs.map((whole) => whole.splintered ?? whole);
  return flowToFit({ ...text, paragraphs }, rect, free, maxLines, align);
}
