// PDF has no blur, so a soft shadow is a picture of one colour, whose opacity is worked out here.

import { createHash } from 'node:crypto';
import { flatten } from '../geometry/outlines.ts';
import type { Point, Rect, Size } from '../geometry/shapes.ts';
import { boundsOf, inset, rectPath, transformPath, translation } from '../geometry/shapes.ts';
import { alpha, channels } from '../model/color.ts';
import { deviationOf, spreadOf } from '../model/face/effects.ts';
import type { Resource, Resources } from './resources.ts';
import type { AreaPart } from './silhouette.ts';
import { placedPath } from './silhouette.ts';
import type { Underlay } from './text-effects.ts';

/** In points: 300 dpi. */
const FINEST_PIXEL = 0.24;
const PIXELS_PER_DEVIATION = 4;
const MOST_PIXELS = 2e6;
/** Each pixel is sampled this many times each way. */
const SAMPLES = 3;

/** A blurred underlay's picture, and where it goes. */
export function blurredImage({ patches: parts, color, blur = 0 }: Underlay, resources: Resources): [Resource, Rect] {
  const patches = parts.map((part) => ({ ...part, path: placedPath(part), at: undefined }));
  const covered = boundsOf(patches.flatMap(({ path, reach }) => rectPath(inset(boundsOf(path), -reach))));
  const area = inset(covered, -spreadOf(blur) - 2 * FINEST_PIXEL);
  const pixel = Math.max(
    FINEST_PIXEL,
    deviationOf(blur) / PIXELS_PER_DEVIATION,
    Math.sqrt((area.width * area.height) / MOST_PIXELS),
  );
  const size = { width: Math.ceil(area.width / pixel), height: Math.ceil(area.height / pixel) };
  const key = createHash('sha1')
    .update(JSON.stringify([patches, color, blur]))
    .digest('hex');
  const image = resources.once(key, 'XObject', () => {
    const deviation = deviationOf(blur) / pixel;
    const across = blurredAndTurned(coverageOf(patches, area, pixel, size), size.width, deviation);
    const opacity = 255 * alpha(color);
    const mask = new Uint8Array(blurredAndTurned(across, size.height, deviation).map((share) => share * opacity + 0.5));
    const { writer } = resources;
    const picture = {
      Type: 'XObject',
      Subtype: 'Image',
      Width: size.width,
      Height: size.height,
      BitsPerComponent: 8,
      Interpolate: true,
    };
    return writer.add(
      { ...picture, ColorSpace: 'DeviceRGB', SMask: writer.add({ ...picture, ColorSpace: 'DeviceGray' }, mask) },
      Buffer.alloc(3 * mask.length, Buffer.from(channels(color))),
    );
  });
  return [image, { ...area, width: size.width * pixel, height: size.height * pixel }];
}

/** How much of each pixel is covered, from 0 to 1. */
function coverageOf(patches: readonly AreaPart[], origin: Point, pixel: number, { width, height }: Size): Float32Array {
  const scale = SAMPLES / pixel;
  const toGrid = translation(-origin.x * scale, -origin.y * scale, scale);
  const whole = { x: 0, y: 0, width: width * SAMPLES, height: height * SAMPLES };
  const grid = new Uint8Array(whole.width * whole.height);
  for (const { path, isFilled, evenOdd, reach, within } of patches) {
    const clip = within ? boundsOf(transformPath(rectPath(within), toGrid)) : whole;
    const paint = (row: number, from: number, to: number) => {
      const [left, right] = [Math.max(from, clip.x, 0), Math.min(to, clip.x + clip.width, whole.width)];
      if (row >= clip.y && row < clip.y + clip.height && row >= 0 && right > left)
        grid.fill(1, row * whole.width + Math.round(left), row * whole.width + Math.round(right));
    };
    const loops = flatten(transformPath(path, toGrid));
    if (isFilled) fillLoops(loops, evenOdd, paint);
    if (reach > 0)
      for (const loop of loops) strokeLoop(loop, isFilled || path.at(-1)?.[0] === 'Z', reach * scale, paint);
  }
  const coverage = new Float32Array(width * height);
  for (let row = 0, at = 0; row < whole.height; row++) {
    const start = Math.floor(row / SAMPLES) * width;
    for (let column = 0; column < whole.width; column++, at++)
      if (grid[at]) (coverage[start + Math.floor(column / SAMPLES)] as number) += 1 / SAMPLES ** 2;
  }
  return coverage;
}

type SpanPainter = (row: number, from: number, to: number) => void;

function fillLoops(loops: Point[][], evenOdd: boolean | undefined, paint: SpanPainter): void {
  const rows = new Map<number, [x: number, turn: number][]>();
  for (const loop of loops) {
    for (const [index, to] of loop.entries()) {
      const from = loop.at(index - 1) as Point;
      for (let row = Math.round(Math.min(from.y, to.y)); row < Math.round(Math.max(from.y, to.y)); row++) {
        if (!rows.has(row)) rows.set(row, []);
        const x = from.x + ((row + 0.5 - from.y) / (to.y - from.y)) * (to.x - from.x);
        rows.get(row)?.push([x, Math.sign(to.y - from.y)]);
      }
    }
  }
  for (const [row, crossings] of rows) {
    let [winding, before] = [0, 0];
    for (const [x, turn] of crossings.sort((a, b) => a[0] - b[0])) {
      if (evenOdd ? winding % 2 : winding) paint(row, before, x);
      [winding, before] = [winding + turn, x];
    }
  }
}

/** Stamps discs along a line, closely enough that the blur leaves no trace of them. */
function strokeLoop(loop: Point[], isClosed: boolean, radius: number, paint: SpanPainter): void {
  for (const [index, to] of loop.entries()) {
    const from = index === 0 && !isClosed ? to : (loop.at(index - 1) as Point);
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / Math.max(1, radius / 2)) || 1;
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
      for (let row = Math.round(y - radius); row < Math.round(y + radius); row++) {
        const half = Math.sqrt(Math.max(0, radius ** 2 - (row + 0.5 - y) ** 2));
        paint(row, x - half, x + half);
      }
    }
  }
}

/** Blurs along the rows, and makes them columns, so that a second call does the other way. */
function blurredAndTurned(values: Float32Array, width: number, deviation: number): Float32Array {
  const radius = Math.ceil(3 * deviation);
  const weights = Float32Array.from({ length: 2 * radius + 1 }, (_, at) =>
    Math.exp(-0.5 * ((at - radius) / deviation) ** 2),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const height = values.length / width;
  const result = new Float32Array(values.length);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const last = Math.min(width - 1, column + radius);
      let sum = 0;
      for (let at = Math.max(0, column - radius); at <= last; at++)
        sum += (values[row * width + at] as number) * (weights[at - column + radius] as number);
      result[column * height + row] = sum / total;
    }
  }
  return result;
}
