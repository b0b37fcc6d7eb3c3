import { extentsMeet, middleOf } from '../geometry/region.ts';
import type { Point } from '../geometry/shapes.ts';
import { alpha, type Color } from '../model/color.ts';
import { textStrokeOf } from '../model/face/effects.ts';
import { FAINTEST, type Face, type TextRun, WATERMARK_SIZE } from '../model/face/face.ts';
import { haloOf } from '../scene/halo.ts';
import { isClippedAt, isCutAt, isEcho, type Layer } from '../scene/layers.ts';
import { layersOver, layersUnder } from '../scene/nearby.ts';
import { CLEAR, colorGap, contrastOf, groundAt, over, type Rgba, rgbaOf, sampleLayer } from '../scene/sample.ts';
import { hasLetters, isSigns } from '../scene/signs.ts';
import { hasLetterAt, lettersOf, pointsOn } from './letters.ts';
import { HUE_GAP, isClearOf, isClogged, isUncut, leastContrast } from './plain-sight.ts';
import type { Thumbnails } from './thumbnails.ts';

/** Why words cannot be read. `by` is the layer that lies on them. */
export type Obstruction = { kind: 'cut' | 'clip' | 'ground' | 'contrast' | 'outline' } | { kind: 'cover'; by: Layer };

export interface Sighting {
  obstruction: Obstruction;
  /** The words that have lost a letter or more. */
  words: string[];
}

/**
 * How many of a letter's nine points must be hidden (`outright`), or lack contrast (`toGround`), for it to be
 * unreadable.
 */
const POINTS_LOST = { outright: 3, toGround: 5 };
/** Colours no further apart than this print alike. */
const SAME_COLOUR = 20;
/** Faded or huge letters are often meant to be faint, and are lost only under this. */
const UNSEEN = 4;
/** An icon is bolder than a letter, and shows by its hue too, as gold does on white. */
const ICON = { contrast: 1.5, gap: HUE_GAP };
/** In ems. A line no wider strikes text through, and leaves it legible. */
const STRIKE = 0.16;

const sizeOf = (layer: Layer) => (layer.mark.kind === 'text' ? layer.mark.size : layer.bottom - layer.top);

/** Looks at the letters of one Face. */
export class Proofreader {
  constructor(
    readonly face: Face,
    readonly layers: readonly Layer[],
    readonly pictures: Thumbnails,
  ) {}

