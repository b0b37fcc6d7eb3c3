import { boundsOf, type Matrix, polyline, type Rect, transformPath } from '../../geometry/shapes.ts';
import type { Face, Mark, TextRun } from './face.ts';
import { textOfRun, wordCorners } from './text-run.ts';

/** Each run of text, and where it is on the Face. `transforms` are those of the groups round it, innermost first. */
export function textIn(marks: readonly Mark[], transforms: readonly Matrix[] = []): { text: string; bounds: Rect }[] {
  return marks.flatMap((mark) => {
    if (mark.kind === 'group') return textIn(mark.marks, mark.transform ? [mark.transform, ...transforms] : transforms);
    if (mark.kind !== 'text' || textOfRun(mark) === '') return [];
    const bounds = boundsOf(transforms.reduce(transformPath, polyline(wordCorners(mark))));
    return { text: mark.source.whole ?? textOfRun(mark), bounds };
  });
}

function runsAndIcons(marks: readonly Mark[]): (TextRun | string)[] {
  return marks.flatMap((mark): (TextRun | string)[] => {
    if (mark.kind === 'group') return mark.name === undefined ? runsAndIcons((mark.unbent ?? mark).marks) : [mark.name];
    return mark.kind === 'text' ? [mark] : [];
  });
}

/** What a Face says, with wrapped lines joined again, and the icons in its text by name. */
export function wordsOn(face: Pick<Face, 'marks'>): string {
  let words = '';
  let last: TextRun | undefined;
  for (const next of runsAndIcons(face.marks)) {
    if (typeof next === 'string') words += ` ${next.replace(/^.*:/, '')} `;
    else {
      words += (last ? separator(last, next) : '') + next.words.map(({ text }) => text).join('');
      last = next;
    }
  }
  return words
    .replace(/\u00ad(-\s)?/g, '')
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/ (?=[.,:;)](\s|$))/g, '')
    .trim();
}

function separator(before: TextRun, after: TextRun): string {
  const drop = (after.y - before.y) / before.size;
  // Within one passage, a style or an icon's label may change the size.
  const isSameLine = after.source === before.source && Math.abs(drop) < 0.5;
  const isApart =
    after.source === before.source ? after.words[0]?.text.startsWith('•') : after.size !== before.size || drop > 0.5;
  if (!isSameLine && (isApart || drop < 0 || drop > 1.7)) return '\n';
  const end = before.words.reduce((x, { width }) => x + width * before.size, before.x);
  return drop === 0 && Math.abs(after.x - end) < 0.1 * before.size ? '' : ' ';
}
