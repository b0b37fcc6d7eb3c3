import { type Color, contrasting, mix, WHITE } from '../../model/color.ts';
import { contrastOf, rgbaOf } from '../../scene/sample.ts';

/** What text on a screen needs, by WCAG's level AA. */
const LEAST_CONTRAST = 4.5;
const STEPS = Array.from({ length: 21 }, (_, step) => step / 20);

/** `color`, darkened or lightened just as far as it must be to be told from `other`. */
export function apartFrom(other: Color, color: Color): Color {
  const farthest = contrasting(other) === WHITE ? WHITE : '#000000';
  const isApart = (shade: Color) => contrastOf(rgbaOf(shade), rgbaOf(other)) >= LEAST_CONTRAST;
  return STEPS.map((share) => mix(color, farthest, share)).find(isApart) ?? farthest;
}
