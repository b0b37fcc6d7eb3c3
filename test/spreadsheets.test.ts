import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { check } from '../src/index.ts';
import { loadProjects } from '../src/load/index.ts';
import { Problems } from '../src/model/diagnostics/diagnostic.ts';
import { built, DECK, diagnosticsOf, folder, project } from './support/project.ts';
import { edited, workbook } from './support/workbook.ts';

/** Loads a spreadsheet, alone or through a deck file with these further lines. */
async function read(name, content, deck) {
  const problems = new Problems();
  const root = folder({ [name]: content, 'deck.yaml': `cards: ${name}\n${deck}` });
  const projects = await loadProjects(root, [deck === undefined ? name : 'deck.yaml'], problems);
  const cards = projects.flatMap(({ games }) => games)[0].components[0].entries.map(({ fields }) => fields);
  return { cards, found: problems.list() };
}

const CLEAN = 'name,min-players,text,count\nÉpée,2,"Cut, then ""run"".",2\nBow,3,Shoot; hide,1\n';
const CARDS = [
  { name: 'Épée', 'min-players': 2, text: 'Cut, then "run".', count: 2 },
  { name: 'Bow', 'min-players': 3, text: 'Shoot; hide', count: 1 },
];
const ROWS = [Object.keys(CARDS[0]), ...CARDS.map(Object.values)];
const SEMICOLONS = 'name;min-players;text;count\nÉpée;2;"Cut, then ""run"".";2\nBow;3;"Shoot; hide";1\n';
const headed = (header) => CLEAN.replace(/.*/, header);

describe('CSV as people save it', () => {
  test.each([
    ['clean', CLEAN],
    ['a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['semicolons', SEMICOLONS],
    ['a sep= line', `sep=;\n${SEMICOLONS}`],
    ['semicolons under a title with a comma', `Weapons, second draft\n${SEMICOLONS}`],
    ['any case and spacing', headed(' NAME , Min Players,Text:,Qty')],
    ['Quantity', headed('Name,min_players,TEXT,Quantity')],
    ['empty rows', `\n${CLEAN.replace('\nBow', '\n\n,,,\n  \nBow')},,,\n`],
    ['a title', `My weapons,,,\nVersion 2\n\n${CLEAN}`],
    ['a title that is a field name', `Title\n${CLEAN}`],
    ['empty columns', CLEAN.replace(/^(.+)$/gm, ',$1,,')],
    ['spaces after commas', CLEAN.replace(',2,"', ', 2, "')],
    ['the header again', CLEAN.replace('Bow', 'name,min-players,text,count\nBow')],
    ['a Markdown fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ])('%s', async (_, text) => {
    expect(await read('cards.csv', text)).toEqual({ cards: CARDS, found: [] });
  });

  test('TSV, with empty cells and quotes that are only text', async () => {
    const { cards } = await read('cards.TSV', 'name\tcost\ttext\nA\t\t"Run" he said\n\t2\t5" tall, or so\n');
    expect(cards).toEqual([
      { name: 'A', text: '"Run" he said' },
      { cost: 2, text: '5" tall, or so' },
    ]);
  });

  test('one column, under a title', async () => {
    const { cards } = await read('cards.csv', 'Prompts\n\nText\nStop; go\n"Yes, no"\nA; b\n');
    expect(cards).toEqual([{ text: 'Stop; go' }, { text: 'Yes, no' }, { text: 'A; b' }]);
  });

  test('a card whose cells are field names is still a card', async () => {
    const { cards } = await read('cards.csv', 'nom,sorte,prix\nA,B,1\nName,Effect,2\n');
    expect(cards.map(({ nom }) => nom)).toEqual(['A', 'Name']);
  });

  test('declared fields decide spelling, lists, and whether Quantity is the count', async () => {
    const deck = 'fields: { attackPower: integer, tags: { list: text }, quantity: integer }';
    const { cards } = await read('cards.csv', 'Attack Power,Tags,Quantity\n+1,"a, b; c",5\n', deck);
    expect(cards).toEqual([{ attackPower: '+1', tags: ['a', 'b', 'c'], quantity: 5 }]);
  });

  test('any cells come back as they were written', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab ,;\t|"\n#é'), maxLength: 12 }).map((text) => `x${text}x`);
    const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t'), async (cells, delimiter) => {
      const written = (text) =>
        /["\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
      const text = [['name', 'text'], ...cells].map((row) => row.map(written).join(delimiter)).join('\n');
      expect(await read('cards.csv', text)).toEqual({
        cards: cells.map(([name, text]) => ({ name, text })),
        found: [],
      });
    });
    await fc.assert(property, { seed: 6, numRuns: 300 });
  });

  test('a lone file builds, with its values as typed', async () => {
    const root = folder({ 'cards.csv': 'Name,Bonus,Code,Qty\nSpark,+1,007,2\nNull,1.10,1e3,1\n' });
    const { pages, path } = await built(root, { targets: ['cards.csv'] });
    expect(path).toMatch(/out.cards\.pdf$/);
    expect(
      pages[0].text
        .match(/Spark|Null|\+1|007|1\.10|1e3/g)
        .sort()
        .join(' '),
    ).toBe('+1 +1 007 007 1.10 1e3 Null Spark Spark');
  });
});

