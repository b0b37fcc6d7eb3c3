import type { Color } from '../model/color.ts';
import { alpha, INK, lightness, mix, noLighterThan, opaque, readableOnWhite, WHITE } from '../model/color.ts';
import type { Rgba } from '../scene/sample.ts';
import { colorGap, colorOf, contrastOf, over, PAPER, rgbaOf } from '../scene/sample.ts';

/** Pale lines print as this. */
export const FAINT = '#9a9fa8';

/** Stands for art as a ground. It may be any colour, so whatever lay on it is taken to have stood out. */
export const ART: Rgba = [160, 160, 160, 1];

const chromaOf = ([red, green, blue]: Rgba) => Math.max(red, green, blue) - Math.min(red, green, blue);
export const isGrey = (color: Color) => chromaOf(rgbaOf(color)) <= 80;
export const isPaper = (ground: Rgba) => colorGap(ground, PAPER) < 48;

/** Dark enough to read on white. Unlike a pale grey, a pale hue keeps its hue. */
export function onPaper(color: Color): Color {
  return lightness(color) > 0.85 && !isGrey(color) ? noLighterThan(0.5, color) : readableOnWhite(opaque(color));
}

/** How strongly a colour stood out from the ground that low ink has taken away, from 0 to 1. */
export function prominenceOf(color: Color, ground: Rgba): number {
  return ground === ART ? alpha(color) : Math.min(1, colorGap(over(rgbaOf(color), ground), ground) / 120) ** 2;
}

/** Black hardly shows on it, so a light thing there is simply the ink, and prints dark. */
export const isDark = (ground: Rgba) => contrastOf(ground, [0, 0, 0, 1]) < 3;

/** It is see-through or close to its ground, as an empty pip is. */
export function isFaint(color: Color, ground: Rgba): boolean {
  return alpha(color) < 0.5 || (ground !== ART && colorGap(over(rgbaOf(color), ground), ground) < 60);
}

/** A light thing that is to stay light. It goes inside a dark line, and is grey unless `isBare`, so as not to look empty. */
export function paleTone(color: Color, isBare: boolean, strength = 1): Color {
  return mix(mix(WHITE, color, strength), INK, isBare ? 0 : Math.max(0.09, 0.3 * strength));
}

/** On a dark ground it is the light things that count, and on a light one the dark. A grey that goes the other way is the lesser. */
export function isLesser(color: Color, ground: Rgba): boolean {
  const base = lightness(colorOf(ground));
  return isGrey(color) && lightness(color) > base === base > 0.6;
}

/** A colour that stands out from paper as `color` did from `ground`. It is never quite white. */
export function toned(color: Color, ground: Rgba, strength = 1): Color {
  if (isPaper(ground)) return mix(WHITE, color, alpha(color) * strength);
  const hue = isGrey(color) ? INK : noLighterThan(0.58, color);
  return mix(WHITE, hue, Math.max(0.1, prominenceOf(color, ground) * strength * (isLesser(color, ground) ? 0.45 : 1)));
}
