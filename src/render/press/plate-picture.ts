import { promisify } from 'node:util';
import { constants, deflate, inflate } from 'node:zlib';
import type { Size } from '../../geometry/shapes.ts';
import type { Bitmap } from '../../model/face/picture.ts';
import type { PdfWriter, Reference } from '../pdfkit.ts';
import { isPhotograph } from '../photograph.ts';
import { pixelsIn } from '../scale-picture.ts';
import { sharp } from '../sharp.ts';
import { type InkTable, separate, thin, totalAt } from './ink-table.ts';
import { asTiff } from './profile.ts';

/** A picture in CMYK, under the ink limit. */
export interface PlatePicture extends Size {
  encoding: Bitmap['encoding'];
  /** It is let go once it is written. */
  data?: Uint8Array;
  /** For each square of `LOAD_CELL` pixels, the most cyan, magenta and yellow that any has, together. */
  loads: Uint16Array;
}

export const LOAD_CELL = 16;
const JPEG = { quality: 95, chromaSubsampling: '4:4:4', optimiseCoding: false };
const DEFLATE = { level: 1, strategy: constants.Z_RLE, chunkSize: 256 * 1024 };
const JPEG_BLOCK = 8;
/** Two readers of one JPEG may differ by a level in each ink. */
const READERS_DIFFER = 4;
const JPEG_TRIES = 3;

const [deflateAsync, inflateAsync] = [promisify(deflate), promisify(inflate)];
const unconverted = (file: Uint8Array) =>
  sharp(file, { ignoreIcc: true }).pipelineColourspace('cmyk').toColourspace('cmyk');

export async function separateBitmap(bitmap: Bitmap, table: InkTable): Promise<PlatePicture> {
  const { encoding, data } = bitmap;
  return platePicture(await (encoding === 'jpeg' ? pixelsIn(sharp(data)) : inflateAsync(data)), bitmap, table);
}

/** Photographs become JPEGs; everything else is kept exactly. */
export async function platePicture(colors: Buffer, size: Size, table: InkTable): Promise<PlatePicture> {
  const inks = separate(colors, table);
  const jpeg = isPhotograph(colors, undefined, size) ? await limitedJpeg(inks, size, table.limit) : undefined;
  const { width, height } = size;
  if (jpeg) return { width, height, encoding: 'jpeg', data: jpeg.data, loads: loadsOf(jpeg.shown, size) };
  const loads = loadsOf(inks, size);
  subtractLeft(new Int32Array(inks.buffer), width);
  return { width, height, encoding: 'deflate', loads, data: await deflateAsync(inks, DEFLATE) };
}

/** PDF's predictor 2, a pixel at a time. Setting each byte's top bit first stops it borrowing from the next. */
function subtractLeft(pixels: Int32Array, width: number): void {
  const top = 0x80808080 | 0;
  for (let start = 0; start < pixels.length; start += width)
    for (let at = start + width - 1; at > start; at--) {
      const here = pixels[at] as number;
      const left = pixels[at - 1] as number;
      pixels[at] = ((here | top) - (left & ~top)) ^ ((here ^ ~left) & top);
    }
}

/** A JPEG's errors can carry a pixel over the limit. So it is read back, and the blocks where they did are thinned. */
async function limitedJpeg(inks: Uint8Array, size: Size, limit: number) {
  const { width } = size;
  const columns = Math.ceil(width / JPEG_BLOCK);
  const blockOf = (pixel: number) =>
    Math.floor(pixel / width / JPEG_BLOCK) * columns + Math.floor((pixel % width) / JPEG_BLOCK);
  for (let tried = 1; tried <= JPEG_TRIES; tried++) {
    const data = await unconverted(asTiff(inks, size)).jpeg(JPEG).toBuffer();
    const shown = await unconverted(data).raw().toBuffer();
    const excesses = new Map<number, number>();
    for (let at = 0; at < shown.length; at += 4) {
      const excess = totalAt(shown, at) + READERS_DIFFER - limit;
      if (excess > 0) excesses.set(blockOf(at / 4), Math.max(excess, excesses.get(blockOf(at / 4)) ?? 0));
    }
    if (excesses.size === 0) return { data, shown };
    for (const [block, excess] of excesses) {
      const [left, top] = [(block % columns) * JPEG_BLOCK, Math.floor(block / columns) * JPEG_BLOCK];
      for (let y = top; y < Math.min(size.height, top + JPEG_BLOCK); y++)
        for (let x = left; x < Math.min(width, left + JPEG_BLOCK); x++)
          thin(inks, 4 * (y * width + x), excess + tried * READERS_DIFFER);
    }
  }
  return undefined;
}

function loadsOf(inks: Uint8Array, { width, height }: Size): Uint16Array {
  const columns = Math.ceil(width / LOAD_CELL);
  const loads = new Uint16Array(columns * Math.ceil(height / LOAD_CELL));
  for (let y = 0, at = 0; y < height; y++) {
    for (let column = 0, cell = Math.floor(y / LOAD_CELL) * columns; column < width; column += LOAD_CELL, cell++) {
      let most = loads[cell] as number;
      for (const end = at + 4 * Math.min(LOAD_CELL, width - column); at < end; at += 4)
        most = Math.max(most, (inks[at] as number) + (inks[at + 1] as number) + (inks[at + 2] as number));
      loads[cell] = most;
    }
  }
  return loads.map((load) => load + READERS_DIFFER);
}

export function writePlatePicture(picture: PlatePicture, writer: PdfWriter): Reference {
  const { width, height, encoding, data } = picture;
  picture.data = undefined;
  // A JPEG's inks are stored inverted.
  const stored =
    encoding === 'jpeg'
      ? { Filter: 'DCTDecode', Decode: [1, 0, 1, 0, 1, 0, 1, 0] }
      : { Filter: 'FlateDecode', DecodeParms: { Predictor: 2, Colors: 4, Columns: width } };
  return writer.add(
    {
      Type: 'XObject',
      Subtype: 'Image',
      Width: width,
      Height: height,
      BitsPerComponent: 8,
      ColorSpace: 'DeviceCMYK',
      ...stored,
    },
    data,
  );
}
