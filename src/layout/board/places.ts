import { outlineOf } from '../../engine/boxes/outline.ts';
import { centeredOn, inset } from '../../geometry/shapes.ts';
import { contrasting, INK, mix, WHITE } from '../../model/color.ts';
import { MM } from '../../model/length.ts';
import type { Place } from '../../model/project/board.ts';
import { type BoardDrawer, emblem, fillOf } from './drawer.ts';

/** How much of each shape's box is clear for an emblem. */
const CLEAR: Record<string, number> = { rect: 0.72, diamond: 0.46, triangle: 0.36, star: 0.38 };

export function drawPlace({ entry, center, rect, shape }: Place, drawer: BoardDrawer): void {
  const look = drawer.lookOf(entry);
  const fill = look.background ?? drawer.accent;
  const side = Math.min(rect.width, rect.height);
  const outline = (by: number) => outlineOf({ shape, borderRadius: side / 7 }, inset(rect, by), by);
  drawer.shape(outline(0.6), {
    role: 'ground',
    fill: fillOf(look, rect, fill),
    stroke: mix(fill, INK, 0.45),
    strokeWidth: 1.2,
    join: 'round',
  });
  if (side > 8 * MM)
    drawer.shape(outline(side * 0.075), {
      stroke: mix(fill, WHITE, 0.55),
      strokeWidth: 0.6,
      join: 'round',
      role: 'tint',
    });
  const share = CLEAR[shape] ?? 0.62;
  const middle = {
    x: center.x,
    y: center.y + (shape === 'triangle' ? 0.18 : shape === 'star' ? 0.05 : 0) * rect.height,
  };
  const room = centeredOn(middle, { width: rect.width * share, height: rect.height * share });
  const remedy = "Shorten the label, or enlarge the place's `size`.";
  drawer.draw(emblem(look, look.color ?? contrasting(fill), side * share * 1.1), room, entry, remedy);
}
