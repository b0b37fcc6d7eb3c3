import { describe, expect, test } from 'vitest';
import { check, exportKits, stats } from '../src/index.ts';
import { built, diagnosticsOf, project } from './support/project.ts';
import { picturesOf, pixelHash } from './support/references.ts';

const BASE = 'data/games/g.yaml';
const MORE = 'data/games/more.yaml';
const SPELLS = 'data/cards/g/spells.yaml';
const EXTRA = 'data/cards/more/extra.yaml';
const FILES = {
  [BASE]: `title: Towers
players: 2-3
seats: [Ash, Oak, Elm]
colors: { main: "#1d4ed8" }
icons: { coin: game-icons:two-coins }
keywords: { Haste: It acts at once. }
tables: { prices: { small: 1 } }
print: { paper: letter }
contents: { spells: 3 }
`,
  [SPELLS]: 'pile: draw\ncolor: main\ncards: [{ name: Spark, count: 2 }, { name: Frost }]',
  [MORE]: 'title: More Towers\nextends: g\n',
  [EXTRA]: 'pile: draw\ncards: [{ name: Quake, text: "Pay {coin} to copy {spells/spark}." }]',
};
const withMore = (lines, files) => ({ ...FILES, [MORE]: FILES[MORE] + lines, ...files });
const found = async (files) => (await diagnosticsOf(files)).map(({ code, file, line }) => `${code} ${file}:${line}`);
const MORE_ONLY = { targets: ['more'] };

describe('an expansion', () => {
  test("prints only its own cards, with its base's icons, names and paper", async () => {
    const { text, pages } = await built(FILES, { ...MORE_ONLY, cover: true });
    expect(text).toContain('Quake');
    expect(text).toContain('Spark');
    expect(text).not.toContain('Frost');
    expect(text).toContain('2–3 players');
    expect(Math.round(pages[0].width)).toBe(216);
  });

  test('overrides one name of a map, and keeps the others', async () => {
    const files = withMore('tables: { sizes: [big] }\ncolors: { main: red }\nprint: { layout: fronts }', {
      [EXTRA]: 'template: t\nper-player: true\ncards: [{ name: Quake }]',
      'templates/t.yaml': 'text: "{{name}} {{seat}} {{@tables.prices.small}} {{@tables.sizes}} {{@game.colors.main}}"',
    });
    const { text, pages } = await built(files, MORE_ONLY);
    expect(text).toContain('Quake Elm 1 big red');
    expect(pages.map(({ width }) => Math.round(width))).toEqual([216]);
  });

  test("has rules and a set-up that see the base's cards", async () => {
    const lines = (deal) => `rules: [{ in: draw, count: 4 }]\nsetup: [{ deal: ${deal}, from: draw }]`;
    expect(await found(withMore(lines(4)))).toEqual([]);
    expect(await found(withMore(lines(5)))).toEqual([2, 3].map(() => `setup-failed ${MORE}:4`));
  });

  test('lists only its own contents, and is counted and exported alone', async () => {
    const root = project(withMore('contents: { extra: 1 }'));
    expect(await check({ root, ...MORE_ONLY })).toMatchObject({ diagnostics: [], checked: { cards: 1 } });
    expect((await stats({ root, ...MORE_ONLY })).decks.map(({ id }) => id)).toEqual(['extra']);
    const { folders } = await exportKits({ root, format: 'png', dpi: 30, ...MORE_ONLY });
    expect(folders[0].files.join()).not.toContain('spells');
    expect(await found(withMore('contents: { extra: 1, spells: 3 }'))).toEqual([`broken-reference ${MORE}:3`]);
  });

  test("pictures the base's cards in its rulebook, and leaves them out of its contents", async () => {
    const files = withMore('', { 'data/rulebooks/more.md': '{contents}\n\n![](spells/frost)\n\nAll {count spells}.' });
    const { text } = await built(files, { ...MORE_ONLY, only: ['rulebook'] });
    expect(text).toContain('Frost');
    expect(text).toContain('All 3.');
    expect(text).not.toMatch(/spells/i);
  });

  test('can be extended in turn', async () => {
    const files = {
      ...FILES,
      'data/games/most.yaml': 'title: Most\nextends: more\nrules: [{ in: draw, count: 5 }]',
      'data/cards/most/last.yaml': 'pile: draw\ncards: [{ name: End, text: "{coin} {spells/frost} {extra/quake}" }]',
    };
    expect((await built(files, { targets: ['most'] })).text).toMatch(/Frost\s+Quake/);
  });
});

describe("joining the base's pile", () => {
  const backOf = async (files, target) =>
    pixelHash((await picturesOf(files, { targets: [target], layout: 'single', cover: false }))[1]);

  test.each([
    ['a pile', FILES],
    ['a pile, under other colours', withMore('colors: { main: red }')],
    [
      'a deck that has no pile',
      {
        ...FILES,
        [SPELLS]: FILES[SPELLS].replace('pile: draw', 'title: Old magic'),
        [EXTRA]: FILES[EXTRA].replace('draw', 'spells'),
      },
    ],
  ])('%s gives the back that the base printed', async (_, files) => {
    expect(await backOf(files, 'more')).toBe(await backOf(files, 'g'));
  });

  test.each([
    ['size', { [EXTRA]: `${FILES[EXTRA]}\nsize: mini` }],
    ['back', { [EXTRA]: `${FILES[EXTRA]}\nback: b`, 'templates/b.yaml': 'background: navy' }],
    [
      'title on one template',
      {
        [SPELLS]: `${FILES[SPELLS]}\nback: b`,
        [EXTRA]: `${FILES[EXTRA]}\nback: b`,
        'templates/b.yaml': 'padding: 8mm\ntext: "{{@game.title}}"',
      },
    ],
  ])('another %s is an error in the expansion', async (_, files) => {
    expect(await found({ ...FILES, ...files })).toEqual([`pile-mismatch ${EXTRA}:1`]);
  });
});

test.each([
  ['a loop', { [BASE]: `extends: more\n${FILES[BASE]}` }, [`bad-value ${BASE}:1`, `bad-value ${MORE}:2`]],
  ['a slip in the name of a pile', { [EXTRA]: FILES[EXTRA].replace('draw', 'Draw') }, [`marked-back ${EXTRA}:1`]],
  ['a deck named for its pile', { [EXTRA]: FILES[EXTRA].replace('draw', 'spells') }, [`marked-back ${EXTRA}:1`]],
  ['itself', { [MORE]: 'title: More\nextends: more' }, [`bad-value ${MORE}:2`]],
  ['no such game', { [MORE]: 'title: More\nextends: towers' }, [`broken-reference ${MORE}:2`]],
  [
    "the id of a base's deck",
    { 'data/cards/more/spells.yaml': 'cards: [{ name: Ice }]' },
    ['duplicate-id data/cards/more/spells.yaml:1'],
  ],
  ["a slip in the base's file", { [BASE]: FILES[BASE].replace('two-coins', 'two-cions') }, [`unknown-icon ${BASE}:5`]],
])('%s is reported where it was typed, once', async (_, files, expected) => {
  expect(await found({ ...FILES, ...files })).toEqual(expected);
});

test('a record that `where` misses by its spelling is pointed out', async () => {
  const files = {
    ...FILES,
    [EXTRA]: 'where: card.set == "night"\ncards: ../../all.csv',
    'data/all.csv': 'name,set\nBat,night\nOwl,Night\nLark,base\n',
  };
  expect(await found(files)).toEqual(['skipped-records data/all.csv:3']);
});
