import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import type { Sheet } from '../model/sheet.ts';
import { packageFile } from '../support/package-file.ts';
import { renderPdf } from './pdf.ts';
import type { PictureSpec } from './picture-spec.ts';
import type { Tasks } from './picture-worker.ts';

export interface PictureJob {
  sheet: Sheet;
  spec: PictureSpec;
  use(file: Uint8Array): void;
}

const MOST_THREADS = 6;
export const THREADS = Math.min(availableParallelism(), MOST_THREADS);
/**
 * Each batch embeds its fonts again, so the first are large: about ninety cards, or twenty that show photos, whose files
 * take more holding. The last are small, so that the threads end together.
 */
const BATCH_PIXELS = { least: 8_000_000, most: 72_000_000 };
const PHOTO_WEIGHT = 4;
/** A page costs something however small it is. */
const LEAST_PIXELS = 120_000;

type Outcome<T extends keyof Tasks> = Promise<Awaited<ReturnType<Tasks[T]>>>;

class Thread {
  readonly worker = new Worker(packageFile('dist/lib/picture-worker.mjs'), { execArgv: [] });
  readonly waiting: { resolve(result: never): void; reject(error: Error): void }[] = [];
  #failure?: Error;

  constructor() {
    this.worker.on('message', (result) => this.waiting.shift()?.resolve(result as never));
    this.worker.on('error', (error) => {
      this.#failure = error;
      for (const { reject } of this.waiting) reject(error);
    });
  }

  async run<T extends keyof Tasks>(task: T, ...args: Parameters<Tasks[T]>): Outcome<T> {
    if (this.#failure) throw this.#failure;
    return new Promise<never>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.worker.postMessage({ task, args });
    });
  }

  async draw(jobs: readonly PictureJob[], bitmaps: ReadonlyMap<Picture, Bitmap>): Promise<Uint8Array[]> {
    const [sheets, specs] = [jobs.map(({ sheet }) => sheet), jobs.map(({ spec }) => spec)];
    return this.run('drawFiles', Buffer.concat(await renderPdf(sheets, { title: '', bitmaps })), specs);
  }
}

/** Works on pixels on every core. Make it early: PDFium then loads while the kit is laid out. */
export class PicturePool {
  readonly #threads = [new Thread()];

  /** On the thread that has least to do. */
  run<T extends keyof Tasks>(task: T, ...args: Parameters<Tasks[T]>): Outcome<T> {
    const threads = this.#threads;
    if (threads.length < THREADS && threads.every(({ waiting }) => waiting.length > 0)) threads.push(new Thread());
    return threads.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a)).run(task, ...args);
  }

  /** Turns sheets into picture files. */
  async draw(jobs: readonly PictureJob[], bitmaps: ReadonlyMap<Picture, Bitmap>): Promise<void> {
    const batches = batchesOf(jobs, THREADS);
    const wanted = Math.min(THREADS, batches.length);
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
