import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { LIMITS } from '../model/limits.ts';
import type { Bitmap, Picture } from '../model/picture.ts';
import { sharp } from './sharp.ts';

const deflateAsync = promisify(deflate);
/** An SVG's hard edges need more pixels than a photo does. */
const SVG_OVERSAMPLING = 2;
const MOST_SVG_PIXELS = 40_000_000;
const PATIENCE = { seconds: 30 };

/** The last encoding of each picture, so that a preview or a second build does not repeat it. */
const encoded = new WeakMap<Picture, { width: number; bitmap: Promise<Bitmap> }>();

/** Never scales a bitmap up. Photos stay JPEG; everything else is kept exactly. */
export function encodePicture(picture: Picture, wanted: number): Promise<Bitmap> {
  const most = picture.format === 'svg' ? Math.sqrt((MOST_SVG_PIXELS * picture.width) / picture.height) : picture.width;
  const width = Math.max(1, Math.floor(Math.min(most, picture.format === 'svg' ? wanted * SVG_OVERSAMPLING : wanted)));
  const known = encoded.get(picture);
  if (known?.width === width) return known.bitmap;
  const bitmap = encode(picture, width, Math.max(1, Math.round((width * picture.height) / picture.width)));
  encoded.set(picture, { width, bitmap });
  return bitmap;
}

async function encode({ bytes, format, color }: Picture, width: number, height: number): Promise<Bitmap> {
  const svg = color === undefined ? undefined : { stylesheet: `:root { color: ${color} }` };
  const image = sharp(bytes, { svg, autoOrient: true, failOn: 'error', limitInputPixels: LIMITS.imagePixels })
    .timeout(PATIENCE)
    .resize(width, height, format === 'svg' ? { fit: 'cover' } : { fit: 'fill', kernel: 'cubic' })
    .toColorspace('srgb');
  if (format === 'jpg')
    return {
      width,
      height,
      encoding: 'jpeg',
      data: await image.jpeg({ quality: 85, optimiseCoding: false }).toBuffer(),
    };
  const pixels = await image.ensureAlpha().raw({ depth: 'uchar' }).toBuffer();
  const raw = () => sharp(pixels, { raw: { width, height, channels: 4 } });
  const [colors, alpha] = await Promise.all([
    raw().removeAlpha().raw().toBuffer(),
    raw().extractChannel('alpha').raw().toBuffer(),
  ]);
  const isOpaque = alpha.equals(Buffer.alloc(alpha.length, 255));
  return {
    width,
    height,
    encoding: 'deflate',
    data: await deflateAsync(colors),
    alpha: isOpaque ? undefined : await deflateAsync(alpha),
  };
}
