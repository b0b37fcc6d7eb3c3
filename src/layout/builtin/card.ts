import { type Box, edges, hasRoom } from '../../engine/box.ts';
import { type Drawn, drawFace } from '../../engine/draw-face.ts';
import { shrinkInSteps } from '../../engine/fit.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { type Color, contrasting, readableOnWhite, WHITE } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { MM } from '../../model/length.ts';
import { seenOnPaper } from '../../model/named-color.ts';
import type { Component } from '../../model/project/component.ts';
import type { LayoutContext } from '../context.ts';
import { type CardLook, panelContent, SMALLEST_TEXT } from './card-panel.ts';
import { type CardParts, cardParts } from './card-parts.ts';
import type { DeckStyle } from './deck-style.ts';
import type { Roles } from './roles.ts';
import { fieldBoxes } from './shown-field.ts';
import { lengthOf } from './text-length.ts';
import { accentOf } from './theme.ts';

/** A crowded card is tried at each of these shares of the text size in turn. */
const DENSITIES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.5];

/** The front of a card that has no template. */
export function drawBuiltInCard(roles: Roles, component: Component, style: DeckStyle, context: LayoutContext): Drawn {
  const { width, height } = component.size;
  const scale = Math.min(1.5, Math.sqrt((width * height) / (63.5 * 88.9)) / MM);
  const parts = cardParts(roles, component);
  const fullSize = 10.5 * Math.sqrt(scale);
  const draw = (density: number) => {
    const look: CardLook = {
      color: roles.color ?? frameColor(roles, component, style),
      style,
      unit: scale * MM,
      em: Math.max(SMALLEST_TEXT, fullSize * density),
      room: width - 12 * scale * MM,
      isLandscape: width > height * 1.15,
      isTight: density < 0.65,
    };
    return drawFace(card(parts, look, fullSize), component.size, context);
  };
  return asRecordFaults(shrinkInSteps(DENSITIES, draw, hasRoom), roles);
}

/** Each type of card has its own colour, unless the deck states one. */
function frameColor({ kinds: [kind] }: Roles, component: Component, { colors }: DeckStyle): Color {
  const color = kind && !seenOnPaper(component.color) && colors.get(kind.field)?.get(kind.typed.toLowerCase());
  return color || accentOf(component);
}

/** A built-in look has no template to blame, so an overflow is reported against the record's longest text. */
function asRecordFaults({ face, faults }: Drawn, roles: Roles): Drawn {
  const isCrowded = faults.some(({ fault }) => fault.code === 'box-overflow');
  const others = faults.filter(({ fault }) => fault.code !== 'box-overflow');
  if (isCrowded && !others.some(({ fault }) => fault.code === 'text-overflow')) {
    const fault = new Fault(
      'text-overflow',
      'its text does not fit the card, even at the smallest size',
      'Shorten it, list fields that need not print under `hide`, or choose a larger `size`.',
    );
    const longestFirst = [...roles.passages, ...roles.flavors, ...roles.facts].sort(
      (a, b) => b.text.length - a.text.length,
    );
    others.push({ fault, blame: { fields: longestFirst.map(({ field }) => field) } });
  }
  return { face, faults: [...roles.faults, ...others] };
}

function card(parts: CardParts, look: CardLook, fullSize: number): Box {
  const { color, unit, em, isTight } = look;
  return {
    background: color,
    padding: edges(Math.max(2.5 * MM, 3 * unit)),
    gap: 1.6 * unit,
    column: [
      header(parts, look, isTight ? em * 1.4 : fullSize * 1.25),
      {
        grow: 1,
        background: WHITE,
        borderRadius: 2 * unit,
        padding: edges((isTight ? 1.6 : 2.4) * unit, (isTight ? 1.6 : 2.8) * unit),
        gap: 0.5 * em,
        fontSize: em,
        column: panelContent(parts, look),
      },
    ],
  };
}

function header({ heading, cost }: CardParts, { color, style, unit, isTight }: CardLook, fontSize: number): Box {
  const side = (isTight ? 7 : 8.5) * unit;
  const isLong = lengthOf(heading.text) > 36;
  const title: Box = {
    grow: 1,
    fontFamily: TITLE_FONT,
    fontSize: isLong ? Math.max(SMALLEST_TEXT, fontSize * 0.85) : fontSize,
    minFontSize: SMALLEST_TEXT,
    lineHeight: 1.1,
    maxLines: lengthOf(heading.text) > 70 || isTight ? 5 : isLong ? 3 : 2,
    color: contrasting(color),
    textAlign: style.hasCost ? 'start' : 'center',
  };
  const badge: Box = {
    width: side,
    height: side,
    shape: 'circle',
    background: WHITE,
    color: readableOnWhite(color),
    fontSize: side * 0.59,
    minFontSize: side * 0.25,
    textAlign: 'center',
    verticalAlign: 'middle',
  };
  return {
    minHeight: side,
    gap: 2 * unit,
    alignItems: 'center',
    fontWeight: 'bold',
    row: [...fieldBoxes(cost ? [cost] : [], badge), ...fieldBoxes([heading], title)],
  };
}
