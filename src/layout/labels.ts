import type { Line } from '../geometry/collide.ts';
import { entersEllipse, overlaps, sharedArea, spanInRect } from '../geometry/collide.ts';
import type { Rect, Size } from '../geometry/shapes.ts';
import { centeredOn, centerOf, inset } from '../geometry/shapes.ts';
import { sum } from '../support/numbers.ts';

/** What a label should keep clear of. */
export interface Obstacles {
  rects: Rect[];
  lines: Line[];
}

/** In order of preference, in turns clockwise from the top. */
export const SIDE_TURNS = { bottom: 0.5, top: 0, right: 0.25, left: 0.75 };

/** The first of the spots that cost least. One that costs under `enough` is taken at once. */
export function bestSpot<Spot extends { cost: number }>(spots: Iterable<Spot>, enough = 0): Spot {
  let best: Spot | undefined;
  for (const spot of spots) {
    if (!best || spot.cost < best.cost) best = spot;
    if (spot.cost < enough) break;
  }
  return best as Spot;
}

/** How much of the obstacles a label at `rect` would cover. Touching within `slack` does not count. */
export function coverOf(rect: Rect, rects: readonly Rect[], slack = 0): { count: number; area: number } {
  const covered = rects.filter((other) => overlaps(rect, other, slack));
  return { count: covered.length, area: sum(covered.map((other) => sharedArea(rect, other))) };
}

export function linesThrough(rect: Rect, lines: readonly Line[]): number {
  return lines.filter((line) => spanInRect(line, rect)).length;
}

/** A rectangle of `size` that clears `around` by `gap`, in the direction of `turn`. */
export function beside(around: Rect, size: Size, turn: number, gap: number, isRound = false): Rect {
  const center = centerOf(around);
  const [dx, dy] = [Math.sin(turn * 2 * Math.PI), -Math.cos(turn * 2 * Math.PI)];
  const reach = { x: (around.width + size.width) / 2 + gap, y: (around.height + size.height) / 2 + gap };
  const at = (share: number) =>
    centeredOn({ x: center.x + dx * reach.x * share, y: center.y + dy * reach.y * share }, size);
  const square = 1 / Math.max(Math.abs(dx), Math.abs(dy));
  // Round a circle's shoulders it can come closer.
  for (let share = 1; isRound && share < square; share += 0.04) {
    const { x, y, width, height } = at(share);
    const nearest = { x: Math.min(Math.max(center.x, x), x + width), y: Math.min(Math.max(center.y, y), y + height) };
    if (!entersEllipse([nearest, nearest], inset(around, -gap / 2))) return at(share);
  }
  return at(square);
}
