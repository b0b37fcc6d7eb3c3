import { expect, test } from 'vitest';
import { diagnosticsOf } from '../support/project.ts';
import { checkKit, GEAR, summaries } from './support.ts';

const supplies = { 'six-sided dice': 8, pencil: '1 each', 'die (D20)': '2' };
const said = async (assert, game = { supplies }) => checkKit({ gear: GEAR }, { ...game, rules: [{ assert }] });

test('rules read supplies, with numbers as numbers', async () => {
  expect(await said('supplies.six_sided_dice + supplies["die (D20)"] == 10 && supplies.pencil == "1 each"')).toEqual(
    [],
  );
  expect(summaries(await said('supplies.six_sided_dice >= size(kit.gear)'))).toEqual([
    expect.stringMatching(/^rule-failed: .*supplies.six_sided_dice is 8/),
  ]);
});

test('a slip is caught as in tables, even where it never runs', async () => {
  expect(await said('true || supplies.six_sided_die > 1')).toMatchObject([
    { code: 'unknown-field', hint: 'Did you mean "six_sided_dice"?' },
  ]);
  expect(await said('supplies.die > 1')).toMatchObject([{ hint: expect.stringContaining('["die (D20)"]') }]);
  expect(await said('supplies.pencil == 1')).toMatchObject([{ code: 'impossible-value' }]);
  expect(await said('has(supplies.dice)', {})).toMatchObject([{ code: 'unknown-field' }]);
});

test("an expansion sees its base's, under its own", async () => {
  const found = await diagnosticsOf({
    'data/games/g.yaml': 'title: Game\nsupplies: { dice: 2, pawns: 4 }\nrules:\n  - assert: supplies.dice == 2\n',
    'data/cards/g/deck.yaml': 'cards:\n  - { name: Salt }\n',
    'data/games/x.yaml':
      'title: More\nextends: g\nsupplies: { dice: 3 }\nrules:\n  - assert: supplies.dice + supplies.pawns == 7\n',
    'data/cards/x/more.yaml': 'cards:\n  - { name: Tea }\n',
  });
  expect(found).toEqual([]);
});
