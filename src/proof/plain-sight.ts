import type { Extent, Region } from '../geometry/region.ts';
import { extentsMeet, movedExtent, regionOf } from '../geometry/region.ts';
import { alpha, type Color } from '../model/color.ts';
import { textStrokeOf } from '../model/effects.ts';
import { FAINTEST, type Face } from '../model/face.ts';
import { colorsOf } from '../scene/colors.ts';
import type { Layer, Placing } from '../scene/layers.ts';
import { grownExtent, reachOf } from '../scene/layers.ts';
import type { Rgba } from '../scene/sample.ts';
import { CLEAR, colorGap, contrastOf, over, PAPER, rgbaOf } from '../scene/sample.ts';

// Nearly all text lies clear on one colour. This proves that from boxes alone, so that its letters need not be sampled.

/** Under this ratio text is hard to read. Large text can do with less. */
export const leastContrast = (size: number) => (size < 14 ? 2 : 1.6);

/** Whether the layers from `start` up to `end` are certainly whole and legible. */
export function isInPlainSight(layers: readonly Layer[], start: number, end: number, face: Face): boolean {
  const first = layers[start] as Layer;
  const box = { left: first.left, top: first.top, right: first.right, bottom: first.bottom };
  for (let index = start + 1; index < end; index++) {
    const { left, top, right, bottom } = layers[index] as Layer;
    const before = layers[index - 1] as Layer;
    // Lines that are set too close run into each other.
    if (left < before.right - 1 && top < before.bottom && bottom > before.top && right > before.left) return false;
    box.left = Math.min(box.left, left);
    box.top = Math.min(box.top, top);
    box.right = Math.max(box.right, right);
    box.bottom = Math.max(box.bottom, bottom);
  }
  if (!isUncut(box, first.placing, face)) return false;
  for (let index = end; index < layers.length; index++)
    if (paintAcross(layers[index] as Layer, box) !== CLEAR) return false;

  const ground = evenGround(layers, start, box);
  for (let index = start; ground && index < end; index++) {
    const { mark, placing } = layers[index] as Layer;
    const isLegible = (color: Color) =>
      contrastOf(over(rgbaOf(color), ground, placing.opacity), ground) >= leastContrast(0);
    if (!(mark.kind === 'text' ? isLegible(mark.color) : colorsOf(mark).some(isLegible))) return false;
  }
  return ground !== undefined;
}

/** Whether an icon box is all of the colour that it lies on. A faint one is left alone: it is a watermark, or an empty pip. */
export function isIconLost(layers: readonly Layer[], index: number): boolean {
  const layer = layers[index] as Layer;
  const { mark, placing } = layer;
  if (mark.kind !== 'group' || mark.role !== 'icon' || mark.source || placing.opacity < FAINTEST) return false;
  const colors = colorsOf(mark);
  const [color] = colors;
  if (!color || colors.length > 1 || alpha(color) < FAINTEST) return false;
  const ground = evenGround(layers, index, layer);
  if (!ground || colorGap(rgbaOf(color), ground) >= 4 || mark.blame?.allow?.includes('hidden-text')) return false;
  // It may be the filling of an outline that is drawn over it.
  return layers.every((other, at) => at <= index || other.mark.kind === 'text' || paintAcross(other, layer) === CLEAR);
}

export function isUncut(box: Extent, { clips }: Placing, { width, height, outline }: Face): boolean {
  if (box.left < 0 || box.top < 0 || box.right > width || box.bottom > height) return false;
  if (outline?.length && !encloses(regionOf(outline), box)) return false;
  return clips.every(({ region, inverse }) => encloses(region, movedExtent(box, inverse)));
}

function encloses(region: Region, box: Extent): boolean {
  return !region.mayCross(box) && region.holds(box.left, box.top);
}

/** The colour under all of a box, if there is just one. */
function evenGround(layers: readonly Layer[], start: number, box: Extent): Rgba | undefined {
  let found = CLEAR;
  for (let index = start - 1; index >= 0 && found[3] < 1; index--) {
    const paint = paintAcross(layers[index] as Layer, box);
    if (!paint) return undefined;
    found = over(found, paint);
  }
  return over(found, PAPER);
}

/** What a layer paints on all of a box. Undefined where that may differ from point to point. */
export function paintAcross(layer: Layer, box: Extent): Rgba | undefined {
  const { mark, placing } = layer;
  const rim = textStrokeOf(mark)?.width;
  if (!extentsMeet(rim ? grownExtent(layer, rim) : layer, box)) return CLEAR;
  if (mark.kind !== 'shape') return undefined;
  const [region, own] = [regionOf(mark.path), movedExtent(box, placing.inverse)];
  if (mark.cast) return encloses(regionOf(mark.cast.by), own) ? CLEAR : undefined;
  if (region.mayCross(own, reachOf(mark))) return undefined;
  if (!mark.fill || !region.holds(own.left, own.top, mark.evenOdd)) return CLEAR;
  const isWhole = placing.clips.every((clip) => encloses(clip.region, movedExtent(box, clip.inverse)));
  return isWhole && typeof mark.fill === 'string' ? over(rgbaOf(mark.fill), CLEAR, placing.opacity) : undefined;
}
