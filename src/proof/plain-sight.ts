import type { Extent, Region } from '../geometry/region.ts';
import { extentsMeet, grownExtent, movedExtent, regionOf } from '../geometry/region.ts';
import { alpha, type Color } from '../model/color.ts';
import { textStrokeOf } from '../model/face/effects.ts';
import { FAINTEST, type Face, type Mark, type TextRun } from '../model/face/face.ts';
import type { Paint } from '../model/face/paint.ts';
import { isOpaque } from '../model/face/paint.ts';
import { colorsOf } from '../scene/colors.ts';
import type { Layer, Placing } from '../scene/layers.ts';
import { reachOf } from '../scene/layers.ts';
import { layersOver, layersUnder } from '../scene/nearby.ts';
import type { Rgba } from '../scene/sample.ts';
import { CLEAR, colorGap, contrastAbove, contrastOf, over, PAPER, rgbaOf } from '../scene/sample.ts';
import { hasLetters } from '../scene/signs.ts';

// Nearly all text lies clear on one colour. This proves that from boxes alone, so that its letters need not be sampled.

/** Under this ratio text is hard to read. Large text can do with less. */
export const leastContrast = (size: number) => (size < 14 ? 2 : 1.6);

/** Colours this far apart in one channel differ by their hue, however alike they are in lightness. */
export const HUE_GAP = 100;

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
  if (!layersOver(layers, end - 1, box).every((layer) => isClearOf(layer, box))) return false;

  const range = groundRange(layersUnder(layers, start, box), box);
  if (!range) return false;
  let legible: Layer | undefined;
  for (let index = start; index < end; index++) {
    const layer = layers[index] as Layer;
    const { mark, placing } = layer;
    if (isClogged(mark)) return false;
    if (mark.kind !== 'text') {
      if (!colorsOf(mark).some((color) => isLegible(color, placing, range))) return false;
    } else if (legible?.placing !== placing || (legible.mark as TextRun).color !== mark.color) {
      if (!isLegible(mark.color, placing, range)) return false;
      legible = layer;
    }
  }
  return true;
}

function isLegible(color: Color, { opacity }: Placing, { darkest, lightest }: GroundRange): boolean {
  const onDarkest = over(rgbaOf(color), darkest, opacity);
  if (darkest === lightest) return contrastOf(onDarkest, darkest) >= leastContrast(0);
  const onLightest = over(rgbaOf(color), lightest, opacity);
  return Math.max(contrastAbove(onDarkest, lightest), contrastAbove(darkest, onLightest)) >= leastContrast(0);
}

/** The colour that all of a layer lies on, if it is one. */
export function plainGroundOf(below: readonly Layer[], layer: Layer): Rgba | undefined {
  const { darkest, lightest } = groundRange(below, layer) ?? {};
  return darkest === lightest ? darkest : undefined;
}

/** In ems: an outline this wide closes the holes of a, e and 8. */
const CLOGGING = 0.1;

/** Whether letters run together with an outline of their own colour. */
export function isClogged(mark: Mark): boolean {
  const stroke = textStrokeOf(mark);
  if (!stroke || mark.kind !== 'text' || stroke.width < CLOGGING * mark.size) return false;
  const [fill, rim] = [rgbaOf(mark.color), rgbaOf(stroke.color)];
  if (Math.min(fill[3], rim[3]) < FAINTEST) return false;
  return contrastOf(fill, rim) < leastContrast(Infinity) && colorGap(fill, rim) < HUE_GAP && hasLetters(mark);
}

export function isUncut(box: Extent, placing: Placing, { width, height, outline }: Face): boolean {
  if (box.left < 0 || box.top < 0 || box.right > width || box.bottom > height) return false;
  if (outline?.length && !encloses(regionOf(outline), box)) return false;
  return isUnclipped(box, placing);
}

function isUnclipped(box: Extent, { clips }: Placing): boolean {
  return clips.every(({ region, inverse }) => encloses(region, movedExtent(box, inverse)));
}

function encloses(region: Region, box: Extent): boolean {
  return !region.mayCross(box) && region.holds(box.left, box.top);
}

interface GroundRange {
  darkest: Rgba;
  lightest: Rgba;
}

/** What is under all of a box: one colour twice, or two that every colour of a gradient lies between. */
function groundRange(below: readonly Layer[], box: Extent): GroundRange | undefined {
  let found = CLEAR;
  for (let index = below.length - 1; index >= 0 && found[3] < 1; index--) {
    const layer = below[index] as Layer;
    const fill = fillAcross(layer, box);
    if (fill === undefined) return undefined;
    if (typeof fill === 'string') found = over(found, over(rgbaOf(fill), CLEAR, layer.placing.opacity));
    else if (fill) {
      if (!isOpaque(fill) || layer.placing.opacity < 1) return undefined;
      const stops = fill.stops.map(({ color }) => rgbaOf(color));
      const bound = (pick: typeof Math.min) =>
        over(
          found,
          CLEAR.map((_, channel) => pick(...stops.map((stop) => stop[channel] as number))) as unknown as Rgba,
        );
      return { darkest: bound(Math.min), lightest: bound(Math.max) };
    }
  }
  const ground = over(found, PAPER);
  return { darkest: ground, lightest: ground };
}

/** Whether a layer certainly leaves all of a box as it was. */
export function isClearOf(layer: Layer, box: Extent): boolean {
  const fill = fillAcross(layer, box);
  return fill === null || (typeof fill === 'string' && alpha(fill) * layer.placing.opacity === 0);
}

/** What a layer paints on all of a box: null for nothing, and undefined where it paints only a part. */
function fillAcross(layer: Layer, box: Extent): Paint | null | undefined {
  const { mark, placing } = layer;
  const rim = textStrokeOf(mark)?.width;
  if (!extentsMeet(rim ? grownExtent(layer, rim) : layer, box)) return null;
  if (mark.kind !== 'shape') return undefined;
  const region = regionOf(mark.path);
  const own = movedExtent(box, placing.inverse);
  if (mark.cast) return encloses(regionOf(mark.cast.by), own) ? null : undefined;
  if (region.mayCross(own, reachOf(mark))) return undefined;
  if (!mark.fill || !region.holds(own.left, own.top, mark.evenOdd)) return null;
  return isUnclipped(box, placing) ? mark.fill : undefined;
}
