import type { GalleryGroup, GameView } from '../protocol.ts';
import { byId, element, fill } from './dom.ts';
import { change, state } from './state.ts';

const USUAL_HAND = 5;

const size = byId<HTMLInputElement>('hand-size');
const menu = byId<HTMLSelectElement>('hand-pile');
let deals = 0;

const pileOf = ({ id, pile }: GalleryGroup) => pile ?? id;

/** Decks, and pieces that are drawn from a pile. Components that share a pile are shuffled together. */
function pilesOf({ groups }: GameView): Map<string, GalleryGroup[]> {
  const piles = new Map<string, GalleryGroup[]>();
  for (const group of groups.filter(({ kind, pile }) => kind === 'deck' || pile !== undefined))
    piles.set(pileOf(group), [...(piles.get(pileOf(group)) ?? []), group]);
  return piles;
}

function shuffled(keys: string[]): string[] {
  for (let end = keys.length - 1; end > 0; end--) {
    const pick = Math.floor(Math.random() * (end + 1));
    [keys[end], keys[pick]] = [keys[pick] as string, keys[end] as string];
  }
  return keys;
}

/** Every copy is in the shuffle. Gives nothing where the game has no deck. */
export function freshHand(wanted = state.hand?.pile, cards = state.hand?.size): typeof state.hand {
  const { game, groupId } = state;
  if (!game) return undefined;
  const piles = [...pilesOf(game)];
  const dealt = (pile: string, groups: GalleryGroup[]) =>
    Object.entries(game.hands).find(([from]) => from === pile || groups.some(({ id }) => id === from))?.[1];
  const chosen =
    piles.find(([pile]) => pile === wanted) ??
    piles.find(([, groups]) => groups.some(({ id }) => id === groupId)) ??
    piles.find((pile) => dealt(...pile) !== undefined) ??
    piles[0];
  if (!chosen) return undefined;
  const things = chosen[1].flatMap((group) => group.things);
  const order = shuffled(things.flatMap(({ key, count }) => Array<string>(count).fill(key)));
  const drawn = Math.min(order.length, cards || (dealt(...chosen) ?? USUAL_HAND));
  return { pile: chosen[0], size: drawn, order, drawn, deal: ++deals };
}

export function deal(): void {
  change({ view: 'hand', hand: freshHand() });
}

export function drawOne(): void {
  const { hand, view } = state;
  if (hand && view === 'hand' && hand.drawn < hand.order.length) change({ hand: { ...hand, drawn: hand.drawn + 1 } });
}

export function startHand(): void {
  byId('deal').onclick = deal;
  byId('draw').onclick = drawOne;
  menu.onchange = () => change({ hand: freshHand(menu.value, 0) });
  size.onchange = () => change({ hand: freshHand(undefined, Math.max(1, Math.round(size.valueAsNumber))) });
}

export function renderHand(): void {
  const { game, hand } = state;
  const piles = [...(game ? pilesOf(game) : [])].map(([value, groups]) => ({
    value,
    text: groups.map(({ title }) => title).join(' + '),
  }));
  fill(menu, piles, () => piles.map((pile) => element('option', pile)));
  menu.value = hand?.pile ?? '';
  if (size.dataset.deal !== String(hand?.deal)) size.value = String(hand?.size ?? '');
  size.dataset.deal = String(hand?.deal);
  byId<HTMLButtonElement>('draw').disabled = !hand || hand.drawn >= hand.order.length;
}
