import { oneOf } from '../../model/choice.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { type Origin, within } from '../../model/diagnostics/origin.ts';
import type { Board } from '../../model/project/board.ts';
import { type Cell, cellsOf, GRID_SIDES, type Grid, neighbourOf, oppositeSide } from '../../model/project/grid.ts';
import type { Value } from '../../model/value.ts';
import { readerOf } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';
import { entryOf } from '../records/multiply-rows.ts';
import { type MapLine, symbolsIn, type Token } from './text-map.ts';

/** Collects walls from the map, the legend and `walls`. Each cell's `walls` field then lists its walled sides. */
export function addWalls(grid: Grid, lines: MapLine[], board: Board, { problems }: Loading): void {
  const sides = GRID_SIDES[grid.kind];
  const cells = cellsOf(grid);
  const attempt = (at: Origin, add: () => void) => problems.attempt(at, add, { component: board });
  const rows = lines.filter(({ isWalls }) => !isWalls).map(columnsByOffset);
  let row = 0;
  for (const { isWalls, tokens } of lines) {
    let column = 0;
    for (const token of tokens) {
      if (isWalls) attempt(token.origin, () => addBetweenRows(grid, rows, row, token));
      else if (token.text === '|') attempt(token.origin, () => addInRow(grid, row, column, token));
      else column++;
    }
    if (!isWalls) row++;
  }
  for (const cell of cells) {
    const read = readerOf(board, problems, cell.entry);
    read('walls', (typed) => {
      for (const name of Array.isArray(typed) ? typed : String(typed).split(/[ ,]+/))
        addWall(grid, cell, sides.indexOf(oneOf(sides)(name)), cell.entry.origin);
    });
  }
  const byId = new Map(cells.map((cell) => [cell.entry.id, cell]));
  ((board.data.walls ?? []) as Value[][]).forEach((pair, index) => {
    const at = within(board.origin, 'walls', index);
    // An undefined item failed the schema, and has been reported.
    if (pair.flat().length === pair.length) attempt(at, () => addListed(grid, pair, byId, at));
  });
  for (const { entry, walls } of cells) entry.fields.walls = sides.filter((_, side) => walls[side]);
  board.parts.walls.entries = grid.walls.map(({ entry }) => entry);
}

function addWall(grid: Grid, cell: Cell, side: number, origin: Origin): void {
  if (cell.walls[side]) return;
  const other = neighbourOf(grid, cell, side);
  const between = other ? [cell.entry.id, other.entry.id] : [cell.entry.id];
  const id = [cell.entry.id, other?.entry.id ?? GRID_SIDES[grid.kind][side]].join('-');
  const wall = { entry: { ...entryOf({ fields: { between }, origin }), id, name: id }, cell, side };
  grid.walls.push(wall);
  cell.walls[side] = wall;
  if (other) other.walls[oppositeSide(grid, side)] = wall;
}

/** Walls in `side` of `before`, or where there is no such cell, the opposite side of `after`. */
function addEither(grid: Grid, before: Cell | undefined, after: Cell | undefined, name: string, at: Origin): void {
  const side = GRID_SIDES[grid.kind].indexOf(name);
  if (side < 0) {
    const message = `cells of a ${grid.kind} grid have no ${name} side, so this wall cannot be drawn in the map`;
    throw new Fault('bad-wall', message, 'List it under `walls`, as in `- [c3, c4]`.');
  }
  if (before) addWall(grid, before, side, at);
  else if (after) addWall(grid, after, oppositeSide(grid, side), at);
  else throw new Fault('bad-wall', 'this wall has no cell on either side', 'Remove it.');
}

function addInRow(grid: Grid, row: number, column: number, { origin }: Token): void {
  const at = (index: number) =>
    index >= 0 && index < grid.columns ? grid.cells[row * grid.columns + index] : undefined;
  addEither(grid, at(column - 1), at(column), 'east', origin);
}

/** For each character of a row's line, the column of the symbol that it is part of. */
function columnsByOffset(line: MapLine): number[] {
  const columns: number[] = [];
  for (const [column, { offset, text }] of symbolsIn(line).entries())
    for (let index = 0; index < text.length; index++) columns[offset + index] = column;
  return columns;
}

/** A `-` belongs to the symbol straight above it. One between two symbols only joins its neighbours up. */
function addBetweenRows(grid: Grid, rows: number[][], below: number, { offset, origin }: Token): void {
  const [upper, lower] = [rows[below - 1], rows[below]].map((columns) => columns && (columns[offset] ?? -1));
  const column = (upper ?? lower) as number;
  if (lower !== undefined && lower !== column)
    throw new Fault(
      'bad-wall',
      'the symbols above and below this wall are not lined up',
      'Space both rows alike, so that each - has a symbol straight above and below it.',
    );
  if (column < 0) return;
  const at = (row: number) => grid.cells[row * grid.columns + column];
  addEither(grid, at(below - 1), at(below), 'south', origin);
}

function addListed(grid: Grid, pair: Value[], byId: Map<string, Cell>, at: Origin): void {
  const sides = GRID_SIDES[grid.kind];
  const hint = `Write two neighbours, as in [c3, d3], or a cell and a side, as in [c3, ${sides[0]}].`;
  if (pair.length !== 2) throw new Fault('bad-wall', `${quote(pair)} is not a wall`, hint);
  const [first, second] = pair.map((typed) => String(typed).toLowerCase()) as [string, string];
  const find = (id: string) => {
    const cell = byId.get(id);
    if (cell) return cell;
    throw new Fault('bad-wall', `there is no cell ${quote(id)}`, /\d/.test(id) ? hint : suggest(id, sides));
  };
  const cell = find(first);
  const other = sides.includes(second) ? undefined : find(second);
  const side = sides.findIndex((name, index) => (other ? neighbourOf(grid, cell, index) === other : name === second));
  if (side < 0) throw new Fault('bad-wall', `${first} and ${second} are not neighbours`, hint);
  addWall(grid, cell, side, at);
}
