import { intersection, rectOf, type Size, turned } from '../geometry/shapes.ts';
import type { Item } from '../model/face/item.ts';
import { MM } from '../model/length.ts';
import type { PrecutStock, PrintSettings } from '../model/print.ts';
import { isPage } from '../model/project/project.ts';
import type { Sheet } from '../model/sheet.ts';
import { OUTER_BLEED } from './grid.ts';
import { frontSheets, twoSidedSheets } from './layouts.ts';
import { type PlacedCutout, placeOn } from './pack.ts';
import type { Cutout } from './plan.ts';

/** What rounding leaves between one size in inches and in millimetres. */
export const SAME_LENGTH = 0.06 * MM;

const isSize = (a: Size, b: Size) =>
  Math.abs(a.width - b.width) < SAME_LENGTH && Math.abs(a.height - b.height) < SAME_LENGTH;

/** A board, a tile, a page and a net are never the whole of one place. */
export const mayGoOnStock = ({ component, front, isTile }: Item) =>
  component.kind !== 'board' && !isPage(component) && !isTile && !front.folds;

export function isOnStock(item: Item, { stock }: { stock?: Pick<PrecutStock, 'isShaped'> & { cell: Size } }): boolean {
  if (!stock || !mayGoOnStock(item) || Boolean(item.front.outline) !== stock.isShaped) return false;
  return isSize(item.front, stock.cell) || isSize(turned(item.front), stock.cell);
}

/** Fills the places in reading order. Stock cannot fold, so a back that duplex does not print takes the next place. */
export function stockSheets(all: readonly Cutout[], settings: PrintSettings): Sheet[] {
  const { stock, paper, gap, bleed = OUTER_BLEED, layout, stockMarks } = settings;
  if (!stock) return [];
  const cutouts =
    layout === 'duplex' ? all : all.flatMap((one) => (one.back ? [one, { ...one, front: one.back }] : one));
  const held = stock.columns * stock.rows;
  const pages = Array.from({ length: Math.ceil(cutouts.length / held) }, (_, page) =>
    cutouts.slice(page * held, (page + 1) * held).map((cutout, index): PlacedCutout => {
      // An empty place counts as a neighbour, so that it stays clean for another day.
      const { trim, clip } = placeOn({ ...stock, gap, reach: bleed }, stock.cell, index, held);
      return { cutout, trim, clip: intersection(clip, rectOf(paper)), isTurned: !isSize(cutout.front, stock.cell) };
    }),
  );
  const marked = { ...settings, marks: stockMarks, bleed: undefined };
  const sheets = layout === 'duplex' ? twoSidedSheets(pages, marked) : frontSheets(pages, marked);
  return sheets.map((sheet) => ({ ...sheet, isStock: true }));
}
