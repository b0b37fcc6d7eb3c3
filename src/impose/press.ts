// Pages for a printing press. Their guides are die lines.
import { around, inset, type Path, rectOf, rectPath, type Size, transformPath, turned } from '../geometry/shapes.ts';
import type { Face, Mark } from '../model/face/face.ts';
import { blankFace } from '../model/face/item-sides.ts';
import { MM } from '../model/length.ts';
import { printSettings } from '../model/print.ts';
import type { Placement, Sheet } from '../model/sheet.ts';
import { memoized } from '../support/memoized.ts';
import { fitsRoom } from './grid.ts';
import { pathsOn } from './guides.ts';
import { sheetOf } from './layouts.ts';
import { placeBlocks, planPages } from './pack.ts';
import type { Cutout } from './plan.ts';
import { backsOf, frontOf } from './sides.ts';

export const PAGE_ORDERS = ['back-first', 'front-first', 'backs-last'] as const;
export type PageOrder = (typeof PAGE_ORDERS)[number];

/** One copy of something. */
export type Printable = Pick<Cutout, 'front' | 'back'>;

/** From a punchboard's edge to the nearest die, and the least between two. Less board than this tears. */
const BOARD_MARGIN = 8 * MM;
const BETWEEN_DIES = 6 * MM;

function dieLines(cuts: Path, folds: Path = []): Mark[] {
  const line = { kind: 'shape', role: 'solid', stroke: '#000000', strokeWidth: 0.5 } as const;
  return [
    { ...line, path: cuts },
    { ...line, path: folds, dash: [4, 2] },
  ].filter(({ path }) => path.length > 0);
}

/** One Face and its bleed. What is not a rectangle, or is folded, has its lines. */
export function facePage(face: Face, bleed: number, turn = 0): Sheet {
  const page = rectOf(inset(rectOf(turn ? turned(face) : face), -bleed));
  const trim = inset(page, bleed);
  const placements = [{ ...trim, face, turn, clip: page }];
  return sheetOf(page, placements, {
    trim,
    guides: dieLines(pathsOn(placements, 'outline'), pathsOn(placements, 'folds')),
  });
}

/** Once one has a back, a blank stands in for each that is missing. */
export function sidePages(things: readonly Printable[], bleed: number): Sheet[] {
  const isTwoSided = things.some(({ back }) => back);
  return things.flatMap(({ front, back }) =>
    (isTwoSided ? [front, back ?? blankFace(front)] : [front]).map((face) => facePage(face, bleed)),
  );
}

/** Shops take upright pages. A card turns over on its long edge, so its two sides lie opposite ways. */
export function cardPages(cards: readonly Printable[], bleed: number, order: PageOrder, sharesBack: boolean): Sheet[] {
  const paged = (turn: number) => memoized((face: Face) => facePage(face, bleed, face.width > face.height ? turn : 0));
  const [frontPage, backPage] = [paged(90), paged(270)];
  const blank = blankFace((cards[0] as Printable).front);
  const pairs = cards.map(({ front, back }): [Sheet, Sheet] => [frontPage(front), backPage(back ?? blank)]);
  if (order !== 'backs-last')
    return pairs.flatMap(([front, back]) => (order === 'back-first' ? [back, front] : [front, back]));
  return [...pairs.map(([front]) => front), ...pairs.slice(0, sharesBack ? 1 : undefined).map(([, back]) => back)];
}

/**
 * Each board's front, and then its back if any piece has one. A board turns over from left to right.
 * A lone board is no larger than its pieces need, and a piece that is too large for `size` has one to itself.
 */
export function punchboards(pieces: readonly Cutout[], size: Size, bleed: number): { pages: Sheet[]; boards: Size[] } {
  const room = Math.max(bleed, BETWEEN_DIES / 2);
  const settings = { ...printSettings(), bleed: room };
  const margin = Math.max(BOARD_MARGIN, room);
  const area = inset(rectOf(size), margin - room);
  const fitting = new Set(pieces.filter(({ front }) => fitsRoom(front, area, settings)));
  const nested = planPages([...fitting], area, settings).map((blocks) => placeBlocks(blocks, area));
  const alone = pieces.flatMap((cutout) =>
    fitting.has(cutout) ? [] : [[{ cutout, trim: rectOf(cutout.front), isTurned: false }]],
  );
  const isTwoSided = pieces.some(({ back }) => back);
  const pages = [...nested, ...alone].flatMap((placed, index) => {
    const held = inset(placed.map(({ trim }) => trim).reduce(around), -margin);
    const board = inset(nested.length > 1 && index < nested.length ? rectOf(size) : held, -bleed);
    const slots = placed.map((slot) => {
      const trim = { ...slot.trim, x: slot.trim.x - board.x, y: slot.trim.y - board.y };
      return { ...slot, trim, clip: inset(trim, -bleed) };
    });
    const fronts = slots.map(frontOf);
    const cuts = fronts.flatMap((front) => (front.face.outline ? pathsOn([front], 'outline') : rectPath(front)));
    const page = (placements: Placement[], die: Path) =>
      sheetOf(board, placements, { trim: inset(rectOf(board), bleed), guides: dieLines(die) });
    if (!isTwoSided) return [page(fronts, cuts)];
    const back = page(backsOf(slots, 'vertical', board), transformPath(cuts, [-1, 0, 0, 1, board.width, 0]));
    return [page(fronts, cuts), { ...back, isReverse: true }];
  });
  return { pages, boards: pages.flatMap(({ trim, isReverse }) => (isReverse ? [] : (trim as Size))) };
}
