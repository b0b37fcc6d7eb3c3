import { intersection, type Point, type Rect, rectOf, type Size } from '../geometry/shapes.ts';
import type { Face } from '../model/face/face.ts';
import type { PrintSettings } from '../model/print.ts';
import type { Placement } from '../model/sheet.ts';
import type { PlacedCutout } from './pack.ts';

/** The line that a sheet turns or folds about. */
export type Axis = 'vertical' | 'horizontal';

export function flipAxis({ paper, flip }: PrintSettings): Axis {
  return paper.height >= paper.width === (flip === 'long') ? 'vertical' : 'horizontal';
}

export function frontOf({ cutout, trim, clip, isTurned }: PlacedCutout): Placement {
  const { x, y, width, height } = trim;
  return { x, y, width, height, face: cutout.front, turn: isTurned ? 90 : 0, clip };
}

/** Where `back` must be drawn to lie upright behind `front`, once the paper has turned about `axis`. */
export function behind(
  front: Placement,
  back: Face,
  axis: Axis,
  paper: Size,
  offset: Point = { x: 0, y: 0 },
): Placement {
  const mirror = ({ x, y, width, height }: Rect): Rect => ({
    x: (axis === 'vertical' ? paper.width - x - width : x) + offset.x,
    y: (axis === 'vertical' ? y : paper.height - y - height) + offset.y,
    width,
    height,
  });
  const turn = ((axis === 'vertical' ? 360 : 540) - front.turn) % 360;
  const { x, y, width, height } = mirror(front);
  return { x, y, width, height, face: back, turn, clip: intersection(mirror(front.clip), rectOf(paper)) };
}

export function backsOf(slots: readonly PlacedCutout[], axis: Axis, paper: Size, offset?: Point): Placement[] {
  return slots.flatMap((slot) =>
    slot.cutout.back ? behind(frontOf(slot), slot.cutout.back, axis, paper, offset) : [],
  );
}
