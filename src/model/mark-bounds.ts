import { boundsOf, inset, intersection, type Rect, rectPath, transformPath } from '../geometry/shapes.ts';
import { spreadOf, textShadowOf, textStrokeOf } from './effects.ts';
import type { Mark } from './face.ts';

const known = new WeakMap<readonly Mark[], Rect | undefined>();

/** A box round everything that a mark paints. Undefined if it paints nothing. */
export function markBounds(mark: Mark): Rect | undefined {
  const [bare, stroke, shadow] = [bareBounds(mark), textStrokeOf(mark), textShadowOf(mark)];
  const outlined = bare && stroke ? inset(bare, -stroke.width) : bare;
  if (!outlined || !shadow) return outlined;
  const cast = inset({ ...outlined, x: outlined.x + shadow.x, y: outlined.y + shadow.y }, -spreadOf(shadow.blur));
  return boundsOf([...rectPath(outlined), ...rectPath(cast)]);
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
      const moved = inner && mark.transform ? boundsOf(transformPath(rectPath(inner), mark.transform)) : inner;
      const shown = moved && mark.clip ? intersection(moved, boundsOf(mark.clip)) : moved;
      return shown && shown.width >= 0 && shown.height >= 0 ? shown : undefined;
    }
  }
}

function boundsOfAll(marks: readonly Mark[]): Rect | undefined {
  if (!known.has(marks)) {
    const corners = marks.flatMap((mark) => markBounds(mark) ?? []).flatMap((rect) => rectPath(rect));
    known.set(marks, corners.length > 0 ? boundsOf(corners) : undefined);
  }
  return known.get(marks);
}
