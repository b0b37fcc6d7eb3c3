import { Frame } from '../../geometry/frame.ts';
import type { Face } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { MM } from '../../model/length.ts';
import { copiesOf } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { GameBox, Pieces } from '../../model/project/pieces.ts';
import { noRoles } from '../builtin/roles.ts';
import { plainField } from '../builtin/shown-field.ts';
import type { LayoutContext } from '../context.ts';
import { layoutLidBoxes } from './box-lid.ts';
import { drawNet } from './box-net.ts';
import { tuckInside } from './box-size.ts';
import { drawWalls } from './box-walls.ts';
import { drawEmblem } from './emblem.ts';
import { foldedItem } from './net.ts';

import { type BuiltIn, layoutSides, pieceRoles } from './sides.ts';

const NOTCH = 5 * MM;

export async function layoutBoxes(component: Pieces, box: GameBox, context: LayoutContext): Promise<Item[]> {
  if (box.style === 'lid') return layoutLidBoxes(component, box, context);
  const inside = tuckInside(component, box);
  const frame = new Frame(inside);
  const builtIn: BuiltIn = ({ fields }, entry) => {
    const roles = pieceRoles(fields, entry, component, context);
    return drawEmblem(roles, frame, roles, context);
  };
  const contents = box.holds.map((deck) => `${copiesOf(deck)} ${deck.title}`).join('\n');
  const items = await layoutSides(component, frame, builtIn, context);
  const nets: Item[] = [];
  for (const item of items) {
    const color = item.front.ground;
    const roles = {
      ...noRoles(),
      title: plainField(context.game.title),
      passages: [plainField(contents)],
    };
    const blurb = component.back === 'none' ? noRoles() : roles;
    const drawn = item.back ? undefined : drawEmblem(blurb, frame, { color, isRimless: true }, context);
    context.faults.add(drawn?.faults ?? [], component, item.entry);
    const back = item.back ?? (drawn?.face as Face);
    const entry = item.entry as Entry;
    const [name, seat] = [context.view.printedName(entry), context.view.said(entry, 'seat')];
    const text = seat === undefined || seat === name ? name : `${name} · ${seat}`;
    const walls = await drawWalls(item, inside, inside.depth, { text, blame: { fields: ['name'] } }, context);
    // The thumb notch is left out where it could cut into the designer's own back.
    nets.push(foldedItem(item, drawNet(item, back, walls, inside, drawn ? NOTCH : 0, context), [item.front, back]));
  }
  return nets;
}
