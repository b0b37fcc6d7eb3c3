import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { built } from '../support/project.ts';
import { BOARD, kitOf, MM, messagesOf, placesOf } from './support.ts';

const WHOLE = { layout: 'single', bleed: '0' };
const SQUARE = `size: 200mm
places:
  - { name: A, at: [40mm, 40mm] }
  - { name: B, at: [160mm, 40mm] }
  - { name: C, at: [160mm, 160mm] }
  - { name: D, at: [40mm, 160mm] }
`;
const CARDS = { 'data/cards/g/loot.yaml': 'size: 40mm x 60mm\ncards: [{ name: Gem }]' };

describe('places and links', () => {
  test.each([
    ['a link to nowhere', 'links: [[a, e]]', ['7:13 broken-reference']],
    ['a link to itself', 'links: [[a, a]]', ['7:9 bad-link']],
    ['a link twice', 'links: [[a, b], [b, a]]', ['7:17 bad-link']],
    ['a link with copies', 'links: [{ between: [a, b], count: 2 }]', ['7:35 bad-value']],
    [
      'a faulty type of a link',
      'links: [[a, b]]\nlink-fields: { toll: { ref: tols, optional: true } }',
      ['8:22 broken-reference'],
    ],
    ['a link with three ends', 'links: [[a, b, c]]', ['7:9 bad-link']],
    ['crossing links', 'links: [[a, c], [b, d]]', ['7:17 crossing-links']],
    ['a bridge', 'links: [{ between: [a, c], allow: crossing-links }, [b, d]]', []],
    [
      'a link led round',
      'links: [[a, c], { between: [b, d], via: [[190mm, 40mm], [190mm, 190mm], [40mm, 190mm]] }]',
      [],
    ],
    ['a link through a place', '  - { name: E, at: [50%, 50%] }\nlinks: [[a, c]]', ['8:9 crossing-links']],
    ['overlapping places', '  - { name: E, at: [55mm, 40mm] }', ['7:20 overlapping-places']],
    ['circles whose boxes alone overlap', '  - { name: E, at: [58mm, 58mm] }', []],
    ['a place off the board', '  - { at: [195mm, 100mm] }', ['7:11 off-board']],
    ['a place with no position', '  - { name: E }', ['7:5 missing-key']],
    ['a position with no unit', '  - { name: E, at: [100, 100] }', ['7:20 bad-value']],
    ['too many spots for a link', 'links: [{ between: [a, b], spots: 12 }]', ['7:9 crowded-link']],
    [
      'an undeclared field of a link',
      'link-fields: { toll: integer }\nlinks: [{ between: [a, b], toll: x }]',
      ['8:34 bad-value'],
    ],
    ['a slot on a place', 'slots: [{ size: 30mm, at: [60mm, 40mm] }]', ['7:27 overlapping-parts']],
  ])('%s', async (_, rest, expected) => {
    expect(await placesOf(SQUARE + rest)).toEqual(expected);
  });

  test('spots are numbered from the first place, along the link', async () => {
    const { pages } = await built({ [BOARD]: `${SQUARE}links: [{ between: [c, b], spots: 3 }]` }, WHOLE);
    const spots = ['1', '2', '3'].map((number) => pages[0].runs.find(({ text }) => text === number));
    for (const { x, width } of spots) expect(x + width / 2).toBeCloseTo(160, 0);
    expect(spots.map(({ y }) => (y - spots[1].y).toFixed(1))).toEqual(['11.5', '0.0', '-11.5']);
  });

  test('places and links may come from spreadsheets', async () => {
    const { board, diagnostics } = await kitOf(
      'places: places.csv\nlinks: links.csv',
      {},
      {
        'data/boards/g/places.csv': 'name,at\nOld Mill,"30mm, 30mm"\nFord,"120mm, 30mm"\n',
        'data/boards/g/links.csv': 'between,spots\n"Old Mill, ford",2\n',
      },
    );
    expect(diagnostics).toEqual([]);
    expect(board.links.map(({ entry, spots }) => [entry.id, spots])).toEqual([['old-mill-ford', 2]]);
  });

  test('a place template stands for the shape and the name', async () => {
    const files = {
      [BOARD]: `heading: false\nplace-template: room\n${SQUARE}links: [[a, b]]`,
      'templates/room.yaml': 'text: "{{name}}{{degree}}"',
    };
    expect((await built(files, WHOLE)).text).toBe('A1 B1 C0 D0');
  });

  test('names never touch one another or a place, unless that is warned of', async () => {
    const jitter = fc.array(fc.tuple(fc.integer({ min: -7, max: 7 }), fc.integer({ min: -7, max: 7 })), {
      minLength: 16,
      maxLength: 16,
    });
    const holds = async (offsets) => {
      const centers = offsets.map(([dx, dy], index) => [
        35 + (index % 4) * 40 + dx,
        35 + Math.floor(index / 4) * 40 + dy,
      ]);
      const places = centers.map(([x, y], index) => `  - { name: Harbourside${index}, at: [${x}mm, ${y}mm] }\n`);
      const { pages, diagnostics } = await built(
        { [BOARD]: `size: 190mm\nheading: false\nplaces:\n${places.join('')}` },
        WHOLE,
      );
      fc.pre(diagnostics.length === 0);
      const boxes = pages[0].runs.map(({ x, y, width, size }) => [x, y - (0.75 * size) / MM, x + width, y]);
      expect(boxes).toHaveLength(16);
      for (const [index, [left, top, right, bottom]] of boxes.entries()) {
        for (const other of boxes.slice(0, index))
          expect(left < other[2] && other[0] < right && top < other[3] && other[1] < bottom).toBe(false);
        for (const [x, y] of centers)
          expect(Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom))).toBeGreaterThan(11);
      }
    };
    await fc.assert(fc.asyncProperty(jitter, holds), { seed: 4, numRuns: 8 });
  });

  test('a name with no room is warned of, and is an error once it leaves the board', async () => {
    expect(await placesOf('size: 26mm\nplaces: [{ name: Somewhere, at: [50%, 50%] }]')).toEqual([
      '2:10 crowded-label',
      '2:18 hidden-text',
    ]);
  });
});

