import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { segmentPath } from '../../src/geometry/outlines.ts';
import { rotation, transformPoint } from '../../src/geometry/shapes.ts';
import { inGreek, translated } from '../support/catalogue.ts';
import { DECK, project } from '../support/project.ts';
import { Room } from '../support/room.ts';
import { exported, KIT, numbered } from './support.ts';

const GAME = 'data/games/g.yaml';
const TABLE = 'title: G\nplayers: 2-3\nseats: [Red, Blue, Green]\n';
const COINS = { 'data/pieces/g/coins.yaml': 'title: Coins\nshape: circle\npieces: [{ name: Coin, count: 12 }]' };
const setUp = (...steps) => ({ [GAME]: `${TABLE}setup:\n${steps.map((step) => `  - { ${step} }\n`).join('')}` });

async function widgetsOf(files, options = {}) {
  const {
    read,
    files: [name],
  } = await exported(files, 'vtt', { dpi: 10, ...options });
  const { _meta, ...room } = JSON.parse(Buffer.from(unzipSync(read(name))['0.json']).toString());
  return Object.values(room);
}
const roomOf = async (files, options?) => new Room(await widgetsOf(files, options));

test('a deck starts shuffled, and its button brings it all back', async () => {
  const room = await roomOf({ [DECK]: `cards:\n${numbered(20)}` });
  const printed = Array.from({ length: 20 }, (_, index) => `Card ${index}`);
  const first = room.names('deck');
  expect(first.toSorted()).toEqual(printed.toSorted());
  expect(first.filter((name, index) => name === printed[index]).length).toBeLessThan(5);
  room.drag('deck.1', 'hand');
  room.drag('deck.2');
  room.click('↻').click('Recall');
  expect(room.inside('deck')).toMatchObject(Array(20).fill({ activeFace: 0, rotation: 0 }));
});

test('each player turns what they moved last, by a step that suits its shape', async () => {
  const room = await roomOf(KIT);
  room.drag('deck.1');
  room.drag('deck.2');
  room.drag('hexes.1', undefined, 'Bob');
  room.click('↻').click('↺', 'Bob').click('↺', 'Cat');
  expect(['deck.1', 'deck.2', 'hexes.1'].map((id) => room.get(room.widget(id), 'rotation'))).toEqual([0, 90, -60]);
});

test('a stack that is dragged by its handle turns as one, and nothing else does', async () => {
  const room = await roomOf({ [DECK]: `cards:\n${numbered(3)}`, ...COINS });
  const ids = ['deck.1', 'deck.2', 'deck.3', 'coins.1'];
  const afterTurning = () => {
    room.click('↻');
    return ids.map((id) => room.get(room.widget(id), 'rotation'));
  };
  room.drag('coins.1');
  room.dragByHandle(ids.slice(0, 3));
  expect(afterTurning()).toEqual([90, 90, 90, 0]);
  room.drag('deck.1');
  expect(afterTurning()).toEqual([180, 90, 90, 0]);
  // These two are now in a pile of the site's making.
  room.dragByHandle(['deck.2', 'deck.3']);
  expect(afterTurning()).toEqual([180, 180, 180, 0]);
});

test("seats lie apart with their borders, whose colours do not follow the site's `color`", async () => {
  const files = { ...setUp('deal: 1, from: deck, to: each player'), [DECK]: `cards:\n${numbered(9)}` };
  files[GAME] += 'colors: { red: "#aa0000", blue: "#0000aa", green: "#00aa00" }';
  const bar = (await widgetsOf(files)).filter(({ id }) => /^_(seat|setup|left|right)/.test(id));
  const seats = bar.filter(({ type }) => type === 'seat');
  const styleOf = ({ css }) => Object.fromEntries(css.split('; ').map((rule) => rule.split(': ')));
  expect(seats.map((seat) => styleOf(seat)['border-color'])).toEqual(['#aa0000', '#0000aa', '#00aa00']);
  for (const seat of seats) {
    const width = seat.width + (styleOf(seat)['box-sizing'] === 'border-box' ? 0 : 14);
    expect(bar.filter(({ x, y }) => y === seat.y && x >= seat.x && x < seat.x + width)).toEqual([seat]);
  }
});

