// The sample hand. Each copy keeps its place in the shuffle, so an edit changes the hand no more than it must.
import { computed, effect, signal } from '@preact/signals';
import type { HandPile } from '../../protocol.ts';
import { game, gameId } from '../state/game.ts';
import { go, place, type Whereabouts } from '../state/place.ts';
import { Answer, urlOf } from '../state/server.ts';

const USUAL_HAND = 5;

export const piles = new Answer<HandPile[]>();

effect(() => piles.follow(place.value.view === 'hand' && game.value ? urlOf('piles') : undefined, gameId.value));

/** `ranks` orders the copies: once for each step of the set-up, and once for what is left. */
const shuffle = signal({ number: 0, ranks: new Map<string, number>(), more: 0 });

export const pile = computed(() => {
  const { pileId, groupId } = place.value;
  const all = piles.data.value ?? [];
  return (
    all.find(({ id }) => id === pileId) ??
    all.find(({ groups }) => groups.some((id) => id === groupId)) ??
    all.find(({ deals }) => deals.length > 0) ??
    all[0]
  );
});

/** Every copy is in the shuffle. Undefined where the game has no deck. */
export const hand = computed(() => {
  const from = pile.value;
  if (!game.value || !from) return undefined;
  const { number, ranks, more } = shuffle.value;
  const copies = game.value.groups
    .filter(({ id }) => from.groups.includes(id))
    .flatMap(({ things }) => things)
    .flatMap(({ key, count }) =>
      Array.from({ length: count }, (_, copy) => ({ key, id: `/hand/${number}/${key}/${copy}` })),
    );
  const shuffled = (some: typeof copies, round: number) => {
    for (const { id } of some) if (!ranks.has(round + id)) ranks.set(round + id, Math.random());
    return some.toSorted((a, b) => Number(ranks.get(round + a.id)) - Number(ranks.get(round + b.id)));
  };
  const dealt = new Set<(typeof copies)[number]>();
  for (const [step, { amount, keys }] of from.deals.entries()) {
    const pool = new Set(keys);
    const offered = copies.filter((copy) => pool.has(copy.key) && !dealt.has(copy));
    for (const copy of shuffled(offered, step).slice(0, amount)) dealt.add(copy);
  }
  const { handSize = dealt.size || USUAL_HAND } = place.value;
  const isSetUp = handSize === dealt.size;
  const order = isSetUp
    ? [
        ...dealt,
        ...shuffled(
          copies.filter((copy) => !dealt.has(copy)),
          -1,
        ),
      ]
    : shuffled(copies, -1);
  const drawn = order.slice(0, handSize + more);
  const note = !isSetUp && dealt.size > 0 ? `not by the set-up, which deals ${dealt.size}` : undefined;
  return { size: Math.min(handSize, order.length), drawn, left: order.length - drawn.length, note };
});

export function deal(choice: Partial<Whereabouts> = {}): void {
  shuffle.value = { number: shuffle.peek().number + 1, ranks: new Map(), more: 0 };
  go({ ...choice, view: 'hand', inspected: undefined });
}

/** Gives the id of the tile that was drawn. */
export function drawOne(): string | undefined {
  if (place.peek().view !== 'hand' || !hand.peek()?.left) return undefined;
  shuffle.value = { ...shuffle.peek(), more: shuffle.peek().more + 1 };
  return hand.peek()?.drawn.at(-1)?.id;
}
