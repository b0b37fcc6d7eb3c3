import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { editorOf } from '../support/editor.ts';
import { DECK, folder, project } from '../support/project.ts';

const [FILE, BOOK] = ['data/games/g.yaml', 'data/rulebooks/g.md'];
const FILES = {
  [FILE]: `title: Game
color: gold # the accent
colors:
  gold: "#c90"
  red: "#a00"
icons:
  coin: { icon: "game-icons:two-coins", color: gold }
styles:
  loud: { color: gold }
keywords:
  Flying: { text: It flies., style: loud }
  Haste: At once.
tables:
  limits: { hand: 3 }
`,
  [DECK]: `cards:
  - { name: Knight, icon: coin, text: "Gain gold: 2 {coin}, {loud now}. \\\\{coin} Haste" }
  - { name: Dragon, color: red, text: Flying }
`,
  [BOOK]: '# Game\n\nDraw {value tables.limits.hand}, and pay {coin 2}.\n',
  'data/games/more.yaml': 'title: More\nextends: g\n',
  'data/cards/more/extra.csv': 'name,text\r\nOgre,Lose a {coin}.\r\n',
};

test('settings come as typed, with each problem at its key, and what an expansion inherits', async () => {
  const broken = 'title: Game\nplayers: lots\ncolors:\n  sky: bleu\n  sea:\ntitel: x\n';
  const { json } = await editorOf(
    project({ ...FILES, [FILE]: broken, [DECK]: '- name: Knight\n', [BOOK]: '# Game\n' }),
  );
  const { data, problems } = await json('settings');
  expect(data).toEqual({ title: 'Game', players: 'lots', colors: { sky: 'bleu', sea: '' }, titel: 'x' });
  expect(problems.map(({ at }) => at)).toEqual([['players'], ['colors', 'sky'], ['titel']]);
  const more = await json('settings', { game: 'more' });
  expect(more.base).toEqual({ id: 'g', title: 'Game', data: { players: 'lots', colors: { sky: 'bleu' } } });
  expect(await json('settings', { component: 'deck' })).toMatchObject({ kind: 'deck', data: {} });
});

test('a lone spreadsheet says that it has nowhere to keep settings', async () => {
  const { json } = await editorOf(folder({ 'g.csv': 'name\nKnight\n' }), { targets: ['g.csv'] });
  expect((await json('settings', { game: 'g.csv' })).lock.reason).toContain('spreadsheet by itself');
});

