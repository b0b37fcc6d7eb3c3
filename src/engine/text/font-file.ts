import { endianness } from 'node:os';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { memoized } from '../../support/memoized.ts';
import { instanceOf } from './instance.ts';
import { type FontTables, isPlainFont, packFont, readTables, unpackFonts } from './sfnt.ts';

const NEEDED = ['cmap', 'head', 'hhea', 'hmtx', 'maxp', 'name', 'post'];
const OUTLINES = ['glyf', 'CFF ', 'CFF2'];
const COLOURED = ['COLR', 'CBDT', 'sbix'];
/** The tables whose checksums are checked: those that letters are drawn from. Tools often leave the others' stale. */
const SUMMED = [...OUTLINES, 'loca', 'cmap', 'hmtx'];
const HEAD_MAGIC = 0x5f0f3cf5;
export const LEAST_BOLD = 600;
const US_ENGLISH = 0x409;
const USE_STATIC = 'Use a file with one weight: look for a folder named "static" in the download.';

/** One font of a file, with its axes set as near to a style as they go. */
interface FontCut {
  tables: FontTables;
  weight: number;
  isItalic: boolean;
  /** How far its width is from normal. */
  stretch: number;
  hasWeights: boolean;
  /** The axes that are not at their defaults. */
  location: Map<string, number>;
}

const unpacked = memoized(unpackFonts);
/** A cut is made once for as long as its file is unchanged, so that what was shaped with it is kept too. */
const madeFrom = memoized((_: FontTables) => new Map<string, Buffer>());

/** A font file as it was downloaded. A `style` is an index of FONT_STYLES. Each method may throw a Fault. */
export class FontSource {
  readonly fonts: FontTables[];

  /** Faults in the font are thrown only when a style is asked for. */
  constructor(
    readonly file: Buffer,
    readonly name: string,
  ) {
    this.fonts = unpacked(file) ?? [];
  }

  /** What the font calls its family, where it says. */
  get familyName(): string | undefined {
    const names = this.#nearest(0).tables.get('name')?.bytes;
    return names && familyNameIn(names);
  }

  /** How far it is from a style, and whether that is near enough to pass for it. */
  fitFor(style: number): { distance: number; isTrue: boolean } {
    const cut = this.#nearest(style);
    const isTrue = cut.isItalic === ((style & 1) === 1) && cut.weight >= LEAST_BOLD === style >= 2;
    return { distance: distanceOf(cut, style), isTrue };
  }

  /** Whether it truly has this style too, when it is named for the style `named`. */
  offers(style: number, named: number): boolean {
    const [cut, own] = [this.#nearest(style), this.#nearest(named)];
    const isRightWeight = (style & 2) === (named & 2) || (cut.weight >= LEAST_BOLD && cut.weight > own.weight);
    return isRightWeight && ((style & 1) === (named & 1) || (cut.isItalic && !own.isItalic));
  }

  /** The nearest that it has to a style, as a static TTF or OTF. */
  bytesFor(style: number): Buffer {
    const { tables, weight, hasWeights, location } = this.#nearest(style);
    const isBold = style >= 2;
    if (hasWeights && (isBold ? weight < LEAST_BOLD : weight < 400 || weight >= LEAST_BOLD)) {
      const wanted = isBold ? 'bold' : 'regular';
      this.#refuse(`is a variable font, and would print at weight ${weight}, not ${wanted}`, USE_STATIC);
    }
    const key = [...location].join();
    const bytes = madeFrom(tables).get(key) ?? this.#make(tables, location);
    madeFrom(tables).set(key, bytes);
    return bytes;
  }

  /** HarfBuzz accepts any bytes, so a damaged font would otherwise print blanks, or fail only when it is embedded. */
  #make(tables: FontTables, location: FontCut['location']): Buffer {
    if (COLOURED.some((tag) => tables.has(tag)))
      this.#refuse(
        'is a colour font, which cannot be printed',
        'Emoji print in colour with no font, so take this one out. For letters, use the plain version of the font.',
      );
    if (!NEEDED.every((tag) => tables.has(tag)) || !OUTLINES.some((tag) => tables.has(tag))) this.#refuseAsPartial();
    const damaged = [...tables].find(([tag, { bytes, checksum }]) => isDamaged(tag, bytes, checksum));
    if (damaged)
      this.#refuse(
        `is damaged in its ${damaged[0].trim()} table`,
        'Download it again, or save it afresh from a font editor.',
      );
    const bytes = isPlainFont(this.file) ? this.file : packFont(tables);
    if (location.size === 0 && !tables.has('CFF2')) return bytes;
    const instance = instanceOf(bytes, location);
    if (instance && !readTables(instance).has('CFF2')) return instance;
    return this.#refuse('is a variable font whose weights cannot be worked out', USE_STATIC);
  }

  #nearest(style: number): FontCut {
    const cuts = this.fonts.map((tables) => cutOf(tables, weightOf(style), (style & 1) === 1));
    return cuts.sort((a, b) => distanceOf(a, style) - distanceOf(b, style))[0] ?? this.#refuseAsPartial();
  }

  #refuseAsPartial(): never {
    return this.#refuse('is not a whole font', 'Download it again, as a TTF, OTF, TTC, WOFF or WOFF2 file.');
  }

  #refuse(reason: string, hint: string): never {
    throw new Fault('bad-font', `${this.name} ${reason}`, hint);
  }
}

