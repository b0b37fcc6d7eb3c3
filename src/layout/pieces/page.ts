import { type Drawn, drawFace } from '../../engine/draw-face.ts';
import { Frame } from '../../geometry/frame.ts';
import { inset, rectOf, rectPath, translation } from '../../geometry/shapes.ts';
import { pageFace } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { pageMargins } from '../../model/print.ts';
import type { Pieces } from '../../model/project/pieces.ts';
import { sizeOnPaper } from '../../model/project/project.ts';
import type { LayoutContext } from '../context.ts';
import type { RecordLook } from '../record-sides.ts';
import { layoutRecords } from '../records.ts';
import { drawPlainBack } from './emblem.ts';
import type { BuiltIn } from './sides.ts';

/** Whole sheets, which are not cut. As on a shaped piece, a root that is not placed by hand keeps to what will print. */
export function layoutSheets(component: Pieces, builtIn: BuiltIn, context: LayoutContext): Promise<Item[]> {
  const size = sizeOnPaper(component, context.settings.paper);
  const padding = pageMargins(size, context.settings);
  const area = inset(rectOf(size), padding);
  const frame = new Frame(area);
  const inArea = ({ face: { marks }, faults }: Drawn): Drawn => ({
    face: pageFace(size, [{ kind: 'group', marks, clip: rectPath(area), transform: translation(area.x, area.y) }]),
    faults,
  });
  const look: RecordLook = {
    size,
    draw(root) {
      const { face, faults } = drawFace(root.stack ? root : { padding, ...root }, size, context);
      return { face: { ...face, outline: [] }, faults };
    },
    builtIn: (scope, entry) => inArea(builtIn(scope, entry, frame)),
    builtInBack: (seat) => inArea(drawPlainBack(component, seat, frame, context)),
    hasDefaultBack: false,
  };
  return layoutRecords(component, look, context);
}
