import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { check, look } from '../src/index.ts';
import { CARD_SIZES } from '../src/model/size.ts';
import { applyActions, revert } from '../src/pipeline/edit.ts';
import { listLooks, lookActions, lookFaces } from '../src/pipeline/look.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { built, DECK, kitpress, project, REPOSITORY } from './support/project.ts';
import { workbook } from './support/workbook.ts';

const NAMES = listLooks().map(({ name }) => name);
const SIZES = [...new Set(Object.values(CARD_SIZES).flatMap(([a, b]) => [`${a}mm x ${b}mm`, `${b}mm x ${a}mm`]))];
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path fill="#ddd" d="M0 0h4v3H0Z"/></svg>';

const read = (root, file) => readFileSync(join(root, file), 'utf8');
const filesIn = (root) => readdirSync(root, { recursive: true, withFileTypes: true }).filter((one) => one.isFile());
const kitOf = async (root) => (await prepareKits({ root })).kits[0];
const problemsIn = async (root, ink) =>
  (await check({ root, ink })).diagnostics.map(({ file, code, message }) => `${file} ${code} ${message}`);
const frontsOf = async (root) => (await built(root, { layout: 'fronts' })).pages.map(({ text }) => text).join(' ');

/** Gives every deck the look. */
async function dressed(name, files) {
  const root = project(files);
  const kit = await kitOf(root);
  for (const { id } of kit.game.components)
    expect((await applyActions(root, await lookActions(kit, id, name))).ok).toBe(true);
  return root;
}

const DECKS = {
  art: [
    { name: 'Ash Drake', type: 'Beast', cost: 4, art: '../../../a.svg', text: 'Deal 1 damage to each foe.', might: 5 },
    { name: 'Watch', type: 'Folk', text: 'Look at a card.', flavor: 'All is well.', life: 10 },
  ],
  icons: [
    { name: 'Rope', icon: 'game-icons:rope-coil', text: 'Gain 1 coin.', slot: 'Hand', a: 1, b: 2, c: 3, code: 'H2' },
  ],
  prompts: [{ text: 'Name three things that you would never lend to a neighbour.' }],
};

/** Each value is a word of its own, that starts with zq. */
const EVERYTHING = {
  'data/cards/g/places.yaml': 'cards: [{ name: zqharbour }]\n',
  'a.svg': PICTURE,
  [DECK]: stringify({
    size: 'tarot',
    hide: 'secret',
    fields: {
      ...Object.fromEntries(
        'title,subtitle,type,faction,cost,text,flavor,hit points,length,tint,else,label,secret,code,rare'
          .split(',')
          .map((field) => [field, 'text?']),
      ),
      art: 'image?',
      icon: 'icon?',
      home: { ref: 'places', optional: true },
      tags: { list: 'text', optional: true },
      moves: { type: 'array', optional: true },
      leads: { type: 'object', optional: true },
    },
    cards: [
      {
        name: 'zqname',
        subtitle: 'zqsub',
        type: 'zqtype',
        cost: 'zqx',
        text: 'The zqtext is here.',
        flavor: 'zqflavor',
      },
      {
        title: 'zqtitle',
        faction: 'zqfaction',
        'hit points': 'zqhp',
        length: 0,
        tint: 'zqtint',
        else: 'zqelse',
        rare: false,
      },
      {
        text: 'zqnameless',
        home: 'zqharbour',
        tags: ['zqone', 'zqtwo'],
        code: 'zqcode',
        label: 'zqlabel',
        secret: 'xyzzy',
      },
      {
        name: 'Łódź Ωμέγα Щит',
        art: '../../../a.svg',
        icon: 'game-icons:oak',
        moves: [{ name: 'zqmove', text: 'zqdoes it.', range: 'zqrange' }, { name: 'zqother' }],
        leads: { zqkey: 'Follow the zqlead to its very end.' },
        notes: 'plugh',
      },
      { name: 'zqfront', reverse: { name: 'zqreverse' } },
    ],
  }),
};

test('there are six looks or more, and the source names none', () => {
  const source = filesIn(join(REPOSITORY, 'src')).map(({ parentPath, name }) => read(parentPath, name));
  expect(NAMES.length).toBeGreaterThanOrEqual(6);
  expect(
    NAMES.filter((name) => source.some((text) => text.includes(`'${name}'`) && !text.includes('CARD_SIZES'))),
  ).toEqual([]);
});

