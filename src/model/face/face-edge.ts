import { contains, overlaps } from '../../geometry/collide.ts';
import {
  boundsOf,
  inset,
  inverted,
  type Matrix,
  type Path,
  type Rect,
  rectOf,
  rectPath,
  straightLines,
  transformPath,
  transformPoint,
} from '../../geometry/shapes.ts';
import { memoized } from '../../support/memoized.ts';
import { WHITE } from '../color.ts';
import { MM } from '../length.ts';
import { spreadOf } from './effects.ts';
import type { Face, Mark, Shape } from './face.ts';
import { THINNEST_FRAME, TOUCHING } from './face.ts';
import { markBounds } from './mark-bounds.ts';
import { colorAlong, type Gradient, isOpaque } from './paint.ts';

/** How far into a neighbour a printer's drift may carry a cut. Less is looked at on a small piece. */
const DRIFT = 2.5 * MM;
/** What runs less far than this past the cut does not bleed. */
const LEAST_BLEED = MM;
/** Stands for a picture or words, which are never taken to match anything. */
const UNKNOWN = '?';

/** The strip along one side. In it, x runs inwards from the cut and y along it, so opposite sides can be compared. */
interface EdgeStrip {
  rect: Rect;
  /** What shows in it, from the bottom up. */
  layers: string[];
  /** The paints that run on into the bleed. Undefined for a shaped Face, whose cut is elsewhere. */
  bleeding?: Set<string>;
}

/**
 * What a Face looks like along its cuts. Two with one key may share a cut, since drift then shows nothing new.
 * Undefined where opposite sides differ, or its edge and its bleed do, so that it cannot share one even with a copy of itself.
 */
export const edgeOf = memoized((face: Face): string | undefined => {
  const { width, height } = face;
  const depth = Math.min(DRIFT, width / 20, height / 20);
  const middle = inset(rectOf(face), depth);
  const outer = face.marks.filter((mark) => !contains(middle, markBounds(mark) ?? middle));
  const along = (length: number, matrix: Matrix) => {
    const bleeding = face.outline?.length ? undefined : new Set([WHITE]);
    const strip = { rect: rectOf({ width: depth, height: length }), layers: [WHITE], bleeding };
    paintStrip(outer, strip, (path) => transformPath(path, matrix), '');
    return strip.layers.includes(UNKNOWN) ? undefined : strip.layers.join();
  };
  const left = along(height, [1, 0, 0, 1, 0, 0]);
  if (!left || left !== along(height, [-1, 0, 0, 1, width, 0])) return undefined;
  const top = along(width, [0, 1, 1, 0, 0, 0]);
  if (!top || top !== along(width, [0, 1, -1, 0, height, 0])) return undefined;
  return left === top ? left : `${left};${top}`;
});

/** Whether its ground is white, and no art covers all of that. */
export function endsInWhite(face: Face): boolean {
  if (face.ground !== WHITE) return false;
  const trim = inset(rectOf(face), TOUCHING);
  const covers = (mark: Mark) => {
    const bounds = mark.kind === 'group' && (mark.role === 'art' || mark.role === 'kept-art') && markBounds(mark);
    return bounds && contains(bounds, trim);
  };
  return !face.marks.some(covers);
}

/** `veil` stands for the clips and opacities that the marks are seen through. */
function paintStrip(marks: readonly Mark[], strip: EdgeStrip, place: (path: Path) => Path, veil: string): void {
  for (const mark of marks) {
    const bounds = markBounds(mark);
    if (!bounds || !overlaps(boundsOf(place(rectPath(bounds))), strip.rect)) continue;
    if (mark.kind === 'shape') paintShape(mark, strip, place, veil);
    else if (mark.kind !== 'group') strip.layers.push(UNKNOWN);
    else {
      const { transform, opacity = 1 } = mark;
      const clip = mark.clip && place(mark.clip);
      const isWhole = !clip || (isRectangle(clip) && contains(boundsOf(clip), strip.rect));
      const through = veil + (isWhole ? '' : traceOf(clip, strip.rect)) + (opacity < 1 ? opacity : '');
      paintStrip(mark.marks, strip, transform ? (path) => place(transformPath(path, transform)) : place, through);
    }
  }
}

