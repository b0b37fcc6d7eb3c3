import { type Point, type Rect, type Size, TOLERANCE } from '../geometry/shapes.ts';
import { groupBy } from '../support/group-by.ts';

export interface Arrangement extends Size {
  /** The top left of each thing, in the order given. */
  corners: Point[];
}

/** How many times wider than deep a block of related things is, at most. */
const BLOCK_SHAPE = 6;

export function areaOf(sizes: readonly Size[], gap: number): number {
  return sizes.reduce((total, { width, height }) => total + (width + gap) * (height + gap), 0);
}

/** Sets things out within `width`. Those of one group, which must follow each other, stay together in a block. */
export function arrangeOnTable(
  things: readonly (Size & { group: unknown })[],
  width: number,
  gap: number,
): Arrangement {
  const blocks = [...groupBy(things, ({ group }) => group).values()].map((sizes) =>
    settle(sizes, Math.min(width, Math.sqrt(BLOCK_SHAPE * areaOf(sizes, gap))), gap),
  );
  const whole = settle(blocks, width, 1.5 * gap);
  const corners = whole.corners.flatMap((origin, index) =>
    (blocks[index] as Arrangement).corners.map(({ x, y }) => ({ x: origin.x + x, y: origin.y + y })),
  );
  return { ...whole, corners };
}

/** In order, each as far up and then as far left as it goes. */
function settle(sizes: readonly Size[], width: number, gap: number): Arrangement {
  // The things with nothing directly below them. A new thing can only come to rest against these.
  let front: Rect[] = [];
  const extent = { width: 0, height: 0 };
  const corners = sizes.map((size) => {
    const lefts = [0, ...front.map(({ x, width: taken }) => x + taken + gap)];
    const spots = lefts
      .filter((x) => x === 0 || x + size.width <= width)
      .map((x) => {
        const above = front.filter(
          (rect) => rect.x < x + size.width + gap && x < rect.x + rect.width + gap - TOLERANCE,
        );
        return { x, y: Math.max(0, ...above.map(({ y, height }) => y + height + gap)) };
      });
    const spot = spots.reduce((best, next) => ((next.y - best.y || next.x - best.x) < 0 ? next : best));
    front = front.filter(({ x, width: taken }) => x < spot.x || x + taken > spot.x + size.width);
    front.push({ ...spot, width: size.width, height: size.height });
    extent.width = Math.max(extent.width, spot.x + size.width);
    extent.height = Math.max(extent.height, spot.y + size.height);
    return spot;
  });
  return { ...extent, corners };
}

/** `count` squares in a block, twice as wide as it is deep. */
export function cluster(count: number, side: number): Arrangement {
  const pitch = 1.3 * side;
  const columns = Math.min(count, Math.ceil(Math.sqrt(2 * count)));
  const corners = Array.from({ length: count }, (_, index) => ({
    x: (index % columns) * pitch,
    y: Math.floor(index / columns) * pitch,
  }));
  return { width: (columns - 1) * pitch + side, height: (Math.ceil(count / columns) - 1) * pitch + side, corners };
}
