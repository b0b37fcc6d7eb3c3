import { drawFace } from '../../engine/draw-face.ts';
import { Frame } from '../../geometry/frame.ts';
import { straightLines } from '../../geometry/shapes.ts';
import { WHITE } from '../../model/color.ts';
import type { Face } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import type { Pieces, Standee } from '../../model/project/pieces.ts';
import type { LayoutContext } from '../context.ts';
import { foldedItem, panelAt } from './net.ts';

import { type BuiltIn, layoutSides } from './sides.ts';

/** A strip of foot, back, front and foot. The two sides meet head to head, at the fold that becomes the top. */
export async function layoutStandees(
  component: Pieces,
  { base }: Standee,
  builtIn: BuiltIn,
  context: LayoutContext,
): Promise<Item[]> {
  const { size } = component;
  const { width, height } = size;
  const foot = { width, height: base ?? height / 3 };
  const middle = foot.height + height;
  const folds = [foot.height, middle, middle + height].flatMap((y) => straightLines([0, y, width, y]));
  const items = await layoutSides(component, new Frame(size), builtIn, context);
  return items.map((item) => {
    const { front } = item;
    const back = item.back ?? (component.back === 'none' ? drawFace({}, size, context).face : front);
    const footOf = (side: Face) => drawFace({ background: side.ground }, foot, context).face;
    const marks = [
      panelAt(footOf(back), { x: 0, y: 0, ...foot }, ['left', 'right', 'top']),
      panelAt(footOf(front), { x: 0, y: middle + height, ...foot }, ['left', 'right', 'bottom']),
      panelAt(back, { x: 0, y: foot.height, width, height }, ['left', 'right'], 180),
      panelAt(front, { x: 0, y: middle, width, height }, ['left', 'right']),
    ];
    const ground = back.ground === WHITE ? WHITE : front.ground;
    return foldedItem(item, { width, height: 2 * middle, marks, ground, folds }, [front, back]);
  });
}
