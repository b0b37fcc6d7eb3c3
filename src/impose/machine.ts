import { inset, type Path, type Rect, rectPath, type Size } from '../geometry/shapes.ts';
import type { Item } from '../model/face/item.ts';
import { MM } from '../model/length.ts';
import { printableArea, SHOP_BLEED } from '../model/print.ts';
import { isPage } from '../model/project/project.ts';
import type { Sheet } from '../model/sheet.ts';
import { groupBy } from '../support/group-by.ts';
import { sum } from '../support/numbers.ts';
import { type CutGrid, capacityOf, gridsIn, spacingFor } from './grid.ts';
import { pathsOn } from './guides.ts';
import { cutoutsOf } from './index.ts';
import { sectionsOf, sheetOf } from './layouts.ts';
import { inKitOrder, LEAST_GUTTER, type PlacedCutout, placeBlocks, planInParts, sizeKey } from './pack.ts';
import { backEdge, type Cutout } from './plan.ts';
import { type ClearBand, clearBands, type MachineSettings, registrationMarks } from './registration.ts';
import { backsOf, flipAxis, frontOf } from './sides.ts';
import { keptTogether } from './together.ts';

const CARD_CORNER = 3 * MM;
/**
 * The bleeds to try. A deck gets the widest that fits as many cards. The last is what eight poker cards leave on
 * Letter.
 */
const DECK_BLEEDS = [SHOP_BLEED, 2 * MM, LEAST_GUTTER / 2, MM, 0.8 * MM];
const PIECE_BLEED = LEAST_GUTTER / 2;

/** A piece of paper for a cutting machine. */
export interface MachineSheet {
  front: Sheet;
  back: Sheet;
  cuts: Path;
  folds: Path;
  /** Bare paper on the front, for a line of text. */
  label: Rect;
}

interface MachinePage {
  band: ClearBand;
  slots: PlacedCutout[];
  /** The same, with the bleed that backs have. */
  backSlots: PlacedCutout[];
}

export const cardCorner = ({ width, height }: Size, given?: number) =>
  given ?? Math.min(CARD_CORNER, width / 10, height / 10);

/** Every copy that fits between the registration marks. Cards have sheets of their own, so that full ones are cut alike. */
export function imposeForMachine(items: readonly Item[], settings: MachineSettings): MachineSheet[] {
  const toCut = items.filter(({ component }) => !isPage(component));
  const sizes = [...groupBy(cutoutsOf(toCut, settings), sizeKey).values()];
  const hasDeck = (alike: Cutout[]) => alike.some(({ isDeck }) => isDeck);
  const pages = [
    ...sizes.filter(hasDeck).flatMap((cards) => cardPages(cards, settings)),
    ...piecePages(sizes.filter((alike) => !hasDeck(alike)).flat(), settings),
  ];
  const { paper, backOffset } = settings;
  const guides = registrationMarks(settings);
  return inKitOrder(pages).map(({ band, slots, backSlots }) => {
    const fronts = slots.map(frontOf);
    const backs = backsOf(backSlots, flipAxis(settings), paper, backOffset);
    const straight = slots.flatMap(({ trim, cutout }) =>
      cutout.front.outline ? [] : rectPath(trim, cutout.isDeck ? cardCorner(trim, settings.cornerRadius) : 0),
    );
    return {
      front: sheetOf(paper, fronts, { guides, sections: sectionsOf(slots) }),
      back: sheetOf(paper, backs, { isReverse: true }),
      cuts: [...straight, ...pathsOn(fronts, 'outline')],
      folds: pathsOn(fronts, 'folds'),
      label: band.label,
    };
  });
}

/** Cards of one size. They all lie one way, and decks share sheets where their backs may share a cut. */
function cardPages(cards: Cutout[], settings: MachineSettings): MachinePage[] {
  const decks = [...groupBy(cards, ({ section }) => section).values()];
  const edgeOfAll = (deck: Cutout[]) =>
    new Set(deck.map(backEdge)).size === 1 ? backEdge(deck[0] as Cutout) : undefined;
  const plans = [false, true].map((isTurned) =>
    [...groupBy(decks, edgeOfAll)].map(([edge, alike]) => {
      const usual = DECK_BLEEDS.filter((bleed) => edge !== undefined || 2 * bleed >= LEAST_GUTTER);
      const cutouts = alike.flat();
      const bleeds = settings.bleed === undefined ? usual : [settings.bleed];
      return { cutouts, ...fullestGrid(cutouts[0] as Cutout, bleeds, isTurned, settings) };
    }),
  );
  const paperFor = (plan: (typeof plans)[number]) =>
    sum(plan.map(({ cutouts, grid }) => cutouts.length / capacityOf(grid)));
  const best = plans.reduce((least, plan) => (paperFor(plan) < paperFor(least) ? plan : least));
  return best.flatMap(({ cutouts, grid, band }) => {
    const held = capacityOf(grid);
    return Array.from({ length: held && Math.ceil(cutouts.length / held) }, (_, page) => {
      const start = page * held;
      const block = {
        x: grid.pad,
        y: grid.pad,
        group: { cutouts },
        start,
        count: Math.min(held, cutouts.length - start),
        grid,
      };
      // A back has no marks to keep clear of, and drift must not bring white onto the outer cards alone.
      const wide = { ...block, grid: { ...grid, reach: Math.max(grid.reach, SHOP_BLEED) } };
      return { band, slots: placeBlocks([block], band.area), backSlots: placeBlocks([wide], printableArea(settings)) };
    });
  });
}

function fullestGrid({ front }: Cutout, bleeds: number[], isTurned: boolean, settings: MachineSettings) {
  const choices = bleeds.flatMap((bleed) =>
    clearBands(settings, bleed).map((band) => {
      const grids = gridsIn(front, inset(band.area, bleed), [spacingFor(front, { ...settings, bleed })]);
      return { band, grid: grids[Number(isTurned)] as CutGrid };
    }),
  );
  return choices.reduce((best, choice) => (capacityOf(choice.grid) > capacityOf(best.grid) ? choice : best));
}

function piecePages(pieces: Cutout[], given: MachineSettings): MachinePage[] {
  const settings = { ...given, bleed: given.bleed ?? PIECE_BLEED };
  return planInParts(pieces, clearBands(settings, settings.bleed), settings).flatMap((band) =>
    keptTogether(band.pages, band.area)
      .map((blocks) => placeBlocks(blocks, band.area))
      .map((slots) => ({ band, slots, backSlots: slots })),
  );
}
