import { inset, intersection, type Point, type Rect } from '../geometry/shapes.ts';
import { MM } from '../model/length.ts';
import type { PrintSettings } from '../model/print.ts';
import type { KitSection } from '../model/sheet.ts';
import { groupBy } from '../support/group-by.ts';
import { blockSize, type CutGrid, capacityOf, fitsRoom, gridsIn, spacingFor } from './grid.ts';
import { backEdge, type CopyBlock, type Cutout, Planner, type SizeGroup, type Strategy } from './plan.ts';

export interface PlacedCutout {
  cutout: Cutout;
  trim: Rect;
  clip: Rect;
  isTurned: boolean;
}

export const LEAST_GUTTER = 3 * MM;
const WIDE_GUTTERS = [6 * MM, 4 * MM, LEAST_GUTTER];
const NARROW_GUTTERS = [LEAST_GUTTER];

/**
 * In order of preference: a component is spread over more sheets, or its gutters narrowed, only where that saves paper.
 */
const TACTICS: Omit<Strategy, 'cut'>[] = [
  { spare: 'whole', gutters: WIDE_GUTTERS },
  { spare: 'split', gutters: WIDE_GUTTERS },
  { spare: 'whole', gutters: NARROW_GUTTERS },
  { spare: 'anything', gutters: NARROW_GUTTERS },
  { spare: 'anything', gutters: NARROW_GUTTERS, isTurned: false },
  { spare: 'anything', gutters: NARROW_GUTTERS, isTurned: true },
];
export const STRATEGIES = TACTICS.flatMap((tactic): Strategy[] => [
  { ...tactic, cut: 'across' },
  { ...tactic, cut: 'down' },
]);

/** Past this many copies, one sheet more or less is not worth the time that the full search takes. */
const MOST_TO_SEARCH = 3000;
const FEW_STRATEGIES = STRATEGIES.filter(
  ({ cut, isTurned }, index) => index === 0 || (cut === 'across' && isTurned !== undefined),
);

/** Past this many sizes, each lies the way that is best for it alone. */
const MOST_TO_TURN = 12;

/** The blocks on each page, for as few pages as can be found. Each thing must fit. */
export function planPages(cutouts: readonly Cutout[], area: Rect, settings: PrintSettings): CopyBlock[][] {
  // Boards get glued down, which would bury the back of anything beside them, so they share sheets only with each other.
  // A board in several tiles has its sheets to itself.
  const isBoard = ({ front }: Cutout) => front.outline?.length === 0;
  const boards = [...groupBy(cutouts.filter(isBoard), ({ section }) => section).values()];
  const parts = [
    ...boards.filter((tiles) => tiles.length > 1),
    boards.filter((tiles) => tiles.length === 1).flat(),
    cutouts.filter((cutout) => !isBoard(cutout)),
  ];
  return parts.flatMap((part) => bestPlan(groupBySize(part, settings), area, part.length <= MOST_TO_SEARCH));
}

function bestPlan(groups: SizeGroup[], area: Rect, isThorough: boolean): CopyBlock[][] {
  const fewest = (plans: CopyBlock[][][]) => plans.reduce((best, pages) => (pages.length < best.length ? pages : best));
  const search = (some: SizeGroup[]) => {
    const byArea = some.toSorted((a, b) => b.size.width * b.size.height - a.size.width * a.size.height);
    const longest = ({ size }: SizeGroup) => Math.max(size.width, size.height);
    const byLength = byArea.toSorted((a, b) => longest(b) - longest(a));
    const orders = byLength.every((group, index) => group === byArea[index]) ? [byArea] : [byArea, byLength];
    const strategies = isThorough ? STRATEGIES : FEW_STRATEGIES;
    const least = leastPages(some, area);
    let best: CopyBlock[][] | undefined;
    for (const strategy of strategies) {
      for (const order of orders) {
        const { pages } = new Planner(order, area, strategy);
        if (!best || pages.length < best.length) best = pages;
        if (best.length <= least) return best;
      }
    }
    return best as CopyBlock[][];
  };
  // A group whose copies must all lie one way starts in its own best way, and is turned if that saves the kit a sheet.
  const ways = groups.map((group) => waysOf(group, area));
  let chosen = ways.map((both) => {
    if (both.length === 1) return both[0];
    return fewest(both.map((way) => search([way])))[0]?.[0]?.group;
  }) as SizeGroup[];
  let best = search(chosen);
  if (!isThorough || groups.length > MOST_TO_TURN) return best;
  for (const [index, both] of ways.entries()) {
    const other = both.find((way) => way !== chosen[index]);
    if (!other || best.length === 1) continue;
    const pages = search(chosen.with(index, other));
    if (pages.length < best.length) [best, chosen] = [pages, chosen.with(index, other)];
  }
  return best;
}

/** No plan can take fewer: the pages must hold their area, and no two that are over half a page can share one. */
function leastPages(groups: readonly SizeGroup[], area: Rect): number {
  let [filled, large] = [0, 0];
  for (const { size, cutouts } of groups) {
    const share = (0.999 * size.width * size.height) / (area.width * area.height);
    filled += share * cutouts.length;
    if (share > 0.5) large += cutouts.length;
  }
  return Math.max(Math.ceil(filled), large);
}

