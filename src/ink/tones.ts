import type { Color } from '../model/color.ts';
import { alpha, INK, lightness, mix, opaque, readableOnWhite, WHITE } from '../model/color.ts';
import type { Rgba } from '../scene/sample.ts';
import { colorGap, colorOf, over, PAPER, rgbaOf } from '../scene/sample.ts';

/** Pale lines print as this. */
export const FAINT = '#9a9fa8';

/** Stands for art as a ground. It may be any colour, so whatever lay on it is taken to have stood out. */
export const ART: Rgba = [160, 160, 160, 1];

const chromaOf = ([red, green, blue]: Rgba) => Math.max(red, green, blue) - Math.min(red, green, blue);
export const isPaper = (ground: Rgba) => colorGap(ground, PAPER) < 48;

/** Dark enough to read on white. Unlike a pale grey, a pale hue keeps its hue. */
export function onPaper(color: Color): Color {
  const light = lightness(color);
  return light > 0.85 && chromaOf(rgbaOf(color)) > 80
    ? mix(color, '#000000', 1 - 0.5 / light)
    : readableOnWhite(opaque(color));
}

/** How strongly a colour stood out from the ground that low ink has taken away, from 0 to 1. */
export function prominenceOf(color: Color, ground: Rgba): number {
  return ground === ART ? alpha(color) : Math.min(1, colorGap(over(rgbaOf(color), ground), ground) / 120) ** 2;
}

/** On a dark ground it is the light things that count, and on a light one the dark. A grey that goes the other way is the lesser. */
export function isLesser(color: Color, ground: Rgba): boolean {
  const base = lightness(colorOf(ground));
  return chromaOf(rgbaOf(color)) <= 80 && lightness(color) > base === base > 0.6;
}

/** A colour that stands out from paper as `color` did from `ground`. It is never quite white. */
export function toned(color: Color, ground: Rgba, strength = 1): Color {
  if (isPaper(ground)) return mix(WHITE, color, alpha(color) * strength);
  const hue = chromaOf(rgbaOf(color)) > 80 ? mix(color, '#000000', 1 - 0.58 / lightness(color)) : INK;
  return mix(WHITE, hue, Math.max(0.1, prominenceOf(color, ground) * strength * (isLesser(color, ground) ? 0.45 : 1)));
}
