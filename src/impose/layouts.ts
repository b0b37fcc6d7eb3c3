import { inset, rectOf, type Size } from '../geometry/shapes.ts';
import { WHITE } from '../model/color.ts';
import type { Face, Mark } from '../model/face/face.ts';
import { type PrintSettings, printableArea, SHOP_BLEED } from '../model/print.ts';
import type { Placement, Sheet } from '../model/sheet.ts';
import { backGuides, frontGuides, guideStyle } from './guides.ts';
import { inKitOrder, type PlacedCutout, placeBlocks, planPages } from './pack.ts';
import type { Cutout } from './plan.ts';
import { seamsOf } from './seams.ts';
import { behind, flipAxis, frontOf } from './sides.ts';
import { keptTogether } from './together.ts';

type Markings = Pick<Sheet, 'ground' | 'guides'>;

export function sheetOf({ width, height }: Size, placements: Placement[], rest: Partial<Sheet> = {}): Sheet {
  return { width, height, placements, guides: [], sections: [], ...rest };
}

export const sectionsOf = (slots: readonly PlacedCutout[]) => [...new Set(slots.map(({ cutout }) => cutout.section))];

function liesAlike(a: Placement, b: Placement | undefined): boolean {
  const isSamePlace = a.x === b?.x && a.y === b.y && a.width === b.width && a.height === b.height && a.turn === b.turn;
  return (
    isSamePlace && a.face.outline === b.face.outline && a.face.folds === b.face.folds && a.face.ground === b.face.ground
  );
}

/** Gives a function that draws each sheet's marks. A sheet laid out like the one before reuses its marks. */
export function marker(guidesOf: (placements: Placement[]) => Mark[]): (placements: Placement[]) => Markings {
  let last: Placement[] = [];
  let markings: Markings = { guides: [] };
  return (placements) => {
    if (placements.length !== last.length || !placements.every((one, index) => liesAlike(one, last[index])))
      markings = { ground: seamsOf(placements), guides: guidesOf(placements) };
    last = placements;
    return markings;
  };
}

export function frontSheets(pages: readonly PlacedCutout[][], settings: PrintSettings): Sheet[] {
  const mark = marker((fronts) => frontGuides(fronts, printableArea(settings), guideStyle(settings)));
  return pages.map((slots) => {
    const fronts = slots.map(frontOf);
    return sheetOf(settings.paper, fronts, { ...mark(fronts), sections: sectionsOf(slots) });
  });
}

export function duplexSheets(cutouts: readonly Cutout[], settings: PrintSettings): Sheet[] {
  const area = printableArea(settings);
  const pages = inKitOrder(
    keptTogether(planPages(cutouts, area, settings), area).map((blocks) => ({ slots: placeBlocks(blocks, area) })),
  ).map(({ slots }) => slots);
  return twoSidedSheets(pages, settings);
}

/** Every sheet is two pages, even where the second is blank, so that the whole file prints double-sided. */
export function twoSidedSheets(pages: readonly PlacedCutout[][], settings: PrintSettings): Sheet[] {
  const { paper, backOffset } = settings;
  const axis = flipAxis(settings);
  const mark = marker((backs) => backGuides(backs, printableArea(settings), settings));
  return frontSheets(pages, settings).flatMap((sheet, index) => {
    const slots = pages[index] as PlacedCutout[];
    // A piece with no back still counts here, so that no mark leads a cut through it.
    const behindAll = sheet.placements.map((front, at) =>
      behind(front, slots[at]?.cutout.back ?? { ...front.face, ground: WHITE }, axis, paper, backOffset),
    );
    const backs = behindAll.filter((_, at) => slots[at]?.cutout.back);
    return [sheet, sheetOf(paper, backs, { ...(backs.length > 0 && mark(behindAll)), isReverse: true })];
  });
}

/** A page that is one Face and its bleed. */
export function singleSheet(face: Face, bleed: number): Sheet {
  const page = rectOf(inset(rectOf(face), -bleed));
  const trim = inset(page, bleed);
  return sheetOf(page, [{ ...trim, face, turn: 0, clip: page }], { trim });
}

/** The same, with a net's lines, since it cannot be made up without them. Anything else is cut to the TrimBox. */
export function linedSheet(face: Face, bleed: number, marks: PrintSettings['marks'] = 'crosses'): Sheet {
  const sheet = singleSheet(face, bleed);
  if (face.folds)
    sheet.guides = frontGuides(sheet.placements, rectOf(sheet), { marks, gap: { x: 2 * bleed, y: 2 * bleed } });
  return sheet;
}

/** For a print shop: each copy's front, then its back. Once anything has a back, a blank page stands in for each that is missing. */
export function singleSheets(cutouts: readonly Cutout[], { bleed = SHOP_BLEED, marks }: PrintSettings): Sheet[] {
  const isTwoSided = cutouts.some(({ back }) => back);
  return cutouts.flatMap(({ front, back, section }) => {
    const reach = front.outline?.length === 0 ? 0 : bleed;
    const sheet = { ...linedSheet(front, reach, marks), sections: [section] };
    if (!isTwoSided) return sheet;
    return [
      sheet,
      { ...(back ? singleSheet(back, reach) : sheetOf(sheet, [], { trim: sheet.trim })), isReverse: true },
    ];
  });
}
