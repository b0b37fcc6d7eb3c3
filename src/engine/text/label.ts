import { regionOf } from '../../geometry/region.ts';
import { alpha, type Color, contrasting, INK, opaque } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { memoized } from '../../support/memoized.ts';
import { type Art, aspectOf } from '../art/art.ts';
import type { TextStyle } from '../box.ts';
import type { NamedStyle } from './lexicon.ts';
import { restyled } from './resolve.ts';
import { ICON_HEIGHT, type IconLabel } from './shaped.ts';
import type { Shaper } from './shaper.ts';

/** In ems of the text round it. */
const SIZE = 0.78;
const SMALLEST = 0.36;
const OUTLINE = 0.07;
/** The share of its icon's width that a label may take. */
const ROOM = 0.76;
/** Where a label lies, as shares of its icon. */
const SPOTS = [0.36, 0.43, 0.5, 0.57, 0.64];

/** The paints across the middle of a drawing. Undefined stands for a hole. */
const paintsUnder = memoized((art: Art): (Color | 'tint' | undefined)[] => {
  const paintAt = (x: number, y: number) => {
    const top = art.shapes?.findLast(
      ({ path, fill, evenOdd }) =>
        fill && alpha(fill) >= 0.5 && regionOf(path).holds(x * art.width, y * art.height, evenOdd),
    );
    return top && (top.tintsFill ? 'tint' : opaque(top.fill as Color));
  };
  return [...new Set(SPOTS.flatMap((x) => SPOTS.map((y) => paintAt(x, y))))];
});

/**
 * A label is black or white on a plain icon, the text's colour in a hollow one, and outlined on one of several colours.
 */
export function labelStyle(art: Art, outer: TextStyle, named: NamedStyle): TextStyle {
  const tint = art.color ?? outer.color;
  const paints = paintsUnder(art);
  const inks = new Set(paints.map((paint) => (paint ? contrasting(paint === 'tint' ? tint : paint) : outer.color)));
  const isPatchy = paints.length > 1 && paints.includes(undefined);
  const isBusy = !art.shapes || inks.size > 1 || isPatchy;
  const color = named.color ?? (isBusy ? INK : ([...inks][0] as Color));
  const plain: NamedStyle = {
    color,
    fontSize: outer.fontSize * SIZE,
    fontWeight: 'bold',
    fontStyle: 'normal',
    letterSpacing: 0,
  };
  const textStroke = isBusy ? { width: OUTLINE * outer.fontSize, color: contrasting(color) } : undefined;
  return restyled({ ...restyled(outer, plain), textStroke, textShadow: undefined }, named);
}

/** A label shrinks to the width of its icon. Throws a Fault if it could not then be read. */
export function shapeLabel(text: string, art: Art, style: TextStyle, outer: TextStyle, shaper: Shaper): IconLabel {
  const { words } = shaper.shape(text);
  const width = words.reduce((total, word) => total + word.width, 0);
  const most = (ROOM * ICON_HEIGHT * aspectOf(art)) / width;
  if (most >= SMALLEST)
    return { words, width, style, capHeight: shaper.capHeight, scale: Math.min(most, style.fontSize / outer.fontSize) };
  throw new Fault(
    'text-overflow',
    `the label ${quote(text)} is too long for its icon`,
    'A label is a number or a few letters. Put other words after the brace.',
  );
}
