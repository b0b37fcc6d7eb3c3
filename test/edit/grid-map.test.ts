import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadProjects } from '../../src/load/index.ts';
import { Problems } from '../../src/model/diagnostics/diagnostic.ts';
import { neighbourOf, oppositeSide } from '../../src/model/project/grid.ts';
import { applyActions } from '../../src/pipeline/edit.ts';
import { project } from '../support/project.ts';

const FILE = 'data/boards/g/b.yaml';
const LEGEND = '# The hall.\nlegend:\n  ".": {}\n  X: { blocks: true } # a pillar\n';

function boardOf(text) {
  const root = project({ [FILE]: text });
  return {
    text: () => readFileSync(join(root, FILE), 'utf8'),
    act: (action) => applyActions(root, [{ ...action, game: 'g', component: 'b' }]),
    async grid() {
      const problems = new Problems();
      const [{ games }] = await loadProjects(root, ['g'], problems);
      expect(problems.list()).toEqual([]);
      return games[0].components[0].grid;
    },
  };
}

test('cells and walls are painted into the map as a person would type them', async () => {
  const board = boardOf(`${LEGEND}map: |\n  . . .\n  . . .\ncell: 20mm\n`);
  const before = board.text();
  const sides = [
    { column: 0, row: 0, side: 1 },
    { column: 2, row: 0, side: 2 },
    { column: 1, row: 1, side: 0 },
    { column: 1, row: 0, side: 2 },
  ];
  await board.act({ do: 'paint', symbol: 'X', cells: [{ column: 2, row: 1 }] });
  await board.act({ do: 'walls', isWalled: true, sides });
  expect(board.text()).toBe(`${LEGEND}map: |\n  .|. .\n    - -\n  . . X\ncell: 20mm\n`);
  await board.act({ do: 'walls', isWalled: false, sides });
  await board.act({ do: 'paint', symbol: '.', cells: [{ column: 2, row: 1 }] });
  expect(board.text()).toBe(before);
});

test('a wall that the legend gives says where to take it away', async () => {
  const { diagnostics } = await boardOf('legend:\n  N: { walls: [north] }\nmap: |\n  N\n  N\n').act({
    do: 'walls',
    isWalled: false,
    sides: [{ column: 0, row: 0, side: 2 }],
  });
  expect(diagnostics[0]).toMatchObject({
    message: 'every "N" has a wall to the north',
    hint: expect.stringContaining('legend'),
  });
});

test.each([
  ['spaced, with walls', 'map: |\n  . .|. X\n  +-+ +\n  . . . .\n  X . . .|\nwalls:\n  - [a2, a3]\n  - [B1, north]\n'],
  ['unspaced', 'map: |\n  ....\n  .X..\n  ....\n'],
  ['of words', '  Pit: {}\n  🌲: {}\nmap: |\n  . . . .\n    -\n  . X . .\n  . . . .\n'],
  ['of hexes', 'grid: hex\nmap: |2\n   . . . .\n  . X . .\n   . . . .\n'],
  ['of flat hexes', 'grid: hex-flat\nmap: |\n  . . . .\n  . X . .\n  . . . .\n'],
  ['with CRLF', 'map: |\r\n  . . . .\r\n  . X . .\r\n  . . . .\r\n'],
])('on a map %s, any strokes give just the cells and walls that were painted', async (_, map) => {
  const board = boardOf((map.includes('\r') ? LEGEND.replaceAll('\n', '\r\n') : LEGEND) + map);
  const symbols = map.includes('Pit') ? ['.', 'X', 'Pit', '🌲'] : ['.', 'X'];
  const place = fc.record({ column: fc.nat(3), row: fc.nat(2), side: fc.nat(map.includes('hex') ? 5 : 3) });
  const stroke = fc.tuple(
    fc.constantFrom(true, true, false, false, ...symbols),
    fc.array(place, { minLength: 1, maxLength: 5 }),
  );
  const stateOf = ({ cells }) =>
    cells.map(({ symbol, walls }) => ({ symbol, walls: Array.from({ length: 6 }, (_, side) => !!walls[side]) }));
  let grid = await board.grid();
  for (const [what, places] of fc.sample(stroke, { seed: 24, numRuns: 30 })) {
    const wanted = stateOf(grid);
    const at = ({ column, row }) => row * grid.columns + column;
    for (const { side, ...one } of places) {
      const other = neighbourOf(grid, grid.cells[at(one)], side);
      if (typeof what === 'string') wanted[at(one)].symbol = what;
      else wanted[at(one)].walls[side] = what;
      if (typeof what !== 'string' && other) wanted[at(other)].walls[oppositeSide(grid, side)] = what;
    }
    const cells = places.map(({ column, row }) => ({ column, row }));
    expect(
      await board.act(
        typeof what === 'string'
          ? { do: 'paint', symbol: what, cells }
          : { do: 'walls', isWalled: what, sides: places },
      ),
    ).toMatchObject({ ok: true });
    grid = await board.grid();
    expect(stateOf(grid), board.text()).toEqual(wanted);
  }
  expect(board.text()).toMatch(/^# The hall.\r?\nlegend:.*# a pillar/s);
});

test.each([
  ['', '  X . .|\n  -\n  . .|.\n      -\n', '  X . .|.\n  -\n  . .|. .\n      -\n  . . . .\n'],
  ['', '  X..\n  ...\n', '  X...\n  ....\n  ....\n'],
  ['grid: hex\n', '  X . .\n   . . .\n', '  X . . .\n   . . . .\n  . . . .\n'],
])('a grid gains a column and a row, and loses them again: %s%j', async (kind, before, after) => {
  const fileWith = (map) => `${kind}${LEGEND}map: |\n${map}cell: 20mm\n`;
  const board = boardOf(fileWith(before));
  for (const line of ['column', 'row']) await board.act({ do: 'resize-grid', line, isAdded: true });
  expect(board.text()).toBe(fileWith(after));
  expect(await board.grid()).toMatchObject({ columns: 4, rows: 3 });
  for (const line of ['column', 'row']) await board.act({ do: 'resize-grid', line, isAdded: false });
  expect(board.text()).toBe(fileWith(before));
});

test('listed walls go with their row, and the last row stays', async () => {
  const board = boardOf(`${LEGEND}map: |\n  . .\n  . .\nwalls: [[a1, b1], [a2, b2]]\n`);
  const drop = { do: 'resize-grid', line: 'row', isAdded: false };
  await board.act(drop);
  expect(board.text()).toBe(`${LEGEND}map: |\n  . .\nwalls: [[a1, b1]]\n`);
  expect(await board.act(drop)).toMatchObject({ ok: false });
});
