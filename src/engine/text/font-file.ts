import { endianness } from 'node:os';
import { Fault } from '../../model/diagnostic.ts';

const NEEDED = ['cmap', 'head', 'hhea', 'hmtx', 'maxp', 'name', 'post'];
/** What the letters are drawn from. Other tables are often patched by tools that leave a stale checksum. */
const SUMMED = ['glyf', 'loca', 'CFF ', 'cmap', 'hmtx'];
const HEAD_MAGIC = 0x5f0f3cf5;
const USE_STATIC = 'Use a file with one weight: look for a folder named "static" in the download.';

interface FontTable {
  bytes: Buffer;
  checksum: number;
}

/** HarfBuzz accepts any bytes, so a damaged font would otherwise print blanks, or fail only when it is embedded. */
export function checkFontFile(bytes: Buffer, name: string, isBold: boolean): void {
  const tables = readTables(bytes);
  if (tables?.has('CFF2'))
    throw new Fault('bad-font', `${name} is a variable OTF, which cannot be printed`, USE_STATIC);
  if (!tables || !NEEDED.every((tag) => tables.has(tag)) || !(tables.has('glyf') || tables.has('CFF ')))
    throw new Fault(
      'bad-font',
      `${name} is not a whole TTF or OTF font`,
      'Download it again as a TTF or OTF. WOFF files, collections and bitmap emoji fonts cannot be printed.',
    );
  const damaged = [...tables].find(([tag, table]) => isDamaged(tag, table));
  if (damaged)
    throw new Fault(
      'bad-font',
      `${name} is damaged in its ${damaged[0].trim()} table`,
      'Download it again, or save it afresh from a font editor.',
    );
  const weight = defaultWeight(tables.get('fvar')?.bytes);
  if (weight !== undefined && (isBold ? weight < 600 : weight < 400 || weight >= 600))
    throw new Fault(
      'bad-font',
      `${name} is a variable font, and would print at weight ${weight}, not ${isBold ? 'bold' : 'regular'}`,
      USE_STATIC,
    );
}

/** A variable font prints only as its default, which is often its thinnest. */
function defaultWeight(axes: Buffer | undefined): number | undefined {
  const at = axes?.indexOf('wght', 16, 'latin1') ?? -1;
  return axes && at >= 0 && at + 12 <= axes.length ? axes.readInt16BE(at + 8) : undefined;
}

function readTables(bytes: Buffer): Map<string, FontTable> | undefined {
  if (bytes.length < 12 || !['\0\x01\0\0', 'OTTO', 'true'].includes(bytes.toString('latin1', 0, 4))) return undefined;
  const tables = new Map<string, FontTable>();
  for (let at = 12; at < 12 + 16 * bytes.readUInt16BE(4); at += 16) {
    if (at + 16 > bytes.length) return undefined;
    const start = bytes.readUInt32BE(at + 8);
    const end = start + bytes.readUInt32BE(at + 12);
    if (end > bytes.length) return undefined;
    tables.set(bytes.toString('latin1', at, at + 4), {
      bytes: bytes.subarray(start, end),
      checksum: bytes.readUInt32BE(at + 4),
    });
  }
  return tables;
}

function isDamaged(tag: string, { bytes, checksum }: FontTable): boolean {
  if (tag === 'head') return bytes.length < 54 || bytes.readUInt32BE(12) !== HEAD_MAGIC;
  // Some tools write no checksums at all.
  if (checksum === 0 || !SUMMED.includes(tag)) return false;
  let sum = 0;
  const words = new Int32Array(Math.ceil(bytes.length / 4));
  const padded = Buffer.from(words.buffer);
  bytes.copy(padded);
  if (endianness() === 'LE') padded.swap32();
  for (let at = 0; at < words.length; at++) sum = (sum + (words[at] as number)) | 0;
  return sum >>> 0 !== checksum;
}
