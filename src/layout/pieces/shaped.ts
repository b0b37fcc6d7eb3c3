import type { BoxFault } from '../../engine/box.ts';
import { type Box, edges, isOverflow } from '../../engine/box.ts';
import { inBoxUnits } from '../../engine/boxes/outline.ts';
import { type Drawn, drawFace } from '../../engine/draw-face.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Frame } from '../../geometry/frame.ts';
import { grownPath } from '../../geometry/outlines.ts';
import { inset, type Point, rectOf, transformPoint } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostic.ts';
import type { Mark } from '../../model/face.ts';
import { MM } from '../../model/length.ts';
import { cornersOf, textOf } from '../../model/text-run.ts';
import { quote } from '../../model/wording.ts';
import type { LayoutContext } from '../context.ts';

const SLACK = 0.2 * MM;

/** Draws a template on a piece of any shape. */
export function drawShaped(root: Box, frame: Frame, context: LayoutContext): Drawn {
  if (!frame.outline) return drawFace(root, frame, context);
  const { face, faults } = drawFace(withBleed(fitToShape(root, frame), frame, context), frame, context, frame.outline);
  const isCrowded = faults.some(isOverflow);
  return { face, faults: isCrowded ? faults : [...faults, ...crossingTheCut(face.marks, root, frame)] };
}

/** The root's border follows the cut. Its content keeps inside it, unless it is placed by hand or has its own padding. */
function fitToShape(root: Box, frame: Frame): Box {
  const { x, y, width, height } = inset(frame.safeBox, Math.min(frame.width, frame.height) / 50);
  const padding = edges(y, frame.width - x - width, frame.height - y - height, x);
  return {
    path: root.shape ? undefined : inBoxUnits(frame.path, rectOf(frame)),
    padding: root.stack ? undefined : padding,
    ...root,
  };
}

/** A picture that covers the piece covers its bleed too, and no more. */
function withBleed(root: Box, frame: Frame, engine: Engine): Box {
  const { image, objectFit, background, color, lowInk, blame } = root;
  if (!image || objectFit === 'contain') return root;
  const out = -engine.shapedBleed;
  const path = inBoxUnits(grownPath(frame.path, -out), inset(rectOf(frame), out));
  const picture: Box = { image, path, color, lowInk, blame, left: out, top: out, right: out, bottom: out };
  return { background, overflow: 'visible', stack: [picture, { ...root, image: undefined, background: undefined }] };
}

function crossingTheCut(marks: readonly Mark[], root: Box, frame: Frame): BoxFault[] {
  const stray = firstOutside(marks, (point) => frame.contains(point, SLACK));
  if (!stray) return [];
  const words = stray.kind === 'text' ? textOf(stray) : undefined;
  const fault = new Fault(
    'outside-cut',
    `${words === undefined ? 'an icon' : quote(words)} crosses the edge of the piece, and would be cut off`,
    'Move it inwards or make it smaller. A root row or column with no padding keeps inside the shape by itself.',
  );
  const shows = ({ text, icon }: Box) => (words === undefined ? icon : text?.includes(words.split(' ')[0] as string));
  return [{ fault, blame: (findBox(root, shows) ?? root).blame, needle: words }];
}

function findBox(box: Box, test: (box: Box) => unknown): Box | undefined {
  if (test(box)) return box;
  for (const child of box.stack ?? box.row ?? box.column ?? []) {
    const found = findBox(child, test);
    if (found) return found;
  }
  return undefined;
}

/** The first text or icon with a point outside. Art, and what is faded, is decoration and may run off the edge. */
function firstOutside(marks: readonly Mark[], isInside: (point: Point) => boolean, isIcon = false): Mark | undefined {
  for (const mark of marks) {
    if (mark.kind === 'text' && !cornersOf(mark).every(isInside)) return mark;
    if (mark.kind === 'shape' && isIcon) {
      const ends = mark.path.flatMap((step) => (step[0] === 'Z' ? [] : { x: step.at(-2), y: step.at(-1) })) as Point[];
      if (!ends.every(isInside)) return mark;
    }
    if (mark.kind !== 'group' || mark.role === 'art') continue;
    if ((mark.opacity ?? 1) < 0.5) continue;
    const { transform } = mark;
    const inGroup = transform ? (point: Point) => isInside(transformPoint(point, transform)) : isInside;
    const found = firstOutside(mark.marks, inGroup, isIcon || mark.role === 'icon');
    if (found) return found;
  }
  return undefined;
}
