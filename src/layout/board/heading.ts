import type { Box } from '../../engine/box.ts';
import { measureBox } from '../../engine/draw-face.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { inset, type Rect, straightLines } from '../../geometry/shapes.ts';
import { within } from '../../model/diagnostics/origin.ts';
import { MM } from '../../model/length.ts';
import { titleOf } from '../../model/project/component.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import type { Obstacles } from '../labels.ts';
import { bestSpot, coverOf, linesThrough } from '../labels.ts';
import { type BoardDrawer, LABEL } from './drawer.ts';

const MARGIN = 7 * MM;
/** Shares of the free width and height, in order of preference. */
const SPOTS = [0, 1, 0.5].flatMap((down) => [0, 0.5, 1].map((across) => [across, down] as const));

/** The title, in its own band or else in a free corner. */
export function drawHeading(obstacles: Obstacles, drawer: BoardDrawer): void {
  const { board, plan, context } = drawer;
  const at = within(board.origin, 'title');
  const text = escapeMarkup(titleOf(board));
  const box: Box = {
    ...LABEL,
    text,
    fontFamily: TITLE_FONT,
    maxLines: 1,
    color: drawer.legible(drawer.accent),
    blame: { origin: at },
  };
  if (plan.heading) {
    drawBand({ ...box, fontSize: 24 }, plan.heading, drawer);
    return;
  }
  const area = inset(plan.inside, MARGIN);
  const spots = [30, 22, 15].flatMap((fontSize) => {
    const { width, height } = measureBox({ ...box, fontSize }, area.width, context);
    return SPOTS.map(([across, down]) => {
      const rect = {
        x: area.x + (area.width - width) * across,
        y: area.y + (area.height - height) * down,
        width,
        height,
      };
      const clear = inset(rect, -2 * MM);
      return {
        fontSize,
        rect,
        cost: coverOf(clear, obstacles.rects, 0.05).count + linesThrough(clear, obstacles.lines),
      };
    });
  });
  const { fontSize, rect, cost } = bestSpot(spots);
  if (cost === 0) drawer.draw({ ...box, fontSize }, rect);
  if (cost === 0 || !board.heading) return;
  const hint = "Clear a corner, enlarge the board's `size`, or draw the title in a `template`.";
  context.problems.add(
    'crowded-label',
    within(board.origin, 'heading'),
    'there is no free room for the heading',
    hint,
    {
      component: board,
    },
  );
}

function drawBand(box: Box, rect: Rect, drawer: BoardDrawer): void {
  drawer.draw(box, rect);
  const rule = (rect.width - measureBox(box, rect.width, drawer.context).width) / 2 - 5 * MM;
  const y = rect.y + rect.height / 2;
  for (const x of rule > 5 * MM ? [rect.x, rect.x + rect.width - rule] : [])
    drawer.shape(straightLines([x, y, x + rule, y]), { role: 'rule', stroke: box.color, strokeWidth: 1, cap: 'round' });
}
