import { imageSize } from 'image-size';
import { Fault } from '../../model/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/limits.ts';
import type { Picture } from '../../model/picture.ts';
import type { Art } from './art.ts';
import { orientationOf } from './orientation.ts';

const FORMATS = ['png', 'jpg', 'webp'];

/** Reads a picture's header alone; its pixels wait until their printed size is known. */
export function readPicture(bytes: Buffer, name: string): Art {
  const damaged = new Fault(
    'bad-image',
    `${name} is not a PNG, JPEG, WebP or SVG picture`,
    'Check that it opens in an image viewer, and save it again in one of those formats.',
  );
  if (!/^(\x89PNG|\xff\xd8|RIFF)/.test(bytes.toString('latin1', 0, 4))) throw damaged;
  let header: ReturnType<typeof imageSize>;
  try {
    header = imageSize(bytes);
  } catch {
    throw damaged;
  }
  const { type: format = '', orientation = orientationOf(bytes, format) ?? 1 } = header;
  // A camera stores a photo on its side, and notes that it did.
  const [width, height] =
    orientation > 4 && orientation <= 8 ? [header.height, header.width] : [header.width, header.height];
  if (!FORMATS.includes(format) || !(width > 0 && height > 0)) throw damaged;
  const hint = 'Scale it down: 300 pixels an inch is all that prints.';
  checkLimit(Math.max(width, height), LIMITS.imageSide, `pixels along one side of ${name}`, hint);
  checkLimit(width * height, LIMITS.imagePixels, `pixels in ${name}`, hint);
  return { name, width, height, picture: { bytes, format, width, height } };
}

/** Whether its header allows for pixels that are not solid. */
export function mayBeSeenThrough({ bytes, format }: Picture): boolean {
  if (format === 'png') return ((bytes[25] ?? 0) & 4) > 0 || bytes.subarray(0, bytes.indexOf('IDAT')).includes('tRNS');
  if (format !== 'webp') return format === 'svg';
  const flags = { VP8X: bytes[20], VP8L: bytes[24] }[bytes.toString('latin1', 12, 16)];
  return ((flags ?? 0) & 0x10) > 0;
}
