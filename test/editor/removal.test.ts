import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { editorOf } from '../support/editor.ts';
import { DECK, project } from '../support/project.ts';
import { workbook } from '../support/workbook.ts';

const [GAME, CSV, OTHER] = ['data/games/g.yaml', 'data/cards/g/rows.csv', 'data/cards/g/other.yaml'];
const ROWS = '\ufeffName\r\nWolf\r\n';
const SECOND = { 'data/games/h.yaml': 'title: Second' };
const BOOK = await workbook({ Cards: [['Name'], ['Wolf']] });
const actions = [{ do: 'remove-component', game: 'g', component: 'deck' }];

test.each([
  [
    'a deck',
    { [DECK]: 'template: t\ncards: [{ name: A }]', 'templates/t.yaml': 'text: "{{name}}"\npadding: 5mm' },
    [DECK],
  ],
  ['a bare spreadsheet', { 'data/cards/g/deck.csv': ROWS }, ['data/cards/g/deck.csv']],
  ['a deck and its spreadsheet', { [DECK]: 'cards: rows.csv', [CSV]: ROWS }, [DECK, CSV]],
  ['one of two on a spreadsheet', { [DECK]: 'cards: rows.csv', [OTHER]: 'cards: rows.csv', [CSV]: ROWS }, [DECK]],
  [
    "a deck of another game's cards",
    { ...SECOND, [DECK]: 'include: [../h/a.csv]', 'data/cards/h/a.csv': ROWS },
    [DECK],
  ],
  ['pieces', { 'data/pieces/g/deck.yaml': 'pieces: [{ name: A }]' }, ['data/pieces/g/deck.yaml']],
  ['a board', { 'data/boards/g/deck.yaml': 'cell: 20mm\nlegend: { .: {} }\nmap: ". ."' }, ['data/boards/g/deck.yaml']],
])('deleting %s takes just its own files, and can be undone and redone', async (_, files, gone) => {
  const { root, json, send } = await editorOf(project(files));
  const missing = () => Object.keys(files).filter((file) => !existsSync(join(root, file)));
  expect(await json('removal', { component: 'deck' })).toEqual({ actions, files: gone, problems: [], changed: [] });
  expect(missing()).toEqual([]);
  await send('edit', { label: 'Delete', actions });
  expect(missing()).toEqual(gone);
  await send('undo');
  for (const [file, text] of Object.entries(files)) expect(readFileSync(join(root, file), 'utf8')).toBe(text);
  await send('redo');
  expect(missing()).toEqual(gone);
});

test('what refers to it is foreseen, and its line in contents goes with it', async () => {
  const { json, send, read } = await editorOf(
    project({
      [GAME]: 'title: Game\ncontents:\n  deck: 1\n  other: 1 # so far\n',
      [DECK]: 'cards: [{ name: Wolf }]',
      [OTHER]: 'fields: { prey: { ref: deck } }\ncards: [{ name: Hunt, prey: wolf }]',
      'data/rulebooks/g.md': '# Game\n\nShuffle the {count deck} cards.\n',
    }),
  );
  const { problems } = await json('removal', { component: 'deck' });
  expect(new Set(problems.map(({ file }) => file))).toEqual(new Set([OTHER, 'data/rulebooks/g.md']));
  await send('edit', { label: 'Delete', actions });
  expect(read(GAME)).toBe('title: Game\ncontents:\n  other: 1 # so far\n');
});

test.each([
  [
    'also used by data/cards/h/a.yaml',
    { ...SECOND, [DECK]: 'cards: rows.csv', [CSV]: ROWS, 'data/cards/h/a.yaml': 'include: [../g/rows.csv]' },
  ],
  ['is a workbook', { [DECK]: 'cards: a.xlsx', 'data/cards/g/a.xlsx': BOOK }],
  ['is behind a link', { [OTHER]: 'cards: [{ name: A }]' }, ['other.yaml', DECK]],
  [`also used by ${OTHER}`, { [DECK]: 'cards: [{ name: A }]' }, ['deck.yaml', OTHER]],
])('nothing is deleted where a file is: %s', async (why, files, link) => {
  const root = project(files);
  if (link) symlinkSync(link[0], join(root, link[1]));
  const { json, send } = await editorOf(root);
  expect((await json('removal', { component: 'deck' })).refusal).toContain(why);
  expect(await send('edit', { label: 'Delete', actions })).toMatchObject({ ok: false });
  expect([DECK, ...Object.keys(files)].filter((file) => !existsSync(join(root, file)))).toEqual([]);
});
