import type { Font, FontFile, Glyph, Word } from '../../model/face/face.ts';
import { memoized } from '../../support/memoized.ts';
import { HarfBuzz, tagOf } from './harfbuzz.ts';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const [LEFT_TO_RIGHT, RIGHT_TO_LEFT] = [4, 5];
const MONOTONE_CHARACTERS = 1;
const REMOVE_DEFAULT_IGNORABLES = 8;
/** In words of four bytes: HarfBuzz's record of a glyph, or of its position, and of a feature. */
const [GLYPH_RECORD, FEATURE_RECORD] = [5, 4];
const MOST_FEATURES = 1 << 16;

const hb = new HarfBuzz('harfbuzz');
const buffer = hb.call('buffer_create');
hb.call('buffer_set_cluster_level', buffer, MONOTONE_CHARACTERS);
hb.call('buffer_set_flags', buffer, REMOVE_DEFAULT_IGNORABLES);
const clear = hb.find('buffer_clear_contents');
const addText = hb.find('buffer_add_utf16');
const setDirection = hb.find('buffer_set_direction');
const setLanguage = hb.find('buffer_set_language');
const guessScript = hb.find('buffer_guess_segment_properties');
const shapeBuffer = hb.find('shape');
const lengthOf = hb.find('buffer_get_length');
const infosOf = hb.find('buffer_get_glyph_infos');
const positionsOf = hb.find('buffer_get_glyph_positions');

let scratch = { address: 0, size: 0 };

/** Scratch space in HarfBuzz's memory, valid until the next call. */
function scratchFor(size: number): number {
  if (size > scratch.size) {
    hb.free(scratch.address);
    scratch = { address: hb.allocate(2 * size), size: 2 * size };
  }
  return scratch.address;
}

const released = new FinalizationRegistry(([font, face, file]: [number, number, number]) => {
  hb.call('font_destroy', font);
  hb.call('face_destroy', face);
  hb.free(file);
});

/** How letters are set, whatever their font. */
export interface Lettering {
  /** In ems. */
  tracking: number;
  /** As HarfBuzz reads them: `smcp=1,liga=0`. */
  features: string;
  lang?: string;
}

/** What is made in HarfBuzz's memory is never freed, so letterings that are alike share it. */
const settings = new Map<string, { language: number; features: number; count: number }>();

const settingsOf = memoized(({ tracking, features, lang = '' }: Lettering) => {
  // Spaced-out letters must not be joined.
  const named = [...(tracking === 0 ? [] : ['liga=0', 'clig=0']), ...(features ? features.split(',') : [])];
  const key = `${lang} ${named}`;
  const known = settings.get(key);
  if (known) return known;
  const read = (name: string, text: string, into = 0) => {
    const address = hb.store(Buffer.from(`${text}\0`));
    const result = hb.call(name, address, -1, into);
    hb.free(address);
    return result;
  };
  const made = {
    language: read('language_from_string', lang),
    features: hb.allocate(4 * FEATURE_RECORD * named.length),
    count: 0,
  };
  for (const feature of named)
    made.count += read('feature_from_string', feature, made.features + 4 * FEATURE_RECORD * made.count);
  settings.set(key, made);
  return made;
});

/** One font file, ready to shape with. */
export class Typeface implements FontFile {
  readonly #font: number;
  readonly #face: number;
  #features: Set<number> | undefined;
  readonly #unit: number;
  readonly #variants: Font[] = [];
  /** Most glyphs are set alike in every word, so words share them. */
  readonly #glyphs = new Map<number, Glyph>();
  /** In ems. */
  readonly capHeight: number;

  static readonly open = memoized((bytes: Buffer) => new Typeface(bytes));

