import { describe, expect, test } from 'vitest';
import { check } from '../src/index.ts';
import { LiveGame } from '../src/pipeline/live/live-game.ts';
import { CARDS, codesIn, hashesIn, previewOf } from './support/preview.ts';
import { DECK, project } from './support/project.ts';

const LONG = 'Far too many words. '.repeat(30).trim();
const SLOT = { 'templates/card.yaml': 'column:\n  - text: "{{name}}"\n  - { text: "{{text}}", height: 8mm }\n' };
const problemsOf = async (files) => (await (await previewOf(project(files))).game()).problems;
const about = (problems) => problems.map(({ code, records, field }) => [code, ...records, field].join(' ').trim());

describe('a problem names its records and its field', () => {
  const TYPED = 'fields: { cost: integer, text: text }\n';
  const listed = (file, text, keys = TYPED) => ({ [DECK]: `${keys}cards: ${file}\n`, [`data/cards/g/${file}`]: text });

  test.each([
    ['YAML', { [DECK]: `${TYPED}cards:\n  - { name: A, cost: x, text: Hi }\n  - { name: B, text: "{no}" }\n` }],
    ['CSV', listed('list.csv', 'Name,Cost,Text\nA,x,Hi\nB,,{no}\n')],
    ['JSON', listed('list.json', '[{ "Name": "A", "Cost": "x", "Text": "Hi" },\n{ "Name": "B", "Text": "{no}" }]')],
  ])('in %s', async (_, files) => {
    expect(about(await problemsOf(files))).toEqual([
      'bad-value deck/a cost',
      'missing-key deck/b cost',
      'unknown-icon deck/b text',
    ]);
  });

  test.each([
    ['an overflow', `template: card\ncards: [{ name: A, text: ${LONG} }]\n`, 'text-overflow deck/a text'],
    ['a derived field', 'derive: { text: "{no}" }\ncards: [{ name: A }]\n', 'unknown-icon deck/a text'],
    ['a count', 'cards: [{ name: A, count: few }]\n', 'bad-value deck/a count'],
    [
      'an unknown field',
      'fields: { cost: integer }\ncards: [{ name: A, cost: 1, hue: 2 }]\n',
      'unknown-key deck/a hue',
    ],
    ['a slip', 'cards:\n  - name: A\n    text: Do: it\n    cost: 1\n', 'needs-quotes deck/a text'],
    [
      'a record with no copies',
      'fields: { cost: integer }\ncards: [{ name: A, cost: 1 }, { name: B, count: 0 }]\n',
      'missing-key deck/b cost',
    ],
    ['a slip in one', 'cards:\n  - name: A\n  - name: B\n    count: 0\n    text: Do: it\n', 'needs-quotes deck/b text'],
  ])('for %s', async (_, deck, expected) => {
    expect(about(await problemsOf({ [DECK]: deck, ...SLOT }))).toEqual([expected]);
  });

  test('by its box, where the template is to blame for the room but not for the words', async () => {
    const found = (box) =>
      problemsOf({ [DECK]: 'template: card\ncards: [{ name: A }]\n', 'templates/card.yaml': `column: [${box}]\n` });
    expect(about(await found('{ text: "{{name}}", height: 1mm }'))).toEqual(['text-overflow deck/a name']);
    expect(about(await found('{ text: "{{name}} {no}" }'))).toEqual(['unknown-icon deck/a']);
  });

  test("for a spreadsheet's cell that failed", async () => {
    const problems = await problemsOf({ 'data/cards/g/deck.csv': 'name,cost\nA,1\nB,#REF!\n' });
    expect(about(problems)).toEqual(['bad-cell deck/b cost']);
  });

  test('and a picture names its record, which numbered copies share', async () => {
    const files = {
      [DECK]: 'template: card\ncards: [{ name: A, count: 2 }]\n',
      'templates/card.yaml': 'text: "{{@copy}}"\n',
      'data/boards/g/cave.yaml': 'cell: 20mm\nlegend:\n  ".": { kind: floor }\nmap: |\n  ..\n',
      'data/rulebooks/g.md': 'Play.\n',
    };
    const { groups } = await (await previewOf(project(files))).game();
    expect(groups.flatMap(({ things }) => things.map(({ record }) => record))).toEqual([
      'a',
      'a',
      undefined,
      undefined,
    ]);
  });
});

