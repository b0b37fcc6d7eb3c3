import { plural } from '../../../model/diagnostics/message.ts';
import { within } from '../../../model/diagnostics/origin.ts';
import type { Entry } from '../../../model/project/entry.ts';
import { type Cell, GRID_SIDES, type Grid } from '../../../model/project/grid.ts';
import { describeBounds, isWithin } from '../bounds.ts';
import { joinRecords } from '../records.ts';
import type { Rule, RuleKind } from '../rule.ts';
import { findBoard } from './parts.ts';

/** One side of a board. Its cells run clockwise. */
interface Edge {
  board: string;
  grid: Grid;
  side: number;
  cells: (Cell | undefined)[];
  isOpen: boolean[];
}

const nameOf = ({ board, side }: Edge) => `the ${GRID_SIDES.square[side]} side of ${board}`;

/** Any two of the boards can be laid side by side. One board alone must join copies of itself. */
export const joins: RuleKind = {
  key: 'joins',
  takes: ['where', 'crossings', 'turn'],
  async check(rule) {
    const ids = [...new Set([...(rule.owner ? [rule.owner.id] : []), ...rule.names('in'), ...rule.names('joins')])];
    const sets = ids.flatMap((id) => rule.find(findBoard(rule.game, id) ? `${id}/cells` : id, 'joins'));
    const usable = new Set((await rule.someMatching(joinRecords(sets))).map(({ entry }) => entry));
    const boards = ids.map((id) => edgesOf(id, usable, rule));
    for (const [index, edges] of boards.entries()) {
      for (const others of boards.length === 1 ? boards : boards.slice(index + 1)) {
        const pairs = edges.flatMap((edge) => others.map((other) => [edge, other] as const));
        const meeting = pairs.filter(([a, b]) => rule.data.turn !== false || (a.side + 2) % 4 === b.side);
        for (const [edge, other] of meeting)
          if (edges !== others || edge.side <= other.side) checkSeam(edge, other, rule);
      }
    }
  },
};

function edgesOf(board: string, usable: Set<Entry>, rule: Rule): Edge[] {
  const grid = findBoard(rule.game, board)?.grid;
  if (grid?.kind !== 'square')
    throw rule.fault('joins', `${board} is not a board with a square grid`, 'Name only boards with `grid: square`.');
  const { columns, rows } = grid;
  const run = (length: number, first: number, step: number) =>
    Array.from({ length }, (_, index) => grid.cells[first + index * step]);
  const runs = [
    run(columns, 0, 1),
    run(rows, columns - 1, columns),
    run(columns, rows * columns - 1, -1),
    run(rows, (rows - 1) * columns, -columns),
  ];
  return runs.map((cells, side) => {
    const isOpen = cells.map(
      (cell) => cell !== undefined && !cell.blocks && !cell.walls[side] && usable.has(cell.entry),
    );
    return { board, grid, side, cells, isOpen };
  });
}

function checkSeam(edge: Edge, other: Edge, rule: Rule): void {
  const { length } = edge.cells;
  rule.gameScope.meter.spend(length);
  if (length !== other.cells.length) {
    rule.fail(`${nameOf(edge)} has ${plural(length, 'cell')}, and ${nameOf(other)} has ${other.cells.length}`);
    return;
  }
  if (Math.abs(edge.grid.cell - other.grid.cell) > 0.01) {
    const { origin } = findBoard(rule.game, other.board) ?? rule;
    rule.fail(`the cells of ${edge.board} and ${other.board} differ in size`, { at: within(origin, 'cell') });
    return;
  }
  const meets = (one: Edge, index: number) => (one === edge ? other : edge).isOpen[length - 1 - index];
  if (rule.data.crossings === 'all') {
    for (const one of [edge, other]) {
      const cell = one.cells.find((_, index) => one.isOpen[index] && !meets(one, index));
      const message = `the opening at ${cell?.entry.id}, on ${nameOf(one)}, meets none on ${nameOf(one === edge ? other : edge)}`;
      if (cell) rule.fail(message, { at: cell.entry.origin });
    }
  }
  const bounds = rule.data.crossings === 'all' ? { min: 1, max: Infinity } : rule.bounds('crossings', { min: 1 });
  const count = edge.isOpen.filter((isOpen, index) => isOpen && meets(edge, index)).length;
  if (isWithin(count, bounds)) return;
  const shown = edge.cells[Math.max(0, edge.isOpen.indexOf(true))];
  rule.fail(
    `${nameOf(edge)} meets ${nameOf(other)} at ${plural(count, 'opening')}, expected ${describeBounds(bounds)}`,
    { at: shown?.entry.origin },
  );
}
