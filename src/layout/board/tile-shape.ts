import type { Point, Rect } from '../../geometry/shapes.ts';
import { MM } from '../../model/length.ts';
import { courseOf, flipped, meetingOf, pointOn, type Seam } from './seam.ts';
import type { TileFrame, TilePlan } from './tile-plan.ts';

/** One tile, in the coordinates of its Face. */
export interface Tile {
  column: number;
  row: number;
  /** Round its part of the board, and round that and its tabs. */
  edge: Point[];
  cut: Point[];
  tabs: Point[][];
  ticks: Point[][];
  right: Margin;
  bottom: Margin;
}

interface Margin {
  room: Rect;
  /** Another tile is glued over it. */
  isTab: boolean;
}

export const TICK = 1.5 * MM;
/** How far along a seam its alignment marks are. The two differ, so that a tile turned round does not fit. */
const TICKS = [0.22, 0.72];

export function tileShape({ column, row, size, part, rect, beyond }: TileFrame, { across, down }: TilePlan): Tile {
  const [left, right] = across.slice(column) as [Seam, Seam];
  const [top, bottom] = down.slice(row) as [Seam, Seam];
  const [topLeft, topRight] = [meetingOf(left, top, 'last'), meetingOf(right, top, 'last')];
  const [bottomLeft, bottomRight] = [meetingOf(left, bottom, 'first'), meetingOf(right, bottom, 'first')];
  const [hasRight, hasBelow] = [column < across.length - 2, row < down.length - 2];
  // Tabs and ticks keep clear of the seams at each end, so that only the next tile lies over them.
  const [upright, level] = [
    [top.high, bottom.low],
    [left.high, right.low],
  ] as [Interval, Interval];
  const east = sideOn(right, [topRight.y, bottomRight.y], upright, hasRight ? beyond.width : 0);
  const south = sideOn(bottom, [bottomLeft.x, bottomRight.x], level, hasBelow ? beyond.height : 0);

  const [dx, dy] = [rect.x - part.x, rect.y - part.y];
  const onFace = (points: Point[]) => points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
  const loop = (rightSide: Point[], lowerSide: Point[]) =>
    onFace([
      ...courseOf(top, topLeft.x, topRight.x).map(flipped).slice(1),
      ...rightSide.slice(1),
      ...lowerSide.map(flipped).reverse().slice(1),
      ...courseOf(left, topLeft.y, bottomLeft.y).reverse().slice(1),
    ]);
  const ticks = [
    ...(column > 0 ? ticksOn(left, upright, 0) : []),
    ...(hasRight ? ticksOn(right, upright, TICK) : []),
    ...[...(row > 0 ? ticksOn(top, level, 0) : []), ...(hasBelow ? ticksOn(bottom, level, TICK) : [])].map((tick) =>
      tick.map(flipped),
    ),
  ];
  const height = hasRight ? bottom.low - top.high : size.height - rect.y - beyond.height - (top.high + dy);
  const width = hasBelow ? right.low - left.high : size.width - rect.x - beyond.width - (left.high + dx);
  return {
    column,
    row,
    edge: loop(east.edge, south.edge),
    cut: loop(east.cut, south.cut),
    tabs: [east.tab, south.tab.map(flipped)].filter((tab) => tab.length > 0).map(onFace),
    ticks: ticks.map(onFace),
    right: { room: { x: right.high + dx, y: top.high + dy, width: beyond.width, height }, isTab: hasRight },
    bottom: { room: { x: left.high + dx, y: bottom.high + dy, width, height: beyond.height }, isTab: hasBelow },
  };
}

type Interval = [from: number, to: number];

/** A side that may have a tab, whose ends slope so that it does not show past the tile that covers it. */
function sideOn(
  seam: Seam,
  [start, end]: Interval,
  [from, to]: Interval,
  depth: number,
): Record<'edge' | 'cut' | 'tab', Point[]> {
  const edge = courseOf(seam, start, end);
  if (depth === 0) return { edge, cut: edge, tab: [] };
  const [x, slope] = [seam.high, Math.min((to - from) / 4, depth / 2)];
  const rim = [
    { x, y: from },
    { x: x + depth, y: from + slope },
    { x: x + depth, y: to - slope },
    { x, y: to },
  ];
  const cut = [...courseOf(seam, start, from), ...rim, ...courseOf(seam, to, end)];
  return { edge, cut, tab: [...rim, ...courseOf(seam, from, to).reverse()] };
}

function ticksOn(seam: Seam, [from, to]: Interval, back: number): Point[][] {
  return TICKS.map((share) => pointOn(seam, from + share * (to - from))).map(({ x, y }) => [
    { x: x - back, y },
    { x: x + TICK, y },
  ]);
}
