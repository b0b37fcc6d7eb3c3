import type { Size } from '../geometry/shapes.ts';

/** Below this a JPEG saves too little to be worth any error. */
const FEWEST_PIXELS = 128 * 128;
/** Every other row is read. */
const ROW_STEP = 2;
/** More than this share of flat colour makes a drawing, even with no hard edge. */
const MOST_FLAT = 0.6;
/** A drawn edge: this many equal pixels across or down, and within reach of the last a step of so many levels. */
const [RUN, REACH, STEP] = [5, 2, 80];
/** A word has more drawn edges than this. A photograph has fewer by chance, unless it is large. */
const mostEdges = (pixels: number) => Math.max(16, pixels / 50_000);

/**
 * Whether pixels are a photograph or a painting all over. A lens or a brush leaves few neighbours quite equal, where
 * drawings and lettering have flat colour that ends at a hard edge. Clear pixels do not count.
 */
export function isPhotograph(colors: Buffer, alpha: Buffer | undefined, { width, height }: Size): boolean {
  const level = (pixel: number, channel: number) => colors[3 * pixel + channel] as number;
  const isSame = (a: number, b: number) =>
    level(a, 1) === level(b, 1) && level(a, 0) === level(b, 0) && level(a, 2) === level(b, 2);
  const endsRun = (pixel: number, stride: number) => {
    for (let back = 1; back < RUN; back++) if (!isSame(pixel, pixel - back * stride)) return false;
    return true;
  };
  const isStep = (a: number, b: number) => {
    for (let channel = 0; channel < 3; channel++)
      if (Math.abs(level(a, channel) - level(b, channel)) >= STEP) return alpha?.[b] !== 0;
    return false;
  };
  const isAtEdge = (pixel: number, apart: number) => isStep(pixel, pixel - apart) || isStep(pixel, pixel + apart);

  let [seen, flat, edges] = [0, 0, 0];
  for (let y = RUN; y < height - REACH; y += ROW_STEP) {
    for (let pixel = y * width + RUN, end = (y + 1) * width - REACH; pixel < end; pixel++) {
      if (alpha?.[pixel] === 0) continue;
      seen++;
      // Nearly all of a photograph's pixels get no further than this.
      const green = colors[3 * pixel + 1];
      if (green !== colors[3 * (pixel - RUN + 1) + 1] && green !== colors[3 * (pixel - (RUN - 1) * width) + 1])
        continue;
      if (!endsRun(pixel, 1) && !endsRun(pixel, width)) continue;
      flat++;
      if (isAtEdge(pixel, REACH) || isAtEdge(pixel, REACH * width)) edges++;
    }
    if (edges > mostEdges(width * height)) return false;
  }
  return seen * ROW_STEP >= FEWEST_PIXELS && flat <= seen * MOST_FLAT;
}
