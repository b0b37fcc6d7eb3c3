import { extentHolds, extentsMeet, grownExtent, middleOf } from '../geometry/region.ts';
import type { Point } from '../geometry/shapes.ts';
import { transformPoint } from '../geometry/shapes.ts';
import { alpha, type Color } from '../model/color.ts';
import { textStrokeOf } from '../model/face/effects.ts';
import type { Face, TextRun } from '../model/face/face.ts';
import { FAINTEST } from '../model/face/face.ts';
import { colorsOf } from '../scene/colors.ts';
import { haloOf } from '../scene/halo.ts';
import type { Layer } from '../scene/layers.ts';
import { isClippedAt, isEcho, WATERMARK_SIZE } from '../scene/layers.ts';
import type { PictureReader, Rgba } from '../scene/sample.ts';
import { CLEAR, colorGap, contrastOf, groundAt, over, rgbaOf, sampleLayer } from '../scene/sample.ts';
import { memoized } from '../support/memoized.ts';
import { isCutAt } from './cut.ts';
import { lettersOf, pointsOn } from './letters.ts';
import { isClearOf, isUncut, leastContrast } from './plain-sight.ts';

/** Why words cannot be read. `by` is the layer that lies on them. */
export type Obstruction = { kind: 'cut' | 'clip' | 'ground' | 'contrast' } | { kind: 'cover'; by: Layer };

export interface Sighting {
  obstruction: Obstruction;
  /** The words that have lost a letter or more. */
  words: string[];
}

/** Of a letter's nine points, how many it can lose before it is a guess. Its ground must fail it at most of them. */
const POINTS_LOST = { outright: 3, toGround: 5 };
/** Colours no further apart than this print alike. */
const SAME_COLOUR = 20;
/** An icon is bolder than a letter, and shows by its hue too, as gold does on white. */
const ICON = { contrast: 1.5, gap: 100 };
/** In ems. A line no wider strikes text through, and leaves it legible. */
const STRIKE = 0.16;

const sizeOf = (layer: Layer) => (layer.mark.kind === 'text' ? layer.mark.size : layer.bottom - layer.top);

/** The colours that it can be read by. A picture's are not known. */
function inksOf(layer: Layer): Color[] {
  const own = colorsOf(layer.mark);
  return own.length === 0 ? own : [...own, ...haloOf(layer.mark, sizeOf(layer))];
}

function isFaded(layer: Layer): boolean {
  const [{ placing }, colors] = [layer, inksOf(layer)];
  return placing.opacity * (colors.length > 0 ? Math.max(...colors.map(alpha)) : 1) < FAINTEST;
}

/** Looks at the letters of one Face. */
export class Proofreader {
  constructor(
    readonly face: Face,
    readonly layers: readonly Layer[],
    readonly readPicture: PictureReader,
  ) {}

