import { fitsIn, type Rect } from '../../geometry/shapes.ts';
import type { Face } from '../../model/face.ts';
import { MM } from '../../model/length.ts';
import { checkLimit } from '../../model/limits.ts';
import { arrange } from '../arrange.ts';
import { copiesIn, type Exporter, type Order } from '../exporter.ts';
import { safeName } from '../names.ts';
import { compact, cutPicture, dpiWithin } from '../picture-requests.ts';
import { emblemOf, sizeOf, type Tabletop, tableOf } from '../table.ts';
import { Archive } from './archive.ts';
import { type Fixture, labelScale, rulebookFixture, stackFixture, supplyFixture, type Widget } from './widgets.ts';

const TABLE = { width: 1600, height: 1000 };
const MARGIN = 16;
const GAP = 14;
const HAND = { rim: 8, tallestCard: 190 };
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

  check({ game, items }, problems) {
    const what = 'cards and pieces on a table of VirtualTabletop.io';
    problems.attempt(game.origin, () => checkLimit(copiesIn(items), MOST_COPIES, what, 'Export a part with --only.'));
  },

  async write(order, folder, pictures) {
    const { game, rulebook, dpi } = order;
    const archive = new Archive((bytes) => folder.append(`${game.outputName}.vtt`, bytes));
    const linkTo = (face: Face) => {
      const request = compact(cutPicture(face, dpiWithin(face, dpi, PICTURE.least, PICTURE.most)));
      return pictures.link(request, (file) => archive.addAsset(file));
    };
    const table = tableOf(order);
    const fixtures = [
      ...table.stacks.map((stack) => ({
        name: stack.component.id,
        group: stack.component,
        ...stackFixture(stack, linkTo),
      })),
      ...table.supplies.map((supply) => ({ name: supply.kind, group: supply, ...supplyFixture(supply) })),
      ...(rulebook.length > 0 ? [{ name: 'rulebook', group: rulebook, ...rulebookFixture(rulebook, linkTo) }] : []),
    ];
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

/** Everything at one scale: the largest at which it all fits above the hand, with room to play. */
function setOut(fixtures: readonly (Fixture & { name: string; group: unknown })[], { stacks }: Tabletop): Widget[] {
  const cardHeight = stacks.reduce(
    (most, stack) => Math.max(most, stack.kind === 'deck' ? sizeOf(stack).height : 0),
    0,
  );
  const hasBoard = stacks.some(({ kind }) => kind === 'board');
  for (let scale = SCALE.largest; ; scale *= 0.97) {
    const hand = cardHeight > 0 ? handArea(cardHeight * scale) : undefined;
    const room = { width: TABLE.width - 2 * MARGIN, height: (hand?.y ?? TABLE.height) - 2 * MARGIN };
    const sizes = fixtures.map(({ size, group }) => ({ ...size(scale), group }));
    const { corners, ...used } = arrange(sizes, room.width, GAP * labelScale(scale));
    const leavesRoom = hasBoard || used.height <= SHARE_OF_DEPTH * room.height || scale <= SCALE.cramped;
    if (!fitsIn(used, room) || !leavesRoom) continue;

    const left = MARGIN + (room.width - used.width) / 2;
    const seen = new Map<string, number>([['hand', 1]]);
    const widgets = corners.flatMap(({ x, y }, index) => {
      const { name, widgets: widgetsOf } = fixtures[index] as (typeof fixtures)[number];
      const nth = (seen.get(name) ?? 0) + 1;
      seen.set(name, nth);
      return widgetsOf(safeName(name) + (nth > 1 ? `:${nth}` : ''), { x: left + x, y: MARGIN + y }, scale);
    });
    return hand ? [...widgets, handWidget(hand, scale)] : widgets;
  }
}

function handArea(cardHeight: number): Rect {
  const height = Math.min(cardHeight, HAND.tallestCard) + 2 * HAND.rim;
  return { x: MARGIN, y: TABLE.height - MARGIN - height, width: TABLE.width - 2 * MARGIN, height };
}

/** One holder, in which each player sees only their own cards. */
function handWidget(area: Rect, scale: number): Widget {
  return {
    id: 'hand',
    type: 'holder',
    ...area,
    childrenPerOwner: true,
    dropOffsetX: HAND.rim,
    dropOffsetY: HAND.rim,
    stackOffsetX: Math.max(30, 40 * MM * scale),
    onEnter: { activeFace: 1 },
    onLeave: { activeFace: 0 },
  };
}
