import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import type { Size } from '../geometry/shapes.ts';
import { alpha as alphaOf, channels } from '../model/color.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import { Budget } from '../support/budget.ts';
import { isPhotograph } from './photograph.ts';
import { scalePicture, streamedPath } from './scale-picture.ts';
import { sharp } from './sharp.ts';
import { spreadColors } from './spread-colors.ts';

const deflateAsync = promisify(deflate);
const JPEG = { quality: 95, chromaSubsampling: '4:4:4', optimiseCoding: false };
/** The bytes of the pictures that are being worked on at once. */
const atOnce = new Budget(48 * 1024 * 1024);

/** Photographs become JPEGs; everything else is kept exactly. */
export function encodePicture(picture: Picture, size: Size): Promise<Bitmap> {
  const { file, format } = picture;
  // Some files must be decoded whole, so large ones take turns.
  const source =
    format === 'svg' ? 4 * file.size : picture.width * picture.height + (streamedPath(file) ? 0 : file.size);
  return atOnce.run(source + 4 * size.width * size.height, () => encode(picture, size));
}

async function encode(picture: Picture, size: Size): Promise<Bitmap> {
  const { format, color, isStencil } = picture;
  let { colors, alpha } = await scalePicture(picture, size);
  if (isStencil && color) {
    colors.fill(Buffer.from(channels(color)));
    const share = alphaOf(color);
    if (share < 1)
      alpha = (alpha ?? Buffer.alloc(colors.length / 3, 255)).map((level) => Math.round(level * share)) as Buffer;
  }
  const isPhoto = !isStencil && isPhotograph(colors, alpha, size);
  if (alpha && !isStencil && (format === 'svg' || isPhoto)) spreadColors(colors, alpha, size.width);
  const [data, mask] = await Promise.all([
    isPhoto
      ? sharp(colors, { raw: { ...size, channels: 3 } })
          .jpeg(JPEG)
          .toBuffer()
      : deflateAsync(colors),
    alpha && deflateAsync(alpha),
  ]);
  return { ...size, encoding: isPhoto ? 'jpeg' : 'deflate', data, alpha: mask };
}
