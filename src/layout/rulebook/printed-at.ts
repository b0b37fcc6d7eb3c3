import { around, boundsOf, polyline, type Rect, transformPath } from '../../geometry/shapes.ts';
import type { Blame } from '../../model/face/blame.ts';
import type { Mark } from '../../model/face/face.ts';
import { wordCorners } from '../../model/face/text-run.ts';
import { type Layer, layersOf } from '../../scene/layers.ts';

const blameOf = ({ mark }: Layer): Blame | undefined =>
  mark.kind === 'image'
    ? undefined
    : mark.kind === 'shape'
      ? mark.blame
      : mark.kind === 'text'
        ? mark.source.blame
        : (mark.source?.blame ?? mark.blame);

const isWriting = ({ mark }: Layer) => mark.kind === 'text' || (mark.kind === 'group' && mark.role === 'icon');
const rectOfLayer = ({ left, top, right, bottom }: Layer): Rect => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});
const plainWords = (text: string) =>
  text
    .toLowerCase()
    .replaceAll('\u00ad', '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The text and icons of a face, which a line should not strike through. */
export const writingOn = (marks: readonly Mark[]): Rect[] => layersOf(marks).filter(isWriting).map(rectOfLayer);

/** Where a field prints on a face, going by the boxes that read it. `value` tells it from others in the same box. */
export function printedAt(marks: readonly Mark[], field: string, value: string): Rect | undefined {
  const layers = layersOf(marks).filter(({ left, right }) => right > left);
  const boxOf = (some: Layer[]) => some.filter((layer) => blameOf(layer) === blameOf(some[0] as Layer));
  const whole = (some: Layer[]) => (some.length > 0 ? some.map(rectOfLayer).reduce(around) : undefined);

  const filled = layers.filter((layer) => blameOf(layer)?.fields?.includes(field));
  const own = filled.filter((layer) => blameOf(layer)?.fields?.every((other) => other === field));
  // A box's ground has its blame too, but the line should reach what is written on that.
  const [alone, shared] = [own, filled].map((some) => boxOf(some.some(isWriting) ? some.filter(isWriting) : some));
  if (own.length > 0) return firstPlace(alone as Layer[]);
  if (filled.length > 0) return wordsAt(shared as Layer[], value) ?? whole(shared as Layer[]);
  const shaped = layers.filter((layer) => blameOf(layer)?.shapedBy?.includes(field));
  // A built-in look names only some of its boxes' fields.
  const unnamed = layers.filter((layer) => !blameOf(layer)?.origin && !blameOf(layer)?.fields?.some(Boolean));
  return firstPlace(boxOf(shaped)) ?? wordsAt(unnamed, value);
}

/** The first layer, and those that run on from it. One box of a template may be drawn in two corners. */
function firstPlace(layers: Layer[]): Rect | undefined {
  const [first, ...rest] = layers.map(rectOfLayer);
  return (
    first &&
    rest.reduce((place, next) => {
      const both = around(place, next);
      const reach = 3 * next.height;
      const isNear = both.width - place.width - next.width < reach && both.height - place.height - next.height < reach;
      return isNear ? both : place;
    }, first)
  );
}

/** Where the words of `value` stand, one after another. */
function wordsAt(layers: Layer[], value: string): Rect | undefined {
  const wanted = plainWords(value);
  const words = layers.flatMap(({ mark, placing: { matrix } }) => {
    if (mark.kind !== 'text') return [];
    const corners = wordCorners(mark);
    return mark.words
      .filter(({ text }) => text.trim() !== '')
      .flatMap(({ text }, index) => {
        const path = polyline(corners.slice(4 * index, 4 * index + 4));
        return plainWords(text).map((word) => ({ word, rect: boundsOf(matrix ? transformPath(path, matrix) : path) }));
      });
  });
  const start = words.findIndex((_, at) => wanted.every((word, index) => words[at + index]?.word === word));
  if (start < 0 || wanted.length === 0) return undefined;
  return words
    .slice(start, start + wanted.length)
    .map(({ rect }) => rect)
    .reduce(around);
}