test.each([
  ['colors', 'gold', 'amber', (text) => text.replace(/(?<!Gain )gold/g, 'amber')],
  ['icons', 'coin', 'ducat', (text) => text.replace(/(?<!\\\{)coin\b/g, 'ducat')],
  ['styles', 'loud', 'shout', (text) => text.replaceAll('loud', 'shout')],
  ['tables.limits', 'hand', 'held', (text) => text.replaceAll('hand', 'held')],
  ['tables', 'limits', 'caps', (text) => text.replaceAll('limits', 'caps')],
])('the uses of one of the %s follow its name, in one step', async (list, name, to, renamed) => {
  const { json, send, read } = await editorOf(project(FILES));
  const { actions, ...consequences } = await json('name-change', {
    path: JSON.stringify([...list.split('.'), name]),
    to,
  });
  expect(consequences).toEqual({ problems: [], changed: [] });
  expect((await send('edit', { label: 'Rename', actions })).ok).toBe(true);
  for (const [file, text] of Object.entries(FILES)) expect(read(file)).toBe(renamed(text));
  await send('undo');
  for (const [file, text] of Object.entries(FILES)) expect(read(file)).toBe(text);
});

test('a keyword keeps its old name as a spelling', async () => {
  const { json, send, read } = await editorOf(project(FILES));
  const { actions, changed } = await json('name-change', { path: '["keywords","Haste"]', to: 'Rush' });
  expect(changed).toEqual([]);
  await send('edit', { label: 'Rename', actions });
  expect(read(FILE)).toMatch(/Rush:\s+\{? ?text: At once\.,?\s+also:\s+(\[|- )Haste/);
});

test('what a deletion or a rename would break is foreseen, also where no check would fail, and nothing is written', async () => {
  const { json, read } = await editorOf(project(FILES));
  // CSS has a red of its own.
  expect(await json('name-change', { path: '["colors","red"]' })).toMatchObject({
    problems: [],
    changed: ['Dragon'],
  });
  const { problems } = await json('name-change', { path: '["icons","coin"]', to: 'gold coin, big' });
  expect(new Set(problems.map(({ file }) => file))).toEqual(new Set([DECK, BOOK, 'data/cards/more/extra.csv']));
  expect(read(FILE)).toBe(FILES[FILE]);
});

test('the rulebook comes as it is now, with the page of each passage', async () => {
  const { json } = await editorOf(
    project({ ...FILES, [BOOK]: '# Game\r\n\r\nOne.\r\n\r\n{page-break}\r\n\r\nTwo.\r\n' }),
  );
  const { text, passages } = await json('rulebook');
  expect(text).toBe('# Game\n\nOne.\n\n{page-break}\n\nTwo.\n');
  expect(passages).toEqual(
    expect.arrayContaining([
      { key: '/rulebook/1', line: 3 },
      { key: '/rulebook/2', line: 7 },
    ]),
  );
  expect((await json('rulebook', { game: 'more' })).text).toBeNull();
});

test('a language is added in a step that can be undone, and its edition is laid out as it is typed', async () => {
  const { json, get, send, root } = await editorOf(project(FILES));
  const lang = { lang: 'pt-BR' };
  expect((await send('translate', { game: 'g', lang: '../x' })).reason).toContain('not a language');
  expect(await send('translate', { game: 'g', lang: 'pt_br' })).toMatchObject({ ok: true, added: ['pt-BR'] });
  const { texts } = await json('edition-texts', lang);
  expect(texts.find(({ source }) => source === 'Dragon').places).toEqual(['deck/dragon/name']);
  expect(texts.find(({ source }) => source.startsWith('Draw')).line).toBe(3);

  const front = async () => (await json('edition-sample', { ...lang, place: 'deck/dragon/name' })).faces[0].hash;
  const before = await front();
  const target = { kind: 'translation', game: 'g', ...lang, source: 'Dragon' };
  await send('type', { target, was: '', value: 'Dragão 2', label: 'Dragon', run: '1' });
  expect(await front()).not.toBe(before);
  expect(await json('edition-problems', lang)).toMatchObject([{ code: 'translation-mismatch', entry: '\nDragon' }]);
  expect((await json('editions')).chosen.entries).toContainEqual(
    expect.objectContaining({ source: 'Dragon', text: 'Dragão 2' }),
  );
  expect((await get('edition-picture', { ...lang, line: '3', side: '0' })).headers.get('content-type')).toBe(
    'image/png',
  );

  await send('undo');
  await send('undo');
  expect(existsSync(join(root, 'data/translations/g/pt-BR.po'))).toBe(false);
});

test('a game with errors gets no catalogue, and is told why', async () => {
  const { send } = await editorOf(project({ [DECK]: '- { name: Knight, text: "{nothing}" }\n' }));
  expect(await send('translate', { game: 'g', lang: 'de' })).toMatchObject({ ok: false, place: { file: DECK } });
});

test('an edition that is barely begun has its pictures', async () => {
  const cards = Array.from({ length: 40 }, (_, index) => `- name: Card ${index}\n`);
  const { json, send } = await editorOf(project({ [DECK]: cards.join('') }));
  await send('translate', { game: 'g', lang: 'de' });
  expect((await json('edition-sample', { lang: 'de', place: 'deck/card-7/name' })).name).toBe('Card 7');
});