test.each([
  ['   - name: Knight', 'deck/knight'],
  [' - name: Knight', 'deck/knight'],
  ['\t- name: Knight', 'deck/knight'],
  ['  -name: Knight', 'deck/knight'],
  ['    name: Knight', undefined],
])('%j does not badge the card above it', async (line, badge) => {
  const problems = await problemsOf({ [DECK]: CARDS.replace('  - name: Knight', line) });
  expect(problems).not.toEqual([]);
  expect([...new Set(problems.flatMap(({ things }) => things))]).toEqual(badge ? [badge] : []);
});

test.each([
  ['cannot be read', 'cards: [\n'],
  ['has a slip', 'cards:\n  - name: A\n    text: Do: it\n'],
])("another game's deck that %s is not this game's problem", async (_, broken) => {
  const site = await previewOf(
    project({
      'data/cards/g/deck.csv': 'name\nImp\n',
      'data/games/other.yaml': 'title: Other\n',
      'data/cards/other/deck.yaml': broken,
    }),
  );
  expect(await site.game()).toMatchObject({ problems: [], hasPdf: true });
  expect((await site.game('other')).problems).toHaveLength(1);
  expect(site.updates.filter(({ diagnostics }) => diagnostics.length > 0).map(({ game }) => game)).toEqual(['other']);
});

describe('the problems are those of the ink that is asked for', () => {
  // Low ink marks a coloured cell with its symbol, which no font here has; and it drops the ground that hides these words.
  const FILES = {
    'data/boards/g/cave.yaml':
      'cell: 20mm\nlegend:\n  ".": { kind: floor }\n  ᚠ: { name: Lava, background: red }\nmap: |\n  .ᚠ\n  ..\n',
    'templates/card.yaml': 'background: "#444"\ncolor: "#333"\ntext: "{{name}}"\n',
    [DECK]: 'template: card\ncards: [{ name: Imp }]\n',
  };
  const said = (problems) => problems.map(({ code, file, line, message }) => [code, file, line, message]).sort();

  test.each(['full', 'low'])("where the game's own is %s", async (own) => {
    const site = await previewOf(project({ ...FILES, 'data/games/g.yaml': `title: G\nprint: { ink: ${own} }\n` }));
    const views = {};
    for (const ink of ['low', 'full']) {
      views[ink] = await site.json('game', { ink });
      expect(said(views[ink].problems)).toEqual(said((await check({ root: site.root, ink })).diagnostics));
      expect(views[ink].ink).toBe(own);
      expect((await site.get('picture', { ink, hash: hashesIn(views[ink])[0], width: 160 })).status).toBe(200);
    }
    expect(views.low.problems.find(({ code }) => code === 'missing-glyph').things).toEqual(['cave/cave']);
    expect(codesIn(views.full)).not.toContain('missing-glyph');
    expect(views.low.version).toBe(views.full.version);
  });

  test('and so are the draft marks', async () => {
    const root = project(FILES);
    const sheets = async (options) => (await previewOf(root, options)).json('sheets', { ink: 'low' });
    expect(await sheets({})).toEqual(await sheets({ ink: 'low' }));
  });

  test('and no card is laid out again for it', async () => {
    const game = new LiveGame('g', project({ [DECK]: CARDS }), {});
    await game.update();
    const low = await game.state.inOtherInk('low');
    expect(low.kit.items[1].front).toBe(game.state.kit.items[1].front);
  });
});
