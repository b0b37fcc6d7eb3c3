import {
  CORNER_PULL,
  type Edges,
  inset,
  type Path,
  type Point,
  type Rect,
  type Segment,
} from '../../geometry/shapes.ts';
import { type Length, resolveLength } from '../../model/length.ts';
import { type Box, NO_EDGES } from '../box.ts';

/** A corner as a curve, clockwise. A square corner has all four points in one place. */
export type Arc = readonly [Point, Point, Point, Point];

/** The corners of a rectangle or circle, from the top left, at a distance `by` inside each side. */
export function arcsOf({ shape, borderRadius = 0 }: Box, rect: Rect, by: Edges = NO_EDGES): Arc[] {
  const stated = shape === 'circle' ? '50%' : borderRadius;
  const radii: readonly Length[] = typeof stated === 'object' ? stated : [stated, stated, stated, stated];
  const outer = fitted(
    radii.map((radius) => ({ x: resolveLength(radius, rect.width), y: resolveLength(radius, rect.height) })),
    rect,
  );
  const within = inset(rect, by);
  const [width, height] = [Math.max(0, within.width), Math.max(0, within.height)];
  const isRight = (corner: number) => corner === 1 || corner === 2;
  const inner = outer.map(({ x, y }, corner) => {
    const radius = { x: x - by[isRight(corner) ? 1 : 3], y: y - by[corner < 2 ? 0 : 2] };
    return radius.x > 0 && radius.y > 0 ? radius : { x: 0, y: 0 };
  });
  return fitted(inner, { ...within, width, height }).map((radius, corner): Arc => {
    const [x, y] = [within.x + (isRight(corner) ? width : 0), within.y + (corner < 2 ? 0 : height)];
    const [dx, dy] = [isRight(corner) ? -radius.x : radius.x, corner < 2 ? radius.y : -radius.y];
    const arc: Arc = [
      { x, y: y + dy },
      { x, y: y + CORNER_PULL * dy },
      { x: x + CORNER_PULL * dx, y },
      { x: x + dx, y },
    ];
    return corner % 2 === 0 ? arc : reversed(arc);
  });
}

/** As in CSS, where two corners would overlap, all four shrink together. */
function fitted(radii: Point[], { width, height }: Rect): Point[] {
  const [a, b, c, d] = radii as [Point, Point, Point, Point];
  const shares = [width / (a.x + b.x), width / (c.x + d.x), height / (a.y + d.y), height / (b.y + c.y)];
  const scale = Math.min(1, ...shares.filter(Number.isFinite));
  return radii.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
}

export const reversed = ([a, b, c, d]: Arc): Arc => [d, c, b, a];

/** A closed loop through these arcs. */
export function loopThrough(arcs: readonly Arc[]): Path {
  const steps = arcs.flatMap(([from, a, b, to], index): Segment[] => {
    const start: Segment = [index === 0 ? 'M' : 'L', from.x, from.y];
    return from.x === to.x && from.y === to.y ? [start] : [start, ['C', a.x, a.y, b.x, b.y, to.x, to.y]];
  });
  return [...steps, ['Z']];
}
