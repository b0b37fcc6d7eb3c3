// Icons in boxes of their own, QR codes, and the pips and pictures that a player may count.
import { type Extent, extentHolds } from '../geometry/region.ts';
import { type Point, transformPoint } from '../geometry/shapes.ts';
import { alpha } from '../model/color.ts';
import { FAINTEST, type Face, type Group, type Mark } from '../model/face/face.ts';
import { MM } from '../model/length.ts';
import { isClippedAt, isCutAt, type Layer } from '../scene/layers.ts';
import { layersOver, layersUnder } from '../scene/nearby.ts';
import { CLEAR, colorGap, groundAt, over, type Rgba, rgbaOf, type Sampler, sampleLayer } from '../scene/sample.ts';
import { groupBy } from '../support/group-by.ts';
import { hasLetterAt, pointsOn } from './letters.ts';
import { isClearOf, isUncut, plainGroundOf } from './plain-sight.ts';
import type { Obstruction } from './sight.ts';
import type { Thumbnails } from './thumbnails.ts';

/** The share of its ink that an icon can lose. A badge on it, half a heart and a flourish that runs off the card are all meant. */
const MOST_LOST = { cover: 0.6, edge: 0.8, faint: 0.99 };
const POINTS_ACROSS = 9;
/** What is more opaque than this hides what is under it. */
const SOLID = 0.8;
/** Colours no further apart than this are one. */
const SAME_COLOUR = 6;
/** A box that is drawn more often than this is a pattern, and nobody counts it. Nor a pip that is larger than this. */
const MOST_COUNTED = 24;
const LARGEST_PIP = 15 * MM;

/** In modules: how much of the quiet zone a scanner can do without, and how far a corner's mark reaches from the edge. */
const QR = { spare: 3, corner: 12 };
/** How many modules may be wrong in the corners' marks, and what share of all. It leaves half of the error correction for print. */
const QR_WRONG = { corners: 2, share: 0.03 };
const QR_FLIPPED = 110;

/** A thing that cannot be seen, and why. */
export interface LostThing {
  noun: string;
  obstruction: Obstruction;
}

const lost = (noun: string, obstruction: Obstruction | undefined) => obstruction && { noun, obstruction };

/** Looks at what is not text on one Face. */
export class IconReader {
  readonly #sampler: Sampler;
  #byOrigin?: Map<unknown, Layer[]>;

  constructor(
    readonly face: Face,
    readonly layers: readonly Layer[],
    readonly pictures: Thumbnails,
  ) {
    this.#sampler = { readPicture: pictures.read, thinnest: 0 };
  }

