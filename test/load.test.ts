import { describe, expect, test } from 'vitest';
import { loadProjects } from '../src/load/index.ts';
import { Problems } from '../src/model/diagnostics/diagnostic.ts';
import { timesIn } from './support/pdf.ts';
import { built, DECK, diagnosticsOf, project } from './support/project.ts';

const GAME = 'data/games/g.yaml';

async function entriesOf(deck, files = {}) {
  const problems = new Problems();
  const [{ games }] = await loadProjects(project({ [DECK]: deck, ...files }), [], problems);
  expect(problems.list()).toEqual([]);
  return games[0].components[0].entries;
}
const idsOf = async (deck, files) => (await entriesOf(deck, files)).map(({ id }) => id);

describe('ids', () => {
  test('are slugs of names, in any script', async () => {
    expect(await idsOf("cards: [{ name: Café Owner }, { name: Привет мир }, { name: Rogue's Den }]")).toEqual([
      'café-owner',
      'привет-мир',
      'rogues-den',
    ]);
  });

  test('gain the values of matrix and per-player only where they must', async () => {
    const players = { [GAME]: 'title: G\nplayers: 2\n' };
    expect(await idsOf('per-player: true\nmatrix: { n: 1-2 }\ncards: [{ name: Pip }]', players)).toEqual([
      'pip-1-red',
      'pip-2-red',
      'pip-1-blue',
      'pip-2-blue',
    ]);
    expect(await idsOf('matrix: { n: 1-2 }\nderive: { name: "Pip {{n}}" }')).toEqual(['pip-1', 'pip-2']);
  });

  test('of repeated or missing names do not depend on order', async () => {
    const cards = ['{ name: A, n: 1 }', '{ name: A, n: 2 }', '{ n: 3 }'];
    const ids = await idsOf(`cards: [${cards}]`);
    expect(new Set(ids).size).toBe(3);
    expect(await idsOf(`cards: [${cards.toReversed()}]`)).toEqual(ids.toReversed());
  });

  test('typed twice are an error that shows both', async () => {
    const found = await diagnosticsOf({ [DECK]: 'cards:\n  - { id: x, name: A }\n  - { id: x, name: B }\n' });
    expect(found).toMatchObject([{ code: 'duplicate-id', line: 3, message: expect.stringContaining(`${DECK}:2`) }]);
  });
});

test('counts decide the copies, and 0 leaves a record out', async () => {
  const { text } = await built({
    [DECK]: 'cards: [{ name: Thrice, count: 3, text: a }, { name: Never, count: 0, text: b }, { name: Once, text: c }]',
  });
  expect(['Thrice', 'Never', 'Once'].map((name) => timesIn(text, name))).toEqual([3, 0, 1]);
});

test('--players prints only the seats and records of that table', async () => {
  const files = {
    [GAME]: 'title: G\nplayers: 2-4\nseats: [North, East, South, West]\n',
    [DECK]: 'per-player: true\nback: none\ncards: [{ name: Pawn, text: a }, { name: Extra, min-players: 4, text: b }]',
  };
  const { text } = await built(files, { players: 3 });
  expect(['Pawn', 'Extra', 'South', 'West'].map((name) => timesIn(text, name))).toEqual([3, 0, 1, 0]);
});

test('a reference prints its name, and reads through to its fields', async () => {
  const { text } = await built({
    [GAME]: 'title: G\ntables: { goods: [{ name: Green Tea, price: 2 }] }\n',
    [DECK]:
      'template: t\nback: none\nfields: { good: { ref: goods }, text: text }\ncards: [{ id: a, name: First, good: green-tea, text: "{deck/a}" }]',
    'templates/t.yaml': 'text: "{{good}} costs {{good.price}}; {{text}}"',
  });
  expect(text.trim()).toBe('Green Tea costs 2; First');
});

test('a reference reached through another prints its name, also in a circle', async () => {
  const { text } = await built({
    [DECK]:
      'template: t\nback: none\nfields: { next: { ref: deck } }\ncards: [{ id: a, name: First, next: b }, { id: b, name: Second, next: a }]',
    'templates/t.yaml': 'text: "{{next}} then {{next.next}}"',
  });
  expect(text).toContain('Second then First');
});

