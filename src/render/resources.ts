import type { Path } from '../geometry/shapes.ts';
import type { FontFile, Glyph, Word } from '../model/face/face.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import { memoized } from '../support/memoized.ts';
import { num, pathOperators } from './operators.ts';
import type { PdfFont, PdfWriter, Reference } from './pdfkit.ts';

const MOST_PATHS_KEPT = 2000;

type Format = typeof num;

/** Something that content refers to by name. */
export interface Resource {
  group: 'Font' | 'XObject' | 'ExtGState' | 'Shading' | 'ColorSpace';
  /** What it was made from. */
  key: unknown;
  name: string;
  reference: Reference;
}

export function resourceDictionary(used: Iterable<Resource>): object {
  const dictionary: Record<string, Record<string, Reference>> = {};
  for (const { group, name, reference } of used)
    dictionary[group] = Object.assign(dictionary[group] ?? {}, { [name]: reference });
  return dictionary;
}

/** The fonts, pictures and forms of one PDF, each stored once. */
export class Resources {
  readonly #stored = new Map<unknown, Resource>();
  readonly #fonts = new Map<FontFile, PdfFont>();
  readonly #paths = memoized((_: Format) => new Map<Path, string>());
  readonly #glyphs = new Map<Glyph, string>();
  readonly #words = new Map<Word, string>();
  #noted?: Word[];

  constructor(
    readonly writer: PdfWriter,
    readonly bitmaps: ReadonlyMap<Picture, Bitmap>,
  ) {}

  once(key: unknown, group: Resource['group'], write: () => Reference): Resource {
    let resource = this.#stored.get(key);
    if (!resource) {
      const reference = write();
      resource = { group, key, name: `${group[0]}${this.#stored.size}`, reference };
      this.#stored.set(key, resource);
    }
    return resource;
  }

  /** What has been stored for a key, if it has that name. */
  named(key: unknown, name: string): Resource | undefined {
    const resource = this.#stored.get(key);
    return resource?.name === name ? resource : undefined;
  }

  font(file: FontFile): Resource {
    return this.#stored.get(file) ?? this.once(file, 'Font', () => this.#embedded(file).reference);
  }

  opacity(fill: number, stroke: number): Resource {
    return this.once(`${fill} ${stroke}`, 'ExtGState', () =>
      this.writer.add({ Type: 'ExtGState', ca: fill, CA: stroke }),
    );
  }

  /** Undefined for a picture that could not be read, which only a draft gets this far with. */
  image(picture: Picture): Resource | undefined {
    const bitmap = this.bitmaps.get(picture);
    if (!bitmap) return undefined;
    return this.once(picture, 'XObject', () => {
      const image = {
        Type: 'XObject',
        Subtype: 'Image',
        Width: bitmap.width,
        Height: bitmap.height,
        BitsPerComponent: 8,
      };
      const mask = bitmap.alpha && {
        SMask: this.writer.add({ ...image, ColorSpace: 'DeviceGray', Filter: 'FlateDecode' }, bitmap.alpha),
      };
      return this.writer.add(
        {
          ...image,
          ColorSpace: bitmap.isGrey ? 'DeviceGray' : 'DeviceRGB',
          Filter: bitmap.encoding === 'jpeg' ? 'DCTDecode' : 'FlateDecode',
          ...mask,
        },
        bitmap.data,
      );
    });
  }

  /** Cards share their frames' paths, so each is formatted once. */
  path(path: Path, format: Format = num): string {
    const paths = this.#paths(format);
    let operators = paths.get(path);
    if (operators === undefined) {
      if (paths.size > MOST_PATHS_KEPT) paths.clear();
      operators = pathOperators(path, format);
      paths.set(path, operators);
    }
    return operators;
  }

  /** A word's part of a TJ array, to stand inside an open string. It suits any size. */
  word(word: Word): string {
    this.#noted?.push(word);
    let encoded = this.#words.get(word);
    if (encoded !== undefined) return encoded;
    encoded = word.glyphs.map((glyph) => this.glyph(glyph, word.font.file)).join('');
    this.#words.set(word, encoded);
    return encoded;
  }

  /** Gives the words that `work` sets, in order. */
  noteWords<T>(work: () => T): { result: T; words: Word[] } {
    const words: Word[] = [];
    this.#noted = words;
    const result = work();
    this.#noted = undefined;
    return { result, words };
  }

  glyph(glyph: Glyph, file: FontFile): string {
    return this.#glyphs.get(glyph) ?? this.#encode(glyph, file);
  }

  #encode(glyph: Glyph, file: FontFile): string {
    const { advance, dx, dy } = glyph;
    const { code, width } = this.#embedded(file).include(glyph);
    const shown = ESCAPED[code >> 8] + (ESCAPED[code & 255] as string);
    const raised = dy ? `)]TJ ${dy.toFixed(3)} Ts[(${shown})]TJ 0 Ts[(` : shown;
    const encoded = shift(dx * 1000) + raised + shift((advance - dx) * 1000 - width);
    this.#glyphs.set(glyph, encoded);
    return encoded;
  }

  #embedded(file: FontFile): PdfFont {
    const font = this.#fonts.get(file) ?? this.writer.embed(file);
    this.#fonts.set(file, font);
    return font;
  }
}

/** Each byte as it stands in a PDF string. */
const ESCAPED = Array.from({ length: 256 }, (_, byte) =>
  String.fromCharCode(byte)
    .replace(/[()\\]/, '\\$&')
    .replace('\r', '\\r')
    .replace('\n', '\\n'),
);

/** Moves the pen to the right, from inside an open string. */
function shift(thousandths: number): string {
  return Math.abs(thousandths) < 0.05 ? '' : `)${Math.round(-10 * thousandths) / 10}(`;
}
