import { createCanvas } from '../../engine/boxes/canvas.ts';
import { drawBox, drawFace } from '../../engine/draw-face.ts';
import { inset, type Point, polygon, straightLines } from '../../geometry/shapes.ts';
import { contrasting } from '../../model/color.ts';
import type { Face, Mark } from '../../model/face/face.ts';
import { MM } from '../../model/length.ts';
import type { LayoutContext } from '../context.ts';
import type { Walls } from './box-walls.ts';
import { panelAt } from './net.ts';

const GLUE_TAB = 20 * MM;

/**
 * The net of a lid or a base: a panel, four walls, and a tab at each end of the left and right walls. `note` goes on the
 * tabs, where the finished box hides it.
 */
export function drawTray(panel: Face, walls: Walls, isBase: boolean, note: string, context: LayoutContext): Face {
  const { width, height } = panel;
  const depth = walls.top.height;
  const size = { width: width + 2 * depth, height: height + 2 * depth };
  const [right, bottom] = [depth + width, depth + height];
  const tab = Math.min(GLUE_TAB, depth, width / 2);
  const taper = Math.min(tab / 5, 3 * MM);
  const corner = [
    { x: 0, y: depth },
    { x: taper, y: depth - tab },
    { x: depth - taper, y: depth - tab },
    { x: depth, y: depth },
    { x: depth, y: 0 },
  ];
  const across = ({ x, y }: Point) => ({ x: size.width - x, y });
  const down = ({ x, y }: Point) => ({ x, y: size.height - y });
  const upper = [...corner, ...corner.map(across).reverse()];
  const outline = polygon([...upper, ...upper.map(down).reverse()]);

  // A base is printed from below: its left is the box's right, and its walls rise where a lid's hang.
  const [west, east] = isBase ? [walls.right, walls.left] : [walls.left, walls.right];
  const turn = (lids: number) => (isBase ? lids + 180 : lids) % 360;
  const bleed = context.shapedBleed;
  const canvas = createCanvas(context);
  const [tabs, notes]: [Mark[], Mark[]] = [[], []];
  for (const [x, { ground }] of [[0, west] as const, [right, east] as const]) {
    for (const [y, text] of [[depth - tab, note] as const, [bottom, context.view.phrases.glue] as const]) {
      const rect = { x, y, width: depth, height: tab };
      const path = polygon(
        (x === 0 ? corner : corner.map(across)).slice(0, 4).map((one) => (y < depth ? one : down(one))),
      );
      tabs.push(...drawFace({ background: ground }, size, context, path).face.marks);
      const words = {
        text,
        color: contrasting(ground),
        fontSize: 6,
        minFontSize: 1,
        blame: { allow: ['hidden-text'] },
      };
      const clear = Math.min(tab / 3, bleed);
      const room = inset(rect, y < depth ? [taper / 2, taper, clear, taper] : [clear, taper, taper / 2, taper]);
      drawBox({ ...words, textAlign: 'center', verticalAlign: 'middle' }, room, canvas, notes);
    }
  }
  const marks = [
    ...tabs,
    panelAt(west, { x: 0, y: depth, width: depth, height }, ['top', 'bottom', 'left'], turn(90), bleed),
    panelAt(east, { x: right, y: depth, width: depth, height }, ['top', 'bottom', 'right'], turn(270), bleed),
    panelAt(walls.top, { x: depth, y: 0, width, height: depth }, ['top', 'left', 'right'], turn(180), bleed),
    panelAt(walls.bottom, { x: depth, y: bottom, width, height: depth }, ['bottom', 'left', 'right'], turn(0), bleed),
    panelAt(panel, { x: depth, y: depth, width, height }, []),
    ...notes,
  ];
  const folds = straightLines(
    [0, depth, size.width, depth],
    [0, bottom, size.width, bottom],
    [depth, depth, depth, bottom],
    [right, depth, right, bottom],
  );
  return { ...size, marks, ground: panel.ground, outline, folds };
}