/** The group in each way that it may lie, upright first. */
function waysOf(group: SizeGroup, area: Rect): SizeGroup[] {
  const { size, spacing, cutouts } = group;
  if (!cutouts.some(({ isOneWay }) => isOneWay)) return [group];
  return gridsIn(size, inset(area, spacing.pad), [spacing])
    .filter((grid) => capacityOf(grid) > 0 && !(grid.isTurned && size.width === size.height))
    .map(({ isTurned }) => ({ ...group, isTurned }));
}

/** Pages in the kit's order, but those that share a deck stay together. */
export function inKitOrder<Page extends { slots: readonly PlacedCutout[] }>(pages: readonly Page[]): Page[] {
  let order = 0;
  let decks = new Set<KitSection>();
  const ranked = pages.map((page) => {
    const cutouts = page.slots.map(({ cutout }) => cutout);
    if (!cutouts.some(({ section }) => decks.has(section))) order = cutouts[0]?.order ?? 0;
    decks = new Set(cutouts.filter(({ isDeck }) => isDeck).map(({ section }) => section));
    return { page, order };
  });
  return ranked.sort((a, b) => a.order - b.order).map(({ page }) => page);
}

/** Equal for things that are cut alike, and so for all that could share a back. */
export function sizeKey({ front: { width, height, outline } }: Cutout): number {
  return (
    (Math.round(width * 100) * 1e7 + Math.round(height * 100)) * 3 + (outline ? Math.min(2, 1 + outline.length) : 0)
  );
}

function groupBySize(all: readonly Cutout[], settings: PrintSettings): SizeGroup[] {
  return [...groupBy(all, sizeKey).values()].flatMap((alike) => {
    const { front } = alike[0] as Cutout;
    const sharesCuts =
      !front.outline && settings.bleed === undefined && Math.min(settings.gap.x, settings.gap.y) < LEAST_GUTTER;
    // Copies whose backs always need a gutter form a group of their own, which may pack better turned the other way.
    const kinds = [...groupBy(alike, (cutout) => sharesCuts && !backEdge(cutout)).values()];
    const firsts = new Set(kinds[0]?.map(({ section }) => section));
    return (kinds[1]?.some(({ section }) => firsts.has(section)) ? [alike] : kinds).map((cutouts) => ({
      size: front,
      spacing: spacingFor(front, settings),
      sharesCuts,
      cutouts,
      hasDeck: cutouts.some(({ isDeck }) => isDeck),
    }));
  });
}

/** Centres the page's first block as if it were full, along with anything that reaches further. */
export function placeBlocks(
  blocks: readonly (Omit<CopyBlock, 'group'> & { group: Pick<SizeGroup, 'cutouts'> })[],
  area: Rect,
): PlacedCutout[] {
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
    return group.cutouts.slice(start, start + count).map((cutout, index): PlacedCutout => {
      const { trim, clip } = placeOn(grid, { x: x + dx, y: y + dy }, index, count);
      return { cutout, trim, clip: intersection(clip, printable), isTurned: grid.isTurned };
    });
  });
}

/** One of `count` places on a grid. Its bleed stops half way to each neighbour. */
export function placeOn(
  { cell, gap, reach, columns }: Pick<CutGrid, 'cell' | 'gap' | 'reach' | 'columns'>,
  { x, y }: Point,
  index: number,
  count: number,
): Pick<PlacedCutout, 'trim' | 'clip'> {
  const side = (room: number, hasNeighbour: boolean) => -(hasNeighbour ? Math.min(room / 2, reach) : reach);
  const column = index % columns;
  const trim = {
    x: x + column * (cell.width + gap.x),
    y: y + Math.floor(index / columns) * (cell.height + gap.y),
    width: cell.width,
    height: cell.height,
  };
  const bleed = [
    side(gap.y, index >= columns),
    side(gap.x, column < columns - 1 && index < count - 1),
    side(gap.y, index + columns < count),
    side(gap.x, column > 0),
  ] as const;
  return { trim, clip: inset(trim, bleed) };
}

/** All that fits the better of two parts of a page, and then what fits only the other. A part with nothing is left out. */
export function planInParts<Part extends { area: Rect }>(
  cutouts: readonly Cutout[],
  parts: readonly Part[],
  settings: PrintSettings,
): (Part & { cutouts: Cutout[]; pages: CopyBlock[][] })[] {
  const planIn = (order: readonly Part[]) => {
    const byPart = groupBy(cutouts, ({ front }) => order.find(({ area }) => fitsRoom(front, area, settings)));
    return order.flatMap((part) => {
      const held = byPart.get(part);
      return held ? { ...part, cutouts: held, pages: planPages(held, part.area, settings) } : [];
    });
  };
  const [first, second] = [planIn(parts), planIn(parts.toReversed())];
  const sheetsIn = (plan: typeof first) => plan.flatMap(({ pages }) => pages).length;
  return sheetsIn(second) < sheetsIn(first) ? second : first;
}
