import { expect, test } from 'vitest';
import { previewOf } from './support/preview.ts';
import { DECK, project } from './support/project.ts';

const GAME = 'data/games/g.yaml';
const SEARCHED = {
  [GAME]: 'title: Game\n',
  'data/rulebooks/g.md': 'Shuffle well.\n\n{page-break}\n\nThe richest wins.\n\nTies are shared.\n',
  'data/cards/g/places.yaml': 'cards: [{ id: p1, name: Old Mill }, { id: p2, name: Keep }]\n',
  [DECK]: `fields: { home: { ref: places } }
cards:
  - { name: Archer, coût: 1, p-cost: 5, type: Ranged, tests: [speed], home: p1, icon: "game-icons:bowman", text: "Attack: deal 1 damage." }
  - { name: Knight, coût: 10, p-cost: 4, type: Melee, tests: [speed, might], home: p1, bonus: +2, notes: too strong, text: "Block a rival's damage at {places/p2}, then end the game when the round is over." }
  - { name: Café Rogue, coût: 3, type: Melee, tests: [might], home: p2, bonus: -1, text: "A **gold**\\ncard." }
`,
};

test('search goes by what prints, and by fields as rules see them', async () => {
  const site = await previewOf(project(SEARCHED));
  const initials = async (search) =>
    (await site.json('search', { search, only: 'deck' })).keys.map((key) => key[5].toUpperCase()).join('');
  const expected = {
    DAMAGE: 'AK',
    'damage melee': 'K',
    cafe: 'C',
    game: 'K',
    '"gold card"': 'C',
    '"rival\'s damage at keep, then end the game when the round is over"': 'K',
    'rival’s': 'K',
    '-damage': 'C',
    'type:mel': 'KC',
    'type=mel': '',
    '-type:melee': 'A',
    'coût:1': 'A',
    'coût>2': 'KC',
    'cout<=3': 'AC',
    'p_cost>4': 'A',
    'p-cost > 4': 'A',
    'p-cost >= 4': 'AK',
    'bonus=2': 'K',
    'bonus!=2': 'C',
    'cout != 1': 'KC',
    'tests!=speed': 'C',
    'bonus<0': 'C',
    'tests=speed': 'AK',
    'home="old mill"': 'AK',
    'home=p2': 'C',
    'attack: deal': 'A',
    'attack: damage': 'A',
    'type: Melee': 'KC',
    'type : mel': 'KC',
    'type :ranged': 'A',
    'type = melee': 'KC',
    '-type: melee': 'A',
    'cout : 3': 'C',
    'home: "old mill" cout: 1': 'A',
    '(.*[': '',
  };
  const found = {};
  for (const search of Object.keys(expected)) found[search] = await initials(search);
  expect(found).toEqual(expected);
  expect((await site.json('search', { search: 'richest' })).keys).toEqual(['/rulebook/2']);

  const hint = async (search) => (await site.json('search', { search })).hint;
  expect(await hint('bonsu>1')).toBe('There is no field "bonsu". Did you mean "bonus"?');
  expect(await hint('bonus>x')).toBe('Put a number after >.');
  expect(await hint('bonus=>2')).toBe('Try bonus>=2');
  expect(await hint('bonus:>1')).toBe('Try bonus>1');
  expect(await hint('bonus:1-2')).toBe('For a range, try bonus>=1 bonus<=2');
  for (const search of ['type:mellee', 'type: mellee', '-type:mellee'])
    expect(await hint(search)).toBe('No type is "mellee". Did you mean "melee"?');
  expect(await hint('-tpye:melee')).toBe('There is no field "tpye". Did you mean "type"?');
  for (const search of ['-type:melee', '-attack: deal', '-zebra']) expect(await hint(search)).toBeUndefined();
  expect(await hint('strong')).toContain('Try notes:strong');
});

test('"Attack: 3" finds both the field and the printed words', async () => {
  const cards = `cards:
  - { name: Field, attack: 3 }
  - { name: Words, attack: 5, text: "Attack: 3 at night." }
  - { name: Neither, attack: 5, text: "Attack: draw 3." }
`;
  const site = await previewOf(project({ [DECK]: cards }));
  expect((await site.json('search', { search: 'Attack: 3' })).keys).toEqual(['deck/field', 'deck/words']);
  expect((await site.json('search', { search: 'attack:3' })).keys).toEqual(['deck/field']);
});

