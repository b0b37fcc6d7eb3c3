import { distance } from '../../geometry/collide.ts';
import type { Area, Reach } from '../../geometry/cover.ts';
import { clockwise, inBoth, joined, leftOf, moved, reachesIn, strokeLoops, wayTo } from '../../geometry/cover.ts';
import { flatten } from '../../geometry/outlines.ts';
import { movedExtent, Region, regionOf } from '../../geometry/region.ts';
import type { Matrix, Path, Point, Rect, Segment } from '../../geometry/shapes.ts';
import { chained, endOf, polygon, rectOf, rectPath, transformPoint } from '../../geometry/shapes.ts';
import { memoized } from '../../support/memoized.ts';
import { type Face, type Group, type Mark, type Shape, THINNEST_FRAME, TOUCHING } from './face.ts';
import { bareBounds } from './mark-bounds.ts';
import { isOpaque, type Paint } from './paint.ts';
import type { Bitmap, Picture } from './picture.ts';

/** A straight part of a cut. The Face lies to its right. */
export interface CutLine {
  from: Point;
  way: Point;
  /** How far along its side it begins. */
  start: number;
  length: number;
}

/** The cut from one corner to the next. A circle has one side. */
export interface CutSide {
  lines: CutLine[];
  length: number;
}

export interface CutEdge {
  /** The sides of each loop, in order. */
  loops: CutSide[][];
  region: Region;
  /** What is found this far in touches the cut. */
  skin: number;
}

/** What the groups round a mark do to it, in the Face's coordinates. */
export interface Enclosure {
  matrix?: Matrix;
  clips: readonly Area[];
}

/** One paint, or one picture, and the areas that it lies in all of. */
export interface EdgeCoat {
  areas: Area[];
  paint?: Paint;
  /** It is a line with ends. */
  isLine?: boolean;
  /** It is a disc or a ring, with no straight part. */
  isRound?: boolean;
}

/** The cosine of the least turn that is a corner. */
const CORNER = 0.9;
/** How far a curve strays from the lines that stand for it, as a share of the Face's size. */
const SAG = 0.0012;

export const cosineOf = (a: CutLine, b: CutLine) => a.way.x * b.way.x + a.way.y * b.way.y;
export const isCorner = (a: CutLine, b: CutLine) => cosineOf(a, b) < CORNER;

function sidesRound(points: Point[]): CutSide[] {
  const lines = points.map((from, index) => {
    const to = points[(index + 1) % points.length] as Point;
    return { from, way: wayTo(from, to), start: 0, length: distance(from, to) };
  });
  const starts = lines.map((line, index) => isCorner(lines.at(index - 1) as CutLine, line));
  const first = Math.max(0, starts.indexOf(true));
  const sides: CutSide[] = [];
  for (let count = 0; count < lines.length; count++) {
    const index = (first + count) % lines.length;
    if (count === 0 || starts[index]) sides.push({ lines: [], length: 0 });
    const [side, line] = [sides.at(-1) as CutSide, lines[index] as CutLine];
    side.lines.push({ ...line, start: side.length });
    side.length += line.length;
  }
  return sides;
}

const edgeAlong = memoized((path: Path): CutEdge => {
  const region = regionOf(path);
  const rings = flatten(path)
    .map((loop) => clockwise(loop.filter((point, index) => distance(point, loop.at(index - 1) as Point) > 1e-3)))
    .filter((loop) => loop.length > 2);
  const isHole = (ring: Point[]) => {
    const { x, y } = ring[0] as Point;
    return rings.filter((other) => other !== ring && new Region(polygon(other)).holds(x, y)).length % 2 === 1;
  };
  const size = Math.max(region.right - region.left, region.bottom - region.top);
  return {
    loops: rings.map((ring) => sidesRound(isHole(ring) ? ring.toReversed() : ring)),
    region,
    skin: 1.5 * TOUCHING + (path.some(([kind]) => kind === 'C') ? Math.min(SAG * size, 3 * TOUCHING) : 0),
  };
});

let lastRectangle: { width: number; height: number; path: Path } | undefined;

/** A page that is given bleed is trimmed, as a card is. */
export function cutEdgeOf({ width, height, outline }: Face): CutEdge {
  if (outline?.length) return edgeAlong(outline);
  if (lastRectangle?.width !== width || lastRectangle.height !== height)
    lastRectangle = { width, height, path: rectPath(rectOf({ width, height })) };
  return edgeAlong(lastRectangle.path);
}

/** The point `at` along a line's side, and `depth` inside it. */
export const pointBy = ({ from, way, start }: CutLine, at: number, depth: number) =>
  moved(moved(from, way, at - start), leftOf(way), -depth);

