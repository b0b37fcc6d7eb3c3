import { contains } from '../../geometry/collide.ts';
import { centeredOn, centerOf, inset, type Rect, rotation, turned } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostic.ts';
import type { Mark } from '../../model/face.ts';
import { formatMm } from '../../model/length.ts';
import { formatSize } from '../../model/size.ts';
import { drawArt, scaleOf } from '../art/art.ts';
import { NO_EDGES } from '../box.ts';
import { setText } from '../text/set.ts';
import type { ShapedText } from '../text/shaped.ts';
import { fits, shrinkToFit } from '../text/wrap.ts';
import { arrange } from './arrange.ts';
import type { Canvas } from './canvas.ts';
import { decorate, isPipSized, notePicture } from './decorate.ts';
import { isNestedFlex } from './flex.ts';
import { borderWidthOf, isFlex, type Node } from './node.ts';
import { outlineOf } from './outline.ts';

/** Yoga works in single precision, and designers in tenths of a millimetre. */
const OVERHANG = 0.15;

/** Adds a box and everything in it to `marks`. */
export function drawNode(node: Node, rect: Rect, canvas: Canvas, marks: Mark[], isArranged = false): void {
  const { rotate, opacity } = node.box;
  if (!rotate && opacity === undefined) {
    drawUpright(node, rect, canvas, marks, isArranged);
    return;
  }
  const inner: Mark[] = [];
  const center = centerOf(rect);
  drawUpright(
    node,
    node.isSideways ? centeredOn(center, turned(rect)) : rect,
    rotate ? { ...canvas, trim: undefined } : canvas,
    inner,
    isArranged,
  );
  marks.push({
    kind: 'group',
    marks: inner,
    transform: rotate ? rotation(rotate, center) : undefined,
    opacity: opacity === undefined ? undefined : Math.min(1, opacity),
  });
}

function drawUpright(node: Node, rect: Rect, canvas: Canvas, marks: Mark[], isArranged: boolean): void {
  const { box, style, text } = node;
  const own = node.isOnKeptFill ? [] : marks;
  decorate(node, rect, canvas, own);
  const content = node.insets === NO_EDGES ? rect : inset(rect, node.insets);
  if (text) drawText(node, text, content, canvas, own);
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
    own.push(
      drawArt(box.icon, content, box.color ?? box.icon.color ?? style.color, box.lowInk === 'drop' ? 'art' : 'icon'),
    );
  }
  if (own !== marks) marks.push({ kind: 'group', marks: own, role: 'kept' });
  if (node.children.length === 0) return;
  if (!isArranged) arrange(node, rect.width, rect.height);

  if ((box.overflow ?? 'error') === 'error') checkChildren(node, rect, canvas);
  const inner = box.overflow === 'hidden' ? [] : marks;
  // What is clipped cannot reach the bleed, so it must not count as the colour of the card's edge.
  const within = inner === marks ? canvas : { ...canvas, trim: undefined };
  for (const child of node.children) {
    if (node.flow === 'stack' && !child.isCovered && isPipSized(child)) noteCovered(child, node.children);
    drawNode(
      child,
      { x: rect.x + child.x, y: rect.y + child.y, width: child.width, height: child.height },
      within,
      inner,
      isNestedFlex(child, node),
    );
  }
  if (inner === marks) return;
  // As in CSS, the clip is inside the border, so that children cannot paint over it.
  const border = box.line ? 0 : borderWidthOf(box);
  marks.push({ kind: 'group', marks: inner, clip: outlineOf(box, inset(rect, border), border) });
}

/** A badge is often a disc, and then its number as the next box or two. */
function noteCovered(under: Node, stack: readonly Node[]): void {
  const index = stack.indexOf(under);
  under.isCovered = stack
    .slice(index + 1, index + 4)
    .some((over) => over.isCovered && contains(inset(under, -1), over));
}

function drawText({ box }: Node, text: ShapedText, rect: Rect, canvas: Canvas, marks: Mark[]): void {
  const wrapped = shrinkToFit(text, rect.width, rect.height, box.maxLines);
  setText(text, wrapped, rect, marks);
  if (fits(wrapped, rect.width, rect.height, box.maxLines)) return;
  const { lines, fontSize, width, height } = wrapped;
  let need = `needs ${formatMm(height)} of height`;
  if (width > rect.width + OVERHANG) need = `has a word ${formatMm(width)} wide`;
  else if (lines.length > (box.maxLines ?? Infinity))
    need = `takes ${lines.length} lines, and max-lines is ${box.maxLines}`;
  const room = formatSize({ width: Math.max(0, rect.width), height: Math.max(0, rect.height) });
  const message = `text does not fit its box of ${room}: at ${Number(fontSize.toFixed(2))}pt it ${need}`;
  const isStructural = typeof box.height === 'number' && rect.height < text.style.lineHeight * fontSize;
  const hint = box.blame?.origin
    ? `Shorten the text, or in ${box.blame.origin.source.file} enlarge the box or lower its min-font-size.`
    : 'Shorten the text, `hide` a field, or choose a larger `size`.';
  canvas.faults.push({ fault: new Fault('text-overflow', message, hint), blame: box.blame, isStructural });
}

/** Reports the child that sticks out furthest: the others are usually the same problem. */
function checkChildren(node: Node, { width, height }: Rect, canvas: Canvas): void {
  const [top, right, bottom, left] = isFlex(node) ? node.insets : NO_EDGES;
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
    : 'Shorten the text, `hide` a field, or choose a larger `size`.';
  canvas.faults.push({
    fault: new Fault('box-overflow', `a box is pushed ${formatMm(most)} out of its parent`, hint),
    blame: worst.box.blame,
  });
}
