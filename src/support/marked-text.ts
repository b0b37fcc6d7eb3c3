import { diffArrays } from 'diff';

/** A stretch of text that both versions have, or only one of them. */
export interface MarkedText {
  text: string;
  side: 'both' | 'before' | 'after';
}

/** Past this many words added and taken away, the whole text is marked. */
const MOST_EDITS = 2000;
/** The characters kept on each side of a change. */
const CONTEXT = 40;

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });
const wordsOf = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** Two texts as one, by their longest common run of words. */
export function markWords(before: string, after: string): MarkedText[] {
  const stretches: MarkedText[] = [];
  const apart = { before: '', after: '' };
  let shared = '';
  const flush = () => {
    for (const side of ['before', 'after'] as const) if (apart[side]) stretches.push({ text: apart[side], side });
    if (shared) stretches.push({ text: shared, side: 'both' });
    apart.before = apart.after = shared = '';
  };
  for (const { text, side } of align(before, after)) {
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
  flush();
  return stretches;
}

function align(before: string, after: string): MarkedText[] {
  const changes = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MOST_EDITS });
  return (
    changes?.map(({ value, added, removed }) => ({
      text: value.join(''),
      side: added ? 'after' : removed ? 'before' : 'both',
    })) ?? [
      { text: before, side: 'before' },
      { text: after, side: 'after' },
    ]
  );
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
