import { fitsIn, type Rect, type Size, turned } from '../../geometry/shapes.ts';
import { MM } from '../../model/length.ts';
import { sum } from '../../support/numbers.ts';

export interface Inside extends Size {
  depth: number;
}

/** What goes in a box, by how it lies there. */
export interface Load {
  /** On the floor, side by side. Each is `count` things of this depth, and may be split into piles. */
  stacks: (Inside & { count: number })[];
  /** In a heap beside those. */
  loose: (Inside & { count: number })[];
  /** On top of it all. */
  flats: Inside[];
}

export interface Packing extends Inside {
  /** Each pile and the heap, on the floor. */
  places: (Rect & Inside)[];
}

/** Room for things to slide, each way. */
export const EASE = 2 * MM;
/** A heap is half air. */
const HEAP_AIR = 2;
/** A lower wall does not hold a lid on. */
const LEAST_DEPTH = 15 * MM;
const MOST_PILES = 200;

export const upright = ({ width, height }: Size): Size => ({
  width: Math.min(width, height),
  height: Math.max(width, height),
});

/** Of the ways to lay a load out that keep to what is `stated`, the one that takes least card. Undefined if there is none. */
export function pack(load: Load, stated: Partial<Inside> = {}): Packing | undefined {
  const cover = sum(load.flats.map(({ depth }) => depth)) + EASE;
  const things = [...load.stacks, ...load.loose];
  const least = Math.max(MM, ...things.map(({ depth }) => depth));
  const most = least + HEAP_AIR * sum(things.map(({ depth, count }) => depth * count));
  const levels = stated.depth === undefined ? [] : [stated.depth - cover].filter((level) => level >= least);
  for (let level = least; level <= most; level += Math.max(MM / 2, level / 50)) levels.push(level);
  const flat = { width: 0, height: 0 };
  for (const { width, height } of load.flats.map(upright))
    Object.assign(flat, { width: Math.max(flat.width, width + EASE), height: Math.max(flat.height, height + EASE) });

  let best: { packing: Packing; card: number } | undefined;
  // Low levels have many piles and are slow to lay out, so they come last, when most can be ruled out by their area.
  const room = (stated.width ?? Infinity) * (stated.height ?? Infinity);
  for (const level of levels.sort((a, b) => b - a)) {
    const piles = pilesOf(load, level);
    if (!piles) continue;
    const area = sum(piles.map(({ width, height }) => width * height));
    const used = Math.max(0, ...piles.map(({ depth }) => depth)) + cover;
    const depth = stated.depth ?? Math.max(LEAST_DEPTH, used);
    if (used > depth + 1e-6 || area > room + 1e-3 || (best && best.card <= (Math.sqrt(area) + 2 * depth) ** 2))
      continue;
    for (const laid of floorsFor(piles, flat)) {
      const isTurned = laid.width > laid.height !== (stated.width ?? 0) > (stated.height ?? 0);
      const floor = isTurned ? turned(laid) : laid;
      const { width = floor.width, height = floor.height } = stated;
      const card = (width + 2 * depth) * (height + 2 * depth);
      if (!fitsIn(floor, { width, height }) || (best && best.card <= card)) continue;
      const places = laid.places.map((one) => (isTurned ? { ...one, ...turned(one), x: one.y, y: one.x } : one));
      best = { packing: { width, height, depth, places }, card };
    }
  }
  return best?.packing;
}

/** What stands on the floor, with room to slide, if nothing is to rise above `level`. */
function pilesOf({ stacks, loose }: Load, level: number): Inside[] | undefined {
  const split = stacks.map((stack) => ({
    stack,
    piles: Math.ceil(stack.count / Math.floor(level / stack.depth + 1e-6)),
  }));
  if (sum(split.map(({ piles }) => piles)) > MOST_PILES + stacks.length) return undefined;
  const all = split.flatMap(({ stack, piles }) =>
    Array<Inside>(piles).fill({ ...upright(stack), depth: Math.ceil(stack.count / piles) * stack.depth }),
  );
  if (loose.length > 0) {
    const area =
      (HEAP_AIR * sum(loose.map(({ width, height, depth, count }) => width * height * depth * count))) / level;
    // It is as long as the piles beside it.
    const height = Math.max(Math.sqrt(area), ...[...all, ...loose].map((one) => upright(one).height));
    all.push({ width: Math.max(area / height, ...loose.map((one) => upright(one).width)), height, depth: level });
  }
  return all.map(({ width, height, depth }) => ({ width: width + EASE, height: height + EASE, depth }));
}

/** The piles in rows, either way round, for each length of row. Every floor has room for `flat`. */
function floorsFor(piles: Inside[], flat: Size): Omit<Packing, 'depth'>[] {
  if (piles.length === 0) return [{ ...flat, places: [] }];
  return [piles, piles.map((pile) => ({ ...pile, ...turned(pile) }))].flatMap((some) => {
    const sorted = some.toSorted((a, b) => b.height - a.height);
    let row = 0;
    return sorted.map((pile) => {
      row += pile.width;
      let [x, y, width, height] = [0, 0, 0, 0];
      const places = sorted.map((one) => {
        if (x > 0 && x + one.width > row + 1e-6) [x, y] = [0, height];
        const place = { ...one, x, y };
        x += one.width;
        [width, height] = [Math.max(width, x), Math.max(height, y + one.height)];
        return place;
      });
      const over = width > height ? turned(flat) : flat;
      return { width: Math.max(width, over.width), height: Math.max(height, over.height), places };
    });
  });
}
