import type { Box } from '../../engine/box.ts';
import { edges } from '../../engine/box.ts';
import { drawFace } from '../../engine/draw-face.ts';
import { fillTemplate, isLeftBlank } from '../../engine/template/fill.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import type { Size } from '../../geometry/shapes.ts';
import { contrasting } from '../../model/color.ts';
import type { Face } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import type { LayoutContext } from '../context.ts';
import { recordScopes } from '../records.ts';
import { withSoleArtKept } from '../sole-art.ts';
import { templateUnder } from '../templates.ts';
import type { PanelSide } from './net.ts';

/** By where each lies when the box is seen from its front. Each is drawn as it is read, and so is wide and low. */
export type Walls = Record<PanelSide, Face>;

const SIDES = ['top', 'right', 'bottom', 'left'] as const;

/** The narrow sides of a tuck box, a lid or a base. With no `sides` template, each has `look`'s words on the front's colour. */
export async function drawWalls(
  item: Item,
  panel: Size,
  depth: number,
  look: Box,
  context: LayoutContext,
): Promise<Walls> {
  const { component, entry, copy = 1, part = 1, parts = 1 } = item;
  const [{ scope }] = recordScopes(component, context).filter((one) => one.entry === entry) as [
    ReturnType<typeof recordScopes>[number],
  ];
  const scopeOf = (side: PanelSide) => ({ ...scope, data: { ...scope.data, side, copy, part, parts } });
  const template = await templateUnder('sides', component, context, () => SIDES.map(scopeOf));
  const { ground } = item.front;
  const walls = SIDES.map((side) => {
    const size = { width: side === 'top' || side === 'bottom' ? panel.width : panel.height, height: depth };
    const rim = Math.min(size.width, depth) / 8;
    const plain: Box = {
      color: contrasting(ground),
      fontFamily: TITLE_FONT,
      fontWeight: 'bold',
      fontSize: Math.min(18, depth * 0.5),
      minFontSize: 3,
      textAlign: 'center',
      verticalAlign: 'middle',
      padding: edges(rim),
      ...look,
    };
    const { box, faults } =
      template && !isLeftBlank(template, scopeOf(side), context)
        ? fillTemplate(template, scopeOf(side), context)
        : { box: { ...plain, background: ground }, faults: [] };
    const drawn = drawFace(box, size, context);
    context.faults.add([...faults, ...drawn.faults], component, entry);
    return [side, withSoleArtKept(drawn.face)];
  });
  return Object.fromEntries(walls);
}
