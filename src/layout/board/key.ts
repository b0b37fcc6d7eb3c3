import type { Box } from '../../engine/box.ts';
import type { Template } from '../../engine/template/compile.ts';
import { inset, polygon, translation } from '../../geometry/shapes.ts';
import type { BoardKey } from '../../model/face/board-plan.ts';
import { MM } from '../../model/length.ts';
import { cellCorners, type Grid } from '../../model/project/grid.ts';
import { type BoardDrawer, LABEL } from './drawer.ts';
import { drawCell } from './grid.ts';

const SWATCH = 8 * MM;

/** A small copy of each named cell, with its name and text. */
export function drawKey({ rows }: BoardKey, grid: Grid, template: Template | undefined, drawer: BoardDrawer): void {
  for (const { entry, rect } of rows) {
    const center = { x: rect.x + SWATCH * 0.6, y: rect.y + rect.height / 2 };
    const cell = grid.samples.find((sample) => sample.entry === entry);
    const marks = drawer.capture(() => cell && drawCell(grid, cell, template, drawer));
    drawer.marks.push({ kind: 'group', marks, transform: translation(center.x, center.y, SWATCH / grid.cell) });
    drawer.shape(polygon(cellCorners(grid, center, SWATCH)), {
      stroke: drawer.legible(drawer.accent),
      strokeWidth: 0.5,
      role: 'solid',
    });
    const text = drawer.field(entry, 'text');
    const room = inset(rect, [0.5 * MM, 2 * MM, 0.5 * MM, SWATCH + 3.2 * MM]);
    const name: Box = {
      ...LABEL,
      text: drawer.context.view.said(entry, 'name', drawer.board),
      fontSize: 9,
      textAlign: 'start',
      blame: { fields: ['name'] },
    };
    const note = { text, fontSize: 7.5, minFontSize: 6, lineHeight: 1.1, blame: { fields: ['text'] } };
    drawer.draw({ color: drawer.ink, justifyContent: 'center', column: text ? [name, note] : [name] }, room, entry);
  }
}
