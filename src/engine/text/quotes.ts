import type { Phrase } from './resolve.ts';

/** The marks that open and close a quotation, then one inside it. Any other language has those of English. */
const MARKS: Record<string, string> = {
  '„“‚‘': 'de cs sk sl is et bs hr',
  '„“„“': 'bg lt mk',
  '„”«»': 'pl ro',
  '„”»«': 'hu',
  '„”’’': 'sr',
  '””’’': 'sv fi he',
  '«»“”': 'fr es it ca el gl eu sq pt-PT',
  '«»„“': 'ru uk be',
  '«»‘’': 'no nb nn',
  '«»‹›': 'de-CH de-LI fr-CH it-CH fa rm',
  '”“’‘': 'ar ur',
  '「」『』': 'ja zh-Hant zh-TW zh-HK',
};
const ENGLISH = '“”‘’';
const WORD = /[\p{L}\p{N}]/u;
const OPENS_AFTER = /[\s([{/<\-–—]/;
/** A later mark that ends a word, and is not inside one. */
const CLOSER = /\S'(?![\p{L}\p{N}])/u;
const ELISION = /^(?:\d0s|em|n|tis|twas|til)\b/i;
/** Stands for an icon or for literal text. */
const OTHER = '\ufffc';

/** A tag, then what is left of it as each last part is dropped. */
export function fallbacksOf(lang: string): string[] {
  const parts = lang.split('-');
  return parts.map((_, index) => parts.slice(0, parts.length - index).join('-'));
}

function marksOf(lang: string): string[] {
  const listed = (tag: string) => Object.keys(MARKS).filter((marks) => MARKS[marks]?.split(' ').includes(tag));
  const marks = [...(fallbacksOf(lang).flatMap(listed)[0] ?? ENGLISH)];
  return /^fr\b(?!-CH)/.test(lang) ? [`${marks[0]}\u00a0`, `\u00a0${marks[1]}`, ...marks.slice(2)] : marks;
}

/** Turns the straight quotes of a text's lines into the language's own. Inches, feet, `\"` and `\'` stay straight. */
export function withSmartQuotes(lines: Phrase[][], lang = 'en'): Phrase[][] {
  const typed = ({ text, art, isLiteral }: Phrase) => (art || isLiteral ? OTHER : text);
  const whole = lines.map((line) => `${line.map(typed).join('')}\n`).join('');
  if (!/["']/.test(whole)) return lines;
  const marks = marksOf(lang);
  const isOpen = [false, false];
  let lastOpened = -2;
  const markAt = (at: number): string => {
    const level = Number(whole[at] === "'");
    const [before = ' ', after = ' '] = [whole[at - 1], whole[at + 1]];
    const startsWord = OPENS_AFTER.test(before) || lastOpened === at - 1;
    const rest = whole.slice(at + 1, at + 2000);
    if (!isOpen[level] && /[\d¼½¾]/.test(before) && !(level && /\p{L}/u.test(after))) return whole[at] as string;
    if (level && WORD.test(before) && WORD.test(after)) return '’';
    if (level && !isOpen[1] && (!startsWord || ELISION.test(rest) || !CLOSER.test(rest))) return '’';
    const opens = !isOpen[level] || (startsWord && WORD.test(after));
    isOpen[level] = opens;
    if (opens) lastOpened = at;
    return marks[2 * level + Number(!opens)] as string;
  };
  let offset = 0;
  return lines.map((line) => {
    const quoted = line.map((phrase) => {
      const start = offset;
      offset += typed(phrase).length;
      if (typed(phrase) === OTHER) return phrase;
      const text = phrase.text.replace(/\\?["']/g, (found, at) => found[1] ?? markAt(start + at));
      return { ...phrase, text: text.replace(/\u00a0 | \u00a0/g, '\u00a0') };
    });
    offset++;
    return quoted;
  });
}
