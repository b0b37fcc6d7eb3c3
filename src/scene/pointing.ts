import { type Extent, extentHolds, extentsMeet, grownExtent, middleOf, regionOf } from '../geometry/region.ts';
import type { Path, Point } from '../geometry/shapes.ts';
import type { Blame } from '../model/face/blame.ts';
import type { Face, Mark } from '../model/face/face.ts';
import { groupBy } from '../support/group-by.ts';
import { type Layer, layersOf } from './layers.ts';
import { CLEAR, PAPER, type Sampler, sampleLayer } from './sample.ts';

/** No pixels are read, so a picture that may have holes is taken for a frame. */
const SAMPLER: Sampler = { readPicture: ({ mayBeSeenThrough }) => (mayBeSeenThrough ? CLEAR : PAPER), thinnest: 2 };

const areaOf = ({ left, top, right, bottom }: Extent) => Math.round((right - left) * (bottom - top));

function blameOf(mark: Mark): Blame | undefined {
  if (mark.kind === 'text') return mark.source.blame;
  return mark.kind === 'image' ? undefined : mark.blame;
}

function shows(layer: Layer, point: Point): boolean {
  const { mark, placing } = layer;
  // Words and icons are seen whole, with the gaps in them.
  if (mark.kind === 'text' || (mark.kind === 'group' && mark.role === 'icon'))
    return (
      placing.opacity > 0.5 &&
      extentHolds(grownExtent(layer, mark.kind === 'text' ? mark.size / 2 : 0), point.x, point.y)
    );
  return sampleLayer(layer, point, SAMPLER)[3] > 0.5;
}

function middleOfBoth(a: Extent, b: Extent): Point {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return middleOf({ left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) });
}

/**
 * Orders boxes, which are given as they were drawn, so that the last one at a point is what is seen there. A box goes
 * over any that it paints over. Otherwise the smaller is on top, since a large, empty box hides nothing.
 */
export function inPointingOrder<T extends { outline: Path; blame?: Blame }>(boxes: readonly T[], face: Face): T[] {
  const paintOf = groupBy(layersOf(face.marks), ({ mark }) => blameOf(mark));
  const stack: { box: T; extent: Extent; area: number }[] = [];
  for (const box of boxes) {
    const extent = grownExtent(regionOf(box.outline), -0.1);
    const area = areaOf(regionOf(box.outline));
    const paint = (box.blame && paintOf.get(box.blame)) ?? [];
    const floor = stack.findLastIndex(
      (under) =>
        extentsMeet(extent, under.extent) &&
        (under.area >= area || paint.some((layer) => shows(layer, middleOfBoth(extent, under.extent)))),
    );
    const smaller = stack.findIndex((other, index) => index > floor && other.area < area);
    stack.splice(smaller < 0 ? stack.length : smaller, 0, { box, extent, area });
  }
  return stack.map(({ box }) => box);
}
