import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { build, check, editRecords, exportKits, importSpreadsheet } from '../src/index.ts';
import { loadProjects } from '../src/load/index.ts';
import { Problems } from '../src/model/diagnostics/diagnostic.ts';
import { readSpreadsheetBytes } from '../src/pipeline/inspect/sheet-reading.ts';
import { built, DECK, diagnosticsOf, folder, kitpress, project } from './support/project.ts';
import { edited, workbook } from './support/workbook.ts';

const cellsOf = (csv) => csv.split('\n').map((line) => line.split(',').map((cell) => cell || null));
const book = (sheets) =>
  workbook(Object.fromEntries(Object.entries(sheets).map(([name, csv]) => [name, cellsOf(csv)])));

/** Loads the first of these files. */
async function load(files, choice) {
  const problems = new Problems();
  const projects = await loadProjects(folder(files), [Object.keys(files)[0]], problems, choice);
  const { components } = projects.flatMap(({ games }) => games)[0];
  const entries = components.flatMap((one) => one.entries);
  const found = problems.list();
  return {
    decks: components.map(({ id }) => id),
    cards: entries.map(({ fields }) => fields),
    names: entries.map(({ name }) => name),
    codes: found.map(({ code }) => code),
    found,
  };
}
const inDeck = (csv, lines, more) => load({ 'deck.yaml': `cards: a.csv\n${lines}`, 'a.csv': csv, ...more });
const pagesOf = async (name, text) => {
  const { pages, diagnostics } = await built(folder({ [name]: text }), { targets: [name] });
  expect(diagnostics).toEqual([]);
  return pages.map((page) => page.text);
};

const GROUPS = ',,Gives,,Needs,\nName,Qty,Rope,Tar,Wood,Iron\nDock,2,X,,X,\nYard,1,,X,,X';

describe.each(['csv', 'tsv', 'xlsx'])('in a file of %s', (format) => {
  const read = async (csv) =>
    load({
      [`a.${format}`]: format === 'xlsx' ? await book({ S: csv }) : csv.replaceAll(',', format === 'tsv' ? '\t' : ','),
    });

  test.each([
    [
      'a comment beside the first card',
      'Name,Cost,Text,\nFire,X,,too strong?\nBolt,1,Deal 1.,',
      'bad-header',
      '"too strong?"',
    ],
    ['a comment beside a card with no cost', 'Cost,Name,\n,Fire,too strong?\n1,Bolt,', 'bad-header', '"too strong?"'],
    ['no header, and a cost of X', 'Fire,X,Burn it.\nBolt,1,Deal 1.', 'guessed-header', '"Fire, X'],
    ['no header, and a type called Effect', 'Fire,Effect,2\nBolt,Spell,1', 'guessed-header', '"Fire, Effect'],
    ['a list with a card called Name', 'Apple\nPear\nName\nPlum', 'skipped-cells', '"Apple", "Pear"'],
    ['groups', GROUPS, 'skipped-cells', '"Gives", "Needs"'],
    ['one group', ',,Needs,\nName,Qty,Rope,Tar\nDock,2,X,', 'skipped-cells', '"Needs"'],
    [
      'a side table with a title',
      'Name,Type,,SHARES,\nOar,Tool,,Tool,0.5\nCook,Crew,,Crew,0.5',
      'skipped-cells',
      'D1:E3',
    ],
    [
      'a side table with an empty corner',
      'Name,Type,,,Count\nOar,Tool,,Tool,7\nCook,Crew,,Crew,9',
      'skipped-cells',
      'D1:E3',
    ],
    ['a sum beside the header', 'Name,Qty,,Total,3\nOar,1,,,\nCook,2,,,', 'skipped-cells', '"Total", "3"'],
    ['helper columns', 'cardNo,cardName,,Export,,,,,,\n1,Boat,,a,b,c,d,e,f,g', 'skipped-cells', 'D1:J2'],
    [
      'a second header',
      'Deck,Name,Level\nCrew,Cook,1\nDeck,Hazard,Damage\nSea,Reef,3',
      'ambiguous-row',
      '"Deck, Hazard',
    ],
    ['a second header past a gap', 'Name,Level\nCook,1\n,\nHazard,Damage\nReef,3', 'ambiguous-row', '"Hazard, Damage"'],
    [
      'figures under the cards',
      'id,name,ore\n1,A,2\n2,B,1\n3,C,1\nore on map,,4\nper tile,,1.33',
      'ambiguous-row',
      'rows 5, 6',
    ],
    ['an average', 'Name,Text,Cost\nA,Go.,2\nB,Stop.,1\nAverage cost,,1.5', 'ambiguous-row', '"Average cost'],
  ])('%s is named', async (_, csv, code, words) => {
    expect((await read(csv)).found).toMatchObject([{ code, message: expect.stringContaining(words) }]);
  });

  test.each([
    ['costs of X', 'Name,Cost,Power\nA,1,2\nB,X,X\nC,2,1'],
    ['a special cost', 'Name,Cost\nA,1\nB,Special\nC,2'],
    ['ticks that repeat their heading', 'Name,Fire,Ice\nA,Fire,\nB,Fire,Ice\nC,,Ice'],
    ['a name with Total in it', 'Name,Cost\nA,1\nB,2\nTotal War,3'],
    ['headings in French', 'Nom,Texte\nA,Avancez de 1.\nB,Reculez.\nC,Passez.'],
  ])('%s are just cards', async (_, csv) => {
    expect(await read(csv)).toMatchObject({ cards: { length: 3 }, found: [] });
  });
});

