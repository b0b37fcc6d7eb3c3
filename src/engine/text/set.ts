import { type Rect, straightLines } from '../../geometry/shapes.ts';
import { type Color, WHITE } from '../../model/color.ts';
import type { Mark, Shape, TextRun, Word } from '../../model/face/face.ts';
import { drawArt, hasOwnColor } from '../art/art.ts';
import { rimOf } from '../art/rim.ts';
import type { TextStyle } from '../box.ts';
import { visualOrder } from './bidi.ts';
import type { InlineIcon, InlineWord, ShapedText, TextPiece } from './shaped.ts';
import { ICON_BEARING, ICON_HEIGHT } from './shaped.ts';
import type { TextLine, Wrapped } from './wrap.ts';

const VERTICAL_SHARE = { top: 0, middle: 0.5, bottom: 1 };
/** In ems: how far below the baseline each line is, and how thick. */
const DECORATIONS = { underline: 0.13, 'line-through': -0.27 };
const DECORATION_WIDTH = 0.06;

/** Capitals are centred in each line, whatever the font. */
export function firstBaseline({ style, capHeight }: ShapedText, { fontSize, height }: Wrapped, rect: Rect): number {
  return (
    rect.y +
    Math.max(0, rect.height - height) * VERTICAL_SHARE[style.verticalAlign] +
    ((style.lineHeight + capHeight) / 2) * fontSize
  );
}

/** How much lower a line's baseline is for the larger words in it. */
export function riseOf({ scale }: TextLine, { style, capHeight }: ShapedText, fontSize: number): number {
  return ((scale - 1) * (style.lineHeight + capHeight) * fontSize) / 2;
}

/** It shrinks with the text. */
export function paragraphGap(style: TextStyle, fontSize: number): number {
  return (style.paragraphSpacing * fontSize) / style.fontSize;
}

export function spaceBefore({ start }: TextLine, style: TextStyle, fontSize: number): number {
  return start === 0 ? paragraphGap(style, fontSize) : 0;
}

/** Where a line that is not justified starts, with its indent, in a room of this width. */
export function leftOf({ paragraph, width }: TextLine, style: TextStyle, fontSize: number, room: number): number {
  return (room - (paragraph.indent + width) * fontSize) * horizontalShare(style, paragraph.isRightToLeft);
}

/** Adds the marks of wrapped lines to `marks`. */
export function setText(text: ShapedText, wrapped: Wrapped, rect: Rect, marks: Mark[], ground = WHITE): void {
  const { style } = text;
  const { lines, fontSize } = wrapped;
  let y = firstBaseline(text, wrapped, rect);
  // They come last, so that the runs stay together.
  const decorations: Shape[] = [];
  for (const line of lines) {
    const { paragraph, start, place } = line;
    const { nesting, indent, isRightToLeft, marker } = paragraph;
    if (place) y = place.baseline;
    else if (line !== lines[0]) y += spaceBefore(line, style, fontSize);
    const baseline = place ? y : y + riseOf(line, text, fontSize);
    const pieces = piecesOf(line);
    const room = (place ?? rect).width;
    const slack = room - (indent + line.width) * fontSize;
    const gaps =
      style.textAlign === 'justify' && line.end < paragraph.ends.length
        ? pieces.slice(0, -1).filter(({ space }) => space > 0).length
        : 0;
    const left = (place?.left ?? rect.x) + (gaps > 0 ? 0 : leftOf(line, style, fontSize, room));
    if (marker && start === 0)
      setPieces(
        marker,
        isRightToLeft ? left + (gaps > 0 ? slack : 0) + (line.width + 0.4) * fontSize : left + nesting * fontSize,
        baseline,
        fontSize,
        0,
        text,
        marks,
        undefined,
        ground,
      );
    setPieces(
      pieces,
      isRightToLeft ? left : left + indent * fontSize,
      baseline,
      fontSize,
      gaps > 0 ? slack / gaps / fontSize : 0,
      text,
      marks,
      decorations,
      ground,
    );
    y += style.lineHeight * fontSize * line.scale;
  }
  for (const shape of decorations) marks.push(shape);
}

export function horizontalShare({ textAlign }: TextStyle, isRightToLeft: boolean): number {
  if (textAlign === 'center') return 0.5;
  if (textAlign === 'left' || textAlign === 'right') return Number(textAlign === 'right');
  return Number((textAlign === 'end') !== isRightToLeft);
}

