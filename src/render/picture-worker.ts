import { type MessagePort, parentPort } from 'node:worker_threads';
import type { Batch, PictureSpec } from './picture-pool.ts';
import { encodePng } from './png.ts';
import { drawPages, loadPdfium, type Raster } from './raster.ts';
import { roundCorners } from './round-corners.ts';

const JPEG = { quality: 90, chromaSubsampling: '4:4:4', optimiseCoding: false };

const port = parentPort as MessagePort;
await loadPdfium();

async function encode(rows: () => Uint8Array, raster: Raster & PictureSpec): Promise<Buffer> {
  const { width, height, channels, format, dpi, isPhoto, cornerRadius = 0 } = raster;
  if (format === 'png') return encodePng(roundCorners(rows(), raster, cornerRadius), raster, dpi, isPhoto);
  const { sharp } = await import('./sharp.ts');
  return sharp(rows(), { raw: { width, height, channels } }).jpeg(JPEG).toBuffer();
}

async function draw({ pdf, specs }: Batch): Promise<void> {
  const rasters = specs.map((spec): Raster & PictureSpec => ({
    ...spec,
    channels: spec.isClear || spec.cornerRadius ? 4 : 3,
    lead: spec.format === 'png' ? 1 : 0,
  }));
  const files: Buffer[] = [];
  for await (const { raster, rows } of drawPages(pdf, rasters)) files.push(await encode(rows, raster));
  // Small Buffers share their memory with others, and sharp's belongs to libvips; only the rest can be handed over uncopied.
  const whole = files.filter((file, index) => specs[index]?.format === 'png' && file.length >= Buffer.poolSize);
  port.postMessage(
    files,
    whole.map(({ buffer }) => buffer as ArrayBuffer),
  );
}

// One batch at a time, so that results are posted in the order of the requests.
let queue = Promise.resolve();
port.on('message', (batch: Batch) => {
  queue = queue.then(() => draw(batch));
});
