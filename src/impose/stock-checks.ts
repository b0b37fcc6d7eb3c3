import { fitsIn, type Rect, type Size, turned } from '../geometry/shapes.ts';
import { Fault, type Problems } from '../model/diagnostics/diagnostic.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Item } from '../model/face/item.ts';
import { formatMm, MM } from '../model/length.ts';
import type { GridCount, PrecutStock, PrintSettings } from '../model/print.ts';
import type { Game } from '../model/project/project.ts';
import { formatSize } from '../model/size.ts';
import { groupBy } from '../support/group-by.ts';
import { blockSize } from './grid.ts';
import { flipAxis } from './sides.ts';
import { isOnStock, mayGoOnStock, SAME_LENGTH } from './stock.ts';

/** A grid whose opposite margins differ by no more than this was meant to be centred. */
const NEARLY_CENTRED = 2 * MM;
/** Backs that are this near the fronts' places are within a printer's own drift. */
const UNSEEN_SHIFT = MM;

/** One way to fill the grid. */
interface GridFilling {
  item: Item;
  stock: PrecutStock;
  block: Rect;
  fits: boolean;
  /** The most that opposite margins differ by. */
  offCentre: number;
}

const named = ({ columns, rows }: GridCount) => `${columns}x${rows}`;
const marginsOf = ({ x, y, width, height }: Rect, paper: Size) => ({
  left: x,
  right: paper.width - x - width,
  top: y,
  bottom: paper.height - y - height,
});

function fillingOf(item: Item, cell: Size, grid: GridCount, { paper, gap, origin }: PrintSettings): GridFilling {
  const size = blockSize({ cell, gap }, grid.columns, grid.rows);
  const start = origin ?? { x: (paper.width - size.width) / 2, y: (paper.height - size.height) / 2 };
  const block = { ...start, ...size };
  const { left, right, top, bottom } = marginsOf(block, paper);
  return {
    item,
    stock: {
      ...grid,
      cell: { ...start, width: cell.width, height: cell.height },
      isShaped: Boolean(item.front.outline),
    },
    block,
    fits: Math.min(left, right, top, bottom) > -SAME_LENGTH,
    offCentre: Math.max(Math.abs(left - right), Math.abs(top - bottom)),
  };
}

/**
 * A grid does not say how large its places are, or which way they lie. Nearly all stock is centred on its sheet, so a
 * size that centres the grid settles both. Otherwise there must be just one size to choose.
 */
export function stockFor(items: readonly Item[], grid: GridCount, settings: PrintSettings): PrecutStock | undefined {
  const { layout, origin, paper } = settings;
  if (layout === 'fold') {
    const hint = 'Print with --layout duplex or fronts; or, for plain paper, with --grid none.';
    throw new Fault('bad-value', 'sheets that come ready cut cannot be folded over', hint);
  }
  const sizes: [upright: GridFilling, turned: GridFilling][] = [];
  const candidates = items.filter(mayGoOnStock);
  const isCard = ({ component }: Item) => component.kind === 'deck';
  for (const item of [...candidates.filter(isCard), ...candidates.filter((one) => !isCard(one))])
    if (!sizes.some(([upright]) => isOnStock(item, upright)))
      sizes.push([fillingOf(item, item.front, grid, settings), fillingOf(item, turned(item.front), grid, settings)]);
  const centred = sizes.flat().filter(({ fits, offCentre }) => origin && fits && offCentre <= NEARLY_CENTRED);
  if (centred.length > 0) return centred.reduce((best, one) => (one.offCentre < best.offCentre ? one : best)).stock;

  const decks = sizes.filter(([{ item }]) => isCard(item));
  const [first, ...others] = decks.length > 0 ? decks : sizes;
  if (!first) return undefined;
  const [upright, sideways] = first;
  const { id } = upright.item.component;
  if (others.length > 0) {
    const list = [first, ...others].map(([{ item }]) => `${item.component.id} (${formatSize(item.front)})`);
    const hint = `Give the --origin and --gap of your sheets exactly, or name what goes on them, as in --grid ${named(grid)} --only ${id}.`;
    throw new Fault(
      'bad-value',
      `a ${named(grid)} grid has places of one size, which could be that of ${list.join(' or ')}`,
      hint,
    );
  }
  if (upright.fits) return upright.stock;
  // A slip in the origin must not turn the cards.
  if (sideways.fits && !fitsIn(upright.block, paper)) return sideways.stock;
  const { block } = fitsIn(upright.block, paper) || !fitsIn(sideways.block, paper) ? upright : sideways;
  const from = origin ? `, so from ${formatMm(origin.x)},${formatMm(origin.y)} it` : ', which';
  const hint = fitsIn(block, paper)
    ? `Measure --origin from the paper's top left corner to the first place's. Centred, it is ${formatMm((paper.width - block.width) / 2)},${formatMm((paper.height - block.height) / 2)}.`
    : 'Check --paper, and that --grid counts across and then down. --gap is from the edge of one place to the next.';
  throw new Fault(
    'larger-than-paper',
    `a ${named(grid)} grid of ${id} (${formatSize(upright.item.front)}) is ${formatSize(block)}${from} runs off ${formatSize(paper)} paper`,
    hint,
  );
}

/** Warns of what the owner of the sheets would otherwise find out by spoiling one. */
export function checkStock(items: readonly Item[], settings: PrintSettings, game: Game, problems: Problems): void {
  const { stock, gap, paper, margin, layout } = settings;
  if (!stock) return;
  const byPlace = groupBy(items, (item) => isOnStock(item, settings));
  for (const [component, [{ front }]] of groupBy(byPlace.get(false) ?? [], ({ component }) => component))
    problems.add(
      'off-grid',
      within(component.origin, 'size'),
      `${component.id} (${formatSize(front)}) is not what the grid's places of ${formatSize(stock.cell)} are for, so it has sheets of its own`,
      'Print those on plain paper, or leave it out with --only. `allow: off-grid` says that this is meant.',
      { component },
    );
  const placed = byPlace.get(true);
  if (!placed) return;
  const warn = (message: string, hint: string) =>
    problems.add('off-grid', within(game.origin, 'print', 'origin'), message, hint, { component: placed[0].component });
  const edges = marginsOf({ ...stock.cell, ...blockSize({ ...stock, gap }, stock.columns, stock.rows) }, paper);
  const nearest = Math.max(0, Math.min(...Object.values(edges)));
  if (nearest < margin - SAME_LENGTH)
    warn(
      `the grid comes within ${formatMm(nearest)} of the paper's edge, where a printer with a margin of ${formatMm(margin)} leaves it blank`,
      'If your printer reaches that far, say so with a smaller --margin.',
    );
  const [near, far] = flipAxis(settings) === 'vertical' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  if (layout === 'duplex' && placed.some(({ back }) => back) && Math.abs(edges[near] - edges[far]) > UNSEEN_SHIFT)
    warn(
      `the grid is ${formatMm(edges[near])} from the ${near} and ${formatMm(edges[far])} from the ${far}, so its backs line up only with sheets that are cut right through, and as unevenly`,
      'Measure both edges of a sheet. If that is how it is, feed each the same way round, and add `allow: off-grid`.',
    );
}
