import { describe, expect, test } from 'vitest';
import { built } from '../support/project.ts';
import { BOARD, gridOf, kitOf, MM, mapOf, messagesOf, placesOf } from './support.ts';

const LEGEND = 'legend: { ".": {}, X: { blocks: true }, _: none }\n';
const wallsOf = async (board) => {
  const kit = await kitOf(board);
  expect(kit.diagnostics).toEqual([]);
  return kit.board.grid.walls.map(({ entry }) => entry.id).sort();
};
const WHOLE = { layout: 'single', bleed: '0' };

describe('a faulty map is an error where it was typed', () => {
  test.each([
    ['a short row', mapOf(['. . .', '. .', '. . .']), ['4:5 ragged-map']],
    ['a long first row', mapOf(['. . . .', '. . .', '. . .']), ['3:9 ragged-map']],
    ['an unknown symbol, once', mapOf(['. . .', '', '. ? .', '? . .']), ['5:5 unknown-symbol']],
    ['rows that YAML would fold', 'map: >\n  . .\n  . .\n', ['3:1 bad-value']],
    ['a wall under rows that are not lined up', mapOf(['. . .', '  -', '.  . .']), ['4:5 bad-wall']],
    ['a wall between cells that are apart', `${mapOf(['. . .'])}walls: [[a1, c1]]`, ['4:9 bad-wall']],
    ['a wall by no cell', `${mapOf(['. . .'])}walls: [[a9, north]]`, ['4:9 bad-wall']],
    ['a wall line in a hex map', `grid: hex\n${mapOf(['. .', '-', '. .'])}`, ['5:3 bad-wall']],
    ['a wall with a list for a cell', `${mapOf(['. .'])}walls: [[a1, [b1]]]`, ['4:14 bad-value']],
    ['no map', '', ['1:1 missing-key']],
  ])('%s', async (_, rest, expected) => {
    expect(await placesOf(`${LEGEND}${rest}`)).toEqual(expected);
  });

  test('rules are not checked against a map that could not be read', async () => {
    const rules = 'rules: [{ count: 9 }, { connected: true }]';
    expect(await messagesOf(`${LEGEND}${mapOf(['. ?'])}${rules}`)).toEqual(['"?" is not in the legend']);
  });

  test('a fault in the legend is reported once, however many cells have it', async () => {
    const legend =
      'fields: { kind: [floor] }\nlegend:\n  ".": { kind: flor, background: blu }\n  X: { blocks: true }\n';
    expect(await placesOf(legend + mapOf(['. . X', '. . X']))).toEqual([
      '3:16 bad-value',
      '3:34 unknown-color',
      '4:6 missing-key',
    ]);
  });

  test('a slip for a built-in field is warned of', async () => {
    expect(await placesOf(`legend: { X: { blocked: true } }\n${mapOf(['X X'])}`)).toContain('1:16 misspelt-field');
  });
});

describe('walls', () => {
  test('come from the map, round the outside too', async () => {
    const map = mapOf(['+-+', '|. .|.', ' ---', ' . . .|', '     -']);
    expect(await wallsOf(LEGEND + map)).toEqual([
      'a1-a2',
      'a1-north',
      'a1-west',
      'b1-b2',
      'b1-c1',
      'c2-east',
      'c2-south',
    ]);
  });

  test('come from the legend and from `walls`, each once', async () => {
    const board = `legend: { ".": {}, W: { walls: [east, south] } }\n${mapOf(['W|.', '. .'])}walls: [[A2, b2], [b1, north]]`;
    expect(await wallsOf(board)).toEqual(['a1-a2', 'a1-b1', 'a2-b2', 'b1-north']);
  });

  test.each([
    ['hex', 'b2-b3 b2-c1 b2-c3 b2-a2 b2-b1 b2-c2', 'north-east east south-east south-west west north-west'],
    ['hex-flat', 'b2-b1 b2-b3 b2-a2 b2-a3 b2-c2 b2-c3', 'north north-east south-east south south-west north-west'],
  ])('find the six neighbours in a %s grid', async (kind, walls, sides) => {
    const board = `grid: ${kind}\nlegend: { ".": {}, W: { walls: ${sides} } }\n${mapOf(['. . .', '. W .', '. . .'])}`;
    expect(await wallsOf(board)).toEqual(walls.split(' ').sort());
  });

  test.each(['full', 'low'])('and blocked cells show in %s ink', async (ink) => {
    const pixels = await (await built({ [BOARD]: LEGEND + mapOf(['.|. X']) }, { ...WHOLE, ink })).pixels(0, 8);
    const darkShare = (left) =>
      Array.from({ length: 160 }, (_, step) => pixels.at(left + step / 8, 12)).filter(([red]) => red < 170).length /
      160;
    expect(pixels.at(25.4 + 0.6, 12)[0]).toBeLessThan(60);
    expect(darkShare(28)).toBe(0);
    expect(darkShare(53)).toBeGreaterThan(ink === 'low' ? 0.05 : 0.9);
  });
});