describe.each(NAMES)('%s', (name) => {
  test('fits every size either way up, in both inks', async () => {
    const kinds = Object.values(DECKS);
    // The smallest sizes take every deck, and the others one each.
    const decks = SIZES.flatMap((size, index) =>
      (/31\.75|50\.8/.test(size) ? kinds : [kinds[index % kinds.length]]).map((cards, at) => [
        `data/cards/g/d${index}-${at}.yaml`,
        stringify({ size, cards }),
      ]),
    );
    const root = await dressed(name, { 'a.svg': PICTURE, ...Object.fromEntries(decks) });
    expect([...(await problemsIn(root, 'full')), ...(await problemsIn(root, 'low'))]).toEqual([]);
  });

  test('prints every field, and none that is hidden', async () => {
    const root = await dressed(name, EVERYTHING);
    const { pages, diagnostics } = await built(root, { layout: 'single' });
    const text = pages.map((page) => page.text.toLowerCase().replace(/\s/g, '')).join();
    const wanted = [...EVERYTHING[DECK].match(/zq\w+/g), 'length', 'false', 'łódź', 'щит'];
    expect([diagnostics, wanted.filter((word) => !text.includes(word))]).toEqual([[], []]);
    expect(text).not.toMatch(/xyzzy|plugh/);
  });

  test('can be read in any colour', async () => {
    const cards = ['white', 'black', 'yellow', 'navy', '#888'].map((color, at) => ({
      ...DECKS.art[1],
      name: `N${at}`,
      life: at,
      cost: 1,
      color,
    }));
    const decks = ['white', 'black'].map((color) => [
      `data/cards/g/${color}.yaml`,
      stringify({ color, icon: 'game-icons:oak', cards: DECKS.icons }),
    ]);
    expect(
      await problemsIn(await dressed(name, { [DECK]: stringify({ cards }), ...Object.fromEntries(decks) })),
    ).toEqual([]);
  });
});