describe('header', () => {
  const DOCK = { name: 'Dock', count: 2, 'gives-rope': 'X', 'needs-wood': 'X' };

  test('settles a doubt with either line of the hint', async () => {
    const [two, one] = (await inDeck(GROUPS, '')).found[0].hint.match(/header: [\d-]+/g);
    expect(await inDeck(GROUPS, two)).toMatchObject({ cards: [DOCK, {}], found: [] });
    expect(await inDeck(GROUPS, one)).toMatchObject({ cards: [{ rope: 'X', wood: 'X' }, {}], found: [] });
  });

  test('is taken at its word', async () => {
    expect(await inDeck('a,b,c,d\n1,2\n3,4', 'header: 2')).toMatchObject({ cards: [{ 1: 3, 2: 4 }], found: [] });
  });

  test('has groups that end where their merged cells do', async () => {
    const rows = [[null, { value: 'Needs', columnSpan: 2 }, null, null], ...cellsOf('Name,Rope,Cost,Points\nA,1,2,3')];
    const { cards } = await load({ 'd.yaml': 'cards: a.xlsx\nheader: 1-2', 'a.xlsx': await workbook({ S: rows }) });
    expect(cards).toEqual([{ name: 'A', 'needs-rope': 1, 'needs-cost': 2, points: 3 }]);
  });

  test('is for included files too, and loses no card of one that differs', async () => {
    const [csv, more] = ['by,me\nName,Text\nA,Go.', { 'b.csv': 'Name,Text\nB,Go.\nC,Stop.' }];
    expect(await inDeck(csv, 'include: b.csv\nheader: 2', { 'b.csv': csv })).toMatchObject({
      names: ['A', 'A'],
      found: [],
    });
    expect((await inDeck(csv, 'include: b.csv\nheader: 2', more)).found).toMatchObject([
      { code: 'skipped-cells', file: 'b.csv' },
    ]);
    expect(await inDeck(csv, 'include: b.csv\nheader: { a.csv: 2 }', more)).toMatchObject({
      names: [...'ABC'],
      found: [],
    });
  });

  test.each([
    ['0', 'bad-value'],
    ['1-3', 'bad-value'],
    ['top', 'bad-value'],
    ['{ b.csv: 1 }', 'bad-value'],
    ['9', 'bad-header'],
  ])('of %s is %s', async (typed, code) => {
    expect((await inDeck('Name\nA', `header: ${typed}`)).found).toMatchObject([{ code, file: 'deck.yaml', line: 2 }]);
  });

  test.each([['build'], ['check'], ['stats'], ['import']])('is an option of %s, as the hint gives it', (command) => {
    const root = folder({ 'a.csv': GROUPS });
    const run = (...args) => {
      const { status, stdout, stderr } = kitpress(root, command, 'a.csv', ...args);
      return { status, said: stdout + stderr };
    };
    const [option] = run(...(command === 'import' ? ['--out', 'b.yaml'] : [])).said.match(/--header [\d-]+/) ?? [];
    expect(run(...option.split(' '))).toEqual({ status: 0, said: expect.not.stringContaining('skipped-cells') });
  });

  test('as an option is for loose spreadsheets, and each of their sheets', async () => {
    const files = { 'a.xlsx': await book({ A: GROUPS, B: GROUPS }) };
    expect(await load(files, { header: '1-2' })).toMatchObject({ cards: [DOCK, {}, DOCK, {}], found: [] });
    await expect(load(files, { header: 'top' })).rejects.toThrow('--header: "top" is not a row');
    const root = project({ 'data/cards/g/a.csv': GROUPS });
    await expect(check({ root, targets: ['data/cards/g/a.csv'], header: 2 })).rejects.toThrow('write `header: ROW`');
  });

  test('needs a spreadsheet', async () => {
    expect(await diagnosticsOf({ [DECK]: 'header: 2\ncards: [{ name: A }]' })).toMatchObject([{ code: 'bad-value' }]);
  });

  test("is offered to a bare file in a game's folder by way of a deck file", async () => {
    const files = { 'data/cards/g/a.csv': GROUPS };
    const [{ hint }] = await diagnosticsOf(files);
    const lines = hint.match(/(?<=`)\w+: [^`]+/g).slice(0, 2);
    expect(await diagnosticsOf({ ...files, [DECK]: lines.join('\n') })).toEqual([]);
  });
});

