import { LineBreaker } from 'linebreak';

/** Most of any text is this, and Unicode's rules always allow a break after it and none within. */
const PLAIN_WORD = /[A-Za-z0-9]+[.,:;]?(?: (?=[A-Za-z0-9])|$)/y;
export const SOFT_HYPHEN = '\u00ad';
/**
 * Scripts whose letters join. The parts of a breakable word are shaped separately, which would undo the joins even in
 * mid-line.
 */
const JOINING = /[\u0600-\u08ff\u1800-\u18af]/;
/** Korean is broken at its spaces, unless a word is longer than this, and may not fit on a line. */
const KOREAN_WORD = /(?<![\uac00-\ud7a3])[\w%]{0,4}[\uac00-\ud7a3]{1,8}(?![\uac00-\ud7a3])/g;
/** Thai, Lao, Burmese and Khmer have no spaces between words, and the algorithm leaves them to a dictionary. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]{2,}/g;
const MAY_BE_EITHER = /[\u0e00-\u17ff\uac00-\ud7a3]/;

let dictionary: Intl.Segmenter | undefined;

/** The offsets after which a line may end, by the Unicode line breaking algorithm. */
export function lineBreaks(text: string): number[] {
  const breaks: number[] = [];
  let done = 0;
  PLAIN_WORD.lastIndex = 0;
  while (PLAIN_WORD.test(text)) {
    done = PLAIN_WORD.lastIndex;
    breaks.push(done);
  }
  if (done === text.length) return breaks;
  const breaker = new LineBreaker(text.slice(done));
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    const position = done + next.position;
    const isJoined = text[position - 1] === SOFT_HYPHEN && JOINING.test(text.charAt(position));
    if (!isJoined) breaks.push(position);
  }
  return MAY_BE_EITHER.test(text) ? betweenWords(breaks, text) : breaks;
}

function betweenWords(breaks: number[], text: string): number[] {
  const kept = new Set(breaks);
  for (const { index, 0: word } of text.matchAll(KOREAN_WORD))
    for (let at = 1; at < word.length; at++) kept.delete(index + at);
  for (const { index, 0: run } of text.matchAll(UNSPACED)) {
    dictionary ??= new Intl.Segmenter('th', { granularity: 'word' });
    for (const word of dictionary.segment(run)) if (word.index > 0 && word.isWordLike) kept.add(index + word.index);
  }
  return [...kept].sort((a, b) => a - b);
}
