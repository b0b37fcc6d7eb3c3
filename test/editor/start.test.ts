import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { editorOf } from '../support/editor.ts';
import { DECK, folder, project } from '../support/project.ts';
import { workbook } from '../support/workbook.ts';

const startIn = (files = {}, options = {}) => editorOf(folder(files), options);
const sent = (name, content) => ({ name, base64: Buffer.from(content).toString('base64') });
const game = { title: 'G' };
const CSV = 'Draft 3\r\nKarte,Anzahl,Secret\r\nEbb,3,x\r\nFlow,2,y\r\n';
const columns = { Karte: 'name', Anzahl: 'count', Secret: 'notes' };
const BOOK = await workbook({
  Tides: [
    ['Name', 'Number', 'Bonus'],
    ['Ebb', 3, '+1'],
  ],
  Winds: [
    ['Name', 'Qty'],
    ['Gale', 2],
  ],
});
const SHEETS = [
  { sheet: 'Tides', title: 'Sea: 1', columns: { Number: 'count' } },
  { sheet: 'Winds', title: 'Sea: 1', columns: { Qty: 'card-qty' } },
];

const boxOf = async (site) =>
  (await site.json('game')).groups.map(({ title, things }) => [
    title,
    ...things.map(({ count, name }) => `${count} ${name}`),
  ]);

test('an empty folder is no fault, and takes the starter once', async () => {
  const reported = [];
  const site = await startIn({}, { onUpdate: ({ diagnostics }) => reported.push(...diagnostics) });
  expect(await site.send('starter')).toMatchObject({ ok: true, added: ['snail-trail'] });
  expect(reported).toEqual([]);
  expect(await site.send('starter')).toMatchObject({ ok: false });
});

test('a CSV stays as it is, prints as it was shown, and is undone in one step', async () => {
  const site = await startIn();
  const file = sent('My cards.CSV', CSV);
  const [doubted] = (await site.send('sheet-reading', file)).sheets;
  expect(doubted.columns.map(({ mayBeCount }) => mayBeCount)).toEqual([undefined, true, undefined]);
  const [shown] = (await site.send('sheet-reading', { ...file, settings: { '': { header: 2, columns } } })).sheets;
  expect(shown).toMatchObject({ cards: 2, copies: 5, diagnostics: [] });
  const decks = [{ sheet: '', title: 'Tides', header: 2, columns }];
  expect(await site.send('sheet-decks', { ...file, game, decks })).toMatchObject({ added: ['g', 'tides'] });
  expect(site.read('data/cards/g/tides.csv')).toBe(CSV);
  expect(await boxOf(site)).toEqual([['Tides', '3 Ebb', '2 Flow']]);
  expect((await check({ root: site.root })).diagnostics).toEqual([]);
  expect((await site.send('undo')).overview.games).toEqual([]);
  expect(readdirSync(join(site.root, 'data/cards/g'))).toEqual([]);
});

test.each([false, true])('a workbook gives the same decks where keepsWorkbook is %s', async (keepsWorkbook) => {
  const site = await startIn();
  await site.send('sheet-decks', { ...sent('all.xlsx', BOOK), game, decks: SHEETS, keepsWorkbook });
  expect((await boxOf(site)).sort()).toEqual([
    ['Sea: 1', '1 Gale'],
    ['Sea: 1', '3 Ebb'],
  ]);
  expect((await check({ root: site.root })).diagnostics).toEqual([]);
  const { rows, refusals } = await site.json('records', { component: 'sea-1' });
  expect(Object.values(rows[0].values)).toContain('+1');
  expect(refusals.length > 0).toBe(keepsWorkbook);
});

test('a spreadsheet in the folder is offered, and read where it lies', async () => {
  const art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>';
  const csv = 'Name,Art\nEbb,art/ebb.svg\n';
  const site = await startIn({ 'a.csv': csv, '~$a.xlsx': '', 'art/ebb.svg': art, 'private.txt': 'x' });
  expect(await site.json('loose')).toEqual(['a.csv']);
  expect(await (await site.get('loose', { name: 'a.csv' })).text()).toBe(csv);
  expect((await site.get('loose', { name: 'private.txt' })).status).toBe(404);
  await site.send('sheet-decks', { ...sent('a.csv', csv), game, decks: [{ sheet: '', title: 'A' }] });
  expect(site.read('data/cards/g/a.yaml')).toBe('title: A\ncards: ../../../a.csv\n');
  expect((await check({ root: site.root })).diagnostics).toEqual([]);
});

test('a deck joins a game and its contents, and never takes the place of another', async () => {
  const root = project({ [DECK]: 'cards:\n  - name: Old\n', 'data/games/g.yaml': 'title: G\ncontents:\n  deck: 1\n' });
  const site = await editorOf(root);
  const request = { ...sent('a.csv', CSV), game: { id: 'g' }, decks: [{ sheet: '', title: 'Deck', columns }] };
  expect(await site.send('sheet-decks', request)).toMatchObject({ added: ['g', 'deck-2'] });
  expect(site.read('data/games/g.yaml')).toBe('title: G\ncontents:\n  deck: 1\n  deck-2: 5\n');
});

test('nothing is written of a sheet that would lose a cell', async () => {
  const site = await startIn();
  const request = {
    ...sent('a.csv', 'Name,Text\nEbb,Go, then stop\nFlow,Go\n'),
    game,
    decks: [{ sheet: '', title: 'A' }],
  };
  expect((await site.send('sheet-decks', request)).reason).toContain('in a column that has no name');
  expect(existsSync(join(site.root, 'data'))).toBe(false);
});
