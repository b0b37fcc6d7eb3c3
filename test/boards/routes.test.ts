import fc from 'fast-check';
import { expect, test } from 'vitest';
import { docPages } from '../../scripts/doc-examples.mjs';
import { loadProjects } from '../../src/load/index.ts';
import { Problems } from '../../src/model/diagnostics/diagnostic.ts';
import { validateGame } from '../../src/validate/index.ts';
import { project } from '../support/project.ts';
import { gridOf, mapOf } from './support.ts';

const LEGEND = `legend: { ".": { kind: floor }, X: { kind: rock, blocks: true }, "~": { kind: bog, cost: 3 }, O: { kind: tube }, R: { kind: gate, hue: red }, B: { kind: gate, hue: blue } }\n`;
const at = (id, board) => `cell.id == "${id}"${board ? ` && cell.component == "${board}"` : ''}`;

/** What these rules of the game say of these boards, each a map's rows or a whole file. */
async function problemsOf(boards, ...rules) {
  const files = Object.entries(boards).map(([id, rows]) => [
    `data/boards/g/${id}.yaml`,
    typeof rows === 'string' ? rows : LEGEND + mapOf(rows),
  ]);
  const game = `title: Game\nrules:\n${rules.map((rule) => `  - ${JSON.stringify(rule)}\n`).join('')}`;
  const problems = new Problems();
  const root = project({ ...Object.fromEntries(files), 'data/games/g.yaml': game });
  await validateGame((await loadProjects(root, [], problems))[0].games[0], problems);
  return problems.list();
}

const said = async (...given) => (await problemsOf(...given)).map(({ message }) => message);

