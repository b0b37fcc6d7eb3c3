import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { build, diff, exportKits, translate } from '../src/index.ts';
import { readPdf } from './support/pdf.ts';
import { previewOf } from './support/preview.ts';
import { built, DECK, kitpress, project, writeFiles } from './support/project.ts';

const GAME = 'data/games/g.yaml';
const BOOK = 'data/rulebooks/g.md';
const BOARD = 'data/boards/g/map.yaml';
const PIECES = 'data/pieces/g/bits.yaml';
const CLUES = 'data/cards/g/clues.yaml';
const SUSPECTS = {
  [DECK]: 'template: name\ncards: [{ name: Ann, secret: Zorro }]',
  'templates/name.yaml': 'text: "{{name}}"',
};
const showing = (text) => ({ 'templates/t.yaml': JSON.stringify({ text }) });
const clues = (text, type = '{ ref: deck }', who = 'ann') => ({
  [CLUES]: `template: t\nfields: { who: ${type} }\ncards: [{ name: Clue, who: ${who} }]`,
  ...showing(text),
});
const fence = (kind, body) => `\`\`\`${kind}\n${body}\n\`\`\`\n`;
const HALL = 'size: 90mm\nplaces: [{ name: Hall, at: [45mm, 45mm], secret: Zorro }]\n';
const CELL = 'legend: { A: { name: Hall, secret: Zorro } }\ncell: 40mm\nmap: |\n  A A\n';
const TABLE = { [GAME]: 'title: Game\ntables: { folk: [{ name: Ann, secret: Zorro }] }' };
const SEATS = { [GAME]: 'title: Game\nseats: [Zorro, Blue]' };
const NAMED = { [DECK]: 'cards: [{ name: Zorro, text: Hello. }]' };

