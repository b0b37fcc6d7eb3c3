import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { regionOf } from '../../src/geometry/region.ts';
import { boundsOf, fitsIn, transformPath, turned } from '../../src/geometry/shapes.ts';
import { faceHash } from '../../src/model/face/face-hash.ts';
import { printableArea } from '../../src/model/print.ts';
import { placementMatrix } from '../../src/model/sheet.ts';
import { assembleSheets } from '../../src/pipeline/assemble.ts';
import { printedItems } from '../../src/pipeline/printed.ts';
import { built } from '../support/project.ts';
import { BOARD, gridOf, kitOf, MM } from './support.ts';

const LEGEND = `legend:
  ".": {}
  X: { blocks: true }
  S: { label: "8", background: red }
  C: { icon: game-icons:two-coins, label: Coins }
`;
const pattern = (x, y) => '..S.X.C'[(3 * x + 5 * y) % 7];

const MIXED = `size: 430mm x 330mm
spots: 3
places:
  - { name: Docks, number: 1, at: [60mm, 60mm] }
  - { name: Market, number: 2, at: [215mm, 165mm], background: red }
  - { name: Bank, number: 3, at: [370mm, 70mm] }
links: [[docks, market], [market, bank]]
tracks: [{ shape: edge, spaces: 80 }, { name: Alarm, spaces: 0-20 }]
slots: [{ name: Pile, size: mini-euro, count: 6 }]
`;

/** The part of the board that a tile shows, and where that is on the tile. */
function partOf({ marks: [{ clip, transform }] }) {
  const shown = boundsOf(clip);
  return { shown, region: regionOf(clip), part: { ...shown, x: shown.x - transform[4], y: shown.y - transform[5] } };
}

describe('tiles reassemble into the whole board', () => {
  test.each([
    ['a grid', `${LEGEND}${gridOf(12, 12, pattern)}walls: [[f3, g3], [c6, c7]]`, 'a4'],
    ['a grid on turned tiles', `${LEGEND}${gridOf(20, 7, pattern)}`, 'letter'],
    ['a hex grid', `grid: hex\n${LEGEND}${gridOf(10, 13, pattern)}`, 'a4'],
    ['a flat-topped hex grid', `grid: hex-flat\n${LEGEND}${gridOf(17, 12, pattern)}`, 'letter'],
    ['a map with tracks and slots', MIXED, 'letter'],
  ])('%s', async (_, board, paper) => {
    const options = { paper, layout: 'fronts', cover: false };
    const whole = await built({ [BOARD]: board }, { layout: 'single', bleed: '0' });
    const [tiled, reference] = [await built({ [BOARD]: board }, options), await whole.pixels(0, 3)];
    const sheets = await assembleSheets(await kitOf(board, options));
    const [step, rim] = [0.9, 2];
    const covered = new Map();
    let compared = 0;
    let wrong = 0;
    for (const [page, { placements }] of sheets.entries()) {
      const pixels = await tiled.pixels(page, 3);
      for (const placement of placements) {
        const { shown, region, part } = partOf(placement.face);
        const [left, top, right, bottom] = [part.x, part.y, part.x + part.width, part.y + part.height].map(
          (at) => at / MM,
        );
        for (let row = Math.ceil(top / step - 0.37); (row + 0.37) * step < bottom; row++) {
          for (let column = Math.ceil(left / step - 0.37); (column + 0.37) * step < right; column++) {
            const [x, y] = [(column + 0.37) * step, (row + 0.37) * step];
            const onTile = ['M', shown.x + (x - left) * MM, shown.y + (y - top) * MM];
            if (!region.holds(onTile[1], onTile[2])) continue;
            covered.set(row * 1e4 + column, (covered.get(row * 1e4 + column) ?? 0) + 1);
            // Cut lines and ticks lie along the rim, and the edges of marks fall on pixels differently.
            if (region.isStrokedAt(onTile[1], onTile[2], rim * MM)) continue;
            const wanted = reference.at(x, y);
            const isNear = (color) => color.every((value, channel) => Math.abs(value - wanted[channel]) < 6);
            const around = [-0.34, 0, 0.34].flatMap((dx) => [-0.34, 0, 0.34].map((dy) => reference.at(x + dx, y + dy)));
            if (!around.every(isNear)) continue;
            const [[, pageX, pageY]] = transformPath([onTile], placementMatrix(placement));
            compared++;
            const found = pixels.at(pageX / MM, pageY / MM);
            if (found.some((value, channel) => Math.abs(value - wanted[channel]) > 40)) wrong++;
          }
        }
      }
    }
    const [{ width, height }] = whole.pages;
    expect(sheets.length).toBeGreaterThan(1);
    expect(covered.size).toBe(Math.ceil(width / step - 0.37) * Math.ceil(height / step - 0.37));
    expect(new Set(covered.values())).toEqual(new Set([1]));
    expect(compared).toBeGreaterThan(covered.size / 2);
    expect(wrong).toBe(0);
  });

  test.each(['a4', 'letter'])('on %s each cell is printed once, an inch from the next', async (paper) => {
    const board = `derive: { label: "r{{row}}c{{column}}" }\n${gridOf(9, 12)}`;
    const { pages } = await built({ [BOARD]: board }, { paper, layout: 'fronts' });
    const cells = pages.map(({ runs }) =>
      runs.flatMap(({ text, x, y, width, angle }) => {
        const [, row, column] = /^r(\d+)c(\d+)$/.exec(text) ?? [];
        return row ? { row, column, x: x + (angle ? 0 : width / 2), y: y + (angle ? width / 2 : 0), text } : [];
      }),
    );
    expect(new Set(cells.flat().map(({ text }) => text)).size).toBe(108);
    expect(cells.flat()).toHaveLength(108);
    for (const [first, ...others] of cells) {
      for (const { row, column, x, y } of others)
        expect(Math.hypot(x - first.x, y - first.y)).toBeCloseTo(
          25.4 * Math.hypot(row - first.row, column - first.column),
          0,
        );
    }
  });
});

