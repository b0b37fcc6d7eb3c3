import type { PrintSettings } from '../model/print.ts';
import type { Sheet } from '../model/sheet.ts';

/**
 * Duplex pages in the order that they print. For sheets turned by hand, that is every front and then the backs.
 * Fronts that have a back come first, so that they go in again as one stack, with no blank to feed.
 */
export function inPrintOrder(pages: Sheet[], { isManual, backOrder }: PrintSettings): Sheet[] {
  if (!isManual) return pages;
  const [twoSided, oneSided, backs]: [Sheet[], Sheet[], Sheet[]] = [[], [], []];
  for (let index = 0; index < pages.length; index += 2) {
    const [front, back] = pages.slice(index, index + 2) as [Sheet, Sheet];
    if (back.placements.length === 0) oneSided.push(front);
    else {
      twoSided.push({ ...front, isFedAgain: true });
      backs.push({ ...back, isReverse: true, sections: front.sections });
    }
  }
  return [...twoSided, ...oneSided, ...(backOrder === 'reverse' ? backs.reverse() : backs)];
}
