import { createHash } from 'node:crypto';
import type { Cache } from '../model/cache.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import type { ByteRange, OutputFolder } from '../output/folder.ts';
import { picturesOn } from '../render/bitmaps.ts';
import { makers } from '../render/remembered.ts';
import { memoized } from '../support/memoized.ts';
import { type PictureRequest, requestKey } from './picture-requests.ts';

const digest = (content: string | Uint8Array) => createHash('sha1').update(content).digest('base64');
const bitmapDigest = memoized(({ data, alpha }: Bitmap) => digest(data) + (alpha ? digest(alpha) : ''));

/** Where each picture lies, by all that it was drawn from. */
type PictureRanges = Map<string, ByteRange & { digest: string }>;

/** The pictures in an export's folder that need not be drawn again. The cache holds only where they are. */
export class LastExport {
  readonly #before: PictureRanges;
  readonly #now: PictureRanges = new Map();

  constructor(
    readonly folder: OutputFolder,
    readonly cache: Cache,
  ) {
    const ledger = folder.lastLedger();
    this.#before = (ledger && cache.recall(keyFor(ledger))) || new Map();
  }

  /** Art is scaled for its largest use in the kit, so a face's own marks do not say all. */
  static keyOf(request: PictureRequest, bitmaps: ReadonlyMap<Picture, Bitmap>): string {
    const { placements, guides, ground } = request.sheet;
    const art = [...picturesOn(placements.map(({ face }) => face)).keys()].flatMap((one) => bitmaps.get(one) ?? []);
    const places = placements.map(({ x, y, clip }) => [x, y, clip]);
    return digest(requestKey(request) + JSON.stringify([places, guides, ground, art.map(bitmapDigest)]));
  }

  /** Gives a function that reads the picture, if it is there and whole. */
  find(key: string): (() => Uint8Array) | undefined {
    const known = this.#before.get(key);
    const read = () => (known && this.folder.readLast(known)) ?? new Uint8Array();
    if (!known || digest(read()) !== known.digest) return undefined;
    return read;
  }

  /** To be called once the picture has been written. */
  note(key: string, file: Uint8Array, wasFound: boolean): void {
    const range = this.folder.rangeOf(file);
    if (range) this.#now.set(key, { ...range, digest: (wasFound && this.#before.get(key)?.digest) || digest(file) });
  }

  /** To be called once every file has been written. */
  remember(): void {
    if (this.#now.size > 0) this.cache.offer(keyFor(this.folder.ledger()), this.#now);
  }
}

const keyFor = (ledger: string) => `export ${makers()} ${digest(ledger)}`;
