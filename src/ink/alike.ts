// Low ink cannot know which colours and pictures carry meaning. It can tell when nothing else parts two Faces.
import { flatten } from '../geometry/outlines.ts';
import { regionOf } from '../geometry/region.ts';
import type { Point } from '../geometry/shapes.ts';
import { type Color, WHITE } from '../model/color.ts';
import type { Face, Mark, Shape } from '../model/face/face.ts';
import { printHash } from '../model/face/face-hash.ts';
import { wordsOn } from '../model/face/face-text.ts';
import type { Paint } from '../model/face/paint.ts';
import { isCutAt } from '../scene/layers.ts';
import { colorGap, over, PAPER, rgbaOf } from '../scene/sample.ts';
import { groupBy } from '../support/group-by.ts';
import { memoized } from '../support/memoized.ts';
import { inInk } from './low-ink.ts';
import { GAP } from './tones.ts';

/** A Face taken apart into a hash of its forms, and the colours that fill them. */
interface FaceLook {
  forms: string;
  colors: Color[];
}

/** Each Face that low ink makes like an earlier one, from which it differs in colour; and that one. */
export function alikeInLowInk(faces: Iterable<Face>): Map<Face, Face> {
  const found = new Map<Face, Face>();
  for (const worded of groupBy([...faces], wordsOn).values()) {
    if (worded.length < 2) continue;
    const looks = worded.map((face) => ({ face, full: lookOf(face), low: lookOf(inInk(evened(face), 'low')) }));
    for (const group of groupBy(looks, ({ low }) => low.forms).values()) {
      const distinct: typeof looks = [];
      for (const one of group) {
        const twin = distinct.find(({ low }) => gapOf(low, one.low) <= GAP.alike);
        if (!twin) distinct.push(one);
        // Shades that were close in colour too have lost nothing.
        else if (gapOf(twin.full, one.full) > Math.max(GAP.seen, 2 * gapOf(twin.low, one.low)))
          found.set(one.face, twin.face);
      }
    }
  }
  return found;
}

function gapOf(one: FaceLook, other: FaceLook): number {
  if (one.forms !== other.forms) return Infinity;
  const printed = (color: Color | undefined) => over(rgbaOf(color as Color), PAPER);
  return one.colors.reduce((most, color, at) => Math.max(most, colorGap(printed(color), printed(other.colors[at]))), 0);
}

/** A gradient prints as its mean colour, from which nobody can read where its stops were. So here they are spread evenly. */
function evened(face: Face): Face {
  const even = (mark: Mark): Mark => {
    if (mark.kind === 'group') return mark.role ? mark : { ...mark, marks: mark.marks.map(even) };
    if (mark.kind !== 'shape' || typeof mark.fill !== 'object' || mark.role === 'kept') return mark;
    const colors = [...new Set(mark.fill.stops.map(({ color }) => color))];
    const stops = colors.map((color, index) => ({ color, at: index / Math.max(1, colors.length - 1) }));
    return { ...mark, fill: { ...mark.fill, stops } };
  };
  return { ...face, marks: face.marks.map(even) };
}

function lookOf(face: Face): FaceLook {
  const shown = face.marks.flatMap((mark): Mark[] => (mark.kind === 'shape' ? insideCut(mark, face) : [mark]));
  const { marks, colors } = bleached(shown);
  return { forms: printHash({ ...face, marks, ground: WHITE }), colors };
}

/** A background that runs into the bleed has its outline there, where it is cut off. */
function insideCut(shape: Shape, face: Face): Shape[] {
  const isKept = (to: Point, index: number, loop: Point[]) => {
    const from = loop.at(index - 1) as Point;
    return !isCutAt(face, to) || !isCutAt(face, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  };
  const isAround = regionOf(shape.path).holds(face.width / 2, face.height / 2, shape.evenOdd);
  if (!isAround || flatten(shape.path).some((loop) => loop.some(isKept))) return [shape];
  return (shape.fill ?? WHITE) === WHITE ? [] : [{ ...shape, stroke: undefined, strokeWidth: undefined }];
}

/** The marks all in white, and the colours that they had. A group that has lost all its marks goes too. */
const bleached = memoized((marks: readonly Mark[]): { marks: Mark[]; colors: Color[] } => {
  const colors: Color[] = [];
  const take = <Taken extends Paint | undefined>(paint: Taken) => {
    if (typeof paint !== 'string') return paint;
    colors.push(paint);
    return WHITE;
  };
  const bleach = (mark: Mark): Mark[] => {
    if (mark.kind === 'image') return [mark];
    if (mark.kind === 'text') return [{ ...mark, color: take(mark.color) }];
    if (mark.kind === 'shape') return [{ ...mark, fill: take(mark.fill), stroke: take(mark.stroke) }];
    const inner = bleached(mark.marks);
    for (const color of inner.colors) colors.push(color);
    return inner.marks.length > 0 ? [{ ...mark, marks: inner.marks }] : [];
  };
  return { marks: marks.flatMap(bleach), colors };
});
