import { polyline, type Rect } from '../geometry/shapes.ts';
import { MM } from '../model/length.ts';
import { type PrintSettings, printableArea } from '../model/print.ts';
import type { Placement, Sheet } from '../model/sheet.ts';
import { fitsRoom } from './grid.ts';
import { foldLine, frontGuides, guideStyle } from './guides.ts';
import { frontSheets, marker, sectionsOf, sheetOf } from './layouts.ts';
import { inKitOrder, type PlacedCutout, placeBlocks, planInParts, planPages, sizeKey } from './pack.ts';
import type { CopyBlock, Cutout } from './plan.ts';
import { type Axis, backsOf, frontOf } from './sides.ts';
import { keptTogether } from './together.ts';

/** Between a fold and the nearest bleed. */
const FOLD_CLEARANCE = 5 * MM;

/** The things that fold about one axis, and their pages. */
interface Folding {
  axis: Axis;
  /** The half of the page that holds the fronts. */
  area: Rect;
  cutouts: Cutout[];
  pages: CopyBlock[][];
}

/** Fronts on one half of the page and backs on the other. What has no back gets a whole page. */
export function foldedSheets(cutouts: readonly Cutout[], settings: PrintSettings): Sheet[] {
  const area = printableArea(settings);
  const halves: Pick<Folding, 'axis' | 'area'>[] = [
    { axis: 'vertical', area: { ...area, width: area.width / 2 - FOLD_CLEARANCE } },
    { axis: 'horizontal', area: { ...area, height: area.height / 2 - FOLD_CLEARANCE } },
  ];
  const twoSided = cutouts.filter(({ back }) => back);
  const foldings: Folding[] = planInParts(twoSided, halves, settings);
  const folded = new Set(foldings.flatMap((folding) => folding.cutouts));
  // What is too large to fold over is printed as two pieces, to glue back to back.
  const flat = cutouts.flatMap((cutout) => {
    if (folded.has(cutout)) return [];
    return cutout.back ? [cutout.front, cutout.back].map((front) => ({ ...cutout, front, back: undefined })) : cutout;
  });
  const plainPlan = planPages(flat, area, settings);
  const [first] = foldings;
  if (first) absorbSheet(plainPlan, first, settings);
  const place = (pages: CopyBlock[][], room: Rect) =>
    keptTogether(pages, room).map((blocks) => placeBlocks(blocks, room));
  const plain = place(plainPlan, area);
  const foldedPages = foldings.map(({ area: half, pages }) => place(pages, half));
  const sheets = [
    ...foldings.flatMap((folding, index) => foldoverSheets(foldedPages[index] as PlacedCutout[][], folding, settings)),
    ...frontSheets(plain, settings),
  ];
  return inKitOrder(
    [...foldedPages.flat(), ...plain].map((slots, index) => ({ slots, sheet: sheets[index] as Sheet })),
  ).map(({ sheet }) => sheet);
}

/**
 * Moves the emptiest one-sided sheet into the room left on the fold-overs, if it all fits. That doubles its thickness,
 * so it must be whole components and piles, and nothing that is itself folded or joined.
 */
function absorbSheet(plan: CopyBlock[][], folding: Folding, settings: PrintSettings): void {
  const plain = plan.map((blocks) => placeBlocks(blocks, printableArea(settings)));
  if (plain.length === 0) return;
  const covered = (slots: PlacedCutout[]) => slots.reduce((total, { trim }) => total + trim.width * trim.height, 0);
  const emptiest = plain.reduce((least, slots) => (covered(slots) < covered(least) ? slots : least));
  const kinOf = (cutout: Cutout) => (cutout.isOneWay ? sizeKey(cutout) : cutout.section);
  const elsewhere = new Set(
    plain.flatMap((slots) => (slots === emptiest ? [] : slots.map(({ cutout }) => kinOf(cutout)))),
  );
  const moved = emptiest.map(({ cutout }) => cutout);
  const canMove = (cutout: Cutout) => {
    const { front } = cutout;
    return (
      !front.folds &&
      front.outline?.length !== 0 &&
      !elsewhere.has(kinOf(cutout)) &&
      fitsRoom(front, folding.area, settings)
    );
  };
  if (!moved.every(canMove)) return;
  const pages = planPages([...folding.cutouts, ...moved], folding.area, settings);
  if (pages.length > folding.pages.length) return;
  folding.pages = pages;
  plan.splice(plain.indexOf(emptiest), 1);
}

function foldoverSheets(
  pages: readonly PlacedCutout[][],
  { axis, area: half }: Folding,
  settings: PrintSettings,
): Sheet[] {
  const { paper } = settings;
  const { x, y, width, height } = printableArea(settings);
  const isUpright = axis === 'vertical';
  const ends = isUpright
    ? [y, y + height].map((end) => ({ x: paper.width / 2, y: end }))
    : [x, x + width].map((end) => ({ x: end, y: paper.height / 2 }));
  const marked = isUpright ? { ...half, width: width / 2 - MM } : { ...half, height: height / 2 - MM };
  const isFront = (placement: Placement) =>
    isUpright ? placement.x < paper.width / 2 : placement.y < paper.height / 2;
  const mark = marker((placements) => [
    ...frontGuides(placements.filter(isFront), marked, guideStyle(settings)),
    ...foldLine(polyline(ends)),
  ]);
  return pages.map((slots) => {
    const placements = [...slots.map(frontOf), ...backsOf(slots, axis, paper)];
    return sheetOf(paper, placements, { ...mark(placements), sections: sectionsOf(slots), isFolded: true });
  });
}
