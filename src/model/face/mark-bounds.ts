import { movedExtent } from '../../geometry/region.ts';
import type { Matrix } from '../../geometry/shapes.ts';
import { around, boundsOf, inset, intersection, type Rect } from '../../geometry/shapes.ts';
import { memoized } from '../../support/memoized.ts';
import { spreadOf, textShadowOf, textStrokeOf } from './effects.ts';
import type { Mark } from './face.ts';

/** A box round everything that a mark paints. Undefined if it paints nothing. */
export function markBounds(mark: Mark): Rect | undefined {
  const [bare, stroke, shadow] = [bareBounds(mark), textStrokeOf(mark), textShadowOf(mark)];
  const outlined = bare && stroke ? inset(bare, -stroke.width) : bare;
  if (!outlined || !shadow) return outlined;
  const cast = inset({ ...outlined, x: outlined.x + shadow.x, y: outlined.y + shadow.y }, -spreadOf(shadow.blur));
  return around(outlined, cast);
}

/** Without the outline and shadow of text. */
export function bareBounds(mark: Mark): Rect | undefined {
  switch (mark.kind) {
    case 'shape':
      // A square cap reaches furthest at its corners.
      return mark.path.length === 0
        ? undefined
        : inset(boundsOf(mark.path), mark.stroke ? -0.75 * (mark.strokeWidth ?? 1) : -spreadOf(mark.cast?.blur));
    case 'image':
      return mark;
    case 'text': {
      const { x, y, size, words, stretch } = mark;
      const ems = words.reduce((total, { width, space }) => total + width + (space > 0 ? stretch : 0), 0);
      return { x: x - 0.2 * size, y: y - 1.1 * size, width: (ems + 0.4) * size, height: 1.5 * size };
    }
    case 'group': {
      const inner = boundsOfAll(mark.inLowInk ? [...mark.marks, ...mark.inLowInk] : mark.marks);
      const moved = inner && mark.transform ? movedRect(inner, mark.transform) : inner;
      const shown = moved && mark.clip ? intersection(moved, boundsOf(mark.clip)) : moved;
      return shown && shown.width >= 0 && shown.height >= 0 ? shown : undefined;
    }
  }
}

const boundsOfAll = memoized((marks: readonly Mark[]): Rect | undefined => {
  let all: Rect | undefined;
  for (const mark of marks) {
    const bounds = markBounds(mark);
    all = all && bounds ? around(all, bounds) : (all ?? bounds);
  }
  return all;
});

function movedRect({ x, y, width, height }: Rect, matrix: Matrix): Rect {
  const { left, top, right, bottom } = movedExtent({ left: x, top: y, right: x + width, bottom: y + height }, matrix);
  return { x: left, y: top, width: right - left, height: bottom - top };
}
