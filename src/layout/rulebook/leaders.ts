import { contains } from '../../geometry/collide.ts';
import {
  centeredOn,
  centerOf,
  ellipsePath,
  type Point,
  polyline,
  type Rect,
  type Size,
} from '../../geometry/shapes.ts';
import { INK, WHITE } from '../../model/color.ts';
import type { Mark } from '../../model/face/face.ts';
import { MM } from '../../model/length.ts';
import { sum } from '../../support/numbers.ts';
import { bestSpot, linesThrough } from '../labels.ts';

/** A label in a column beside something, and its line: from its target, level to the edge, and on to the label. */
export interface Leader {
  side: 'left' | 'right';
  rect: Rect;
  route: Point[];
}

const GUTTER = 4.5 * MM;
const LABEL_GAP = 1.2 * MM;
/** Between two lines, and between a line and what it points at. */
const CLEARANCE = 1.8;

/**
 * A leader for each label, in order. Lines are level while over `around`, each at its own height, and labels keep the
 * order of those heights, so no two lines cross. Where it can, a line misses `writing`.
 */
export function placeLeaders(
  labels: readonly { target: Rect; size: Size }[],
  around: Rect,
  writing: readonly Rect[],
): Leader[] {
  const edges = { left: around.x, right: around.x + around.width };
  const taken: Rect[] = [];
  const starts = labels.map(({ target: given, size }) => {
    // A line to a spot in a word would strike it out, so it stops at the word's end.
    const target = (given.width === 0 && writing.find((rect) => contains(rect, given))) || given;
    const choices = (['left', 'right'] as const).flatMap((side) =>
      waysOut(target, side).map((start, rank) => {
        const line = [start, { x: edges[side], y: start.y }] as const;
        const crossed = (rects: readonly Rect[]) => rects.filter((rect) => linesThrough(rect, [line]) > 0).length;
        const length = Math.abs(edges[side] - start.x) / (around.width || 1);
        return {
          ...start,
          side,
          size,
          cost: 4 * crossed(writing) + 0.4 * crossed(taken) + (rank > 0 ? 1 : 0) + length,
        };
      }),
    );
    const best = bestSpot(choices);
    taken.push({ x: edges[best.side] - 1, y: best.y - size.height, width: 2, height: 2 * size.height });
    return best;
  });
  const downwards = starts.toSorted((a, b) => a.y - b.y);
  const levels = spreadOut(downwards.map(({ y }) => ({ at: y, room: CLEARANCE })));
  for (const [index, start] of downwards.entries()) start.y = levels[index] as number;

  const middles = new Map(
    (['left', 'right'] as const).flatMap((side) => {
      const column = downwards.filter((start) => start.side === side);
      const spread = spreadOut(column.map(({ y, size }) => ({ at: y, room: size.height + LABEL_GAP })));
      return column.map((start, index) => [start, spread[index] as number] as const);
    }),
  );
  return starts.map((start) => {
    const { y, side, size } = start;
    const x = Math.min(Math.max(start.x, edges.left), edges.right);
    const middle = middles.get(start) as number;
    const out = (by: number) => edges[side] + (side === 'left' ? -by : by);
    const rect = { ...size, x: out(side === 'left' ? GUTTER + size.width : GUTTER), y: middle - size.height / 2 };
    return {
      side,
      rect,
      route: [
        { x, y },
        { x: out(CLEARANCE), y },
        { x: out(GUTTER - CLEARANCE), y: middle },
      ],
    };
  });
}

/** Where a line may start: at the target's side, or else under or over it, to pass its neighbours. A spot is exact. */
function waysOut(target: Rect, side: Leader['side']): Point[] {
  const { x, y } = centerOf(target);
  if (target.width === 0) return [{ x, y }];
  const [across, down] = [target.width / 2 + 1.6 * CLEARANCE, target.height / 2 + CLEARANCE];
  return [
    { x: side === 'left' ? x - across : x + across, y },
    { x, y: y + down },
    { x, y: y - down },
  ];
}

/** The middles of things in a line, kept in order and each with its room, as near as can be to where they want to be. */
function spreadOut(things: readonly { at: number; room: number }[]): number[] {
  const runs: { start: number; rooms: number[] }[] = [];
  for (const { at, room } of things) {
    let run = { start: at - room / 2, rooms: [room] };
    for (let last = runs.at(-1); last && last.start + sum(last.rooms) > run.start; last = runs.at(-1)) {
      runs.pop();
      const rooms = [...last.rooms, ...run.rooms];
      const push = last.start + sum(last.rooms) - run.start;
      run = { start: last.start - (push * run.rooms.length) / rooms.length, rooms };
    }
    runs.push(run);
  }
  return runs.flatMap(({ start, rooms }) => rooms.map((room, index) => start + sum(rooms.slice(0, index)) + room / 2));
}

/** A line that ends in a dot, both edged in white so that they show on any ground. */
export function drawLeader({ route }: Leader): Mark[] {
  const line = { kind: 'shape', role: 'kept', path: polyline(route), cap: 'round', join: 'round' } as const;
  const dot = (side: number, fill: string): Mark => ({
    kind: 'shape',
    role: 'kept',
    path: ellipsePath(centeredOn(route[0] as Point, { width: side, height: side })),
    fill,
  });
  return [
    { ...line, stroke: WHITE, strokeWidth: 1.4 },
    dot(3.2, WHITE),
    { ...line, stroke: INK, strokeWidth: 0.55 },
    dot(2.2, INK),
  ];
}