describe('several sheets', () => {
  test('each has its own warnings and errors', async () => {
    const csv = 'name,number,min-players\nEbb,3,many';
    const { codes } = await load({ 'a.xlsx': await book({ Tides: csv, Winds: csv }) });
    expect(codes).toEqual(['ambiguous-column', 'ambiguous-column', 'bad-value', 'bad-value']);
  });

  test('working sheets are left out, and named', async () => {
    const cards = 'Name,Qty\nOar,2';
    const sheets = {
      Cards: cards,
      'Old Gods': cards,
      Economy: 'Resource,Count\nRope,17',
      'Removed Cards': cards,
      Words: 'Fog\nRain',
    };
    const { decks, found } = await load({ 'a.xlsx': await book(sheets) });
    expect(decks).toEqual(['cards', 'old-gods']);
    expect(found.map(({ message }) => /"(.*?)"/.exec(message)[1])).toEqual(['Economy', 'Removed Cards', 'Words']);
  });
});

test('build says what it read of a loose file, and nothing of a plain table in a game', async () => {
  const sheets = {
    Crew: 'My crew\nHero,Qty,Text\nCook,2,Stir.\nMate,1,Row.',
    Prompts: 'Text\nSing a song.',
    Removed: 'Name\nA',
  };
  const root = folder({ 'a.xlsx': await book(sheets), 'b.yaml': '- { Nom: Rame, qty: 2 }' });
  expect(kitpress(root, 'build', 'a.xlsx', 'b.yaml').stdout.split('\n').slice(0, 4)).toEqual([
    'Read a.xlsx, sheet "Crew": 2 cards, 3 copies; name from "Hero"; count from "Qty"; header in row 2, under "My crew"',
    'Read a.xlsx, sheet "Prompts": 1 card, 1 copy; no name column; no count column',
    'Left out of a.xlsx: "Removed"',
    'Read b.yaml: 1 card, 2 copies; name from "Nom"; count from "qty"',
  ]);
  expect(await build({ root, targets: ['a.xlsx'], sheet: 'Crew' })).toMatchObject({
    tables: [
      { file: 'a.xlsx', sheet: 'Crew', header: [2, 2], cards: 2, copies: 3, nameColumn: 'Hero', countColumn: 'Qty' },
    ],
    sheetsLeftOut: [{ sheet: 'Prompts' }, { sheet: 'Removed' }],
  });
  expect(await build({ root: project({ 'data/cards/g/a.csv': 'Name\nA' }) })).not.toHaveProperty('tables');
});

describe.each([
  ['a loose file', (files) => [folder(files), 'data/cards/g/a.xlsx', '--header', '3']],
  ["a game's deck", (files) => [project({ ...files, [DECK]: 'cards: a.xlsx\nheader: 3' })]],
])('of %s', (_, placed) => {
  test.each(['hidden', 'veryHidden'])('build names what is above the header, and a sheet that is %s', async (state) => {
    const shown = await book({ Crew: 'My crew\nOar,Pull.\nName,Text\nCook,Stir.', Spare: 'Name\nMate' });
    const hidden = edited(
      shown,
      (xml) => xml.replace(/ state="\w+"/g, '').replace('name="Spare"', `$& state="${state}"`),
      'xl/workbook.xml',
    );
    const [root, ...args] = placed({ 'data/cards/g/a.xlsx': hidden });
    const { stdout } = kitpress(root, 'build', ...args);
    expect(stdout).toContain('header in row 3, under "My crew", "Oar", "Pull."\n');
    expect(stdout).toContain('Left out of data/cards/g/a.xlsx: "Spare"\n');
  });
});

