import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import sharp from 'sharp';

/** Soft blotches with grain, from a seed. */
export async function photo(width, height, seed = 1) {
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return seed;
  };
  const blotches = Buffer.from(Array.from({ length: 12 * 8 * 3 }, () => 30 + (next() % 140)));
  const smooth = await sharp(blotches, { raw: { width: 12, height: 8, channels: 3 } })
    .resize(width, height, { fit: 'fill' })
    .raw()
    .toBuffer();
  const grainy = new Uint8ClampedArray(smooth.length);
  for (let at = 0; at < grainy.length; at++) grainy[at] = smooth[at] + (next() % 7) - 3;
  return sharp(grainy, { raw: { width, height, channels: 3 } });
}

/** A picture of 600 x 450 pixels prints at just 300 dpi in this box. */
export const TWO_INCHES = { stack: [{ left: '5mm', top: '5mm', width: '2in', height: '1.5in', image: '{{art}}' }] };

/** The pictures in a PDF as they are stored, with their masks first. */
export function imagesIn(path) {
  const bytes = readFileSync(path);
  return [...bytes.toString('latin1').matchAll(/\/Subtype \/Image\n(.*?)>>\nstream\n/gs)].map((found) => {
    const value = (key) => new RegExp(`/${key} /?(\\w+)`).exec(found[1])[1];
    const start = found.index + found[0].length;
    const data = bytes.subarray(start, start + Number(value('Length')));
    const isJpeg = value('Filter') === 'DCTDecode';
    const pixels = () => (isJpeg ? sharp(data).raw().toBuffer() : inflateSync(data));
    return { width: Number(value('Width')), colors: value('ColorSpace'), isJpeg, data, pixels };
  });
}

export function errorBetween(a, b) {
  let [total, most] = [0, 0];
  for (let at = 0; at < a.length; at++) {
    const error = Math.abs(a[at] - b[at]);
    total += error;
    most = Math.max(most, error);
  }
  return { mean: total / a.length, most };
}
