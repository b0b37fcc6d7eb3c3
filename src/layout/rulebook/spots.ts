import { centerOf, type Point, type Rect, rectOf, rotation, type Size, transformPoint } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import type { BoardPlan } from '../../model/face/board-plan.ts';
import type { Item } from '../../model/face/item.ts';
import type { Length } from '../../model/length.ts';
import { fixedLength, resolveLength } from '../../model/length.ts';
import { slug } from '../../model/names.ts';
import { cellCenter, cellsOf } from '../../model/project/grid.ts';

/** What a thing in a figure lies on. */
export interface Ground {
  /** Before it is turned. */
  bounds: Rect;
  turn: number;
  item?: Item;
}

/** The point on the table that `at` names: `[X, Y]`, or a cell, place or slot of the board below. */
export function pointOf(at: [Length, Length] | string, ground?: Ground): Point {
  if (!ground && Array.isArray(at)) return { x: fixedLength(at[0]), y: fixedLength(at[1]) };
  if (ground && Array.isArray(at)) {
    const { width, height } = ground.bounds;
    const x = resolveLength(at[0], width);
    return onTable({ x, y: resolveLength(at[1], height) }, ground.bounds, ground);
  }
  if (!ground?.item?.plan) {
    const hint = 'Write [X, Y]. A name works only under the `with` of a board.';
    throw new Fault('bad-value', `${quote(at)} is not a position`, hint);
  }
  const { id, plan } = ground.item;
  return onTable(spotOn(id, plan, String(at)), plan.size, ground);
}

/** A point of the ground, measured from its own top left, turns with it. */
function onTable(point: Point, size: Size, ground: Ground): Point {
  return transformPoint(point, rotation(ground.turn, centerOf(rectOf(size)), centerOf(ground.bounds)));
}

function spotOn(id: string, { grid, places, slots }: BoardPlan, name: string): Point {
  const cells = grid ? cellsOf(grid).map((cell) => ({ entry: cell.entry, ...cellCenter(grid, cell) })) : [];
  const spots = [...[...places, ...slots].map(({ entry, rect }) => ({ entry, ...centerOf(rect) })), ...cells];
  const spot = spots.find(({ entry }) => slug(entry.id) === slug(name));
  if (spot) return spot;
  const ids = spots.map(({ entry }) => entry.id);
  throw new Fault('broken-reference', `${id} has no cell, place or slot ${quote(name)}`, suggest(name, ids));
}