  private constructor(readonly bytes: Buffer) {
    const file = hb.store(bytes);
    this.#face = hb.faceAt(file, bytes.length);
    this.#font = hb.call('font_create', this.#face);
    released.register(this, [this.#font, this.#face, file]);
    this.#unit = 1 / hb.call('face_get_upem', this.#face);
    const at = scratchFor(16);
    const capital = hb.call('font_get_nominal_glyph', this.#font, 0x48, at) && (hb.words[at / 4] as number);
    const top = hb.call('font_get_glyph_extents', this.#font, capital, at) && (hb.words[at / 4 + 1] as number);
    this.capHeight = top * this.#unit || 0.7;
  }

  hasFeature(tag: string): boolean {
    this.#features ??= new Set(
      ['GSUB', 'GPOS'].flatMap((table) => {
        const count = scratchFor(4 + 4 * MOST_FEATURES) / 4;
        hb.words[count] = MOST_FEATURES;
        hb.call('ot_layout_table_get_feature_tags', this.#face, tagOf(table), 0, 4 * count, 4 * count + 4);
        return [...hb.words.subarray(count + 1, count + 1 + (hb.words[count] as number))];
      }),
    );
    return this.#features.has(tagOf(tag));
  }

  variant(embolden: boolean, slant: boolean): Font {
    const index = Number(embolden) * 2 + Number(slant);
    this.#variants[index] ??= { file: this, embolden, slant };
    return this.#variants[index];
  }

  /** Undefined if the font lacks any of the characters. Glyphs come in left-to-right order. */
  shape(text: string, font: Font, lettering: Lettering, isRightToLeft: boolean): Word | undefined {
    const count = this.#fillBuffer(text, lettering, isRightToLeft);
    const infos = infosOf(buffer, 0) >> 2;
    const positions = positionsOf(buffer, 0) >> 2;
    const { words } = hb;
    const end = infos + count * GLYPH_RECORD;
    const clusterAt = (at: number) => (at >= infos && at < end ? (words[at + 2] as number) : text.length);
    const step = isRightToLeft ? -GLYPH_RECORD : GLYPH_RECORD;
    let textEnd = text.length;
    while (textEnd > 0 && (text[textEnd - 1] === ' ' || text[textEnd - 1] === '\u3000')) textEnd--;
    const glyphs = new Array<Glyph>(count);
    let width = 0;
    let space = 0;
    for (let index = 0, at = infos; index < count; index++, at += GLYPH_RECORD) {
      const id = words[at] as number;
      if (id === 0) return undefined;
      const cluster = words[at + 2] as number;
      let next = at + step;
      while (clusterAt(next) === cluster) next += step;
      const typed = clusterAt(at - step) === cluster ? '' : text.slice(cluster, clusterAt(next));
      const characters = typed.length > 1 ? typed.replace(INVISIBLE, '') : typed;
      const position = positions + index * GLYPH_RECORD;
      const units = words[position] as number;
      const advance = units * this.#unit + (units === 0 ? 0 : lettering.tracking);
      const dx = (words[position + 2] as number) * this.#unit;
      const dy = (words[position + 3] as number) * this.#unit;
      const key = id ^ ((units & 0x3fff) << 16);
      let glyph = this.#glyphs.get(key);
      if (
        !glyph ||
        glyph.id !== id ||
        glyph.text !== characters ||
        glyph.advance !== advance ||
        glyph.dx !== dx ||
        glyph.dy !== dy
      ) {
        glyph = { id, text: characters, advance, dx, dy };
        this.#glyphs.set(key, glyph);
      }
      glyphs[index] = glyph;
      width += advance;
      if (cluster >= textEnd) space += advance;
    }
    return { font, text, glyphs, width, space };
  }

  /** Leaves the text's glyphs in HarfBuzz's buffer, and gives their number. */
  #fillBuffer(text: string, lettering: Lettering, isRightToLeft: boolean): number {
    const { language, features, count } = settingsOf(lettering);
    const address = scratchFor(2 * text.length);
    const { halves } = hb;
    for (let index = 0; index < text.length; index++) halves[(address >> 1) + index] = text.charCodeAt(index);
    clear(buffer);
    addText(buffer, address, text.length, 0, text.length);
    setDirection(buffer, isRightToLeft ? RIGHT_TO_LEFT : LEFT_TO_RIGHT);
    if (language) setLanguage(buffer, language);
    guessScript(buffer);
    shapeBuffer(this.#font, buffer, features, count);
    return lengthOf(buffer);
  }
}
