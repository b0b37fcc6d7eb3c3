import type { Box } from '../../../engine/box.ts';
import { edges } from '../../../engine/box.ts';
import type { Drawn } from '../../../engine/draw-face.ts';
import { drawFace } from '../../../engine/draw-face.ts';
import { backLook } from '../../../layout/builtin/theme.ts';
import type { LayoutContext } from '../../../layout/context.ts';
import { contrasting, mix } from '../../../model/color.ts';
import type { Component } from '../../../model/component.ts';
import { titleOf } from '../../../model/component.ts';
import { MM } from '../../../model/length.ts';
import { labelFor } from '../../../model/wording.ts';
import { escapeMarkup } from '../../../syntax/markup.ts';

/** Shows the pile or deck, and the seat, and never the record. */
export function drawBuiltInBack(component: Component, seat: string | undefined, own: LayoutContext): Drawn {
  const { size } = component;
  const { leader, context, color: background, emblem } = backLook(component, seat, own);
  const { pile } = leader;
  const { game } = context;
  const color = contrasting(background);
  const soft = mix(background, color, 0.45);
  const unit = Math.min(size.width, size.height * 0.85) / 63.5;
  const title = pile === undefined ? leader.title : labelFor(pile);
  const caption = [game.title === title ? undefined : game.title, !context.view.isHidden('seat') && seat]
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
        text: escapeMarkup(pile === undefined ? titleOf(leader) : title),
        fontFamily: 'heading',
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
