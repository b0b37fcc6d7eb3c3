import { alpha } from '../color.ts';
import type { Mark, Shadow, TextStroke } from './face.ts';

/** The outline of a run or an inline icon, unless it paints nothing. */
export function textStrokeOf(mark: Mark): TextStroke | undefined {
  const stroke = mark.kind === 'text' || mark.kind === 'group' ? mark.stroke : undefined;
  return stroke && stroke.width > 0 && alpha(stroke.color) > 0 ? stroke : undefined;
}

/** Its shadow, likewise. */
export function textShadowOf(mark: Mark): Shadow | undefined {
  const shadow = mark.kind === 'text' || mark.kind === 'group' ? mark.shadow : undefined;
  return shadow && alpha(shadow.color) > 0 ? shadow : undefined;
}

export const hasEffect = (mark: Mark) => (textStrokeOf(mark) ?? textShadowOf(mark)) !== undefined;

/** As in CSS, a blur is a Gaussian whose deviation is half its length. */
export const deviationOf = (blur: number) => blur / 2;

/** How far past an edge a blur leaves a trace. */
export const spreadOf = (blur = 0) => 3 * deviationOf(blur);
