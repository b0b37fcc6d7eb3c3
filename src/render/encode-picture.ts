import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import type { Size } from '../geometry/shapes.ts';
import { alpha as alphaOf, channels } from '../model/color.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import { Budget } from '../support/budget.ts';
import { bareJpeg } from './bare-jpeg.ts';
import { isPhotograph } from './photograph.ts';
import { pixelsIn, scalePicture, streamedPath } from './scale-picture.ts';
import { sharp } from './sharp.ts';
import { spreadColors } from './spread-colors.ts';

const deflateAsync = promisify(deflate);
const JPEG = { quality: 95, chromaSubsampling: '4:4:4', optimiseCoding: false };
/** An sRGB profile moves colours by this much at most, through rounding. */
const SAME_LEVEL = 2;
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
  const untouched = format === 'jpg' && size.width === picture.width && (await asItCame(picture, colors));
  if (untouched) return { ...size, encoding: 'jpeg', ...untouched };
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

/** A JPEG's own data, if it shows the same with no note of its orientation or colour profile. */
async function asItCame({ file, width }: Picture, colors: Buffer): Promise<ReturnType<typeof bareJpeg>> {
  const bare = bareJpeg(file.read());
  const image = bare && sharp(bare.data, { failOn: 'warning' });
  // A flaw that libjpeg passes over may stop a printer.
  const shown = await (image && pixelsIn(image).catch(() => undefined));
  if (!shown || shown.length !== colors.length || (await image?.metadata())?.width !== width) return undefined;
  return shown.equals(colors) || shown.every((level, at) => Math.abs(level - (colors[at] as number)) <= SAME_LEVEL)
    ? bare
    : undefined;
}
