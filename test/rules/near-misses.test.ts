import { describe, expect, test } from 'vitest';
import { checkKit, summaries } from './support.ts';

const typed = (...types) => types.map((type, index) => ({ name: `Card ${index}`, type, cost: index }));
const check = (rule, cards, deck = {}) => checkKit({ d: { cards, rules: [rule], ...deck } });
const cheap = (where) => ({ every: 'card.cost < 9', where });

describe('a value in another spelling', () => {
  test.each([
    [cheap('card.type == "Unit"'), ['Unit', 'Unit', 'unit']],
    [cheap('card.type != "Unit"'), ['Unit', 'Spell', 'Unit ']],
    [cheap('card.type in ["Sea serpent", "Spell"]'), ['Sea serpent', 'Spell', 'sea-serpent']],
    [cheap('"Unit" in card.type'), [['Unit'], ['Spell'], ['Spell', 'UNIT']]],
    [{ assert: 'size(kit.d.filter(c, c.type == "Unit")) < 3' }, ['Unit', 'Unit', 'Un\u200bit']],
    [{ count: { max: 2 }, per: 'type' }, ['Unit', 'Unit', 'unit']],
    [{ unique: 'type' }, ['Unit', 'Spell', 'unit']],
  ])('is warned of by %j, at its record', async (rule, types) => {
    expect(await check(rule, typed(...types))).toMatchObject([
      { code: 'skipped-records', severity: 'warning', record: 'card-2', source: expect.stringContaining('type:') },
    ]);
    expect(await check({ ...rule, allow: 'skipped-records' }, typed(...types))).toEqual([]);
  });

  test('is warned of by a step of setup', async () => {
    const setup = [{ deal: 1, from: 'd', where: 'card.type == "Unit"' }];
    expect(summaries(await checkKit({ d: { cards: typed('Unit', 'unit') } }, { setup }))).toEqual([
      'skipped-records: card.type == "Unit" does not take "unit" for "Unit"',
    ]);
  });

  test.each([
    ['both are named', 'card.type == "Unit" || card.type == "unit"', ['Unit', 'unit'], {}],
    [
      'both are declared',
      'card.type == "Unit"',
      ['Unit', 'unit'],
      { fields: { type: ['Unit', 'unit'], cost: 'number' } },
    ],
    ['a sign differs', 'card.type == "Strike"', ['Strike', 'Strike+', '-Strike'], {}],
    ['it is one letter', 'card.type == "A"', ['A', 'a'], {}],
  ])('is not where %s', async (_, where, types, deck) => {
    expect(await check(cheap(where), typed(...types), deck)).toEqual([]);
  });

  test.each([
    ['A', 'A '],
    ['Old Tom', ' Old\u00a0 Tom'],
    ["Tom's", 'Tom’s'],
  ])('%j and %j are not unique', async (...types) => {
    expect(await check({ unique: 'type' }, typed(...types))).toMatchObject([{ code: 'rule-failed', record: 'card-1' }]);
  });
});

describe('a misspelt name that rules read', () => {
  const rules = [
    { every: '"the-darkroom" in card.visits || card.first in card.visits' },
    { covers: { visits: ['hall', 'the-darkroom'] }, times: { min: 1 } },
    { assert: 'kit.trips.exists(t, "the-darkroom" in t.visits)' },
  ];
  const trips = (type, visit, more = []) =>
    checkKit({
      rooms: { cards: [{ name: 'Hall' }, { name: 'The Darkroom' }] },
      trips: {
        fields: { first: type, visits: { list: type } },
        cards: [{ name: 'Tour', first: 'the-darkroom', visits: ['hall', visit] }],
        rules: [...rules, ...more],
      },
    });

  test.each([
    [{ ref: 'rooms' }, 'broken-reference'],
    [['hall', 'the-darkroom'], 'bad-value'],
  ])('in a list of %j is one error, and rules about other fields go on', async (type, code) => {
    expect(await trips(type, 'the-darkroom')).toEqual([]);
    expect(await trips(type, 'The Dark Rooom')).toMatchObject([{ code }]);
    expect(await trips(type, 'The Dark Rooom', [{ count: 2 }])).toMatchObject([{ code }, { code: 'rule-failed' }]);
  });
});
