import { type Box, edges } from '../../engine/box.ts';
import { inBoxUnits } from '../../engine/boxes/outline.ts';
import { type Drawn, drawFace } from '../../engine/draw-face.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Frame } from '../../geometry/frame.ts';
import { grownPath } from '../../geometry/outlines.ts';
import { inset, rectOf } from '../../geometry/shapes.ts';
import type { LayoutContext } from '../context.ts';

/** Draws a template on a piece of any shape. */
export function drawShaped(root: Box, frame: Frame, context: LayoutContext): Drawn {
  if (!frame.outline) return drawFace(root, frame, context);
  return drawFace(withBleed(fitToShape(root, frame), frame, context), frame, context, frame.outline);
}

/** The root's border and text follow the cut. Its other content keeps inside it, unless it is placed by hand or has its own padding. */
function fitToShape(root: Box, frame: Frame): Box {
  const { x, y, width, height } = inset(frame.safeBox, Math.min(frame.width, frame.height) / 50);
  const padding = edges(y, frame.width - x - width, frame.height - y - height, x);
  return {
    path: root.shape ? undefined : inBoxUnits(frame.path, rectOf(frame)),
    isCut: !root.shape && !root.path,
    padding: root.stack || root.textCurve ? undefined : padding,
    ...root,
  };
}

/** A picture that covers the piece covers its bleed too, and no more. */
function withBleed(root: Box, frame: Frame, engine: Engine): Box {
  const { image, objectFit, objectPosition, zoom, background, color, lowInk, blame } = root;
  if (!image || objectFit === 'contain') return root;
  const out = -engine.shapedBleed;
  const path = inBoxUnits(grownPath(frame.path, -out), inset(rectOf(frame), out));
  // The box takes in the bleed, which uses up as much of the picture's own.
  const imageBleed = root.imageBleed ? root.imageBleed + out : undefined;
  const picture: Box = {
    image,
    objectPosition,
    zoom,
    imageBleed,
    path,
    color,
    lowInk,
    blame,
    left: out,
    top: out,
    right: out,
    bottom: out,
  };
  return {
    background,
    lowInk,
    overflow: 'visible',
    stack: [picture, { ...root, image: undefined, background: undefined }],
  };
}