/** Each way that a value can leave a project: the field that holds "Zorro", and the files. */
const ROUTES = {
  'the built-in card': ['secret', { [DECK]: 'cards: [{ name: Ann, secret: Zorro }]' }],
  'a spreadsheet': ['secret', { 'data/cards/g/deck.csv': 'Name,Secret\nAnn,Zorro\n' }],
  'a template': [
    'secret',
    { [DECK]: 'template: t\ncards: [{ secret: Zorro }]', ...showing('{{secret}} {{@root.secret}}') },
  ],
  'a back': ['secret', { [DECK]: 'back: t\ncards: [{ name: Ann, secret: Zorro }]', ...showing('{{secret}}') }],
  'a reference': ['secret', { ...SUSPECTS, ...clues('{{who.secret}}') }],
  'a list of references': [
    'secret',
    { ...SUSPECTS, ...clues('{{#each who}}{{secret}}{{/each}}', '{ list: { ref: deck } }', '[ann]') },
  ],
  'a reference of a reference': [
    'secret',
    {
      ...SUSPECTS,
      'data/cards/g/middle.yaml': 'template: name\nfields: { next: { ref: deck } }\ncards: [{ name: Ann, next: ann }]',
      ...clues('{{who.next.secret}}', '{ ref: middle }'),
    },
  ],
  'derived text': [
    'secret',
    { [DECK]: 'derive: { a: "{{upper secret}}", b: "By {{a}}" }\ncards: [{ name: Ann, secret: Zorro }]' },
  ],
  'a derived expression': [
    'secret',
    { [DECK]: `derive: { a: { expr: 'card.secret + "!"' } }\ncards: [{ name: Ann, secret: Zorro }]` },
  ],
  'a derived name': ['secret', { [DECK]: 'derive: { name: "Agent {{secret}}" }\ncards: [{ secret: Zorro }]' }],
  'a derived value in the rulebook': [
    'secret',
    { [DECK]: 'derive: { a: "{{secret}}" }\ncards: [{ name: Ann, secret: Zorro }]', [BOOK]: '{value deck/ann.a}' },
  ],
  'an axis of a matrix': ['secret', { [DECK]: 'matrix: { secret: [Zorro, Other], rank: 1-2 }' }],
  'a token': ['secret', { [PIECES]: 'size: 40mm\npieces: [{ name: Ann, secret: Zorro }]' }],
  "a token's reverse": ['secret', { [PIECES]: 'size: 40mm\npieces: [{ name: Ann, reverse: { secret: Zorro } }]' }],
  "a die's face": [
    'secret',
    { [PIECES]: 'kind: die\nsize: 30mm\npieces: [{ name: D, faces: [1, 2, 3, 4, 5, { secret: Zorro }] }]' },
  ],
  "a form's each": [
    'secret',
    { ...SUSPECTS, [PIECES]: 'kind: form\nparts: [{ each: deck, label: "{{item.secret}}" }]' },
  ],
  "a board's places": [
    'secret',
    { [BOARD]: `${HALL}template: t`, 'templates/t.yaml': 'column: [{ each: "{{places}}", text: "{{item.secret}}" }]' },
  ],
  "a board's legend": [
    'secret',
    {
      [BOARD]: `${CELL}template: t\npadding: 10mm`,
      'templates/t.yaml': 'column: [{ each: "{{legend}}", text: "{{item.secret}}" }]',
    },
  ],
  'a place template': ['secret', { [BOARD]: `${HALL}place-template: t`, ...showing('{{secret}}') }],
  'a cell template': ['secret', { [BOARD]: `${CELL}cell-template: t`, ...showing('{{secret}}') }],
  "a board's key": ['name', { [BOARD]: `${CELL.replace('Hall', 'Zorro')}key: true` }],
  "a link's label": [
    'label',
    {
      [BOARD]:
        'places: [{ id: a, at: [20mm, 20mm] }, { id: b, at: [90mm, 20mm] }]\nlinks: [{ between: [a, b], label: Zorro }]',
    },
  ],
  'a value in the rulebook': ['secret', { ...SUSPECTS, [BOOK]: 'It is {value deck/ann.secret}.' }],
  'a table in the rulebook': ['secret', { ...SUSPECTS, [BOOK]: fence('table', 'from: deck') }],
  'a column asked for by name': [
    'secret',
    { ...SUSPECTS, [BOOK]: fence('table', '{ from: deck, columns: [name, secret], sort: secret }') },
  ],
  "a row of the game's tables": [
    'secret',
    {
      ...TABLE,
      [BOOK]: `{value tables.folk.ann.secret} {value game.tables.folk.ann.secret}\n\n${fence('table', 'from: folk')}`,
    },
  ],
  'a lookup in a table': [
    'secret',
    { ...TABLE, ...clues('{{lookup @tables.folk "Ann" "secret"}} {{who.secret}}', '{ ref: folk }') },
  ],
  'a table, by way of derive': [
    'secret',
    {
      ...TABLE,
      [DECK]: `derive: { a: '{{lookup @tables.folk "Ann" "secret"}}', b: { expr: 'tables.folk[0].secret' } }\ncards: [{ name: Clue }]`,
    },
  ],
  'a branch': [
    'secret',
    { [DECK]: `derive: { a: '{{#if (eq secret "x")}}Zorro{{/if}}' }\ncards: [{ name: Ann, secret: x }]` },
  ],
  'the other branch': [
    'secret',
    { [DECK]: 'template: t\ncards: [{ secret: x }]', ...showing('{{#if (eq secret "y")}}-{{else}}Zorro{{/if}}') },
  ],
  'a whole row of a table': [
    'secret',
    {
      ...TABLE,
      [DECK]: `template: t\nderive: { a: '{{lookup @tables.folk "Ann"}}' }\ncards: [{}]`,
      ...showing('{{a.secret}}'),
    },
  ],
  'a derived reverse': [
    'secret',
    { [DECK]: 'derive: { reverse: "{{secret}}" }\ncards: [{ name: Ann, secret: Zorro }]' },
  ],
  'a reverse that changes what a formula chose by': [
    'secret',
    {
      [DECK]: `derive: { a: '{{#if (eq kind "x")}}{{secret}}{{/if}}' }\ncards: [{ kind: x, secret: Zorro, reverse: { kind: y } }]`,
    },
  ],
  'an excerpt': [
    'secret',
    { [DECK]: `derive: { a: { expr: 'card.secret.substring(0, 5)' } }\ncards: [{ name: Ann, secret: Zorro did it }]` },
  ],
  'tables within tables, and a list of lists': [
    'secret',
    {
      ...SUSPECTS,
      [GAME]:
        'title: Game\ntables: { solo: { foes: [{ name: Ann, secret: Zorro }] }, grid: [[Name, Secret], [Ann, Zorro]] }',
      [BOOK]: `{value tables.solo.foes.ann.secret}\n\n${fence('table', 'from: grid')}`,
    },
  ],
  'a name': [
    'name',
    { ...NAMED, ...clues('{{who}} {{who.id}} {deck/zorro}', '{ ref: deck }', 'zorro'), [BOOK]: '{deck/zorro}' },
  ],
  "a die's or a box's name": [
    'name',
    {
      [PIECES]: 'kind: die\npieces: [{ name: Zorro }]',
      'data/pieces/g/box.yaml': 'kind: box\ndepth: 20mm\npieces: [{ name: Zorro }]',
    },
  ],
  'a seat': [
    'seat',
    {
      ...SEATS,
      [DECK]: 'per-player: true\ncards: [{ name: Bid }]',
      [PIECES]: 'per-player: true\nback: plain\npieces: [{ name: Pawn }]',
      'data/pieces/g/mat.yaml': 'kind: mat\nper-player: true\nsize: 300mm x 100mm',
    },
  ],
};
function commit(root) {
  for (const args of ['init -q', 'add .', '-c user.name=t -c user.email=t@example.com commit -qm one'])
    execFileSync('git', args.split(' '), { cwd: root });
}

