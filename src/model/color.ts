import cssColors from 'color-name';
import { Fault } from './diagnostics/diagnostic.ts';
import { quote, suggest } from './diagnostics/message.ts';
import { slug } from './names.ts';

/** `#rrggbb`, or `#rrggbbaa` where it is see-through. */
export type Color = string;
/** A game's colours, by the slug of their names; and those of its seats, by their names as they are spelt. */
export type Palette = ReadonlyMap<string, Color>;

export const WHITE = '#ffffff';
export const INK = '#1c2028';
export const TRANSPARENT = '#00000000';

export const toHex = (channels: readonly number[]): Color =>
  `#${channels.map((value) => Math.round(Math.min(255, value)).toString(16).padStart(2, '0')).join('')}`;

/** The colour that `typed` names, if it names one. The game's own names win. */
export function findColor(typed: unknown, palette?: Palette): Color | undefined {
  const text = String(typed).trim().toLowerCase();
  if (/^#([\da-f]{6}|[\da-f]{8})$/.test(text)) return text;
  if (/^#[\da-f]{3,4}$/.test(text)) return text.replace(/[\da-f]/g, '$&$&');
  const rgb = /^rgba?\( *(\d+)[, ]+(\d+)[, ]+(\d+)(?:[,/ ]+([01]?\.?\d+))? *\)$/.exec(text);
  if (rgb) return toHex([...rgb.slice(1, 4).map(Number), ...(rgb[4] ? [Number(rgb[4]) * 255] : [])]);
  const own = palette?.get(slug(text)) ?? palette?.get(String(typed).trim());
  if (own) return own;
  if (text === 'none' || text === 'transparent') return TRANSPARENT;
  return Object.hasOwn(cssColors, text) ? toHex(cssColors[text as keyof typeof cssColors]) : undefined;
}

export function parseColor(typed: unknown, palette?: Palette): Color {
  const color = findColor(typed, palette);
  if (color) return color;
  if (/gradient\(/i.test(String(typed)))
    throw new Fault(
      'unknown-color',
      `${quote(typed)} is not a colour`,
      'Only `background` takes a gradient. Give one colour here.',
    );
  const names = [...(palette?.keys() ?? []), ...Object.keys(cssColors)];
  const otherwise = 'Name it under `colors` in the game, or write a CSS name or "#rrggbb".';
  throw new Fault('unknown-color', `${quote(typed)} is not a colour`, suggest(String(typed), names, otherwise));
}

export function channels(color: Color): [red: number, green: number, blue: number] {
  const value = Number.parseInt(color.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function alpha(color: Color): number {
  return color.length > 7 ? Number.parseInt(color.slice(7), 16) / 255 : 1;
}

export function opaque(color: Color): Color {
  return color.slice(0, 7);
}

/** `color`, with a share from 0 to 1 of its opacity. */
export function fade(color: Color, share: number): Color {
  const level = Math.round(255 * alpha(color) * share);
  return level < 255 ? toHex([...channels(color), level]) : opaque(color);
}

/** `from`, moved towards `to` by a share from 0 to 1. */
export function mix(from: Color, to: Color, share: number): Color {
  const target = channels(to);
  const part = Math.min(1, Math.max(0, share || 0));
  return toHex(channels(from).map((value, index) => value + ((target[index] as number) - value) * part));
}

/** How light a colour prints in grey, from 0 to 1. */
export function lightness(color: Color): number {
  const [red, green, blue] = channels(color);
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/** What a colour that may be see-through comes to on `ground`. */
export function seenOn(ground: Color, color: Color): Color {
  return mix(ground, color, alpha(color));
}

/** An opaque colour of the same hue, that is no lighter than `most`. */
export function noLighterThan(most: number, color: Color): Color {
  return mix(color, '#000000', 1 - most / lightness(color));
}

/** White or dark, whichever reads better on `background`. */
export function contrasting(background: Color): Color {
  return lightness(background) > 0.6 ? INK : WHITE;
}

/** `color`, darkened as far as it must be to read on white paper. */
export function readableOnWhite(color: Color): Color {
  const light = lightness(color);
  if (light > 0.85) return INK;
  return light > 0.45 ? noLighterThan(0.45, color) : color;
}

/** A colour that must be visible. It catches a slip such as #f000 for #f00, whose fourth digit makes it clear. */
export function parseVisibleColor(typed: unknown, palette?: Palette): Color {
  const color = String(typed).trim();
  if (!/^#[\da-f]{3}0$/i.test(color)) return parseColor(typed, palette);
  const hint = `Did you mean "${color.slice(0, 4)}"? If nothing is meant to show, write transparent.`;
  throw new Fault('bad-value', `${quote(typed)} is invisible: its fourth digit is its opacity`, hint);
}