describe('a column such as Card Name', () => {
  const files = { 'data/cards/g/a.csv': 'Card Name,Text\nGrey Wolf,Bites.\nFox,Runs.' };
  const exported = async (options) => {
    const root = project(files);
    await exportKits({ root, format: 'png', dpi: 20, ...options });
    return readdirSync(join(root, 'out'), { recursive: true }).join();
  };

  test('names the cards', async () => {
    expect(await exported()).toMatch(/grey-wolf/);
  });

  test('names nothing once it is hidden', async () => {
    const written = await exported({ hide: ['card-name'] });
    expect(written).toMatch(/\.png/);
    expect(written).not.toMatch(/wolf/i);
  });

  test('takes its references with it when it is edited', async () => {
    const root = project({ ...files, [DECK]: 'fields: { prey: { ref: a } }\ncards: [{ name: Hunt, prey: fox }]' });
    const edits = [
      { id: 'fox', set: { 'card-name': 'Hare' } },
      { id: 'grey-wolf', duplicate: true },
    ];
    expect(await editRecords({ root, game: 'g', component: 'a', edits })).toMatchObject({ ok: true });
    expect(readFileSync(join(root, DECK), 'utf8')).toContain('prey: hare');
    expect(readFileSync(join(root, 'data/cards/g/a.csv'), 'utf8')).toContain('Grey Wolf copy,Bites.');
  });
});

describe.each(['json', 'yaml'])('a loose file of %s', (format) => {
  const read = (value) => load({ [`a.${format}`]: JSON.stringify(value, null, 1) });

  test('has its keys read as headings', async () => {
    const cards = [
      { ':title': 'Oar', ':count': 3 },
      { Title: 'Sail', qty: 2 },
    ];
    const right = {
      cards: [
        { title: 'Oar', count: 3 },
        { title: 'Sail', count: 2 },
      ],
      found: [],
    };
    expect(await read(cards)).toMatchObject(right);
    expect(await read({ cards })).toMatchObject(right);
    expect((await read([{ name: 'A', qty: 2, count: 3 }])).codes).toEqual(['bad-header']);
    expect((await read({ cards: [{ name: 'A', qty: 'x' }] })).found).toMatchObject([{ code: 'bad-value', line: 5 }]);
  });

  test('has the keys of a reverse read as those of the front', async () => {
    const { cards } = await read([{ Name: 'Calm', reverse: { Name: 'Storm' } }]);
    expect(cards).toEqual([{ name: 'Calm', reverse: { name: 'Storm' } }]);
  });

  test('may have keys for another program, but not slips', async () => {
    const cards = [{ name: 'Oar' }];
    expect(await read({ meta: { version: 2 }, cards })).toMatchObject({ cards, codes: ['skipped-cells'] });
    expect(await read({ meta: 2, allow: 'skipped-cells', cards })).toMatchObject({ cards, codes: [] });
    expect((await read({ sise: 'tarot', cards })).codes).toEqual(['unknown-key']);
  });

  test('has two sides in maps under front and back', async () => {
    const card = { front: { Name: 'Calm', text: 'Flat.', tide: 'Low' }, back: { Name: 'Storm', text: 'Rough.' } };
    const [front, back] = await pagesOf(`a.${format}`, JSON.stringify([card]));
    expect([front, back].map((text) => text.match(/Calm|Flat|Low|Storm|Rough|–/g))).toEqual([
      ['Calm', 'Flat', 'Low'],
      ['Storm', 'Rough'],
    ]);
  });
});

describe('the built-in card', () => {
  test.each([
    ['Line', /Row it\s+Move your boat\.\s+3\s+Push a boat\./],
    ['Step ', /Step 1: Row it\s+Step 2: Move your boat\.\s+Step 3: 3\s+Step 4: Push/],
  ])('prints the columns %s1 to 4 in order', async (stem, printed) => {
    const csv = `Name,${[1, 2, 3, 4].map((at) => stem + at)}\nOar,Row it,Move your boat.,3,Push a boat.`;
    expect((await pagesOf('a.csv', csv))[0]).toMatch(printed);
  });

  test.each([
    'Title,Description,FlavorText\nOar,Move one.,So they say.',
    'LP,Typ karty,Nazwa,Opis\n1,Ruch,Oar,Move one.',
    'Texte,Cout,Type,Nom\nMove one.,2,Outil,Oar',
  ])('finds the heading of %j, and labels nothing that is plain', async (csv) => {
    const { pages, diagnostics } = await built(folder({ 'a.csv': csv }), { targets: ['a.csv'] });
    expect(diagnostics).toEqual([]);
    expect(pages[0].text).toMatch(/^(2\s+)?Oar/m);
    expect(pages[0].text).not.toMatch(/flavor|nazwa|typ|opis|nom|cout|texte/i);
  });

  test('prints symbols as discs, where there is no game to name them', async () => {
    const csv = 'Name,Cost,Text\nOar,{B}{W/U},Pay {10}: move.';
    const [text] = await pagesOf('a.csv', csv);
    for (const label of ['B', 'W/U', '10']) expect(text).toContain(label);
    expect(text).not.toContain('{');
    expect((await diagnosticsOf({ 'data/cards/g/a.csv': 'Name,Text\nA,{B}' }))[0].code).toBe('unknown-icon');
  });

  test('warns once of each SVG that holds text', async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="8">?</text></svg>';
    const root = folder({ 'a.csv': 'Name,Icon\nA,p.svg\nB,p.svg\nC,q.svg', 'p.svg': svg, 'q.svg': svg });
    const { diagnostics } = await check({ root, targets: ['a.csv'] });
    expect(diagnostics.filter(({ code }) => code === 'svg-text').map(({ records }) => records)).toEqual([
      ['a/a', 'a/b'],
      ['a/c'],
    ]);
  });

  test('breaks a long address, and adds nothing to it', async () => {
    const address = `https://example.com/${'a1b2c3d4e5'.repeat(14)}`;
    const [text] = await pagesOf('a.csv', `Name,Text,Artwork URL\nOar,Move one.,${address}`);
    expect(text.replace(/\s/g, '')).toContain(address);
  });
});

