import type { Font, Word } from '../../model/face/face.ts';
import { memoized } from '../../support/memoized.ts';
import { EAST_ASIAN } from './scripts.ts';
import { kernedAtSeam } from './seams.ts';
import type { Lettering, Typeface } from './typeface.ts';

export interface Shaped {
  /** One for each font that it takes, in reading order. */
  words: Word[];
  /** Characters that no font has. They are left out of `words`. */
  missing?: string[];
}

export interface FontChoice {
  typeface: Typeface;
  font: Font;
  /** Whether text is among the characters that it is for, where it is only a part of its face. */
  covers?(text: string): boolean;
}

/** Somewhere to look for a character. */
export interface FontSupply {
  /** Whether the game names it. */
  isOwn: boolean;
  /** The fonts that may have it. Each is opened as it is reached. `beside` is a letter whose script it takes. */
  choicesFor(text: string, beside?: string): Iterable<FontChoice>;
}

interface FoundFont extends FontChoice {
  supply: FontSupply;
}

/** What Unicode shows as an emoji, and not as a letter, unless told otherwise. */
export const PICTORIAL = /\p{Emoji_Presentation}(?!\ufe0e)/u;
/** Latin has these too, but draws them narrower, or lower. */
const SHARED_SIGN = /[…‥“”‘’]/;
/** The OpenType features that are on by default. */
const USUAL = ['lnum', 'kern', 'liga', 'clig', 'calt'];
const MOST_WORDS_KEPT = 200_000;
/** Words by font, then by lettering and direction. They outlive a run, so another game or build shapes only new ones. */
const shapedIn = memoized((_: Font) => new Map<string, Map<string, Shaped>>());
let graphemes: Intl.Segmenter | undefined;

export function graphemesOf(text: string): Intl.Segments {
  graphemes ??= new Intl.Segmenter('en');
  return graphemes.segment(text);
}

/** Shapes text in one style, each distinct word once, falling back from font to font by character. */
export class Shaper {
  readonly #known: [leftToRight: Map<string, Shaped>, rightToLeft: Map<string, Shaped>];
  /** Words that took a fallback depend on the game's other fonts, so they are this shaper's own. */
  readonly #mixed = new Map<string, Shaped>();
  readonly #found = new Map<string, FoundFont | undefined>();
  readonly #first: FontChoice;

  /** Fallbacks are opened only when a character needs them. */
  constructor(
    first: FontChoice,
    readonly supplies: FontSupply[],
    readonly lettering: Lettering,
  ) {
    this.#first = first;
    const kept = shapedIn(this.#first.font);
    const wordsFor = (key: string) => kept.get(key) ?? (kept.set(key, new Map()).get(key) as Map<string, Shaped>);
    const key = `${lettering.tracking} ${lettering.features} ${lettering.lang}`;
    this.#known = [wordsFor(key), wordsFor(`${key} rtl`)];
  }

  get capHeight(): number {
    return this.#first.typeface.capHeight;
  }

  /** The features asked for that the font lacks, unless it looks that way without them. */
  get missingFeatures(): string[] {
    const widthOf = (digit: string) => this.shape(digit).words[0]?.width;
    const isInEffect = (tag: string) =>
      tag === 'tnum' || tag === 'pnum' ? (widthOf('1') === widthOf('0')) === (tag === 'tnum') : USUAL.includes(tag);
    const asked = this.lettering.features.match(/\w{4}(?==[1-9])/g) ?? [];
    return asked.filter((tag) => !this.#first.typeface.hasFeature(tag) && !isInEffect(tag));
  }

  /** The first of the game's own fonts that has a character. */
  ownFontFor(character: string): FoundFont | undefined {
    return this.#find(
      character,
      this.supplies.filter(({ isOwn }) => isOwn),
    );
  }

  shape(text: string, isRightToLeft = false): Shaped {
    const known = this.#known[isRightToLeft ? 1 : 0];
    let shaped = known.get(text) ?? (this.#mixed.size > 0 ? this.#mixed.get(isRightToLeft + text) : undefined);
    if (shaped) return shaped;
    const word = this.#first.covers?.(text) === false ? undefined : this.#shapeWith(this.#first, text, isRightToLeft);
    shaped = word ? { words: [word], missing: undefined } : this.#shapeMixed(text, isRightToLeft);
    if (known.size > MOST_WORDS_KEPT) known.clear();
    if (word) known.set(text, shaped);
    else this.#mixed.set(isRightToLeft + text, shaped);
    return shaped;
  }

  #shapeWith({ typeface, font }: FontChoice, text: string, isRightToLeft: boolean): Word | undefined {
    return typeface.shape(text, font, this.lettering, isRightToLeft);
  }

  #find(text: string, supplies: FontSupply[], beside?: string): FoundFont | undefined {
    for (const supply of supplies)
      for (const choice of supply.choicesFor(text, beside))
        if (this.#shapeWith(choice, text, false)) return { ...choice, supply };
    return undefined;
  }

  #fontFor(grapheme: string): FoundFont | undefined {
    if (!this.#found.has(grapheme))
      this.#found.set(
        grapheme,
        (PICTORIAL.test(grapheme) && this.ownFontFor(grapheme)) || this.#find(grapheme, this.supplies),
      );
    return this.#found.get(grapheme);
  }

  /** Beside Chinese or Japanese from the font of its script, a sign comes from that font too. */
  #eastAsianForm(sign: string, word: string): FoundFont | undefined {
    const letter = SHARED_SIGN.test(sign) ? [...word].find((one) => EAST_ASIAN.test(one)) : undefined;
    const supply = letter === undefined ? undefined : this.#fontFor(letter)?.supply;
    return supply && !supply.isOwn ? this.#find(sign, [supply], letter) : undefined;
  }

  #shapeMixed(text: string, isRightToLeft: boolean): Shaped {
    const runs: { text: string; choice: FoundFont }[] = [];
    const missing: string[] = [];
    for (const { segment } of graphemesOf(text)) {
      const choice = this.#eastAsianForm(segment, text) ?? this.#fontFor(segment);
      const last = runs.at(-1);
      if (!choice) missing.push(segment);
      else if (last?.choice.font === choice.font) last.text += segment;
      else runs.push({ text: segment, choice });
    }
    const words: Word[] = [];
    for (const [index, { text: part, choice }] of runs.entries()) {
      const [word, last] = [this.#shapeWith(choice, part, isRightToLeft), words.at(-1)];
      if (word && last && !isRightToLeft && choice.covers && choice.supply === runs[index - 1]?.choice.supply)
        words[words.length - 1] = kernedAtSeam(last, word, (plain) => {
          const font = this.#find(plain, [choice.supply]);
          return font && this.#shapeWith(font, plain, false);
        });
      if (word) words.push(word);
    }
    return { words, missing: missing.length > 0 ? missing : undefined };
  }
}
