/** What stars and signs mean, in card text and rulebooks alike. Where there is doubt, they print as typed. */

/** A run of stars. Each of `opens` and `closes` is 1 for italic or 2 for bold; `left` is how many print. */
export interface Stars {
  start: number;
  end: number;
  left: number;
  opens: number[];
  closes: number[];
}

/** A star that is part of a keycap emoji is not markup. */
export const STARS = /\*+(?![\ufe0f\u20e3])/;

/** Scripts that are written without spaces have no word edges for a star to stand at. */
const WORD = /(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}ー])[\p{L}\p{N}\p{M}]/u;
const CLAUSE_END = /^(?:[,;:)\]]|[.!?](?:\s|$))/;
const QUOTED = /^["'“‘„«]\*+["'”’“»]$/;
const AMOUNT = /^(?:\d|[XYZ]\b)/;

export function starsAt(start: number, count: number): Stars {
  return { start, end: start + count, left: count, opens: [], closes: [] };
}

/** Decides which of the runs in `text` are emphasis. The rest mean "times", a variable or a footnote. */
export function pairStars(runs: readonly Stars[], text: string): void {
  const open: Stars[] = [];
  for (const run of runs) {
    if (QUOTED.test(text.slice(Math.max(0, run.start - 1), run.end + 1))) continue;
    // Only the nearest few are tried, so that a text full of stars takes no longer than any other.
    for (let at = open.length - 1; at >= 0 && at >= open.length - 4 && run.left > 0; at--) {
      const opener = open[at] as Stars;
      if (!isPair(opener, run, text)) continue;
      while (opener.left > 0 && run.left > 0) {
        const used = Math.min(2, opener.left, run.left);
        opener.opens.push(used);
        run.closes.push(used);
        opener.left -= used;
        run.left -= used;
      }
      open.length = opener.left > 0 ? at + 1 : at;
    }
    if (run.left > 0 && canOpen(run, text)) open.push(run);
  }
}

function canOpen({ start, end }: Stars, text: string): boolean {
  const [before = ' ', after = ' '] = [text[start - 1], text[end]];
  if (/\s/.test(after)) return false;
  const endsClause = CLAUSE_END.test(text.slice(end, end + 2));
  if (end - start > 1) return !(WORD.test(before) && (endsClause || /\d\d/.test(before + after)));
  if (endsClause || after === '/' || /\/[+-]/.test(before + after) || WORD.test(before)) return false;
  return before === '}' ? !/\d/.test(after) : !/[)\]%]/.test(before);
}

function isPair(opener: Stars, { start, end }: Stars, text: string): boolean {
  const [before = ' ', after = ' '] = [text[start - 1], text[end]];
  // A single star does not close a double one: it is a footnote mark inside bold text.
  if (/\s/.test(before) || opener.end - opener.start + end - start === 3) return false;
  if (/[([“"]/.test(before) && WORD.test(after)) return false;
  const inside = text.slice(opener.end, start);
  if (end - start > 1) return !(WORD.test(text[opener.start - 1] ?? ' ') && WORD.test(after) && /\s|^\d/.test(inside));
  if (/[/([]/.test(before) || before + after === '+/' || /^[-+−×=]+$/.test(inside)) return false;
  const isTimes = (WORD.test(before) || /[)\]}%]/.test(before)) && (WORD.test(after) || /[({]/.test(after));
  // "*Goblin*s" is a word with an ending.
  return !isTimes || (/^\p{L}{2,}$/u.test(inside) && !/\p{N}|\p{Lu}/u.test(after));
}

/** Whether neighbouring lines that start with `+`, `-` or `*` mean plus, minus or a footnote, and are not a list. */
export function areSigns(items: readonly { sign: string; text: string }[]): boolean {
  const has = (wanted: string) => items.some(({ sign }) => sign === wanted);
  if (has('+') && has('-')) return true;
  if (items.length === 1 && has('*')) return true;
  return (items.length === 1 || has('+')) && items.every(({ text }) => AMOUNT.test(text));
}

/** How deep in bold and italic a reader of text is. */
export class Emphasis {
  bold = 0;
  italic = 0;

  /** Moves past a run, and hands `print` the stars of it that print. */
  pass({ closes, left, opens }: Stars, print: (stars: string) => void): void {
    for (const mark of closes) this[mark === 2 ? 'bold' : 'italic']--;
    if (left > 0) print('*'.repeat(left));
    for (const mark of opens) this[mark === 2 ? 'bold' : 'italic']++;
  }
}
