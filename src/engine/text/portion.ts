// Text that runs on is cut after its markup, keywords and quotes are worked out, so all of those carry across a break.
// An offset counts characters through the whole text, with one for each icon and one for the end of each line.
import type { Blame } from '../../model/face/blame.ts';
import type { Portion } from '../../model/face/portion.ts';
import { addressesIn } from './addresses.ts';
import { directionsOf } from './bidi.ts';
import { lineBreaks, SOFT_HYPHEN } from './breaks.ts';
import type { Phrase } from './resolve.ts';

/** The whole of a text that runs on. */
export interface Passage {
  lines: Phrase[][];
  /** In points. */
  mostShrink: number;
  blame?: Blame;
}

/** Tells a box with `overflow: run-on` what to show. */
export interface RunOnOrder {
  portion: Portion;
  /** Given while a portion is only tried, when it may shrink no further. Each such box adds its text. */
  found?: Map<object, Passage>;
}

/** Where a face may end. Each list includes the one before it. */
export interface Pauses {
  paragraph: number[];
  sentence: number[];
  word: number[];
}

const ICON = '\u3013';
/** "Dr." and "J." seldom end a sentence. */
const ABBREVIATION = /(?<!\p{L})\p{Lu}\p{Ll}{0,2}\. $/u;
const AMOUNT = /\d ?$/;

const textOf = (phrases: Phrase[]) => phrases.map(({ art, text }) => (art ? ICON : text)).join('');

/** What offsets count through. */
export const wholeText = ({ lines }: Pick<Passage, 'lines'>) => lines.map(textOf).join('\n');

/** The lines of a portion, each with its index in the whole. One that `isContinued` began on the face before. */
export function cutLines(lines: Phrase[][], { from, to = Infinity }: Portion) {
  let at = 0;
  const kept = lines.flatMap((line, index) => {
    const start = at;
    const phrases = line.flatMap((phrase) => {
      const begin = at;
      at += phrase.art ? 1 : phrase.text.length;
      if (at <= from || begin >= to) return [];
      if (phrase.art) return phrase;
      const text = phrase.text.slice(Math.max(0, from - begin), to - begin);
      return { ...phrase, text: at >= to ? text.trimEnd() : text };
    });
    return at++ < from || start >= to ? [] : { index, phrases, isContinued: start < from };
  });
  return kept.slice(0, kept.findLastIndex(({ phrases }) => phrases.length > 0) + 1 || 1);
}

/** A heading, or a line that leads into a list, belongs with what follows. */
const leadsOn = (line: Phrase[]) =>
  /[:：]$/.test(textOf(line)) || (line.every(({ bold }) => bold) && !/\p{STerm}\P{L}*$/u.test(textOf(line)));

export function pausesIn({ lines }: Passage, lang?: string): Pauses {
  const pauses: Pauses = { paragraph: [], sentence: [], word: [] };
  const segmenter = new Intl.Segmenter(lang, { granularity: 'sentence' });
  let at = 0;
  let before: Phrase[] | undefined;
  for (const line of lines) {
    const text = textOf(line);
    if (text !== '' && before)
      for (const list of leadsOn(before) ? [pauses.word] : Object.values(pauses)) list.push(at);
    const sentences = new Set(Array.from(segmenter.segment(text), ({ index }) => index));
    for (const offset of breaksIn(text, lang)) {
      pauses.word.push(at + offset);
      if (sentences.has(offset) && !ABBREVIATION.test(text.slice(Math.max(0, offset - 6), offset)))
        pauses.sentence.push(at + offset);
    }
    if (text !== '') before = line;
    at += text.length + 1;
  }
  return pauses;
}

/** A line may end within a word or an address, but a face may not. Nor may the rest of a paragraph change direction. */
function breaksIn(text: string, lang?: string): number[] {
  const addresses = addressesIn(text);
  const directions = directionsOf(text, lang);
  const turns = (offset: number) =>
    directions &&
    (directionsOf(text.slice(offset, offset + 80), lang)?.isRightToLeft ?? false) !== directions.isRightToLeft;
  return lineBreaks(text).filter(
    (offset) =>
      offset < text.length &&
      ![SOFT_HYPHEN, '-'].includes(text.charAt(offset - 1)) &&
      !(text[offset] === ICON && AMOUNT.test(text.slice(Math.max(0, offset - 2), offset))) &&
      !addresses.some(([start, end]) => start < offset && offset < end) &&
      !turns(offset),
  );
}