test('import keeps what was typed, and what was in doubt', async () => {
  const root = project({ 'c.csv': 'Name,Text,Anzahl\nWolf,Win if A<B>C or <i>so</i>.,3\nBear,Roar.,2\nTotal,,5' });
  const { path } = await importSpreadsheet({ root, file: 'c.csv', out: DECK });
  const yaml = readFileSync(path, 'utf8');
  expect(yaml).toContain('Win if A<B>C or *so*.');
  expect(yaml).toMatch(/^# To check.*"Total", "5"/m);
  const { diagnostics } = await check({ root });
  expect(diagnostics.map(({ code }) => code)).toEqual(['foreign-markup', 'ambiguous-column']);
  const settled = project({ [DECK]: yaml.replace('columns: {}', /columns: \{.*?\}/.exec(diagnostics[1].hint)[0]) });
  expect((await check({ root: settled })).checked.cards).toBe(5);
});

describe('a spreadsheet that is not yet saved', () => {
  test('gives the account of each sheet', async () => {
    const sheets = {
      Crew: 'My crew,\nHero,Qty,Text\nCook,2,Stir.\nMate,1,Row.\n,3,',
      Economy: 'Good,Count\nTar,9',
      Secret: 'a',
    };
    const bytes = edited(
      await book(sheets),
      (xml) => xml.replace('name="Secret"', '$& state="hidden"'),
      'xl/workbook.xml',
    );
    const [crew, ...others] = (await readSpreadsheetBytes('game.xlsx', bytes)).sheets;
    expect(crew).toMatchObject({
      isTaken: true,
      header: [2, 2],
      nameColumn: 'Hero',
      countColumn: 'Qty',
      cards: 2,
      copies: 3,
    });
    expect(crew.columns.map(({ field }) => field)).toEqual(['hero', 'count', 'text']);
    expect(crew.rows.map((cells) => cells.map(({ fate }) => fate?.[0] ?? '-').join(''))).toEqual([
      't',
      'hhh',
      'fff',
      'fff',
      '-s',
    ]);
    expect(crew.diagnostics).toMatchObject([{ code: 'skipped-cells', line: 5 }]);
    expect(others).toMatchObject([
      { sheet: 'Economy', isTaken: false, whyNot: expect.stringContaining('no column'), copies: 9 },
      { sheet: 'Secret', isTaken: false, whyNot: 'it is hidden' },
    ]);
  });

  test('is read as the settings say', async () => {
    const read = async (settings) =>
      (await readSpreadsheetBytes('a.csv', Buffer.from(GROUPS), { '': settings })).sheets[0];
    expect(await read({ header: '1-2', columns: { Qty: 'stock' } })).toMatchObject({
      header: [1, 2],
      copies: 2,
      diagnostics: [],
    });
    expect((await read({ header: 'x', columns: { Qtty: 'count' } })).diagnostics.map(({ code }) => code)).toEqual(
      expect.arrayContaining(['bad-value', 'unknown-key']),
    );
  });

  test('says why it cannot be read', async () => {
    expect(await readSpreadsheetBytes('a.xlsx', Buffer.from('x'))).toMatchObject({
      sheets: [],
      diagnostics: [{ code: 'bad-spreadsheet' }],
    });
    await expect(readSpreadsheetBytes('a.doc', Buffer.from('x'))).rejects.toThrow('is not a .csv');
  });
});