describe('tracks', () => {
  const runsOf = async (track) => (await built({ [BOARD]: `heading: false\ntracks: [${track}]` }, WHOLE)).pages[0].runs;
  const middleOf = ({ x, width, y }) => [x + width / 2, y];

  test.each([
    ['{ spaces: 0-6 }', 7],
    ['{ spaces: 0-6, direction: up }', 7],
    ['{ spaces: 0-24, shape: snake, per-row: 6, direction: left }', 25],
    ['{ spaces: 0-39, shape: edge }', 40],
    ['{ spaces: 0-40, shape: edge }', 41],
  ])('%s runs from each space to one beside it', async (track, count) => {
    const runs = await runsOf(track);
    expect(runs.map(({ text }) => Number(text))).toEqual([...Array(count).keys()]);
    for (const [index, run] of runs.slice(1).entries()) {
      const [[x1, y1], [x2, y2]] = [middleOf(runs[index]), middleOf(run)];
      expect(Math.min(Math.abs(x2 - x1), Math.abs(y2 - y1))).toBeLessThan(0.2);
      expect(Math.hypot(x2 - x1, y2 - y1)).toBeGreaterThan(13.9);
      expect(Math.hypot(x2 - x1, y2 - y1)).toBeLessThan(19);
    }
  });

  test('a peg board has every hole of every lane, in fives, on one page', async () => {
    const board = 'tracks: [{ shape: pegs, spaces: 120, lanes: 4, marks: { 90: Skunk } }]';
    const [track] = (await kitOf(board)).board.tracks;
    const pdf = await built({ [BOARD]: board }, WHOLE);
    const pixels = await pdf.pixels(0);
    const holes = track.rects.flat().map(({ x, y }) => [(track.rect.x + x) / MM + 2.5, (track.rect.y + y) / MM + 2.5]);
    expect(new Set(holes.map(String)).size).toBe(480);
    for (const [x, y] of holes) {
      expect(pixels.at(x, y)).toEqual([255, 255, 255]);
      expect(Math.min(...pixels.at(x, y + 1.9))).toBeLessThan(200);
    }
    expect(holes.slice(1, 7).map(([x], index) => Math.round(x - holes[index][0]))).toEqual([5, 5, 5, 5, 8, 5]);
    expect(pdf.text).toMatch(/85 90 Skunk 95 .* 120 Finish/);
    expect((await built({ [BOARD]: board }, { layout: 'fronts', paper: 'letter' })).pages).toHaveLength(1);
  });

  test.each([
    ['tracks: [{ spaces: 5, marks: { 9: End } }]', 'the track has no space "9"'],
    ['tracks: [{ spaces: [a, [b], c] }]', 'an item of spaces must be text, not a list'],
    ['tracks: [{ spaces: 1 }]', 'a track needs two spaces or more, not "1"'],
    ['tracks: [{ spaces: 5, per-row: 2 }]', 'a track of the shape straight takes no per-row'],
    ['size: 100mm\ntracks: [{ spaces: 200, shape: edge }]', '200 spaces round this board would each be 1.5mm long'],
    [
      'size: 100mm\ntracks: [{ spaces: 10 }]',
      'a track (153.5 x 14mm) reaches past the edge of the board, which is 100 x 100mm',
    ],
  ])('%s is refused', async (board, message) => {
    expect(await messagesOf(board)).toEqual([message]);
  });
});

describe('slots', () => {
  test('are a millimetre larger all round than what they hold, and turn', async () => {
    const { board } = await kitOf('slots: [{ for: loot }, { for: loot, count: 2, rotate: 90 }]', {}, CARDS);
    expect(board.slots.map(({ rect }) => [rect.width, rect.height].map((side) => Math.round(side / MM)))).toEqual([
      [42, 62],
      [62, 88],
    ]);
  });

  test('show their name and labels', async () => {
    const board = 'heading: false\nslots: [{ for: loot }, { name: Market, for: loot, labels: 1-2 }]';
    expect((await built({ [BOARD]: board, ...CARDS }, { ...WHOLE, only: ['board'] })).text).toBe(
      'Loot Market 1 Market 2',
    );
  });

  test('for a deck that does not exist are an error', async () => {
    expect(await placesOf('slots: [{ for: lot }]', CARDS)).toEqual(['1:16 broken-reference']);
  });
});
