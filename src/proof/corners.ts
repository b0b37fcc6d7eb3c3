import { rectOf, rectPath, transformPoint } from '../geometry/shapes.ts';
import { alpha } from '../model/color.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import type { Blame } from '../model/face/blame.ts';
import { FAINTEST, type Face } from '../model/face/face.ts';
import { MM } from '../model/length.ts';
import { isCutAt, type Layer, layersOf } from '../scene/layers.ts';
import { isIconCut } from './cut.ts';
import { lettersOf } from './letters.ts';
import { isUncut } from './plain-sight.ts';

/** The words and icons of a square-cut card that would lose a part if its corners were rounded. */
export function cutByCorners(face: Face, radius: number): { fault: Fault; blame?: Blame; needle: string }[] {
  const rounded = { ...face, outline: rectPath(rectOf(face), radius) };
  const clear = Math.ceil((radius * (1 - Math.SQRT1_2)) / MM);
  const hint = `Keep it ${clear}mm from the edges, with \`padding\` on the template, or give a smaller --corner-radius. If that is meant, give its box \`allow: hidden-text\`.`;
  const isLost = ({ placing: { matrix } }: Layer, x: number, y: number) => {
    const point = matrix ? transformPoint({ x, y }, matrix) : { x, y };
    return isCutAt(rounded, point) && !isCutAt(face, point);
  };
  return layersOf(face.marks).flatMap((layer) => {
    const { mark, placing } = layer;
    if (mark.kind === 'shape' || mark.kind === 'image' || isUncut(layer, placing, rounded)) return [];
    const blame = mark.source?.blame ?? (mark.kind === 'group' ? mark.blame : undefined);
    const faultOf = (what: string, needle: string) => {
      const message = `${what} lies in a corner, which would be rounded off`;
      return { fault: new Fault('hidden-text', message, hint), blame, needle };
    };
    // An icon that runs off the card already is decoration.
    if (mark.kind === 'group' && !mark.source)
      return isUncut(layer, placing, face) && isIconCut(layer, rounded) ? faultOf('an icon', '\0') : [];
    if (placing.opacity * (mark.kind === 'text' ? alpha(mark.color) : 1) < FAINTEST) return [];
    const word = lettersOf(mark)
      .find(({ left, top, right, bottom }) => [left, right].some((x) => [top, bottom].some((y) => isLost(layer, x, y))))
      ?.word.trim();
    return word === undefined ? [] : faultOf(quote(mark.source?.whole ?? word), mark.source?.whole ?? word);
  });
}
