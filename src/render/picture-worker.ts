import { type MessagePort, parentPort } from 'node:worker_threads';
import type { PictureSpec } from './picture-spec.ts';
import { encodePng } from './png.ts';
import { drawPatch } from './press/draw-patch.ts';
import { separateBitmap } from './press/plate-picture.ts';
import { drawPages, loadPdfium, type Raster } from './raster.ts';
import { roundCorners } from './round-corners.ts';
import { sharp } from './sharp.ts';

const JPEG = { quality: 90, chromaSubsampling: '4:4:4', optimiseCoding: false };

const port = parentPort as MessagePort;
const uncopied: ArrayBuffer[] = [];
await loadPdfium();

async function encode(rows: () => Uint8Array, raster: Raster & PictureSpec): Promise<Buffer> {
  const { width, height, channels, format, dpi, isPhoto, cornerRadius = 0 } = raster;
  if (format === 'png') return encodePng(roundCorners(rows(), raster, cornerRadius), raster, dpi, isPhoto);
  return sharp(rows(), { raw: { width, height, channels } }).jpeg(JPEG).toBuffer();
}

async function drawFiles(pdf: Uint8Array, specs: PictureSpec[]): Promise<Buffer[]> {
  const rasters = specs.map((spec): Raster & PictureSpec => ({
    ...spec,
    channels: spec.isClear || spec.cornerRadius ? 4 : 3,
    lead: spec.format === 'png' ? 1 : 0,
  }));
  const files: Buffer[] = [];
  for await (const { raster, rows } of drawPages(pdf, rasters)) files.push(await encode(rows, raster));
  // Small Buffers share their memory with others, and sharp's belongs to libvips; only the rest can be handed over uncopied.
  for (const [index, { buffer, length }] of files.entries())
    if (specs[index]?.format === 'png' && length >= Buffer.poolSize) uncopied.push(buffer as ArrayBuffer);
  return files;
}

const TASKS = { drawFiles, drawPatch, separateBitmap };
export type Tasks = typeof TASKS;

// One task at a time, so that results are posted in the order of the requests.
let queue = Promise.resolve();
port.on('message', ({ task, args }: { task: keyof Tasks; args: unknown[] }) => {
  queue = queue.then(async () =>
    port.postMessage(await Reflect.apply(TASKS[task], undefined, args), uncopied.splice(0)),
  );
});
