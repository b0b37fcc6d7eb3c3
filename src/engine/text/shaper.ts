import type { Font, Word } from '../../model/face/face.ts';
import { memoized } from '../../support/memoized.ts';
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
  isBundled: boolean;
}

/** What Unicode shows as an emoji, and not as a letter, unless told otherwise. */
export const PICTORIAL = /\p{Emoji_Presentation}(?!\ufe0e)/u;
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
  readonly #first: FontChoice;

  /** Fallbacks are opened only when a character needs them. */
  constructor(
    readonly choices: (() => FontChoice)[],
    readonly lettering: Lettering,
  ) {
    this.#first = (choices[0] as () => FontChoice)();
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
  ownFontFor(character: string): (() => FontChoice) | undefined {
    return this.choices.find((choice) => !choice().isBundled && this.#shapeWith(choice(), character, false));
  }

  shape(text: string, isRightToLeft = false): Shaped {
    const known = this.#known[isRightToLeft ? 1 : 0];
    let shaped = known.get(text) ?? (this.#mixed.size > 0 ? this.#mixed.get(isRightToLeft + text) : undefined);
    if (shaped) return shaped;
    const word = this.#shapeWith(this.#first, text, isRightToLeft);
    shaped = word ? { words: [word], missing: undefined } : this.#shapeMixed(text, isRightToLeft);
    if (known.size > MOST_WORDS_KEPT) known.clear();
    if (word) known.set(text, shaped);
    else this.#mixed.set(isRightToLeft + text, shaped);
    return shaped;
  }

  #shapeWith({ typeface, font }: FontChoice, text: string, isRightToLeft: boolean): Word | undefined {
    return typeface.shape(text, font, this.lettering, isRightToLeft);
  }

  #shapeMixed(text: string, isRightToLeft: boolean): Shaped {
    const runs: { text: string; choice: () => FontChoice }[] = [];
    const missing: string[] = [];
    for (const { segment } of graphemesOf(text)) {
      const choice =
        (PICTORIAL.test(segment) && this.ownFontFor(segment)) ||
        this.choices.find((candidate) => this.#shapeWith(candidate(), segment, isRightToLeft));
      const last = runs.at(-1);
      if (!choice) missing.push(segment);
      else if (last?.choice === choice) last.text += segment;
      else runs.push({ text: segment, choice });
    }
    const words = runs.flatMap((run) => this.#shapeWith(run.choice(), run.text, isRightToLeft) ?? []);
    return { words, missing: missing.length > 0 ? missing : undefined };
  }
}
