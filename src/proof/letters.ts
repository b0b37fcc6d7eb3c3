import { type Extent, extentHolds, grownExtent } from '../geometry/region.ts';
import type { Matrix, Point } from '../geometry/shapes.ts';
import { transformPoint } from '../geometry/shapes.ts';
import { alpha } from '../model/color.ts';
import { textStrokeOf } from '../model/face/effects.ts';
import { FAINTEST, type Mark, type TextRun } from '../model/face/face.ts';
import { CAP_HEIGHT } from '../model/face/text-run.ts';
import { extentOfMark, isClippedAt, type Layer } from '../scene/layers.ts';
import { memoized } from '../support/memoized.ts';

/** One letter or icon of a layer, and where its ink lies in the layer's own coordinates. */
export interface Letter extends Extent {
  /** The word that it is a part of. */
  word: string;
}

/** In ems above the baseline. Fonts differ, but not by enough to change a verdict. */
const LEVELS: [RegExp, top: number, bottom: number][] = [
  [/^[acemnorsuvwxzgpqy:;+=<>×]/, 0.52, 0],
  [/^[.,_…]/, 0.12, 0],
  [/^[-–—−·•~]/, 0.36, 0.24],
  [/^['"‘’“”*^°]/, CAP_HEIGHT, 0.45],
];
/** The share of a letter's advance that is clear on each side. */
const BEARING = 0.12;

export function lettersOf(mark: Mark): Letter[] {
  if (mark.kind === 'group') return [{ ...extentOfMark(mark), word: `{${mark.name}}` }];
  if (mark.kind !== 'text') return [];
  const { y, size, words, stretch } = mark;
  const letters: Letter[] = [];
  let x = mark.x;
  for (const { glyphs, text: word, space } of words) {
    for (const { text, advance } of glyphs) {
      const [, top, bottom] = LEVELS.find(([pattern]) => pattern.test(text)) ?? [undefined, CAP_HEIGHT, 0];
      const width = advance * size;
      if (width > 0 && text.trim() !== '' && word !== '')
        letters.push({
          word,
          left: x + BEARING * width,
          right: x + (1 - BEARING) * width,
          top: y - top * size,
          bottom: y - bottom * size,
        });
      x += width;
    }
    if (space > 0) x += stretch * size;
  }
  return letters;
}

/** Points spread evenly over a letter or an icon: nine, unless more are asked for each way. */
export function pointsOn({ left, top, right, bottom }: Extent, matrix: Matrix | undefined, across = 3): Point[] {
  const points: Point[] = [];
  for (let row = 1; row < 2 * across; row += 2) {
    for (let column = 1; column < 2 * across; column += 2) {
      const point = {
        x: left + ((right - left) * column) / (2 * across),
        y: top + ((bottom - top) * row) / (2 * across),
      };
      points.push(matrix ? transformPoint(point, matrix) : point);
    }
  }
  return points;
}

const lettersIn = memoized(lettersOf);

export function hasLetterAt({ mark, placing }: Layer, point: Point, under?: Layer): boolean {
  // An outline lies under the letters of its own passage, and over any others.
  const stroke =
    (mark as TextRun).source === (under?.mark as TextRun | undefined)?.source ? undefined : textStrokeOf(mark);
  const rim = stroke && alpha(stroke.color) >= FAINTEST ? stroke.width : 0;
  const { x, y } = placing.inverse ? transformPoint(point, placing.inverse) : point;
  return lettersIn(mark).some((letter) => extentHolds(grownExtent(letter, rim), x, y)) && !isClippedAt(placing, point);
}