describe('what is ambiguous or wrong', () => {
  test.each([
    ['two counts', 'name,Count,Qty\nA,1,2\n', 'bad-header', 1, 'both the field count (row 1, column C)'],
    [
      'a comma without quotes',
      'name,text\nA,Draw, then go\n',
      'bad-header',
      2,
      '"then go" is in a column that has no name',
    ],
    ['the same, in one column', 'text\nDraw, then go\nStop\n', 'bad-header', 2, '"then go"'],
    ['no header', 'Sword,3\nBow,4\n', 'bad-header', 1, 'there is no header row'],
    ['perhaps no header', 'Apple\nPear\n', 'guessed-header', 1, '"Apple" is taken as the header'],
    ['an open quote', 'name,text\nA,"go\nB,stop\n', 'bad-spreadsheet', 2, 'row 2, column B'],
    [
      'an open quote that a later one closes',
      'name,text\nA,"go\nB,"stop"\nC,x\n',
      'bad-spreadsheet',
      2,
      'row 2, column B',
    ],
    ["a formula's error", 'name,cost\nA,#REF!\n', 'bad-cell', 2, '#REF!'],
    ['a row of totals', 'name,count\nA,2\nB,3\nTotal,5\n', 'skipped-cells', 4, 'adds up'],
    ['values above the header', 'Author,Me\nname,a,b,c\nA,1,2,3\n', 'skipped-cells', 1, 'above the header'],
    ['a point that may group thousands', 'name;cost\nA;1.200\n', 'ambiguous-number', 2, '1.2'],
    ['Windows-1252', Buffer.from('name\nÉpée\n', 'latin1'), 'not-utf8', 1, 'cards.csv is not saved as UTF-8'],
    ['UTF-16', Buffer.from('\ufeffname\nA\n', 'utf16le'), 'not-utf8', 1, 'UTF-8'],
    ['only a header', 'name,text\n', 'missing-key', 1, 'no cards'],
    ['too many rows', 'a\n'.repeat(300_000), 'over-limit', 1, 'lines'],
    ['too many columns', `${Array.from({ length: 50_000 }, (_, at) => `c${at}`)}\n1\n`, 'over-limit', 1, 'columns'],
  ])('%s', async (_, text, code, line, words) => {
    const { found } = await read('cards.csv', text);
    expect(found).toMatchObject([{ code, line, file: 'cards.csv', message: expect.stringContaining(words) }]);
  });

  test('a card may be called Total', async () => {
    expect((await read('cards.csv', 'name,count\nA,2\nB,3\nTotal,1\n')).cards).toHaveLength(3);
  });

  test('a problem is at its line of text, and names its cell; one in a heading is told once', async () => {
    const found = await diagnosticsOf({
      [DECK]: 'fields: { cost: integer, text: text }\ncards: deck.csv\n',
      'data/cards/g/deck.csv': 'Title\nname,text,cost,rarity\nA,"é\nb",1,x\nB,é,lots,y\n',
    });
    expect(found.map(({ line, column, message }) => [line, column, /\(row.*/.exec(message)[0]])).toEqual([
      [2, 16, '(row 2, column D)'],
      [5, 5, '(row 4, column C)'],
    ]);
  });
});

describe('XLSX', () => {
  const oneCell = async (xml) =>
    edited(
      await workbook({
        S: [
          ['name', 'v'],
          ['A', 1],
        ],
      }),
      (sheet) => sheet.replace(/<c r="B2".*?<\/c>/, `<c r="B2" ${xml}</c>`),
    );

  test('gives the same cards as CSV, wherever the table stands', async () => {
    const offset = [[{ value: 'My weapons', columnSpan: 2 }, null], [], ...ROWS.map((row) => [null, ...row])];
    expect(await read('cards.xlsx', await workbook({ S: offset }))).toEqual({ cards: CARDS, found: [] });
  });

  test.each([
    [0.25, '0%', '25%'],
    [7, '000', '007'],
    [1.1, '0.00', '1.10'],
    [2, '+0;-0', '+2'],
    [1200, '"$"#,##0', '$1,200'],
    [0.5, '# ?/?', '1/2'],
    [0.1 + 0.2, undefined, 0.3],
    [123456789012, undefined, 123456789012],
    [false, undefined, 'FALSE'],
    ['007', undefined, '007'],
    ['a\r\nb <&> c', undefined, 'a\nb <&> c'],
  ])('%j in the format %s is %j', async (value, format, v) => {
    const bytes = await workbook({
      S: [
        ['name', 'v'],
        ['A', { value, format }],
      ],
    });
    expect(await read('cards.xlsx', bytes)).toEqual({ cards: [{ name: 'A', v }], found: [] });
  });

  test('dates print as shown, with one warning a column', async () => {
    const date = { value: new Date(Date.UTC(2024, 1, 4)), format: 'd-mmm' };
    const { cards, found } = await read(
      'cards.xlsx',
      await workbook({
        S: [
          ['name', 'v'],
          ['A', date],
          ['B', date],
        ],
      }),
    );
    expect(cards[1].v).toBe('4-Feb');
    expect(found).toMatchObject([{ code: 'date-cell', line: 2, column: 2 }]);
  });

  test.each([
    ['><f>1+2</f><v>3</v>', 3],
    ['t="str"><f>A2&amp;"!"</f><v>A!</v>', 'A!'],
    ['t="str"><f>""</f><v></v>', undefined],
  ])('the formula %s gives its value', async (xml, v) => {
    expect(await read('cards.xlsx', await oneCell(xml))).toEqual({ cards: [{ name: 'A', v }], found: [] });
  });

  test.each([
    ['t="e"><f>1/0</f><v>#DIV/0!</v>', '#DIV/0!'],
    ['t="e"><v>#BUSY!</v>', '#BUSY!'],
    ['><f>1+2</f>', 'without its value'],
    ['><f>1+2</f><v/>', 'without its value'],
  ])('the formula %s is an error at its cell', async (xml, words) => {
    const { found } = await read('cards.xlsx', await oneCell(xml));
    expect(found).toMatchObject([{ code: 'bad-cell', line: 2, column: 2, message: expect.stringContaining(words) }]);
  });

  test('a cell merged down belongs to each of its cards', async () => {
    const bytes = await workbook({
      S: [
        ['type', 'name'],
        [{ value: 'Tool', rowSpan: 2 }, 'A'],
        [null, 'B'],
        [null, 'C'],
      ],
    });
    expect((await read('cards.xlsx', bytes)).cards.map(({ type }) => type)).toEqual(['Tool', 'Tool', undefined]);
  });

  test('hidden rows and columns are read, and said to be', async () => {
    const hide = (sheet) =>
      sheet
        .replace('<row r="3"', '<row hidden="1" r="3"')
        .replace('<sheetData', '<cols><col min="3" max="3" hidden="1"/></cols><sheetData');
    const { cards, found } = await read('cards.xlsx', edited(await workbook({ S: ROWS }), hide));
    expect(cards).toEqual(CARDS);
    expect(found).toMatchObject([
      { code: 'hidden-cells', line: 1, column: 3 },
      { code: 'hidden-cells', line: 3, column: 1 },
    ]);
  });

  describe('several sheets', () => {
    const two = () => workbook({ Spells: [['name'], ['Spark']], Arms: ROWS });

    test('notes and empty sheets are passed over', async () => {
      const bytes = await workbook({ Notes: [['Read me first.'], ['Thanks.']], Empty: [], Arms: ROWS });
      expect(await read('cards.xlsx', bytes)).toEqual({ cards: CARDS, found: [] });
    });

    test('a table that is passed over is mentioned', async () => {
      const { cards, found } = await read(
        'cards.xlsx',
        await workbook({
          Odds: [
            ['roll', 'odds'],
            [1, 2],
          ],
          Arms: ROWS,
        }),
      );
      expect(cards).toEqual(CARDS);
      expect(found).toMatchObject([{ code: 'skipped-cells', message: expect.stringContaining('"Odds" is left out') }]);
    });

    test('a deck file needs a choice between two decks', async () => {
      const { found } = await read('cards.xlsx', await two(), '');
      expect(found).toMatchObject([{ code: 'unknown-sheet', message: expect.stringContaining('"Spells", "Arms"') }]);
    });

    test.each(['sheet: arms', 'title: Arms'])('%s makes it', async (deck) => {
      expect(await read('cards.xlsx', await two(), deck)).toEqual({ cards: CARDS, found: [] });
    });

    test('a misspelt sheet gets a suggestion', async () => {
      const { found } = await read('cards.xlsx', await two(), 'sheet: Spels');
      expect(found).toMatchObject([{ file: 'deck.yaml', line: 2, hint: 'Did you mean "Spells"?' }]);
    });

    test('a hidden sheet is no candidate', async () => {
      const bytes = edited(
        await two(),
        (book) => book.replace('name="Spells"', '$& state="hidden"'),
        'xl/workbook.xml',
      );
      expect(await read('cards.xlsx', bytes)).toEqual({ cards: CARDS, found: [] });
    });
  });

  describe('that cannot be read', () => {
    const sound = () => workbook({ S: ROWS });
    const bomb = () => zipSync({ 'xl/workbook.xml': new Uint8Array(40e6) }, { level: 1 });

    test.each([
      ['text', async () => CLEAN, 'bad-spreadsheet', 'not an XLSX'],
      ['an old workbook', async () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'bad-spreadsheet', '.xls'],
      ['half a file', async () => (await sound()).subarray(0, 900), 'bad-spreadsheet', 'cards.xlsx'],
      ['broken XML', async () => edited(await sound(), (xml) => xml.slice(0, -99)), 'bad-spreadsheet', 'damaged'],
      ['a zip bomb', bomb, 'over-limit', 'unpacked'],
      [
        'a zip bomb that states a small size',
        async () => Buffer.from(bomb()).fill(0, 23, 26),
        'over-limit',
        'unpacked',
      ],
      [
        'a cell in the far corner',
        async () => edited(await sound(), (xml) => xml.replace('r="D3"', 'r="XFD999999"')),
        'over-limit',
        'XFD999999',
      ],
      [
        'a row past the last',
        async () => edited(await sound(), (xml) => xml.replace('r="3"', 'r="2000000000"')),
        'over-limit',
        'rows',
      ],
    ])('%s', async (_, make, code, words) => {
      const { found } = await read('cards.xlsx', await make());
      expect(found).toMatchObject([{ code, file: 'cards.xlsx', message: expect.stringContaining(words) }]);
    });

    test('a changed byte gives the same cards or a problem', async () => {
      const bytes = await sound();
      const property = fc.asyncProperty(fc.nat(bytes.length - 1), async (at) => {
        const { cards, found } = await read(
          'cards.xlsx',
          bytes.map((byte, index) => (index === at ? byte ^ 4 : byte)),
        );
        if (found.length === 0) expect(cards).toEqual(CARDS);
        else expect(found[0].file).toBe('cards.xlsx');
      });
      await fc.assert(property, { seed: 6, numRuns: 150 });
    });
  });
});

test.each([
  [
    'some words',
    (xml) =>
      xml.replace(
        /<c r="B2".*?<\/c>/,
        '<c r="B2" t="inlineStr"><is><r><t>Deal </t></r><r><rPr><strike/></rPr><t>3</t></r><r><t>2</t></r></is></c>',
      ),
    '"3"',
  ],
  [
    'a whole cell',
    (xml) =>
      xml.replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="inlineStr"><is><r><rPr><strike/></rPr><t>Gone</t></r></is></c>'),
    '"Gone"',
  ],
])('striking out %s is not passed over', async (_, edit, words) => {
  const bytes = edited(
    await workbook({
      S: [
        ['name', 'text'],
        ['Bolt', 'x'],
      ].map((row) => row.map((value) => ({ value }))),
    }),
    edit,
  );
  expect(await diagnosticsOf({ 'data/cards/g/deck.xlsx': bytes })).toMatchObject([
    { code: 'foreign-markup', message: expect.stringContaining(`${words} is struck out`) },
  ]);
});

test.each([
  ['<rPr><u/></rPr>', '', ['"2" is underlined']],
  ['<rPr><u val="double"/></rPr>', '<rPr><u val="none"/></rPr>', ['"2" is underlined']],
  ['<rPr><vertAlign val="superscript"/></rPr>', '', ['"2" is raised or lowered']],
  ['<rPr><vertAlign val="baseline"/></rPr>', '', []],
  ['<rPr><u/></rPr>', '<rPr><u/></rPr>', []],
])('a word in %s among others in %j is reported as %j', async (font, others, said) => {
  const cell = `<c r="B2" t="inlineStr"><is><r>${others}<t>Deal </t></r><r>${font}<t>2</t></r></is></c>`;
  const rows = ['name,text', 'Bolt,x'].map((row) => row.split(',').map((value) => ({ value })));
  const bytes = edited(await workbook({ S: rows }), (xml) => xml.replace(/<c r="B2".*?<\/c>/, cell));
  const found = await diagnosticsOf({ 'data/cards/g/deck.xlsx': bytes });
  expect(found.map(({ message }) => message.split(',')[0])).toEqual(said);
});

test("a formula's error is no heading", async () => {
  expect(await diagnosticsOf({ 'data/cards/g/deck.csv': 'name,#REF!\nA,2' })).toMatchObject([{ code: 'bad-cell' }]);
});

test("a JSON list in a game's folder is a deck, and other JSON is left alone", async () => {
  const files = { 'data/cards/g/a.json': ' [{ "name": "Saw" }]', 'data/cards/g/atlas.json': '{ "width": 3 }' };
  expect((await built(files)).text).toContain('Saw');
  const root = project({ ...files, [DECK]: 'cards: a.json' });
  expect(await check({ root })).toMatchObject({ diagnostics: [], checked: { cards: 1 } });
});
