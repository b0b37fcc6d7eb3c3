import type { HandPile } from '../protocol.ts';
import { byId, element, fill } from './dom.ts';
import { change, state } from './state.ts';

const USUAL_HAND = 5;

const size = byId<HTMLInputElement>('hand-size');
const menu = byId<HTMLSelectElement>('hand-pile');
let deals = 0;

function shuffled(keys: string[]): string[] {
  for (let end = keys.length - 1; end > 0; end--) {
    const pick = Math.floor(Math.random() * (end + 1));
    [keys[end], keys[pick]] = [keys[pick] as string, keys[end] as string];
  }
  return keys;
}

function pileNow(): HandPile | undefined {
  const { piles = [], pileId, groupId } = state;
  return (
    piles.find(({ id }) => id === pileId) ??
    piles.find(({ groups }) => groups.some((id) => id === groupId)) ??
    piles.find(({ deals }) => deals.length > 0) ??
    piles[0]
  );
}

/** Every copy is in the shuffle. Gives nothing where the game has no deck. */
export function freshHand(): typeof state.hand {
  const pile = pileNow();
  if (!state.game || !pile) return undefined;
  const things = state.game.groups.filter(({ id }) => pile.groups.includes(id)).flatMap((group) => group.things);
  let rest = things.flatMap(({ key, count }) => Array<string>(count).fill(key));
  const copies = [...rest];
  const dealt = pile.deals.flatMap(({ amount, keys }) => {
    const pool = new Set(keys);
    const taken: string[] = [];
    rest = shuffled(rest).filter((key) => !(taken.length < amount && pool.has(key) && taken.push(key)));
    return taken;
  });
  const isSetUp = (state.handSize ?? dealt.length) === dealt.length;
  const order = isSetUp ? [...dealt, ...shuffled(rest)] : shuffled(copies);
  const note = !isSetUp && dealt.length > 0 ? `not by the set-up, which deals ${dealt.length}` : undefined;
  const drawn = Math.min(order.length, state.handSize ?? (dealt.length || USUAL_HAND));
  return { pile: pile.id, size: drawn, order, drawn, deal: ++deals, note };
}

export function deal(): void {
  change({ view: 'hand', hand: undefined });
}

export function drawOne(): void {
  const { hand, view } = state;
  if (hand && view === 'hand' && hand.drawn < hand.order.length) change({ hand: { ...hand, drawn: hand.drawn + 1 } });
}

export function startHand(): void {
  byId('deal').onclick = deal;
  byId('draw').onclick = drawOne;
  menu.onchange = () => change({ hand: undefined, pileId: menu.value, handSize: undefined });
  size.onchange = () => change({ hand: undefined, handSize: Math.max(1, Math.round(size.valueAsNumber)) || undefined });
}

export function renderHand(): void {
  const { hand } = state;
  const piles = (state.piles ?? []).map(({ id, title }) => ({ value: id, text: title }));
  fill(menu, piles, () => piles.map((pile) => element('option', pile)));
  menu.value = hand?.pile ?? '';
  if (size.dataset.deal !== String(hand?.deal)) size.value = String(hand?.size ?? '');
  size.dataset.deal = String(hand?.deal);
  byId<HTMLButtonElement>('draw').disabled = !hand || hand.drawn >= hand.order.length;
}
