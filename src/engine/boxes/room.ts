// The outlines that text must keep to, besides its own rectangle.

import { contains, overlaps } from '../../geometry/collide.ts';
import { flatten } from '../../geometry/outlines.ts';
import {
  centerOf,
  inset,
  type Matrix,
  type Point,
  type Rect,
  rotation,
  transformPoint,
} from '../../geometry/shapes.ts';
import { narrowed } from '../../geometry/spans.ts';
import { resolveLength } from '../../model/length.ts';
import { memoized } from '../../support/memoized.ts';
import type { Box } from '../box.ts';
import type { Clearing } from '../text/flow.ts';
import { evenBorderOf, type Node, unevenBorderOf, uprightRect } from './node.ts';
import { hasCorners, innerOutlineOf, isPlainRect, outlineOf } from './outline.ts';

export interface Boundary {
  /** Text stays on its `ground` unless something else lies under it, in a `clip` or `cut` always, and off an `obstacle`. */
  kind: 'ground' | 'clip' | 'cut' | 'obstacle';
  box: Box;
  rect: Rect;
  /** The box whose texts all shrink together, if one of them cannot otherwise keep to this boundary. */
  holder: Node;
  /** Into the coordinates of a rotated box. */
  turns?: Matrix[];
}

export type Room = readonly Boundary[];

export const OPEN: Room = [];
const NONE: readonly Node[] = [];

const flattened = memoized(flatten);

/** The least gap between text and a cut, as a share of the piece's shorter side. */
const CUT_CLEARANCE = 0.019;

const isFilled = (box: Box) => box.background !== undefined || box.image !== undefined;

const offGround = (room: Room) => (room.length === 0 ? room : room.filter(({ kind }) => kind !== 'ground'));

/** The room for what a box holds. */
export function roomIn(node: Node, rect: Rect, outer: Room): Room {
  const { box } = node;
  const room = isFilled(box) ? offGround(outer) : outer;
  if (box.path && box.isCut) return [...room, { kind: 'cut', box, rect, holder: node }];
  const isClip = box.overflow === 'hidden' && node.children.length > 0;
  const isGround = !isPlainRect(box) && (isFilled(box) || evenBorderOf(box) > 0 || unevenBorderOf(box));
  return isClip || isGround ? [...room, { kind: isClip ? 'clip' : 'ground', box, rect, holder: node }] : room;
}

/** The room for each child of a box that lies at `origin`. */
export function roomFor(child: Node, parent: Node, origin: Rect, outer: Room, obstacles: readonly Node[]): Room {
  const room = inheritedRoom(child, parent, origin, outer);
  if (obstacles.length === 0) return room;
  const { children } = parent;
  // A box that lies wholly on an earlier one, as a number does on its disc, does not have to go round it.
  const isOn = (other: Node) => children.indexOf(other) <= children.indexOf(child) && contains(inset(other, -1), child);
  const added = obstacles
    .filter((other) => !isOn(other))
    .map((other): Boundary => {
      const { box } = other;
      const rect = rectFrom(other, origin);
      const turns = box.rotate ? [rotation(box.rotate, centerOf(rect))] : undefined;
      return { kind: 'obstacle', box, rect: uprightRect(other, rect), holder: child, turns };
    });
  return [...room, ...added];
}

const wrapsAround = ({ box }: Node) => box.wrapAround !== undefined;

/** The children that the others' text goes round. */
export function obstaclesIn({ flow, children }: Node): readonly Node[] {
  return flow === 'stack' && children.some(wrapsAround) ? children.filter(wrapsAround) : NONE;
}

/** The room for text that may be cropped. */
export function uncropped(room: Room): Room {
  return room.length === 0 ? room : room.filter(({ kind }) => kind === 'obstacle');
}

function inheritedRoom(child: Node, parent: Node, origin: Rect, outer: Room): Room {
  if (outer.length === 0) return outer;
  const isStacked = parent.flow === 'stack';
  const isPutOutside = isStacked
    ? !contains({ ...origin, x: 0, y: 0 }, child)
    : child.box.margin?.some((side) => side < 0);
  if (isPutOutside) return uncropped(outer);
  if (parent.box.overflow === 'visible') return offGround(outer);
  if (!isStacked || !outer.some(({ kind }) => kind === 'ground')) return outer;
  // Text on a filled sibling just before it, such as a ribbon across a seal, takes that sibling as its ground.
  const index = parent.children.indexOf(child);
  const under = parent.children
    .slice(Math.max(0, index - 3), index)
    .findLast((other) => isFilled(other.box) && contains(inset(other, -1), child));
  return under ? roomIn(under, rectFrom(under, origin), outer) : outer;
}

export function rectFrom({ x, y, width, height }: Node, origin: Point): Rect {
  return { x: origin.x + x, y: origin.y + y, width, height };
}

export function turnedRoom(room: Room, turn: Matrix): Room {
  return room.map((boundary) => ({ ...boundary, turns: [...(boundary.turns ?? []), turn] }));
}

/** A quick test for round and square boxes, which spares nearly all text the exact one. */
export function surelyAllows({ kind, box, rect, turns }: Boundary, ink: Rect): boolean {
  if (turns) return false;
  if (kind === 'obstacle') return !box.path && !overlaps(inset(rect, -(box.wrapAround ?? 0)), ink);
  if (!hasCorners(box)) return false;
  const border = evenBorderOf(box);
  const radius = box.shape === 'circle' ? '50%' : (box.borderRadius ?? 0);
  if (typeof radius === 'object' || unevenBorderOf(box)) return false;
  const intoCorner = (start: number, size: number, inkStart: number, inkSize: number) => {
    const gap = Math.min(inkStart - start, start + size - inkStart - inkSize) - border;
    const round = Math.min(resolveLength(radius, size), size / 2 - border);
    return gap < 0 ? Infinity : gap >= round ? 0 : 1 - gap / round;
  };
  return (
    intoCorner(rect.x, rect.width, ink.x, ink.width) ** 2 + intoCorner(rect.y, rect.height, ink.y, ink.height) ** 2 <= 1
  );
}

/** The line along the middle of the border, which is the one that is drawn, and so is usually known already. */
function loopsOf({ kind, box, rect, turns = [] }: Boundary): Point[][] {
  const half = evenBorderOf(box) / 2;
  const outline =
    kind !== 'obstacle' && unevenBorderOf(box) ? innerOutlineOf(box, rect) : outlineOf(box, inset(rect, half), half);
  const loops = flattened(outline);
  return turns.length === 0 ? loops : loops.map((loop) => loop.map((point) => turns.reduce(transformPoint, point)));
}

/** With a `margin`, text keeps the box's padding from its outline, and at least that margin from a curve or slope. */
export function clearingOf(room: Room, margin?: number): Clearing {
  const limits = room.map((boundary) => {
    const { kind, box, rect } = boundary;
    const half = evenBorderOf(box) / 2;
    let distance = kind === 'clip' || (kind === 'cut' && box.overflow === 'hidden') ? half : 0;
    if (kind === 'obstacle') distance = half + (box.wrapAround ?? 0);
    else if (margin !== undefined)
      distance = half + Math.max(Math.min(...(box.padding ?? [0])), isPlainRect(box) ? 0 : margin);
    if (kind === 'cut') distance = Math.max(distance, CUT_CLEARANCE * Math.min(rect.width, rect.height) - half);
    return {
      loops: loopsOf(boundary),
      side: kind === 'obstacle' ? ('outside' as const) : ('inside' as const),
      distance,
    };
  });
  return (across, down) =>
    limits.reduce((free, { loops, side, distance }) => narrowed(free, loops, side, down, distance), [across]);
}
