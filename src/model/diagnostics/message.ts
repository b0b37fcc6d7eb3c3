import { distance } from 'fastest-levenshtein';
import { composed } from '../names.ts';

/** The candidate that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = composed(typed).toLowerCase().slice(0, 100);
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    const name = composed(candidate).toLowerCase();
    const gap = slipsBetween(wanted, name);
    if (gap < bestDistance && isPlausible(gap, wanted, name)) [best, bestDistance] = [candidate, gap];
  }
  return best;
}

/** Two edits can turn one short word into another, so they count only if they just add or drop letters, as in `cnt`. */
function isPlausible(gap: number, typed: string, name: string): boolean {
  const [short, long] = [Math.min(typed.length, name.length), Math.max(typed.length, name.length)];
  return gap < long && (gap <= Math.max(1, long / 3) || (gap === long - short && short > 1 && typed[0] === name[0]));
}

/** Edit distance, except that two neighbours swapped, the commonest slip, are nearer than any other. */
function slipsBetween(typed: string, name: string): number {
  const gap = distance(typed, name);
  return gap === 2 && isSwapped(typed, name) ? 0.5 : gap;
}

export function isSwapped(typed: string, name: string): boolean {
  let at = 0;
  while (at < name.length && typed[at] === name[at]) at++;
  return typed === name.slice(0, at) + name.charAt(at + 1) + name.charAt(at) + name.slice(at + 2);
}

/** A hint that offers the nearest name, or else lists the choices, or else says `otherwise`. */
export function suggest(typed: string, candidates: Iterable<string>, otherwise?: string): string {
  const all = [...candidates];
  return hintFrom(nearest(typed, all), all, otherwise);
}

/** The hint of `suggest`, where the nearest name is known. */
export function hintFrom(close: string | undefined, all: readonly string[], otherwise?: string): string {
  if (close !== undefined) return `Did you mean ${quote(close)}?`;
  return otherwise ?? (all.length > 0 ? `Use one of: ${listSome(all, 20)}.` : 'There are none to choose from yet.');
}

/** About a fifth of a second's worth. */
const MOST_COMPARISONS = 200_000;

/** As `nearest`, for a list that every record may ask of. A thousand misses are not slips, so in the end it stops looking. */
export function nearestIn(candidates: readonly string[]): (typed: string) => string | undefined {
  let spent = 0;
  return (typed) => {
    if (spent > MOST_COMPARISONS) return undefined;
    spent += candidates.length;
    return nearest(typed, candidates);
  };
}

export function quote(value: unknown): string {
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  return `"${(text.length > 60 ? `${text.slice(0, 57)}...` : text).replace(/\s+/g, ' ')}"`;
}

export function listSome<T>(items: readonly T[], most = 8, say: (item: T) => unknown = (item) => item): string {
  const rest = items.length - most;
  return (
    items
      .slice(0, most)
      .map((item) => say(item))
      .join(', ') + (rest > 0 ? ` and ${rest} more` : '')
  );
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : many}`;
}

export function pageRanges(pages: readonly number[]): string {
  const starts = pages.filter((page, index) => pages[index - 1] !== page - 1);
  const ends = pages.filter((page, index) => pages[index + 1] !== page + 1);
  return starts.map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]}`)).join(', ');
}
