import { inset, intersection, type Rect } from '../geometry/shapes.ts';
import type { Face } from '../model/face.ts';
import { MM } from '../model/length.ts';
import type { PrintSettings } from '../model/print.ts';
import type { KitSection } from '../model/sheet.ts';
import { blockSize, spacingFor } from './grid.ts';
import { type CopyBlock, Planner, type SizeGroup, type Strategy } from './plan.ts';

/** One copy of one thing. */
export interface Cutout {
  front: Face;
  back?: Face;
  /** What it belongs to, for bookmarks. */
  section: KitSection;
  /** Its place in the kit's order. */
  order: number;
}

export interface PlacedCutout {
  cutout: Cutout;
  trim: Rect;
  clip: Rect;
  isTurned: boolean;
}

const WIDE_GUTTERS = [6 * MM, 4 * MM, 3 * MM];
const NARROW_GUTTERS = [3 * MM];

/** Best first: a component is spread over more sheets, or its gutters narrowed, only where that saves paper. */
const TACTICS: Omit<Strategy, 'cut'>[] = [
  { spare: 'whole', gutters: WIDE_GUTTERS },
  { spare: 'split', gutters: WIDE_GUTTERS },
  { spare: 'whole', gutters: NARROW_GUTTERS },
  { spare: 'anything', gutters: NARROW_GUTTERS },
  { spare: 'anything', gutters: NARROW_GUTTERS, isTurned: false },
  { spare: 'anything', gutters: NARROW_GUTTERS, isTurned: true },
];
const STRATEGIES = TACTICS.flatMap((tactic): Strategy[] => [
  { ...tactic, cut: 'across' },
  { ...tactic, cut: 'down' },
]);

/** Past this many copies, one sheet more or less is not worth the time that the full search takes. */
const MOST_TO_SEARCH = 3000;
const FEW_STRATEGIES = STRATEGIES.filter(
  ({ cut, isTurned }, index) => index === 0 || (cut === 'across' && isTurned !== undefined),
);

/** The blocks on each page, for as few pages as can be found. Each thing must fit. */
export function planPages(cutouts: readonly Cutout[], area: Rect, settings: PrintSettings): CopyBlock<Cutout>[][] {
  // Boards get glued down, which would bury the back of anything beside them, so they share sheets only with each other.
  const groups = groupBySize(cutouts, settings);
  const isBoard = ({ cutouts: [first] }: SizeGroup<Cutout>) => first?.front.outline?.length === 0;
  const strategies = cutouts.length > MOST_TO_SEARCH ? FEW_STRATEGIES : STRATEGIES;
  return [groups.filter(isBoard), groups.filter((group) => !isBoard(group))].flatMap((part) =>
    bestPlan(part, strategies, area),
  );
}

function bestPlan(groups: SizeGroup<Cutout>[], strategies: Strategy[], area: Rect): CopyBlock<Cutout>[][] {
  const byArea = groups.toSorted((a, b) => b.size.width * b.size.height - a.size.width * a.size.height);
  const longest = ({ size }: SizeGroup<Cutout>) => Math.max(size.width, size.height);
  const byLength = byArea.toSorted((a, b) => longest(b) - longest(a));
  const orders = byLength.every((group, index) => group === byArea[index]) ? [byArea] : [byArea, byLength];
  return strategies
    .flatMap((strategy) => orders.map((order) => new Planner(order, area, strategy).pages))
    .reduce((best, pages) => (pages.length < best.length ? pages : best));
}

/** Each page's copies in their places, the pages in the kit's order. */
export function placePages(pages: readonly CopyBlock<Cutout>[][], area: Rect): PlacedCutout[][] {
  const firstOf = ([block]: CopyBlock<Cutout>[]) => block?.group.cutouts[block.start]?.order ?? 0;
  return pages.toSorted((a, b) => firstOf(a) - firstOf(b)).map((blocks) => placeBlocks(blocks, area));
}

function groupBySize(cutouts: readonly Cutout[], settings: PrintSettings): SizeGroup<Cutout>[] {
  const groups = new Map<number, SizeGroup<Cutout>>();
  for (const cutout of cutouts) {
    const { front } = cutout;
    const { width, height, outline } = front;
    const key =
      (Math.round(width * 100) * 1e7 + Math.round(height * 100)) * 3 + (outline ? Math.min(2, 1 + outline.length) : 0);
    const group = groups.get(key);
    if (group) group.cutouts.push(cutout);
    else {
      const sharesCuts = !outline && settings.bleed === undefined;
      groups.set(key, { size: front, spacing: spacingFor(front, settings), sharesCuts, cutouts: [cutout] });
    }
  }
  return [...groups.values()];
}

/** Centres the page's first block as if it were full, along with anything that reaches further. */
function placeBlocks(blocks: readonly CopyBlock<Cutout>[], area: Rect): PlacedCutout[] {
  let [right, bottom] = [0, 0];
  for (const [index, { x, y, grid, count }] of blocks.entries()) {
    const held = index === 0 ? grid.columns * grid.rows : count;
    const { width, height } = blockSize(grid, Math.min(grid.columns, held), Math.ceil(held / grid.columns));
    right = Math.max(right, x + width + grid.pad);
    bottom = Math.max(bottom, y + height + grid.pad);
  }
  const [dx, dy] = [area.x + (area.width - right) / 2, area.y + (area.height - bottom) / 2];
  const printable = inset(area, -0.03);
  return blocks.flatMap(({ x, y, group, start, count, grid }) => {
    const { cell, gap, reach, columns, isTurned } = grid;
    const side = (hasNeighbour: boolean) => -(hasNeighbour ? Math.min(gap / 2, reach) : reach);
    return group.cutouts.slice(start, start + count).map((cutout, index): PlacedCutout => {
      const column = index % columns;
      const trim = {
        x: x + dx + column * (cell.width + gap),
        y: y + dy + Math.floor(index / columns) * (cell.height + gap),
        width: cell.width,
        height: cell.height,
      };
      const bleed = [
        side(index >= columns),
        side(column < columns - 1 && index < count - 1),
        side(index + columns < count),
        side(column > 0),
      ] as const;
      return { cutout, trim, clip: intersection(inset(trim, bleed), printable), isTurned };
    });
  });
}
