import type { Rect } from '../../geometry/shapes.ts';
import type { Color } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Group, Mark } from '../../model/face/face.ts';
import type { TextStyle } from '../box.ts';
import type { Canvas } from './canvas.ts';
import type { Node } from './node.ts';

/** What a box with `content` leaves among the marks of a page, for the page's own to replace. */
export interface ContentGap extends Group {
  content: { area: Rect; style: TextStyle; ground: Color };
}

export function drawContentGap({ box, style, ground, flow }: Node, area: Rect, { engine, faults }: Canvas): Mark[] {
  const { blame } = box;
  const refuse = (message: string, hint: string) =>
    faults.push({ fault: new Fault('bad-template', message, hint), blame });
  if (!engine.drawsPage) {
    refuse(
      'content is for the template of a cover, a rulebook, or a mat with parts',
      'Remove it, or name this under `templates` in the game.',
    );
    return [];
  }
  if ((flow ?? box.text ?? box.icon ?? box.qr ?? box.show) !== undefined)
    refuse('a box with content can hold nothing else', 'Make them two boxes, in a row, column or stack.');
  const gap: ContentGap = { kind: 'group', marks: [], content: { area, style, ground }, blame };
  return [gap];
}
