import { directionsOf, visualOrder } from '../../engine/text/bidi.ts';
import type { Group, Mark, TextRun } from '../../model/face/face.ts';
import { wordsOn } from '../../model/face/face-text.ts';

/** What marks say, in the order in which it is read out. */
export function spokenWords(marks: readonly Mark[], lang?: string): string {
  const drawn = wordsOn({ marks });
  return directionsOf(drawn, lang) ? wordsOn({ marks: inReadingOrder(marks, lang) }) : drawn;
}

function inReadingOrder(marks: readonly Mark[], lang?: string): Mark[] {
  const lines: Mark[][] = [];
  for (const mark of marks) {
    const line = lines.at(-1);
    if (line && continues(line, mark)) line.push(mark);
    else
      lines.push([
        mark.kind === 'group' && !isInline(mark) ? { ...mark, marks: inReadingOrder(mark.marks, lang) } : mark,
      ]);
  }
  return lines.flatMap((line) => reordered(line, lang));
}

const isInline = (mark?: Mark): mark is TextRun | (Group & { name: string }) =>
  mark?.kind === 'text' || (mark?.kind === 'group' && mark.name !== undefined);

const runIn = (line: readonly Mark[]) => line.find((mark) => mark.kind === 'text');

/** An icon with a label has no source, and any icon starts above its baseline. */
function continues(line: readonly Mark[], mark: Mark): boolean {
  const [first] = line;
  if (!isInline(first) || !isInline(mark) || (first.source && mark.source && first.source !== mark.source))
    return false;
  const run = runIn(line);
  return !run || (mark.kind === 'text' ? Math.abs(mark.y - run.y) < run.size / 2 : (mark.transform?.[5] ?? 0) < run.y);
}

/** A line is drawn from the left, whichever way it runs. Ordering it a second time undoes that. */
function reordered(line: Mark[], lang?: string): Mark[] {
  const run = runIn(line);
  const [sample] = run?.words ?? [];
  if (!run || !sample) return line;
  // An icon is ordered as a digit is, and not as its name would be.
  const pieces = line.flatMap((mark) =>
    mark.kind === 'text'
      ? mark.words.map((word) => ({ word, ordered: word.text }))
      : { word: { ...sample, text: wordsOn({ marks: [mark] }) }, ordered: '0' },
  );
  const { levels } = directionsOf(pieces.map(({ ordered }) => ordered).join(''), lang) ?? {};
  if (!levels) return line;
  let end = 0;
  const order = pieces.map(({ ordered: { length } }) => levels[(end += length) - length] ?? 1);
  return [{ ...run, words: visualOrder(pieces, order).map(({ word }) => word) }];
}
