import { appendFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { build, check } from '../src/index.ts';
import { CODES } from '../src/model/diagnostics/codes.ts';
import { exported } from './export/support.ts';
import { commit } from './history/support.ts';
import { translated } from './support/catalogue.ts';
import { noto } from './support/fonts.ts';
import { DECK, project, writeFiles } from './support/project.ts';
import { edited, workbook } from './support/workbook.ts';

const GAME = 'data/games/g.yaml';
const BOARD = 'data/boards/g/b.yaml';
const PIECES = 'data/pieces/g/p.yaml';
const RULES = 'data/rulebooks/g.md';
const TEMPLATE = 'templates/t.yaml';
const SHEET = 'data/cards/g/rows';
const plainPicture = (width, height, background) =>
  sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();
const BASE = {
  [GAME]: 'title: G',
  [DECK]: 'cards: [{ name: A }]',
  'a.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="8">2</text></svg>',
  'a.png': await plainPicture(20, 20, 'red'),
};
const game = (keys, more) => ({ ...more, [GAME]: `title: G\n${keys}` });
const deck = (keys, more) => ({ [DECK]: keys, ...more });
const boxed = (template, cards = '{ name: A }') => deck(`template: t\ncards: [${cards}]`, { [TEMPLATE]: template });
const sheet = (kind, bytes) => deck(`cards: rows.${kind}`, { [`${SHEET}.${kind}`]: bytes });
const map = (more, keys = '') => ({
  [BOARD]: `places: [{ name: A, at: [40mm, 60mm] }, { name: B, at: [140mm, 60mm] }${more}]\n${keys}`,
});
const hideRow = (xml) => xml.replace('<row r="2"', '<row hidden="1" r="2"');
const date = { value: new Date(Date.UTC(2020, 1, 4)), type: Date, format: 'd-mmm' };
const TWO = 'cards: [{ name: A, type: x }, { name: B }]';

const checked = async (files) => (await check({ root: project(files) })).diagnostics;
const inLowInk = async (files) => (await check({ root: project(files), ink: 'low' })).diagnostics;
const builtWithCover = async (files) => (await build({ root: project(files) })).diagnostics;
const forShop = async (files) => (await exported(files, 'mpc')).diagnostics;
const forPress = async (files) => (await exported(files, 'press')).diagnostics;
const sinceBroken = async (files) =>
  (await build({ root: writeFiles(commit(project({ [DECK]: 'cards: [' })), files), since: 'v1' })).diagnostics;

const withSpareEntry = async (files) => {
  const root = project(files);
  appendFileSync(await translated(root), '\nmsgid "Gone"\nmsgstr "Fort"\n');
  return (await check({ root, lang: 'de' })).diagnostics;
};

/** A code, where it arises, the files, and the files besides the game's whose `allow` silences it. */
const CASES = [
  ['no-copies', 'a deck', deck('cards: [{ name: A, count: 0 }]'), [DECK]],
  [
    'svg-text',
    "a game's icon",
    game('icons: { two: ../../a.svg }', deck('cards: [{ name: A, icon: two, text: "{two}" }]')),
    [],
  ],
  ['svg-text', "a game's emblem", game('icon: ../../a.svg'), [], builtWithCover],
  ['svg-text', "a deck's emblem", deck('icon: ../../../a.svg\ncards: [{ name: A }]'), [DECK]],
  ['svg-text', 'a template', boxed('column: [{ text: "{{name}}" }, { image: ../a.svg }]'), [DECK, TEMPLATE]],
  ['svg-text', 'a record', boxed('image: "{{art}}"', '{ art: ../../../a.svg }'), [DECK, TEMPLATE]],
  ['svg-text', 'a spreadsheet', sheet('csv', 'name,art\nA,../../../a.svg'), [DECK]],
  ['svg-text', 'a token', { [PIECES]: 'kind: token\npieces: [{ name: A, icon: ../../../a.svg }]' }, [PIECES]],
  ['svg-text', 'a board', map(', { name: C, at: [90mm, 120mm], icon: ../../../a.svg }'), [BOARD]],
  ['svg-text', 'a rulebook', { [RULES]: '# R\n\n![A](../../a.svg)' }, []],
  ['low-resolution', "a game's icon", game('icons: { a: ../../a.png }', deck('cards: [{ name: A, icon: a }]')), [DECK]],
  [
    'low-resolution',
    'a template',
    boxed('column: [{ text: "{{name}}" }, { image: ../a.png, grow: 1 }]'),
    [DECK, TEMPLATE],
  ],
  ['low-resolution', 'a board', map(', { name: C, at: [90mm, 120mm], icon: ../../../a.png }'), [BOARD]],
  ['low-resolution', 'a rulebook', { [RULES]: '# R\n\n```figure\nshow: ../../a.png\nwidth: 50mm\n```' }, []],
  ['overlapping-places', 'a map', map(', { name: C, at: [45mm, 60mm] }'), [BOARD]],
  ['overlapping-parts', 'a map', map('', 'slots: [{ size: 30mm, at: [40mm, 60mm] }]'), [BOARD]],
  ['crossing-links', 'a map', map(', { name: C, at: [90mm, 60mm] }', 'links: [[a, b]]'), [BOARD]],
  ['crowded-link', 'a map', map('', 'links: [{ between: [a, b], spots: 10 }]'), [BOARD]],
  ['crowded-label', 'a map', { [BOARD]: 'size: 33mm\nplaces: [{ name: Somewhere, at: [50%, 50%] }]' }, [BOARD]],
  ['ring-incomplete', 'tiles', { [PIECES]: 'kind: tile\nring: 8\npieces: [{ name: Room, count: 7 }]' }, [PIECES]],
  ['no-bleed', 'a template', boxed('border-width: 1pt\npadding: 9mm\ntext: "{{name}}"'), [DECK, TEMPLATE], forShop],
  ['outside-safe-zone', 'an export', boxed('stack: [{ left: 1mm, top: 40mm, text: "{{name}}" }]'), [DECK], forShop],
  [
    'stand-in-art',
    'an export',
    boxed('column: [{ image: "{{art}}", image-fallback: ../a.png, width: 1mm, height: 1mm }]', '{ art: b.png }'),
    [DECK],
    forShop,
  ],
  ['color-shift', 'a press', boxed('{ text: "{{name}}", padding: 9mm, background: "#00ff00" }'), [], forPress],
  ['low-resolution', 'a press', boxed('column: [{ image: ../a.png, width: 2.5mm, height: 2.5mm }]'), [DECK], forPress],
  ['errors-at-ref', 'a reprint', {}, [], sinceBroken],
  [
    'alike-in-low-ink',
    'a deck',
    boxed('text: "7"\nbackground: "{{name}}"', '{ name: pink }, { name: aqua }'),
    [DECK],
    inLowInk,
  ],
  ['low-contrast', 'a template', boxed('text: "{{name}}"\npadding: 5mm\ncolor: "#ddd"'), [DECK, TEMPLATE]],
  [
    'off-grid',
    'a token',
    game('print: { grid: 3x3 }', { [PIECES]: 'pieces: [{ name: A }]' }),
    [PIECES],
    builtWithCover,
  ],
  [
    'marked-back',
    'a deck',
    game(
      'players: 2\nsetup: [{ deal: 1, from: deck, to: each player }]',
      deck('back: t\ncards: [{ name: A }, { name: B }]', { [TEMPLATE]: 'text: "{{name}}"' }),
    ),
    [DECK],
  ],
  [
    'suspect-value',
    "a deck's rule",
    deck(`cards: [{ name: A, type: spell }]\nrules: [{ every: 'card.type != "spel"' }]`),
    [DECK],
  ],
  [
    'suspect-value',
    "a game's rule",
    game(`rules: [{ in: deck, every: 'card.type != "spel"' }]`, deck('cards: [{ name: A, type: spell }]')),
    [],
  ],
  ['skipped-records', 'a rule', deck(`${TWO}\nrules: [{ count: 1, where: 'card.type != "y"' }]`), [DECK]],
  [
    'duplicate-card',
    'a deck',
    deck('cards: [{ name: A, text: Draw two cards now. }, { name: B, text: Draw two cards now. }]'),
    [DECK],
  ],
  [
    'misspelt-field',
    'a deck',
    deck('cards: [{ name: A, power: 1 }, { name: B, power: 2 }, { name: C, power: 3 }, { name: D, powre: 4 }]'),
    [DECK],
  ],
  ['absent-field', 'a template', boxed('text: "{{name}} {{gone}}"'), [DECK]],
  ['absent-field', "a game's hide", game('print: { hide: [gone] }'), []],
  ['unused-field', 'a deck', boxed('text: "{{name}}"', '{ name: A, spare: 1 }'), [DECK]],
  [
    'list-for-text',
    'a deck',
    deck('cards: [{ name: A, text: Go }, { name: B, text: Stop }, { name: C, text: [Tap] }]'),
    [DECK],
  ],
  ['guessed-header', 'a CSV', sheet('csv', 'Apple\nPear\n'), [DECK]],
  ['ambiguous-column', 'a CSV', sheet('csv', 'Name,Amount\nA,3x\nB,2.0\n'), [DECK]],
  ['loading-cell', 'a CSV', sheet('csv', 'name,text\nA,Loading...\n'), [DECK]],
  ['ambiguous-row', 'a CSV', sheet('csv', 'Name,Qty\nA,3\nB,2\nTotal,9\n'), [DECK]],
  ['foreign-markup', 'a CSV', sheet('csv', 'name,text\nA,Draw <b>two</b> cards.\n'), [DECK]],
  [
    'misspelt-keyword',
    'a deck',
    game('keywords: { Flying: Up. }', deck('cards: [{ name: A, text: Has Flyng. }]')),
    [DECK],
  ],
  [
    'no-hyphenation',
    'a template',
    game('lang: sw', boxed('text: "{{name}}"\npadding: 5mm\nhyphens: auto')),
    [DECK, TEMPLATE],
  ],
  [
    'missing-feature',
    'a template',
    boxed('text: "{{name}}"\npadding: 5mm\nfont-feature-settings: zzzz'),
    [DECK, TEMPLATE],
  ],
  [
    'art-has-bleed',
    'a template',
    {
      ...boxed('image: ../b.png\nstack: [{ left: 9mm, top: 9mm, text: "{{name}}" }]'),
      'b.png': await plainPicture(825, 1125, 'white'),
    },
    [DECK, TEMPLATE],
  ],
  ['guessed-language', 'a card', deck('cards: [{ name: 骨 }]', { ...noto('jp', 9), ...noto('tc', 40) }), []],
  ['unused-translation', 'a catalogue', {}, [], withSpareEntry],
  ['ambiguous-number', 'a CSV', sheet('csv', 'name;cost\nA;1.200\n'), [DECK]],
  [
    'skipped-cells',
    'a workbook',
    sheet('xlsx', await workbook({ Cards: [['name'], ['A']], Notes: [['name'], ['B']] })),
    [DECK],
  ],
  [
    'date-cell',
    'a workbook',
    sheet(
      'xlsx',
      await workbook({
        S: [
          ['name', 'v'],
          ['A', date],
        ],
      }),
    ),
    [DECK],
  ],
  ['hidden-cells', 'a workbook', sheet('xlsx', edited(await workbook({ S: [['name'], ['A']] }), hideRow)), [DECK]],
];

test.each(CASES)('%s, from %s, can be allowed', async (code, _, own, holders, run = checked) => {
  const files = { ...BASE, ...own };
  const found = await run(files);
  expect(found.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(found.map((one) => one.code)).toContain(code);
  for (const file of [GAME, ...holders]) {
    const left = await run({ ...files, [file]: `${files[file]}\nallow: ${code}\n` });
    expect([file, left]).toEqual([file, found.filter((one) => one.code !== code)]);
  }
});

test('every warning has a case', () => {
  const warnings = Object.keys(CODES).filter((code) => CODES[code].severity === 'warning');
  expect(warnings.filter((code) => !CASES.some(([tested]) => tested === code))).toEqual([]);
});

test("one game's allow does not silence another", async () => {
  const icons = 'icons: { two: ../../a.svg }';
  const files = {
    ...BASE,
    ...game(`${icons}\nallow: svg-text`),
    'data/games/h.yaml': `title: H\n${icons}`,
    'data/cards/h/d.yaml': BASE[DECK],
  };
  expect(await checked(files)).toMatchObject([{ code: 'svg-text', file: 'data/games/h.yaml' }]);
});
