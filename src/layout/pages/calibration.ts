import type { Box } from '../../engine/box.ts';
import { createCanvas } from '../../engine/boxes/canvas.ts';
import { drawBox } from '../../engine/draw-face.ts';
import { centeredOn, centerOf, type Point, polyline, rectOf, type Size } from '../../geometry/shapes.ts';
import { INK } from '../../model/color.ts';
import type { Face, Mark } from '../../model/face/face.ts';
import { pageFace } from '../../model/face/face.ts';
import { formatMm, MM } from '../../model/length.ts';
import { PHRASES } from '../../model/project/built-in-phrases.ts';
import { RULE } from '../builtin/theme.ts';
import type { LayoutContext } from '../context.ts';
import { drawRuler } from './ruler.ts';

/** The grid runs this many millimetres each way. */
const REACH = 10;

/**
 * A cross on the front and a grid on the back, both at the middle of the page, which no flip moves.
 * To be turned by hand there are two such sheets, and each back says what its place and its way up mean.
 */
export function layoutCalibration(page: Size, context: LayoutContext): Face[] {
  const canvas = createCanvas(context);
  const middle = centerOf(rectOf(page));
  const at = (x: number, y: number): Point => ({ x: middle.x + x * MM, y: middle.y + y * MM });
  const cross = (offset: number, reach: number, stroke: string, strokeWidth: number): Mark => ({
    kind: 'shape',
    role: 'solid',
    path: [...polyline([at(offset, -reach), at(offset, reach)]), ...polyline([at(-reach, offset), at(reach, offset)])],
    stroke,
    strokeWidth,
  });
  const side = (text: string, y = 0): Mark[] => {
    const marks: Mark[] = [];
    const words: Box = {
      text,
      fontSize: 12,
      minFontSize: 3,
      lineHeight: 1.35,
      paragraphSpacing: 6,
      verticalAlign: 'middle',
    };
    drawBox(words, { x: page.width * 0.1, y, width: page.width * 0.8, height: middle.y - 22 * MM }, canvas, marks);
    return marks;
  };
  const { flip, backOffset, isManual } = context.settings;
  const length = Math.min(100, Math.floor(page.width / MM / 10 - 1) * 10);
  const target = [cross(0, 2 * REACH, INK, 1), ...drawRuler(at(-length / 2, 30), length, canvas)];
  const front = (text: string) => pageFace(page, [...side(text), ...target]);
  const applied =
    backOffset.x || backOffset.y
      ? PHRASES.calibration.offset(`${formatMm(backOffset.x)},${formatMm(backOffset.y)}`)
      : '';
  const back = side(PHRASES.calibration.back + applied);
  for (let step = -REACH; step <= REACH; step++) if (step % 5 !== 0) back.push(cross(step, REACH, RULE, 0.3));
  for (let step = -REACH; step <= REACH; step += 5) {
    back.push(cross(step, REACH + 1, INK, step === 0 ? 0.6 : 0.3));
    const label: Box = {
      text: step > 0 ? `+${step}` : String(step),
      fontSize: 6.5,
      textAlign: 'center',
      verticalAlign: 'middle',
    };
    for (const point of [at(step, -REACH - 3), at(-REACH - 4, step)])
      drawBox(label, centeredOn(point, { width: 6 * MM, height: 4 * MM }), canvas, back);
  }
  if (!isManual) return [front(PHRASES.calibration.front(flip, length)), pageFace(page, back)];
  const { byHand } = PHRASES.calibration;
  const turn = page.height >= page.width ? byHand.flip('long', 'short') : byHand.flip('short', 'long');
  return [1, 2].flatMap((sheet) => [
    front(byHand.front(sheet, length)),
    pageFace(page, [...back, ...side(`${byHand.order(sheet, 3 - sheet)}\n${turn}`, middle.y + 22 * MM)]),
  ]);
}