test.each([
  [7, '1in', 'a4', 1],
  [7, '1in', 'letter', 1],
  [8, '25mm', 'a4', 1],
  [9, '1in', 'a4', 2],
  [9, '1in', 'letter', 2],
  [12, '25mm', 'a4', 2],
  [12, '25mm', 'letter', 3],
  [12, '25mm', 'a2', 1],
  [40, '1in', 'a4', 24],
])('%i cells a side of %s on %s take %i pages', async (side, cell, paper, pages) => {
  const kit = await kitOf(`cell: ${cell}\n${gridOf(side, side)}`, { paper, layout: 'fronts', cover: false });
  expect(await assembleSheets(kit)).toHaveLength(pages);
});

test('a 7x7 of one inch is one page with its heading, coordinates and key too', async () => {
  const board = `heading: true\nkey: true\ncoordinates: true\nlegend: { ".": { name: Floor } }\n${gridOf(7, 7)}`;
  expect((await built({ [BOARD]: board }, { layout: 'fronts' })).pages).toHaveLength(1);
});

test('tiles say what they are and what to glue, and the cover counts one board', async () => {
  const pdf = await built({ [BOARD]: `title: Maze\n${gridOf(12, 12)}` }, { layout: 'fronts', cover: true });
  expect(pdf.pages[0].text).toMatch(/1 Maze p\. 2–4/);
  for (const name of ['A1', 'B1', 'A2', 'B2']) expect(pdf.text).toContain(`Maze, tile ${name}`);
  expect(pdf.text.match(/Glue under tile \w+/g).sort()).toEqual(
    ['A2', 'B1', 'B2', 'B2'].map((name) => `Glue under tile ${name}`),
  );
});

test('any grid is cut between cells, into tiles that fit the paper', async () => {
  const cases = fc.record({
    columns: fc.integer({ min: 1, max: 24 }),
    rows: fc.integer({ min: 1, max: 24 }),
    cell: fc.integer({ min: 8, max: 60 }),
    paper: fc.constantFrom('a4', 'letter', 'a5', 'a4 landscape', '100mm x 150mm'),
    margin: fc.constantFrom('0', '5mm', '12mm'),
  });
  const holds = async ({ columns, rows, cell, ...options }) => {
    const kit = await kitOf(`cell: ${cell}mm\n${gridOf(columns, rows)}`, options);
    fc.pre(kit.diagnostics.length === 0);
    const area = printableArea(kit.settings);
    const tiles = await printedItems(kit);
    const cells = tiles.map(({ front }) => {
      expect(fitsIn(front, area) || fitsIn(front, turned(area))).toBe(true);
      const { x, y, width, height } = partOf(front).part;
      for (const length of [x, y, width, height])
        expect(length / MM / cell).toBeCloseTo(Math.round(length / MM / cell), 5);
      return (width * height) / (cell * MM) ** 2;
    });
    expect(cells.reduce((total, count) => total + count)).toBeCloseTo(columns * rows, 3);
  };
  await fc.assert(fc.asyncProperty(cases, holds), { seed: 4, numRuns: 40 });
});

test('a seam goes round a place where it can', async () => {
  const kit = await kitOf('size: 340mm x 200mm\nplaces: [{ name: Middle, at: [50%, 50%] }]');
  const [, second] = await printedItems(kit);
  expect(Math.abs(partOf(second.front).part.x / MM - 170)).toBeGreaterThan(11);
});

test.each(['X', 'S', 'C'])('a cell beside a seam that becomes %s changes one tile', async (symbol) => {
  const hashes = async (symbolAt) => {
    const tiles = await printedItems(await kitOf(`${LEGEND}${gridOf(12, 12, symbolAt)}`));
    return tiles.map(({ id, front }) => `${id} ${faceHash(front)}`);
  };
  const before = await hashes();
  for (const [column, row, tile] of [
    [5, 9, 'a1'],
    [6, 10, 'b2'],
  ]) {
    const after = await hashes((x, y) => (x === column && y === row ? symbol : '.'));
    expect(after.filter((hash) => !before.includes(hash)).map((hash) => hash.slice(0, 2))).toEqual([tile]);
  }
});

test('the kit keeps a board whole, and `single` prints it so', async () => {
  const { items } = await kitOf(gridOf(12, 10));
  expect(items.map(({ front }) => [front.width, front.height])).toEqual([[12 * 72, 10 * 72]]);
  const { pages } = await built({ [BOARD]: gridOf(12, 10) }, { layout: 'single', bleed: '0' });
  expect(pages.map(({ width, height }) => [width.toFixed(1), height.toFixed(1)])).toEqual([['304.8', '254.0']]);
});
