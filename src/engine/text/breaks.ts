import { LineBreaker } from 'linebreak';

/** Most of any text is this, and Unicode's rules always allow a break after it and none within. */
const PLAIN_WORD = /[A-Za-z0-9]+[.,:;]?(?: (?=[A-Za-z0-9])|$)/y;
const SOFT_HYPHEN = '\u00ad';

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
    // A break at a soft hyphen would need a hyphen drawn, so the word stays whole.
    if (text[position - 1] !== SOFT_HYPHEN || position === text.length) breaks.push(position);
  }
  return breaks;
}