function piecesOf({ paragraph: { pieces, ends, levels, spaces }, start, end, hyphen }: TextLine): TextPiece[] {
  if (end === start) return [];
  const from = start === 0 ? 0 : (ends[start - 1] as number);
  const to = ends[end - 1] as number;
  const line = pieces.slice(from, levels && spaces[end - 1] ? to - 1 : to);
  const order = levels?.slice(from, from + line.length);
  if (hyphen) {
    line.push(hyphen);
    order?.push(order.at(-1) as number);
  }
  return order ? visualOrder(line, order) : line;
}

function setPieces(
  pieces: TextPiece[],
  left: number,
  y: number,
  em: number,
  stretch: number,
  text: ShapedText,
  marks: Mark[],
  decorations: Shape[] | undefined,
  ground: Color,
): void {
  let x = left;
  for (let start = 0, end = 0; start < pieces.length; start = end) {
    const first = pieces[end++] as TextPiece;
    if ('art' in first) {
      setIcon(first, x, y, em, text, marks, ground);
      x += first.width * em;
      continue;
    }
    const { font, look } = first;
    while (end < pieces.length && (pieces[end] as Word).font === font && pieces[end]?.look === look) end++;
    const words = (end - start === pieces.length ? pieces : pieces.slice(start, end)) as InlineWord[];
    const { style, scale } = look ?? { style: text.style, scale: 1 };
    const drawn = look ? words.map(({ unscaled }) => unscaled as Word) : words;
    const run = runOf(drawn, x, y, em * scale, stretch / scale, style, text);
    marks.push(run);
    for (const word of words) x += (word.width + (word.space > 0 ? stretch : 0)) * em;
    if (style.textDecoration === 'none') continue;
    // An underline continues through a space only if the words on both sides have it.
    const next = pieces[end];
    const goesOn = next && !('art' in next) && (next.look ?? text).style.textDecoration === style.textDecoration;
    const { space } = words.at(-1) as Word;
    const right = goesOn || space === 0 ? x : x - (space + stretch) * em;
    const level = y + DECORATIONS[style.textDecoration] * run.size;
    const [head] = words as [Word];
    const from =
      start > 0 && 'art' in (pieces[start - 1] as TextPiece) && head.space === head.width
        ? run.x + (head.width + stretch) * em
        : run.x;
    const path = straightLines([from, level, right, level]);
    if (right > from)
      decorations?.push({
        kind: 'shape',
        role: 'solid',
        path,
        stroke: style.color,
        strokeWidth: DECORATION_WIDTH * run.size,
      });
  }
}

function runOf(
  words: Word[],
  x: number,
  y: number,
  size: number,
  stretch: number,
  style: TextStyle,
  { source }: ShapedText,
): TextRun {
  const { color, textStroke: stroke, textShadow: shadow } = style;
  return { kind: 'text', x, y, font: (words[0] as Word).font, size, color, words, stretch, stroke, shadow, source };
}

function setIcon(
  { art, name, width, look, label }: InlineIcon,
  x: number,
  y: number,
  em: number,
  text: ShapedText,
  marks: Mark[],
  ground: Color,
): void {
  const { style } = look ?? text;
  const size = em * (look?.scale ?? 1);
  const rect = {
    x: x + ICON_BEARING * size,
    y: y - ((text.capHeight + ICON_HEIGHT) / 2) * size,
    width: (width / (look?.scale ?? 1) - 2 * ICON_BEARING) * size,
    height: ICON_HEIGHT * size,
  };
  const icon = drawArt(art, rect, art.color ?? style.color, 'icon');
  icon.name = name;
  icon.hasOwnColor = hasOwnColor(art) || undefined;
  // An icon with a label is only that label's background, so the proof stage checks the label and not the icon.
  icon.source = label ? undefined : text.source;
  icon.stroke = style.textStroke ?? rimOf(art, size, style.color, ground);
  icon.shadow = style.textShadow;
  marks.push(icon);
  if (!label) return;
  const labelSize = label.scale * size;
  const baseline = rect.y + (rect.height + label.capHeight * labelSize) / 2;
  let left = rect.x + (rect.width - label.width * labelSize) / 2;
  for (const word of label.words) {
    marks.push(runOf([word], left, baseline, labelSize, 0, label.style, text));
    left += word.width * labelSize;
  }
}