test('a file that another includes is not a component', async () => {
  const { bookmarks } = await built({ [DECK]: 'cards: list.yaml\n', 'data/cards/g/list.yaml': '- name: A\n' });
  expect(bookmarks).toEqual(['deck']);
});

test.each([
  ['a deck with no game', { 'data/cards/gg/d.yaml': 'cards: [{ name: A }]' }, 'no-game', 'data/cards/gg/d.yaml', 1],
  ['a deck in no folder', { 'data/cards/d.yaml': 'cards: [{ name: A }]' }, 'stray-file', 'data/cards/d.yaml', 1],
  [
    'two components with one id',
    { [DECK]: 'cards: [{ name: A }]', 'data/pieces/g/deck.yaml': 'pieces: [{ name: A }]' },
    'duplicate-id',
    'data/pieces/g/deck.yaml',
    1,
  ],
  ['a misspelt key', { [DECK]: 'title: D\ncard:\n  - name: A\n' }, 'unknown-key', DECK, 2],
  ['a game with no title', { [GAME]: 'players: 2\n' }, 'missing-key', GAME, 1],
  ['a size with no unit', { [DECK]: 'cards: [{ name: A }]\nsize: 63 x 88\n' }, 'bad-value', DECK, 2],
  ['a size of zero', { [DECK]: 'cards: [{ name: A }]\nsize: 0mm x 88mm\n' }, 'bad-value', DECK, 2],
  ['a negative size', { [DECK]: 'cards: [{ name: A }]\nsize: -5mm\n' }, 'bad-value', DECK, 2],
  ['a card larger than the paper', { [DECK]: 'cards: [{ name: A }]\nsize: 300mm\n' }, 'larger-than-paper', DECK, 2],
  ['a count of a billion', { [DECK]: 'cards:\n  - { name: A, count: 1e9 }\n' }, 'over-limit', DECK, 2],
  ['half a card', { [DECK]: 'cards:\n  - { name: A, count: 1.5 }\n' }, 'bad-value', DECK, 2],
  ['a vast matrix', { [DECK]: 'title: D\nmatrix: { a: 1-1000, b: 1-1000, c: 1-1000 }\n' }, 'over-limit', DECK, 2],
  ['per-player with no players', { [DECK]: 'cards: [{ name: A }]\nper-player: true\n' }, 'missing-key', DECK, 2],
  ['a missing list', { [DECK]: 'title: D\ncards: nope.yaml\n' }, 'missing-file', DECK, 2],
  ['a list outside the project', { [DECK]: 'title: D\ncards: ../../../../x.yaml\n' }, 'outside-project', DECK, 2],
  [
    'a template outside the project',
    { [DECK]: 'cards: [{ name: A }]\ntemplate: ../../x\n' },
    'outside-project',
    DECK,
    2,
  ],
  [
    'a wrong count in contents',
    { [GAME]: 'title: G\ncontents:\n  deck: 2\n', [DECK]: 'cards: [{ name: A }]' },
    'contents-mismatch',
    GAME,
    3,
  ],
  [
    'a component missing from contents',
    { [GAME]: 'title: G\ncontents: {}\n', [DECK]: 'cards: [{ name: A }]' },
    'contents-mismatch',
    GAME,
    2,
  ],
  [
    'an undeclared field',
    { [DECK]: 'fields: { cost: integer }\ncards:\n  - name: A\n    cots: 1\n' },
    'unknown-key',
    DECK,
    4,
  ],
  ['a missing field', { [DECK]: 'fields: { cost: integer }\ncards:\n  - name: A\n' }, 'missing-key', DECK, 3],
  [
    'a value that the field refuses',
    { [DECK]: 'fields: { kind: [a, b] }\ncards:\n  - name: A\n    kind: c\n' },
    'bad-value',
    DECK,
    4,
  ],
  [
    'a pattern that would backtrack for ever',
    {
      [DECK]: `fields: { code: { type: text, pattern: "^(a+)+$" } }\ncards:\n  - { name: A, code: ${'a'.repeat(60)}b }\nhide: code\n`,
    },
    'bad-value',
    DECK,
    3,
  ],
  [
    'a schema that refers to itself',
    { [DECK]: 'fields:\n  code: { $ref: "#" }\ncards: [{ name: A, code: 1 }]' },
    'bad-value',
    DECK,
    2,
  ],
  ['an unknown field type', { [DECK]: 'fields:\n  cost: int\ncards: [{ name: A, cost: 1 }]' }, 'bad-value', DECK, 2],
  [
    'a broken reference',
    { [DECK]: 'fields: { to: { ref: deck } }\ncards:\n  - { name: A, to: b }\n' },
    'broken-reference',
    DECK,
    3,
  ],
  [
    'a reference to a repeated name',
    { [DECK]: 'cards:\n  - { name: A, text: "{deck/a}" }\n  - { name: A, text: x }\n' },
    'ambiguous-reference',
    DECK,
    2,
  ],
  ['an error under allow', { [DECK]: 'cards: [{ name: A }]\nallow: text-overflow\n' }, 'bad-value', DECK, 2],
  ['a file that is not UTF-8', { [DECK]: Buffer.from('cards: [{ name: Caf\xe9 }]', 'latin1') }, 'not-utf8', DECK, 1],
  [
    'a pile of two sizes',
    { [DECK]: 'pile: p\ncards: [{ name: A }]', 'data/cards/g/e.yaml': 'pile: p\nsize: euro\ncards: [{ name: B }]' },
    'pile-mismatch',
    'data/cards/g/e.yaml',
    1,
  ],
  [
    'a pile whose back tells',
    { [DECK]: 'pile: p\nback: b\ncards: [{ name: A }, { name: B }]', 'templates/b.yaml': 'text: "{{name}}"' },
    'pile-mismatch',
    DECK,
    1,
  ],
])('%s is one error, at its line', async (_, files, code, file, line) => {
  expect(await diagnosticsOf(files)).toMatchObject([
    { severity: 'error', code, file, line, hint: expect.stringMatching(/\w/) },
  ]);
});

