import type { Cache } from '../model/cache.ts';
import { PRINT_DPI, prepareBitmaps } from '../render/bitmaps.ts';
import type { PictureJob, PicturePool } from '../render/picture-pool.ts';
import { LastExport } from './last-export.ts';
import { type PictureRequest, requestKey } from './picture-requests.ts';

/** A picture's address, which comes from its bytes. It can go into JSON at once, and be written once it is drawn. */
export class PictureLink {
  address = '';

  toJSON(): string {
    return this.address;
  }
}

type Use = (file: Uint8Array) => void;

/** The pictures that an export wants. Each distinct one is drawn once, handed to its users, and let go. */
export class PictureQueue {
  readonly #wanted = new Map<string, { request: PictureRequest; uses: Use[]; link?: PictureLink }>();

  constructor(
    readonly pool: PicturePool,
    readonly onProgress?: (done: number, total: number) => void,
    readonly cache?: Cache,
    readonly last?: LastExport,
  ) {}

  add(request: PictureRequest, use: Use): void {
    this.#entry(request).uses.push(use);
  }

  /** `store` keeps the file and returns its address. It is called for just the first of equal requests. */
  link(request: PictureRequest, store: (file: Uint8Array) => string): PictureLink {
    const entry = this.#entry(request);
    if (entry.link) return entry.link;
    const link = new PictureLink();
    entry.link = link;
    entry.uses.push((file) => {
      link.address = store(file);
    });
    return link;
  }

  async draw(dpi: number): Promise<void> {
    const { last } = this;
    const entries = [...this.#wanted.values()];
    const faces = new Set(entries.flatMap(({ request }) => request.sheet.placements.map(({ face }) => face)));
    const { bitmaps } = await prepareBitmaps(faces, this.cache, Math.max(dpi, PRINT_DPI));
    const keys = entries.map(({ request }) => (last ? LastExport.keyOf(request, bitmaps) : ''));
    const kept = keys.map((key) => last?.find(key));
    let done = 0;
    const handOver = (file: Uint8Array) => {
      for (const use of entries[done]?.uses ?? []) use(file);
      last?.note(keys[done] as string, file, kept[done] !== undefined);
      this.onProgress?.(++done, entries.length);
    };
    // They keep their order among those that are drawn, so that an archive of them is the same either way.
    const handOverKept = () => {
      for (let read = kept[done]; read; read = kept[done]) handOver(read());
    };
    const use: PictureJob['use'] = (file) => {
      handOver(file);
      handOverKept();
    };
    handOverKept();
    const jobs = entries.flatMap(({ request }, index) => (kept[index] ? [] : { ...request, use }));
    await this.pool.draw(jobs, bitmaps);
  }

  #entry(request: PictureRequest) {
    const key = requestKey(request);
    const entry = this.#wanted.get(key) ?? { request, uses: [] };
    this.#wanted.set(key, entry);
    return entry;
  }
}
