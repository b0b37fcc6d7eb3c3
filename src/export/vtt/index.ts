import type { Size } from '../../geometry/shapes.ts';
import { fitsIn, type Rect } from '../../geometry/shapes.ts';
import { checkLimit } from '../../model/diagnostics/limits.ts';
import type { Face } from '../../model/face/face.ts';
import { MM } from '../../model/length.ts';
import { formatSize } from '../../model/size.ts';
import { groupBy } from '../../support/group-by.ts';
import { copiesOfItems, type Exporter, type Order } from '../exporter.ts';
import { safeName } from '../names.ts';
import { describeDeal } from '../notes.ts';
import { compact, cutPicture, dpiWithin } from '../picture-requests.ts';
import { emblemOf, ringOf, sizeOf, type Tabletop, tableOf } from '../table.ts';
import { Archive } from './archive.ts';
import { HAND, handWidget, lockButton, turnButtons } from './controls.ts';
import { arranged, block, type Fixture, labelScale, note, scaled, type Widget } from './fixture.ts';
import { setUpOf } from './set-up.ts';
import { type LinkTo, largestOf, roleOf, rulebookFixture, stackFixtures, supplyFixture } from './widgets.ts';

const TABLE = { width: 1600, height: 1000 };
const MARGIN = 16;
const GAP = 14;
/** How much of each card in a hand shows, while there is room. */
const HAND_STEP = 40 * MM;
/** So many boards of one size start as a block, which leaves room to lay them in other ways. */
const BOARDS_IN_A_BLOCK = 4;
/** In table units a point. At the largest, a poker card is about as big as the site's own. */
const SCALE = { largest: 2 / MM, cramped: 1.25 / MM };
/** With no board to play on, things take only this much of the table's depth, unless that would cramp them. */
const SHARE_OF_DEPTH = 0.5;
const PICTURE = { least: 192, most: 3000 };
/** Each may bring two pictures, and a zip file holds 65,535. */
const MOST_COPIES = 30_000;
const FILE_VERSION = 16;

/** The whole kit as a room of VirtualTabletop.io. */
export const vtt: Exporter = {
  dpi: 200,
  isPlayed: true,

  check({ game, items }, problems) {
    const what = 'cards and pieces on a table of VirtualTabletop.io';
    problems.attempt(game.origin, () =>
      checkLimit(copiesOfItems(items), MOST_COPIES, what, 'Export a part with --only.'),
    );
  },

  async write(order, folder, pictures) {
    const { game, dpi } = order;
    const archive = new Archive((bytes) => folder.append(`${game.outputName}.vtt`, bytes));
    const linkTo = (face: Face) => {
      const request = compact(cutPicture(face, dpiWithin(face, dpi, PICTURE.least, PICTURE.most)));
      return pictures.link(request, (file) => archive.addAsset(file));
    };
    const table = tableOf(order);
    const fixtures = fixturesOf(order, table, linkTo);
    const emblem = emblemOf(table, order);
    const info = { ...infoOf(order), image: emblem && linkTo(emblem) };
    const widgets = setOut(fixtures, table).map((widget) => [widget.id, widget]);
    await pictures.draw(dpi);
    archive.finish({ _meta: { version: FILE_VERSION, info }, ...Object.fromEntries(widgets) });
    return [...table.unplayed, ...table.otherSupplies];
  },
};

function infoOf({ game: { title, players, blurbs } }: Order): object {
  return {
    name: title,
    players: players && [...new Set([players.min, players.max])].join('-'),
    attribution: [blurbs.credit?.value, blurbs.license?.value].filter(Boolean).join('. '),
  };
}

interface Fixtures {
  /** Seats and buttons, which go along the top, clear of play. */
  bar: Fixture[];
  /** All else, in groups that stay together. */
  groups: Fixture[][];
}

