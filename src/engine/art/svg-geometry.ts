import { alongCurve } from '../../geometry/outlines.ts';
import { endOf, inset, type Path, type Point, type Rect, rectPath, type Segment } from '../../geometry/shapes.ts';
import { parseSvgPath } from '../../syntax/svg-path.ts';
import type { Attributes } from './svg-document.ts';
import type { SvgPart } from './svg-parts.ts';

/** Thrown at any SVG feature that cannot be drawn exactly as vectors, so that the drawing becomes a picture. */
class UnknownGeometry extends Error {}

export function known<T>(value: T | undefined | false): T {
  if (value === undefined || value === false) throw new UnknownGeometry();
  return value;
}

export function unlessUnknown<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnknownGeometry) return undefined;
    throw error;
  }
}

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?`;
const LENGTH = new RegExp(`^(${NUMBER})(px|mm|cm|in|pt|pc)?$`);
const PIXELS: Record<string, number> = { px: 1, mm: 96 / 25.4, cm: 96 / 2.54, in: 96, pt: 96 / 72, pc: 16 };
const COMMA = String.raw`(?:\s*,\s*|\s+)`;
const call = (name: string, more: string) => String.raw`${name}\s*\(\s*${NUMBER}${more}\s*\)`;
const NEXT = `(?:${COMMA}${NUMBER})`;
const STEP = [
  call('matrix', `${NEXT}{5}`),
  call('(?:translate|scale)', `${NEXT}?`),
  call('rotate', `(?:${NEXT}{2})?`),
  call('skew[XY]', ''),
].join('|');
const TRANSFORM = new RegExp(`^(?:${STEP})(?:${COMMA}?(?:${STEP}))*$`);

/** A length in CSS pixels. Undefined for one that depends on a font or on the page. */
export function pixels(typed = ''): number | undefined {
  const [, amount, unit = 'px'] = LENGTH.exec(typed.trim()) ?? [];
  return Number.isFinite(Number(amount)) ? Number(amount) * (PIXELS[unit] as number) : undefined;
}

export const lengthOf = (typed = '0') => known(pixels(typed));

export function numberOf(typed: string): number {
  known(/\d\s*$/.test(typed));
  return lengthOf(typed);
}

export const svgList = (typed: string) => typed.trim().split(/\s*,\s*|\s+/);

/** The part's own transform, combined with `outer`. */
export function transformOf({ name, own }: SvgPart, outer: string): string {
  const typed = own.transform?.trim();
  if (typed) known(TRANSFORM.test(typed));
  const moved = typed ? `${outer} ${typed}` : outer;
  return name === 'use' ? `${moved} translate(${lengthOf(own.x)} ${lengthOf(own.y)})` : moved;
}

export function pathOf({ name, own }: SvgPart, transform: string): Path {
  return known(parseSvgPath(pathData(name, own), transform));
}

/** Each outline starts where SVG says that it does, since dashes start there. */
function pathData(name: string, own: Attributes): string {
  if (name === 'path') return own.d ?? '';
  if (name === 'line') return `M${lengthOf(own.x1)} ${lengthOf(own.y1)}L${lengthOf(own.x2)} ${lengthOf(own.y2)}`;
  if (name === 'polyline' || name === 'polygon')
    return `M${svgList(own.points ?? '').map(numberOf)}${name === 'polygon' ? 'z' : ''}`;
  const radii = name === 'circle' ? [own.r, own.r] : [own.rx ?? own.ry, own.ry ?? own.rx];
  const [rx, ry] = radii.map((radius) => lengthOf(radius)) as [number, number];
  known(rx >= 0 && ry >= 0);
  if (name === 'circle' || name === 'ellipse') {
    const half = (across: number) => `a${rx} ${ry} 0 0 1 ${across} 0`;
    return rx * ry > 0 ? `M${lengthOf(own.cx) + rx} ${lengthOf(own.cy)}${half(-2 * rx)}${half(2 * rx)}z` : '';
  }
  known(name === 'rect' || name === 'image');
  const [x, y] = [lengthOf(own.x), lengthOf(own.y)];
  const [width, height] = [known(pixels(own.width)), known(pixels(own.height))];
  if (width <= 0 || height <= 0) return '';
  if (rx * ry === 0) return `M${x} ${y}h${width}v${height}h${-width}z`;
  const [a, b] = [Math.min(rx, width / 2), Math.min(ry, height / 2)];
  const corner = (dx: number, dy: number) => `a${a} ${b} 0 0 1 ${dx} ${dy}`;
  return `M${x + a} ${y}H${x + width - a}${corner(a, b)}V${y + height - b}${corner(-a, b)}H${x + a}${corner(-a, -b)}V${y + b}${corner(a, -b)}z`;
}

/** A filled outline of one straight line is nothing in SVG, and a hairline in PDF. The same path, if it has none. */
export function withoutBareLines(path: Path): Path {
  const bare = new Set<number>();
  let [start, sides] = [0, 0];
  for (let at = 0; at <= path.length; at++) {
    const kind = path[at]?.[0] ?? 'M';
    if (kind !== 'M') sides += kind === 'C' ? 2 : Number(kind === 'L');
    else {
      for (; sides < 2 && start < at; start++) bare.add(start);
      [start, sides] = [at, 0];
    }
  }
  return bare.size === 0 ? path : path.filter((_, at) => !bare.has(at));
}

/** The least and the most that a transform widens a line. */
export function stretchOf(transform: string): [least: number, most: number] {
  if (transform === '') return [1, 1];
  const [origin, across, down] = known(parseSvgPath('M0 0L1 0L0 1', transform)).map(endOf) as [Point, Point, Point];
  const [a, b, c, d] = [across.x - origin.x, across.y - origin.y, down.x - origin.x, down.y - origin.y];
  const [turn, flip] = [Math.hypot(a + d, b - c) / 2, Math.hypot(a - d, b + c) / 2];
  return [Math.abs(turn - flip), turn + flip];
}

/** For each corner, how many line widths long its mitre is. A dot, which has no direction, gives NaN. */
export function mitresOf(path: Path): number[] {
  const mitres: number[] = [];
  let [start, at] = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  let first: number | undefined;
  let last: number | undefined;
  let isDot = false;
  const turnTo = (heading: number) => last !== undefined && mitres.push(1 / Math.abs(Math.cos((heading - last) / 2)));
  const finish = () => {
    if (isDot && last === undefined) mitres.push(Number.NaN);
    [first, last, isDot] = [undefined, undefined, false];
  };
  for (const step of path) {
    if (step[0] === 'M') {
      finish();
      start = at = endOf(step);
      continue;
    }
    const controls =
      step[0] === 'C'
        ? [
            { x: step[1], y: step[2] },
            { x: step[3], y: step[4] },
          ]
        : [];
    const points = [at, ...controls, step[0] === 'Z' ? start : endOf(step)];
    const headings = points.slice(1).flatMap(({ x, y }, index) => {
      const from = points[index] as Point;
      return Math.hypot(x - from.x, y - from.y) > 1e-9 ? Math.atan2(y - from.y, x - from.x) : [];
    });
    if (headings[0] !== undefined) turnTo(headings[0]);
    [first, last, at, isDot] = [first ?? headings[0], headings.at(-1) ?? last, points.at(-1) as Point, true];
    if (step[0] === 'Z' && first !== undefined) turnTo(first);
    if (step[0] === 'Z') finish();
  }
  finish();
  return mitres;
}

/** The box round a path itself, grown by `reach`. A curve whose control points are in `roughWithin` counts by its ends. */
export function grownExtentOf(path: Path, reach: number, roughWithin?: Rect): Rect {
  let [left, top, right, bottom, x, y] = [Infinity, Infinity, -Infinity, -Infinity, 0, 0];
  const pass = (across: number, down: number) => {
    left = Math.min(left, across);
    right = Math.max(right, across);
    top = Math.min(top, down);
    bottom = Math.max(bottom, down);
  };
  const { x: fromX = 0, y: fromY = 0, width = -1, height = -1 } = roughWithin ?? {};
  const isRough = (across: number, down: number) =>
    across >= fromX && down >= fromY && across <= fromX + width && down <= fromY + height;
  for (const step of path) {
    if (step[0] === 'Z') continue;
    if (step[0] === 'C' && !(isRough(step[1], step[2]) && isRough(step[3], step[4])))
      for (let t = 1 / 16; t < 1; t += 1 / 16)
        pass(alongCurve(t, x, step[1], step[3], step[5]), alongCurve(t, y, step[2], step[4], step[6]));
    x = step[step.length - 2] as number;
    y = step[step.length - 1] as number;
    pass(x, y);
  }
  return inset({ x: left, y: top, width: right - left, height: bottom - top }, -reach);
}

/** How far a line may reach from its path, in half widths. */
export function halfWidthsReached(path: Path, style: Attributes): number {
  const limit = numberOf(style['stroke-miterlimit'] ?? '4');
  const mitres = /round|bevel/.test(style['stroke-linejoin'] ?? '') ? [] : mitresOf(path);
  // A square corner reaches further only along its diagonal.
  const least = style['stroke-linecap'] === 'square' ? Math.SQRT2 : 1;
  const isUpright = path.every((step, index) => {
    const [from, to] = [endOf(path[index - 1] ?? step), endOf(step[0] === 'Z' ? (path[0] as Segment) : step)];
    return step[0] === 'M' || (step[0] !== 'C' && (from.x === to.x || from.y === to.y));
  });
  return isUpright ? 1 : mitres.reduce((most, mitre) => (mitre <= limit ? Math.max(most, mitre) : most), least);
}

/** The outline of the box round each thing in a part, painted or not. A part that is clipped is as large as its clip. */
export function boxesOf(part: SvgPart, outer: string, isRoot = false): Path {
  const { name, own, style, children, clip } = part;
  const transform = transformOf(part, outer);
  const spreaders = [own.filter, style.marker, style['marker-start'], style['marker-mid'], style['marker-end']];
  if (clip && clip.own.clipPathUnits !== 'objectBoundingBox') return boxesOf(clip, transform);
  known(spreaders.every((value = 'none') => value === 'none'));
  if (isRoot || /^(g|a|use|switch|clipPath)$/.test(name)) return children.flatMap((child) => boxesOf(child, transform));
  const path = pathOf(part, transform);
  const width = (style.stroke ?? 'none') === 'none' ? 0 : lengthOf(style['stroke-width'] ?? '1');
  const reach = width && (width / 2) * stretchOf(transform)[1] * halfWidthsReached(path, style);
  return path.length > 0 ? rectPath(grownExtentOf(path, reach)) : [];
}
