// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how a routine names a variable.

import type { Item } from '../../model/face/item.ts';
import { seatColor } from '../../model/named-color.ts';
import type { DealtStep } from '../../model/project/deal.ts';
import { groupBy } from '../../support/group-by.ts';
import { copiesOfItems, type Order } from '../exporter.ts';
import { placeDealtTo } from '../notes.ts';
import { button, HAND, keep, type Routine, select } from './controls.ts';
import { type Draw, drawsOf, takesAll } from './draws.ts';
import { control, type Fixture, withTitle } from './fixture.ts';
import { holder, homeHolderOf, type NamedStack, recall, recordOf, roleOf, slotsOf } from './widgets.ts';

export interface SetUp {
  /** The seats, and the button. */
  controls: Fixture[];
  /** The holders that it deals into. */
  places: Fixture[];
  byHand: DealtStep[];
}

const MOST_SEATS = 12;
const SEAT = { width: 140, height: 34 };
const ASIDE = '_aside';
const seatId = (seat: number) => `_seat${seat + 1}`;

/** One button that gathers everything in, and deals the game's `setup` to those who are seated. */
export function setUpOf({ game, view, deals = [] }: Order, stacks: readonly NamedStack[]): SetUp {
  const tables = [...(deals[0]?.tables.keys() ?? [])].filter((players = 0) => players <= MOST_SEATS);
  const done = drawsOf(deals, tables, stacks, game.seats);
  const byHand = deals.filter((deal) => !done.has(deal));
  if (done.size === 0) return { controls: [], places: [], byHand };

  const { tabletop } = view.phrases;
  const seatName = (seat: number) => {
    const name = game.seats[seat];
    return name === undefined ? tabletop.seat(seat + 1) : view.seatName(name);
  };
  const places = new Map<string, { title: string; stacks: Set<NamedStack> }>();
  const place = (id: string, title: string, from: readonly NamedStack[]) => {
    places.set(id, { title, stacks: new Set([...(places.get(id)?.stacks ?? []), ...from]) });
    return id;
  };
  const carryOut = (draw: Draw, deal: DealtStep): Routine => {
    const { seat, amount: count, stacks: from } = draw;
    const slots = from.flatMap(slotsOf);
    if (slots.length > 0) return slots.flatMap((to) => [...pick(from, draw.items), { func: 'MOVE', to, count: 1 }]);
    const [id, source] = [`_step${deals.indexOf(deal) + 1}`, deal.from.join(' + ')];
    const move = (to: string) => [...pick(from, draw.items), { func: 'MOVE', to, count }];
    if (seat === undefined) return move(place(id, `${source} → ${placeDealtTo(deal, view) ?? tabletop.dealt}`, from));
    if (from.every((stack) => roleOf(stack) === 'secret')) return move(seatId(seat));
    const isTheirs = takesAll(draw) && from.every((stack) => stack.seat !== undefined);
    return isTheirs ? [] : move(place(`${id}.${seat + 1}`, `${source} → ${seatName(seat)}`, from));
  };

  const drawn = new Set([...done.values()].flat().flatMap((draw) => draw.stacks));
  const gathered = stacks.filter(
    (stack) => stack.kind !== 'board' && stack.kind !== 'die' && (drawn.has(stack) || slotsOf(stack).length === 0),
  );
  const putAside = (players = Infinity): Routine =>
    gathered.flatMap((stack) => {
      const unused = stack.items.filter(({ entry }) => (entry?.minPlayers ?? 0) > players);
      // A stack that nobody uses can stay where it is, unless it would be shuffled into its pile.
      if (unused.length === 0 || (unused.length === stack.items.length && !isInPile(stack))) return [];
      const to = place(ASIDE, tabletop.aside, [stack]);
      return [...pick([stack], unused), { func: 'MOVE', to, count: copiesOfItems(unused) }];
    });
  const routineFor = (players: number | undefined): Routine => [
    { func: 'CALL', routine: 'gatherRoutine' },
    ...putAside(players),
    ...[...done].flatMap(([deal, draws]) =>
      draws.filter((draw) => draw.players === players).flatMap((draw) => carryOut(draw, deal)),
    ),
    ...tidy(gathered, byHand),
  ];

  const counts = tables.filter((players) => players !== undefined);
  const [least, most] = [Math.min(...counts), Math.max(0, ...counts)];
  const refusal = () => tabletop.takeSeats(least === most ? String(most) : `${least}–${most}`);
  const routine = counts.length > 0 ? forSeated(counts, routineFor, refusal()) : routineFor(undefined);
  const seats = Array.from({ length: most }, (_, seat) => {
    const name = seatName(seat);
    const color = game.seats[seat] && seatColor(game.seats[seat], game);
    // The site gives `color` to whoever sits down, and draws a border outside the seat's size.
    const css = `box-sizing: border-box; border-width: 0.35em${color ? `; border-color: ${color}` : ''}`;
    const looks = { display: `${name}: playerName`, displayEmpty: tabletop.sit(name), css };
    return control({ id: seatId(seat), type: 'seat', index: seat + 1, hand: HAND.id, hideTurn: true, ...looks }, SEAT);
  });
  return {
    controls: [...seats, button('_setup', tabletop.setUp, routine, { gatherRoutine: gathered.flatMap(recall) })],
    places: [...places].map(([id, { title, stacks: some }]) => {
      const held = [...some];
      const isHidden = held.some((stack) => stack.isHidden);
      return withTitle(id, title, holder(id, held, isHidden));
    }),
    byHand,
  };
}

