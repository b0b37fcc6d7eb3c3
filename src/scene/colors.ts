import type { Color } from '../model/color.ts';
import type { Mark } from '../model/face/face.ts';
import { meanColor } from '../model/face/paint.ts';
import { memoized } from '../support/memoized.ts';

const colorsIn = memoized((marks: readonly Mark[]): Color[] => [...new Set(marks.flatMap(colorsOf))]);

/** Every colour that a mark is drawn in. A picture's are not known, unless it is tinted. */
export function colorsOf(mark: Mark): Color[] {
  switch (mark.kind) {
    case 'text':
      return [mark.color];
    case 'shape':
      return [mark.fill ?? [], mark.stroke ?? []].flat().map(meanColor);
    case 'image':
      return mark.picture.color ? [mark.picture.color] : [];
    case 'group':
      return colorsIn(mark.marks);
  }
}
