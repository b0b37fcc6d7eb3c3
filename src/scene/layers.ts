import { distance } from '../geometry/collide.ts';
import type { Extent, Region } from '../geometry/region.ts';
import { middleOf, movedExtent, regionOf } from '../geometry/region.ts';
import type { Matrix, Point } from '../geometry/shapes.ts';
import { chained, inverted, transformPoint } from '../geometry/shapes.ts';
import { spreadOf } from '../model/face/effects.ts';
import type { Face, Group, Mark, Shape, TextRun } from '../model/face/face.ts';
import { bareBounds } from '../model/face/mark-bounds.ts';
import { CAP_HEIGHT, textOfRun, widthOf } from '../model/face/text-run.ts';
import { MM } from '../model/length.ts';

/** What the groups round a mark do to it. */
export interface Placing {
  /** On to the Face, and back. */
  matrix?: Matrix;
  inverse?: Matrix;
  clips: readonly { region: Region; inverse?: Matrix }[];
  opacity: number;
}

/** A mark where it ends up on its Face. A group with a role is one layer. For text, the box is that of its capitals. */
export interface Layer extends Extent {
  mark: Mark;
  placing: Placing;
}

const UNMOVED: Placing = { matrix: undefined, inverse: undefined, clips: [], opacity: 1 };
const NOWHERE: Extent = { left: 0, top: 0, right: 0, bottom: 0 };

/** From the bottom up. */
export function layersOf(marks: readonly Mark[], placing = UNMOVED, layers: Layer[] = []): Layer[] {
  for (const mark of marks) {
    if (mark.kind === 'group' && !mark.role) layersOf(mark.marks, placingWithin(mark, placing), layers);
    else {
      const { left, top, right, bottom } = movedExtent(extentOfMark(mark), placing.matrix);
      layers.push({ mark, placing, left, top, right, bottom });
    }
  }
  return layers;
}

/** The same marks, with each layer replaced. `replace` is called in the order of `layersOf`. */
export function withLayersReplaced(marks: readonly Mark[], replace: () => Mark[]): Mark[] {
  return marks.flatMap((mark) =>
    mark.kind === 'group' && !mark.role ? { ...mark, marks: withLayersReplaced(mark.marks, replace) } : replace(),
  );
}

function placingWithin({ transform, clip, opacity = 1 }: Group, outer: Placing): Placing {
  const matrix = transform ? chained(outer.matrix, transform) : outer.matrix;
  return {
    matrix,
    inverse: transform ? inverted(matrix as Matrix) : outer.inverse,
    clips: clip ? [...outer.clips, { region: regionOf(clip), inverse: outer.inverse }] : outer.clips,
    opacity: outer.opacity * opacity,
  };
}

/** In the mark's own coordinates. */
export function extentOfMark(mark: Mark): Extent {
  if (mark.kind === 'text') {
    const { x, y, size } = mark;
    return { left: x, top: y - CAP_HEIGHT * size, right: x + widthOf(mark), bottom: y };
  }
  if (mark.kind === 'shape') {
    const region = regionOf(mark.path);
    const reach = reachOf(mark);
    return {
      left: region.left - reach,
      top: region.top - reach,
      right: region.right + reach,
      bottom: region.bottom + reach,
    };
  }
  const bounds = bareBounds(mark);
  return bounds
    ? { left: bounds.x, top: bounds.y, right: bounds.x + bounds.width, bottom: bounds.y + bounds.height }
    : NOWHERE;
}

/** How far a shape's stroke or blur reaches to each side of its path. */
export function reachOf({ stroke, strokeWidth = 1, cast }: Shape): number {
  return stroke ? strokeWidth / 2 : spreadOf(cast?.blur);
}

export function isClippedAt({ clips }: Placing, point: Point): boolean {
  return clips.some(({ region, inverse }) => {
    const { x, y } = inverse ? transformPoint(point, inverse) : point;
    return !region.holds(x, y);
  });
}

const CUT_SLACK = 0.2 * MM;

export function isCutAt({ width, height, outline }: Face, { x, y }: Point): boolean {
  if (!outline?.length) return x < 0 || y < 0 || x > width || y > height;
  const region = regionOf(outline);
  return !region.holds(x, y) && !region.isStrokedAt(x, y, CUT_SLACK);
}

/** Whether two layers are the same words in nearly the same place, as in an outline or shadow that is faked with copies. */
export function isEcho(a: Layer, b: Layer): boolean {
  const [one, other] = [a.mark, b.mark];
  const reach = 0.5 * Math.min(a.bottom - a.top, a.right - a.left) + 1;
  if (one.kind !== other.kind || distance(middleOf(a), middleOf(b)) > reach) return false;
  // On a curve, each letter of a double l is a run.
  if (one.kind === 'text')
    return one.source !== (other as TextRun).source && textOfRun(one) === textOfRun(other as TextRun);
  return one.kind === 'group' && one.name !== undefined && one.name === (other as Group).name;
}