function fixturesOf(order: Order, table: Tabletop, linkTo: LinkTo): Fixtures {
  const { rulebook, view } = order;
  const { phrases } = view;
  // The table's own ids start with `_` and a word, as no safe name does.
  const seen = new Map([[HAND.id, 1]]);
  const idFor = (name: string) => {
    const nth = (seen.get(name) ?? 0) + 1;
    seen.set(name, nth);
    return safeName(name) + (nth > 1 ? `:${nth}` : '');
  };
  const stacks = table.stacks.map((stack) => ({ ...stack, id: idFor(stack.component.id) }));
  const kinds = groupBy(stacks, (stack) => (stack.kind === 'board' ? formatSize(sizeOf(stack)) : stack.component));
  const things = [...kinds.values()].flatMap((alike) => {
    const fixtures = alike.flatMap((stack) => stackFixtures(stack, linkTo, phrases));
    if (alike[0].kind !== 'board') return [fixtures];
    return (fixtures.length >= BOARDS_IN_A_BLOCK ? [block(fixtures)] : fixtures).map((fixture) => [fixture]);
  });
  const { controls, places, byHand } = setUpOf(order, stacks);
  const steps = byHand.map((deal) => describeDeal(deal, view));
  const has = (test: (kind: string) => boolean) => stacks.some(({ kind }) => test(kind));
  const groups = [
    ...things,
    ...table.supplies.map((supply) => [supplyFixture(idFor(supply.kind), supply)]),
    places,
    rulebook.length > 0 ? [rulebookFixture(idFor('rulebook'), rulebook, linkTo, phrases)] : [],
    steps.length > 0 ? [note('_steps', phrases.tabletop.byHand, steps)] : [],
    table.otherSupplies.length > 0 ? [note('_supplies', phrases.tabletop.otherSupplies, table.otherSupplies)] : [],
  ];
  const bar = [
    ...controls,
    ...(has((kind) => kind !== 'die') ? turnButtons(phrases) : []),
    ...(has((kind) => kind === 'board') ? [lockButton(phrases)] : []),
  ];
  return { bar, groups };
}

/** Everything at one scale: the largest at which it all fits above the hand, with room to play. */
function setOut({ bar, groups }: Fixtures, { stacks }: Tabletop): Widget[] {
  const largestHeld = largestOf(stacks.filter((stack) => roleOf(stack) === 'secret'));
  const hasBoard = stacks.some(({ kind, component }) => kind === 'board' || ringOf(component));
  for (let scale = SCALE.largest; ; scale *= 0.97) {
    const held = scaled(largestHeld, scale);
    const hand = held.height > 0 ? handArea(held.height) : undefined;
    const room = { width: TABLE.width - 2 * MARGIN, height: (hand?.y ?? TABLE.height) - 2 * MARGIN };
    const gap = GAP * labelScale(scale);
    const top = arranged(
      bar.map((fixture) => [fixture]),
      () => room.width,
      gap / 2,
    );
    const rest = arranged(groups, () => room.width, gap);
    const [above, used] = [top.size(scale), rest.size(scale)];
    const depth = above.height + gap + used.height;
    const leavesRoom = hasBoard || depth <= SHARE_OF_DEPTH * room.height || scale <= SCALE.cramped;
    if (!fitsIn({ width: used.width, height: depth }, room) || !leavesRoom) continue;

    const centred = ({ width }: Size, y: number) => ({ x: (TABLE.width - width) / 2, y: MARGIN + y });
    const widgets = [
      ...top.widgets(centred(above, 0), scale),
      ...rest.widgets(centred(used, above.height + gap), scale),
    ];
    return hand ? [...widgets, handWidget(hand, held.width, HAND_STEP * scale)] : widgets;
  }
}

function handArea(cardHeight: number): Rect {
  const height = cardHeight + 2 * HAND.rim;
  return { x: MARGIN, y: TABLE.height - MARGIN - height, width: TABLE.width - 2 * MARGIN, height };
}