test('symbols may be words, or letters with no spaces, and `none` is a gap', async () => {
  const idsOf = async (board) => (await kitOf(board)).board.entries.map(({ id, fields }) => `${id}=${fields.symbol}`);
  expect(await idsOf(`legend: { r1: {}, "10": {} }\n${mapOf(['r1 10', '10|r1'])}`)).toEqual([
    'a1=r1',
    'b1=10',
    'a2=10',
    'b2=r1',
  ]);
  expect(await idsOf(LEGEND + mapOf(['._X']))).toEqual(['a1=.', 'c1=X']);
});

test('a hex is `cell` across its flats', async () => {
  const { size } = (await kitOf(`grid: hex\ncell: 30mm\n${gridOf(4, 3)}`)).board;
  expect(size.width / MM).toBeCloseTo(135);
  expect(size.height / MM).toBeCloseTo(2.5 * 34.641);
});

test('cells that differ do not print alike', async () => {
  const board = `legend: { ".": {}, L: { kind: lava }, W: { background: blue } }\n${mapOf(['. L W'])}`;
  expect((await built({ [BOARD]: board }, WHOLE)).text).toBe('L');
  expect((await built({ [BOARD]: board }, { ...WHOLE, ink: 'low' })).text).toBe('L W');
});

test('the heading, coordinates and key are printed, the key in the order typed', async () => {
  const legend = 'legend: { B: { name: Bog*, text: Slow. }, "1": { name: Goal } }\n';
  const { text } = await built(
    { [BOARD]: `title: Fen\nheading: true\nkey: true\ncoordinates: true\ncell: 60mm\n${legend}${mapOf(['B 1'])}` },
    WHOLE,
  );
  expect(text).toMatch(/A A B B 1 1 B Bog\* Slow\. 1 Goal Fen$/);
});

test('a label that cannot fit is an error at the legend', async () => {
  const board = `cell: 8mm\nlegend:\n  S: { label: Headquarters }\n${mapOf(['S S'])}`;
  expect(await placesOf(board)).toEqual(['3:15 text-overflow']);
});

test('templates draw under the board and in each cell', async () => {
  const files = {
    [BOARD]: `title: Fen\nsize: 100mm\ntemplate: under\ncell-template: cell\nlegend: { a: { kind: bog } }\n${mapOf(['a a'])}`,
    'templates/under.yaml': 'background: "#00ff00"\ntext: "{{title}} has {{#each legend}}{{kind}}{{/each}}"',
    'templates/cell.yaml': 'text: "{{kind}}:{{id}}"',
  };
  const pdf = await built(files, WHOLE);
  expect(pdf.text).toBe('Fen has bog bog:a1 bog:b1');
  expect((await pdf.pixels(0)).at(40, 55)).toEqual([0, 255, 0]);
});

test.each([
  ['cells', gridOf(101, 100), /cells in one grid/],
  ['length of a side', `cell: 500mm\n${gridOf(7, 1)}`, /millimetres along one side of board: 3,500/],
  ['spaces', 'tracks: [{ spaces: 5000 }]', /spaces on one track/],
  ['spaces in all', 'tracks: [{ spaces: 1000, lanes: 12, shape: pegs }]', /spaces or slots on one board/],
  ['slots', 'slots: [{ size: 10mm, labels: 1-900 }]', /slots in one group/],
  ['places', `places:\n${'  - { at: [0, 0] }\n'.repeat(1001)}`, /places on one board/],
])('too many %s is one error', async (_, board, message) => {
  expect(await messagesOf(board)).toEqual([expect.stringMatching(message)]);
});

test('too many tiles is an error', async () => {
  const { diagnostics } = await kitOf('size: 2000mm\ntracks: [{ spaces: 5 }]', { paper: '50mm' });
  expect(diagnostics.map(({ code }) => code)).toEqual(['over-limit']);
});

test.each(['hex', 'hex-flat'])("a cell template's text and border keep inside a %s", async (kind) => {
  const files = {
    [BOARD]: `grid: ${kind}\ncell: 30mm\ncell-template: c\nlegend: { a: {} }\nmap: a`,
    'templates/c.yaml': 'text: Forest is a long way off\nborder-width: 2mm\nborder-color: "#ff0000"',
  };
  const pdf = await built(files, WHOLE);
  expect([pdf.diagnostics, pdf.text]).toEqual([[], expect.stringContaining('Forest is a long way off')]);
  const { at } = await pdf.pixels(0, 10);
  expect(kind === 'hex' ? at(8, 5.2) : at(5.2, 8)).toEqual([255, 0, 0]);
});
