/** New text for the characters from `start` up to `end`. A list of these is in order, and none overlaps another. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });

export const inOrder = (splices: Splice[]) => splices.sort((a, b) => a.start - b.start || a.end - b.end);

export function spliced(text: string, splices: readonly Splice[]): string {
  const parts = splices.map(({ start, text: added }, index) => text.slice(splices[index - 1]?.end ?? 0, start) + added);
  return parts.join('') + text.slice(splices.at(-1)?.end ?? 0);
}

export function shifted(splices: readonly Splice[], by: number): Splice[] {
  return splices.map(({ start, end, text }) => ({ start: start + by, end: end + by, text }));
}

export const growthOf = ({ start, end, text }: Splice) => text.length - (end - start);

/** What takes `splices` of `text` back. */
export function inverseOf(text: string, splices: readonly Splice[]): Splice[] {
  let growth = 0;
  return splices.map((splice) => {
    const start = splice.start + growth;
    growth += growthOf(splice);
    return { start, end: start + splice.text.length, text: text.slice(splice.start, splice.end) };
  });
}

/** A text that is spliced again and again, and knows what all of that comes to. */
export class Revision {
  text: string;
  /** Of the original. */
  splices: Splice[] = [];

  constructor(readonly original: string) {
    this.text = original;
  }

  apply(later: readonly Splice[]): void {
    if (later.length === 0) return;
    const text = spliced(this.text, later);
    // Both kinds are laid on the present text, and those that touch become one.
    const ranges = inOrder([...inverseOf(this.original, this.splices), ...later]);
    const isLater = new Set(later);
    const joined: Splice[] = [];
    let [back, forth] = [0, 0];
    for (let next = 0; next < ranges.length; ) {
      let { start, end } = ranges[next] as Splice;
      const [from, to] = [start + back, start + forth];
      for (let range = ranges[next]; range && range.start <= end; range = ranges[++next]) {
        end = Math.max(end, range.end);
        if (isLater.has(range)) forth += growthOf(range);
        else back += growthOf(range);
      }
      const splice = { start: from, end: end + back, text: text.slice(to, end + forth) };
      if (splice.text !== this.original.slice(splice.start, splice.end)) joined.push(splice);
    }
    this.splices = joined;
    this.text = text;
  }
}

/** Lets `edit` take it that the last line ends as the others do. The text's own ending is kept. */
export function withLastLineEnded(text: string, edit: (revision: Revision) => void): Splice[] {
  const revision = new Revision(text);
  const isOpen = text !== '' && !text.endsWith('\n');
  if (isOpen) revision.apply([insertion(text.length, '\n')]);
  edit(revision);
  const { length } = revision.text;
  if (isOpen && revision.text.endsWith('\n')) revision.apply([{ start: length - 1, end: length, text: '' }]);
  return revision.splices;
}

export const lineStart = (text: string, at: number) => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);

export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

export const columnOf = (text: string, at: number) => at - lineStart(text, at);
