// What a route may cross: one board, or several that lie side by side or are joined by jumps.
import { quote } from '../../../model/diagnostics/message.ts';
import type { Key } from '../../../model/diagnostics/origin.ts';
import type { Cell } from '../../../model/project/grid.ts';
import { type Fields, isFields, type Value } from '../../../model/value.ts';
import { MAKING } from '../../../syntax/cel/meter.ts';
import type { RecordSet } from '../records.ts';
import type { Rule } from '../rule.ts';
import { buildGraph, type Graph, type GraphNode, graphOf, joinNodes, type Terrain } from './graph.ts';
import { addJumps } from './jumps.ts';
import { type Edge, edgesOf, misfitOf } from './sides.ts';

/** The keys that say where a route may go. */
export const GROUND_KEYS = ['avoid', 'jumps', 'boards'];

/** Stands for no board, in a row of `boards`. */
const GAP = '.';
const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

/** A board of `boards`. */
interface LaidBoard {
  set: RecordSet;
  /** By the way that each faces on the table. */
  edges: Edge[];
  row: number;
  column: number;
  keys: Key[];
}

export async function groundOf(rule: Rule): Promise<Terrain> {
  const { boards, jumps } = rule.data;
  if (boards === undefined && jumps === undefined) return graphOf(rule);
  const laid = boards === undefined ? undefined : laidBoards(rule);
  if (laid) rule.beAbout(laid.map(({ set }) => set));
  const graphs = graphsOf(rule.sets, rule);
  if (laid) joinSeams(laid, graphs, rule);
  const ground = { id: rule.set.id, all: graphs.flatMap(({ all }) => all) };
  await addJumps(rule, ground);
  return ground;
}

/** A graph of its own for each board, since steps are added to it. Its rows are the rule's, which say their `component`. */
function graphsOf(sets: readonly RecordSet[], rule: Rule): Graph[] {
  rule.gameScope.meter.spend(rule.set.rows.length * MAKING);
  let start = 0;
  return sets.map((set) => {
    const rows = rule.set.rows.slice(start, (start += set.rows.length));
    return buildGraph(rule, { ...set, rows }, sets.length > 1 ? `${set.id}/` : '');
  });
}

function laidBoards(rule: Rule): LaidBoard[] {
  const stray = ['in', 'of'].find((key) => rule.data[key] !== undefined);
  if (stray)
    throw rule.fault(stray, `\`${stray}\` does not go with \`boards\``, 'Remove it. `boards` names the boards.');
  const typed = rule.data.boards as Value[];
  const hasRows = typed.some(Array.isArray);
  const laid = (hasRows ? typed : [typed]).flatMap((boards, row) =>
    [boards].flat().flatMap((board, column) => {
      const keys = ['boards', ...(hasRows ? [row] : []), ...(Array.isArray(boards) ? [column] : [])];
      return board === GAP ? [] : { ...readBoard(isFields(board) ? board : { board }, keys, rule), row, column, keys };
    }),
  );
  if (laid.length === 0) throw rule.fault('boards', '`boards` names no board', 'Write `boards: [west, east]`.');
  const again = laid.find(({ set }, index) => laid.findIndex((other) => other.set.id === set.id) < index);
  if (!again) return laid;
  const hint = 'Give each copy a name of its own, as in `{ board: ID, as: second }`.';
  throw rule.fault(again.keys, `two of these boards are called ${quote(again.set.id)}`, hint);
}

function readBoard({ board, turn = 0, as = board }: Fields, keys: Key[], rule: Rule) {
  // A name that is nothing's is reported with the nearest.
  rule.find(String(board), ...keys);
  const edges = edgesOf(String(board), keys, rule);
  const [set] = rule.find(`${board}/cells`, ...keys) as [RecordSet];
  const quarters = Number(turn) / 90;
  return { set: { ...set, id: String(as) }, edges: edges.map((_, side) => edges.at((side - quarters) % 4) as Edge) };
}

function joinSeams(laid: readonly LaidBoard[], graphs: readonly Graph[], rule: Rule): void {
  const nodeOf = (board: LaidBoard, { entry }: Cell) => graphs[laid.indexOf(board)]?.nodes.get(entry) as GraphNode;
  for (const board of laid) {
    for (const [across, down, out, back] of [
      [1, 0, EAST, WEST],
      [0, 1, SOUTH, NORTH],
    ] as const) {
      const next = laid.find(({ row, column }) => row === board.row + down && column === board.column + across);
      if (!next) continue;
      const [edge, other] = [board.edges[out], next.edges[back]] as [Edge, Edge];
      const misfit = misfitOf(edge, other, rule);
      if (misfit) throw rule.fault(next.keys, misfit.message, 'Boards that touch must match, cell for cell.');
      for (const [index, cell] of edge.cells.entries()) {
        const facing = other.cells.at(-1 - index);
        if (!cell || !facing || cell.walls[edge.side] || facing.walls[other.side]) continue;
        joinNodes(nodeOf(board, cell), nodeOf(next, facing));
        joinNodes(nodeOf(next, facing), nodeOf(board, cell));
      }
    }
  }
}
