import { centeredOn, centerOf, rectOf } from '../geometry/shapes.ts';
import type { Face } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import { printedBack, withPileBacks } from '../model/face/item-sides.ts';
import type { PrintSettings } from '../model/print.ts';
import { isPage } from '../model/project/project.ts';
import type { KitSection, Placement, Sheet } from '../model/sheet.ts';
import { groupBy } from '../support/group-by.ts';
import { foldedSheets } from './fold.ts';
import { duplexSheets, sheetOf, singleSheets } from './layouts.ts';
import type { Cutout } from './plan.ts';
import { behind, flipAxis } from './sides.ts';
import { isOnStock, stockSheets } from './stock.ts';
import { wholeSheets } from './whole-sheets.ts';

export { singleSheet } from './layouts.ts';

/** Every copy of every item, with its back where the layout prints that. */
export function cutoutsOf(items: readonly Item[], settings: PrintSettings): Cutout[] {
  const cutouts: Cutout[] = [];
  for (const item of withPileBacks(items, settings)) {
    const { front, back, count, component } = item;
    const { kind, pile = '' } = component;
    const behind = printedBack(item, settings);
    const isDeck = kind === 'deck';
    const isOneWay = isDeck || pile !== '' || back !== undefined;
    for (let copy = 0; copy < count; copy++)
      cutouts.push({ front, back: behind, section: component, order: cutouts.length, isOneWay, isDeck });
  }
  return cutouts;
}

/** Puts every copy of every item on sheets. Each item must fit the paper. */
export function imposeItems(items: readonly Item[], settings: PrintSettings): Sheet[] {
  if (settings.layout === 'single') return singleSheets(cutoutsOf(items, settings), settings);
  const wayOf = (item: Item) => (isPage(item.component) ? 'whole' : isOnStock(item, settings) ? 'stock' : 'cut');
  const byWay = groupBy(withPileBacks(items, settings), wayOf);
  const printed = (way: ReturnType<typeof wayOf>) => cutoutsOf(byWay.get(way) ?? [], settings);
  const cutouts = printed('cut');
  const cut = settings.layout === 'duplex' ? duplexSheets(cutouts, settings) : foldedSheets(cutouts, settings);
  return [...stockSheets(printed('stock'), settings), ...cut, ...wholeSheets(printed('whole'), settings)];
}

/**
 * Pages to be read, such as a cover or a rulebook. In a file that `isTwoSided` they end on a whole sheet.
 * In duplex, whichever edge the printer flips on, they turn as a book's do, unless `keepsUpright` leaves each as its page lies.
 */
export function imposePages(
  pages: readonly Face[],
  section: KitSection,
  settings: PrintSettings,
  { keepsUpright = false, isTwoSided = settings.layout === 'duplex' } = {},
): Sheet[] {
  const { paper, layout } = settings;
  const sheets = pages.map((face, index) => {
    const front: Placement = { ...centeredOn(centerOf(rectOf(paper)), face), face, turn: 0, clip: rectOf(paper) };
    if (layout !== 'duplex' || index % 2 === 0) return sheetOf(paper, [front], { sections: [section] });
    const back = behind(front, face, flipAxis(settings), paper, settings.backOffset);
    return sheetOf(paper, [keepsUpright ? { ...back, turn: 0 } : back], { sections: [section] });
  });
  return isTwoSided && sheets.length % 2 === 1 ? [...sheets, sheetOf(paper, [], { isReverse: true })] : sheets;
}
