// Moving, sizing and snapping a turned rectangle. Lengths are in millimetres.
import type { Point, Rect } from '../../../../geometry/shapes.ts';
import type { PlacedBox, TurnedRect } from '../../../editor/design-protocol.ts';

const SMALLEST = 0.2;
/** What meets no guide goes to a multiple of this. */
const GRID = 0.5;

/** Which edges a handle moves: -1 is the left or the top, and 1 the right or the bottom. */
export type Grip = readonly [across: number, down: number];

/** Lines to snap to, by where they cross each axis. */
export type SnapLines = Record<'x' | 'y', number[]>;

function turnedBy({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A point of the face, from the centre of `rect` and along its sides. */
export const seenFrom = (rect: TurnedRect, { x, y }: Point) => turnedBy({ x: x - rect.x, y: y - rect.y }, -rect.angle);

export function holds(rect: TurnedRect, point: Point): boolean {
  const { x, y } = seenFrom(rect, point);
  return Math.abs(x) <= rect.width / 2 && Math.abs(y) <= rect.height / 2;
}

/** The point that is as far from the top left of `to` as `point` is from that of `from`. */
export function carried(point: Point, from: TurnedRect, to: TurnedRect): Point {
  const { x, y } = seenFrom(from, point);
  const shift = turnedBy({ x: x + (from.width - to.width) / 2, y: y + (from.height - to.height) / 2 }, to.angle);
  return { x: to.x + shift.x, y: to.y + shift.y };
}

export const isSideways = (degrees: number) => Math.abs(Math.abs(degrees % 180) - 90) < 0.01;

/** The room that a box takes in its parent. A quarter turn turns only what is in it. */
export function roomOf(box: TurnedRect, parentAngle = 0): TurnedRect {
  return isSideways(box.angle - parentAngle)
    ? { ...box, width: box.height, height: box.width, angle: parentAngle }
    : box;
}

/** What is inside a box's padding and border. */
export function insideOf(box: PlacedBox): TurnedRect {
  const [top, right, bottom, left] = box.insets;
  const shift = turnedBy({ x: (left - right) / 2, y: (top - bottom) / 2 }, box.angle);
  return {
    x: box.x + shift.x,
    y: box.y + shift.y,
    width: box.width - left - right,
    height: box.height - top - bottom,
    angle: box.angle,
  };
}

/** Where `box` lies from the top left of `area`, before its own turn. */
export function rectIn(area: TurnedRect, box: TurnedRect): Rect {
  const { x, y } = seenFrom(area, box);
  return {
    x: x + (area.width - box.width) / 2,
    y: y + (area.height - box.height) / 2,
    width: box.width,
    height: box.height,
  };
}

export const moved = (rect: TurnedRect, by: Point): TurnedRect => ({ ...rect, x: rect.x + by.x, y: rect.y + by.y });

/** The edges across from the grip stay where they are. */
export function resized(rect: TurnedRect, [across, down]: Grip, by: Point, keepsShape = false): TurnedRect {
  const pull = turnedBy(by, -rect.angle);
  let [width, height] = [rect.width + across * pull.x, rect.height + down * pull.y];
  if (keepsShape && across && down) {
    const scale = Math.max(width / rect.width, height / rect.height);
    [width, height] = [rect.width * scale, rect.height * scale];
  }
  [width, height] = [Math.max(SMALLEST, width), Math.max(SMALLEST, height)];
  const shift = turnedBy(
    { x: (across * (width - rect.width)) / 2, y: (down * (height - rect.height)) / 2 },
    rect.angle,
  );
  return { ...moved(rect, shift), width, height };
}

export function linesOf(rects: readonly TurnedRect[]): SnapLines {
  const upright = rects.filter(({ angle }) => Math.abs(angle % 180) < 0.01);
  const thirds = (middle: number, length: number) => [middle - length / 2, middle, middle + length / 2];
  return {
    x: upright.flatMap(({ x, width }) => thirds(x, width)),
    y: upright.flatMap(({ y, height }) => thirds(y, height)),
  };
}

/** A drag of `rect`, or of one `grip`, changed so that an edge meets a line within `reach`. `met` has those lines. */
export function snapped(rect: TurnedRect, by: Point, grip: Grip | undefined, lines: SnapLines, reach: number) {
  const isUpright = Math.abs(rect.angle) < 0.01;
  const along = (axis: 'x' | 'y', length: number, side?: number): [by: number, met: number[]] => {
    // A drag along one axis must not shift the box along the other.
    if ((side === 0 && isUpright) || Math.abs(by[axis]) < reach / 2) return [0, []];
    const edges = (side === undefined ? [-1, 0, 1] : [side]).map((one) => rect[axis] + (one * length) / 2 + by[axis]);
    const [nearest] = (isUpright ? lines[axis] : [])
      .flatMap((line) => edges.map((edge) => ({ line, gap: line - edge })))
      .filter(({ gap }) => Math.abs(gap) <= reach)
      .sort((a, b) => Math.abs(a.gap) - Math.abs(b.gap));
    if (nearest) return [by[axis] + nearest.gap, [nearest.line]];
    // A grip rounds the size, and a move the place.
    const edge = !isUpright ? by[axis] : side ? side * length + by[axis] : (edges[0] as number);
    return [by[axis] + Math.round(edge / GRID) * GRID - edge, []];
  };
  const [[x, metX], [y, metY]] = [along('x', rect.width, grip?.[0]), along('y', rect.height, grip?.[1])];
  return { by: { x, y }, met: { x: metX, y: metY } };
}

/** An angle from 0 to 360 in whole degrees, which is drawn to each multiple of 15. */
export function snappedAngle(degrees: number, isFree: boolean): number {
  const mark = Math.round(degrees / 15) * 15;
  return ((Math.round(!isFree && Math.abs(mark - degrees) <= 4 ? mark : degrees) % 360) + 360) % 360;
}
