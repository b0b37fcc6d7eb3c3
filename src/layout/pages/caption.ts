import { drawFace } from '../../engine/draw-face.ts';
import type { Size } from '../../geometry/shapes.ts';
import type { Face } from '../../model/face/face.ts';
import type { LayoutContext } from '../context.ts';

/** A line of text for a sheet's margin. */
export function layoutCaption(text: string, size: Size, context: LayoutContext): Face {
  const { face, faults } = drawFace(
    { text, fontSize: 8, minFontSize: 2, textAlign: 'center', verticalAlign: 'middle' },
    size,
    context,
  );
  context.faults.add(faults);
  return face;
}
