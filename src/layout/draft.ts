import { createCanvas } from '../engine/boxes/canvas.ts';
import { drawBox } from '../engine/draw-face.ts';
import { inset, rectOf, rectPath } from '../geometry/shapes.ts';
import { WHITE } from '../model/color.ts';
import type { Face, Mark } from '../model/face/face.ts';
import { MM } from '../model/length.ts';
import type { LayoutContext } from './context.ts';

const ALARM = '#e0201b';

/** Marks a Face that has an error, so that nobody takes it for a finished one. */
export function markAsDraft(face: Face, context: LayoutContext): Face {
  const marks: Mark[] = [
    ...face.marks,
    {
      kind: 'shape',
      path: rectPath(inset(rectOf(face), 0.7 * MM)),
      stroke: ALARM,
      strokeWidth: 1.4 * MM,
      dash: [3 * MM, 2 * MM],
      role: 'solid',
    },
  ];
  const width = Math.min(face.width, 30 * MM);
  const height = width / 6;
  const label = {
    text: context.view.phrases.draft,
    background: ALARM,
    color: WHITE,
    fontWeight: 'bold',
    fontSize: height * 0.6,
    minFontSize: 0.5,
    maxLines: 1,
    textAlign: 'center',
    verticalAlign: 'middle',
  } as const;
  drawBox(label, { x: (face.width - width) / 2, y: face.height - height, width, height }, createCanvas(context), marks);
  return { ...face, marks };
}
