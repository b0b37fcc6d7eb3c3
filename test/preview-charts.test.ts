import fc from 'fast-check';
import { expect, test } from 'vitest';
import { docPages } from '../scripts/doc-examples.mjs';
import { axisOf, dotAfter, dotsOf } from '../src/preview/page/charts/dots.ts';
import { expectedAt, outliersOf, trendOf } from '../src/preview/page/charts/trend.ts';
import { previewOf } from './support/preview.ts';
import { DECK, folder, project } from './support/project.ts';

const deckOf = (cards, rest = {}) => project({ [DECK]: JSON.stringify({ ...rest, cards }, null, 1) });
const chartsOf = async (root, options) => (await (await previewOf(root, options)).json('charts'))[0];

test('charts that say nothing are left out', async () => {
  const cards = Array.from({ length: 30 }, (_, index) => ({
    name: `Card ${index}`,
    count: 2,
    set: 'Base',
    type: index < 12 ? 'Unit' : 'Spell',
    suit: 'ABC'[index % 3],
    number: index + 1,
    ...(index < 20 && { motto: `M${index}` }),
    ...(index < 5 && { rare: true }),
    ...(index === 0 && { boss: true }),
  }));
  const { charts } = await chartsOf(deckOf(cards, { derive: { shade: { expr: 'card.type + "ish"' } } }));
  expect(charts.map(({ title }) => title).sort()).toEqual(['rare', 'suit', 'type']);
});

const FIGHTERS = [
  { name: 'Imp', attack: '+1', cost: 1, speed: 4, arms: 2 },
  { name: 'Ogre', attack: '+5', cost: 3, speed: 1, arms: 2 },
  { name: 'Troll', attack: '+6', cost: 5, speed: 2, arms: 2 },
  { name: 'Storm', attack: '+2', cost: 'X', speed: 9, arms: 2 },
  { name: 'Cut', attack: '+9', cost: 9, speed: 9, arms: 3, count: 0 },
];

test('the numbers that differ can be plotted, a cost along the bottom', async () => {
  expect((await chartsOf(deckOf(FIGHTERS))).numbers).toEqual({
    cards: ['Imp', 'Ogre', 'Troll', 'Storm'].map((name) => ({ name, key: `deck/${name.toLowerCase()}` })),
    columns: [
      { field: 'attack', values: [1, 5, 6, 2] },
      { field: 'cost', values: [1, 3, 5, null] },
      { field: 'speed', values: [4, 1, 2, 9] },
    ],
    first: { x: 'cost', y: 'attack' },
  });
});

test('a reference to a record that is named by a number is not plotted', async () => {
  const cards = [1, 2, 3].map((cost) => ({ name: String(cost), cost, speed: cost % 2, rival: 4 - cost }));
  const { numbers } = await chartsOf(
    deckOf(cards, { fields: { rival: { ref: 'deck' }, cost: 'integer', speed: 'integer' } }),
  );
  expect(numbers.columns.map(({ field }) => field)).toEqual(['cost', 'speed']);
});

test('neither a hidden field, nor what is derived from it, nor a hidden name is plotted', async () => {
  const root = deckOf(FIGHTERS, { derive: { power: { expr: 'card.attack * 2' } } });
  const deck = await chartsOf(root, { hide: ['attack', 'name'] });
  expect(deck.numbers.columns.map(({ field }) => field)).toEqual(['cost', 'speed']);
  expect(JSON.stringify(deck)).not.toMatch(/attack|power|ogre/i);
});

test('one card off an exact line is the only outlier, and an exact line has none', () => {
  const line = [1, 2, 3, 4, 5, 6].map((x) => ({ x: x / 10, y: 0.3 * x + 1 }));
  expect(trendOf(line)).toEqual({ slope: expect.closeTo(3), intercept: expect.closeTo(1), fit: expect.closeTo(1) });
  expect(outliersOf(line, trendOf(line))).toEqual([]);
  const all = [...line, { x: 0.6, y: 9 }];
  expect(outliersOf(all, trendOf(all))).toEqual([all.at(-1)]);
  expect(trendOf(line.map(({ x }) => ({ x, y: 2 })))).toBeUndefined();
});

const pairs = (number) => fc.array(fc.record({ x: number, y: number }), { minLength: 6, maxLength: 40, size: 'max' });

test('an outlier is as far from the line through the others as the manual says', () => {
  let found = 0;
  const holds = fc.property(pairs(fc.nat(50)), (all) => {
    const isFar = (pair) => {
      const others = all.filter((other) => other !== pair);
      const trend = trendOf(others);
      fc.pre(trend !== undefined);
      const total = (of) => others.reduce((sum, other) => sum + of(other), 0);
      const mean = total(({ x }) => x) / others.length;
      const variance = total(({ x, y }) => (y - expectedAt(trend, x)) ** 2) / (others.length - 2);
      const widening = 1 + 1 / others.length + (pair.x - mean) ** 2 / total(({ x }) => (x - mean) ** 2);
      return Math.abs(pair.y - expectedAt(trend, pair.x)) > 2.5 * Math.sqrt(variance * widening);
    };
    const expected = all.filter(isFar);
    found += expected.length;
    expect(new Set(outliersOf(all, trendOf(all)))).toEqual(new Set(expected));
  });
  fc.assert(holds, { seed: 25, numRuns: 300 });
  expect(found).toBeGreaterThan(3);
});

test('every card is in one dot, inside the axes, and the keys reach every dot', () => {
  const number = fc.oneof(
    fc.nat(3),
    fc.integer({ min: -1e6, max: 1e6 }).map((whole) => whole / 1000),
  );
  const holds = fc.property(pairs(number), (all) => {
    const cards = all.map((pair, index) => ({ ...pair, key: String(index), name: '' }));
    const axes = ['x', 'y'].map((axis) =>
      axisOf(
        all.map((pair) => pair[axis]),
        0,
        300,
        50,
      ),
    );
    const dots = dotsOf(cards, ...axes);
    const reached = new Set();
    for (let dot = dotAfter('Home', dots); !reached.has(dot); dot = dotAfter('ArrowRight', dots, dot)) reached.add(dot);
    expect([...reached].flatMap((dot) => dot.cards.map(({ key }) => key)).sort()).toEqual(
      cards.map(({ key }) => key).sort(),
    );
    expect(dots.filter(({ x, y }) => ![x, y].every((at) => at > -0.01 && at < 300.01))).toEqual([]);
  });
  fc.assert(holds, { seed: 25 });
});

test("the manual's example has the trend that the manual says", async () => {
  const { files, text } = docPages().find(({ name }) => name === 'preview');
  const [{ numbers }] = await (await previewOf(folder(files))).json('charts', { game: 'skirmish' });
  const [xs, ys] = ['x', 'y'].map((axis) => numbers.columns.find(({ field }) => field === numbers.first[axis]).values);
  const { slope } = trendOf(xs.map((x, index) => ({ x, y: ys[index] })));
  expect(text).toContain(`\`${numbers.first.y}\` against \`${numbers.first.x}\``);
  expect(text).toContain(`about ${(-slope).toFixed(2)} fewer`);
});
