import type { Cache } from '../model/cache.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import type { Pixels } from '../render/raster.ts';
import { thumbnailOf } from '../render/thumbnails.ts';
import type { PictureReader, Rgba } from '../scene/sample.ts';
import { CLEAR } from '../scene/sample.ts';

/** The pixels of the pictures that are asked for. Until `load`, each is clear, so that all under it is asked for too. */
export class Thumbnails {
  /** How often a picture has been asked for before it was loaded. */
  misses = 0;
  readonly #loaded = new Map<Picture, Pixels | undefined>();

  constructor(
    readonly bitmaps: ReadonlyMap<Picture, Bitmap>,
    readonly cache?: Cache,
  ) {}

  readonly read: PictureReader = (picture, across, down) => {
    const pixels = this.#loaded.get(picture);
    if (!pixels) {
      this.misses++;
      this.#loaded.set(picture, undefined);
      return CLEAR;
    }
    const { data, width, height } = pixels;
    const at = 4 * (Math.floor(down * height) * width + Math.floor(across * width));
    return [data[at], data[at + 1], data[at + 2], (data[at + 3] as number) / 255] as Rgba;
  };

  async load(): Promise<void> {
    const loadOne = async (picture: Picture) => {
      const bitmap = this.bitmaps.get(picture);
      if (bitmap) this.#loaded.set(picture, await thumbnailOf(picture, bitmap, this.cache));
    };
    await Promise.all([...this.#loaded.keys()].map(loadOne));
  }
}
