import { crc32 } from 'node:zlib';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { checkLimit } from '../../model/diagnostics/limits.ts';

const MIB = 1024 * 1024;
/** The first two are the server's; the last is that of a plain zip file. */
const MOST_BYTES = { asset: 10 * MIB - 1, room: 20 * MIB - 1, archive: 4000 * MIB };
const SMALLER = 'Export with a lower --dpi, or a part of the kit with --only.';
/** A fixed date keeps the bytes the same from run to run. */
const WRITTEN = new Date(2000, 0, 1);

/** A .vtt file, written as it is filled. */
export class Archive {
  readonly #zip: Zip;
  readonly #assets = new Set<string>();
  #bytes = 0;

  constructor(append: (bytes: Uint8Array) => void) {
    this.#zip = new Zip((error, bytes) => {
      if (error) throw error;
      append(bytes);
    });
  }

  /** Returns the picture's address, which the server derives from its bytes in just this way. */
  addAsset(file: Uint8Array): string {
    checkLimit(file.length, MOST_BYTES.asset, 'bytes in one picture for VirtualTabletop.io', SMALLER);
    const name = `assets/${crc32(file) | 0}_${file.length}`;
    if (!this.#assets.has(name)) this.#add(new ZipPassThrough(name), file);
    this.#assets.add(name);
    return `/${name}`;
  }

  finish(room: object): void {
    const json = Buffer.from(JSON.stringify(room));
    checkLimit(json.length, MOST_BYTES.room, 'bytes of widgets for VirtualTabletop.io', SMALLER);
    this.#add(new ZipDeflate('0.json'), json);
    this.#zip.end();
  }

  #add(entry: ZipPassThrough | ZipDeflate, content: Uint8Array): void {
    this.#bytes += content.length;
    checkLimit(this.#bytes, MOST_BYTES.archive, 'bytes in a .vtt file', SMALLER);
    entry.mtime = WRITTEN;
    this.#zip.add(entry);
    entry.push(content, true);
  }
}
