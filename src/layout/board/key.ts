import type { Key } from '../../model/board.ts';
import { inset, polygon, translation } from '../../model/geometry.ts';
import { cornersOf, type Grid } from '../../model/grid.ts';
import { MM } from '../../model/length.ts';
import type { Box } from '../box.ts';
import type { Template } from '../template/compile.ts';
import { type Easel, LABEL } from './easel.ts';
import { drawCell } from './grid.ts';

const SWATCH = 8 * MM;

/** A small copy of each named cell, with its name and text. */
export function drawKey({ rows }: Key, grid: Grid, template: Template | undefined, easel: Easel): void {
  for (const { entry, rect } of rows) {
    const center = { x: rect.x + SWATCH * 0.6, y: rect.y + rect.height / 2 };
    const cell = grid.samples.find((sample) => sample.entry === entry);
    const marks = easel.capture(() => cell && drawCell(grid, cell, template, easel));
    easel.marks.push({ kind: 'group', marks, transform: translation(center.x, center.y, SWATCH / grid.cell) });
    easel.shape(polygon(cornersOf(grid, center, SWATCH)), {
      stroke: easel.legible(easel.accent),
      strokeWidth: 0.5,
      lowInk: 'keep',
    });
    const text = easel.field(entry, 'text');
    const room = inset(rect, [0.5 * MM, 2 * MM, 0.5 * MM, SWATCH + 3.2 * MM]);
    const name: Box = {
      ...LABEL,
      text: easel.studio.view.text(entry, 'name'),
      fontSize: 9,
      textAlign: 'start',
      blame: { fields: ['name'] },
    };
    const note = { text, fontSize: 7.5, minFontSize: 6, lineHeight: 1.1, blame: { fields: ['text'] } };
    easel.draw({ color: easel.ink, justifyContent: 'center', column: text ? [name, note] : [name] }, room, entry);
  }
}
