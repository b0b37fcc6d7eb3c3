import type { Box } from '../../engine/box.ts';
import { createCanvas } from '../../engine/boxes/canvas.ts';
import { drawBox } from '../../engine/draw-face.ts';
import { between, type Line } from '../../geometry/collide.ts';
import { inset, type Point, polygon, polyline, type Rect, rectPath } from '../../geometry/shapes.ts';
import { INK, WHITE } from '../../model/color.ts';
import type { Mark } from '../../model/face.ts';
import { coordinateOf } from '../../model/grid.ts';
import { MM } from '../../model/length.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { MUTED, RULE } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import type { TilePlan } from './tile-plan.ts';

/** One tile's Face: the board's part, and what lies to the right of it and below it. */
export interface Tile {
  column: number;
  row: number;
  rect: Rect;
  right: Margin;
  bottom: Margin;
}

interface Margin {
  room: Rect;
  /** Another tile is glued over it. */
  isTab: boolean;
}

const TAB_FILL = '#f0f1f3';
const TICK = 1.5 * MM;
/** How far along a seam its alignment marks are. The two differ, so that a tile turned round does not fit. */
const TICKS = [0.22, 0.72];
const NOTE: Box = { fontSize: 8, minFontSize: 2, lineHeight: 1.1, verticalAlign: 'middle', color: MUTED };

const nameOf = (column: number, row: number) => coordinateOf({ column, row }).toUpperCase();
const moved = ({ x, y }: Point, by: Point, times = 1) => ({ x: x + by.x * times, y: y + by.y * times });

/** Everything on a tile that is not the board: tabs, the cut line, alignment marks, its name and where it goes. */
export function drawTileGuides(tile: Tile, plan: TilePlan, title: string, context: LayoutContext): Mark[] {
  const notes = (['right', 'bottom'] as const).flatMap((side) => drawNotes(side, tile, plan, title, context));
  return [...drawLines(tile), ...notes];
}

function drawLines({ column, row, rect, right, bottom }: Tile): Mark[] {
  const { x, y, width, height } = rect;
  const [topLeft, topRight, bottomLeft] = [
    { x, y },
    { x: x + width, y },
    { x, y: y + height },
  ];
  const corner = { x: x + width, y: y + height };
  const [east, south] = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ];
  const rightTab = right.isTab ? tabOn([topRight, corner], east, right.room.width) : [];
  const lowerTab = bottom.isTab ? tabOn([corner, bottomLeft], south, bottom.room.height) : [];
  const tabs = [rightTab, lowerTab].flatMap((tab) => (tab.length > 0 ? polygon(tab) : []));
  const cut = polygon([topLeft, topRight, ...rightTab, corner, ...lowerTab, bottomLeft]);
  const ticksOn = (seam: Line, way: Point, back: number) =>
    TICKS.map((share) => between(...seam, share)).flatMap((at) =>
      polyline([moved(at, way, -back), moved(at, way, TICK)]),
    );
  const ticks = [
    ...(column > 0 ? ticksOn([topLeft, bottomLeft], east, 0) : []),
    ...(row > 0 ? ticksOn([topLeft, topRight], south, 0) : []),
    ...(right.isTab ? ticksOn([topRight, corner], east, TICK) : []),
    ...(bottom.isTab ? ticksOn([bottomLeft, corner], south, TICK) : []),
  ];
  return [
    { kind: 'shape', path: tabs, fill: TAB_FILL, role: 'tint' },
    { kind: 'shape', path: tabs, stroke: RULE, strokeWidth: 0.3, role: 'solid' },
    { kind: 'shape', path: cut, stroke: INK, strokeWidth: 0.3, role: 'solid' },
    { kind: 'shape', path: ticks, stroke: WHITE, strokeWidth: 1.2, role: 'tint' },
    { kind: 'shape', path: ticks, stroke: INK, strokeWidth: 0.5, role: 'solid' },
  ];
}

/** A tab's corners. Its ends slope, so that it does not show past the tile that covers it. */
function tabOn([from, to]: Line, way: Point, depth: number): Point[] {
  const slope = Math.min(0.25, depth / 2 / (Math.abs(to.x - from.x) + Math.abs(to.y - from.y)));
  return [from, ...[slope, 1 - slope].map((share) => moved(between(from, to, share), way, depth)), to];
}

function drawNotes(
  side: 'right' | 'bottom',
  tile: Tile,
  plan: TilePlan,
  title: string,
  context: LayoutContext,
): Mark[] {
  const { column, row } = tile;
  const { room, isTab } = tile[side];
  const isUpright = side === 'right';
  const [length, depth] = isUpright ? [room.height, room.width] : [room.width, room.height];
  const end = Math.min(9 * MM, length / 10);
  const inner = inset(room, isUpright ? [end, MM, end, TICK] : [TICK, end, MM, end]);
  const write = (box: Box, skip = 0) => {
    const marks: Mark[] = [];
    const rect = inset(inner, isUpright ? [skip, 0, 0, 0] : [0, 0, 0, skip]);
    drawBox({ ...NOTE, ...box, rotate: isUpright ? 90 : undefined }, rect, createCanvas(context), marks);
    return marks;
  };
  const phrases = context.view.phrases.tile;
  const [own, next] = [nameOf(column, row), isUpright ? nameOf(column + 1, row) : nameOf(column, row + 1)];
  if (side !== plan.strip) return isTab ? write({ text: phrases.glueUnder(next), textAlign: 'center' }) : [];
  const name = escapeMarkup(title);
  if (plan.across.length + plan.down.length === 4) return write({ text: phrases.whole(name) });
  const picture = Math.min(depth * 1.6, length / 5);
  const text = isTab ? phrases.gluedPart(name, own, next) : phrases.part(name, own);
  return [
    ...write({ text, color: INK }, picture + 2 * MM),
    ...drawAssembly(tile, plan, { ...inner, [isUpright ? 'height' : 'width']: picture }),
  ];
}

/** The whole board in small, with this tile filled in. */
function drawAssembly({ column, row }: Tile, { across, down }: TilePlan, room: Rect): Mark[] {
  const [width, height] = [across.at(-1), down.at(-1)] as [number, number];
  const scale = Math.min(room.width / width, room.height / height);
  const [left, top] = [room.x + (room.width - width * scale) / 2, room.y + (room.height - height * scale) / 2];
  const at = (x = 0, y = 0) => ({ x: left + x * scale, y: top + y * scale });
  const [from, to] = [at(across[column], down[row]), at(across[column + 1], down[row + 1])];
  const lines = [
    ...across.flatMap((x) => polyline([at(x, 0), at(x, height)])),
    ...down.flatMap((y) => polyline([at(0, y), at(width, y)])),
  ];
  const own = rectPath({ ...from, width: to.x - from.x, height: to.y - from.y });
  return [
    { kind: 'shape', path: own, fill: MUTED, role: 'solid' },
    { kind: 'shape', path: lines, stroke: INK, strokeWidth: 0.4, cap: 'square', role: 'solid' },
  ];
}
