import type { Box } from '../../engine/box.ts';
import { createCanvas } from '../../engine/boxes/canvas.ts';
import { drawBox, drawFace } from '../../engine/draw-face.ts';
import { inset, type Path, type Rect, rectPath, type Segment, straightLines } from '../../geometry/shapes.ts';
import { WHITE } from '../../model/color.ts';
import type { Face, Mark } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { MM } from '../../model/length.ts';
import { MUTED } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import type { Inside } from './box-packing.ts';
import type { Walls } from './box-walls.ts';
import { panelAt } from './net.ts';

const GLUE_TAB = 8 * MM;
const TUCK_FLAP = 15 * MM;

/** Where the upright folds are: tab, front, side, back, side. */
function columnsOf({ width, depth }: Inside): [number, number, number, number, number] {
  const tab = Math.min(GLUE_TAB, depth - MM / 2);
  return [tab, tab + width, tab + width + depth, tab + 2 * width + depth, tab + 2 * width + 2 * depth];
}

/** The lid hinges on the front and tucks in behind the back. The two bottom flaps are glued. */
export function drawNet(
  item: Item,
  back: Face,
  walls: Walls,
  inside: Inside,
  notch: number,
  context: LayoutContext,
): Face {
  const { width, height, depth } = inside;
  const [a, b, c, d, e] = columnsOf(inside);
  const flap = Math.min(TUCK_FLAP, height / 4, width / 2);
  const [top, bottom] = [flap + depth, flap + depth + height];
  const size = { width: e, height: bottom + depth };
  const outline = outlineOf(inside, flap, notch);
  const color = item.front.ground;
  const bleed = context.shapedBleed;
  const canvas = createCanvas(context);
  const tab = { x: 0, y: top, width: a, height };
  const underFlap = { x: c, y: bottom, width, height: depth };
  const marks: Mark[] = [
    ...drawFace({ background: color }, size, context, outline).face.marks,
    panelAt(walls.top, { x: a, y: flap, width, height: depth }, ['top', 'left', 'right'], 0, bleed),
    panelAt(walls.bottom, { x: a, y: bottom, width, height: depth }, ['bottom', 'left', 'right'], 0, bleed),
    // These read downwards, as the spine of a book does.
    panelAt(walls.right, { x: b, y: top, width: depth, height }, ['top', 'bottom'], 90, bleed),
    panelAt(walls.left, { x: d, y: top, width: depth, height }, ['top', 'bottom', 'right'], 90, bleed),
    panelAt(item.front, { x: a, y: top, width, height }, []),
    panelAt(back, { x: c, y: top, width, height }, ['top'], 0, bleed),
    // Glue takes better on bare paper.
    { kind: 'shape', path: rectPath(inset(tab, [-bleed, MM, -bleed, -2 * bleed])), fill: WHITE, role: 'tint' },
    { kind: 'shape', path: rectPath(inset(underFlap, [MM, 0, -2 * bleed, 0])), fill: WHITE, role: 'tint' },
  ];
  const write = (look: Box, rect: Rect, rotate: number) => {
    const centred: Box = { textAlign: 'center', verticalAlign: 'middle', minFontSize: 3, rotate };
    drawBox({ ...centred, ...look }, inset(rect, Math.min(rect.width, rect.height) / 8), canvas, marks);
  };
  write({ text: context.view.phrases.glue, color: MUTED, fontSize: 7 }, tab, 90);
  write({ text: context.view.phrases.glue, color: MUTED, fontSize: 7 }, underFlap, 0);
  context.faults.add(canvas.faults, item.component, item.entry);
  const folds = [
    ...[a, b, c, d].flatMap((x) => straightLines([x, top, x, bottom])),
    ...straightLines([a, flap, b, flap], [a, top, c, top], [d, top, e, top], [a, bottom, e, bottom]),
  ];
  return { ...size, marks, ground: color, outline, folds };
}

function outlineOf(inside: Inside, flap: number, notch: number): Path {
  const { width, height, depth } = inside;
  const [a, b, c, d, e] = columnsOf(inside);
  const [top, bottom] = [flap + depth, flap + depth + height];
  const dust = Math.min(depth, width * 0.4);
  const taper = depth / 6;
  const to = (x: number, y: number): Segment => ['L', x, y];
  const dustFlap = (from: number, end: number, y: number, reach: number) => {
    const slant = Math.sign(end - from) * taper;
    return [to(from, y), to(from + slant, y + reach), to(end - slant, y + reach), to(end, y)];
  };
  const middle = (c + d) / 2;
  const half = Math.min(2 * notch, width / 4);
  return [
    ['M', a, flap],
    ['C', a, flap * 0.4, a + flap * 0.4, 0, a + flap, 0],
    to(b - flap, 0),
    ['C', b - flap * 0.4, 0, b, flap * 0.4, b, flap],
    ...dustFlap(b, c, top, -dust),
    to(middle - half, top),
    ['C', middle - half / 2, top + notch * 1.33, middle + half / 2, top + notch * 1.33, middle + half, top],
    ...dustFlap(d, e, top, -dust),
    ...dustFlap(e, d, bottom, dust),
    to(d, bottom + depth),
    to(c, bottom + depth),
    ...dustFlap(c, b, bottom, dust),
    to(b, bottom + depth),
    to(a, bottom + depth),
    to(a, bottom),
    to(0, bottom - a),
    to(0, top + a),
    to(a, top),
    ['Z'],
  ];
}
