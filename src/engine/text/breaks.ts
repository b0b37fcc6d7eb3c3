import { LineBreaker } from 'linebreak';

/** Most of any text is this, and Unicode's rules always allow a break after it and none within. */
const PLAIN_WORD = /[A-Za-z0-9]+[.,:;]?(?: (?=[A-Za-z0-9])|$)/y;
export const SOFT_HYPHEN = '\u00ad';
/**
 * Scripts whose letters join. The parts of a breakable word are shaped separately, which would undo the joins even in
 * mid-line.
 */
const JOINING = /[\u0600-\u08ff\u1800-\u18af]/;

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
  return breaks;
}
