import { directionsOf, visualOrder } from '../../engine/text/bidi.ts';
import type { Mark, TextRun } from '../../model/face/face.ts';
import { wordsOn } from '../../model/face/face-text.ts';

/** What marks say, in the order in which it is read out. */
export function spokenWords(marks: readonly Mark[], lang?: string): string {
  const drawn = wordsOn({ marks });
  return directionsOf(drawn, lang) ? wordsOn({ marks: inReadingOrder(marks, lang) }) : drawn;
}

/** A line is drawn from the left, whichever way it runs. Ordering it a second time undoes that. */
function inReadingOrder(marks: readonly Mark[], lang?: string): Mark[] {
  const lines: Mark[] = [];
  for (const mark of marks) {
    const last = lines.at(-1);
    if (mark.kind === 'text' && last?.kind === 'text' && last.source === mark.source && last.y === mark.y)
      lines.splice(-1, 1, { ...last, words: [...last.words, ...mark.words] });
    else if (mark.kind === 'group' && mark.name !== undefined && last?.kind === 'text' && last.words[0])
      lines.splice(-1, 1, { ...last, words: [...last.words, { ...last.words[0], text: wordsOn({ marks: [mark] }) }] });
    else lines.push(mark.kind === 'group' ? { ...mark, marks: inReadingOrder(mark.marks, lang) } : mark);
  }
  return lines.map((mark) => (mark.kind === 'text' ? reordered(mark, lang) : mark));
}

function reordered(line: TextRun, lang?: string): TextRun {
  const { levels } = directionsOf(line.words.map(({ text }) => text).join(''), lang) ?? {};
  if (!levels) return line;
  let end = 0;
  const starts = line.words.map(({ text }) => (end += text.length) - text.length);
  return {
    ...line,
    words: visualOrder(
      [...line.words],
      starts.map((start) => levels[start] ?? 1),
    ),
  };
}
