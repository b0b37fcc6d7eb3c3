import { edges } from '../../engine/box.ts';
import { centerOf, inset, type Rect, rectOf, rectPath, rotation } from '../../geometry/shapes.ts';
import type { Face, Group } from '../../model/face/face.ts';
import { MAX_BLEED } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';

export type PanelSide = 'top' | 'right' | 'bottom' | 'left';

/** A flat side, in its place on a net. It bleeds only past the sides that are cut. */
export function panelAt(face: Face, rect: Rect, cutSides: PanelSide[], turn = 0, bleed = MAX_BLEED): Group {
  const past = (side: PanelSide) => (cutSides.includes(side) ? -bleed : 0);
  return {
    kind: 'group',
    marks: face.marks,
    clip: rectPath(inset(rect, edges(past('top'), past('right'), past('bottom'), past('left')))),
    transform: rotation(turn, centerOf(rectOf(face)), centerOf(rect)),
  };
}

/** What is folded is one Face, printed on one side. */
export function foldedItem(item: Item, net: Face, panels: Face[]): Item {
  return { ...item, front: net, back: undefined, keepBack: false, panels };
}
