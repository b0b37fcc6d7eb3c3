import { type ChangeObject, diffLines, diffWordsWithSpace } from 'diff';
import { growthOf, lineStart, type Splice, shifted } from './splice.ts';

/** Past this many differences, all from the first to the last counts as changed. */
const LIMIT = { maxEditLength: 1000 };

function splicesOf(parts: ChangeObject<string>[]): Splice[] {
  const splices: Splice[] = [];
  let at = 0;
  for (const { value, added, removed } of parts) {
    const last = splices.at(-1);
    const [end, text] = added ? [at, value] : [at + value.length, ''];
    if (added || removed) {
      if (last?.end === at) Object.assign(last, { end, text: last.text + text });
      else splices.push({ start: at, end, text });
    }
    at = end;
  }
  return splices;
}

/** What makes one text into another, by lines, and within a line that was changed by words. */
export function changesBetween(before: string, after: string): Splice[] {
  const lines = diffLines(before, after, LIMIT);
  if (!lines) return [fromFirstToLast(before, after)];
  return splicesOf(lines).flatMap((splice, index, all) => {
    if (splice.start === splice.end || splice.text === '') return outermost(before, splice, all[index - 1]?.end ?? 0);
    const old = before.slice(splice.start, splice.end);
    const isReworded = old.split('\n').length === splice.text.split('\n').length;
    const words = isReworded ? diffWordsWithSpace(old, splice.text, LIMIT) : undefined;
    return words ? shifted(splicesOf(words), splice.start) : splice;
  });
}

/** Lines that come or go among others like them fit at several places. A whole record is the one that stands out furthest. */
function outermost(text: string, splice: Splice, floor: number): Splice {
  let { start } = splice;
  let lines = splice.text || text.slice(start, splice.end);
  const depthOf = (typed: string) => /^ *\S/.exec(typed)?.[0].length ?? Infinity;
  let best = { start, lines };
  while (start > floor && lines.endsWith('\n')) {
    const above = text.slice(lineStart(text, start - 1), start);
    if (!`\n${lines}`.endsWith(`\n${above}`)) break;
    [start, lines] = [start - above.length, above + lines.slice(0, -above.length)];
    if (depthOf(lines) < depthOf(best.lines)) best = { start, lines };
  }
  return { start: best.start, end: best.start + splice.end - splice.start, text: splice.text && best.lines };
}

function fromFirstToLast(before: string, after: string): Splice {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

/** Our splices of `base`, moved on to `theirs`, which others made from it. Undefined where both changed one place. */
export function rebased(base: string, ours: readonly Splice[], theirs: string): Splice[] | undefined {
  const others = base === theirs ? [] : changesBetween(base, theirs);
  const moved: Splice[] = [];
  let [next, growth] = [0, 0];
  for (const splice of ours) {
    for (let other = others[next]; other && other.start <= splice.end; other = others[++next]) {
      if (other.end <= splice.start && staysApart(base, other, splice)) growth += growthOf(other);
      else if (other.start === splice.end && staysApart(base, splice, other)) break;
      else return undefined;
    }
    moved.push({ ...splice, start: splice.start + growth, end: splice.end + growth });
  }
  return moved;
}

/** Changes that touch are still apart at the start of a line, unless the second is indented under the first. */
function staysApart(base: string, first: Splice, second: Splice): boolean {
  if (first.end < second.start) return true;
  if (first.end !== lineStart(base, first.end)) return false;
  const indentOf = (text: string) => /^( *)\S/m.exec(text)?.[1]?.length;
  const outer =
    first.start === lineStart(base, first.start)
      ? indentOf(base.slice(first.start, first.end) || first.text)
      : undefined;
  return (indentOf(second.text) ?? 0) <= (outer ?? Infinity);
}
