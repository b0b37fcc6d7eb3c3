import { rectOf } from '../../geometry/shapes.ts';
import { plural, quote, suggest } from '../../model/diagnostics/message.ts';
import { keyWithin, positionOf, within } from '../../model/diagnostics/origin.ts';
import { INCH } from '../../model/length.ts';
import type { Board } from '../../model/project/board.ts';
import { type Cell, coordinateOf, type Grid, type GridKind, gridSize } from '../../model/project/grid.ts';
import { parseSide } from '../../model/size.ts';
import { type Fields, isFields, own } from '../../model/value.ts';
import { commonest } from '../../support/group-by.ts';
import { readerOf } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';
import { deriveFields } from '../records/derive.ts';
import { readBuiltIns } from '../records/entries.ts';
import { entryOf } from '../records/multiply-rows.ts';
import { readTextMap, symbolsIn, type Token } from './text-map.ts';
import { parseCost, parseFlag } from './values.ts';
import { addWalls } from './walls.ts';

/** What a cell knows from its place in the map. */
const GIVEN_FIELDS = ['id', 'symbol', 'column', 'row'];
const GAP: Fields = { count: 0 };

export async function loadGrid(board: Board, loading: Loading): Promise<Grid | undefined> {
  const { data, origin } = board;
  const { problems } = loading;
  const legend = readLegend(board, loading);
  const read = readerOf(board, problems);
  const lines = read('map', (typed) => readTextMap(String(typed), within(origin, 'map'), [...legend.keys()]));
  const rows = lines?.filter(({ isWalls }) => !isWalls).map(symbolsIn) ?? [];
  if (!lines || !checkRows(rows, legend, board, loading)) return undefined;

  const kind = (data.grid ?? 'square') as GridKind;
  const [first, second] = rows as [Token[], Token[]?];
  const lattice = { kind, cell: read('cell', parseSide) ?? INCH, columns: first.length, rows: rows.length };
  const isFirstSetIn = kind === 'hex' && (first[0]?.offset ?? 0) > (second?.[0]?.offset ?? Infinity);
  const cells = rows.flatMap((tokens, row) =>
    tokens.map((token, column) => createCell(token, column, row, legend.get(token.text) as Fields, board)),
  );
  const present = cells.filter((cell) => cell !== undefined);
  const grid: Grid = {
    ...lattice,
    shifted: isFirstSetIn ? 0 : 1,
    rect: rectOf(gridSize(lattice)),
    cells,
    walls: [],
    samples: typedOrder([...legend.keys()], board).flatMap(
      (symbol) => present.find((cell) => cell.symbol === symbol) ?? [],
    ),
  };
  addWalls(grid, lines, board, loading);
  const part = board.parts.cells;
  part.entries = present.map(({ entry }) => entry);
  await deriveFields(part.entries, part, loading);
  for (const cell of present) {
    const readField = readerOf(board, problems, cell.entry);
    readBuiltIns(cell.entry, part, loading);
    cell.entry.name = String(cell.entry.fields.name ?? cell.entry.id);
    cell.blocks = readField('blocks', parseFlag) ?? false;
    cell.entry.fields.blocks = cell.blocks;
    cell.cost = readField('cost', parseCost) ?? 1;
  }
  return grid;
}

/** A JavaScript object puts keys that are numbers first. */
function typedOrder(symbols: string[], { origin }: Board): string[] {
  const at = new Map(symbols.map((symbol) => [symbol, positionOf(keyWithin(origin, 'legend', symbol))]));
  return [...at].sort(([, a], [, b]) => a.line - b.line || a.column - b.column).map(([symbol]) => symbol);
}

function readLegend(component: Board, { problems }: Loading): Map<string, Fields> {
  const legend = new Map<string, Fields>();
  for (const [symbol, typed] of Object.entries(component.data.legend ?? { '.': {} })) {
    const at = keyWithin(component.origin, 'legend', symbol);
    if (!/^[^\s|]+$/.test(symbol)) {
      const hint = 'Use a letter, a sign or a short word. Spaces part the cells, and | is a wall.';
      problems.add('bad-value', at, `${quote(symbol)} cannot be a symbol`, hint, { component });
      continue;
    }
    if (!isFields(typed) && typed !== 'none') {
      const hint = `Write { name: ${typed} }, or none for a gap in the grid.`;
      problems.add('bad-value', at, `a legend entry is a record, not ${quote(typed)}`, hint, { component });
    }
    const fields = isFields(typed) ? typed : typed === 'none' ? GAP : {};
    for (const field of GIVEN_FIELDS.filter((given) => own(fields, given) !== undefined)) {
      const message = `a cell's ${field} comes from the map`;
      problems.add('duplicate-key', keyWithin(at, field), message, 'Give this field another name.', { component });
    }
    if ((fields.count ?? 0) !== 0) {
      const message = 'the map says how many cells there are of each symbol';
      const hint = 'Remove `count`. To check the number, write a `count` rule.';
      problems.add('bad-value', within(at, 'count'), message, hint, { component });
    }
    legend.set(symbol, fields);
  }
  return legend;
}

function checkRows(rows: Token[][], legend: Map<string, Fields>, component: Board, { problems }: Loading): boolean {
  const unknown = new Map<string, Token>();
  for (const token of rows.flat())
    if (!legend.has(token.text) && !unknown.has(token.text)) unknown.set(token.text, token);
  for (const { text, origin } of [...unknown.values()].slice(0, 20)) {
    const hint = `${suggest(text, legend.keys())} Or add it under \`legend\`, as in \`${JSON.stringify(text)}: {}\`.`;
    problems.add('unknown-symbol', origin, `${quote(text)} is not in the legend`, hint, { component });
  }
  const usual = commonest(rows.map(({ length }) => length));
  const atMap = within(component.origin, 'map');
  if (usual === 0) problems.add('bad-value', atMap, 'the map has no cells', 'Write a row of symbols on each line.');
  for (const [index, row] of rows.entries()) {
    if (row.length === usual) continue;
    problems.add(
      'ragged-map',
      (row[usual] ?? row.at(-1))?.origin ?? atMap,
      `row ${index + 1} has ${plural(row.length, 'cell')}, expected ${usual}`,
      'Give every row as many symbols. For a gap, use a symbol whose legend entry is `none`.',
      { component },
    );
  }
  return unknown.size === 0 && usual > 0 && rows.every(({ length }) => length === usual);
}

function createCell(token: Token, column: number, row: number, typed: Fields, { origin }: Board): Cell | undefined {
  if (typed.count === 0) return undefined;
  const symbol = token.text;
  // A problem with the cell points at the map, and one with a field at the legend.
  const at = { ...within(origin, 'legend', symbol), position: token.origin.position };
  const entry = entryOf({ fields: { ...typed, symbol, column: column + 1, row: row + 1 }, origin: at });
  entry.id = coordinateOf({ column, row });
  entry.fieldOrigins = { symbol: at, column: at, row: at };
  return { entry, symbol, column, row, blocks: false, cost: 1, walls: [] };
}
