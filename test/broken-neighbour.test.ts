import { describe, expect, it } from 'vitest';
import { build, check, exportKits } from '../src/index.ts';
import { kitpress, project, writeFiles } from './support/project.ts';

const BROKEN = 'data/cards/bad/deck.yaml';
/** A spreadsheet might be included by another game, so `g` has every deck looked at. */
const twoGames = (files) =>
  project({
    'data/cards/g/deck.csv': 'name\nBolt\n',
    'data/games/bad.yaml': 'title: Bad\n',
    [BROKEN]: 'cards: [{ name: A }]',
    ...files,
  });
const gamesOf = (written) => written.map(({ game }) => game);

describe.each([
  ['a syntax error', { [BROKEN]: 'cards: [' }],
  ['an unknown key', { [BROKEN]: 'sise: poker\ncards: [{ name: A }]' }],
  ['a broken game file', { 'data/games/bad.yaml': 'title: [' }],
  ['a broken template', { [BROKEN]: 'template: t\ncards: [{ name: A }]', 'templates/t.yaml': 'text: [' }],
  ['a broken list', { [BROKEN]: 'include: ../../../list.yaml', 'list.yaml': '- [' }],
  ['a failed rule', { [BROKEN]: 'cards: [{ name: A }]\nrules: [{ count: 2 }]' }],
  ['an unknown icon', { 'data/rulebooks/bad.md': '# Rules\n\nPay {nothing}.' }],
  ['a stray file', { 'data/cards/bad/more.csv.txt': 'name\nB\n' }],
])('%s in one game', (_, files) => {
  it('is that game’s alone', async () => {
    const root = twoGames(files);
    const built = await build({ root });
    expect([built.ok, gamesOf(built.files), [...new Set(gamesOf(built.diagnostics))]]).toEqual([false, ['g'], ['bad']]);
    expect(await check({ root, targets: ['g'] })).toMatchObject({ ok: true, diagnostics: [] });
  });
});

it('exports the sound game, and still fails', async () => {
  const root = twoGames({ [BROKEN]: 'cards: [' });
  const { ok, folders } = await exportKits({ root, format: 'png', dpi: 20 });
  expect([ok, gamesOf(folders)]).toEqual([false, ['g']]);
  expect(kitpress(root, 'build')).toMatchObject({ status: 1, stdout: expect.stringMatching(/^Wrote out.g\.pdf.*\n$/) });
});

it('exports one game where the folder of another is in the way', async () => {
  const { ok, folders } = await exportKits({ root: twoGames({ 'out/bad': '' }), format: 'png', dpi: 20 });
  expect([ok, gamesOf(folders)]).toEqual([false, ['g']]);
});

it('stops every game that shares what is broken', async () => {
  const third = (deck) => ({ 'data/games/h.yaml': 'title: H', 'data/cards/h/more.yaml': deck });
  const shared = [
    {
      [BROKEN]: 'template: t\ncards: [{ name: A }]',
      'templates/t.yaml': 'txet: a',
      ...third('template: "{{look}}"\ncards: [{ name: B, look: t }]'),
    },
    { [BROKEN]: 'cards: [', ...third('cards: [{ name: B }]'), 'data/games/h.yaml': 'title: H\nextends: bad' },
    { [BROKEN]: '- [', ...third('include: ../bad/deck.yaml') },
  ];
  for (const files of shared) {
    const built = await build({ root: twoGames(files) });
    expect([gamesOf(built.files), built.diagnostics.find(({ games }) => games)?.games]).toEqual([['g'], ['bad', 'h']]);
  }
});

it('stops them all for a deck that may be any game’s', async () => {
  expect((await build({ root: twoGames({ 'data/cards/gg/deck.csv': 'name\nB\n' }) })).files).toEqual([]);
});

it('does not blame an option for what a broken file held', async () => {
  const root = twoGames({ [BROKEN]: 'cards: [{ name: A, secret: 1 }' });
  expect(await build({ root, hide: ['secret'] })).toMatchObject({ ok: false, files: [] });
  await expect(
    build({ root: writeFiles(root, { [BROKEN]: 'cards: [{ name: A }]' }), hide: ['secret'] }),
  ).rejects.toThrow('--hide');
});
