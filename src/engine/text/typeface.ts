import type * as HarfBuzz from 'harfbuzzjs';
import type { Font, FontFile, Glyph, Word } from '../../model/face.ts';

const opened = new WeakMap<Buffer, Typeface>();
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

let hb: typeof HarfBuzz;
let buffer: HarfBuzz.Buffer;
/** Spaced-out letters must not be joined. */
let noLigatures: HarfBuzz.Feature[];

/** Must have finished before any font is opened. */
export async function loadShaping(): Promise<void> {
  hb ??= await import('harfbuzzjs');
  if (buffer) return;
  buffer = new hb.Buffer();
  buffer.setClusterLevel(hb.ClusterLevel.MONOTONE_CHARACTERS);
  buffer.setFlags(hb.BufferFlag.REMOVE_DEFAULT_IGNORABLES);
  noLigatures = ['liga', 'clig'].map((tag) => new hb.Feature(tag, 0));
}

/** How letters are set, whatever their font. */
export interface Lettering {
  /** In ems. */
  tracking: number;
  /** As HarfBuzz reads them: `smcp=1,liga=0`. */
  features: string;
  lang?: string;
}

function featuresOf({ tracking, features }: Lettering): HarfBuzz.Feature[] | undefined {
  const spaced = tracking === 0 ? undefined : noLigatures;
  if (!features) return spaced;
  return [...(spaced ?? []), ...features.split(',').flatMap((feature) => hb.Feature.fromString(feature) ?? [])];
}

/** One font file, ready to shape with. */
export class Typeface implements FontFile {
  readonly #font: HarfBuzz.Font;
  readonly #face: HarfBuzz.Face;
  #features: Set<string> | undefined;
  readonly #unit: number;
  readonly #variants: Font[] = [];
  /** In ems. */
  readonly capHeight: number;

  static open(bytes: Buffer): Typeface {
    const typeface = opened.get(bytes) ?? new Typeface(bytes);
    opened.set(bytes, typeface);
    return typeface;
  }

  private constructor(readonly bytes: Buffer) {
    const face = new hb.Face(new hb.Blob(bytes));
    this.#face = face;
    this.#font = new hb.Font(face);
    this.#unit = 1 / face.upem;
    this.capHeight = (this.#font.glyphExtents(this.#font.nominalGlyph(0x48) ?? 0)?.yBearing ?? 0) * this.#unit || 0.7;
  }

  hasFeature(tag: string): boolean {
    this.#features ??= new Set([...this.#face.getTableFeatureTags('GSUB'), ...this.#face.getTableFeatureTags('GPOS')]);
    return this.#features.has(tag);
  }

  variant(embolden: boolean, slant: boolean): Font {
    const index = Number(embolden) * 2 + Number(slant);
    this.#variants[index] ??= { file: this, embolden, slant };
    return this.#variants[index];
  }

  /** Undefined if the font lacks any of the characters. Glyphs come in left-to-right order. */
  shape(text: string, font: Font, lettering: Lettering, isRightToLeft: boolean): Word | undefined {
    const { tracking, lang } = lettering;
    buffer.clearContents();
    buffer.addText(text);
    buffer.setDirection(isRightToLeft ? hb.Direction.RTL : hb.Direction.LTR);
    if (lang) buffer.setLanguage(lang);
    buffer.guessSegmentProperties();
    hb.shape(this.#font, buffer, featuresOf(lettering));
    const infos = buffer.getGlyphInfos();
    const positions = buffer.getGlyphPositions();
    const step = isRightToLeft ? -1 : 1;
    let textEnd = text.length;
    while (text[textEnd - 1] === ' ' || text[textEnd - 1] === '\u3000') textEnd--;
    const glyphs: Glyph[] = [];
    let width = 0;
    let space = 0;
    for (let index = 0; index < infos.length; index++) {
      const { codepoint: id, cluster } = infos[index] as HarfBuzz.GlyphInfo;
      const { xAdvance, xOffset, yOffset } = positions[index] as HarfBuzz.GlyphPosition;
      if (id === 0) return undefined;
      let next = index + step;
      while (clusterAt(infos, next) === cluster) next += step;
      const characters = clusterAt(infos, index - step) === cluster ? '' : text.slice(cluster, clusterAt(infos, next));
      const advance = xAdvance * this.#unit + (xAdvance === 0 ? 0 : tracking);
      glyphs.push({
        id,
        text: characters.length > 1 ? characters.replace(INVISIBLE, '') : characters,
        advance,
        dx: xOffset * this.#unit,
        dy: yOffset * this.#unit,
      });
      width += advance;
      if (cluster >= textEnd) space += advance;
    }
    return { font, text, glyphs, width, space };
  }
}

/** Reading past either end of an array would cost V8's optimised code. */
function clusterAt(infos: HarfBuzz.GlyphInfo[], index: number): number | undefined {
  return index >= 0 && index < infos.length ? (infos[index] as HarfBuzz.GlyphInfo).cluster : undefined;
}
