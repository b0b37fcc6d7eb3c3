import { distance } from './collide.ts';
import { flatten } from './outlines.ts';
import type { Path, Point } from './shapes.ts';

/** What a fill, a stroke or a clip covers. */
export interface Area {
  loops: Point[][];
  evenOdd?: boolean;
  /** It is everything but the loops. */
  isHole?: boolean;
}

/** A part of a line, by distances along it. Lists of them are in order, and apart. */
export type Reach = readonly [from: number, to: number];

export const moved = ({ x, y }: Point, way: Point, by: number): Point => ({ x: x + way.x * by, y: y + way.y * by });

export function wayTo(from: Point, to: Point): Point {
  const length = distance(from, to);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** Outwards, for a clockwise loop. */
export const leftOf = ({ x, y }: Point): Point => ({ x: y, y: -x });

export function clockwise(loop: Point[]): Point[] {
  const area = loop.reduce((total, to, index) => {
    const from = loop.at(index - 1) as Point;
    return total + from.x * to.y - to.x * from.y;
  }, 0);
  return area < 0 ? loop.toReversed() : loop;
}

/** Where a straight line lies in an area. `way` has a length of one. */
export function reachesIn({ loops, evenOdd, isHole }: Area, start: Point, way: Point): Reach[] {
  const crossings: [at: number, turn: number][] = [];
  for (const loop of loops) {
    let from = loop.at(-1) as Point;
    let before = (from.x - start.x) * way.y - (from.y - start.y) * way.x;
    for (const to of loop) {
      const after = (to.x - start.x) * way.y - (to.y - start.y) * way.x;
      if (before <= 0 !== after <= 0) {
        const share = before / (before - after);
        const [x, y] = [from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)];
        crossings.push([(x - start.x) * way.x + (y - start.y) * way.y, after > before ? 1 : -1]);
      }
      from = to;
      before = after;
    }
  }
  crossings.sort((a, b) => a[0] - b[0]);
  let winding = 0;
  const inside = crossings.flatMap(([at, turn], index): Reach[] => {
    winding += turn;
    return (evenOdd ? winding % 2 : winding) === 0 ? [] : [[at, crossings[index + 1]?.[0] ?? at]];
  });
  return isHole ? gapsBetween(joined(inside)) : joined(inside);
}

/** Makes one of those that all but meet. */
export function joined(reaches: readonly Reach[], slack = 0.01): Reach[] {
  const whole: [number, number][] = [];
  for (const [from, to] of reaches) {
    const last = whole.at(-1);
    if (last && from <= last[1] + slack) last[1] = Math.max(last[1], to);
    else whole.push([from, to]);
  }
  return whole;
}

export function gapsBetween(reaches: readonly Reach[]): Reach[] {
  return [...reaches, [Infinity, Infinity] as Reach].map(([from], at) => [reaches[at - 1]?.[1] ?? -Infinity, from]);
}

export function inBoth(some: readonly Reach[], others: readonly Reach[]): Reach[] {
  const both: Reach[] = [];
  for (const [a, b] of some)
    for (const [c, d] of others) if (Math.max(a, c) < Math.min(b, d)) both.push([Math.max(a, c), Math.min(b, d)]);
  return both;
}

export const lengthOfAll = (reaches: readonly Reach[]) => reaches.reduce((total, [from, to]) => total + to - from, 0);

const DISC_POINTS = 16;
/** The cosine of a turn so slight that any kind of join looks the same. */
const SLIGHT = 0.95;

/** What a solid stroke covers, as clockwise loops that overlap. */
export function strokeLoops(path: Path, width: number, cap?: 'round' | 'square', join?: 'round' | 'bevel'): Point[][] {
  const half = width / 2;
  const disc = (middle: Point) =>
    Array.from({ length: DISC_POINTS }, (_, step) => {
      const angle = (2 * Math.PI * step) / DISC_POINTS;
      return moved(middle, { x: Math.cos(angle), y: Math.sin(angle) }, half);
    });
  const closings: boolean[] = [];
  for (const [kind] of path)
    if (kind === 'M') closings.push(false);
    else if (kind === 'Z') closings[closings.length - 1] = true;

  const loops: Point[][] = [];
  for (const [index, line] of flatten(path).entries()) {
    const isClosed = closings[index];
    const points = (isClosed ? [...line, line[0] as Point] : line).filter(
      (point, at, all) => at === 0 || distance(point, all[at - 1] as Point) > 1e-6,
    );
    const ways = points.slice(1).map((to, at) => wayTo(points[at] as Point, to));
    for (const [at, way] of ways.entries()) {
      const [isFirst, isLast] = [!isClosed && at === 0, !isClosed && at === ways.length - 1];
      const from = moved(points[at] as Point, way, isFirst && cap === 'square' ? -half : 0);
      const to = moved(points[at + 1] as Point, way, isLast && cap === 'square' ? half : 0);
      const left = leftOf(way);
      loops.push([moved(from, left, half), moved(to, left, half), moved(to, left, -half), moved(from, left, -half)]);
      if (cap === 'round') loops.push(...(isFirst ? [disc(from)] : []), ...(isLast ? [disc(to)] : []));
      if (isLast) continue;
      const next = ways[(at + 1) % ways.length] as Point;
      const cosine = way.x * next.x + way.y * next.y;
      const outer = way.x * next.y > way.y * next.x ? half : -half;
      const [end, start] = [moved(to, left, outer), moved(to, leftOf(next), outer)];
      const tip =
        join || cosine < -SLIGHT ? [] : [moved(end, way, half * Math.sqrt(Math.abs(1 - cosine) / (1 + cosine)))];
      loops.push(join === 'round' && cosine < SLIGHT ? disc(to) : clockwise([to, end, ...tip, start]));
    }
  }
  return loops;
}
