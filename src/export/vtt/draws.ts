import type { Item } from '../../model/face/item.ts';
import type { DealtStep } from '../../model/project/deal.ts';
import { type Entry, seatOf } from '../../model/project/entry.ts';
import { groupBy } from '../../support/group-by.ts';
import { sum } from '../../support/numbers.ts';
import { copiesOfItems } from '../exporter.ts';
import { type NamedStack, slotsOf, tableLayerOf } from './widgets.ts';

/** Some things, taken at random at a table of one size. */
export interface Draw {
  players: number | undefined;
  /** From 0. Absent where they go to one place. */
  seat?: number;
  amount: number;
  items: Item[];
  stacks: NamedStack[];
}

/** The draws that carry out each step that a routine can do in full, at every one of these tables. */
export function drawsOf(
  deals: readonly DealtStep[],
  tables: readonly (number | undefined)[],
  stacks: readonly NamedStack[],
  seats: readonly string[],
): Map<DealtStep, Draw[]> {
  const held = stacks.filter(({ kind }) => kind !== 'board' && kind !== 'die');
  const stackOf = new Map(held.flatMap((stack) => stack.items.map((item) => [item, stack])));
  const itemsOf = groupBy([...stackOf.keys()], ({ entry }) => entry);
  const done = new Map<DealtStep, Draw[]>();
  // The players do their steps afterwards, so the routine must not take what one of those needs.
  const reserved = new Set<Entry>();

  const drawsAt = (deal: DealtStep, players: number | undefined): Draw[] => {
    const { pool = [], amount = 0 } = deal.tables.get(players) ?? {};
    const draw = (entries: Entry[], seat?: number): Draw => {
      const items = entries.flatMap((entry) => itemsOf.get(entry) ?? []);
      return {
        players,
        seat,
        amount,
        items,
        stacks: [...new Set(items.map((item) => stackOf.get(item) as NamedStack))],
      };
    };
    if (amount === 0) return [];
    if (!deal.isToEach) return [draw(pool)];
    const isOwned = pool.every((entry) => seats.includes(seatOf(entry) ?? ''));
    return Array.from({ length: players as number }, (_, seat) =>
      draw(isOwned ? pool.filter((entry) => seatOf(entry) === seats[seat]) : pool, seat),
    );
  };

  for (const deal of deals) {
    const entries = [...deal.tables.values()].flatMap(({ pool }) => pool);
    const draws = tables.flatMap((players) => drawsAt(deal, players));
    const earlier = [...done.values()].flat();
    const isDone =
      tables.length > 0 &&
      entries.every((entry) => itemsOf.has(entry) && !reserved.has(entry)) &&
      draws.every((draw) => isPossible(draw, deal, earlier));
    if (isDone) done.set(deal, draws);
    else for (const entry of entries) reserved.add(entry);
  }
  return done;
}

/** Whether it takes every last thing of its stacks. */
export const takesAll = ({ amount, stacks }: Draw) => amount === sum(stacks.map(({ items }) => copiesOfItems(items)));

function isPossible(draw: Draw, { tables }: DealtStep, earlier: readonly Draw[]): boolean {
  const { players, seat, amount, items, stacks } = draw;
  const rings = stacks.map((stack) => slotsOf(stack).length).filter(Boolean);
  if (rings.length > 0) {
    const isLaid = earlier.some((other) => other.stacks.includes(stacks[0] as NamedStack));
    return seat === undefined && stacks.length === 1 && amount === rings[0] && !isLaid;
  }
  // The site shuffles each layer by itself.
  if (new Set(stacks.map(tableLayerOf)).size > 1) return false;
  // A step that only moves whole face-up stacks into place is left to the players.
  if (seat === undefined) return !takesAll(draw) || stacks.some(({ isHidden }) => isHidden);
  // The rules check counts all seats' things together, so one seat may still run short of its own.
  const own = new Set(items);
  if (tables.get(players)?.pool.length === new Set(items.map(({ entry }) => entry)).size) return true;
  const taken = earlier
    .filter((other) => other.players === players)
    .map((other) => Math.min(other.amount, copiesOfItems(other.items.filter((item) => own.has(item)))));
  return amount + sum(taken) <= copiesOfItems(items);
}
