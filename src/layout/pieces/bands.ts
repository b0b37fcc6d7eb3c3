import type { Box, BoxFault } from '../../engine/box.ts';
import { hasRoom, isOverflow } from '../../engine/box.ts';
import { createCanvas } from '../../engine/boxes/canvas.ts';
import { drawBox, measureBox } from '../../engine/draw-face.ts';
import { shrinkInSteps } from '../../engine/fit.ts';
import type { Frame } from '../../geometry/frame.ts';
import type { Rect, Size } from '../../geometry/shapes.ts';
import type { Color } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Mark } from '../../model/face/face.ts';
import { formatSize } from '../../model/size.ts';
import type { LayoutContext } from '../context.ts';

/** One line of a built-in look: text, or art with a stated width and height. */
export type Band = Box & { width?: number; height?: number };

/** A crowded piece is tried at each of these shares of its full size in turn. */
const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44, 0.36, 0.28];
/** How much of the margin is kept above and below a band, where a curved edge already gives some. */
const UPRIGHT_MARGIN = 0.6;

/** Centres bands one under another, each as wide as the shape is at its level, and as large as they all fit. */
export function drawBands(
  bandsAt: (scale: number) => Band[],
  frame: Frame,
  margin: number,
  ground: Color,
  context: LayoutContext,
): { marks: Mark[]; faults: BoxFault[] } {
  const arrange = (scale: number) => {
    const bands = bandsAt(scale);
    const rects = place(bands, frame, margin, context);
    const canvas = { ...createCanvas(context), ground };
    const marks: Mark[] = [];
    const isSqueezed = bands.some((band, index) => (rects[index] as Rect).width < (band.width ?? 1));
    if (!isSqueezed || scale === SCALES.at(-1))
      for (const [index, band] of bands.entries()) drawBox(band, rects[index] as Rect, canvas, marks);
    return { bands, marks, isSqueezed, faults: canvas.faults };
  };
  const { bands, marks, faults } = shrinkInSteps(SCALES, arrange, (tried) => !tried.isSqueezed && hasRoom(tried));
  const others = faults.filter((found) => !isOverflow(found));
  return { marks, faults: others.length === faults.length ? faults : [...others, tooCrowded(bands, frame)] };
}

function tooCrowded(bands: Band[], frame: Frame): BoxFault {
  const fault = new Fault(
    'text-overflow',
    `its text does not fit a piece of ${formatSize(frame)}, even at the smallest size`,
    'Shorten the text, `hide` a field, or choose a larger `size`.',
  );
  return { fault, blame: { fields: bands.flatMap(({ blame, text }) => (text && blame?.fields) || []) } };
}

/** A band's width depends on its level, and its level on how the others wrap, so it takes a few rounds to settle. */
function place(bands: Band[], frame: Frame, margin: number, context: LayoutContext): Rect[] {
  const middle = frame.safeBox.y + frame.safeBox.height / 2;
  let rects = bands.map(() => ({ x: 0, y: 0, width: frame.width - 2 * margin, height: 0 }));
  const sizes: Size[] = [];
  for (let round = 0; round < 4; round++) {
    const heights = bands.map((band, index) => {
      const { width, height } = rects[index] as Rect;
      if (band.height !== undefined) return band.height;
      if ((sizes[index]?.width ?? Infinity) > width) sizes[index] = measureBox(band, Math.max(1, width), context);
      return Math.max(height, (sizes[index] as Size).height);
    });
    if (heights.every((height, index) => height === rects[index]?.height)) break;
    const gaps = bands.map((band, index) => (index === 0 ? 0 : (band.gap ?? 0)));
    const total = [...heights, ...gaps].reduce((a, b) => a + b);
    let y = Math.min(Math.max(middle - total / 2, margin + 0.01), frame.height - margin - total - 0.01);
    rects = heights.map((height, index) => {
      const top = y + (gaps[index] as number);
      y = top + height;
      // The corners of an icon, and of a line of large type, are mostly empty, so they may come closer to a curved
      // edge.
      const band = bands[index] as Band;
      const empty = band.image ? 0 : band.icon ? height / 8 : (band.fontSize ?? 0) / 6;
      const clear = margin * UPRIGHT_MARGIN - empty;
      const isInside = top >= margin && y <= frame.height - margin;
      const [left, right] = isInside ? frame.spanOf(top - clear, y + clear) : [0, 0];
      return { x: left + margin, y: top, width: Math.max(0, right - left - 2 * margin), height };
    });
  }
  return rects;
}