test('menus and charts count the items of a list, and call references by name', async () => {
  const site = await previewOf(project(SEARCHED));
  const { menus, keys } = await site.json('search', { menu: 'tests=speed' });
  expect(menus.map(({ field, choices }) => [field, ...choices.map(({ label }) => label)]).sort()).toEqual([
    ['home', 'Keep', 'Old Mill'],
    ['tests', 'might', 'speed'],
    ['type', 'Melee', 'Ranged'],
  ]);
  expect(keys).toEqual(['deck/archer', 'deck/knight']);
  const { charts } = (await site.json('charts')).find(({ id }) => id === 'deck');
  expect(charts.find(({ title }) => title === 'home').bars.map(({ label }) => label)).toEqual(['Old Mill', 'Keep']);
});

test('a hidden field cannot be searched', async () => {
  const site = await previewOf(project(SEARCHED), { hide: ['type'] });
  for (const search of ['melee', 'type=melee']) expect((await site.json('search', { search })).keys).toEqual([]);
});

test('a hand is what setup deals to a player', async () => {
  const cards = 'cards: [{ name: A, count: 20 }, { name: B, count: 20 }]\n';
  const game = `title: Game
players: 2
tables: { limits: { hand: 7 } }
setup:
  - { deal: 1, from: deck, where: card.name == "A", to: each player }
  - { deal: tables.limits.hand, from: deck, to: each player }
  - { deal: 30, from: stock, to: the stacks }
  - { deal: 3, from: roles, to: one player }
  - { deal: 4, from: roles, to: the other player }
  - { deal: 2, from: [stock, roles], to: each player }
`;
  const roles = 'cards: [{ name: D, count: 20 }]\n';
  const files = { [GAME]: game, [DECK]: cards, 'data/cards/g/stock.yaml': cards, 'data/cards/g/roles.yaml': roles };
  const piles = await (await previewOf(project(files))).json('piles');
  expect(
    Object.fromEntries(piles.map(({ id, deals }) => [id, deals.map(({ amount, keys }) => [amount, ...keys])])),
  ).toEqual({
    deck: [
      [1, 'deck/a'],
      [7, 'deck/a', 'deck/b'],
    ],
    stock: [],
    roles: [[3, 'roles/d']],
    'roles/stock': [[2, 'roles/d', 'stock/a', 'stock/b']],
  });
});

const linksOf = ({ links }) => links.map(({ kind, field, line }) => `${field ?? kind} ${line}`);

test('each box has its outline, its line and its fields, and finding them changes nothing', async () => {
  const template = `stack:
  - { text: "{{name}}", left: 5mm, top: 5mm, width: 40mm, height: 10mm }
  - { text: "{{text}}", left: 5mm, top: 40mm, width: 30mm, height: 10mm, rotate: 180 }
`;
  const deck = `template: card\ncards:\n  - name: A\n    text: Fits.\n  - name: B\n    text: ${'Long '.repeat(50)}\n`;
  const site = await previewOf(project({ [DECK]: deck, 'templates/card.yaml': template }));
  const before = await site.game();
  const [, name, text] = (await site.json('source', { thing: 'deck/b' })).sides[0];
  expect([name.outline, linksOf(name), name.faults]).toEqual(['M5 5L45 5L45 15L5 15Z', ['box 2', 'name 5'], []]);
  expect([text.outline, linksOf(text)]).toEqual(['M35 50L5 50L5 40L35 40Z', ['box 3', 'text 6']]);
  expect(text.faults).toEqual(['text-overflow']);
  expect((await site.json('source', { thing: 'deck/a' })).sides[0].flatMap(({ faults }) => faults)).toEqual([]);
  site.save({ [DECK]: `${deck}# again\n` });
  const after = await site.until(({ version }) => expect(version).toBeGreaterThan(before.version));
  expect({ ...after, version: 0 }).toEqual({ ...before, version: 0 });
});

test('a built-in card leads to its fields, and a rulebook page to its own lines', async () => {
  const site = await previewOf(project(SEARCHED));
  const card = await site.json('source', { thing: 'deck/archer' });
  expect(card.sides[0].flatMap(linksOf)).toEqual(expect.arrayContaining(['name 3', 'text 3']));
  const page = await site.json('source', { thing: '/rulebook/2' });
  expect(page.place).toMatchObject({ file: 'data/rulebooks/g.md', line: 5 });
  expect(page.sides[0].flatMap(linksOf)).toEqual(expect.arrayContaining(['text 5', 'text 7']));
});

test('a problem in the rulebook shows on its page', async () => {
  const rules = 'Shuffle {slim}.\n\n{page-break}\n\nAll is well.\n\n{page-break}\n\nThe richest\nwins a {slam}.\n';
  const { problems } = await (await previewOf(project({ ...SEARCHED, 'data/rulebooks/g.md': rules }))).game();
  expect(problems.filter(({ file }) => file.endsWith('.md')).map(({ line, things }) => [line, ...things])).toEqual([
    [1, '/rulebook/1'],
    [10, '/rulebook/3'],
  ]);
});
