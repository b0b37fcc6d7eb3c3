import { deflateSync } from 'node:zlib';
import PDFDocument from 'pdfkit';
import type { Rect, Size } from '../geometry/shapes.ts';
import type { Bookmark, FontFile, Glyph } from '../model/face/face.ts';
import { sealPdf } from '../model/seal.ts';

// The one file that reaches into pdfkit's private fields. Its version is pinned, and test/pdf.test.ts reads the result back.

export interface Reference {
  data: Record<string, unknown>;
  end(content?: Uint8Array): void;
}

/** fontkit's reading of a font. */
export interface OpenedFont {
  unitsPerEm: number;
  getGlyph(id: number): {
    advanceWidth: number;
    path: { commands: { command: string; args: [number, number, number, number, number, number] }[] };
  };
}

interface EmbeddedFont {
  scale: number;
  font: OpenedFont;
  subset: { glyphs: number[]; includeGlyph(id: number): number };
  widths: number[];
  unicode: number[][];
  ref(): Reference;
}

interface Internals {
  _font: EmbeddedFont;
  _root: Reference;
  appendXML(xml: string): void;
  page: {
    dictionary: Reference;
    resources: Reference;
    content: Reference & { buffer: Uint8Array[]; compress: boolean };
  };
  ref(data: object): Reference;
  _offset: number;
  _write(data: Uint8Array | string): void;
}

export interface PdfFont {
  reference: Reference;
  /** Adds a glyph to the subset. Its width is in thousandths of an em. */
  include(glyph: Glyph): { code: number; width: number };
}

export interface PdfPage extends Size {
  /** Deflated, in PDF's own coordinates. */
  content: Uint8Array;
  resources: object;
  trim?: Rect;
  bookmarks: readonly Bookmark[];
}

export interface DocumentOptions {
  title: string;
  lang?: string;
  duplex?: 'Simplex' | 'DuplexFlipLongEdge' | 'DuplexFlipShortEdge';
  /** Makes it PDF/X-1a, for the press that this ICC profile describes. The profile is deflated. */
  press?: { name: string; profile: Uint8Array };
}

const PDFX = 'PDF/X-1a:2003';

/** Forms are small and many, so what counts is how long zlib takes to start. */
const QUICK_DEFLATE = { level: 1, memLevel: 5, windowBits: 12, chunkSize: 4096 };

const LARGE_BYTES = 32 * 1024;

const EMOJI = /\p{Emoji}/u;
/** What a viewer selects for an emoji, in thousandths of an em. */
const EMOJI_WIDTH = 1150;

/** Opening one costs more than the rest of a one-card PDF. */
const openedFonts = new WeakMap<Buffer, OpenedFont>();

/** pdfkit writes the objects, and subsets and embeds the fonts. What is drawn is written by the Painter. */
export class PdfWriter {
  readonly #document: PDFKit.PDFDocument;
  readonly #internals: Internals;
  readonly #parts: Uint8Array[] = [];
  /** What has been written since the last part. */
  #lines: Uint8Array[] = [];
  /** The large stream that is being written, of which pdfkit hands back a copy. */
  #large?: Uint8Array;
  #fonts = 0;
  /** The latest bookmark, after those that it is under. */
  #trail: { level: number; outline: PDFKit.PDFOutline }[] = [];

