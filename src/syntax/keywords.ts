import { composed } from '../model/names.ts';
import type { Keyword } from '../model/project/vocabulary.ts';

/** Scripts that are written without spaces have no word edges. */
const LETTER = '(?![\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}\\p{sc=Thai}ー])[\\p{L}\\p{N}\\p{M}\\u00ad]';

/** A stretch of text: plain, or one keyword as it was typed. */
export interface KeywordPart {
  text: string;
  keyword?: Keyword;
}

/** Finds a game's keywords in text that has no markup left. */
export class KeywordFinder {
  /** The names that hold a keyword among other words. Flying Carpet is a name wherever it stands. */
  readonly names: string[] = [];
  readonly #asTyped = new Map<string, Keyword | undefined>();
  readonly #inCapitals = new Map<string, Keyword | undefined>();
  #pattern: RegExp;

  constructor(keywords: Iterable<Keyword>, names: Iterable<string>, lang?: string) {
    const learn = (form: string, keyword?: Keyword) => {
      this.#asTyped.set(form, keyword);
      for (const capitals of [form.toUpperCase(), form.toLocaleUpperCase(lang)])
        this.#inCapitals.set(capitals, keyword);
    };
    for (const keyword of keywords) for (const form of keyword.forms) learn(form, keyword);
    this.#pattern = this.#compile();
    for (const name of new Set(names)) {
      const parts = this.split(name);
      // "Ward 2" is the keyword and its amount, whatever is named after it.
      const hasOtherWords = parts.some(({ text, keyword }) => !keyword && /\p{L}{2}/u.test(text));
      if (hasOtherWords && parts.some(({ keyword }) => keyword)) this.names.push(composed(name));
    }
    for (const name of this.names) learn(name);
    if (this.names.length > 0) this.#pattern = this.#compile();
  }

  #compile(): RegExp {
    const forms = [...new Set([...this.#asTyped.keys(), ...this.#inCapitals.keys()])].sort(
      (a, b) => b.length - a.length,
    );
    const choices = forms.map((form) => form.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|') || '(?!)';
    const edge = `(?!(?<=${LETTER})${LETTER})`;
    return new RegExp(`(\\\\)?${edge}(${choices})${edge}`, 'gu');
  }

  /** In text that `isInCapitals`, as `upper` leaves it, a keyword is in capitals too. */
  split(typed: string, isInCapitals = false): KeywordPart[] {
    const text = composed(typed);
    const parts: KeywordPart[] = [];
    let done = 0;
    this.#pattern.lastIndex = 0;
    for (let match = this.#pattern.exec(text); match; match = this.#pattern.exec(text)) {
      const [whole, backslash, form = ''] = match;
      const keyword = this.#asTyped.get(form) ?? (isInCapitals ? this.#inCapitals.get(form) : undefined);
      if (!keyword && !backslash) continue;
      if (match.index > done) parts.push({ text: text.slice(done, match.index) });
      parts.push({ text: form, keyword: backslash ? undefined : keyword });
      done = match.index + whole.length;
    }
    if (done === 0) return [{ text: typed }];
    return done < text.length ? [...parts, { text: text.slice(done) }] : parts;
  }
}

interface Named<T> {
  title: string;
  components: readonly { entries: readonly T[] }[];
  keywords: ReadonlyMap<string, Keyword>;
  lang?: string;
}

/** Undefined for a game with no keywords. */
export function keywordFinderOf<T extends { name: string }>(
  { title, components, keywords, lang }: Named<T>,
  nameOf = ({ name }: T) => name,
): KeywordFinder | undefined {
  if (keywords.size === 0) return undefined;
  const names = components.flatMap(({ entries }) => entries.map(nameOf));
  return new KeywordFinder(keywords.values(), [title, ...names], lang);
}

/** Whether a line has no small letter outside its braces. */
export function isInCapitals(spans: readonly { text: string; token?: boolean }[]): boolean {
  return spans.every(({ text, token }) => token || !/\p{Ll}/u.test(text));
}
