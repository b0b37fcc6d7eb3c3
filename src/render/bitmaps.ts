import type { Face, Mark } from '../model/face.ts';
import { INCH } from '../model/length.ts';
import type { Bitmap, Picture } from '../model/picture.ts';
import { encodePicture } from './encode-picture.ts';

export const PRINT_DPI = 300;

export interface Bitmaps {
  bitmaps: Map<Picture, Bitmap>;
  /** Pictures whose pixels could not be read, with the reason. */
  damaged: Map<Picture, string>;
}

const pixelsFor = (width: number, dpi: number) => Math.ceil((width * dpi) / INCH - 0.01);
const started = new WeakSet<Picture>();

/** Starts scaling a picture on another thread. Its first size is usually its only one, and the result is then ready. */
export function startBitmap(picture: Picture, printedWidth: number): void {
  if (started.has(picture)) return;
  started.add(picture);
  // A failure is reported by prepareBitmaps.
  encodePicture(picture, pixelsFor(printedWidth, PRINT_DPI)).catch(() => {});
}

/** Scales each picture once, for the largest size that it is drawn at. */
export async function prepareBitmaps(faces: Iterable<Face>, dpi = PRINT_DPI): Promise<Bitmaps> {
  const widths = new Map<Picture, number>();
  for (const face of faces) findPictures(face.marks, 1, widths);
  const result: Bitmaps = { bitmaps: new Map(), damaged: new Map() };
  const encode = async ([picture, width]: [Picture, number]) => {
    try {
      result.bitmaps.set(picture, await encodePicture(picture, pixelsFor(width, dpi)));
    } catch (error) {
      result.damaged.set(picture, (error as Error).message.split('\n')[0] as string);
    }
  };
  await Promise.all([...widths].map(encode));
  return result;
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
