import { type Box, edges } from '../../engine/box.ts';
import type { Drawn } from '../../engine/draw-face.ts';
import { drawFace } from '../../engine/draw-face.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { contrasting, mix } from '../../model/color.ts';
import { MM } from '../../model/length.ts';
import type { Component } from '../../model/project/component.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import type { LayoutContext } from '../context.ts';
import { backLook, backTitle } from './theme.ts';

/** Shows the pile or deck, and the seat, and never the record. */
export function drawBuiltInBack(component: Component, seat: string | undefined, own: LayoutContext): Drawn {
  const { size } = component;
  const { leader, context, color: background, emblem } = backLook(component, seat, own);
  const { game, view } = context;
  const color = contrasting(background);
  const soft = mix(background, color, 0.45);
  const unit = Math.min(size.width, size.height * 0.85) / 63.5;
  const title = backTitle(leader, context);
  const isGameTitle = game.title === (leader.pile === undefined ? leader.title : title);
  const caption = [!isGameTitle && game.title, seat && !view.isHidden('seat') && view.seatName(seat)]
    .filter(Boolean)
    .join('\n');

  const diamond = (side: number, look: Box): Box => ({
    width: side * unit,
    height: side * unit,
    shape: 'diamond',
    ...look,
  });
  const ornament: Box[] = emblem
    ? [{ icon: emblem, color, width: 24 * unit, height: 24 * unit }]
    : [
        diamond(24, { borderColor: soft, borderWidth: 0.35 * unit }),
        diamond(16, { borderColor: color, borderWidth: 0.6 * unit }),
        diamond(7, { background: color }),
      ];
  const root: Box = {
    background,
    color,
    textAlign: 'center',
    // Well inside the edge, where a printer's drift shows least.
    padding: edges(Math.min(5 * MM, 5 * unit)),
    stack: [
      { borderColor: soft, borderWidth: 0.4 * unit, borderRadius: 2.5 * unit },
      { left: 0, right: 0, top: '10%', height: '42%', alignItems: 'center', justifyContent: 'center', stack: ornament },
      {
        left: 3 * unit,
        right: 3 * unit,
        top: '53%',
        height: '24%',
        text: escapeMarkup(title),
        fontFamily: TITLE_FONT,
        fontWeight: 'bold',
        fontSize: 7 * unit,
        minFontSize: 2,
        lineHeight: 1.1,
        verticalAlign: 'middle',
      },
      {
        left: 3 * unit,
        right: 3 * unit,
        top: '78%',
        bottom: 3 * unit,
        text: escapeMarkup(caption),
        fontSize: 3.2 * unit,
        minFontSize: 1.5,
        verticalAlign: 'bottom',
      },
    ],
  };
  return drawFace(root, size, context);
}