function paintShape(shape: Shape, strip: EdgeStrip, place: (path: Path) => Path, veil: string): void {
  const { fill, stroke, strokeWidth = 1, dash } = shape;
  const path = place(shape.path);
  const bounds = boundsOf(path);
  const isPlain = veil === '' && isRectangle(path);
  const add = (look: string, covers: boolean, reach: number) => {
    if (covers) strip.layers = [look];
    else strip.layers.push(`${look} ${veil} ${traceOf(path, inset(strip.rect, -reach))}`);
  };
  // Paint that stops at the cut is continued by a neighbour, but not at the edge of a block, where drift would then
  // show.
  const meetCut = (look: string, from: number) => {
    if (from <= -LEAST_BLEED) {
      if (isPlain && !shape.evenOdd && contains(bounds, strip.rect) && isOpaque(fill ?? look)) strip.bleeding?.clear();
      strip.bleeding?.add(look);
    } else if (from < TOUCHING && strip.bleeding?.has(look) === false) strip.layers.push(UNKNOWN);
  };
  if (shape.cast) add(`${fill} ${shape.cast.blur}`, false, spreadOf(shape.cast.blur));
  else if (fill && overlaps(bounds, strip.rect)) {
    const look = typeof fill === 'string' ? fill : gradientAlong(fill, strip.rect.height, place);
    add(look, isPlain && isOpaque(fill) && contains(bounds, strip.rect), 0);
    meetCut(look, bounds.x);
  }
  if (!stroke) return;
  const nearSide = { ...inset(bounds, -strokeWidth / 2), width: strokeWidth };
  const covers = isPlain && !dash && isOpaque(stroke) && contains(nearSide, strip.rect);
  add(covers ? stroke : `${stroke} ${strokeWidth} ${dash}`, covers, strokeWidth / 2);
  if (strokeWidth >= THINNEST_FRAME && overlaps(nearSide, strip.rect)) meetCut(stroke, nearSide.x);
}

export function isRectangle(path: Path): boolean {
  const points = path.filter((step) => step[0] !== 'Z');
  const isSquare = ([kind, x, y]: (typeof points)[number], index: number) =>
    kind !== 'C' && (x === points.at(index - 1)?.[1] || y === points.at(index - 1)?.[2]);
  return points.length === 4 && points.every(isSquare);
}

/** A path's points, in no order, each moved to the nearest place in `rect`. */
function traceOf(path: Path, { x, y, width, height }: Rect): string {
  const step = (value: number, from: number, length: number) =>
    Math.round(Math.min(length, Math.max(0, value - from)) * 4 + 0.123);
  const points = new Set<number>();
  for (const [, ...values] of path)
    for (let index = 0; index < values.length; index += 2)
      points.add(step(values[index] as number, x, width) * 1e6 + step(values[index + 1] as number, y, height));
  return [...points].sort((a, b) => a - b).join(' ');
}

/** The colours at the ends and the middle of the cut. */
function gradientAlong({ kind, stops, matrix }: Gradient, length: number, place: (path: Path) => Path): string {
  const axes = place(transformPath(straightLines([0, 0, 1, 0], [0, 0, 0, 1]), matrix));
  const [[, e, f], [, ax, ay], , [, bx, by]] = axes as readonly unknown[] as [Corner, Corner, Corner, Corner];
  const inverse = inverted([ax - e, ay - f, bx - e, by - f, e, f]);
  const colors = [0, length / 2, length].map((y) => {
    const { x: u, y: v } = transformPoint({ x: 0, y }, inverse);
    const at = Math.round(1000 * (kind === 'linear' ? u : Math.hypot(u, v))) / 1000;
    return colorAlong(stops, at);
  });
  return [...new Set(colors)].join(' ');
}

type Corner = readonly [kind: string, x: number, y: number];
