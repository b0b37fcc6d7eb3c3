import type { Size } from '../../geometry/shapes.ts';
import {
  type Edges,
  inset,
  mapEdges,
  type Path,
  type Point,
  polygon,
  polyline,
  type Rect,
  rectPath,
  transformPath,
  translation,
} from '../../geometry/shapes.ts';
import { alpha, type Color } from '../../model/color.ts';
import type { Shadow, ShapeRole } from '../../model/face/face.ts';
import { MAX_BLEED, type Mark, type Shape, TOUCHING } from '../../model/face/face.ts';
import { MM, resolveLength } from '../../model/length.ts';
import type { Box } from '../box.ts';
import { borderBleed, drawSides, strokeOf } from './border.ts';
import type { Canvas } from './canvas.ts';
import { runPastCut } from './cut-lines.ts';
import { paintOf } from './gradient.ts';
import { drawImage } from './image.ts';
import { borderWidthOf, evenBorderOf, type Node, unevenBorderOf } from './node.ts';
import { isPlainRect, outlineOf } from './outline.ts';
import { isBareShow } from './show.ts';

const THICKEST_RULE = 1.2 * MM;

/** How far each side of a plain box runs out into the bleed, as a negative inset. Undefined if none does. */
function bleedOf(box: Box, { x, y, width, height }: Rect, { trim }: Canvas): Edges | undefined {
  if (!trim || !isPlainRect(box)) return undefined;
  const gaps: Edges = [y, trim.width - x - width, trim.height - y - height, x];
  if (gaps.every((gap) => gap > TOUCHING)) return undefined;
  return mapEdges(gaps, (gap) => (gap > TOUCHING ? 0 : -Math.max(0, MAX_BLEED + gap)));
}

/** As in CSS, it is the shadow of the whole outline, whatever is in that. */
export function shadowOf(by: Path, { x, y, blur, color }: Shadow, blame: Box['blame']): Shape {
  const path = transformPath(by, translation(x, y));
  return { kind: 'shape', role: 'tint', path, fill: color, cast: { by, blur }, blame };
}

/** Guesses a box's role in low ink from what it holds, unless its `low-ink` says. */
function roleOf({ box, lowInk, children }: Node, { width, height }: Size, isFilled: boolean): ShapeRole {
  if (lowInk === 'drop') return 'tint';
  if (lowInk === 'keep') return isFilled ? 'kept' : 'solid';
  if (!isFilled || Math.min(width, height) <= THICKEST_RULE) return 'rule';
  return box.text !== undefined || box.icon || box.image || box.show || children.length > 0 ? 'ground' : 'pip';
}

/** Draws what lies under a box's content: shadow, background, image, border and line. */
export function decorate(node: Node, rect: Rect, canvas: Canvas, marks: Mark[]): void {
  const { style } = node;
  const box = node.lowInk === node.box.lowInk ? node.box : { ...node.box, lowInk: node.lowInk };
  const sides = unevenBorderOf(box);
  const half = evenBorderOf(box) / 2;
  let fill = paintOf(box.background, rect);
  if (!fill && half === 0 && !box.image && !box.line && !sides && !box.boxShadow) return;

  const bleed = bleedOf(box, rect, canvas);
  if (box.boxShadow && alpha(box.boxShadow.color) > 0 && !isBareShow(box))
    marks.push(shadowOf(outlineOf(box, bleed ? inset(rect, bleed) : rect), box.boxShadow, box.blame));
  if (fill && (bleed || box.image)) {
    const painted = bleed ? inset(rect, bleed) : rect;
    marks.push({
      kind: 'shape',
      role: roleOf(node, painted, true),
      path: bleed ? rectPath(painted) : outlineOf(box, rect),
      fill,
      blame: box.blame,
    });

    fill = undefined;
  }
  if (box.image) marks.push(drawImage(box, box.image, rect, style.color, bleed, canvas));
  if (bleed && half > 0) marks.push(...borderBleed(box, rect, bleed, style.color));
  if (fill || half > 0) {
    const outline: Shape = {
      kind: 'shape',
      path: outlineOf(box, inset(rect, half), half),
      fill,
      role: roleOf(node, inset(rect, half), fill !== undefined),
      blame: box.blame,
      ...(half > 0 && strokeOf(box, style.color)),
    };
    // A border keeps inside its box. An open path that leaves the face is no border, and lies where it was typed.
    const isLine = box.path && box.path.at(-1)?.[0] !== 'Z' && !box.background && !box.image;
    marks.push((isLine && runPastCut({ ...outline, path: outlineOf(box, rect) }, canvas.cut)) || outline);
  }
  if (sides) marks.push(drawSides(box, sides, rect, style.color, roleOf(node, rect, false), bleed));
  if (box.line) marks.push(...drawLine(box, box.line, rect, style.color, canvas));
}

function drawLine(
  box: Box,
  [x1, y1, x2, y2]: NonNullable<Box['line']>,
  rect: Rect,
  color: Color,
  { cut }: Canvas,
): Mark[] {
  const from = { x: rect.x + resolveLength(x1, rect.width), y: rect.y + resolveLength(y1, rect.height) };
  const to = { x: rect.x + resolveLength(x2, rect.width), y: rect.y + resolveLength(y2, rect.height) };
  const heads: Shape[] = [];
  /** Adds a head at `tip`, and returns where the shaft should stop. */
  const point = (tip: Point, tail: Point): Point => {
    const share = (3 * borderWidthOf(box) + 3) / (Math.hypot(tip.x - tail.x, tip.y - tail.y) || 1);
    const [dx, dy] = [(tail.x - tip.x) * share, (tail.y - tip.y) * share];
    const base = { x: tip.x + dx, y: tip.y + dy };
    const path = polygon([
      tip,
      { x: base.x - dy * 0.45, y: base.y + dx * 0.45 },
      { x: base.x + dy * 0.45, y: base.y - dx * 0.45 },
    ]);
    heads.push({ kind: 'shape', path, fill: box.borderColor ?? color, role: 'solid' });
    return base;
  };
  const ends = [
    box.arrow === 'both' ? point(from, to) : from,
    box.arrow && box.arrow !== 'none' ? point(to, from) : to,
  ];
  const role = box.lowInk === 'drop' ? 'tint' : 'solid';
  const shaft: Shape = { kind: 'shape', path: polyline(ends), ...strokeOf(box, color), role };
  return [runPastCut(shaft, cut) ?? shaft, ...heads];
}
