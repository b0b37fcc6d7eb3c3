import type { Face } from '../model/face/face.ts';
import type { Sheet } from '../model/sheet.ts';
import { drawPixels, type PictureOptions } from '../pipeline/live/picture.ts';
import { sharp } from '../render/sharp.ts';

const CACHE_BYTES = 96 * 1024 * 1024;

/** Draws pictures from the PDF, one at a time, and keeps those most lately used. */
export class Pictures {
  readonly #cache = new Map<string, Buffer>();
  #bytes = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly capacity = CACHE_BYTES) {}

  /** Undefined if, when its turn comes, it has been scrolled past. */
  async png(
    hash: string,
    subject: Face | Sheet,
    look: PictureOptions,
    isWanted = () => true,
  ): Promise<Buffer | undefined> {
    const key = JSON.stringify([hash, look]);
    const known = this.#cache.get(key);
    if (known) return this.#keep(key, known);
    const turn = this.#queue.then(() => (isWanted() ? drawPixels(subject, look) : undefined));
    this.#queue = turn.catch(() => {});
    const pixels = await turn;
    if (!pixels) return undefined;
    const { data, width, height } = pixels;
    const image = sharp(data, { raw: { width, height, channels: 4 } }).removeAlpha();
    return this.#keep(key, await image.png({ compressionLevel: 1 }).toBuffer());
  }

  #keep(key: string, png: Buffer): Buffer {
    if (!this.#cache.delete(key)) this.#bytes += png.length;
    this.#cache.set(key, png);
    for (const [oldest, { length }] of this.#cache) {
      if (this.#bytes <= this.capacity) break;
      this.#cache.delete(oldest);
      this.#bytes -= length;
    }
    return png;
  }
}
