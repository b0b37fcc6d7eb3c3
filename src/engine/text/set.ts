import type { Rect } from '../../geometry/shapes.ts';
import type { Mark, TextRun, Word } from '../../model/face.ts';
import { drawArt } from '../art/art.ts';
import type { TextStyle } from '../box.ts';
import { visualOrder } from './bidi.ts';
import type { ShapedText, TextPiece } from './shaped.ts';
import { ICON_BEARING, ICON_HEIGHT } from './shaped.ts';
import type { TextLine, Wrapped } from './wrap.ts';

const VERTICAL_SHARE = { top: 0, middle: 0.5, bottom: 1 };

/** Capitals are centred in each line, whatever the font. */
export function firstBaseline({ style, capHeight }: ShapedText, { fontSize, height }: Wrapped, rect: Rect): number {
  return (
    rect.y +
    Math.max(0, rect.height - height) * VERTICAL_SHARE[style.verticalAlign] +
    ((style.lineHeight + capHeight) / 2) * fontSize
  );
}

export function spaceBefore({ start }: TextLine, style: TextStyle, fontSize: number): number {
  return start === 0 ? (style.paragraphSpacing * fontSize) / style.fontSize : 0;
}

/** Where a line that is not justified starts, with its indent, in a room of this width. */
export function leftOf({ paragraph, width }: TextLine, style: TextStyle, fontSize: number, room: number): number {
  return (room - (paragraph.indent + width) * fontSize) * horizontalShare(style, paragraph.isRightToLeft);
}

/** Adds the marks of wrapped lines to `marks`. */
export function setText(text: ShapedText, wrapped: Wrapped, rect: Rect, marks: Mark[]): void {
  const { style } = text;
  const { lines, fontSize } = wrapped;
  let y = firstBaseline(text, wrapped, rect);
  for (const line of lines) {
    const { paragraph, start, place } = line;
    const { indent, isRightToLeft, marker } = paragraph;
    if (place) y = place.baseline;
    else if (line !== lines[0]) y += spaceBefore(line, style, fontSize);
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
        isRightToLeft ? left + (gaps > 0 ? slack : 0) + (line.width + 0.4) * fontSize : left,
        y,
        fontSize,
        0,
        text,
        marks,
      );
    setPieces(
      pieces,
      isRightToLeft ? left : left + indent * fontSize,
      y,
      fontSize,
      gaps > 0 ? slack / gaps / fontSize : 0,
      text,
      marks,
    );
    y += style.lineHeight * fontSize;
  }
}

function horizontalShare({ textAlign }: TextStyle, isRightToLeft: boolean): number {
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
  size: number,
  stretch: number,
  { style, capHeight, source }: ShapedText,
  marks: Mark[],
): void {
  let x = left;
  for (let start = 0, end = 0; start < pieces.length; start = end) {
    const first = pieces[end++] as TextPiece;
    if ('art' in first) {
      const rect = {
        x: x + ICON_BEARING * size,
        y: y - ((capHeight + ICON_HEIGHT) / 2) * size,
        width: (first.width - 2 * ICON_BEARING) * size,
        height: ICON_HEIGHT * size,
      };
      const icon = drawArt(first.art, rect, first.art.color ?? style.color, 'icon');
      icon.name = first.name;
      icon.source = source;
      icon.stroke = style.textStroke;
      icon.shadow = style.textShadow;
      marks.push(icon);
      x += first.width * size;
      continue;
    }
    while (end < pieces.length && (pieces[end] as Word).font === first.font) end++;
    const words = (end - start === pieces.length ? pieces : pieces.slice(start, end)) as Word[];
    const run: TextRun = {
      kind: 'text',
      x,
      y,
      font: first.font,
      size,
      color: style.color,
      words,
      stretch,
      stroke: style.textStroke,
      shadow: style.textShadow,
      source,
    };
    marks.push(run);
    for (const word of words) x += (word.width + (word.space > 0 ? stretch : 0)) * size;
  }
}
