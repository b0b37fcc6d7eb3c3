import { Problems } from '../../model/diagnostics/diagnostic.ts';
import type { Item } from '../../model/face/item.ts';
import { isFields } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import { GameScope } from '../../validate/rules/game-scope.ts';
import { Rule } from '../../validate/rules/rule.ts';
import { dealHands } from '../../validate/rules/setup.ts';
import type { Kit } from '../kit.ts';

export interface DrawPile {
  id: string;
  title: string;
  items: Item[];
  /** What the game's `setup` deals one player from it, step by step. */
  deals: { amount: number; items: Item[] }[];
}

/** Decks, pieces that name a `pile`, and whatever one step of `setup` shuffles together. */
export async function drawPilesOf({ game, items }: Kit): Promise<DrawPile[]> {
  const pileOf = ({ component }: Item) => component.pile ?? component.id;
  const drawn = items.filter(({ component: { kind, pile } }) => kind === 'deck' || pile !== undefined);
  const piles = new Map([...groupBy(drawn, pileOf)].map(([id, items]) => [id, newPile(id, items)]));
  // `check` has already reported any problem with these steps.
  const scope = new GameScope(game);
  const steps = [game.data.setup ?? []].flat().filter(isFields);
  const rules = steps.map((step) => new Rule(step, game.origin, scope, undefined, 'from'));
  const seats = new Map<string, string>();
  for (const { pool, amount, seat } of await dealHands(rules, new Problems())) {
    const entries = new Set(pool);
    const dealt = drawn.filter(({ entry }) => entry && entries.has(entry));
    const ids = [...new Set(dealt.map(pileOf))];
    const id = ids.join('/');
    // Where steps deal to particular players, the hand shown is that of the first one named.
    if (seat !== undefined && !seats.has(id)) seats.set(id, seat);
    if (dealt.length === 0 || (seat !== undefined && seats.get(id) !== seat)) continue;
    const together = drawn.filter((item) => ids.includes(pileOf(item)));
    if (!piles.has(id)) piles.set(id, newPile(id, together));
    piles.get(id)?.deals.push({ amount, items: dealt });
  }
  return [...piles.values()];
}

function newPile(id: string, items: Item[]): DrawPile {
  return { id, title: [...new Set(items.map(({ component }) => component.title))].join(' + '), items, deals: [] };
}
