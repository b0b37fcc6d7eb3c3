import type { Color } from '../model/color.ts';
import { alpha, INK, lightness, mix, noLighterThan, opaque, readableOnWhite, WHITE } from '../model/color.ts';
import { FAINTEST } from '../model/face/face.ts';
import { meanColor, type Paint } from '../model/face/paint.ts';
import type { Rgba } from '../scene/sample.ts';
import { colorGap, colorOf, contrastOf, over, PAPER, rgbaOf } from '../scene/sample.ts';

/** Every lightness that low ink turns on, from 0 for black to 1 for white. */
export const LIGHTNESS = {
  /** Above this a colour is white, with a tinge at most. */
  nearWhite: 0.85,
  /** Above this a colour hardly shows on paper. */
  pale: 0.8,
  /** Above this a fill needs an outline to have an edge. */
  edgeless: 0.75,
  /** A grey above the one is a white piece, and below the other a black one. */
  white: 0.7,
  black: 0.25,
  /** On a ground above this, it is the dark things that count. */
  lightGround: 0.6,
  /** The lightest that a hue is left, as a pip and as words. */
  pip: 0.58,
  middle: 0.5,
};

/** Every difference between two colours that it turns on, in their furthest channel, from 0 to 255. */
export const GAP = {
  /** Under this they are one colour. */
  same: 8,
  /** Over this a pale icon shows on paper. */
  seen: 12,
  /** Up to this a home printer makes them alike. */
  alike: 40,
  /** Under this from white, a ground is as good as paper. */
  paper: 48,
  /** Under this from its ground, a pip is an empty one. */
  faint: 60,
  /** Up to this between its own channels, a colour is a grey. */
  grey: 80,
  /** From this on, a thing stands out in full. */
  full: 120,
};

/** And every WCAG ratio: under these black is lost on a ground, a colour is lost on a kept fill, and large text is a watermark. */
export const CONTRAST = { black: 3, kept: 2, watermark: 1.5 };

/** Pale lines print as this. */
export const FAINT = '#9a9fa8';

/** Stands for art as a ground. It may be any colour, so whatever lay on it is taken to have stood out. */
export const ART: Rgba = [160, 160, 160, 1];

const chromaOf = ([red, green, blue]: Rgba) => Math.max(red, green, blue) - Math.min(red, green, blue);
export const isGrey = (color: Color) => chromaOf(rgbaOf(color)) <= GAP.grey;
export const isPaper = (ground: Rgba) => colorGap(ground, PAPER) < GAP.paper;
export const isNearWhite = (color: Color) => lightness(color) > LIGHTNESS.nearWhite;
export const isPale = (color: Color) => lightness(color) > LIGHTNESS.pale;
export const isEdgeless = (paint: Paint | undefined) =>
  paint === undefined || lightness(meanColor(paint)) > LIGHTNESS.edgeless;
export const isLightGround = (ground: Rgba) => lightness(colorOf(ground)) > LIGHTNESS.lightGround;

/** Dark enough to read on white. Unlike a pale grey, a pale hue keeps its hue. */
export function onPaper(color: Color): Color {
  return isNearWhite(color) && !isGrey(color) ? noLighterThan(LIGHTNESS.middle, color) : readableOnWhite(opaque(color));
}

/** How strongly a colour stood out from the ground that low ink has taken away, from 0 to 1. */
export function prominenceOf(color: Color, ground: Rgba): number {
  return ground === ART ? alpha(color) : Math.min(1, colorGap(over(rgbaOf(color), ground), ground) / GAP.full) ** 2;
}

/** Black hardly shows on it, so a light thing there is simply the ink, and prints dark. */
export const isDark = (ground: Rgba) => contrastOf(ground, [0, 0, 0, 1]) < CONTRAST.black;

/** It is see-through or close to its ground, as an empty pip is. */
export function isFaint(color: Color, ground: Rgba): boolean {
  return alpha(color) < FAINTEST || (ground !== ART && colorGap(over(rgbaOf(color), ground), ground) < GAP.faint);
}

/** A light thing that is to stay light. It goes inside a dark line, and is grey unless `isBare`, so as not to look empty. */
export function paleTone(color: Color, isBare: boolean, strength = 1): Color {
  return mix(mix(WHITE, color, strength), INK, isBare ? 0 : Math.max(0.09, 0.3 * strength));
}

/** On a dark ground it is the light things that count, and on a light one the dark. A grey that goes the other way is the lesser. */
export function isLesser(color: Color, ground: Rgba): boolean {
  return isGrey(color) && lightness(color) > lightness(colorOf(ground)) === isLightGround(ground);
}

/** A colour that stands out from paper as `color` did from `ground`. It is never quite white. */
export function toned(color: Color, ground: Rgba, strength = 1): Color {
  if (isPaper(ground)) return mix(WHITE, color, alpha(color) * strength);
  const hue = isGrey(color) ? INK : noLighterThan(LIGHTNESS.pip, color);
  return mix(WHITE, hue, Math.max(0.1, prominenceOf(color, ground) * strength * (isLesser(color, ground) ? 0.45 : 1)));
}
