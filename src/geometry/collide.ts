import { centerOf, intersection, type Point, type Rect } from './shapes.ts';

export type Line = readonly [from: Point, to: Point];

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function linesAlong(route: readonly Point[]): Line[] {
  return route.slice(1).map((to, index) => [route[index] as Point, to]);
}

export function lineBounds([a, b]: Line): Rect {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

/** Whether each reaches more than `slack` past the other's edge. */
export function overlaps(a: Rect, b: Rect, slack = 0.05): boolean {
  return (
    a.x + slack < b.x + b.width &&
    b.x + slack < a.x + a.width &&
    a.y + slack < b.y + b.height &&
    b.y + slack < a.y + a.height
  );
}

export function sharedArea(a: Rect, b: Rect): number {
  const { width, height } = intersection(a, b);
  return Math.max(0, width) * Math.max(0, height);
}

export function contains(outer: Rect, inner: Rect): boolean {
  const { width, height } = intersection(outer, inner);
  return width > inner.width - 0.05 && height > inner.height - 0.05;
}

/** Whether two lines pass through each other. Lines that only touch do not. */
export function crosses([a, b]: Line, [c, d]: Line): boolean {
  const side = (p: Point, q: Point, r: Point) => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  return side(a, b, c) * side(a, b, d) < -1e-6 && side(c, d, a) * side(c, d, b) < -1e-6;
}

/** The shares of the way along a line between which it is inside `rect`. */
export function spanInRect([a, b]: Line, { x, y, width, height }: Rect): [number, number] | undefined {
  const slab = (start: number, step: number, low: number, high: number) =>
    [(low - start) / (step || 1e-9), (high - start) / (step || 1e-9)].sort((p, q) => p - q) as [number, number];
  const [across, down] = [slab(a.x, b.x - a.x, x, x + width), slab(a.y, b.y - a.y, y, y + height)];
  const [enters, leaves] = [Math.max(0, across[0], down[0]), Math.min(1, across[1], down[1])];
  return enters < leaves ? [enters, leaves] : undefined;
}

/** Whether a line passes through the ellipse that fills `rect`. */
export function entersEllipse(line: Line, rect: Rect): boolean {
  const center = centerOf(rect);
  const [a, b] = line.map(({ x, y }) => ({
    x: (2 * (x - center.x)) / rect.width,
    y: (2 * (y - center.y)) / rect.height,
  })) as [Point, Point];
  const share = -(a.x * (b.x - a.x) + a.y * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
  return distance(between(a, b, Math.min(1, Math.max(0, share))), { x: 0, y: 0 }) < 1;
}
