import type { Canvas } from '../../engine/boxes/canvas.ts';
import { drawBox } from '../../engine/draw-face.ts';
import { type Point, polyline, straightLines } from '../../geometry/shapes.ts';
import { INK } from '../../model/color.ts';
import type { Mark } from '../../model/face/face.ts';
import { MM } from '../../model/length.ts';

export const RULER_HEIGHT = 9 * MM;

/** A millimetre ruler at true size, with its zero at `start`. */
export function drawRuler(start: Point, millimetres: number, canvas: Canvas, color = INK): Mark[] {
  const path = [...polyline([start, { x: start.x + millimetres * MM, y: start.y }])];
  const marks: Mark[] = [{ kind: 'shape', path, stroke: color, strokeWidth: 0.4, role: 'solid' }];
  for (let tick = 0; tick <= millimetres; tick++) {
    const x = start.x + tick * MM;
    const length = (tick % 10 === 0 ? 4.5 : tick % 5 === 0 ? 3 : 1.8) * MM;
    path.push(...straightLines([x, start.y, x, start.y + length]));
    if (tick % 10 === 0)
      drawBox(
        { text: String(tick), color, fontSize: 6.5, textAlign: 'center' },
        { x: x - 4 * MM, y: start.y + 5 * MM, width: 8 * MM, height: 4 * MM },
        canvas,
        marks,
      );
  }
  return marks;
}
