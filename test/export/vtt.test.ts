import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { arrangeOnTable } from '../../src/export/arrange.ts';
import { suppliesOf } from '../../src/export/supplies.ts';
import { DECK, project } from '../support/project.ts';
import { decode, difference, expectApart, exported, KIT, numbered } from './support.ts';

async function roomOf(files, options = { dpi: 40 }) {
  const bytes = (await exported(files, 'vtt', options)).read('g.vtt');
  const { '0.json': json, ...assets } = unzipSync(bytes);
  const text = Buffer.from(json).toString();
  const { _meta, ...room } = JSON.parse(text);
  return { bytes, text, meta: _meta, room, widgets: Object.values(room), assets };
}

function expectOnTable(widgets) {
  const loose = widgets.filter(({ parent }) => !parent);
  expectApart(loose);
  expect(
    loose.filter(({ x, y, width, height }) => !(x >= 0 && y >= 0 && x + width <= 1600 && y + height <= 1000)),
  ).toEqual([]);
}

test('the whole kit fits the table, and every reference holds', async () => {
  const { text, meta, room, widgets, assets } = await roomOf(KIT);
  expect(meta).toMatchObject({ version: 16, info: { name: 'Game', players: '2-3' } });
  for (const [name, file] of Object.entries(assets)) expect(name).toBe(`assets/${crc32(file) | 0}_${file.length}`);
  expect(new Set(text.match(/assets\/[^"]+/g))).toEqual(new Set(Object.keys(assets)));
  for (const [id, widget] of Object.entries(room)) {
    expect(widget.id).toBe(id);
    if (widget.parent) expect(room[widget.parent].type).toMatch(/holder|pile/);
    if (widget.type === 'card') expect(room[widget.deck].cardTypes[widget.cardType]).toBeDefined();
  }
  expectOnTable(widgets);

  const cardsOf = (id) => widgets.filter(({ deck }) => deck === `${id}.deck`);
  expect(['deck', 'roles', 'roles:3', 'coins', 'hexes', 'hero'].map((id) => cardsOf(id).length)).toEqual([
    4, 1, 1, 5, 1, 1,
  ]);
  expect([cardsOf('deck')[0].activeFace, cardsOf('coins')[0].activeFace]).toEqual([0, 1]);
  expect(room['deck.recall'].clickRoutine).toEqual([
    { func: 'RECALL', holder: 'deck' },
    { func: 'FLIP', face: 0, holder: 'deck' },
    { func: 'SHUFFLE', holder: 'deck' },
  ]);
  expect(room.hand).toMatchObject({ childrenPerOwner: true, onEnter: { activeFace: 1 } });
  expect(room.map.width / room['deck.deck'].cardDefaults.width).toBeCloseTo(300 / 63.5);
  expect(widgets.filter(({ type }) => type === 'dice').map(({ faces }) => faces.length)).toEqual([6, 6, 6, 20]);
  expect(room.rulebook.faces).toHaveLength(1);
});

test('each card shows its own pictures, and the file is the same every time', async () => {
  const root = project({ [DECK]: `back: same\ncards:\n${numbered(3)}` });
  const { room, assets, bytes } = await roomOf(root, { dpi: 100 });
  const pictures = await exported(root, 'png', { dpi: 100 });
  for (const [id, { front }] of Object.entries(room['deck.deck'].cardTypes))
    expect(difference(await decode(assets[front.slice(1)]), await decode(pictures.read(`deck/${id}.png`)))).toBe(0);
  expect(Object.keys(assets)).toHaveLength(3);
  expect((await roomOf(root, { dpi: 100 })).bytes.equals(bytes)).toBe(true);
});

test('a game with no board leaves the middle of the table free', async () => {
  const decks = Array.from({ length: 14 }, (_, index) => [`data/cards/g/d${index}.yaml`, 'cards: [{ name: A }]']);
  const { widgets } = await roomOf(Object.fromEntries(decks), { dpi: 10 });
  expect(widgets.filter(({ id, y, height }) => id !== 'hand' && y + height > 450)).toEqual([]);
});

test('a crowded table still fits, and no name takes the place of another', async () => {
  const names = ['hand', 'pawn', '_meta', ...Array.from({ length: 60 }, (_, index) => `d${index}`)];
  const decks = names.map((name) => [`data/cards/g/${name}.yaml`, 'size: tarot\nback: none\ncards: [{ name: A }]']);
  const { widgets, meta } = await roomOf({ ...KIT, ...Object.fromEntries(decks) }, { dpi: 10 });
  expectOnTable(widgets);
  expect([meta.version, widgets.filter(({ type }) => type === 'holder').length]).toEqual([16, names.length + 8]);
});

test('things that are set out never overlap, and keep within the width', () => {
  const side = fc.double({ min: 1, max: 100, noNaN: true });
  const things = fc.array(fc.record({ width: side, height: side, group: fc.nat(8) }), { maxLength: 40, size: 'max' });
  const property = fc.property(things, fc.integer({ min: 100, max: 600 }), (mixed, width) => {
    const sizes = mixed.toSorted((a, b) => a.group - b.group);
    const rects = arrangeOnTable(sizes, width, 3).corners.map((corner, index) => ({ ...corner, ...sizes[index] }));
    expectApart(rects);
    expect(rects.filter((rect) => rect.x + rect.width > width + 0.01)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['six-sided die', 1, { kind: 'die', sides: 6, count: 1 }],
  ['12-sided dice', 2, { kind: 'die', sides: 12, count: 2 }],
  ['D20', '1', { kind: 'die', sides: 20, count: 1 }],
  ['2d8', 1, { kind: 'die', sides: 8, count: 2 }],
  ['red dice', '2 per player', { kind: 'die', sides: 6, count: 8, color: expect.any(String) }],
  ['dice', '3-7', { kind: 'die', count: 7 }],
  ['pawn', 'one each', { kind: 'pawn', count: 4 }],
  ['cubes', 'twelve', { kind: 'cube', count: 12 }],
  ['Cubes', 'twenty-five', { kind: 'cube', count: 25 }],
  ['cubes', 'sixty six', { count: 66 }],
  ['cubes', 'seventeen per player', { count: 68 }],
  ['cubes', 'about 30', { count: 30 }],
  ['twenty-sided die (D20)', 1, { kind: 'die', sides: 20, count: 1 }],
  ['score marker', '1 for each player', { kind: 'pawn', count: 4 }],
  ['red markers', 2, { kind: 'pawn', count: 2 }],
  ['Chips', '1,000', undefined],
  ['chips', '1 000', undefined],
  ['cubes', 'two dozen', undefined],
  ['cubes', 'one hundred and five', undefined],
  ['Pawns', '2 each of three colours', undefined],
  ['pawns in each colour', '2 per team', undefined],
  ['set of seven dice', 1, undefined],
  ['d6 and d8', 1, undefined],
  ['Dry-erase marker', 1, undefined],
  ['black permanent marker', 1, undefined],
  ['d100', 1, undefined],
  ['three-sided die', 1, undefined],
  ['dice tower', 1, undefined],
  ['pawn', 'plenty', undefined],
  ['dice', 1e6, undefined],
])('the supply %s: %s', (name, amount, expected) => {
  const game = {
    players: { min: 2, max: 4 },
    seats: [],
    colors: new Map(),
    supplies: [{ name, amount: String(amount) }],
  };
  expect(suppliesOf({ game, view: {} })).toMatchObject(
    expected ? { known: [expected], others: [] } : { known: [], others: [`${name} (${amount})`] },
  );
});
