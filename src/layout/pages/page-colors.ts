import {
  type Color,
  channels,
  contrasting,
  fade,
  INK,
  lightness,
  mix,
  opaque,
  readableOnWhite,
  WHITE,
} from '../../model/color.ts';
import type { Game } from '../../model/project/project.ts';
import { accentOf, MUTED, RULE } from '../builtin/theme.ts';
import type { PageFrame } from './page-template.ts';

/** What kitpress's own content is drawn in, besides the colour of its text. */
export interface PageColors {
  accent: Color;
  /** The accent as text, and as a background. */
  ink: Color;
  tint: Color;
  muted: Color;
  rule: Color;
}

/** How much lighter or darker than its ground a heading must be. */
const READABLE = 0.4;

/** The colour of words on a banner. A bright green or cyan looks far lighter than it prints in grey. */
export const onBanner = (accent: Color): Color => (channels(accent)[1] >= 185 ? INK : contrasting(accent));

/** Those for white paper, or for a template's `content` box. */
export function pageColorsOf(game: Game, frame?: PageFrame): PageColors {
  const accent = opaque(accentOf(game));
  if (!frame) return { accent, ink: readableOnWhite(accent), tint: mix(accent, WHITE, 0.91), muted: MUTED, rule: RULE };
  const { color } = frame.style;
  // The ground may be a picture, so light text is the surer sign of a dark page.
  const isOnDark = lightness(color) > 0.6;
  const hue = isOnDark ? mix(accent, WHITE, 1 - 0.25 / (1 - lightness(accent))) : readableOnWhite(accent);
  const isLost = frame.ground !== WHITE && Math.abs(lightness(hue) - lightness(frame.ground)) < READABLE;
  const ink = isLost ? color : hue;
  return { accent: ink, ink, tint: fade(ink, 0.11), muted: color, rule: fade(color, 0.3) };
}
