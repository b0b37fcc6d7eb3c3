import type { Box } from '../../engine/box.ts';
import { outlineOf } from '../../engine/boxes/outline.ts';
import type { Template } from '../../engine/template/compile.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { centeredOn, centerOf, inset } from '../../geometry/shapes.ts';
import { mix, WHITE } from '../../model/color.ts';
import type { PlacedSlot } from '../../model/face/board-plan.ts';
import { MM } from '../../model/length.ts';
import { titleOf } from '../../model/project/component.ts';
import { sum } from '../../support/numbers.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { type BoardDrawer, fillOf, LABEL, type RecordStyle } from './drawer.ts';
import { slotScopes } from './part-scopes.ts';

export function drawSlot(slot: PlacedSlot, template: Template | undefined, drawer: BoardDrawer): void {
  const { entry, shape } = slot;
  const scopes = template ? slotScopes(slot, drawer.board, drawer.context) : [];
  const boxes = slot.boxes.filter(({ rect }, index) => {
    const own = drawer.templateFor(template, entry, scopes[index]);
    if (own) drawer.drawRecord(own, entry, rect, shape === 'rect' ? undefined : shape, scopes[index]);
    return !own;
  });
  if (boxes.length === 0) return;
  const look = drawer.lookOf(entry);
  drawer.onBoard(look.isSeeThrough, () => drawBuiltIn({ ...slot, boxes }, look, drawer));
}

function drawBuiltIn({ entry, boxes, shape, holds }: PlacedSlot, style: RecordStyle, drawer: BoardDrawer): void {
  const { icon, background, color: tint = drawer.accent } = style;
  const color = drawer.legible(tint, background);
  const fill = background ?? mix(mix(drawer.paper, WHITE, drawer.ink === WHITE ? 0.08 : 0.5), tint, 0.08);
  const unnamed = holds && !icon && boxes[0]?.label === undefined ? escapeMarkup(titleOf(holds)) : undefined;
  const [name, note] = [drawer.field(entry, 'name') ?? unnamed, drawer.field(entry, 'text')];
  for (const { rect, label } of boxes) {
    const side = Math.min(rect.width, rect.height);
    const outline = outlineOf({ shape, borderRadius: Math.min(3.5 * MM, side / 8) }, inset(rect, 0.5));
    drawer.shape(outline, {
      role: 'ground',
      fill: fillOf(style, rect, fill),
      stroke: color,
      strokeWidth: 1,
      dash: [5, 3],
      join: 'round',
    });
    const fontSize = Math.min(15, side * 0.2);
    const text = (field: string, words: string | undefined, grow: number, look: Box): Box[] =>
      words === undefined ? [] : [{ ...LABEL, text: words, grow, blame: { fields: [field] }, ...look }];
    const column: Box[] = [
      ...(icon ? [{ icon, grow: 3, color: style.isSeeThrough ? color : mix(color, fill, 0.25) }] : []),
      ...text('name', name, 2, { fontSize, fontFamily: TITLE_FONT }),
      ...text('labels', label && drawer.say(label, entry, 'labels'), 2, { fontSize: Math.min(28, side * 0.4) }),
      ...text('text', note, 3, {
        fontSize: Math.min(8.5, fontSize),
        minFontSize: 5,
        fontWeight: 'normal',
        lineHeight: 1.2,
        verticalAlign: 'top',
      }),
    ];
    const room = inset(rect, side * (shape === 'rect' ? 0.08 : 0.17));
    const height = Math.min(room.height, 7 * MM * sum(column.map(({ grow = 0 }) => grow)));
    drawer.draw(
      { color, column },
      centeredOn(centerOf(room), { ...room, height }),
      entry,
      'Shorten the text, or give the slot a larger `size`.',
    );
  }
}