test('four boards start two by two, and can be unlocked, moved, turned and locked', async () => {
  const board = KIT['data/boards/g/map.yaml'];
  const room = await roomOf(Object.fromEntries([...'abcd'].map((id) => [`data/boards/g/${id}.yaml`, board])));
  const [a, b, c, d] = [...'abcd'].map((id) => room.widget(id));
  for (const gap of [b.x - a.x - a.width, b.y - a.y, c.x - a.x, c.y - a.y - a.height, d.x - b.x, d.y - c.y])
    expect(gap).toBeCloseTo(0);
  const turnAfterDragging = () => {
    room.drag('b');
    return room.get(room.click('↻').widget('b'), 'rotation');
  };
  expect(turnAfterDragging()).toBe(0);
  room.click('Unlock boards');
  expect(turnAfterDragging()).toBe(90);
  room.click('Lock boards');
  expect(turnAfterDragging()).toBe(90);
});

test.each([
  [6, 'size: 90mm x 55mm', false],
  [8, 'shape: circle', true],
])('a ring of %i starts closed (%s)', async (count, keys, isCurved) => {
  const tiles = `kind: tile\nring: ${count}\n${keys}\npieces: [{ name: Room, count: ${count + 2} }]`;
  const room = await roomOf({ 'data/pieces/g/ring.yaml': tiles });
  const slots = room.all.filter(({ id }) => id.includes('slot'));
  expect(slots.map(({ id }) => room.inside(id))).toMatchObject(Array(count).fill([{ activeFace: 1 }]));
  expect(room.inside('ring')).toHaveLength(2);
  const cornersOf = (slot) => {
    const middle = { x: slot.width / 2, y: slot.height / 2 };
    const turn = rotation(slot.rotation, middle, { x: slot.x + middle.x, y: slot.y + middle.y });
    const ends = segmentPath(slot, count, isCurved).filter((step) => step.length > 1);
    return ends.map((step) => transformPoint({ x: step.at(-2), y: step.at(-1) }, turn));
  };
  for (const [index, slot] of slots.entries()) {
    const next = cornersOf(slots[(index + 1) % count]);
    const shared = cornersOf(slot).filter((a) => next.some((b) => Math.hypot(a.x - b.x, a.y - b.y) < 0.01));
    expect(new Set(shared.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`)).size).toBe(2);
  }
});

test.each(['poker', 'tarot', '150mm x 100mm'])('every %s card of a large hand is on the table', async (size) => {
  const room = await roomOf({ [DECK]: `size: ${size}\ncards: [{ name: A, count: 60 }]` });
  const { stackOffsetX: usual } = room.widget('hand');
  for (let n = 1; n <= 60; n++) {
    room.drag(`deck.${n}`, 'hand', n <= 55 ? 'Ann' : 'Bob');
    for (const card of room.inside('hand')) {
      const { x, y } = room.at(card);
      expect(x + room.get(card, 'width') <= 1600 && y + room.get(card, 'height') <= 1000).toBe(true);
    }
  }
  expect(new Set(room.inside('hand', 'Ann').map(({ x }) => Math.round(x / 10))).size).toBe(55);
  expect(room.click('Recall').widget('hand').stackOffsetX).toBe(usual);
});

test('a holder takes only its own, and a mat carries anything but a mat', async () => {
  const deck = (pile = '') => `${pile}\ncards: [{ name: A, count: 2 }]`;
  const room = await roomOf({
    ...KIT,
    'data/cards/g/one.yaml': deck('pile: draw'),
    'data/cards/g/two.yaml': deck('pile: draw'),
    'data/pieces/g/mat.yaml': 'kind: mat\ntitle: Mat\nsize: 150mm x 100mm',
    'data/pieces/g/rug.yaml': 'kind: mat\ntitle: Rug\nsize: 150mm x 100mm',
  });
  const takers = (id) => ['deck', 'one', 'coins', 'hand', 'mat.1'].filter((to) => room.drag(id, to)).join(' ');
  expect(['deck.1', 'two.1', 'coins.1', 'pawn.1', 'die.1', 'rug.1'].map(takers)).toEqual([
    'deck hand mat.1',
    'one hand mat.1',
    'coins mat.1',
    'mat.1',
    'mat.1',
    '',
  ]);
  const pileOf = (id) => room.get(room.widget(id), 'onPileCreation');
  expect(pileOf('deck.1')).toEqual(pileOf('one.1'));
  expect(pileOf('deck.1')).not.toEqual(pileOf('coins.1'));
});

test('the button deals the set-up to those who are seated, after any shuffle and after any game', async () => {
  const widgets = await widgetsOf({
    ...setUp(
      `deal: 1, from: deck, where: 'card.name == "Boss"', to: the lair`,
      'deal: players + 1, from: deck, to: the market',
      'deal: 3, from: deck, to: each player',
      'deal: 1, from: roles, to: each player',
      'deal: all, from: coins, to: each player',
    ),
    ...COINS,
    [DECK]: `title: Deck\ncards:\n  - { name: Boss, count: 2 }\n  - { name: Third, min-players: 3, count: 9 }\n${numbered(12)}`,
    'data/cards/g/roles.yaml': 'per-player: true\nderive: { name: "{{seat}}" }\ncards: [{ text: Role }]',
  });
  const markets = new Set();
  const property = fc.property(
    fc.integer({ min: 1, max: 1e9 }),
    fc.array(fc.constantFrom(2, 3), { minLength: 1, maxLength: 3 }),
    (seed, games) => {
      const room = new Room(widgets, seed);
      for (const count of games) {
        const players = ['Red', 'Blue', 'Green'].slice(0, count);
        room.sit(...players).click('Set up');
        expect(room.names(room.labelled('Deck → the lair'))).toEqual(['Boss']);
        const market = room.inside(room.labelled('Deck → the market'));
        expect(market).toMatchObject(Array(count + 1).fill({ activeFace: 0 }));
        markets.add(market[0].id);
        for (const player of players) {
          expect(room.inside('hand', player)).toMatchObject(Array(4).fill({ activeFace: 1 }));
          expect(room.names('hand', player)).toContain(player);
          expect(room.inside(room.labelled(`Coins → ${player}`))).toHaveLength(12 / count);
        }
        expect(room.inside('hand')).toHaveLength(4 * count);
        expect(room.names(room.labelled('Not in this game'))).toEqual(Array(count === 2 ? 9 : 0).fill('Third'));
        expect(room.inside('deck')).toHaveLength(count === 2 ? 4 : 9);
      }
      expect(room.messages).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 25 });
  expect(markets.size).toBeGreaterThan(10);
  expect(widgets.filter(({ id }) => id === '_steps')).toEqual([]);
});

test.each([[[]], [['Ann']], [['Ann', undefined, 'Cat']]])(
  'with %j seated, it says so and moves nothing',
  async (players) => {
    const room = await roomOf({ ...setUp('deal: 1, from: deck, to: each player'), [DECK]: `cards:\n${numbered(9)}` });
    const before = room.names('deck');
    room.sit(...players).click('Set up');
    expect([room.messages, room.names('deck')]).toEqual([[expect.stringContaining('Seat 2–3 players')], before]);
  },
);

test('a pile is dealt from as one, and a ring is laid afresh, in a game with no seats', async () => {
  const widgets = await widgetsOf({
    [GAME]: 'title: G\nsetup:\n  - { deal: 5, from: draw }\n  - { deal: 6, from: ring, to: the ring }',
    'data/cards/g/one.yaml': 'title: One\npile: draw\ncards: [{ name: A, count: 4 }]',
    'data/cards/g/two.yaml': 'title: Two\npile: draw\ncards: [{ name: B, count: 4 }]',
    'data/pieces/g/ring.yaml': `kind: tile\nring: 6\npieces:\n${numbered(6)}`,
  });
  const outcomes = [11, 222, 3333, 44444, 555555].map((seed) => {
    const room = new Room(widgets, seed).click('Set up');
    expect([room.inside('one').length, room.inside('two').length]).toEqual([3, 0]);
    const ring = [1, 2, 3, 4, 5, 6].flatMap((slot) => room.inside(`ring.slot${slot}`));
    expect(ring).toMatchObject(Array(6).fill({ activeFace: 1 }));
    return [room.names(room.labelled('One + Two → dealt')).sort(), ring.map(({ id }) => id)].map(String);
  });
  for (const part of [0, 1]) expect(new Set(outcomes.map((outcome) => outcome[part])).size).toBeGreaterThan(1);
});

test('a step that cannot be done whole is left on a note, with any that could take its cards', async () => {
  const files = {
    ...setUp(
      'deal: players, from: [deck, extra], to: the row',
      'deal: 1, from: deck, to: each player',
      'deal: 1, from: die, to: the first player',
      'deal: 12, from: coins, to: the map',
      'deal: 2, from: other, to: each player',
    ),
    ...COINS,
    [DECK]: `title: Deck\ncards:\n${numbered(9)}`,
    'data/cards/g/extra.yaml': 'title: Extra\ncards: [{ name: X }]',
    'data/cards/g/other.yaml': 'cards: [{ name: O, count: 6 }]',
    'data/pieces/g/die.yaml': 'kind: die\ntitle: Die',
  };
  const lines = [
    'Deal 2 (table of 2), 3 (table of 3) from Deck + Extra to the row.',
    'Deal 1 from Deck to each player.',
    'Deal 1 from Die to the first player.',
    'Deal 12 from Coins to the map.',
  ];
  const room = (await roomOf(files, { only: ['deck', 'other', 'die', 'coins'] })).sit('Ann', 'Bob').click('Set up');
  expect(room.widget('_steps').text.split('\n• ')).toEqual(['Set up by hand', ...lines]);
  expect([room.inside('deck').length, room.names('hand', 'Bob')]).toEqual([9, ['O', 'O']]);
  const { ObjectStates } = (await exported(files, 'tts', { dpi: 10 })).json('g.json');
  expect(
    ObjectStates.find(({ Name }) => Name === 'Notecard')
      .Description.split('\n')
      .slice(0, 4),
  ).toEqual(lines);
});

test('a deal that may leave a seat short of its own cards is left to the players', async () => {
  const room = await roomOf({
    ...setUp('deal: players, from: deck, to: the middle', 'deal: 1, from: deck, to: each player'),
    [DECK]: 'title: Deck\nper-player: true\ncards: [{ name: A, count: 2 }]',
  });
  expect(room.widget('_steps').text).toBe('Set up by hand\n• Deal 1 from Deck to each player.');
});

test('a table for two has two seats', async () => {
  const files = { ...setUp('deal: 1, from: deck, to: each player'), [DECK]: `cards:\n${numbered(9)}` };
  const room = (await roomOf(files, { players: 2 })).sit('Ann', 'Bob', 'Cat').click('Set up');
  expect(room.inside('hand').map(({ owner }) => owner)).toEqual(['Bob', 'Ann']);
});

test("an expansion deals its own, and leaves to the players a step that needs its base's cards", async () => {
  const steps = ['deal: 1, from: draw, to: each player', 'deal: 1, from: deck', 'deal: 1, from: own, to: each player'];
  const root = project({
    [GAME]: TABLE,
    [DECK]: `title: Deck\npile: draw\ncards:\n${numbered(9)}`,
    'data/games/more.yaml': `title: More\nextends: g\nsetup: [${steps.map((step) => `{ ${step} }`)}]`,
    'data/cards/more/extra.yaml': 'title: Extra\npile: draw\ncards: [{ name: X, count: 5 }]',
    'data/cards/more/own.yaml': 'cards: [{ name: O, count: 3 }]',
  });
  const room = (await roomOf(root, { targets: ['more'] })).sit('Ann', 'Bob').click('Set up');
  expect([room.names('hand'), room.inside('extra').length]).toEqual([['O', 'O'], 5]);
  expect(room.widget('_steps').text).toMatch(/1 from Deck \+ Extra to each player.\n• Deal 1 from Deck.$/);
});

test('an edition has no word of its source on the table, and still has its dice', async () => {
  const { 'data/rulebooks/g.md': _, ...kit } = KIT;
  const steps =
    '  - { deal: 1, from: deck, to: each player }\n  - { deal: 1, from: deck }\n  - { deal: 1, from: die }\n';
  const root = project({ ...kit, [GAME]: `${KIT[GAME]}setup:\n${steps}` });
  await translated(root, inGreek, 'el');
  const room = await roomOf(root, { lang: 'el' });
  room.click('_setup').click('_lock');
  const words = [...room.messages, ...room.all.flatMap(({ text = '', displayEmpty = '' }) => text + displayEmpty)];
  expect(words.filter((text) => /[a-z]{2}/i.test(text))).toEqual([]);
  expect(room.all.filter(({ type }) => type === 'dice')).toHaveLength(4);
});