  /** What is wrong with the text or inline icon at `index`. */
  read(index: number): Sighting[] {
    const { layers, face } = this;
    const layer = layers[index] as Layer;
    const isNear = (other: Layer) => !isClearOf(other, layer);
    const [below, above] = [layersUnder(layers, index).filter(isNear), layersOver(layers, index).filter(isNear)];
    // Of stacked copies the top one is read, and the others are its outline.
    if (this.#opacityOf(layer) === 0 || above.some((other) => isEcho(layer, other) && !this.#isFaded(other))) return [];
    const isWatermark = this.#isWatermark(index);
    const isFaded = this.#isFaded(layer);
    // A faded sign or icon is an empty pip, and a faded copy is a sheen.
    const mayBeFaint =
      isWatermark || (isFaded && (!hasLetters(layer.mark) || below.some((other) => isEcho(layer, other))));
    const sameColour = isFaded || sizeOf(layer) >= 2 * WATERMARK_SIZE ? UNSEEN : SAME_COLOUR;
    const letters = lettersOf(layer.mark);
    if (!mayBeFaint && isClogged(layer.mark))
      return [{ obstruction: { kind: 'outline' }, words: (layer.mark as TextRun).words.map(({ text }) => text) }];
    const colors = [layer, ...below.filter((other) => isEcho(layer, other))]
      .flatMap((one) => this.#inksOf(one))
      .map(rgbaOf);
    const covers = above.filter(
      (other) =>
        other.mark.kind !== 'text' ||
        !(this.#isFaded(other) || isEcho(layer, other) || this.#isWatermark(layers.indexOf(other))),
    );
    const sampler = { readPicture: this.pictures.read, thinnest: STRIKE * sizeOf(layer) };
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
      if (mayBeFaint || colors.length === 0) return by && veil[3] > 0.9 ? { kind: 'cover', by } : undefined;
      const seen = colors.map((color) => over(veil, over(color, ground, layer.placing.opacity)));
      const around = over(veil, ground);
      if (seen.some((color) => contrastOf(color, around) >= leastContrast(sizeOf(layer)))) return undefined;
      const isThere = seen.some((color) => colorGap(color, around) > sameColour);
      if (by && veil[3] > (isThere ? 0.8 : FAINTEST)) return { kind: 'cover', by };
      if (!isThere) return { kind: 'ground' };
      const shows = (color: Rgba) => contrastOf(color, around) >= ICON.contrast || colorGap(color, around) >= ICON.gap;
      return (layer.mark.kind !== 'text' || isSigns(layer.mark)) && seen.some(shows) ? undefined : { kind: 'contrast' };
    };

    const sightings = new Map<string, Sighting>();
    // With nothing on it and nothing to cut it, three points tell whether its ground is good.
    const isOpen = covers.length === 0 && !mayBeCut;
    let lost = 0;
    for (const letter of letters) {
      const points = pointsOn(letter, layer.placing.matrix);
      if (isOpen && [0, 4, 8].every((at) => !obstructionAt(points[at] as Point))) continue;
      const obstruction = verdictOf(points.flatMap((point) => obstructionAt(point) ?? []));
      if (!obstruction) continue;
      if (isWatermark && points.every(obstructionAt)) lost++;
      const sighting = sightings.get(obstruction.kind) ?? { obstruction, words: [] };
      if (sighting.words.at(-1) !== letter.word) sighting.words.push(letter.word);
      sightings.set(obstruction.kind, sighting);
    }
    // A watermark need not be whole, but some of it must show.
    return isWatermark && lost < letters.length ? [] : [...sightings.values()];
  }

  /** The colours that it can be read by. */
  #inksOf(layer: Layer): Color[] {
    const own = this.pictures.colorsOf(layer.mark);
    return own.length === 0 ? own : [...own, ...haloOf(layer.mark, sizeOf(layer))];
  }

  #opacityOf(layer: Layer): number {
    const colors = this.#inksOf(layer);
    return layer.placing.opacity * (colors.length > 0 ? Math.max(...colors.map(alpha)) : 1);
  }

  #isFaded(layer: Layer): boolean {
    return this.#opacityOf(layer) < FAINTEST;
  }

  /** Faint words are a texture only on a Face that has something else to say. */
  #isWatermark(index: number): boolean {
    const layer = this.layers[index] as Layer;
    const { mark, placing } = layer;
    const isLarge = sizeOf(layer) >= WATERMARK_SIZE;
    const isTilted = placing.matrix !== undefined && Math.abs(placing.matrix[0] * placing.matrix[1]) > 0.01;
    if (!isLarge && !isTilted) return false;
    const others = this.layers.filter((other) =>
      other.mark.kind === 'text'
        ? other.mark.source !== (mark as TextRun).source && !this.#isFaded(other)
        : other.mark.kind === 'group' && other !== layer,
    );
    if (others.length === 0) return false;
    if (this.#isFaded(layer)) return true;
    if (mark.kind !== 'text' || !isLarge || textStrokeOf(mark)) return false;
    const ground = groundAt(this.layers, index, middleOf(layer), {
      readPicture: this.pictures.read,
      thinnest: Infinity,
    });
    const color = over(rgbaOf(mark.color), ground, placing.opacity);
    if (contrastOf(color, ground) >= leastContrast(0) || colorGap(color, ground) < UNSEEN) return false;
    return isTilted || others.some((other) => other.mark.kind === 'text' && extentsMeet(layer, other));
  }
}

/** Why a letter is unreadable, given what is wrong at each of its failing points. */
function verdictOf(failures: Obstruction[]): Obstruction | undefined {
  const lost = failures.filter(({ kind }) => kind !== 'ground' && kind !== 'contrast');
  if (lost.length >= POINTS_LOST.outright) return lost[0];
  if (failures.filter(({ kind }) => kind !== 'contrast').length >= POINTS_LOST.toGround) return { kind: 'ground' };
  return failures.length >= POINTS_LOST.toGround ? { kind: 'contrast' } : undefined;
}
