import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importSpreadsheet } from '../src/index.ts';
import { loadProjects } from '../src/load/index.ts';
import { Problems } from '../src/model/diagnostics/diagnostic.ts';
import { validateGame } from '../src/validate/index.ts';
import { built, folder, kitpress } from './support/project.ts';
import { workbook } from './support/workbook.ts';

const CSV = `Type,Name,Cost,Weight,Rare,Art,Card Text,Qty
tool,Pick,+1,1.50,TRUE,game-icons:key,"Pay 1: draw",2
tool,Null,007,2,FALSE,game-icons:key,"Choose:
- one
- two",1
trick,Feint,0,,false,dot.svg,Room #12,1
trick,Bluff,3,1,true,,null,3
`;
const DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';

test('writes tidy YAML with its fields inferred', async () => {
  const root = folder({ 'cards.csv': CSV });
  expect(kitpress(root, 'import', 'cards.csv')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('cards.yaml (4 records)'),
  });
  expect(readFileSync(join(root, 'cards.yaml'), 'utf8').split('\n\n').slice(0, 2).join('\n\n')).toBe(`fields:
  type: [tool, trick]
  cost: integer
  weight: number?
  rare: boolean
  art: image?
  card-text: text

cards:
  - name: Pick
    type: tool
    cost: +1
    weight: 1.50
    rare: TRUE
    art: game-icons:key
    card-text: "Pay 1: draw"
    count: 2`);
});

test.each([undefined, 'decks/cards.yaml'])('the deck prints what the spreadsheet did, with --out %s', async (out) => {
  const root = folder({ 'cards.csv': CSV, 'dot.svg': DOT });
  const before = await built(root, { targets: ['cards.csv'] });
  const { path } = await importSpreadsheet({ root, file: 'cards.csv', out });
  const after = await built(root, { targets: [path] });
  expect(after.pages).toEqual(before.pages);
  expect(after.diagnostics).toEqual([]);
});

test('any cells survive, and fit the fields inferred for them', async () => {
  const bits = [
    'a',
    ' ',
    ': ',
    ' #',
    '\n',
    '- ',
    '"',
    "'",
    '1',
    '0',
    '.',
    '+',
    'null',
    'true',
    '~',
    '*',
    '&',
    '!',
    '{',
    '[',
    '|',
    '>',
    '\\',
    ' // ',
    '\u00a0',
    '\t',
    ',',
    '```',
  ];
  // A typed \n is meant to change: it becomes a line break.
  const cell = fc
    .array(fc.constantFrom(...bits), { maxLength: 4 })
    .map((some) => some.join(''))
    .filter((text) => !text.includes('\\n'));
  const property = fc.asyncProperty(
    fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 }),
    fc.boolean(),
    async (rows, repeats) => {
      const lines = [...rows, ...(repeats ? rows : [])].map((row) =>
        ['N', ...row].map((text) => `"${text.replaceAll('"', '""')}"`),
      );
      const root = folder({ 'a.csv': ['name,x,y', ...lines].join('\n') });
      await importSpreadsheet({ root, file: 'a.csv', out: 'b.yaml' });
      const problems = new Problems();
      const [{ games }] = await loadProjects(root, ['a.csv', 'b.yaml'], problems);
      await validateGame(games[1], problems);
      const [before, after] = games.map(({ components }) =>
        components[0].entries.map(({ id, fields }) => [id, fields]),
      );
      expect(after).toEqual(before);
      expect(problems.list()).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 300 });
});

test('never overwrites', async () => {
  const root = folder({ 'cards.csv': CSV, 'cards.yaml': 'mine' });
  expect(kitpress(root, 'import', 'cards.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists already'),
  });
  expect(readFileSync(join(root, 'cards.yaml'), 'utf8')).toBe('mine');
});

test('writes nothing from a faulty file', async () => {
  const root = folder({ 'cards.csv': 'name\nA,B\n' });
  expect(await importSpreadsheet({ root, file: 'cards.csv' })).toMatchObject({ ok: false, diagnostics: [{ line: 2 }] });
  expect(existsSync(join(root, 'cards.yaml'))).toBe(false);
});

test('a sheet is written under its own name', async () => {
  const root = folder({
    'all.xlsx': await workbook({ Arms: [['name'], ['Bow']], 'Big Spells': [['name'], ['Spark']] }),
  });
  await importSpreadsheet({ root, file: 'all.xlsx', sheet: 'Big Spells' });
  expect(readFileSync(join(root, 'big-spells.yaml'), 'utf8')).toBe('cards:\n  - name: Spark\n');
});

test.each([['none.csv'], ['notes.txt'], ['cards.csv', '--out', 'cards.txt']])('%s is wrong usage', (...args) => {
  expect(kitpress(folder({ 'cards.csv': CSV, 'notes.txt': '' }), 'import', ...args).status).toBe(2);
});
