import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { alpha as alphaOf, channels } from '../model/color.ts';
import { LIMITS } from '../model/limits.ts';
import type { Bitmap, Picture } from '../model/picture.ts';
import { sharp } from './sharp.ts';
import { spreadColors } from './spread-colors.ts';

const deflateAsync = promisify(deflate);
/** An SVG's hard edges need more pixels than a photo does. */
const SVG_OVERSAMPLING = 2;
const MOST_SVG_PIXELS = 40_000_000;
const PATIENCE = { seconds: 30 };
const CSS_DPI = 96;
const READING = { failOn: 'error', limitInputPixels: LIMITS.imagePixels } as const;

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

/** librsvg leaves a blank for an embedded picture that is damaged, or is not a PNG or JPEG. */
async function withReadablePictures(svg: Buffer): Promise<Buffer> {
  const pieces = svg.toString().split(/(?<=href=")data:(?!image\/svg)[^,"]*;base64,([^"]*)/);
  for (let at = 1; at < pieces.length; at += 2) {
    const image = sharp(Buffer.from(pieces[at] as string, 'base64'), READING).timeout(PATIENCE);
    const { format } = await image.metadata();
    const isReadable = format === 'png' || format === 'jpeg';
    const png = await (isReadable ? image.resize(1, 1) : image).png({ compressionLevel: 1 }).toBuffer();
    pieces[at] = `data:image/${isReadable ? `${format};base64,${pieces[at]}` : `png;base64,${png.toString('base64')}`}`;
  }
  return pieces.length > 1 ? Buffer.from(pieces.join('')) : svg;
}

async function open({ bytes, format, color }: Picture): Promise<ReturnType<typeof sharp>> {
  if (format !== 'svg') return sharp(bytes, { ...READING, autoOrient: true });
  const svg = color === undefined ? undefined : { stylesheet: `:root { color: ${color} }` };
  const readable = await withReadablePictures(bytes);
  // The file has passed our own limits, but a picture in it may have grown past those of the XML parser.
  return sharp(readable, { ...READING, svg, density: CSS_DPI, unlimited: readable.length > LIMITS.svgBytes });
}

async function encode(picture: Picture, width: number, height: number): Promise<Bitmap> {
  const { format, color, isStencil } = picture;
  const [top = 0, right = 0, bottom = 0, left = 0] = (picture.mirrors ?? []).map((side) =>
    Math.round((side * width) / picture.width),
  );
  const [across, down] = [Math.max(1, width - left - right), Math.max(1, height - top - bottom)];
  const image = (await open(picture))
    .timeout(PATIENCE)
    .resize(across, down, format === 'svg' ? { fit: 'cover' } : { fit: 'fill', kernel: 'cubic' })
    .toColorspace('srgb');
  if (picture.mirrors) {
    const [x, y] = [Math.min(left, width - across), Math.min(top, height - down)];
    image.extend({ left: x, top: y, right: width - across - x, bottom: height - down - y, extendWith: 'mirror' });
  }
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
  if (isStencil && color) {
    colors.fill(Buffer.from(channels(color)));
    const share = alphaOf(color);
    if (share < 1) alpha.set(alpha.map((level) => Math.round(level * share)));
  }
  const isOpaque = alpha.equals(Buffer.alloc(alpha.length, 255));
  if (format === 'svg' && !isOpaque && !isStencil) spreadColors(colors, alpha, width);
  return {
    width,
    height,
    encoding: 'deflate',
    data: await deflateAsync(colors),
    alpha: isOpaque ? undefined : await deflateAsync(alpha),
  };
}
