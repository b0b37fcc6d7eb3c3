import { grownPath } from '../geometry/outlines.ts';
import { inset, type Path, type Rect, rectOf, rectPath, type Size } from '../geometry/shapes.ts';
import { opaque, WHITE } from '../model/color.ts';
import { type Face, MAX_BLEED, type Mark } from '../model/face/face.ts';
import { isOpaque, meanColor } from '../model/face/paint.ts';
import type { BoxFault } from './box.ts';
import { type Box, DEFAULT_STYLE, edges, type TextStyle } from './box.ts';
import { measure } from './boxes/arrange.ts';
import { borderBleed } from './boxes/border.ts';
import type { Canvas } from './boxes/canvas.ts';
import { createCanvas } from './boxes/canvas.ts';
import { createNode } from './boxes/create-node.ts';
import { drawNode } from './boxes/draw.ts';
import { paintOf } from './boxes/gradient.ts';
import type { Engine } from './engine.ts';

export interface Drawn {
  face: Face;
  /** For the caller to report, with the record that they are about. */
  faults: BoxFault[];
}

/** Draws a tree of boxes as a Face. The root's background and border run out into the bleed, round `outline` if given. */
export function drawFace(root: Box, size: Size, engine: Engine, outline?: Path): Drawn {
  const canvas = createCanvas(engine, outline ? undefined : size);
  canvas.cut = { rect: rectOf(size), ...(outline?.length && { outline, bleed: engine.shapedBleed }) };
  const marks: Mark[] = [];
  const fill = paintOf(root.background, rectOf(size));
  const role = root.lowInk === 'keep' ? 'kept' : 'tint';
  if (typeof fill === 'object' && outline?.length) {
    marks.push({ kind: 'shape', path: grownPath(outline, engine.shapedBleed), fill, role });
  } else if (typeof fill === 'string' && outline?.length) {
    marks.push({
      kind: 'shape',
      path: outline,
      fill,
      stroke: fill,
      strokeWidth: 2 * engine.shapedBleed,
      join: 'round',
      role,
    });
  } else if (fill) marks.push({ kind: 'shape', path: rectPath(inset(rectOf(size), -MAX_BLEED)), fill, role });
  // A rotated box cannot tell where the card's edge is, so its border's bleed is drawn here.
  if (!outline && root.rotate)
    marks.push(...borderBleed(root, rectOf(size), edges(-MAX_BLEED), root.color ?? DEFAULT_STYLE.color));
  const ground = fill && isOpaque(fill) ? opaque(meanColor(fill)) : WHITE;
  canvas.ground = ground;
  drawBox(fill ? { ...root, background: undefined } : root, rectOf(size), canvas, marks);
  return { face: { width: size.width, height: size.height, marks, ground, outline }, faults: canvas.faults };
}

/** Draws boxes into one part of a Face that is being put together by hand. */
export function drawBox(box: Box, rect: Rect, canvas: Canvas, marks: Mark[], style: TextStyle = DEFAULT_STYLE): void {
  drawNode(createNode(box, style, canvas), rect, canvas, marks);
}

/** The size that a box's content asks for, given at most `width`. */
export function measureBox(box: Box, width: number, engine: Engine, style: TextStyle = DEFAULT_STYLE): Size {
  return measure(createNode(box, style, createCanvas(engine)), width, Number.NaN);
}
