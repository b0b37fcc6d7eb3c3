import type { Rect } from '../../geometry/shapes.ts';
import { alpha } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Mark } from '../../model/face/face.ts';
import { FAINTEST, WATERMARK_SIZE } from '../../model/face/face.ts';
import { formatMm } from '../../model/length.ts';
import { formatSize } from '../../model/size.ts';
import type { Box } from '../box.ts';
import { flowToFit, inkOf, liesIn } from '../text/flow.ts';
import { setText } from '../text/set.ts';
import type { ShapedText } from '../text/shaped.ts';
import { fits, largestSize, shrinkToFit, smallestSize, type Wrapped, wrapText } from '../text/wrap.ts';
import type { Canvas } from './canvas.ts';
import { drawCurve } from './draw-curve.ts';
import type { Node } from './node.ts';
import { clearingOf, type Room, surelyAllows, uncropped } from './room.ts';

/**
 * How far text may overrun its box unreported. It allows for Yoga's single precision, and for lengths typed to 0.1 mm.
 */
export const OVERHANG = 0.15;
/** The hint for text that does not fit a box of a built-in look. */
export const BUILT_IN_HINT = 'Shorten the text, `hide` a field, or choose a larger `size`.';
/** In ems: the gap that text keeps from a curved outline, where there is room. */
const MARGIN = 0.3;
/** In lines: how much taller a box may ask to be. */
const MOST_GROWTH = 40;

/** Sets a box's text in `rect`, within the room that the shapes round it leave. */
export function drawText(node: Node, text: ShapedText, rect: Rect, outer: Room, canvas: Canvas, marks: Mark[]): void {
  const { box } = node;
  if (box.textCurve) {
    const misfit = drawCurve(node, text, rect, canvas, marks);
    if (misfit) report(box, misfit, false, canvas);
    return;
  }
  while (text.dropReminder && !fitsUnshrunk(box, text, rect, outer)) {
    text.dropReminder();
    // The boxes were arranged for the text with its reminder, so they must be arranged again.
    canvas.refit.holders.add(node);
    canvas.refit.hasGrown = true;
  }
  const plain = shrinkToFit(text, rect.width, rect.height, box.maxLines);
  let wrapped: Wrapped | undefined = plain;
  if (!fits(plain, rect.width, rect.height, box.maxLines)) reportMisfit(box, text, plain, rect, canvas);
  else if (outer.length > 0) {
    const isFaded = canvas.isFaded || alpha(text.style.color) < FAINTEST;
    const mayBeCropped =
      (isFaded && text.style.fontSize >= WATERMARK_SIZE) || box.blame?.allow?.includes('hidden-text');
    const room = mayBeCropped ? uncropped(outer) : outer;
    const crossed = crossedBy(text, plain, rect, room);
    for (const { holder } of crossed) canvas.refit.holders.add(holder);
    // Where a box is pushed out already, the face has failed, and searching for room would only take long.
    if (crossed.length > 0 && !canvas.faults.some(({ fault }) => fault.code === 'box-overflow')) {
      wrapped = flow(node, text, rect, room, canvas);
      if (!wrapped) reportCrossing(box, text, crossed, canvas);
    }
  }
  setText(text, wrapped ?? plain, rect, marks, node.ground);
  canvas.deckSizes?.set(text, (wrapped ?? plain).fontSize);
}

function fitsUnshrunk({ maxLines }: Box, text: ShapedText, rect: Rect, room: Room): boolean {
  const size = largestSize(text);
  const plain = wrapText(text, size, rect.width);
  if (!fits(plain, rect.width, rect.height, maxLines)) return false;
  if (crossedBy(text, plain, rect, room).length === 0) return true;
  return flowToFit(text, rect, clearingOf(room, MARGIN * size), maxLines)?.fontSize === size;
}

function crossedBy(text: ShapedText, plain: Wrapped, rect: Rect, room: Room): Room {
  const ink = inkOf(text, plain, rect);
  const doubtful = room.filter((boundary) => !surelyAllows(boundary, ink));
  return doubtful.filter((boundary) => !liesIn(text, plain, rect, clearingOf([boundary])));
}

/** Where a taller box would spare the text from shrinking, it asks for one. */
function flow({ box }: Node, text: ShapedText, rect: Rect, room: Room, { refit }: Canvas): Wrapped | undefined {
  const size = largestSize(text);
  for (const margin of [MARGIN * size, undefined]) {
    const free = clearingOf(room, margin);
    const flowed = flowToFit(text, rect, free, box.maxLines);
    if (flowed?.fontSize !== size && box.height === undefined) {
      const tall = { ...rect, height: rect.height + MOST_GROWTH * size };
      const grown = flowToFit(text, tall, free, box.maxLines, 'top');
      if (grown && grown.height > Math.max(rect.height, text.askedHeight ?? 0) + OVERHANG) {
        text.askedHeight = grown.height;
        refit.hasGrown = true;
      }
    }
    if (flowed) return flowed;
  }
  return undefined;
}

function reportCrossing(box: Box, text: ShapedText, crossed: Room, canvas: Canvas): void {
  const [{ kind, rect }] = crossed as [Room[number]];
  const even = `even at ${Number(smallestSize(text).toFixed(2))}pt`;
  if (kind === 'cut') {
    const message = `text crosses the edge of the piece, ${even}, and would be cut off`;
    const hint = 'Shorten the text, move its box inwards, or lower its min-font-size.';
    canvas.faults.push({ fault: new Fault('outside-cut', message, hint), blame: box.blame });
    return;
  }
  const where = { ground: 'inside the shape', clip: 'inside the clipped box', obstacle: 'round the box' }[kind];
  report(box, `text does not fit ${where} of ${formatSize(rect)}, ${even}`, false, canvas);
}

function reportMisfit(box: Box, text: ShapedText, wrapped: Wrapped, rect: Rect, canvas: Canvas): void {
  const { lines, fontSize, width, height } = wrapped;
  let need = `needs ${formatMm(height)} of height`;
  if (width > rect.width + OVERHANG) need = `has a word ${formatMm(width)} wide`;
  else if (lines.length > (box.maxLines ?? Infinity))
    need = `takes ${lines.length} lines, and max-lines is ${box.maxLines}`;
  const room = formatSize({ width: Math.max(0, rect.width), height: Math.max(0, rect.height) });
  const message = `text does not fit its box of ${room}: at ${Number(fontSize.toFixed(2))}pt it ${need}`;
  report(box, message, typeof box.height === 'number' && rect.height < text.style.lineHeight * fontSize, canvas);
}

function report({ blame, overflow }: Box, message: string, isStructural: boolean, canvas: Canvas): void {
  const hint = blame?.origin
    ? `Shorten the text, or in ${blame.origin.source.file} enlarge the box or lower its min-font-size.`
    : BUILT_IN_HINT;
  const why = overflow === 'run-on' && !canvas.engine.runOn ? ' Text runs on only from the front of a card.' : '';
  canvas.faults.push({ fault: new Fault('text-overflow', message, hint + why), blame, isStructural });
}