const weightOf = (style: number) => (style & 2 ? 700 : 400);

function distanceOf({ isItalic, stretch, weight }: FontCut, style: number): number {
  return Number(isItalic !== ((style & 1) === 1)) * 10_000 + stretch * 1000 + Math.abs(weight - weightOf(style));
}

/** From a `name` table's records for Windows. Name 16 is that of a family with more than the four styles. */
function familyNameIn(table: Buffer): string | undefined {
  const field = (at: number) => (at + 2 <= table.length ? table.readUInt16BE(at) : 0);
  const records = Array.from({ length: field(2) }, (_, index) => 6 + 12 * index).filter((at) => field(at) === 3);
  const named = [16, 1].flatMap((id) => records.filter((at) => field(at + 6) === id));
  const record = named.find((at) => field(at + 4) === US_ENGLISH) ?? named[0];
  if (record === undefined) return undefined;
  const start = field(4) + field(record + 10);
  return new TextDecoder('utf-16be').decode(table.subarray(start, start + field(record + 8))).trim() || undefined;
}

function cutOf(tables: FontTables, wantedWeight: number, wantsItalic: boolean): FontCut {
  const metrics = tables.get('OS/2')?.bytes;
  const stated = (at: number) => (metrics && metrics.length >= at + 2 ? metrics.readUInt16BE(at) : undefined);
  const location = new Map<string, number>();
  const axes = tables.get('fvar')?.bytes;
  /** Moves an axis as near to a value as it goes, and says where that is. */
  const move = (tag: string, wanted: number) => {
    const at = axes?.indexOf(tag, 16, 'latin1') ?? -1;
    if (!axes || at < 0 || at + 16 > axes.length) return undefined;
    const [least = 0, usual = 0, most = 0] = [4, 8, 12].map((field) => axes.readInt32BE(at + field) / 65536);
    const value = Math.min(Math.max(wanted, Math.min(least, usual)), Math.max(most, usual));
    if (value !== usual) location.set(tag, value);
    return value;
  };
  const weight = move('wght', wantedWeight);
  const leans = wantsItalic && Boolean(move('ital', 1) || move('slnt', -12));
  return {
    tables,
    weight: weight ?? stated(4) ?? 400,
    isItalic: leans || ((stated(62) ?? 0) & 1) === 1,
    stretch: Math.abs((stated(6) ?? 5) - 5),
    hasWeights: weight !== undefined,
    location,
  };
}

function isDamaged(tag: string, bytes: Buffer, checksum: number): boolean {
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
