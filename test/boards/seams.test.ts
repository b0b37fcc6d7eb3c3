import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Region } from '../../src/geometry/region.ts';
import { centerOf, fitsIn, inset, transformPath, translation, turned } from '../../src/geometry/shapes.ts';
import { printableArea } from '../../src/model/print.ts';
import { cellCenter, cellCorners, cellsOf } from '../../src/model/project/grid.ts';
import { assembleSheets } from '../../src/pipeline/assemble.ts';
import { prepareKits } from '../../src/pipeline/prepare.ts';
import { printedItems } from '../../src/pipeline/printed.ts';
import { REPOSITORY } from '../support/project.ts';
import { expectReference, picturesOf } from '../support/references.ts';
import { BOARD, gridOf, kitOf, MM } from './support.ts';

/** On the board: what each tile shows, and the paper that is left once it is cut out. */
async function tilesOf(kit) {
  return (await printedItems(kit)).map(({ front }) => {
    const [{ clip, transform }, , , cut] = front.marks;
    const onBoard = (path) => new Region(transformPath(path, translation(-transform[4], -transform[5])));
    return { front, shows: onBoard(clip), paper: onBoard(cut.path) };
  });
}

const isWhole = (tiles, points) => tiles.some(({ shows }) => points.every(({ x, y }) => shows.holds(x, y)));

function rimOf(rect, isRound = false) {
  const [{ x, y }, { width, height }] = [centerOf(rect), inset(rect, 0.1)];
  return Array.from({ length: 32 }, (_, step) => {
    const [dx, dy] = [Math.cos((step * Math.PI) / 16), Math.sin((step * Math.PI) / 16)];
    const reach = isRound ? 2 : 2 * Math.max(Math.abs(dx), Math.abs(dy));
    return { x: x + (dx * width) / reach, y: y + (dy * height) / reach };
  });
}

/** Glued in order, the tiles show each point of the board once, and no tab shows, on the board or past it. */
function expectTheBoard(tiles, kit) {
  const { width, height } = kit.items[0].front;
  const area = printableArea(kit.settings);
  for (const { front } of tiles) expect(fitsIn(front, area) || fitsIn(front, turned(area))).toBe(true);
  const wrong = [];
  for (let x = -20.137; x < width + 20; x += 7.31) {
    for (let y = -20.291; y < height + 20; y += 7.13) {
      const showing = tiles.filter(({ shows }) => shows.holds(x, y));
      const isOnBoard = x > 0 && y > 0 && x < width && y < height;
      const top = tiles.findLast(({ paper }) => paper.holds(x, y));
      if (showing.length !== Number(isOnBoard) || top !== showing[0]) wrong.push([x / MM, y / MM]);
    }
  }
  expect(wrong).toEqual([]);
}

const papers = fc.constantFrom('a4', 'letter', 'a5', 'a4 landscape');

test('the tiles of any hex grid make the board, and each cell is whole on one', async () => {
  const side = fc.integer({ min: 1, max: 14 });
  const cell = fc.integer({ min: 14, max: 50 });
  const holds = async (kind, columns, rows, cell, paper, more) => {
    const kit = await kitOf(`grid: ${kind}\ncell: ${cell}mm\n${more}\n${gridOf(columns, rows)}`, { paper });
    const [tiles, { grid }] = [await tilesOf(kit), kit.board];
    expectTheBoard(tiles, kit);
    const cut = cellsOf(grid).filter(
      (one) => !isWhole(tiles, cellCorners(grid, cellCenter(grid, one), grid.cell - 0.1)),
    );
    expect(cut).toHaveLength(0);
  };
  const [kinds, more] = [fc.constantFrom('hex', 'hex-flat'), fc.constantFrom('', 'heading: true', 'coordinates: true')];
  await fc.assert(fc.asyncProperty(kinds, side, side, cell, papers, more, holds), { seed: 15, numRuns: 50 });
});

test('the tiles of any map make the board, however its seams bend', async () => {
  const side = fc.integer({ min: 250, max: 560 });
  const share = fc.integer({ min: 8, max: 92 });
  let bends = 0;
  const holds = async (width, height, points, paper) => {
    const places = points.map(([x, y], index) => `{ name: P${index}, at: [${x}%, ${y}%] }`);
    const links = points.slice(1).map((_, index) => `[p${index}, p${index + 1}]`);
    const board = `size: ${width}mm x ${height}mm\nspots: 9\nplaces: [${places}]\nlinks: [${links}]`;
    const kit = await kitOf(board, { paper });
    const tiles = await tilesOf(kit);
    expectTheBoard(tiles, kit);
    bends += Number(tiles.some(({ front }) => front.marks[0].clip.length > 5));
  };
  const points = fc.array(fc.tuple(share, share), { minLength: 8, maxLength: 14 });
  await fc.assert(fc.asyncProperty(side, side, points, papers, holds), { seed: 15, numRuns: 25 });
  expect(bends).toBeGreaterThan(10);
});

test.each([
  ['alpha-complex', 'food-vats', 'a4', 2],
  ['alpha-complex', 'food-vats', 'letter', 3],
  ['stakeout', 'city', 'a4', 4],
  ['stakeout', 'city', 'letter', 4],
  ['scp', 'mat', 'a4', 4],
  ['scp', 'mat', 'letter', 5],
])('%s: %s on %s takes %i sheets, with no place, spot or slot cut', async (game, id, paper, sheets) => {
  const [whole] = (await prepareKits({ root: REPOSITORY, targets: [game], paper, layout: 'fronts', cover: false }))
    .kits;
  const kit = { ...whole, rulebook: [], items: whole.items.filter(({ component }) => component.id === id) };
  const [tiles, { places, labels, slots }] = [await tilesOf(kit), kit.items[0].plan];
  const boxes = slots.flatMap(({ rect, boxes }) =>
    boxes.map((box) => ({ ...box.rect, x: rect.x + box.rect.x, y: rect.y + box.rect.y })),
  );
  const rims = [
    ...[...places.map(({ rect }) => rect), ...boxes].map((rect) => rimOf(rect)),
    ...labels.map((spot) => rimOf(spot, true)),
  ];
  expect(rims).toHaveLength({ 'food-vats': 0, city: 116, mat: 25 }[id]);
  expect(rims.filter((rim) => !isWhole(tiles, rim))).toHaveLength(0);
  expectTheBoard(tiles, kit);
  expect(await assembleSheets(kit)).toHaveLength(sheets);
});

test('tiles of hexes, and tiles bent round spots, look as they did', async () => {
  const files = {
    [BOARD]: `grid: hex\ncell: 24mm\nlegend: { ".": { background: "#dfeac6" } }\n${gridOf(8, 9)}`,
    'data/boards/g/roads.yaml': `size: 250mm x 170mm
spots: 7
spot-size: 12mm
places:
  - { name: A, at: [60mm, 40mm] }
  - { name: B, at: [190mm, 50mm] }
  - { name: C, at: [66mm, 130mm] }
  - { name: D, at: [196mm, 120mm] }
links: [[a, b], [c, d]]`,
  };
  await expectReference('seams', await picturesOf(files, { layout: 'fronts', paper: 'a5' }, { perMm: 2 }));
});
