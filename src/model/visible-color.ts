import { type Color, type Palette, parseColor } from './color.ts';
import { Fault } from './diagnostic.ts';
import { quote } from './wording.ts';

/** A colour that is meant to be seen. One zero too many makes a colour of three digits invisible. */
export function parseVisibleColor(typed: unknown, palette?: Palette): Color {
  const color = String(typed).trim();
  if (!/^#[\da-f]{3}0$/i.test(color)) return parseColor(typed, palette);
  const hint = `Did you mean "${color.slice(0, 4)}"? If nothing is meant to show, write transparent.`;
  throw new Fault('bad-value', `${quote(typed)} is invisible: its fourth digit is its opacity`, hint);
}
