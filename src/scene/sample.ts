import { extentHolds, regionOf } from '../geometry/region.ts';
import type { Point } from '../geometry/shapes.ts';
import { inverted, transformPoint } from '../geometry/shapes.ts';
import type { Color } from '../model/color.ts';
import { alpha, channels, toHex } from '../model/color.ts';
import { deviationOf } from '../model/face/effects.ts';
import type { Mark, Shape } from '../model/face/face.ts';
import { colorAt } from '../model/face/paint.ts';
import type { Picture } from '../model/face/picture.ts';
import type { Layer } from './layers.ts';
import { isClippedAt, reachOf } from './layers.ts';

/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

/** A picture's colour at a share of its width and height. */
export type PictureReader = (picture: Picture, across: number, down: number) => Rgba;

export const CLEAR: Rgba = [0, 0, 0, 0];
export const PAPER: Rgba = [255, 255, 255, 1];

const known = new Map<Color, Rgba>();

export function rgbaOf(color: Color): Rgba {
  let rgba = known.get(color);
  if (!rgba) {
    if (known.size > 10_000) known.clear();
    known.set(color, (rgba = [...channels(color), alpha(color)]));
  }
  return rgba;
}

export const colorOf = (rgba: Rgba): Color => toHex(rgba.slice(0, 3));

/** `top`, at a share of its own opacity, over `under`. */
export function over(top: Rgba, under: Rgba, opacity = 1): Rgba {
  const cover = top[3] * opacity;
  if (cover === 0 || cover === 1) return cover === 0 ? under : top;
  const total = cover + under[3] * (1 - cover);
  const share = cover / total;
  return [
    under[0] + (top[0] - under[0]) * share,
    under[1] + (top[1] - under[1]) * share,
    under[2] + (top[2] - under[2]) * share,
    total,
  ];
}

/** The greatest difference in any channel. */
export function colorGap(a: Rgba, b: Rgba): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

const linear = (channel: number) => (channel <= 10 ? channel / 3295 : ((channel / 255 + 0.055) / 1.055) ** 2.4);
const LINEAR = Array.from({ length: 256 }, (_, channel) => linear(channel));
const luminance = (color: Rgba) =>
  0.2126 * (LINEAR[Math.round(color[0])] as number) +
  0.7152 * (LINEAR[Math.round(color[1])] as number) +
  0.0722 * (LINEAR[Math.round(color[2])] as number);

/** Under 1 where `light` is in fact the darker. */
export const contrastAbove = (light: Rgba, dark: Rgba) => (luminance(light) + 0.05) / (luminance(dark) + 0.05);

/** WCAG's ratio, from 1 to 21. */
export function contrastOf(a: Rgba, b: Rgba): number {
  const ratio = contrastAbove(a, b);
  return ratio < 1 ? 1 / ratio : ratio;
}

export interface Sampler {
  readPicture: PictureReader;
  /** A stroke no wider than this passes unseen. */
  thinnest: number;
}

/** What a layer paints at a point of its Face. Text paints nothing here: it is no ground, and has a test of its own. */
export function sampleLayer(layer: Layer, point: Point, sampler: Sampler): Rgba {
  const { mark, placing } = layer;
  if (!extentHolds(layer, point.x, point.y) || isClippedAt(placing, point)) return CLEAR;
  const found = sampleMark(mark, placing.inverse ? transformPoint(point, placing.inverse) : point, sampler);
  return over(found, CLEAR, placing.opacity);
}

function sampleMark(mark: Mark, point: Point, sampler: Sampler): Rgba {
  const { x, y } = point;
  if (mark.kind === 'text') return CLEAR;
  if (mark.kind === 'shape') return sampleShape(mark, point, sampler.thinnest);
  if (mark.kind === 'image') {
    const [across, down] = [(x - mark.x) / mark.width, (y - mark.y) / mark.height];
    return Math.min(across, down) < 0 || Math.max(across, down) >= 1
      ? CLEAR
      : sampler.readPicture(mark.picture, across, down);
  }
  if (mark.clip && !regionOf(mark.clip).holds(x, y)) return CLEAR;
  const inner = mark.transform ? transformPoint(point, inverted(mark.transform)) : point;
  // A drawing's lines are in its own units, and are as much a part of it as its fills.
  const within = sampler.thinnest > 0 ? { ...sampler, thinnest: 0 } : sampler;
  let found = CLEAR;
  for (let index = mark.marks.length - 1; index >= 0 && found[3] < 1; index--)
    found = over(found, sampleMark(mark.marks[index] as Mark, inner, within));
  return over(found, CLEAR, mark.opacity);
}

/** The middles of seven equally likely parts of a Gaussian, in deviations. */
const QUANTILES = [-1.47, -0.79, -0.37, 0, 0.37, 0.79, 1.47];

function sampleShape(shape: Shape, point: Point, thinnest: number): Rgba {
  const { path, fill, stroke, evenOdd } = shape;
  const region = regionOf(path);
  if (shape.cast && fill) {
    const { by, blur } = shape.cast;
    if (regionOf(by).holds(point.x, point.y)) return CLEAR;
    const along = (middle: number) => QUANTILES.map((share) => middle + share * deviationOf(blur));
    const inside = along(point.x).flatMap((x) => along(point.y).filter((y) => region.holds(x, y)));
    return over(rgbaOf(colorAt(fill, point)), CLEAR, inside.length / QUANTILES.length ** 2);
  }
  const reach = reachOf(shape);
  const filled = fill && region.holds(point.x, point.y, evenOdd) ? rgbaOf(colorAt(fill, point)) : CLEAR;
  return stroke && 2 * reach > thinnest && region.isStrokedAt(point.x, point.y, reach)
    ? over(rgbaOf(stroke), filled)
    : filled;
}

/** The colour that the layers below `index` leave at a point. */
export function groundAt(layers: readonly Layer[], index: number, point: Point, sampler: Sampler): Rgba {
  let found = CLEAR;
  for (let below = index - 1; below >= 0 && found[3] < 1; below--)
    found = over(found, sampleLayer(layers[below] as Layer, point, sampler));
  return over(found, PAPER);
}
