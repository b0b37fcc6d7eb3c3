import type { Size } from '../geometry/shapes.ts';
import { LIMITS } from '../model/diagnostics/limits.ts';
import type { Picture } from '../model/face/picture.ts';
import type { StoredFile } from '../model/stored-file.ts';
import { bareJpeg } from './bare-jpeg.ts';
import { unlessDamaged } from './jpeg-damage.ts';
import { sharp } from './sharp.ts';
import { squareCorners } from './square-corners.ts';

/** Three bytes a pixel, and one of opacity unless all are solid. */
export interface Planes {
  colors: Buffer;
  alpha?: Buffer;
}

type SharpImage = ReturnType<typeof sharp>;

const PATIENCE = { seconds: 30 };
const CSS_DPI = 96;
const READING = { failOn: 'error', limitInputPixels: LIMITS.imagePixels } as const;

/**
 * The path of a PNG or JPEG, which libvips reads a few rows at a time. It would take the end of some other names for
 * options.
 */
export const streamedPath = ({ path }: StoredFile) => (path && /\.(png|jpe?g)$/i.test(path) ? path : undefined);

/** A picture's pixels at a size: upright, in sRGB, and with its mirror images. */
export async function scalePicture(picture: Picture, { width, height }: Size): Promise<Planes> {
  const { file, format } = picture;
  const [top = 0, right = 0, bottom = 0, left = 0] = (picture.mirrors ?? []).map((side) =>
    Math.round((side * width) / picture.width),
  );
  const [across, down] = [Math.max(1, width - left - right), Math.max(1, height - top - bottom)];
  // A bitmap is handed over before anything is awaited, so that it is scaled while layout goes on.
  const image = (
    format === 'svg'
      ? await openSvg(picture)
      : sharp(streamedPath(file) ?? file.read(), { ...READING, autoOrient: true })
  ).resize(across, down, format === 'svg' ? { fit: 'cover' } : { fit: 'fill', kernel: 'cubic' });
  const [x, y] = [Math.min(left, width - across), Math.min(top, height - down)];
  if (picture.mirrors)
    image.extend({ left: x, top: y, right: width - across - x, bottom: height - down - y, extendWith: 'mirror' });
  const pixels = await unlessDamaged(
    () => pixelsIn(image),
    () => format === 'jpg' && file.read(),
  );
  if (pixels.length === 3 * width * height) return { colors: pixels };
  if (picture.isSquared) squareCorners(pixels, { width, height }, { x, y, width: across, height: down });
  return splitAlpha(pixels);
}

export function pixelsIn(image: SharpImage): Promise<Buffer> {
  return image.timeout(PATIENCE).toColorspace('srgb').raw({ depth: 'uchar' }).toBuffer();
}

/** Splits off the alpha channel, packing the colours in place. */
function splitAlpha(pixels: Buffer): Planes {
  const alpha = Buffer.allocUnsafe(pixels.length / 4);
  let solid = 255;
  for (let pixel = 0, from = 0, to = 0; pixel < alpha.length; pixel++) {
    pixels[to++] = pixels[from++] as number;
    pixels[to++] = pixels[from++] as number;
    pixels[to++] = pixels[from++] as number;
    const level = pixels[from++] as number;
    alpha[pixel] = level;
    solid &= level;
  }
  return { colors: pixels.subarray(0, 3 * alpha.length), alpha: solid === 255 ? undefined : alpha };
}

async function openSvg({ file, color }: Picture): Promise<SharpImage> {
  const svg = color === undefined ? undefined : { stylesheet: `:root { color: ${color} }` };
  const readable = await withReadablePictures(file.read());
  // The file has passed our own limits, but a picture in it may have grown past those of the XML parser.
  return sharp(readable, { ...READING, svg, density: CSS_DPI, unlimited: readable.length > LIMITS.svgBytes });
}

/** librsvg leaves a blank for an embedded picture that is damaged, or is not a PNG or an ordinary JPEG. */
async function withReadablePictures(svg: Buffer): Promise<Buffer> {
  const pieces = svg.toString().split(/(?<=href=")data:(?!image\/svg)[^,"]*;base64,([^"]*)/);
  for (let at = 1; at < pieces.length; at += 2) {
    const bytes = Buffer.from(pieces[at] as string, 'base64');
    const image = sharp(bytes, READING).timeout(PATIENCE);
    const { format } = await image.metadata();
    const isReadable = format === 'png' || (format === 'jpeg' && bareJpeg(bytes));
    const png = await unlessDamaged(
      () => (isReadable ? image.resize(1, 1) : image).png({ compressionLevel: 1 }).toBuffer(),
      () => format === 'jpeg' && bytes,
    );
    pieces[at] = `data:image/${isReadable ? `${format};base64,${pieces[at]}` : `png;base64,${png.toString('base64')}`}`;
  }
  return pieces.length > 1 ? Buffer.from(pieces.join('')) : svg;
}