test("the manual's example holds, and needs its jumps", async () => {
  const { text } = docPages().find(({ name }) => name === 'boards');
  const cellar = `legend: { ".": {} }\n${gridOf(3, 3)}${/# In the file of a board `cellar`[\s\S]*?(?=```)/.exec(text)[0]}`;
  const quiet = { assert: true };
  expect(await said({ cellar }, quiet)).toEqual([]);
  expect(await said({ cellar: cellar.replace(/,? jumps: \{.*?\}/g, '') }, quiet)).toEqual([
    'the shortest way from a1 to c3 is 4, expected 1',
    'the shortest way from cellar/a1 to annex/a1 is 7, expected 4',
  ]);
});

test("a jump is one rule's, goes one way if it says so, and pairs its ends by `per`", async () => {
  const board = { board: ['R X B X R X B'] };
  const rule = { in: 'board', reachable: 'cell.kind == "gate"', from: at('a1') };
  const unreached = async (jumps) => (await said(board, { ...rule, jumps })).map((message) => message.slice(0, 2));
  expect(await unreached('cell.kind == "gate"')).toEqual([]);
  expect(await unreached({ between: 'cell.kind == "gate"', per: 'hue' })).toEqual(['c1', 'g1']);
  expect(
    await unreached([
      { from: 'a1', to: ['c1', 'e1'] },
      { from: ['g1'], to: ['a1'] },
    ]),
  ).toEqual(['g1']);
  expect(await said(board, { ...rule, jumps: 'cell.kind == "gate"' }, rule)).toHaveLength(3);
});

test('jumps join boards of any kind', async () => {
  const boards = {
    town: 'places:\n  - { name: Inn, at: [30mm, 30mm] }\n  - { name: Well, at: [90mm, 30mm] }\nlinks: [[inn, well]]\n',
    cave: `grid: hex\n${LEGEND}${mapOf(['. . ~'])}`,
  };
  const rule = { in: ['town', 'cave'], distance: 0, from: 'record.id == "inn"', to: 'record.id == "a1"' };
  expect(await said(boards, { ...rule, jumps: { between: ['town/well', 'cave/c1'] } })).toEqual([
    'the shortest way from town/inn to cave/a1 is 6, expected 0',
  ]);
  expect(await problemsOf(boards, rule)).toMatchObject([{ hint: expect.stringContaining('`jumps` joins them') }]);
});

test('`per: id` tells one cell of two boards apart', async () => {
  const rule = { boards: ['a', 'b'], distance: 1, from: at('a1'), to: at('b1', 'b'), per: 'id' };
  expect(await said({ a: ['. .'], b: ['. .'] }, rule)).toEqual(['the shortest way from a/a1 to b/b1 is 3, expected 1']);
});

test.each([
  [{ in: 'a', jumps: 'cell.kind == "tube"' }, 'rule-failed', /jump from a1 has no other end/],
  [{ in: 'a', jumps: 'cell.row > 9' }, 'empty-rule', /matches `jumps`/],
  [{ in: 'a', jumps: 'cell.knd == "tube"' }, 'unknown-field', /Did you mean "kind"/],
  [{ in: 'a', jumps: { between: ['a1', 'z9'] } }, 'broken-reference', /no cell "z9"/],
  [{ in: 'a', jumps: ['a1', 'b1'] }, 'bad-rule', /between: \[a1, b1\]/],
  [{ in: 'a', jumps: { from: ['a1'] } }, 'bad-rule', /both `from` and `to`/],
  [{ in: 'a', jumps: { between: ['a1', 'b1'], per: 'hew' } }, 'unknown-field', /hew/],
  [{ in: 'a', jumps: { between: ['a1', 'b1'], cost: -1 } }, 'bad-value', /./],
  [{ boards: ['a', 'wide'], jumps: { between: ['a1', 'b1'] } }, 'broken-reference', /Say which board, as in a\/a1/],
  [{ boards: ['a', 'wid'] }, 'broken-reference', /Did you mean "wide"/],
  [{ boards: ['a', 'a'] }, 'bad-rule', /as: second/],
  [{ boards: [['a'], ['wide']] }, 'bad-rule', /south side of a has 2 cells, and the north side of wide has 3/],
  [{ boards: ['a', 'hexes'] }, 'bad-rule', /not a board with a square grid/],
  [{ boards: ['a', { board: 'wide', turn: 45 }] }, 'bad-value', /90/],
  [{ boards: ['.'] }, 'bad-rule', /names no board/],
  [{ boards: ['a'], in: 'a' }, 'bad-rule', /`in` does not go with `boards`/],
  [{ boards: ['a', '.', 'wide'] }, 'rule-failed', /a\/a1, a\/b1 are not joined to the rest/],
])('%j teaches', async (keys, code, words) => {
  const boards = { a: ['O .'], wide: ['. . .'], hexes: `grid: hex\n${LEGEND}${mapOf(['. .'])}` };
  const found = await problemsOf(boards, { connected: true, ...keys });
  expect(found.map(({ code, message, hint }) => [code, `${message} ${hint}`])).toEqual([
    [code, expect.stringMatching(words)],
  ]);
});

test('a jump between all the cells of a large board is refused', async () => {
  const found = await problemsOf({ a: LEGEND + gridOf(60, 60) }, { in: 'a', connected: true, jumps: 'cell.row > 0' });
  expect(found.filter(({ code }) => code === 'over-limit')).toHaveLength(1);
});

const SIDE = 3;
const range = (length) => Array.from({ length }, (_, index) => index);
const idOf = (index) => 'abc'[index % SIDE] + (Math.floor(index / SIDE) + 1);
const arrayOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });

/** A board's cells, each of which may have a wall on its east, and how it is turned. */
const laidBoard = fc.record({
  cells: arrayOf(fc.record({ symbol: fc.constantFrom(...'....X~'), isWalled: fc.constantFrom(false, false, true) }), 9),
  quarters: fc.nat(3),
});

/** Every cell, at its place on the table. `wall` is the way that its wall faces. */
function onTable(slots) {
  return slots.flatMap((board, slot) =>
    (board?.cells ?? []).map(({ symbol, isWalled }, index) => {
      let [x, y, wall] = [index % SIDE, Math.floor(index / SIDE), [1, 0]];
      for (const _ of range(board.quarters)) [x, y, wall] = [SIDE - 1 - y, x, [-wall[1], wall[0]]];
      const place = { x: x + SIDE * (slot % 2), y: y + SIDE * (slot >> 1) };
      return { ...place, symbol, wall: isWalled && wall, board: `b${slot}`, id: idOf(index) };
    }),
  );
}

/** Floyd and Warshall's costs, between every two cells. */
function plainSearch(cells, jumps) {
  const entering = ({ symbol }) => (symbol === '~' ? 3 : 1);
  const faces = (a, b) => a.wall && a.x + a.wall[0] === b.x && a.y + a.wall[1] === b.y;
  const costs = cells.map((a) =>
    cells.map((b) => {
      if (a === b) return 0;
      if (a.symbol === 'X' || b.symbol === 'X') return Infinity;
      const isStep = Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1 && !faces(a, b) && !faces(b, a);
      const taken = jumps.filter(
        ({ from, to, isTwoWay }) => (from === a && to === b) || (isTwoWay && from === b && to === a),
      );
      return Math.min(isStep ? entering(b) : Infinity, ...taken.map(({ cost }) => cost ?? entering(b)));
    }),
  );
  for (const via of cells.keys())
    for (const row of costs) for (const to of cells.keys()) row[to] = Math.min(row[to], row[via] + costs[via][to]);
  return (a, b) => costs[cells.indexOf(a)][cells.indexOf(b)];
}

test('routes over turned boards and jumps are those of a plain search', async () => {
  const jump = fc.record({ ends: arrayOf(fc.nat(), 2), isTwoWay: fc.boolean(), cost: fc.option(fc.nat(4)) });
  const given = [laidBoard, laidBoard, fc.option(laidBoard), fc.option(laidBoard), fc.array(jump, { maxLength: 3 })];
  let ways = 0;
  const holds = fc.asyncProperty(...given, arrayOf(fc.nat(), 3), async (...all) => {
    const [slots, [typedJumps, stops]] = [all.slice(0, 4), all.slice(4)];
    const cells = onTable(slots);
    const pick = (number) => cells[number % cells.length];
    const jumps = typedJumps
      .map(({ ends, ...rest }) => ({ ...rest, from: pick(ends[0]), to: pick(ends[1]) }))
      .filter(({ from, to }) => from !== to);
    const cost = plainSearch(cells, jumps);
    const [start, stop, end] = stops.map(pick);

    const rowsOf = ({ cells }) =>
      range(SIDE).map((y) =>
        cells
          .slice(y * SIDE, (y + 1) * SIDE)
          .map(({ symbol, isWalled }) => symbol + (isWalled ? '|' : ' '))
          .join(''),
      );
    const boards = Object.fromEntries(slots.flatMap((board, slot) => (board ? [[`b${slot}`, rowsOf(board)]] : [])));
    const laid = slots.map((board, slot) => (board ? { board: `b${slot}`, turn: 90 * board.quarters } : '.'));
    const [named, is] = [({ board, id }) => `${board}/${id}`, ({ board, id }) => at(id, board)];
    const asTyped = ({ from, to, isTwoWay, cost }) => ({
      ...(isTwoWay ? { between: [named(from), named(to)] } : { from: is(from), to: [named(to)] }),
      cost: cost ?? undefined,
    });
    const ground = {
      boards: [laid.slice(0, 2), laid.slice(2)],
      jumps: jumps.length > 0 ? jumps.map(asTyped) : undefined,
    };
    const route = { ...ground, from: is(start), to: is(end) };
    const found = await said(
      boards,
      { ...route, distance: 999, because: 'distance' },
      { ...route, tour: 999, through: is(stop), because: 'tour' },
      { ...ground, reachable: true, from: is(start), because: 'reachable' },
      { ...ground, connected: true, because: 'connected' },
    );
    const of = (kind) => found.filter((message) => message.endsWith(`(because ${kind})`));
    const lengthOf = (kind) => of(kind).map((message) => Number(/ is (\d+), expected/.exec(message)?.[1] ?? Infinity));
    const open = cells.filter(({ symbol }) => symbol !== 'X');
    expect(lengthOf('distance')).toEqual([cost(start, end)]);
    expect(lengthOf('tour')).toEqual([cost(start, stop) + cost(stop, end)]);
    expect(
      of('reachable')
        .map((message) => message.split(' ')[0])
        .sort(),
    ).toEqual(
      open
        .filter((cell) => cost(start, cell) === Infinity)
        .map(named)
        .sort(),
    );
    expect(of('connected').length === 0).toBe(open.every((a) => open.every((b) => cost(a, b) < Infinity)));
    ways += Number(start.board !== end.board && cost(start, end) < Infinity);
  });
  await fc.assert(holds, { seed: 25, numRuns: 80 });
  expect(ways).toBeGreaterThan(15);
});
