import { imageSize } from 'image-size';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import type { StoredFile } from '../../model/stored-file.ts';
import { isFrame, jpegSegments } from '../../support/jpeg.ts';
import type { Art } from './art.ts';
import { orientationOf } from './orientation.ts';

const FORMATS = ['png', 'jpg', 'webp'];

const USUAL_HEADER = 32 * 1024;

/** Reads a picture's header alone; its pixels wait until their printed size is known. */
export function readPicture(file: StoredFile, name: string): Art {
  const start = file.read(USUAL_HEADER);
  if (!/^(\x89PNG|\xff\xd8|RIFF)/.test(start.toString('latin1', 0, 4))) throw notAPicture(start, name);
  if (start[0] === 0xff) checkJpegCoding(start, file, name);
  const early = endsAllNotes(start) ? sizeIn(start) : undefined;
  const bytes = early ? start : file.read();
  const header = early ?? sizeIn(bytes);
  if (!header) throw notAPicture(bytes, name);
  const { type: format = '', orientation = orientationOf(bytes, format) ?? 1 } = header;
  // A camera may store a photo on its side, and say so in its EXIF orientation.
  const [width, height] =
    orientation > 4 && orientation <= 8 ? [header.height, header.width] : [header.width, header.height];
  if (!FORMATS.includes(format) || !(width > 0 && height > 0)) throw notAPicture(bytes, name);
  const hint = 'Scale it down: 300 pixels an inch is all that prints.';
  checkLimit(Math.max(width, height), LIMITS.imageSide, `pixels along one side of ${name}`, hint);
  checkLimit(width * height, LIMITS.imagePixels, `pixels in ${name}`, hint);
  return {
    name,
    width,
    height,
    picture: { file, format, width, height, mayBeSeenThrough: mayBeSeenThrough(bytes, format) },
  };
}

/** Few programs open a JPEG of the rarer kinds. */
function checkJpegCoding(start: Buffer, file: StoredFile, name: string): void {
  const frame = jpegSegments(start).find(isFrame) ?? jpegSegments(file.read()).find(isFrame);
  if (!frame) return;
  const [kind, bits = 8] = [frame.marker & 0x0f, frame.bytes[4]];
  const oddity =
    (kind > 8 && 'arithmetic coding') ||
    (kind > 4 && 'hierarchical coding') ||
    (kind === 3 && 'lossless coding') ||
    (bits !== 8 && `${bits} bits a colour`);
  const hint = 'Export it again as a PNG, or as a JPEG with the usual settings.';
  if (oddity) throw new Fault('bad-image', `${name} is a JPEG with ${oddity}, which is not supported`, hint);
}

function notAPicture(bytes: Buffer, name: string): Fault {
  const fault = (what: string, hint: string) => new Fault('bad-image', `${name} is ${what}`, hint);
  if (bytes.length === 0) return fault('empty', 'Save or download it again.');
  if (bytes.indexOf('version https://git-lfs') === 0)
    return fault(
      'a Git LFS pointer, not a picture',
      'Run `git lfs pull`. In a GitHub workflow, give the checkout `lfs: true`.',
    );
  if (/^(\x89PNG|\xff\xd8\xff)/.test(bytes.toString('latin1', 0, 4)))
    return fault('damaged, or cut short', 'Save or download it again.');
  return fault(
    'not a PNG, JPEG, WebP or SVG picture',
    'Whatever its name ends in, open it in an image editor and export it in one of those formats.',
  );
}

/** Undefined where the size is further on, or the file is damaged. */
function sizeIn(bytes: Buffer): ReturnType<typeof imageSize> | undefined {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}

/**
 * Whether these first bytes hold all of the file's metadata. A PNG's comes before its pixels and a JPEG's before its
 * size, but a WebP's EXIF comes last.
 */
function endsAllNotes(start: Buffer): boolean {
  if (start[0] === 0x89) return start.includes('IDAT');
  return start.toString('latin1', 12, 16) !== 'VP8X' || ((start[20] ?? 0) & 0x08) === 0;
}

function mayBeSeenThrough(bytes: Buffer, format: string): boolean {
  if (format === 'png') return ((bytes[25] ?? 0) & 4) > 0 || bytes.subarray(0, bytes.indexOf('IDAT')).includes('tRNS');
  if (format !== 'webp') return false;
  const flags = { VP8X: bytes[20], VP8L: bytes[24] }[bytes.toString('latin1', 12, 16)];
  return ((flags ?? 0) & 0x10) > 0;
}