const SECRET = /zorro/i;

/** The names of an export's files, and all the text in them. Its pictures are drawn from the faces that print. */
async function exportedText(root, format, hide) {
  const { folders, diagnostics } = await exportKits({ root, format, hide, dpi: format === 'tgc' ? undefined : 10 });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const [{ path, files }] = folders;
  const textOf = async (name) => {
    const bytes = readFileSync(join(path, name));
    if (name.endsWith('.pdf')) return (await readPdf(bytes)).text;
    return name.endsWith('.vtt') ? Buffer.from(unzipSync(bytes)['0.json']) : name.endsWith('.json') ? bytes : '';
  };
  return [files, await Promise.all(files.map(textOf))].join();
}

describe.each(Object.entries(ROUTES))('a hidden field does not leave by %s', (_, [field, files]) => {
  const hide = [field];

  test('in the PDF', async () => {
    const root = project(files);
    expect((await built(root)).text).toMatch(SECRET);
    const { text, bookmarks } = await built(root, { hide, cover: true });
    expect(text + bookmarks).not.toMatch(SECRET);
  });

  test('in an export', async () => {
    expect(await exportedText(project(files), 'tts', hide)).not.toMatch(SECRET);
  });

  test('in the preview', async () => {
    const { get } = await previewOf(project(files), { hide });
    const { problems, ...game } = await (await get('game')).json();
    const texts = await Promise.all(['sheets', 'charts'].map(async (route) => (await get(route)).text()));
    const pdf = await readPdf(Buffer.from(await (await get('pdf')).arrayBuffer()));
    expect([JSON.stringify(game), texts, pdf.text].join()).not.toMatch(SECRET);
  });
});

test.each(['png', 'tts', 'vtt', 'tgc'])(
  'the names and ids of a %s export do not tell a hidden name',
  async (format) => {
    const root = project(NAMED);
    expect(await exportedText(root, format)).toMatch(SECRET);
    expect(await exportedText(root, format, ['name'])).not.toMatch(SECRET);
  },
);

test("a game's own print.hide hides as the option does", async () => {
  const files = { ...SUSPECTS, ...clues('{{who.secret}}'), [GAME]: 'title: Game\nprint: { hide: secret }' };
  expect((await built(files)).text).not.toMatch(SECRET);
  expect(await exportedText(project(files), 'tts')).not.toMatch(SECRET);
});

describe('what is hidden adds up, and only show reveals', () => {
  const files = {
    [GAME]: 'title: Game\nprint: { hide: [secret] }',
    [DECK]: 'cards: [{ name: Ann, secret: Zorro, alias: Fox }]',
    'data/games/more.yaml': 'title: More\nextends: g\nprint: { hide: [alias] }',
    'data/cards/more/extra.yaml': 'cards: [{ name: Bob, secret: Zorro, alias: Fox }]',
  };

  test.each([
    ['g', { hide: ['alias'] }, []],
    ['g', { show: ['secret'] }, ['Fox', 'Zorro']],
    ['g', { hide: ['alias'], show: ['secret'] }, ['Zorro']],
    ['more', {}, []],
    ['more', { show: ['secret'] }, ['Zorro']],
  ])('%s with %j', async (game, options, seen) => {
    const { text } = await built(files, { targets: [game], ...options });
    expect(['Fox', 'Zorro'].filter((word) => text.includes(word))).toEqual(seen);
  });

  test('in a report, a catalogue and the preview', async () => {
    const root = project(files);
    commit(root);
    writeFiles(root, { [DECK]: 'cards: [{ name: Ann, secret: Zorro Two, alias: Fox }]' });
    const textsWith = async (show) => [
      (await diff({ root, ref: 'HEAD', format: 'markdown', hide: ['alias'], show })).report,
      readFileSync((await translate({ root, lang: 'de', show })).catalogues[0].path, 'utf8'),
      await (await (await previewOf(root, { hide: ['alias'], show })).get('game')).text(),
    ];
    for (const text of await textsWith()) expect(text).not.toMatch(SECRET);
    for (const text of await textsWith(['secret'])) expect(text).toMatch(SECRET);
  });

  test('on the command line', async () => {
    const root = project(files);
    expect(kitpress(root, 'export', 'vtt', 'g', '--dpi', '10', '--show', 'secret').status).toBe(0);
    expect(kitpress(root, 'build', 'g', '--show', 'secret').status).toBe(0);
    expect((await readPdf(readFileSync(join(root, 'out/g.pdf')))).text).toMatch(SECRET);
  });

  test.each([
    [{ show: ['secrt'] }, /--show: no record has.*secret/],
    [{ show: ['alias'], hide: ['alias'] }, /both name/],
  ])('%j is refused', async (options, message) => {
    await expect(build({ root: project(files), ...options })).rejects.toThrow(message);
  });
});

