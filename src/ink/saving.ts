import type { Face } from '../model/face/face.ts';
import { MM } from '../model/length.ts';
import { layersOf } from '../scene/layers.ts';
import { groundAt, type Sampler } from '../scene/sample.ts';
import { memoized } from '../support/memoized.ts';
import { sum } from '../support/numbers.ts';
import { inInk } from './low-ink.ts';
import { ART } from './tones.ts';

const SAMPLER: Sampler = { readPicture: () => ART, thinnest: 2 };
const MOST_FACES = 11;
/** Shares of a face's width and height. */
const SPOTS = [0.1, 0.3, 0.5, 0.7, 0.9];
/** Low ink saves much where it clears this share of the faces, and as much as two sheets of solid black in all. */
const MUCH = { share: 0.25, area: 2 * 210 * MM * 297 * MM };

/** From 0 for bare paper to 1 for solid black. */
const inkOn = memoized(({ marks, width, height }: Face): number => {
  const layers = layersOf(marks);
  const colors = SPOTS.flatMap((x) =>
    SPOTS.map((y) => groundAt(layers, layers.length, { x: x * width, y: y * height }, SAMPLER)),
  );
  return 1 - sum(colors.map(([red, green, blue]) => red + green + blue)) / (3 * 255 * colors.length);
});

/** Judged from a few spots on a few of the faces, each of which stands for an equal part of their area. */
export function lowInkSavesMuch(faces: readonly Face[]): boolean {
  const area = sum(faces.map(({ width, height }) => width * height));
  if (area < MUCH.area) return false;
  const savings: number[] = [];
  let passed = 0;
  for (const face of faces) {
    passed += face.width * face.height;
    while (passed > ((savings.length + 0.5) * area) / MOST_FACES)
      savings.push(inkOn(face) < MUCH.share / 2 ? 0 : inkOn(face) - inkOn(inInk(face, 'low')));
  }
  const share = sum(savings) / MOST_FACES;
  return share >= MUCH.share && share * area >= MUCH.area;
}
