import { distance } from './collide.ts';
import type { Rect } from './shapes.ts';
import { boundsOf, type Path, type Point, polygon, type Segment, type Size } from './shapes.ts';

const CURVE_STEPS = 12;
/** In radians. */
const CORNER_STEP = 0.25;

function pointsOf(step: Segment): Point[] {
  const [, ...numbers] = step;
  return numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] as number } : []));
}

/** A path as closed loops of points, its curves cut into short lines. */
export function flatten(path: Path): Point[][] {
  const loops: Point[][] = [];
  for (const step of path) {
    if (step[0] === 'M') loops.push([]);
    const loop = loops.at(-1) ?? [];
    const from = loop.at(-1);
    if (step[0] !== 'C' || !from) {
      loop.push(...pointsOf(step));
      continue;
    }
    for (let index = 1; index <= CURVE_STEPS; index++) {
      const t = index / CURVE_STEPS;
      loop.push({
        x: alongCurve(t, from.x, step[1], step[3], step[5]),
        y: alongCurve(t, from.y, step[2], step[4], step[6]),
      });
    }
  }
  return loops;
}

/** One coordinate of a cubic curve, at a share of the way. */
export function alongCurve(t: number, a: number, b: number, c: number, d: number): number {
  const rest = 1 - t;
  return rest * rest * rest * a + 3 * rest * t * (rest * b + t * c) + t * t * t * d;
}

/** One clockwise loop, with every edge moved inwards. A curve moves with its control points, which is close enough. */
export function insetPath(path: Path, by: number): Path {
  const points = path.flatMap(pointsOf);
  const directionFrom = (index: number, way: 1 | -1): Point => {
    const from = points[index] as Point;
    for (let step = 1; step < points.length; step++) {
      const to = points.at((index + way * step) % points.length) as Point;
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      if (length > 1e-6) return { x: (way * (to.x - from.x)) / length, y: (way * (to.y - from.y)) / length };
    }
    return { x: 0, y: 0 };
  };
  const moved = points.flatMap(({ x, y }, index) => {
    const [before, after] = [directionFrom(index, -1), directionFrom(index, 1)];
    const reach = by / (1 + before.x * after.x + before.y * after.y);
    return [x - (before.y + after.y) * reach, y + (before.x + after.x) * reach];
  });
  return path.map((step) => [step[0], ...moved.splice(0, step.length - 1)] as unknown as Segment);
}

/** One of `ring` equal parts of a ring, seen from outside it: its long edge is at the bottom. */
export function segmentPath({ width, height }: Size, ring: number, isCurved: boolean): Path {
  const half = Math.PI / ring;
  const outer = width / 2 / Math.sin(half);
  const centerY = height - outer * (isCurved ? 1 : Math.cos(half));
  const inner = -centerY / Math.cos(half);
  const at = (radius: number, angle: number): Point => ({
    x: width / 2 + radius * Math.sin(angle),
    y: centerY + radius * Math.cos(angle),
  });
  if (!isCurved) return polygon([at(inner, -half), at(inner, half), at(outer, half), at(outer, -half)]);
  const arc = (radius: number, from: number, to: number): Segment => {
    const handle = (4 / 3) * Math.tan((to - from) / 4) * radius;
    const [start, end] = [at(radius, from), at(radius, to)];
    const first = [start.x + handle * Math.cos(from), start.y - handle * Math.sin(from)] as const;
    return ['C', ...first, end.x - handle * Math.cos(to), end.y + handle * Math.sin(to), end.x, end.y];
  };
  const [start, corner] = [at(inner, -half), at(outer, half)];
  return [
    ['M', start.x, start.y],
    arc(inner, -half, 0),
    arc(inner, 0, half),
    ['L', corner.x, corner.y],
    arc(outer, half, 0),
    arc(outer, 0, -half),
    ['Z'],
  ];
}

/** What lies within `by` of a shape, with round corners. It may cross itself, so it is for filling and clipping only. */
export function grownPath(path: Path, by: number): Path {
  return flatten(path).flatMap((loop) => {
    const points = loop.filter((point, index) => distance(point, loop.at(index - 1) as Point) > 1e-6);
    const area = points.reduce((total, to, index) => {
      const from = points.at(index - 1) as Point;
      return total + from.x * to.y - to.x * from.y;
    }, 0);
    if (area < 0) points.reverse();
    const grown = points.flatMap((point, index) =>
      roundCorner(points.at(index - 1) as Point, point, points[(index + 1) % points.length] as Point, by),
    );
    return grown.length > 0 ? polygon(grown) : [];
  });
}

/** The way round the outside of one corner of a clockwise loop. */
function roundCorner(before: Point, corner: Point, after: Point, by: number): Point[] {
  const outwards = (from: Point, to: Point) => Math.atan2(from.x - to.x, to.y - from.y);
  const start = outwards(before, corner);
  const turn = ((outwards(corner, after) - start + 3 * Math.PI) % (2 * Math.PI)) - Math.PI;
  const at = (share: number) => ({
    x: corner.x + by * Math.cos(start + turn * share),
    y: corner.y + by * Math.sin(start + turn * share),
  });
  // In a notch the two edges overlap. Going by the corner itself leaves no hole where they do.
  if (turn < 0) return [at(0), corner, at(1)];
  const steps = Math.floor(turn / CORNER_STEP);
  return steps === 0 ? [at(0.5)] : Array.from({ length: steps + 1 }, (_, step) => at(step / steps));
}

/** The box round a path itself, and not round its control points. */
export function extentOf(path: Path): Rect {
  return boundsOf(polygon(flatten(path).flat()));
}
