import { alpha, type Color, fade, opaque } from '../model/color.ts';
import { deviationOf, textShadowOf, textStrokeOf } from '../model/face/effects.ts';
import type { Mark } from '../model/face/face.ts';

/** In points. A thinner rim prints as a paler one. */
const FULL_RIM = 0.25;
/** In ems: a letter's stem. And the share of a line of text that is ink, which is what a wide blur evens out to. */
const STEM = 0.12;
const DENSITY = 0.25;

/** The colours that its outline and shadow put next to a letter or icon of this size, by which it can be read. */
export function haloOf(mark: Mark, size: number): Color[] {
  const [stroke, shadow] = [textStrokeOf(mark), textShadowOf(mark)];
  const weakened = (color: Color, share: number) => fade(opaque(color), alpha(color) * Math.min(1, share));
  const colors = stroke ? [weakened(stroke.color, stroke.width / FULL_RIM)] : [];
  if (!shadow) return colors;
  const { x, y, blur, color } = shadow;
  const offset = Math.hypot(x, y);
  const stem = STEM * size + 2 * (stroke?.width ?? 0);
  const peak = Math.max(stem / (2.5 * deviationOf(blur)), DENSITY * Math.min(1, size / blur));
  const shown = Math.min(1, (offset + blur / 2) / FULL_RIM);
  // Straight under a letter, only the fringe of a shadow shows.
  const most = offset > blur / 2 ? 1 : 0.5;
  return [...colors, weakened(color, shown * Math.min(most, peak))];
}
