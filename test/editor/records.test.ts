import { expect, test } from 'vitest';
import { editorOf } from '../support/editor.ts';
import { CARDS } from '../support/preview.ts';
import { DECK, project } from '../support/project.ts';

const tableOf = async (files, options) =>
  (await editorOf(project(files), options)).json('records', { component: 'deck' });
const controlsOf = ({ columns }) =>
  Object.fromEntries(columns.map(({ field, kind, isList }) => [field, isList ? [kind] : kind]));

test('a declared field gets the control of its type, whether or not a record has it', async () => {
  const table = await tableOf({
    [DECK]: `fields:
  cost: { type: integer, minimum: 1 }
  suit: [oak, ash]
  foe: { ref: deck, optional: true }
  tags: { list: text, optional: true }
  rare: boolean?
  tint: color?
  art: image?
  text: text?
cards: [{ name: Imp, cost: +1, suit: oak }]
`,
  });
  expect(controlsOf(table)).toEqual({
    name: 'line',
    count: 'number',
    cost: 'number',
    suit: 'choice',
    foe: 'choice',
    tags: ['line'],
    rare: 'boolean',
    tint: 'color',
    art: 'image',
    text: 'prose',
  });
  expect(table.columns.find(({ field }) => field === 'foe').choices).toEqual([{ value: 'imp', label: 'Imp' }]);
  expect(table.rows[0].values.cost).toBe('+1');
});

test('with no types, the values decide', async () => {
  const deck =
    'cards: [{ name: Imp, hp: 2, fast: true, sign: game-icons:bat, ink: "#112233", tags: [a], ops: [{ a: 1 }] }]';
  expect(controlsOf(await tableOf({ [DECK]: deck }))).toMatchObject({
    hp: 'number',
    fast: 'boolean',
    sign: 'icon',
    ink: 'color',
    tags: ['line'],
    ops: 'structure',
  });
});

test('a derived value says why it cannot be written, and where to change it', async () => {
  const { rows, refusals } = await tableOf({ [DECK]: `derive:\n  shout: "{{upper name}}"\n${CARDS}` });
  expect(Object.keys(rows[0].locks)).toEqual(['shout']);
  expect(refusals).toEqual([
    { reason: expect.stringContaining('derive'), place: expect.objectContaining({ file: DECK, line: 2 }) },
  ]);
});

test('what the game leaves off its cards can be edited, and what --hide names is not even shown', async () => {
  const files = { [DECK]: CARDS, 'data/games/g.yaml': 'title: Game\nprint: { hide: [cost] }\n' };
  const table = await tableOf(files, { hide: ['type'] });
  expect(table.rows[0].values.cost).toBe(1);
  expect(JSON.stringify(table)).not.toMatch(/Melee|"type"/);
});

test('icons are found by their words, the nearest first', async () => {
  const { json } = await editorOf(project());
  const { names } = await json('icons', { search: 'Two Coin' });
  expect(names[0]).toBe('two-coins');
  expect(
    (await json('icons', { search: 'sword' })).names.slice(0, 20).every((name) => name.split('-').includes('sword')),
  ).toBe(true);
});
