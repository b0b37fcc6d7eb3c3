import bidiFactory from 'bidi-js';

export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]|[\ud802\ud803\ud83a\ud83b]/;
let bidi: ReturnType<typeof bidiFactory> | undefined;

export interface Directions {
  /** For each UTF-16 unit; odd is right to left. */
  levels: Uint8Array;
  isRightToLeft: boolean;
}

export const runsRightToLeft = (lang: string) =>
  /^(Arab|Hebr|Syrc|Thaa|Nkoo|Adlm|Rohg)$/.test(new Intl.Locale(lang).maximize().script ?? '');

/** Undefined for text that runs left to right throughout. It runs the way of `lang`, if that is right to left, else of its first letter. */
export function directionsOf(text: string, lang?: string): Directions | undefined {
  if (!RIGHT_TO_LEFT.test(text)) return undefined;
  bidi ??= bidiFactory();
  const { levels, paragraphs } = bidi.getEmbeddingLevels(text, lang && runsRightToLeft(lang) ? 'rtl' : undefined);
  return { levels, isRightToLeft: paragraphs[0]?.level === 1 };
}

/** Puts one line's pieces in left-to-right order, by rule L2 of the Unicode bidirectional algorithm. */
export function visualOrder<T>(pieces: T[], levels: number[]): T[] {
  const line = pieces.map((piece, index) => ({ piece, level: levels[index] as number }));
  for (let level = Math.max(...levels); level > 0; level--) {
    for (let start = 0; start < line.length; start++) {
      let end = start;
      while ((line[end]?.level ?? 0) >= level) end++;
      line.splice(start, end - start, ...line.slice(start, end).reverse());
      start = end;
    }
  }
  return line.map(({ piece }) => piece);
}
