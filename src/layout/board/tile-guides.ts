import type { Box } from '../../engine/box.ts';
import { createCanvas } from '../../engine/boxes/canvas.ts';
import { drawBox } from '../../engine/draw-face.ts';
import { inset, polygon, polyline, type Rect, rectPath } from '../../geometry/shapes.ts';
import { INK, WHITE } from '../../model/color.ts';
import type { Mark } from '../../model/face/face.ts';
import { MM } from '../../model/length.ts';
import { coordinateOf } from '../../model/project/grid.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { MUTED, RULE } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import type { Seam } from './seam.ts';
import type { TilePlan } from './tile-plan.ts';

import { TICK, type Tile } from './tile-shape.ts';

const TAB_FILL = '#f0f1f3';
const NOTE: Box = { fontSize: 8, minFontSize: 2, lineHeight: 1.1, verticalAlign: 'middle', color: MUTED };

const nameOf = (column: number, row: number) => coordinateOf({ column, row }).toUpperCase();

/** Everything on a tile that is not the board: tabs, the cut line, alignment marks, its name and where it goes. */
export function drawTileGuides(tile: Tile, plan: TilePlan, title: string, context: LayoutContext): Mark[] {
  const notes = (['right', 'bottom'] as const).flatMap((side) => drawNotes(side, tile, plan, title, context));
  return [...drawLines(tile), ...notes];
}

function drawLines(tile: Tile): Mark[] {
  const [tabs, ticks, cut] = [tile.tabs.flatMap(polygon), tile.ticks.flatMap(polyline), polygon(tile.cut)];
  return [
    { kind: 'shape', path: tabs, fill: TAB_FILL, role: 'tint' },
    { kind: 'shape', path: tabs, stroke: RULE, strokeWidth: 0.3, role: 'solid' },
    { kind: 'shape', path: cut, stroke: INK, strokeWidth: 0.3, role: 'solid' },
    { kind: 'shape', path: ticks, stroke: WHITE, strokeWidth: 1.2, role: 'tint' },
    { kind: 'shape', path: ticks, stroke: INK, strokeWidth: 0.5, role: 'solid' },
  ];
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
function drawAssembly({ column, row }: Tile, plan: TilePlan, room: Rect): Mark[] {
  const middles = (seams: Seam[]) => seams.map(({ low, high }) => (low + high) / 2);
  const [across, down] = [middles(plan.across), middles(plan.down)];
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
