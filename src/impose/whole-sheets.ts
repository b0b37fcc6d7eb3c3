import { centeredOn, centerOf, fitsIn, intersection, rectOf, turned } from '../geometry/shapes.ts';
import type { PrintSettings } from '../model/print.ts';
import type { Placement, Sheet } from '../model/sheet.ts';
import { sheetOf } from './layouts.ts';
import type { Cutout } from './plan.ts';
import { behind, flipAxis } from './sides.ts';

/** A sheet for each page, with no marks. Its back is behind it in duplex, and otherwise on the next sheet. */
export function wholeSheets(pages: readonly Cutout[], settings: PrintSettings): Sheet[] {
  const { paper, layout } = settings;
  return pages.flatMap(({ front, back, section }) => {
    const isUpright = fitsIn(front, paper);
    const trim = centeredOn(centerOf(rectOf(paper)), isUpright ? front : turned(front));
    const placed: Placement = {
      ...trim,
      face: front,
      turn: isUpright ? 0 : 90,
      clip: intersection(trim, rectOf(paper)),
    };
    const sheet = (one: Placement) => sheetOf(paper, [one], { sections: [section] });
    if (layout !== 'duplex') return back ? [sheet(placed), sheet({ ...placed, face: back })] : sheet(placed);
    // Nothing is cut, so the back needs no offset to line up.
    const backs = back ? [behind(placed, back, flipAxis(settings), paper)] : [];
    return [sheet(placed), sheetOf(paper, backs, { isReverse: true })];
  });
}