  constructor({ title, lang, duplex = 'Simplex', press }: DocumentOptions) {
    // A fixed date keeps the bytes, and the file's id, the same from run to run.
    const info = { Title: title, Creator: 'kitpress', CreationDate: new Date(0) };
    this.#document = new PDFDocument({ autoFirstPage: false, pdfVersion: press ? '1.4' : '1.7', font: '', info, lang });
    this.#internals = this.#document as unknown as Internals;
    // Replaces pdfkit's `_write`, which is slow: it copies every line a byte at a time, and sends each through a
    // stream.
    for (let chunk = this.#document.read(); chunk !== null; chunk = this.#document.read())
      this.#lines.push(chunk as Buffer);
    this.#internals._write = (data) => {
      const chunk = typeof data === 'string' ? Buffer.from(`${data}\n`, 'latin1') : data;
      this.#internals._offset += chunk.length;
      if (this.#large?.length !== chunk.length || typeof data === 'string') this.#lines.push(chunk);
      else {
        this.#parts.push(Buffer.concat(this.#lines), this.#large);
        this.#lines = [];
      }
    };
    if (press) {
      this.#declarePress(press, info.CreationDate);
      return;
    }
    // pdfkit ends this reference itself.
    this.#internals._root.data.ViewerPreferences = this.#internals.ref({
      PrintScaling: 'None',
      Duplex: duplex,
      PickTrayByPDFSize: true,
    });
  }

  #declarePress({ name, profile }: NonNullable<DocumentOptions['press']>, ModDate: Date): void {
    // pdfkit would write a string here as text, and this must be a name.
    const Trapped = { [Symbol.toStringTag]: 'Name', toString: () => '/False' };
    Object.assign(this.#document.info, { ModDate, Trapped, GTS_PDFXVersion: PDFX, GTS_PDFXConformance: PDFX });
    this.#internals.appendXML(
      `<rdf:Description rdf:about="" xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/" pdfxid:GTS_PDFXVersion="${PDFX}"/>`,
    );
    const intent = {
      Type: 'OutputIntent',
      S: 'GTS_PDFX',
      OutputConditionIdentifier: new String('Custom'),
      OutputCondition: new String(name),
      Info: new String(name),
      DestOutputProfile: this.add({ N: 4, Filter: 'FlateDecode' }, profile),
    };
    this.#internals._root.data.OutputIntents = [intent];
  }

  /** Writes an object. A stream is deflated unless `data` names a Filter. */
  add(data: object, stream?: Uint8Array): Reference {
    const isRaw = stream !== undefined && !('Filter' in data);
    const reference = this.#internals.ref(isRaw ? { ...data, Filter: 'FlateDecode' } : data);
    const stored = isRaw ? deflateSync(stream, QUICK_DEFLATE) : stream;
    this.#large = stored && stored.length > LARGE_BYTES ? stored : undefined;
    reference.end(stored);
    this.#large = undefined;
    return reference;
  }

  embed({ bytes }: FontFile): PdfFont {
    const source = (openedFonts.get(bytes) ?? withoutGlyphNames(bytes)) as Buffer;
    this.#document.registerFont(`font${++this.#fonts}`, source).font(`font${this.#fonts}`);
    const font = this.#internals._font;
    openedFonts.set(bytes, font.font);
    const included = new Map<number | string, { code: number; width: number; text: string }>();
    return {
      reference: font.ref(),
      include({ id, text, advance }) {
        // The blank beside an emoji's picture has a code for each emoji that it stands for.
        const key = advance === 0 && EMOJI.test(text) ? text : id;
        let glyph = included.get(key);
        // A glyph first met as part of an accented letter is mapped again to its own character when it is met alone.
        if (glyph && (glyph.text.length === 1 || text.length !== 1) && (glyph.text || !text)) return glyph;
        glyph =
          key === id
            ? { code: font.subset.includeGlyph(id), width: font.font.getGlyph(id).advanceWidth * font.scale, text }
            : { code: font.subset.glyphs.push(id) - 1, width: EMOJI_WIDTH, text };
        included.set(key, glyph);
        font.widths[glyph.code] = glyph.width;
        font.unicode[glyph.code] = Array.from(text, (character) => character.codePointAt(0) as number);
        return glyph;
      },
    };
  }

  addPage({ width, height, content, resources, trim, bookmarks }: PdfPage): void {
    this.#document.addPage({ size: [width, height], margin: 0 });
    const { page } = this.#internals;
    Object.assign(page.content, { buffer: [content], compress: false, data: { Filter: 'FlateDecode' } });
    Object.assign(page.resources.data, resources);
    if (trim) {
      page.dictionary.data.TrimBox = [trim.x, height - trim.y - trim.height, trim.x + trim.width, height - trim.y];
      page.dictionary.data.BleedBox = [0, 0, width, height];
    }
    for (const { title, level } of bookmarks) {
      this.#trail = this.#trail.filter((above) => above.level < level);
      const { outline } = this.#trail.at(-1) ?? this.#document;
      this.#trail.push({ level, outline: outline.addItem(title) });
    }
  }

  /** Hands over the start of the file, which `finish` then leaves out. Such a file has no seal. */
  drain(): Uint8Array[] {
    return [...this.#parts.splice(0), Buffer.concat(this.#lines.splice(0))];
  }

  /** The file in parts, so that no picture is in memory twice. */
  finish(): Uint8Array[] {
    this.#document.end();
    return sealPdf(this.#parts, Buffer.concat(this.#lines));
  }
}

/** The font as it is embedded, so that an outline drawn from it has just its letter's shape. */
export function openedFont(file: FontFile): OpenedFont {
  if (!openedFonts.has(file.bytes)) new PdfWriter({ title: '' }).embed(file);
  return openedFonts.get(file.bytes) as OpenedFont;
}

/** A PDF has no use for glyph names, and fontkit would spend a tenth of a small build reading them. */
function withoutGlyphNames(bytes: Buffer): Buffer {
  const copy = Buffer.from(bytes);
  const tableOffset = copy.readUInt32BE(copy.indexOf('post', 12, 'latin1') + 8);
  copy.writeUInt32BE(0x00030000, tableOffset);
  return copy;
}
