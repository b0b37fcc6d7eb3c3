import { createRequire } from 'node:module';
import { SOFT_HYPHEN } from './breaks.ts';
import { fallbacksOf } from './quotes.ts';

type Hyphenator = (text: string) => string;

const WORD = /[\p{L}\p{M}\u00ad]{5,}/gu;
/** The fewest letters that go on to the next line. */
const LEAST_AFTER = 3;
/** Where the library files a language's patterns under another name. */
const FILED_AS: Record<string, string> = { 'sr-latn': 'sh-latn', 'de-ch': 'de-1996' };

const loaded = new Map<string, Hyphenator | undefined>();

/** What puts U+00AD where a language's words may break. Undefined if there are no patterns for it. */
export function hyphenatorFor(lang: string): Hyphenator | undefined {
  if (!loaded.has(lang)) loaded.set(lang, load(lang));
  return loaded.get(lang);
}

function load(lang: string): Hyphenator | undefined {
  const installed = createRequire(import.meta.url);
  for (const tag of fallbacksOf(lang.toLowerCase())) {
    try {
      const { hyphenateSync } = installed(`hyphen/${FILED_AS[tag] ?? tag}/index.js`);
      return (text) => text.replace(WORD, (word) => hyphenated(word, lang, hyphenateSync));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    }
  }
  return undefined;
}

/** A word with a break of the designer's own gets no others. */
function hyphenated(word: string, lang: string, byPatterns: Hyphenator): string {
  const small = word.toLocaleLowerCase(lang);
  if (word.includes(SOFT_HYPHEN) || small.length !== word.length) return word;
  let at = 0;
  return byPatterns(small)
    .split(SOFT_HYPHEN)
    .map(
      ({ length }) => (at > 0 && word.length - at >= LEAST_AFTER ? SOFT_HYPHEN : '') + word.slice(at, (at += length)),
    )
    .join('');
}
