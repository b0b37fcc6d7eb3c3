import { plural } from '../../../model/diagnostics/message.ts';
import { type Key, within } from '../../../model/diagnostics/origin.ts';
import { type Cell, GRID_SIDES, type Grid } from '../../../model/project/grid.ts';
import type { Failure, Rule } from '../rule.ts';
import { findBoard } from './parts.ts';

/** One side of a board. Its cells run clockwise. */
export interface Edge {
  board: string;
  grid: Grid;
  side: number;
  cells: (Cell | undefined)[];
}

export const nameOfEdge = ({ board, side }: Edge) => `the ${GRID_SIDES.square[side]} side of ${board}`;

/** The four sides of the board that is named at `keys`, clockwise from the north. */
export function edgesOf(board: string, keys: Key[], rule: Rule): Edge[] {
  const grid = findBoard(rule.game, board)?.grid;
  if (grid?.kind !== 'square')
    throw rule.fault(keys, `${board} is not a board with a square grid`, 'Name only boards with `grid: square`.');
  const { columns, rows } = grid;
  const run = (length: number, first: number, step: number) =>
    Array.from({ length }, (_, index) => grid.cells[first + index * step]);
  const runs = [
    run(columns, 0, 1),
    run(rows, columns - 1, columns),
    run(columns, rows * columns - 1, -1),
    run(rows, (rows - 1) * columns, -columns),
  ];
  return runs.map((cells, side) => ({ board, grid, side, cells }));
}

/** Why two sides cannot be laid together, cell to cell. Undefined if they can. */
export function misfitOf(edge: Edge, other: Edge, rule: Rule): Failure | undefined {
  const [length, others] = [edge.cells.length, other.cells.length];
  rule.gameScope.meter.spend(length);
  if (length !== others)
    return { message: `${nameOfEdge(edge)} has ${plural(length, 'cell')}, and ${nameOfEdge(other)} has ${others}` };
  if (Math.abs(edge.grid.cell - other.grid.cell) <= 0.01) return undefined;
  const { origin } = findBoard(rule.game, other.board) ?? rule;
  return { message: `the cells of ${edge.board} and ${other.board} differ in size`, at: within(origin, 'cell') };
}
