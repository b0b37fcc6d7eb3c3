import type { Cache } from '../model/cache.ts';
import { type Color, toHex } from '../model/color.ts';
import { FAINTEST, type Mark } from '../model/face/face.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import type { Pixels } from '../render/raster.ts';
import { thumbnailOf } from '../render/thumbnails.ts';
import { colorsOf } from '../scene/colors.ts';
import type { PictureReader, Rgba } from '../scene/sample.ts';
import { CLEAR } from '../scene/sample.ts';
import { memoized } from '../support/memoized.ts';

const picturesAmong = memoized((marks: readonly Mark[]): Picture[] => marks.flatMap(picturesIn));

function picturesIn(mark: Mark): Picture[] {
  if (mark.kind === 'group') return picturesAmong(mark.marks);
  return mark.kind === 'image' && !mark.picture.isStencil ? [mark.picture] : [];
}

/** Of its solid pixels, those with the least and the most of each channel. */
const extremesOf = memoized(({ data }: Pixels): Color[] => {
  const found: number[] = [];
  for (let at = 0; at < data.length; at += 4) {
    if ((data[at + 3] as number) < 255 * FAINTEST) continue;
    for (let end = 0; end < 6; end++) {
      const channel = end >> 1;
      const gain = (data[at + channel] as number) - (data[(found[end] ??= at) + channel] as number);
      if (end % 2 === 0 ? gain < 0 : gain > 0) found[end] = at;
    }
  }
  return [...new Set(found.map((at) => toHex([...data.subarray(at, at + 3)])))];
});

/**
 * The pixels of the pictures that are asked for. Until `load`, each reads as clear, so that pictures under it are asked
 * for too.
 */
export class Thumbnails {
  /** How often a picture has been asked for before it was loaded. */
  misses = 0;
  readonly #loaded = new Map<Picture, Pixels | undefined>();

  constructor(
    readonly bitmaps: ReadonlyMap<Picture, Bitmap>,
    readonly cache?: Cache,
  ) {}

  readonly read: PictureReader = (picture, across, down) => {
    const pixels = this.#pixelsOf(picture);
    if (!pixels) return CLEAR;
    const { data, width, height } = pixels;
    const at = 4 * (Math.floor(down * height) * width + Math.floor(across * width));
    return [data[at], data[at + 1], data[at + 2], (data[at + 3] as number) / 255] as Rgba;
  };

  /** The colours that a mark is drawn in. For a picture they are its extremes, of which one shows on any ground if it does. */
  colorsOf(mark: Mark): Color[] {
    const pictures = picturesIn(mark);
    if (pictures.length === 0) return colorsOf(mark);
    return pictures.flatMap((picture) => {
      const pixels = this.#pixelsOf(picture);
      return pixels ? extremesOf(pixels) : [];
    });
  }

  #pixelsOf(picture: Picture): Pixels | undefined {
    const pixels = this.#loaded.get(picture);
    if (pixels) return pixels;
    this.misses++;
    this.#loaded.set(picture, undefined);
    return undefined;
  }

  async load(): Promise<void> {
    const loadOne = async (picture: Picture) => {
      const bitmap = this.bitmaps.get(picture);
      if (bitmap) this.#loaded.set(picture, await thumbnailOf(picture, bitmap, this.cache));
    };
    await Promise.all([...this.#loaded.keys()].map(loadOne));
  }
}