const isInPile = ({ component, seat }: NamedStack) => component.pile !== undefined && seat === undefined;

/** Selects those of `items` that are still in their holders, in a random order. */
function pick(stacks: readonly NamedStack[], items: readonly Item[]): Routine {
  const wanted = new Set(items);
  const records = stacks.flatMap((stack) =>
    stack.items.filter((item) => wanted.has(item)).map((item) => recordOf(stack, item)),
  );
  const isWhole = stacks.every((stack) => stack.items.every((item) => wanted.has(item)));
  const holders = stacks.map(({ id }) => id);
  return [
    select('_ancestor', holders, { relation: 'in', type: 'card' }),
    ...(isWhole ? [] : [keep('record', records, 'in')]),
    { func: 'SHUFFLE' },
    { ...keep('type', 'card'), sortBy: 'z' },
  ];
}

/**
 * Puts what is left of each `pile` together, unless the players have yet to deal from it. Picking brought the wanted
 * kinds to the top, so all is shuffled again.
 */
function tidy(stacks: readonly NamedStack[], byHand: readonly DealtStep[]): Routine {
  const needed = new Set<unknown>(byHand.flatMap(({ tables }) => [...tables.values()].flatMap(({ pool }) => pool)));
  const isNeeded = ({ items }: NamedStack) => items.some(({ entry }) => needed.has(entry));
  const piles = [...groupBy(stacks.filter(isInPile), homeHolderOf).values()].filter((pile) => !pile.some(isNeeded));
  const joins = piles.flatMap(([first, ...others]) =>
    others.map(({ id, items }) => ({ func: 'MOVE', from: id, to: first.id, count: copiesOfItems(items) })),
  );
  const holder = stacks.filter(({ isHidden }) => isHidden).map(({ id }) => id);
  return [...joins, { func: 'SHUFFLE', holder }];
}

/** A table of three uses the things of the first three seats, so no seat may be skipped. */
function forSeated(counts: readonly number[], routineFor: (players: number) => Routine, refusal: string): Routine {
  const refuse = [{ func: 'INPUT', header: refusal, fields: [] }];
  const test = (value: unknown, thenRoutine: Routine, elseRoutine: Routine) => [
    { func: 'IF', operand1: '${seated}', operand2: value, thenRoutine, elseRoutine },
  ];
  const byCount = counts.reduceRight((rest: Routine, players) => test(players, routineFor(players), rest), refuse);
  return [
    select('player', '', { relation: '!=', type: 'seat' }),
    { func: 'COUNT', variable: 'seated' },
    keep('index', '${seated}', '<='),
    { func: 'COUNT', variable: 'inOrder' },
    ...test('${inOrder}', byCount, refuse),
  ];
}
