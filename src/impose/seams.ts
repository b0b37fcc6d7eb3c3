import type { Segment } from '../geometry/shapes.ts';
import { type Color, WHITE } from '../model/color.ts';
import type { Shape } from '../model/face/face.ts';
import type { Placement } from '../model/sheet.ts';

const SEAM_WIDTH = 2;

/** Rounded off-centre, so that a round length does not fall either side of a step. */
export const pointKey = (x: number, y: number) => Math.round(x * 20 + 0.123) * 1e6 + Math.round(y * 20 + 0.123);

/** Colour to lay under each line where two filled Faces abut. A viewer blends both edges with what is below them. */
export function seamsOf(placements: readonly Placement[]): Shape[] {
  const filled = placements.filter(({ face }) => !face.outline && face.ground !== WHITE);
  const corners = new Set(filled.map(({ x, y }) => pointKey(x, y)));
  const paths = new Map<Color, Segment[]>();
  for (const { x, y, width, height, face } of filled) {
    const [right, bottom] = [x + width, y + height];
    const path = paths.get(face.ground) ?? [];
    if (corners.has(pointKey(right, y))) path.push(['M', right, y], ['L', right, bottom]);
    if (corners.has(pointKey(x, bottom))) path.push(['M', x, bottom], ['L', right, bottom]);
    if (path.length > 0) paths.set(face.ground, path);
  }
  return [...paths].map(([stroke, path]) => ({ kind: 'shape', role: 'solid', path, stroke, strokeWidth: SEAM_WIDTH }));
}
