import { describe, expect, test } from 'vitest';
import { fromClipboard, toClipboard } from '../../src/preview/page/editor/table/cells.ts';
import { editorOf } from '../support/editor.ts';
import { DECK, project } from '../support/project.ts';

const GAME = 'data/games/g.yaml';
const CSV = 'data/cards/g/deck.csv';

async function editing(files, options, game = 'g', component = 'deck') {
  const site = await editorOf(project(files), options);
  const table = () => site.json('records', { game, component });
  await expect.poll(() => table().catch(() => null), { timeout: 10_000 }).toBeTruthy();
  const { game: owner } = await table();
  const act = (action) => site.send('edit', { label: 'Edit', actions: [{ game: owner, component, ...action }] });
  return { ...site, table, act, edit: (...edits) => act({ do: 'records', edits }) };
}

const labelsOf = ({ columns }) => columns.map(({ label }) => label);

test('every column of a spreadsheet shows, in its order and under its heading', async () => {
  const { table, act } = await editing({ [CSV]: 'Name,HP,Notes,Qty\nA,1,,2\n' });
  await act({ do: 'add-field', field: 'rarity' });
  expect(labelsOf(await table())).toEqual(['Name', 'HP', 'Notes', 'Qty', 'Rarity']);
});

test.each([
  ['YAML', { [DECK]: 'cards:\n  - name: A\n    cost: 1\n' }, ['Name', 'Count']],
  ['CSV', { [CSV]: 'Name,Cost\nA,1\n' }, ['Name', 'Cost', 'Count']],
  ['JSON', { 'data/cards/g/deck.json': '[{ "name": "A", "cost": 1 }]\n' }, ['Name', 'Count']],
])('a deck in %s that is emptied is still listed, and can be filled', async (_, files, labels) => {
  const { table, edit, json } = await editing(files);
  expect(await edit({ id: 'a', remove: true })).toMatchObject({ ok: true });
  expect((await table()).rows).toEqual([]);
  expect(labelsOf(await table())).toEqual(labels);
  expect((await json('game')).groups).toMatchObject([{ id: 'deck' }]);
  expect(await edit({ add: { name: 'B', cost: '007' } })).toMatchObject({ ok: true });
  expect((await table()).rows).toMatchObject([{ values: { name: 'B', cost: '007' } }]);
});

test('contents follows the records where it was right, and is left where it was not', async () => {
  const { edit, read, save, send } = await editing({
    [GAME]: 'title: G\ncontents: { deck: 2 } # counted\n',
    [DECK]: '- name: A\n- name: B\n',
  });
  const listed = () => read(GAME).match(/deck: (\d+) } # counted/)[1];
  await edit({ id: 'a', set: { count: 4 } });
  expect(listed()).toBe('5');
  await edit({ id: 'b', remove: true }, { id: 'a', duplicate: true });
  expect(listed()).toBe('8');
  await send('undo');
  expect(listed()).toBe('5');
  save({ [GAME]: 'title: G\ncontents: { deck: 52 } # counted\n' });
  await edit({ add: { name: 'C' } });
  expect(listed()).toBe('52');
});

describe.each([
  ['matrix: { suit: [red, blue] }', 'suit'],
  ['per-player: true', 'seat'],
])('with %s', (repeat, axis) => {
  const [one, other] = ['guard-red', 'guard-blue'];
  const deck = `${repeat}\ncards:\n  - { name: Guard, cost: 1 }\n  - { name: Spy, text: "Beats {deck/${other}}" }\n`;
  const files = { [GAME]: 'title: G\nplayers: 2\nseats: [Red, Blue]\n', [DECK]: deck };

  test('a field is changed on its line, and a rename keeps the references to every copy', async () => {
    const { edit, read, table } = await editing(files);
    const { rows, lock } = await table();
    expect(rows[0]).toMatchObject({ repeats: 2, lock: expect.any(Number) });
    expect([Object.keys(rows[0].locks), typeof lock]).toEqual([[axis], 'number']);
    await edit(...[one, other].map((id) => ({ id, set: { cost: 2 }, was: { cost: 1 } })));
    expect((await edit({ id: one, set: { name: 'Ward' } })).reason).toBeUndefined();
    expect(read(DECK)).toBe(deck.replace('Guard, cost: 1', 'Ward, cost: 2').replace('/guard', '/ward'));
  });

  test('two copies cannot be given different values', async () => {
    const { edit, read } = await editing(files);
    expect((await edit({ id: one, set: { cost: 2 } }, { id: other, set: { cost: 3 } })).reason).toMatch(
      /cannot differ/,
    );
    expect(read(DECK)).toBe(deck);
  });
});

test('a record whose name the game hides is found from its picture', async () => {
  const { table, json } = await editing({
    [GAME]: 'title: G\nprint: { hide: [name] }\n',
    [DECK]: '- { name: Mole, text: Dig. }\n',
  });
  const [{ record }] = (await json('game')).groups[0].things;
  expect((await table()).rows).toMatchObject([{ id: 'mole', shownAs: record }]);
});

test('a loose file is edited with the header that was asked for', async () => {
  const text = 'Name,Text\nOld,Notes\nName,Cost\nA,1\n';
  const { edit, read } = await editing(
    { 'cards.csv': text },
    { targets: ['cards.csv'], header: 3 },
    'cards.csv',
    'cards',
  );
  const reply = await edit({ add: { name: 'B', cost: 2 } });
  expect([reply.reason, read('cards.csv')]).toEqual([undefined, `${text}B,2\n`]);
});

test.each([
  [
    'a\tb\r\nc\t\r\n',
    [
      ['a', 'b'],
      ['c', ''],
    ],
  ],
  ['1\n\n3\n', [['1'], [''], ['3']]],
  ['"Two\nlines"\t"""Hm"" he said\t"', [['Two\nlines', '"Hm" he said\t']]],
  ['"Quoted."\t"Hm" he said\t6" wide', [['"Quoted."', '"Hm" he said', '6" wide']]],
  ['"Never closed\tb', [['"Never closed', 'b']]],
])('the clipboard’s %j is read as a spreadsheet meant it', (text, cells) => {
  expect(fromClipboard(text)).toEqual(cells);
  expect(fromClipboard(toClipboard(cells))).toEqual(cells);
});
