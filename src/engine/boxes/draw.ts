import { centerOf, chained, inset, type Rect, rectPath, rotation } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Mark } from '../../model/face/face.ts';
import { FAINTEST } from '../../model/face/face.ts';
import { formatMm } from '../../model/length.ts';
import { drawArt, scaleOf } from '../art/art.ts';
import { rimOf } from '../art/rim.ts';
import { type Box, NO_EDGES } from '../box.ts';
import { arrange } from './arrange.ts';
import type { Canvas } from './canvas.ts';
import { drawContentGap } from './content.ts';
import { decorate } from './decorate.ts';
import { BUILT_IN_HINT, drawText, OVERHANG } from './draw-text.ts';
import { checkIdleKeys } from './idle-keys.ts';
import { notePicture } from './image.ts';
import { type Node, textsIn, uprightRect } from './node.ts';
import { innerOutlineOf } from './outline.ts';
import { drawQr } from './qr.ts';
import { drawUntilSettled } from './refit.ts';
import { OPEN, obstaclesIn, type Room, rectFrom, roomFor, roomIn, turnedRoom } from './room.ts';
import { drawGap } from './show.ts';
import { isNestedFlex } from './yoga.ts';

/** Adds a box and everything in it to `marks`. */
export function drawNode(node: Node, rect: Rect, canvas: Canvas, marks: Mark[]): void {
  canvas.engine.deckFit.applyGiven(node);
  drawUntilSettled(node, canvas, marks, () => drawTurned(node, rect, OPEN, canvas, marks, false));
  if (canvas.refit.deckSizes) canvas.engine.deckFit.noteTaken(canvas.refit.deckSizes);
}

function fitted(canvas: Canvas, fit: Box['fit']): Canvas {
  canvas.refit.deckSizes ??= new Map();
  return { ...canvas, deckSizes: fit === 'deck' ? canvas.refit.deckSizes : undefined };
}

function drawTurned(node: Node, rect: Rect, room: Room, on: Canvas, marks: Mark[], isArranged: boolean): void {
  const { rotate, opacity, fit, stamp } = node.box;
  const shown = (opacity ?? 1) < FAINTEST ? { ...on, isFaded: true } : on;
  const canvas = fit ? fitted(shown, fit) : shown;
  if (!rotate && !stamp && opacity === undefined) {
    drawUpright(node, rect, room, canvas, marks, isArranged);
    return;
  }
  const inner: Mark[] = [];
  const center = centerOf(rect);
  const turn = rotate ? rotation(rotate, center) : undefined;
  const { cut } = canvas;
  drawUpright(
    node,
    uprightRect(node, rect),
    rotate ? turnedRoom(room, rotation(-rotate, center)) : room,
    turn ? { ...canvas, trim: undefined, cut: cut && { ...cut, turn: chained(cut.turn, turn) } } : canvas,
    inner,
    isArranged,
  );
  marks.push({
    kind: 'group',
    marks: inner,
    transform: turn,
    opacity: opacity === undefined ? undefined : Math.min(1, opacity),
    isStamp: stamp || undefined,
  });
}

/** It draws nothing, and shows the page where a box lies. */
function traceOf({ box, insets }: Node, rect: Rect, { record }: Canvas): Mark {
  const spacing = { insets, margin: box.margin ?? NO_EDGES };
  return { kind: 'group', marks: [], clip: rectPath(rect), source: { blame: box.blame, record, spacing } };
}

function drawUpright(node: Node, rect: Rect, outer: Room, canvas: Canvas, marks: Mark[], isArranged: boolean): void {
  const { box, style, text } = node;

  if (
    (box.qr ?? box.textCurve ?? box.show ?? box.side ?? box.zoom ?? box.objectPosition ?? box.imageBleed) !== undefined
  )
    checkIdleKeys(node, canvas);
  if (canvas.engine.tracesBoxes && !node.isPartOfText) marks.push(traceOf(node, rect, canvas));
  decorate(node, rect, canvas, marks);
  const content = node.insets === NO_EDGES ? rect : inset(rect, node.insets);
  const room = text || node.flow ? roomIn(node, rect, outer) : outer;
  if (text) drawText(node, text, content, room, canvas, marks);
  if (box.content) marks.push(...drawContentGap(node, content, canvas));
  if (box.qr) marks.push(...drawQr(node, box.qr, content, canvas));
  if (node.shown) marks.push(...drawGap(box, content, canvas));
  const art = box.icon ?? box.image;
  if (art && Math.min(content.width, content.height) < 1) {
    const fault = new Fault(
      'box-overflow',
      `there is no room left for ${art.name}`,
      'Give its box a size or `min-height`, or make room by shortening what is beside it.',
    );
    canvas.faults.push({ fault, blame: box.blame });
  } else if (box.icon) {
    notePicture(box, box.icon, scaleOf(box.icon, content, 'contain'), canvas);
    const role = box.lowInk === 'drop' ? 'art' : 'icon';
    marks.push({
      ...drawArt(box.icon, content, box.color ?? box.icon.color ?? style.color, role),
      stroke: rimOf(box.icon, Math.min(content.width, content.height), style.color, node.ground),
      isDropped: role === 'art',
      blame: box.blame,
    });
  }

  if (node.children.length === 0) return;
  if (!isArranged) arrange(node, rect.width, rect.height);

  if ((box.overflow ?? 'error') === 'error') checkChildren(node, rect, canvas);
  const inner = box.overflow === 'hidden' ? [] : marks;
  // What is clipped cannot reach the bleed, so it must not count as the colour of the card's edge.
  const within = inner === marks ? canvas : { ...canvas, trim: undefined };
  const obstacles = obstaclesIn(node);
  for (const child of node.children) {
    drawTurned(
      child,
      rectFrom(child, rect),
      roomFor(child, node, rect, room, obstacles),
      within,
      inner,
      isNestedFlex(child, node),
    );
  }
  if (inner === marks) return;
  // As in CSS, the clip is inside the border, so that children cannot paint over it.
  marks.push({ kind: 'group', marks: inner, clip: innerOutlineOf(box, rect) });
}

/** Reports the child that sticks out furthest: the others are usually the same problem. */
function checkChildren(node: Node, { width, height }: Rect, canvas: Canvas): void {
  const [top, right, bottom, left] = node.flow === 'stack' ? NO_EDGES : node.insets;
  let worst: Node | undefined;
  let most = OVERHANG;
  for (const child of node.children) {
    const margin = child.box.margin ?? NO_EDGES;
    const across = Math.max(
      left - child.x + Math.min(0, margin[3]),
      child.x + child.width + Math.min(0, margin[1]) - width + right,
    );
    const down = Math.max(
      top - child.y + Math.min(0, margin[0]),
      child.y + child.height + Math.min(0, margin[2]) - height + bottom,
    );
    if (Math.max(across, down) > most) [worst, most] = [child, Math.max(across, down)];
  }
  if (!worst) return;
  const hint = worst.box.blame?.origin
    ? 'Shorten the text, make something smaller, or give text a min-font-size. If it is meant to stick out, give its parent `overflow: visible`.'
    : BUILT_IN_HINT;
  const fault =
    node.flow === 'table' && textsIn(node).length > 0
      ? new Fault('text-overflow', `a table does not fit its box: it needs ${formatMm(most)} more`, hint)
      : new Fault('box-overflow', `a box is pushed ${formatMm(most)} out of its parent`, hint);
  canvas.faults.push({ fault, blame: worst.box.blame });
}