  read(index: number): LostThing | undefined {
    const layer = this.layers[index] as Layer;
    const { mark, placing } = layer;
    if (mark.kind === 'shape') return mark.role === 'pip' ? lost('a pip', this.#whollyCut(layer)) : undefined;
    if (mark.kind !== 'group' || mark.name !== undefined || mark.isDropped || placing.opacity === 0) return undefined;
    if (mark.modules) return lost('a QR code', this.#readCode(index));
    if (mark.role === 'icon') return lost('an icon', this.#readIcon(index));
    return mark.role === 'specimen' ? undefined : lost('a picture', this.#whollyCut(layer));
  }

  #coversOf(index: number): Layer[] {
    const layer = this.layers[index] as Layer;
    return layersOver(this.layers, index).filter((other) => !isClearOf(other, layer));
  }

  #edgeAt({ placing }: Layer, point: Point): Obstruction | undefined {
    if (isCutAt(this.face, point)) return { kind: 'cut' };
    return isClippedAt(placing, point) ? { kind: 'clip' } : undefined;
  }

  #isPattern({ mark }: Layer): boolean {
    const originOf = (one: Mark) => (one.kind === 'group' || one.kind === 'shape' ? one.blame?.origin : undefined);
    this.#byOrigin ??= groupBy(this.layers, (layer) => originOf(layer.mark));
    return (this.#byOrigin.get(originOf(mark)) as Layer[]).length > MOST_COUNTED;
  }

  /** Bars and art lie under each other and run off the card by design, so only a small one that is all cut away is missed. */
  #whollyCut(layer: Layer): Obstruction | undefined {
    const [width, height] = [layer.right - layer.left, layer.bottom - layer.top];
    if (Math.max(width, height) > LARGEST_PIP || width * height === 0) return undefined;
    if (!(layer.mark as Group).blame?.origin || isUncut(layer, layer.placing, this.face)) return undefined;
    const edges = pointsOn(layer, undefined).map((point) => this.#edgeAt(layer, point));
    return edges.every(Boolean) && !this.#isPattern(layer) ? edges[0] : undefined;
  }

  #readIcon(index: number): Obstruction | undefined {
    const layer = this.layers[index] as Layer;
    const colors = this.pictures.colorsOf(layer.mark);
    const strength = layer.placing.opacity * Math.max(0, ...colors.map(alpha));
    if (strength === 0) return undefined;
    const above = this.#coversOf(index).filter(({ mark }) => mark.kind !== 'text');
    const covers = above.filter((other) => !isLayering(layer, other) && !standsInFor(layer, other));
    if (covers.length > 0 || !isUncut(layer, layer.placing, this.face)) {
      const obstruction = this.#lossOf(layer, covers, strength < FAINTEST);
      if (obstruction) return this.#isPattern(layer) ? undefined : obstruction;
    }
    // It may be the filling of an outline that is drawn over it.
    if (above.some(({ mark }) => mark.kind === 'group' && mark.role === 'icon')) return undefined;
    const isLostOn = (ground: Rgba) => colors.every((color) => colorGap(rgbaOf(color), ground) < SAME_COLOUR);
    const below = layersUnder(this.layers, index);
    const plain = plainGroundOf(below, layer);
    // An icon of several colours shows on any ground.
    const isLost = plain
      ? isLostOn(plain)
      : isLostOn(rgbaOf(colors[0] as string)) &&
        pointsOn(layer, undefined).every((point) => isLostOn(groundAt(below, below.length, point, this.#sampler)));
    return isLost && strength >= FAINTEST ? { kind: 'ground' } : undefined;
  }

  #lossOf(layer: Layer, covers: Layer[], isFaint: boolean): Obstruction | undefined {
    const unclipped = { ...layer, placing: { ...layer.placing, clips: [] } };
    const all = pointsOn(layer, undefined, POINTS_ACROSS);
    const inked = all.filter((point) => sampleLayer(unclipped, point, this.#sampler)[3] > 0);
    const points = inked.length >= POINTS_ACROSS ? inked : all;
    const losses = points.flatMap((point) => {
      const { paint, by } = this.#veilAt(covers, point);
      return this.#edgeAt(layer, point) ?? (by && paint[3] > SOLID ? { kind: 'cover' as const, by } : []);
    });
    const covered = losses.filter(({ kind }) => kind === 'cover');
    if (!isFaint && covered.length > MOST_LOST.cover * points.length) return covered[0];
    return losses.length > MOST_LOST[isFaint ? 'faint' : 'edge'] * points.length ? losses[0] : undefined;
  }

  #veilAt(covers: Layer[], point: Point) {
    let paint = CLEAR;
    let by: Layer | undefined;
    for (const cover of covers) {
      const { mark, placing } = cover;
      const isLetter = mark.kind === 'text' && hasLetterAt(cover, point);
      const own = isLetter
        ? over(rgbaOf(mark.color), CLEAR, placing.opacity)
        : sampleLayer(cover, point, this.#sampler);
      if (own[3] > 0) [paint, by] = [over(own, paint), cover];
    }
    return { paint, by };
  }

  /** A code mends a few wrong modules, so a small logo may lie on it; but not on the corners that a scanner finds it by. */
  #readCode(index: number): Obstruction | undefined {
    const layer = this.layers[index] as Layer;
    const covers = this.#coversOf(index);
    if (covers.length === 0 && isUncut(layer, layer.placing, this.face)) return undefined;
    const { modules = 0, transform } = layer.mark as Group;
    const wrong: Obstruction[] = [];
    let inCorners = 0;
    for (let y = QR.spare + 0.5; y < modules - QR.spare; y++) {
      for (let x = QR.spare + 0.5; x < modules - QR.spare; x++) {
        const point = [transform, layer.placing.matrix].reduce<Point>(
          (moved, matrix) => (matrix ? transformPoint(moved, matrix) : moved),
          { x, y },
        );
        const obstruction = this.#edgeAt(layer, point) ?? this.#flipAt(layer, covers, point);
        if (!obstruction) continue;
        wrong.push(obstruction);
        const [near, far] = [Math.min(x, y), Math.max(x, y)];
        if (near < QR.corner && (far < QR.corner || far > modules - QR.corner)) inCorners++;
      }
    }
    const isLost = inCorners > QR_WRONG.corners || wrong.length > QR_WRONG.share * (modules - 2 * QR.spare) ** 2;
    return isLost ? wrong[0] : undefined;
  }

  #flipAt(layer: Layer, covers: Layer[], point: Point): Obstruction | undefined {
    const { paint, by } = this.#veilAt(covers, point);
    if (!by) return undefined;
    const own = sampleLayer(layer, point, this.#sampler);
    return colorGap(over(paint, own), own) > QR_FLIPPED ? { kind: 'cover', by } : undefined;
  }
}

/** Whether an icon is an emblem under a picture, which shows where low ink drops that. A small one is there to be read. */
function standsInFor({ left, top, right, bottom }: Layer, over: Layer): boolean {
  const isDropped = over.mark.kind === 'group' && over.mark.role === 'art';
  const isLarge = Math.max(right - left, bottom - top) > LARGEST_PIP;
  return isDropped && isLarge && extentHolds(over, left, top) && extentHolds(over, right, bottom);
}

const SIDES: (keyof Extent)[] = ['left', 'top', 'right', 'bottom'];

/** Whether a later layer is meant to lie on an icon: a full heart on an empty one, a copy on its shadow, a thing in a figure. */
function isLayering(icon: Layer, over: Layer): boolean {
  if (over.mark.kind !== 'group') return false;
  if (over.mark.role !== 'icon') return over.mark.role === 'specimen';
  const slack = 0.1 * Math.max(icon.right - icon.left, icon.bottom - icon.top);
  return !(icon.mark as Group).blame || SIDES.every((side) => Math.abs(icon[side] - over[side]) <= slack);
}