describe('choosing a look', () => {
  const [FIRST, SECOND] = NAMES;
  const ONE = 'cards: [{ name: Spark, text: Burn it. }]\n';
  const choose = (root, name = FIRST, target = 'g/deck') => look({ root, name, target });

  test('writes only the boxes that the deck needs, and names them in its file', async () => {
    const root = project({ [DECK]: `# Mine\n${ONE}` });
    expect(await choose(root)).toMatchObject({ ok: true, diagnostics: [] });
    expect(read(root, DECK)).toContain('# Mine');
    expect(parse(read(root, DECK))).toMatchObject({ template: `g/deck-${FIRST}`, back: `g/deck-${FIRST}-back` });
    expect(read(root, `templates/g/deck-${FIRST}.yaml`).match(/(?<=\btext: )"[^"]*"/g)).toEqual([
      '"{{name}}"',
      '"{{text}}"',
    ]);
  });

  test('changes nothing the second time, and never overwrites a template', async () => {
    const root = project({ [DECK]: ONE });
    const file = `templates/g/deck-${FIRST}.yaml`;
    await choose(root);
    expect((await choose(root)).written).toEqual([]);
    writeFileSync(join(root, file), 'text: "{{name}} {{text}}"\n');
    await choose(root, SECOND);
    expect(await choose(root)).toMatchObject({ ok: true, diagnostics: [] });
    expect([read(root, file), parse(read(root, DECK)).template]).toEqual([
      'text: "{{name}} {{text}}"\n',
      `g/deck-${FIRST}-2`,
    ]);
  });

  test('is shown with nothing written, and is undone as one step', async () => {
    const root = project({ 'data/cards/g/deck.csv': 'Name,Type\nA,x\nB,x\nC,x\nD,y\n' });
    const kit = await kitOf(root);
    const { fronts, back } = await lookFaces(kit, 'deck', FIRST);
    expect([fronts.length, back.marks.length > 0, filesIn(root).length]).toEqual([3, true, 2]);
    const { undo } = await applyActions(root, await lookActions(kit, 'deck', FIRST));
    expect(await problemsIn(root)).toEqual([]);
    await revert(root, undo);
    expect([filesIn(root).length, read(root, 'data/games/g.yaml')]).toEqual([2, 'title: Game\n']);
  });

  test("keeps a bare workbook's other sheets in the game", async () => {
    const sheet = (name) => [
      ['Name', 'Text'],
      [name, 'Do it.'],
    ];
    const root = project({
      'data/cards/g/all.xlsx': await workbook({ Heroes: sheet('Knight'), Spells: sheet('Spark') }),
    });
    expect(await choose(root, FIRST, 'g/spells')).toMatchObject({ ok: true, diagnostics: [] });
    expect(await frontsOf(root)).toMatch(/Knight[\s\S]*Spark/);
  });

  test.each([
    ['a pile', '', 'pile: draw\n'],
    ["a pile of each seat's", 'players: 2\n', 'pile: draw\nper-player: true\n'],
    ['decks that are dealt together', 'setup: [{ deal: 1, from: [deck, more], to: the table }]\n', 'back: old\n'],
  ])('gives %s one back', async (_, game, keys) => {
    const root = project({
      'data/games/g.yaml': `title: Game\n${game}`,
      'templates/old.yaml': 'text: Old\n',
      [DECK]: `color: red\n${keys}${ONE}`,
      'data/cards/g/more.yaml': `${keys}cards: [{ name: Other }]\n`,
    });
    expect(await choose(root, FIRST, 'g/more')).toMatchObject({ ok: true, diagnostics: [] });
    expect(parse(read(root, DECK)).back).toBe(`g/deck-${FIRST}-back`);
  });

  test('keeps a back that holds the answer, and the answer off the front', async () => {
    const root = project({
      'templates/q.yaml': 'text: "{{question}}"\n',
      'templates/a.yaml': 'text: "{{answer}}"\n',
      [DECK]: 'template: q\nback: a\ncards: [{ question: Which river is longest?, answer: Nile }]\n',
    });
    expect(await choose(root)).toMatchObject({ ok: true, diagnostics: [] });
    expect(parse(read(root, DECK)).back).toBe('a');
    expect(read(root, `templates/g/deck-${FIRST}.yaml`)).not.toContain('answer');
  });

  test('writes nothing for a deck that cannot be read', async () => {
    const root = project({ [DECK]: 'cards: gone.csv\n' });
    expect([(await choose(root)).ok, filesIn(root).length]).toEqual([false, 2]);
  });

  test.each([
    ['fantsy', 'g/deck', /no look "fantsy".*fantasy/],
    [FIRST, 'deck', /GAME\/ID/],
    [FIRST, 'g/dek', /no deck "dek".*deck/],
    [FIRST, 'g/coins', /for decks of cards/],
  ])('refuses %s %s', async (name, target, message) => {
    const root = project({
      [DECK]: ONE,
      'data/pieces/g/coins.yaml': 'kind: token\nsize: 20mm\npieces: [{ name: Coin }]\n',
    });
    await expect(choose(root, name, target)).rejects.toThrow(message);
  });

  test('on the command line', () => {
    const root = project({ [DECK]: ONE });
    expect(kitpress(root, 'look').stdout.match(/^\S+/gm)).toEqual(NAMES);
    expect(kitpress(root, 'look', FIRST, 'g/deck')).toMatchObject({ status: 0, stdout: expect.stringContaining(DECK) });
  });
});

test.each([
  ['--hide', { hide: ['secret'] }, ''],
  ['print.hide', {}, 'print: { hide: [secret] }\n'],
])('a field that %s hides today still gets a box', async (_, options, print) => {
  const root = project({
    'data/games/g.yaml': `title: G\n${print}`,
    [DECK]: 'cards: [{ name: Spy, secret: He works for both sides. }]\n',
  });
  const { kits } = await prepareKits({ root, ...options });
  expect(JSON.stringify(await lookActions(kits[0], 'deck', 'euro'))).toContain('{{secret}}');
});

test.each(NAMES)('%s has a place for the text of a deck that has none yet', async (name) => {
  const root = await dressed(name, { [DECK]: 'fields: { text: text? }\ncards:\n  - name: New card\n' });
  expect(await problemsIn(root)).toEqual([]);
  expect(await frontsOf(root)).not.toContain('where');
  writeFileSync(join(root, DECK), read(root, DECK).replace('- name: New card', '- { name: A, text: Draw zqtwo. }'));
  expect(await frontsOf(root)).toContain('zqtwo');
});
