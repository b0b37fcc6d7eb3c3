import { Frame } from '../../geometry/frame.ts';
import type { Face } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { MM } from '../../model/length.ts';
import { copiesOf } from '../../model/project/component.ts';
import type { Pieces, TuckBox } from '../../model/project/pieces.ts';
import { noRoles } from '../builtin/roles.ts';
import { plainField } from '../builtin/shown-field.ts';
import type { LayoutContext } from '../context.ts';
import { drawNet, type Inside } from './box-net.ts';
import { drawEmblem } from './emblem.ts';
import { foldedItem } from './net.ts';

import { type BuiltIn, layoutSides, pieceRoles } from './sides.ts';

/** Room for the cards to slide, each way. */
const EASE = 2 * MM;
const LEAST_DEPTH = 6 * MM;
const NOTCH = 5 * MM;

function insideOf({ size, hasOwnSize }: Pieces, { holds, thickness, margin, depth: stated }: TuckBox): Inside {
  const cards = holds.reduce((total, deck) => total + copiesOf(deck), 0);
  const depth = stated ?? Math.max(LEAST_DEPTH, cards * thickness + EASE);
  if (hasOwnSize || holds.length === 0) return { ...size, depth };
  const largest = (pick: typeof Math.max) =>
    Math.max(...holds.map((deck) => pick(deck.size.width, deck.size.height))) + margin + EASE;
  return { width: largest(Math.min), height: largest(Math.max), depth };
}

export async function layoutBoxes(component: Pieces, box: TuckBox, context: LayoutContext): Promise<Item[]> {
  const inside = insideOf(component, box);
  const frame = new Frame(inside);
  const builtIn: BuiltIn = ({ fields }, entry) => {
    const roles = pieceRoles(fields, entry, component, context);
    return drawEmblem(roles, frame, roles, context);
  };
  const contents = box.holds.map((deck) => `${copiesOf(deck)} ${deck.title}`).join('\n');
  const items = await layoutSides(component, frame, builtIn, context);
  return items.map((item) => {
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
    // The thumb notch is left out where it could cut into the designer's own back.
    return foldedItem(item, drawNet(item, back, inside, drawn ? NOTCH : 0, context), [item.front, back]);
  });
}