  /** What is wrong with the text or inline icon at `index`. */
  read(index: number): Sighting[] {
    const { layers, face } = this;
    const layer = layers[index] as Layer;
    const isNear = (other: Layer) => !isClearOf(other, layer);
    const [below, above] = [layers.slice(0, index).filter(isNear), layers.slice(index + 1).filter(isNear)];
    // Of stacked copies the top one is read, and the others are its outline.
    if (isFaded(layer) || above.some((other) => isEcho(layer, other) && !isFaded(other)) || this.#isWatermark(index))
      return [];
    const colors = [layer, ...below.filter((other) => isEcho(layer, other))].flatMap(inksOf).map(rgbaOf);
    const covers = above.filter(
      (other) =>
        other.mark.kind !== 'text' ||
        !(isFaded(other) || isEcho(layer, other) || this.#isWatermark(layers.indexOf(other))),
    );
    const sampler = { readPicture: this.readPicture, thinnest: STRIKE * sizeOf(layer) };
    const mayBeCut = !isUncut(layer, layer.placing, face);

    const obstructionAt = (point: Point): Obstruction | undefined => {
      if (mayBeCut && isCutAt(face, point)) return { kind: 'cut' };
      if (mayBeCut && isClippedAt(layer.placing, point)) return { kind: 'clip' };
      const ground = groundAt(below, below.length, point, sampler);
      let veil = CLEAR;
      let by: Layer | undefined;
      for (const cover of covers) {
        if (cover.mark.kind === 'text' && hasLetterAt(cover, point, layer)) return { kind: 'cover', by: cover };
        const paint = sampleLayer(cover, point, sampler);
        if (paint[3] > 0) [veil, by] = [over(paint, veil), cover];
      }
      // An icon that is a picture has no colours to go by.
      if (colors.length === 0) return by && veil[3] > 0.9 ? { kind: 'cover', by } : undefined;
      const seen = colors.map((color) => over(veil, over(color, ground, layer.placing.opacity)));
      const around = over(veil, ground);
      if (seen.some((color) => contrastOf(color, around) >= leastContrast(sizeOf(layer)))) return undefined;
      const isThere = seen.some((color) => colorGap(color, around) > SAME_COLOUR);
      if (by && veil[3] > (isThere ? 0.8 : FAINTEST)) return { kind: 'cover', by };
      if (!isThere) return { kind: 'ground' };
      const shows = (color: Rgba) => contrastOf(color, around) >= ICON.contrast || colorGap(color, around) >= ICON.gap;
      return layer.mark.kind !== 'text' && seen.some(shows) ? undefined : { kind: 'contrast' };
    };

    const sightings = new Map<string, Sighting>();
    // With nothing on it and nothing to cut it, three points tell whether its ground is good.
    const isOpen = covers.length === 0 && !mayBeCut;
    for (const letter of lettersOf(layer.mark)) {
      const points = pointsOn(letter, layer.placing.matrix);
      if (isOpen && [0, 4, 8].every((at) => !obstructionAt(points[at] as Point))) continue;
      const obstruction = verdictOf(points.flatMap((point) => obstructionAt(point) ?? []));
      if (!obstruction) continue;
      const sighting = sightings.get(obstruction.kind) ?? { obstruction, words: [] };
      if (sighting.words.at(-1) !== letter.word) sighting.words.push(letter.word);
      sightings.set(obstruction.kind, sighting);
    }
    return [...sightings.values()];
  }

  /** Large words that barely stand out, and that are tilted, huge or under other text, are there as a texture. */
  #isWatermark(index: number): boolean {
    const layer = this.layers[index] as Layer;
    const { mark, placing } = layer;
    if (mark.kind !== 'text' || mark.size < WATERMARK_SIZE || textStrokeOf(mark)) return false;
    const ground = groundAt(this.layers, index, middleOf(layer), { readPicture: this.readPicture, thinnest: Infinity });
    const color = over(rgbaOf(mark.color), ground, placing.opacity);
    if (contrastOf(color, ground) >= leastContrast(0) || colorGap(color, ground) < 4) return false;
    const isTilted = placing.matrix !== undefined && Math.abs(placing.matrix[0] * placing.matrix[1]) > 0.01;
    const meets = (other: Layer) => other !== layer && other.mark.kind === 'text' && extentsMeet(layer, other);
    return isTilted || mark.size >= 2 * WATERMARK_SIZE || this.layers.some(meets);
  }
}

/** What a letter's failing points come to. */
function verdictOf(failures: Obstruction[]): Obstruction | undefined {
  const lost = failures.filter(({ kind }) => kind !== 'ground' && kind !== 'contrast');
  if (lost.length >= POINTS_LOST.outright) return lost[0];
  if (failures.filter(({ kind }) => kind !== 'contrast').length >= POINTS_LOST.toGround) return { kind: 'ground' };
  return failures.length >= POINTS_LOST.toGround ? { kind: 'contrast' } : undefined;
}

const lettersIn = memoized(lettersOf);

function hasLetterAt({ mark, placing }: Layer, point: Point, under: Layer): boolean {
  // An outline lies under the letters of its own passage, and over any others.
  const stroke = (mark as TextRun).source === (under.mark as TextRun).source ? undefined : textStrokeOf(mark);
  const rim = stroke && alpha(stroke.color) >= FAINTEST ? stroke.width : 0;
  const { x, y } = placing.inverse ? transformPoint(point, placing.inverse) : point;
  return lettersIn(mark).some((letter) => extentHolds(grownExtent(letter, rim), x, y)) && !isClippedAt(placing, point);
}
