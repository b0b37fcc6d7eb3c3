import type { Size } from '../geometry/shapes.ts';
import type { Cache } from '../model/cache.ts';
import type { Face, Mark } from '../model/face/face.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import { INCH } from '../model/length.ts';
import { isInstallError } from '../support/install-error.ts';
import { asItCame } from './as-it-came.ts';
import { encodePicture } from './encode-picture.ts';
import { remembered } from './remembered.ts';

export const PRINT_DPI = 300;
/** An SVG's hard edges need more pixels than a photo does. */
const SVG_OVERSAMPLING = 2;
const MOST_SVG_PIXELS = 40_000_000;
/** A JPEG with up to this many times the pixels across that it needs is not worth compressing again. */
const NEAR_ENOUGH = 1.2;
/** Nor is one up to this many times as fine, if its file is small: scaled, it would take about a byte a pixel. */
const SMALL_JPEG = { fineness: 4, bytesAPixel: 2 };

export interface Bitmaps {
  bitmaps: Map<Picture, Bitmap>;
  /** Pictures whose pixels could not be read, with the reason. */
  damaged: Map<Picture, string>;
}

/** Lasts as long as the scaled pictures do, so that a later layout in the preview does not start one again. */
const started = new WeakSet<Picture>();

/** Starts scaling a picture on another thread. Its first size is usually its only one, and the result is then ready. */
export function startBitmap(picture: Picture, printedWidth: number, cache: Cache): void {
  if (started.has(picture)) return;
  started.add(picture);
  // A failure is reported by prepareBitmaps.
  bitmapOf(picture, printedWidth, cache).catch(() => {});
}

/** Scales each picture once, for the largest size that it is drawn at. Give `dpi` where kitpress itself will read the pixels. */
export async function prepareBitmaps(faces: Iterable<Face>, cache?: Cache, dpi?: number): Promise<Bitmaps> {
  const widths = picturesOn(faces);
  const result: Bitmaps = { bitmaps: new Map(), damaged: new Map() };
  const encode = async ([picture, width]: [Picture, number]) => {
    try {
      result.bitmaps.set(picture, await bitmapOf(picture, width, cache, dpi));
    } catch (error) {
      if (isInstallError(error)) throw error;
      // libvips starts with the name of its own reader, which means nothing to the user.
      const [reason = ''] = (error as Error).message.replace(/^(Vips\w+|\w+load\w*|vipspng): /, '').split('\n');
      result.damaged.set(picture, reason.replaceAll(picture.file.path ?? '\0', 'the file'));
    }
  };
  await Promise.all([...widths].map(encode));
  return result;
}

/** In pixels. A bitmap is never scaled up. */
function sizeOf(picture: Picture, printedWidth: number, dpi: number): Size {
  const wanted = Math.ceil((printedWidth * dpi) / INCH - 0.01);
  const aspect = picture.width / picture.height;
  const isKept = picture.width <= wanted * (picture.format === 'jpg' ? NEAR_ENOUGH : 1);
  const drawn = Math.min(Math.sqrt(MOST_SVG_PIXELS * aspect), wanted * SVG_OVERSAMPLING);
  const width = Math.max(1, Math.floor(picture.format === 'svg' ? drawn : isKept ? picture.width : wanted));
  return { width, height: Math.max(1, Math.round((width * picture.height) / picture.width)) };
}

const scaled = remembered('bitmap', encodePicture);

async function bitmapOf(picture: Picture, printedWidth: number, cache?: Cache, dpi?: number): Promise<Bitmap> {
  const size = sizeOf(picture, printedWidth, dpi ?? PRINT_DPI);
  const isSmall =
    picture.width <= SMALL_JPEG.fineness * size.width &&
    picture.file.size <= SMALL_JPEG.bytesAPixel * size.width * size.height;
  const mayPass = picture.format === 'jpg' && (size.width === picture.width || (dpi === undefined && isSmall));
  return (mayPass && (await asItCame(picture, cache))) || scaled(picture, size, cache);
}

/** With the greatest width that each is drawn at. */
export function picturesOn(faces: Iterable<Face>): Map<Picture, number> {
  const widths = new Map<Picture, number>();
  for (const face of faces) findPictures(face.marks, 1, widths);
  return widths;
}

function findPictures(marks: readonly Mark[], scale: number, widths: Map<Picture, number>): void {
  for (const mark of marks) {
    if (mark.kind === 'image') widths.set(mark.picture, Math.max(widths.get(mark.picture) ?? 0, mark.width * scale));
    else if (mark.kind === 'group')
      findPictures(
        mark.marks,
        mark.transform ? scale * Math.hypot(mark.transform[0], mark.transform[1]) : scale,
        widths,
      );
  }
}
