import type { Point } from '../../geometry/shapes.ts';
import type { TextRun } from './face.ts';

/** In ems. Fonts differ, but by less than a cutter does. */
export const CAP_HEIGHT = 0.7;
const DESCENT = 0.18;

export const textOfRun = ({ words }: TextRun) =>
  words
    .map(({ text }) => text)
    .join('')
    .replaceAll('\u00ad', '')
    .trim();

/** The corners of the letters of each word. */
export function wordCorners({ x, y, size, words, stretch }: TextRun): Point[] {
  let start = x;
  return words.flatMap(({ text, width, space }) => {
    const sides = text.trim() === '' ? [] : [start, start + (width - space) * size];
    const levels = [y - CAP_HEIGHT * size, /[gjpqy]/.test(text) ? y + DESCENT * size : y];
    start += (width + (space > 0 ? stretch : 0)) * size;
    return sides.flatMap((side) => levels.map((level) => ({ x: side, y: level })));
  });
}

/** Without the space at its end. */
export function widthOf({ words, size, stretch }: TextRun): number {
  let ems = 0;
  let trailing = 0;
  for (const { width, space } of words) {
    trailing = space > 0 ? space + stretch : 0;
    ems += width + trailing - space;
  }
  return (ems - trailing) * size;
}
