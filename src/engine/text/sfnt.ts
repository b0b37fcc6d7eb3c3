import { inflateSync } from 'node:zlib';
import { LIMITS } from '../../model/diagnostics/limits.ts';
import { decodeWoff2 } from './woff2.ts';

interface FontTable {
  bytes: Buffer;
  checksum: number;
}

/** One font's tables, by tag. */
export type FontTables = Map<string, FontTable>;

const PLAIN = ['\0\x01\0\0', 'OTTO', 'true'];
const MOST_FACES = 1000;

const tagAt = (bytes: Buffer, at = 0) => bytes.toString('latin1', at, at + 4);

/** Whether the bytes are one TTF or OTF, with nothing round it. */
export const isPlainFont = (bytes: Buffer) => PLAIN.includes(tagAt(bytes));

/** The fonts in a TTF, OTF, TTC, WOFF or WOFF2 file. Undefined if it is none of these, or is cut short. */
export function unpackFonts(file: Buffer): FontTables[] | undefined {
  const bytes = tagAt(file) === 'wOF2' ? decodeWoff2(file) : file;
  if (!bytes) return undefined;
  try {
    if (tagAt(bytes) === 'wOFF') return [readWoff(bytes)];
    if (tagAt(bytes) !== 'ttcf') return isPlainFont(bytes) ? [readTables(bytes)] : undefined;
    const length = bytes.readUInt32BE(8);
    if (length > MOST_FACES) return undefined;
    return Array.from({ length }, (_, index) => readTables(bytes, bytes.readUInt32BE(12 + 4 * index)));
  } catch {
    return undefined;
  }
}

function slice(bytes: Buffer, start: number, length: number): Buffer {
  if (start + length > bytes.length) throw new RangeError('A table runs past the end of the font.');
  return bytes.subarray(start, start + length);
}

export function readTables(bytes: Buffer, start = 0): FontTables {
  const tables: FontTables = new Map();
  for (let index = 0; index < bytes.readUInt16BE(start + 4); index++) {
    const at = start + 12 + 16 * index;
    tables.set(tagAt(bytes, at), {
      bytes: slice(bytes, bytes.readUInt32BE(at + 8), bytes.readUInt32BE(at + 12)),
      checksum: bytes.readUInt32BE(at + 4),
    });
  }
  return tables;
}

function readWoff(bytes: Buffer): FontTables {
  const tables: FontTables = new Map();
  let room: number = LIMITS.binaryFileBytes;
  for (let at = 44; at < 44 + 20 * bytes.readUInt16BE(12); at += 20) {
    const stored = slice(bytes, bytes.readUInt32BE(at + 4), bytes.readUInt32BE(at + 8));
    const isDeflated = stored.length < bytes.readUInt32BE(at + 12);
    const table = isDeflated ? inflateSync(stored, { maxOutputLength: room }) : stored;
    room -= table.length;
    tables.set(tagAt(bytes, at), { bytes: table, checksum: bytes.readUInt32BE(at + 16) });
  }
  return tables;
}

/** Tables as a TTF or OTF file. */
export function packFont(tables: FontTables): Buffer {
  const head = Buffer.alloc(12 + 16 * tables.size);
  head.write(tables.has('glyf') ? '\0\x01\0\0' : 'OTTO', 'latin1');
  head.writeUInt16BE(tables.size, 4);
  const parts: Buffer[] = [head];
  let offset = head.length;
  for (const [index, [tag, { bytes, checksum }]] of [...tables].sort(([a], [b]) => (a < b ? -1 : 1)).entries()) {
    const at = 12 + 16 * index;
    head.write(tag, at, 'latin1');
    for (const [field, value] of [checksum, offset, bytes.length].entries())
      head.writeUInt32BE(value, at + 4 + 4 * field);
    const padding = Buffer.alloc(-bytes.length & 3);
    parts.push(bytes, padding);
    offset += bytes.length + padding.length;
  }
  return Buffer.concat(parts);
}
