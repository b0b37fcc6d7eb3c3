import { columnOf, inOrder, insertion, lineEnd, lineStart, type Splice } from '../splice.ts';
import type { YamlNode } from './tree.ts';

export type TextRange = Pick<YamlNode, 'start' | 'end'>;

/** Where the items of a map or list are. */
export interface ItemRun extends TextRange {
  form: YamlNode['form'];
  items: TextRange[];
}

/** An item to be put in. Its first line has no indent, and the others have all of theirs. */
export interface NewItem {
  text: string;
  /** Whole lines of comment, to go above it. */
  comments?: string;
}

/** Items to take out, and others to put in, each list after the item of that index. -1 is the start. */
export interface Rearrangement<Item = NewItem> {
  removed: Map<number, 'with comments' | 'alone'>;
  added: Map<number, Item[]>;
}

const startsLine = (text: string, at: number) => text.slice(lineStart(text, at), at).trim() === '';

/** The end of an item's last line, or of the comments that are indented under it. */
function lastLineEnd(text: string, { start, end }: TextRange): number {
  const under = new RegExp(`(?:\\n {${columnOf(text, start) + 1},}#.*)*`, 'y');
  under.lastIndex = lineEnd(text, end);
  under.test(text);
  return under.lastIndex;
}

/** The start of the comments directly above an item. Those that head the file are not the item's. */
function commentsStart(text: string, { items }: ItemRun, index: number): number {
  const [{ start }, previous] = [items[index] as TextRange, items[index - 1]];
  const own = lineStart(text, start);
  const floor = previous ? lastLineEnd(text, previous) : 0;
  let top = own;
  while (top - 1 > floor && /^ *#/.test(text.slice(lineStart(text, top - 1), top))) top = lineStart(text, top - 1);
  return top === 0 || !startsLine(text, start) ? own : top;
}

/** An item as it is typed, for a run whose items stand at `column`. */
export function typedItem(text: string, run: ItemRun, index: number, column?: number): NewItem {
  const item = run.items[index] as TextRange;
  if (run.form === 'flow') return { text: text.slice(item.start, item.end) };
  const old = columnOf(text, item.start);
  const moved = (lines: string, start: string) =>
    lines.replace(new RegExp(`(${start}) {0,${old}}(?=.)`, 'g'), `$1${' '.repeat(column ?? old)}`);
  return {
    text: moved(text.slice(item.start, lastLineEnd(text, item)), '\\n'),
    comments: moved(text.slice(commentsStart(text, run, index), lineStart(text, item.start)), '^|\\n'),
  };
}

/** A run in a block must be left with an item. The comments above an item that is removed `alone` stay. */
export function rearranged(text: string, run: ItemRun, change: Rearrangement): Splice[] {
  return inOrder(run.form === 'flow' ? inFlow(text, run, change) : inBlock(text, run, change));
}

function inBlock(text: string, run: ItemRun, { removed, added }: Rearrangement): Splice[] {
  const { items } = run;
  const first = items[0] as TextRange;
  const indent = ' '.repeat(columnOf(text, first.start));
  const past = (index: number) => lastLineEnd(text, items[index] as TextRange) + 1;
  const spaced = items.slice(1, 21).map((_, index) => /^ *\n/.test(text.slice(past(index), past(index) + 80)));
  const gap = spaced.filter(Boolean).length * 2 > spaced.length ? '\n' : '';
  const linesOf = (list: NewItem[]) => list.map(({ text, comments = '' }) => `${comments}${indent}${text}\n`).join(gap);
  const firstKept = items.findIndex((_, index) => !removed.has(index));
  const head = firstKept < 0 ? items.length : firstKept;
  const splices: Splice[] = [];
  for (const [index, how] of removed) {
    const own = lineStart(text, (items[index] as TextRange).start);
    const top = commentsStart(text, run, index);
    let [start, end] = [how === 'alone' ? own : top, past(index)];
    // One gap goes with it, unless that would put its comments on another item.
    if (start === top && index > head) while (start > past(index - 1) && text[start - 2] === '\n') start--;
    else if (start === top && index < items.length - 1) while (text[end] === '\n') end++;
    splices.push({ start: Math.max(start, startsLine(text, first.start) ? 0 : first.start), end, text: '' });
  }
  const leading = [...added]
    .filter(([index]) => index < head)
    .sort(([a], [b]) => a - b)
    .flatMap(([, list]) => list);
  for (const [index, list] of added) if (index >= head) splices.push(insertion(past(index), gap + linesOf(list)));
  const lines = leading.length > 0 ? linesOf(leading) + (firstKept < 0 ? '' : gap) : '';
  if (startsLine(text, first.start)) return [...splices, insertion(commentsStart(text, run, 0), lines)];

  // The first item shares its line with a dash, so it has no indent of its own.
  if (lines) return [...splices, insertion(first.start, lines.slice(indent.length) + (removed.has(0) ? '' : indent))];
  const last = removed.has(0) ? splices[[...removed.keys()].indexOf(head - 1)] : undefined;
  if (last) while (text[last.end] === ' ') last.end++;
  return splices;
}

function inFlow(text: string, { start, end, items }: ItemRun, { removed, added }: Rearrangement): Splice[] {
  const [first, second, last] = [items[0], items[1], items.at(-1)];
  const textsAfter = (index: number) => added.get(index)?.map((item) => item.text) ?? [];
  const between = first && second ? text.slice(first.end, second.start) : '';
  const isTall = first !== undefined && startsLine(text, first.start);
  const usual = isTall ? `,\n${text.slice(lineStart(text, first.start), first.start)}` : ', ';
  const comma = /^\s*,\s*$/.test(between) ? between : usual;
  if (removed.size === items.length) {
    const all = [-1, ...items.keys()].flatMap(textsAfter).join(comma);
    const [from, to] = all && first && last ? [first.start, last.end] : [start + 1, end - 1];
    const comments = [{ end: from }, ...items].flatMap((item, index) =>
      text.slice(item.end, Math.max(item.end, items[index]?.start ?? to)).match(/\s#.*\n\s*/g),
    );
    return [{ start: from, end: to, text: comments.join('') + all }];
  }
  const head = items.findIndex((_, index) => !removed.has(index));
  const splices: Splice[] = [];
  for (const index of removed.keys()) {
    const item = items[index] as TextRange;
    // It takes the comma before it, or at the start the one after it. Comments stay.
    const [from, to] =
      index > head
        ? [(items[index - 1] as TextRange).end, item.start]
        : [item.end, (items[index + 1] as TextRange).start];
    const typed = text.slice(from, to);
    const rest = typed.includes('#') ? typed.replace(/^((?:\s|#.*)*),/, '$1') : '';
    splices.push({ start: Math.min(from, item.start), end: Math.max(to, item.end), text: rest });
  }
  for (const index of [...added.keys()].sort((a, b) => a - b)) {
    const all = textsAfter(index).join(comma);
    if (index < head) splices.push(insertion((items[head] as TextRange).start, all + comma));
    else splices.push(insertion((items[index] as TextRange).end, comma + all));
  }
  return splices;
}
