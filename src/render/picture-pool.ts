import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Size } from '../geometry/shapes.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import type { Sheet } from '../model/sheet.ts';
import { packageFile } from '../support/package-file.ts';
import { renderPdf } from './pdf.ts';

/** A picture file to make. Its size is in pixels. */
export interface PictureSpec extends Size {
  format: 'png' | 'jpg';
  dpi: number;
  /** What nothing is drawn on is clear, not white. Only for a PNG. */
  isClear: boolean;
  /** In pixels: the corners are clear outside this. Only for a PNG. */
  cornerRadius?: number;
  /** It shows a bitmap, which compresses differently from text and flat colour. */
  isPhoto: boolean;
}

export interface PictureJob {
  sheet: Sheet;
  spec: PictureSpec;
  use(file: Uint8Array): void;
}

export interface Batch {
  pdf: Uint8Array;
  specs: PictureSpec[];
}

const MOST_THREADS = 6;
/**
 * Each batch embeds its fonts again, so the first are large: about ninety cards, or twenty that show photos, whose files
 * take more holding. The last are small, so that the threads end together.
 */
const BATCH_PIXELS = { least: 8_000_000, most: 72_000_000 };
const PHOTO_WEIGHT = 4;
/** A page costs something however small it is. */
const LEAST_PIXELS = 120_000;

class Thread {
  readonly worker = new Worker(packageFile('dist/lib/picture-worker.mjs'), { execArgv: [] });
  readonly #waiting: { resolve(files: Uint8Array[]): void; reject(error: Error): void }[] = [];
  #failure?: Error;

  constructor() {
    this.worker.on('message', (files: Uint8Array[]) => this.#waiting.shift()?.resolve(files));
    this.worker.on('error', (error) => {
      this.#failure = error;
      for (const { reject } of this.#waiting) reject(error);
    });
  }

  async draw(jobs: readonly PictureJob[], bitmaps: ReadonlyMap<Picture, Bitmap>): Promise<Uint8Array[]> {
    const sheets = jobs.map(({ sheet }) => sheet);
    const batch: Batch = {
      pdf: Buffer.concat(await renderPdf(sheets, { title: '', bitmaps })),
      specs: jobs.map(({ spec }) => spec),
    };
    if (this.#failure) throw this.#failure;
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.worker.postMessage(batch);
    });
  }
}

/** Turns sheets into picture files on every core. Make it early: PDFium then loads while the kit is laid out. */
export class PicturePool {
  readonly #threads = [new Thread()];

  async draw(jobs: readonly PictureJob[], bitmaps: ReadonlyMap<Picture, Bitmap>): Promise<void> {
    const cores = Math.min(availableParallelism(), MOST_THREADS);
    const batches = batchesOf(jobs, cores);
    const wanted = Math.min(cores, batches.length);
    while (this.#threads.length < wanted) this.#threads.push(new Thread());
    // Files are handed over in the order of the jobs, so that an archive of them is the same from run to run.
    let handedOver = Promise.resolve();
    const feed = async (thread: Thread) => {
      for (let batch = batches.shift(); batch; batch = batches.shift()) {
        const own = batch;
        handedOver = Promise.all([thread.draw(own, bitmaps), handedOver]).then(([files]) => {
          for (const [index, job] of own.entries()) job.use(files[index] as Uint8Array);
        });
        await handedOver;
      }
    };
    // Each thread has two batches queued, so that the next is waiting when it ends one.
    const results = await Promise.allSettled([...this.#threads, ...this.#threads].map(feed));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()));
  }
}

function weightOf({ spec }: PictureJob): number {
  return Math.max(LEAST_PIXELS, spec.width * spec.height * (spec.isPhoto ? PHOTO_WEIGHT : 1));
}

function batchesOf(jobs: readonly PictureJob[], threads: number): PictureJob[][] {
  const batches: PictureJob[][] = [];
  let left = jobs.reduce((total, job) => total + weightOf(job), 0);
  let room = 0;
  for (const job of jobs) {
    const weight = weightOf(job);
    if (weight > room) {
      batches.push([]);
      room = Math.max(BATCH_PIXELS.least, Math.min(BATCH_PIXELS.most, left / (2 * threads)));
    }
    batches.at(-1)?.push(job);
    room -= weight;
    left -= weight;
  }
  return batches;
}
