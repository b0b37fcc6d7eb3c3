import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadProjects } from '../src/load/index.ts';
import { markupOf } from '../src/load/spreadsheet/rich-text.ts';
import { Problems } from '../src/model/diagnostics/diagnostic.ts';
import { parseMarkup } from '../src/syntax/markup.ts';
import { built, folder, project, REPOSITORY } from './support/project.ts';
import { edited } from './support/workbook.ts';

const fixture = (ending) => readFileSync(join(REPOSITORY, `test/fixtures/workbooks/camp.${ending}`));

async function load(root, targets, sheet) {
  const problems = new Problems();
  const games = (await loadProjects(root, targets, problems, { sheet })).flatMap((one) => one.games);
  const decks = games[0].components.map(({ id, entries }) => [id, entries.map(({ fields }) => fields)]);
  return { games, decks: Object.fromEntries(decks), found: problems.list() };
}

const HEROES = [
  {
    name: 'Scout',
    type: 'Ranger',
    'card-text': '**Peek:** look at *one* tile.\nThen ***rest*** &  eat.',
    luck: '25%',
    speed: 2,
    count: 2,
  },
  { name: 'Cook', type: 'Ranger', 'card-text': '**Feast** heals X*2 wounds.', speed: 1.5, count: 1 },
];

describe.each(['xlsx', 'ods'])('a workbook that LibreOffice saved as %s', (ending) => {
  const name = `camp.${ending}`;
  const root = () => folder({ [name]: fixture(ending) });

  test('is a deck for each sheet of cards, with its bold and italic words', async () => {
    const { decks, found } = await load(root(), [name]);
    expect(Object.keys(decks)).toEqual(['heroes', 'monsters']);
    expect(decks.heroes).toEqual(HEROES);
    expect(decks.monsters[0].text).toBe('It is *un*seen at night.');
    expect(found).toMatchObject([{ code: 'skipped-cells', message: expect.stringContaining('"To do" is left out') }]);
    const { text } = (await built(root(), { targets: [name] })).pages[0];
    expect(text.match(/Scout|Cook|Rat|Dragon|\*/g).sort()).toEqual(['*', 'Cook', 'Rat', 'Scout', 'Scout']);
  });

  test('gives the one sheet that is asked for', async () => {
    expect(await load(root(), [name], 'heroes')).toEqual({
      games: expect.anything(),
      decks: { heroes: HEROES },
      found: [],
    });
    expect((await load(root(), [name], 'Heros')).found).toMatchObject([{ hint: 'Did you mean "Heroes"?' }]);
  });

  test('reports dates, hidden rows and errors', async () => {
    const { decks, found } = await load(root(), [name], 'To do');
    expect(decks['to-do'][0].due).toBe('4-Feb');
    expect(found.map(({ code, line }) => [code, line])).toEqual([
      ['date-cell', 2],
      ['hidden-cells', 3],
      ['bad-cell', 3],
    ]);
  });

  test("in a game's folder is that game's decks, which can be asked for", async () => {
    const path = `data/cards/g/${name}`;
    const inGame = project({ [path]: fixture(ending) });
    const focused = async (sheet) => (await load(inGame, [path], sheet)).games.map(({ id, focus }) => `${id}/${focus}`);
    expect(await focused()).toEqual(['g/heroes', 'g/monsters']);
    expect(await focused('Monsters')).toEqual(['g/monsters']);
  });
});

test('a sheet cannot be asked of anything but a workbook', async () => {
  await expect(load(project(), ['g'], 'Heroes')).rejects.toThrow('--sheet needs');
});

test('an ODS beside a CSV of its name is only its source', async () => {
  const root = project({ 'data/cards/g/camp.ods': fixture('ods'), 'data/cards/g/camp.csv': 'name\nA\n' });
  expect(await load(root, [])).toEqual({ games: expect.anything(), decks: { camp: [{ name: 'A' }] }, found: [] });
});

test.each([
  ['style:text-underline-style="solid"', 'is underlined'],
  ['style:text-position="super 58%"', 'is raised or lowered'],
])('words in an ODS with %s are not passed over', async (style, said) => {
  const restyled = (xml) =>
    xml.replace(
      /<style:text-properties (?=[^>]*fo:font-style="italic")[^>]*?\/>/g,
      `<style:text-properties ${style}/>`,
    );
  const { found } = await load(
    folder({ 'a.ods': edited(fixture('ods'), restyled, 'content.xml') }),
    ['a.ods'],
    'Monsters',
  );
  expect(found).toMatchObject([{ code: 'foreign-markup', message: expect.stringContaining(`"un" ${said}`) }]);
});

describe('repeats in an ODS', () => {
  const withRow = (rows, cell) => {
    const row = `<table:table-row table:number-rows-repeated="${rows}">${cell}</table:table-row></table:table>`;
    const bytes = edited(fixture('ods'), (xml) => xml.replace('</table:table>', row), 'content.xml');
    return load(folder({ 'a.ods': bytes }), ['a.ods'], 'Heroes');
  };
  const cell = (columns, text) =>
    `<table:table-cell table:number-columns-repeated="${columns}">${text && `<text:p>${text}</text:p>`}</table:table-cell>`;

  test('empty ones cost nothing, and full ones are cards', async () => {
    expect(await withRow(1e12, cell(1e12, ''))).toMatchObject({ decks: { heroes: HEROES }, found: [] });
    expect((await withRow(3, cell(2, 'x'))).decks.heroes.slice(2)).toEqual(Array(3).fill({ name: 'x', type: 'x' }));
  });

  test.each([
    ['rows', 1e12, cell(1, 'x'), 'over-limit'],
    ['columns', 1, cell(1e12, 'x'), 'over-limit'],
    ['spaces', 1, cell(1, '<text:s text:c="9999999999"/>'), 'over-limit'],
    ['long texts', 90_000, cell(1, 'x'.repeat(9000)), 'over-limit'],
    ['no number', -1, cell(1, 'x'), 'bad-spreadsheet'],
  ])('of %s are refused', async (_, rows, cells, code) => {
    expect((await withRow(rows, cells)).found).toMatchObject([{ code }]);
  });
});

test('any emphasis of words and parts of words prints as it was set', () => {
  const text = fc.constantFrom('draw', ' two ', '2', ', ', '.', ' ', 'un', '(a)', '\n', '+1');
  const letters = (spans) =>
    spans.flatMap(({ text, bold, italic }) => [...text.replace(/[\s\u2060]/g, '')].map((one) => [one, bold, italic]));
  const property = fc.property(fc.array(fc.record({ text, bold: fc.boolean(), italic: fc.boolean() })), (runs) => {
    expect(letters(parseMarkup(markupOf(runs)).flatMap(({ spans }) => spans))).toEqual(letters(runs));
  });
  fc.assert(property, { seed: 14, numRuns: 500 });
});
