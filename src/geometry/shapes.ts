export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

export type Edges = readonly [top: number, right: number, bottom: number, left: number];

/** As in PDF and SVG: x' = ax + cy + e, y' = bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export type Segment =
  | readonly ['M' | 'L', x: number, y: number]
  | readonly ['C', x1: number, y1: number, x2: number, y2: number, x: number, y: number]
  | readonly ['Z'];
export type Path = readonly Segment[];

/** Rounding error that a test of fit forgives, in points. */
export const TOLERANCE = 0.02;

/** How far a quarter circle's control points sit from its corner, as a share of its radius. */
export const CORNER_PULL = 0.4477;

export function mapEdges(sides: Edges, change: (length: number, side: 0 | 1 | 2 | 3) => number): Edges {
  return [change(sides[0], 0), change(sides[1], 1), change(sides[2], 2), change(sides[3], 3)];
}

/** How far `outer` reaches past each side of `inner`. */
export function reachPast(inner: Rect, outer: Rect): Edges {
  return [
    inner.y - outer.y,
    outer.x + outer.width - inner.x - inner.width,
    outer.y + outer.height - inner.y - inner.height,
    inner.x - outer.x,
  ];
}

export function inset({ x, y, width, height }: Rect, by: number | Edges): Rect {
  if (typeof by === 'number') return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
  return { x: x + by[3], y: y + by[0], width: width - by[1] - by[3], height: height - by[0] - by[2] };
}

export function intersection(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

/** The box round both. */
export function around(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export function rectOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

export function centerOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function centeredOn({ x, y }: Point, { width, height }: Size): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function turned({ width, height }: Size): Size {
  return { width: height, height: width };
}

export function fitsIn(inner: Size, outer: Size): boolean {
  return inner.width <= outer.width + TOLERANCE && inner.height <= outer.height + TOLERANCE;
}

export function translation(x: number, y: number, scale = 1): Matrix {
  return [scale, 0, 0, scale, x, y];
}

/** Turns clockwise about `from`, and then moves that point to `to`. */
export function rotation(degrees: number, from: Point, to: Point = from): Matrix {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return [cos, sin, -sin, cos, to.x - cos * from.x + sin * from.y, to.y - sin * from.x - cos * from.y];
}

/** Where a step that is not `Z` ends. */
export const endOf = (step: Segment): Point => ({ x: step.at(-2) as number, y: step.at(-1) as number });

export function polyline(points: readonly Point[]): Path {
  return points.map(({ x, y }, index) => [index === 0 ? 'M' : 'L', x, y]);
}

/** Separate straight lines, each given as x1, y1, x2, y2. */
export function straightLines(...ends: [number, number, number, number][]): Path {
  return ends.flatMap(([x1, y1, x2, y2]): Segment[] => [
    ['M', x1, y1],
    ['L', x2, y2],
  ]);
}

export function polygon(points: readonly Point[]): Path {
  return [...polyline(points), ['Z']];
}

/** A rectangle, with elliptical corners if given radii. */
export function rectPath({ x, y, width, height }: Rect, radiusX = 0, radiusY = radiusX): Path {
  const right = x + width;
  const bottom = y + height;
  if (radiusX <= 0 || radiusY <= 0)
    return [['M', x, y], ['L', right, y], ['L', right, bottom], ['L', x, bottom], ['Z']];
  const rx = Math.min(radiusX, width / 2);
  const ry = Math.min(radiusY, height / 2);
  const kx = rx * CORNER_PULL;
  const ky = ry * CORNER_PULL;
  return [
    ['M', x + rx, y],
    ['L', right - rx, y],
    ['C', right - kx, y, right, y + ky, right, y + ry],
    ['L', right, bottom - ry],
    ['C', right, bottom - ky, right - kx, bottom, right - rx, bottom],
    ['L', x + rx, bottom],
    ['C', x + kx, bottom, x, bottom - ky, x, bottom - ry],
    ['L', x, y + ry],
    ['C', x, y + ky, x + kx, y, x + rx, y],
    ['Z'],
  ];
}

export function ellipsePath(rect: Rect): Path {
  return rectPath(rect, rect.width / 2, rect.height / 2);
}

export function transformPoint({ x, y }: Point, [a, b, c, d, e, f]: Matrix): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

export function transformPath(path: Path, [a, b, c, d, e, f]: Matrix): Path {
  const move = (x: number, y: number) => [a * x + c * y + e, b * x + d * y + f] as const;
  return path.map((step): Segment => {
    if (step[0] === 'Z') return step;
    if (step[0] === 'C') return ['C', ...move(step[1], step[2]), ...move(step[3], step[4]), ...move(step[5], step[6])];
    return [step[0], ...move(step[1], step[2])];
  });
}

/** The box round a path's points, control points included. */
export function boundsOf(path: Path): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const step of path) {
    for (let index = 1; index < step.length; index += 2) {
      left = Math.min(left, step[index] as number);
      right = Math.max(right, step[index] as number);
      top = Math.min(top, step[index + 1] as number);
      bottom = Math.max(bottom, step[index + 1] as number);
    }
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function inverted([a, b, c, d, e, f]: Matrix): Matrix {
  const area = a * d - b * c || 1e-12;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

/** `inner`, and then `outer`. */
export function chained(outer: Matrix | undefined, inner: Matrix): Matrix {
  if (!outer) return inner;
  const [a, b, c, d, e, f] = outer;
  const [g, h, i, j, k, l] = inner;
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}