test('the list of what to take out of the box does not tell it', async () => {
  const root = project({
    [DECK]: 'cards: [{ name: Ann, secret: Zorro, cost: 1 }, { name: Ann, secret: Other, cost: 2 }]',
  });
  commit(root);
  writeFiles(root, { [DECK]: 'cards: [{ name: Ann, secret: Other, cost: 2 }]' });
  expect((await built(root, { since: 'HEAD', cover: true })).text).toMatch(SECRET);
  expect((await built(root, { since: 'HEAD', cover: true, hide: ['secret'] })).text).not.toMatch(SECRET);
});

test('nor does it where the game has only lately come to hide the field', async () => {
  const root = project({ [DECK]: 'cards: [{ secret: Zorro, text: Hello. }]' });
  commit(root);
  writeFiles(root, { [GAME]: 'title: Game\nprint: { hide: secret }' });
  expect((await built(root, { since: 'HEAD', cover: true })).text).not.toMatch(SECRET);
});

test('a hidden field still says how many copies there are, but no total is made from it', async () => {
  const files = {
    [DECK]:
      'template: t\nback: none\nderive: { total: "{{add base 4}}", count: { expr: card.base } }\n' +
      'cards: [{ name: Ann, base: 2 }, { name: Bob, base: 1 }]',
    ...showing('{{name}}={{total}}'),
  };
  expect((await built(files, { hide: ['base'] })).text.match(/\w+=\d?/g)).toEqual(['Ann=', 'Ann=', 'Bob=']);
});

test.each([
  ['{{#if (eq role "spy")}}a{{else}}b{{/if}}', ''],
  ['{{#unless role}}a{{else}}b{{/unless}}', ''],
  ['{{#each role}}a{{else}}b{{/each}}{{#with role}}a{{else}}b{{/with}}', ''],
  ['{{not role}}{{ne role "x"}}{{length role}}{{add role 1}}{{default role "Loyal"}}', ''],
  ['{{#if (lookup @tables.sides role)}}a{{else}}b{{/if}}', ''],
  ['{{#if (eq (lookup @tables.grid 1 1) "x")}}a{{else}}b{{/if}}', ''],
  ['{{#if (eq signed "By spy")}}a{{else}}b{{/if}}', ''],
  ['{{#if never}}a{{else}}b{{/if}}{{#if tested}}a{{else}}b{{/if}}', ''],
  ['{{#if (or role name)}}a{{/if}}{{#if (and role false)}}b{{else}}c{{/if}}', 'ac'],
  ['{{default name role}}{{upper (concat name role)}}', 'AnnANN'],
  ['{{#if signed}}{{signed}}{{/if}}', 'By'],
  ['{{#if (eq name "Ann")}}a{{else}}{{role}}{{/if}}{{plain}}', 'aAnn'],
])('with role hidden, %s prints "%s"', async (text, expected) => {
  const derive = {
    signed: 'By {{role}}',
    never: '{{#if (eq role "none")}}x{{/if}}',
    tested: { expr: 'has(card.role) ? "a" : "b"' },
    plain: { expr: 'card.name == "Ann" ? card.name : card.role' },
  };
  const files = {
    [GAME]: 'title: Game\ntables: { sides: { spy: Bad }, grid: [[Name, Role], [Ann, x]] }',
    [DECK]: JSON.stringify({ template: 't', back: 'none', derive, cards: [{ name: 'Ann', role: 'spy' }] }),
    ...showing(`(${text})`),
  };
  const { pages } = await built(files, { hide: ['role'], layout: 'single' });
  expect(pages[0].text.replace(/\s/g, '')).toBe(`(${expected})`);
});

test("neither a box's if nor its unless holds, even by way of with", async () => {
  const column = [
    { text: 'Seen' },
    { if: '{{ne role "spy"}}', text: 'Loyal' },
    { unless: '{{role}}', text: 'Loyal' },
    { with: { side: '{{role}}' }, column: [{ unless: '{{eq side "spy"}}', text: 'Loyal' }] },
    { with: { role: 'host' }, column: [{ if: '{{eq role "host"}}', text: 'Host' }] },
  ];
  const files = {
    [DECK]: 'template: t\nback: none\ncards: [{ role: spy }]',
    'templates/t.yaml': JSON.stringify({ column }),
  };
  const { pages } = await built(files, { hide: ['role'], layout: 'single' });
  expect(pages[0].text.match(/\w+/g)).toEqual(['Seen', 'Host']);
});
