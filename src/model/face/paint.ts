import type { Matrix, Point } from '../../geometry/shapes.ts';
import { inverted, transformPoint } from '../../geometry/shapes.ts';
import type { Color } from '../color.ts';
import { alpha, fade, mix } from '../color.ts';
import type { Length } from '../length.ts';

export const REACHES = ['farthest-corner', 'closest-corner', 'farthest-side', 'closest-side'] as const;

/** A CSS gradient, before it is fitted to a box. A stop's `hint` is where it is mixed evenly with the one before. */
export type GradientSource = { stops: { color: Color; at?: Length; hint?: Length }[] } & (
  | { kind: 'linear' /** Degrees clockwise from the top, or the way to a side or corner. */; direction: number | Point }
  | { kind: 'radial'; isCircle: boolean; reach: (typeof REACHES)[number] | [Length, Length]; center: [Length, Length] }
);

/** What fills a shape. */
export type Paint = Color | Gradient;

export interface Gradient {
  kind: 'linear' | 'radial';
  /** From 0 to 1, in order. Each channel runs straight from one to the next, and past the ends it stays as it is. */
  stops: readonly ColorStop[];
  /** On to the Face, from where a linear gradient runs along x from 0 to 1, and a radial one fills the unit circle. */
  matrix: Matrix;
}

export interface ColorStop {
  at: number;
  color: Color;
}

/** Whether all of it hides what is under it. */
export function isOpaque(paint: Paint): boolean {
  return typeof paint === 'string' ? alpha(paint) === 1 : paint.stops.every(({ color }) => alpha(color) === 1);
}

/** The one colour that stands for it, where only one can. */
export function meanColor(paint: Paint): Color {
  if (typeof paint === 'string') return paint;
  const samples = [0.1, 0.3, 0.5, 0.7, 0.9].map((at) => colorAlong(paint.stops, at));
  return samples.reduce((mean, color, index) => blend(mean, color, 1 / (index + 1)));
}

/** Its colour at a point. */
export function colorAt(paint: Paint, point: Point): Color {
  if (typeof paint === 'string') return paint;
  const { x, y } = transformPoint(point, inverted(paint.matrix));
  return colorAlong(paint.stops, paint.kind === 'linear' ? x : Math.hypot(x, y));
}

export function colorAlong(stops: readonly ColorStop[], at: number): Color {
  const next = stops.findIndex((stop) => stop.at > at);
  const [from, to] = [stops.at(next < 0 ? -1 : Math.max(0, next - 1)), stops.at(next)] as [ColorStop, ColorStop];
  return from === to ? from.color : blend(from.color, to.color, (at - from.at) / (to.at - from.at));
}

/** As CSS mixes two colours: one that is nearly clear adds little of its hue. */
export function blend(from: Color, to: Color, share: number): Color {
  const opacity = alpha(from) * (1 - share) + alpha(to) * share;
  return fade(mix(from, to, opacity > 0 ? (alpha(to) * share) / opacity : share), opacity);
}
