// The room along level lines, inside or outside a flattened path.
import type { Point } from './shapes.ts';

export type Stretch = readonly [left: number, right: number];

/** Where round corners are sampled, as shares of their radius. */
const CORNER_LEVELS = [0.3, 0.6, 0.85, 0.999];
const HAIR = 1e-4;

/** What is inside the loops at one level: as they are filled, or by the even-odd rule as they are cut. */
export function spansAt(loops: Point[][], y: number, isEvenOdd = false): Stretch[] {
  const crossings: { x: number; turn: number }[] = [];
  for (const loop of loops) {
    let from = loop.at(-1) as Point;
    for (const to of loop) {
      if (from.y <= y !== to.y <= y)
        crossings.push({ x: from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x), turn: to.y > y ? 1 : -1 });
      from = to;
    }
  }
  const spans: Stretch[] = [];
  let winding = 0;
  let left = 0;
  for (const { x, turn } of crossings.sort((a, b) => a.x - b.x)) {
    if (winding === 0) left = x;
    winding = isEvenOdd ? 1 - winding : winding + turn;
    if (winding === 0) spans.push([left, x]);
  }
  return spans;
}

function gapsBetween(spans: Stretch[]): Stretch[] {
  return [...spans, undefined].map((span, index) => [spans[index - 1]?.[1] ?? -Infinity, span?.[0] ?? Infinity]);
}

/** The parts of `free` that stay on one side of the loops, and `distance` from them, from `top` to `bottom`. */
export function narrowed(
  free: Stretch[],
  loops: Point[][],
  side: 'inside' | 'outside',
  [top, bottom]: Stretch,
  distance: number,
): Stretch[] {
  const levels = [top, bottom];
  if (distance > 0) for (const share of CORNER_LEVELS) levels.push(top - share * distance, bottom + share * distance);
  for (const loop of loops)
    for (const { y } of loop)
      if (y > top - distance + HAIR && y < bottom + distance - HAIR) levels.push(y - HAIR, y + HAIR);
  let left = free;
  for (const y of levels) {
    if (left.length === 0) break;
    const reach = Math.sqrt(distance ** 2 - Math.max(0, top - y, y - bottom) ** 2);
    const spans = side === 'inside' ? spansAt(loops, y) : gapsBetween(spansAt(loops, y));
    const shared: Stretch[] = [];
    for (const [from, to] of left) {
      for (const span of spans) {
        const part = [Math.max(from, span[0] + reach), Math.min(to, span[1] - reach)] as const;
        if (part[0] < part[1]) shared.push(part);
      }
    }
    left = shared;
  }
  return left;
}
