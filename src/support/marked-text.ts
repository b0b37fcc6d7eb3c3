/** A stretch of text that both versions have, or only one of them. */
export interface MarkedText {
  text: string;
  side: 'both' | 'before' | 'after';
}

/** Past this many pairs of words, all from the first difference to the last is marked. */
const MOST_PAIRS = 4_000_000;
/** The characters kept on each side of a change. */
const CONTEXT = 40;

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });
const wordsOf = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** Two texts as one, by their longest common run of words. */
export function markWords(before: string, after: string): MarkedText[] {
  const [old, now] = [wordsOf(before), wordsOf(after)];
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const stretches: MarkedText[] = [];
  const apart = { before: '', after: '' };
  let shared = old.slice(0, head).join('');
  const flush = () => {
    for (const side of ['before', 'after'] as const) if (apart[side]) stretches.push({ text: apart[side], side });
    if (shared) stretches.push({ text: shared, side: 'both' });
    apart.before = apart.after = shared = '';
  };
  for (const { text, side } of align(old.slice(head, old.length - tail), now.slice(head, now.length - tail))) {
    if (side === 'both') shared += text;
    else {
      // A space between two changes would cut one phrase into scraps.
      if (shared === ' ' && (apart.before || apart.after)) {
        apart.before += shared;
        apart.after += shared;
        shared = '';
      }
      if (shared) flush();
      apart[side] += text;
    }
  }
  shared += old.slice(old.length - tail).join('');
  flush();
  return stretches;
}

function align(old: string[], now: string[]): MarkedText[] {
  if (old.length * now.length > MOST_PAIRS)
    return [
      { text: old.join(''), side: 'before' },
      { text: now.join(''), side: 'after' },
    ];
  const width = now.length + 1;
  const lengths = new Uint16Array((old.length + 1) * width);
  const common = (from: number, to: number) => lengths[from * width + to] as number;
  for (let from = old.length - 1; from >= 0; from--) {
    for (let to = now.length - 1; to >= 0; to--)
      lengths[from * width + to] =
        old[from] === now[to] ? common(from + 1, to + 1) + 1 : Math.max(common(from + 1, to), common(from, to + 1));
  }
  const words: MarkedText[] = [];
  for (let from = 0, to = 0; from < old.length || to < now.length; ) {
    const isGone = to === now.length || (from < old.length && common(from + 1, to) >= common(from, to + 1));
    const side = old[from] === now[to] ? 'both' : isGone ? 'before' : 'after';
    words.push({ text: (side === 'after' ? now[to] : old[from]) as string, side });
    if (side !== 'after') from++;
    if (side !== 'before') to++;
  }
  return words;
}

/** With the middle of each long stretch left out. `kept` and `keptChanged` are the characters left at each end of one. */
export function abridged(stretches: readonly MarkedText[], kept = CONTEXT, keptChanged = Infinity): MarkedText[] {
  return stretches.map((stretch, index) => {
    const letters = [...stretch.text];
    const isSame = stretch.side === 'both';
    const most = isSame ? kept : keptChanged;
    if (letters.length <= 3 * most) return stretch;
    const start = isSame && index === 0 ? '' : letters.slice(0, most).join('');
    const end = isSame && index === stretches.length - 1 ? '' : letters.slice(-most).join('');
    return { ...stretch, text: `${start.replace(/(?<=\s)\S*$/, '')}…${end.replace(/^\S*(?=\s)/, '')}` };
  });
}
