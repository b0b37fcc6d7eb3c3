import type { Rect, Size } from '../../geometry/shapes.ts';
import type { Mark } from '../../model/face/face.ts';
import { formatMm } from '../../model/length.ts';
import { formatSize } from '../../model/size.ts';
import { type Curved, curveText, overrunOf, setCurved } from '../text/curve.ts';
import type { ShapedText } from '../text/shaped.ts';
import { largestSize, largestThatFits, smallestSize, wrapText } from '../text/wrap.ts';
import type { Canvas } from './canvas.ts';
import type { Node } from './node.ts';

/** Shares of the ellipse: text shrinks to keep to the first, and at its smallest may run on to the second. */
const HALF = 0.5;
const MOST = 0.75;

/** Sets a box's text along the top or bottom of the ellipse in `rect`. Says why, if it does not fit. */
export function drawCurve(
  { box, ground }: Node,
  text: ShapedText,
  rect: Rect,
  canvas: Canvas,
  marks: Mark[],
): string | undefined {
  const at = (fontSize: number) => curveText(text, fontSize, rect, box.textCurve);
  const inHalf = (fontSize: number) => {
    const attempt = at(fontSize);
    return attempt && !overrunOf(attempt, HALF) ? attempt : undefined;
  };
  while (text.dropReminder && !inHalf(largestSize(text))) text.dropReminder();
  const fontSize = largestThatFits(text, inHalf)?.fontSize ?? smallestSize(text);
  const curved = at(fontSize);
  // The usual `start` would put a seal's words on its side, so it counts only where the box itself says it.
  const isCentred = text.style.textAlign === 'start' && box.textAlign === undefined;
  const aligned: ShapedText = isCentred ? { ...text, style: { ...text.style, textAlign: 'center' } } : text;
  if (curved) marks.push(setCurved(aligned, curved, rect, ground));
  canvas.deckSizes?.set(text, fontSize);
  const need = needOf(curved, box.maxLines);
  const room = formatSize({ width: Math.max(0, rect.width), height: Math.max(0, rect.height) });
  return need && `text does not fit the curve of its box of ${room}: at ${Number(fontSize.toFixed(2))}pt it ${need}`;
}

function needOf(curved: Curved | undefined, maxLines = Infinity): string | undefined {
  if (!curved) return 'is too tall to bend round it';
  const overrun = overrunOf(curved, MOST);
  if (overrun) return `is ${formatMm(overrun.length)} long, and there is room for ${formatMm(overrun.room)}`;
  const { length } = curved.lines;
  return length > maxLines ? `takes ${length} lines, and max-lines is ${maxLines}` : undefined;
}

/** With no size of its own the ellipse is a circle: as large as its room, or else as its text needs. */
export function measureCurve(text: ShapedText, width: number, height: number): Size {
  if (!Number.isNaN(height)) return { width: Math.min(width, height), height };
  const line = wrapText(text, largestSize(text), Infinity);
  const side = Number.isFinite(width) ? width : (2 * line.width) / Math.PI + 3 * line.height;
  return { width: side, height: side };
}
