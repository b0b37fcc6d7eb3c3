import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Meter } from '../../src/syntax/cel/meter.ts';
import { DealtStock } from '../../src/validate/rules/stock.ts';
import { checkKit, summaries } from './support.ts';

const cards = [
  { name: 'A', type: 'x', count: 4 },
  { name: 'B', type: 'y', count: 6 },
];
const dealt = async (...steps) =>
  summaries(await checkKit({ d: { cards } }, { players: 2, setup: steps.map((step) => ({ from: 'd', ...step })) }));
const [to, where] = ['each player', 'card.type == "x"'];

it.each(['everyone', 'Everybody', 'hand', 'player hands', 'player', "the player's hand", 'the starting hand', 'both'])(
  'asks what `to: %s` means',
  async (place) => expect(await dealt({ deal: 1, to: place })).toEqual([expect.stringMatching(/^bad-rule/)]),
);

it.each(['the market', 'one player', 'the first player', 'player 2', "the dealer's hand", 'the dummy hand', 'handout'])(
  'deals once to %s',
  async (place) => expect(await dealt({ deal: 10, to: place, leaves: 0 })).toEqual([]),
);

it('counts only on what a blind deal is sure to leave', async () => {
  expect(await dealt({ deal: 3, to }, { deal: 4, where })).toEqual([expect.stringContaining('0 may be left')]);
  expect(await dealt({ deal: 4, where }, { deal: 3, to, leaves: 0 })).toEqual([]);
  expect(await dealt({ deal: 1, to }, { deal: 2, where })).toEqual([]);
});

it('holds `leaves` and `all` to every shuffle', async () => {
  expect(await dealt({ deal: 2 }, { deal: 2, where, leaves: 0 })).toEqual([expect.stringContaining('leaves 0 to 2')]);
  expect(await dealt({ deal: 2 }, { deal: 'all', where, to })).toEqual([expect.stringContaining('2 to 4 cards')]);
  expect(await dealt({ deal: 2 }, { deal: 'all', where }, { deal: 4 })).toEqual([]);
  expect(await dealt({ deal: 2 }, { deal: 'all', where }, { deal: 5 })).toEqual([expect.stringContaining('1 short')]);
});

it('agrees with dealing out every shuffle', () => {
  const counts = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 5, maxLength: 5 });
  const step = fc.record({ kinds: fc.subarray([0, 1, 2, 3, 4], { minLength: 1 }), wanted: fc.nat(5) });
  const property = fc.property(counts, fc.array(step, { minLength: 3, maxLength: 7 }), (start, steps) => {
    const entries = start.map((count) => ({ count }));
    const stock = new DealtStock(new Meter());
    let states = [start];
    for (const { kinds, wanted } of steps) {
      const pool = kinds.map((kind) => entries[kind]);
      const left = states.map((state) => kinds.reduce((total, kind) => total + state[kind], 0));
      expect(stock.leftIn(pool)).toEqual({ min: Math.min(...left), max: Math.max(...left) });
      if (wanted === 0) {
        stock.takeAll(pool);
        states = states.map((state) => state.map((count, kind) => (kinds.includes(kind) ? 0 : count)));
        continue;
      }
      const amount = Math.min(wanted, 3, ...left);
      stock.take(pool, amount);
      for (let card = 0; card < amount; card++) {
        const next = states.flatMap((state) =>
          kinds.filter((kind) => state[kind] > 0).map((kind) => state.with(kind, state[kind] - 1)),
        );
        states = [...new Map(next.map((state) => [state.join(), state])).values()];
      }
    }
  });
  fc.assert(property, { seed: 12, numRuns: 1000 });
});
