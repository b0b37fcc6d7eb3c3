import type { Cache } from '../model/cache.ts';
import { PRINT_DPI, prepareBitmaps } from '../render/bitmaps.ts';
import type { PictureJob, PicturePool } from '../render/picture-pool.ts';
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
    const entries = [...this.#wanted.values()];
    let done = 0;
    const jobs = entries.map(
      ({ request, uses }): PictureJob => ({
        ...request,
        use: (file) => {
          for (const use of uses) use(file);
          this.onProgress?.(++done, entries.length);
        },
      }),
    );
    const faces = new Set(jobs.flatMap(({ sheet }) => sheet.placements.map(({ face }) => face)));
    // Checking the kit has already scaled its art for print.
    const { bitmaps } = await prepareBitmaps(faces, this.cache, Math.max(dpi, PRINT_DPI));
    await this.pool.draw(jobs, bitmaps);
  }

  #entry(request: PictureRequest) {
    const key = requestKey(request);
    const entry = this.#wanted.get(key) ?? { request, uses: [] };
    this.#wanted.set(key, entry);
    return entry;
  }
}