test('decks of one pile get the same built-in back', async () => {
  const files = {
    [DECK]: 'pile: events\ncards: [{ name: A }]',
    'data/cards/g/e.yaml': 'pile: events\ntitle: Other\ncards: [{ name: B }]',
  };
  const { pages } = await built(files, { layout: 'single' });
  expect([pages[1].text, pages[3].text]).toEqual(['Events Game', 'Events Game']);
});

test('one run reports the problems of every stage and file', async () => {
  const found = await diagnosticsOf({
    [GAME]: 'title: G\nplayer: 2\n',
    [DECK]:
      'fields: { cost: integer?, text: text? }\ncards:\n  - name: A\n    text: Pay 1: draw\n  - { name: B, cost: x }\n  - { name: C, text: "{nope} x" }\n',
  });
  expect(found.map(({ code, line }) => `${code} ${line}`)).toEqual([
    'needs-quotes 4',
    'bad-value 5',
    'unknown-icon 6',
    'unknown-key 2',
  ]);
});

test('derive numbers and counts the records as a template does', async () => {
  const cards = 'cards: [{ name: A, count: 3 }, { name: B, count: 0 }, { name: C }]';
  const [a, , c] = await entriesOf(`${cards}\nderive: { tag: "{{@index}}/{{@total}} of {{@deck.count}}" }`);
  expect([a.fields.tag, c.fields.tag]).toEqual(['1/2 of 4', '2/2 of 4']);
});

test.each([
  ['data/cards/g/d.csv', 'name,count\nA,0\nB,0', [{ code: 'no-copies', severity: 'warning', line: 2 }]],
  ['data/pieces/g/d.yaml', 'pieces: [{ name: A, count: 0 }]', [{ code: 'no-copies' }]],
  [DECK, 'allow: no-copies\ncards: [{ name: A, count: 0 }]', []],
  [DECK, 'cards: [{ name: A, count: 0 }, { name: B }]', []],
])('counts of 0 in %s, %j, give %j', async (file, text, diagnostics) => {
  expect(await diagnosticsOf({ [file]: text })).toMatchObject(diagnostics);
});