/** Where a side is covered, `depth` inside it. It is followed for `overrun` past its corners. */
export function coveredAt({ lines }: CutSide, areas: readonly Area[], depth: number, overrun = 0): Reach[] {
  const found = lines.flatMap((line, index) => {
    const { start, length, way } = line;
    const origin = pointBy(line, 0, depth);
    let reaches: Reach[] = [[index === 0 ? -overrun : start, start + length + (lines[index + 1] ? 0 : overrun)]];
    for (const area of areas) if (reaches.length > 0) reaches = inBoth(reaches, reachesIn(area, origin, way));
    return reaches;
  });
  return joined(found, TOUCHING);
}

/** False only if all of it is further than `depth` from the cut. Words never run on, so they count as far. */
export function mayMeet(mark: Mark, { matrix }: Enclosure, { region }: CutEdge, depth: number): boolean {
  const bounds = mark.kind === 'text' ? undefined : bareBounds(mark);
  if (!bounds) return false;
  const { x, y, width, height } = bounds;
  return region.mayCross(movedExtent({ left: x, top: y, right: x + width, bottom: y + height }, matrix), depth);
}

const placed = (loops: Point[][], matrix?: Matrix) =>
  matrix ? loops.map((loop) => loop.map((point) => transformPoint(point, matrix))) : loops;

export function settingWithin({ clip, transform }: Group, { matrix, clips }: Enclosure): Enclosure {
  return {
    matrix: transform ? chained(matrix, transform) : matrix,
    clips: clip ? [...clips, { loops: placed(flatten(clip), matrix) }] : clips,
  };
}

export const isSolidPicture = (mark: Mark): boolean =>
  mark.kind === 'group'
    ? (mark.opacity ?? 1) === 1 && mark.marks.every(isSolidPicture)
    : mark.kind === 'image' && !mark.picture.mayBeSeenThrough;

/** Whether art shows nothing new where it lies on a copy of itself. Many a PNG has an alpha channel, and does not use it. */
export function mayOverlap(mark: Mark, bitmaps?: ReadonlyMap<Picture, Bitmap>): boolean {
  if (mark.kind === 'group') return (mark.opacity ?? 1) === 1 && mark.marks.every((one) => mayOverlap(one, bitmaps));
  if (mark.kind === 'shape') return [mark.fill, mark.stroke].every((paint) => !paint || isOpaque(paint));
  if (mark.kind !== 'image') return false;
  const bitmap = bitmaps?.get(mark.picture);
  return bitmap ? !bitmap.alpha : !mark.picture.mayBeSeenThrough;
}

/** A picture is taken to fill its bounds. */
export function coatOfPicture(mark: Mark, setting: Enclosure): EdgeCoat {
  const { clips } = mark.kind === 'group' ? settingWithin(mark, setting) : setting;
  return { areas: [{ loops: placed(flatten(rectPath(bareBounds(mark) as Rect)), setting.matrix) }, ...clips] };
}

/** Its fill and then its stroke, which is taken to be solid. */
export function coatsOf(shape: Shape, { matrix, clips }: Enclosure): { fill?: EdgeCoat; stroke?: EdgeCoat } {
  const { path, fill, stroke, strokeWidth = 1, evenOdd, cast } = shape;
  const line = stroke ? placed(strokeLoops(path, strokeWidth, shape.cap, shape.join), matrix) : [];
  const loops = fill ? placed(flatten(path), matrix) : [];
  // A thin outline is only the edge of what it goes round.
  const isOutlined = stroke && loops.length === 1 && strokeWidth * scaleIn(matrix) < THINNEST_FRAME;
  const filled = isOutlined ? { loops: [...loops.map(clockwise), ...line.map(clockwise)] } : { loops, evenOdd };
  const holes = cast ? [{ loops: placed(flatten(cast.by), matrix), isHole: true }] : [];
  const isRound = isAllCurves(path);
  return {
    fill: fill ? { areas: [filled, ...holes, ...clips], paint: fill, isRound } : undefined,
    stroke: stroke
      ? { areas: [{ loops: line }, ...clips], paint: stroke, isLine: path.at(-1)?.[0] !== 'Z', isRound }
      : undefined,
  };
}

function isAllCurves(path: Path): boolean {
  const isStraight = (step: Segment, index: number) =>
    /[LZ]/.test(step[0]) &&
    distance(endOf(path[index - 1] as Segment), endOf(step[0] === 'Z' ? (path[0] as Segment) : step)) > TOUCHING;
  return path.at(-1)?.[0] === 'Z' && !path.some(isStraight);
}

const scaleIn = (matrix?: Matrix) => (matrix ? Math.hypot(matrix[0], matrix[1]) : 1);
