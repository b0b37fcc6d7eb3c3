import type { Item } from '../../model/face/item.ts';
import type { Pieces } from '../../model/project/pieces.ts';
import { shapeOf } from '../../model/project/pieces.ts';
import type { LayoutContext } from '../context.ts';
import { layoutBoxes } from './box.ts';
import { layoutDice } from './die.ts';
import { drawEmblem } from './emblem.ts';
import { layoutForms } from './form.ts';
import { frameOf } from './frames.ts';
import { layoutSheets } from './page.ts';
import type { BuiltIn } from './sides.ts';
import { layoutSides, pieceRoles } from './sides.ts';
import { layoutStandees } from './standee.ts';

export function layoutPieces(component: Pieces, context: LayoutContext): Promise<Item[]> {
  const { piece } = component;
  const shape = shapeOf(piece);
  const builtIn: BuiltIn = ({ fields }, entry, frame) => {
    const roles = pieceRoles(fields, entry, component, context);
    const isRimless = shape === 'path';
    const style = { color: roles.color, isRimless, isPanel: ['tile', 'page'].includes(piece.kind) && !isRimless };
    // Seen from outside a ring, clockwise is to the left, on either side of a tile.
    return drawEmblem(roles, frame, { ...style, hasArrow: shape === 'segment' }, context);
  };
  switch (piece.kind) {
    case 'die':
      return layoutDice(component, context);
    case 'box':
      return layoutBoxes(component, piece, context);
    case 'mat':
    case 'form':
      return layoutForms(component, piece, context);
    case 'page':
      return layoutSheets(component, builtIn, context);
    case 'standee':
      return layoutStandees(component, piece, builtIn, context);
    default:
      return layoutSides(component, frameOf(component), builtIn, context);
  }
}
