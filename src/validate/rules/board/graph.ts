import type { Point } from '../../../geometry/shapes.ts';
import { Fault } from '../../../model/diagnostics/diagnostic.ts';
import { listSome, quote } from '../../../model/diagnostics/message.ts';
import type { Board } from '../../../model/project/board.ts';
import type { Entry } from '../../../model/project/entry.ts';
import { cellCenter, cellsOf, GRID_SIDES, type Grid, neighbourOf } from '../../../model/project/grid.ts';
import type { RuleRow } from '../records.ts';
import type { Rule } from '../rule.ts';
import { findBoard } from './parts.ts';

/** A cell or a place, with the steps that lead out of it and into it. */
export interface GraphNode {
  row: RuleRow;
  /** As messages call it. */
  name: string;
  center: Point;
  blocks: boolean;
  out: Step[];
  in: Step[];
}

interface Step {
  node: GraphNode;
  cost: number;
}

export interface Graph {
  board: Board;
  /** Absent for a map of places. */
  grid?: Grid;
  nodes: Map<Entry, GraphNode>;
}

const graphs = new WeakMap<readonly RuleRow[], Graph>();

/** The cells or places that a rule is about. */
export function graphOf(rule: Rule): Graph {
  const { components, noun, rows } = rule.set;
  const board = components.length === 1 ? findBoard(rule.game, components[0]?.id as string) : undefined;
  if (!board || !['cell', 'place'].includes(noun) || rows.length === 0) {
    const hint = "Write it in a board's file, or name one board with `in`.";
    throw new Fault('bad-rule', 'this rule needs the cells or the places of one board', hint);
  }
  if (!graphs.has(rows)) graphs.set(rows, buildGraph(board, noun === 'cell' ? board.grid : undefined, rows));
  return graphs.get(rows) as Graph;
}

function buildGraph(board: Board, grid: Grid | undefined, rows: readonly RuleRow[]): Graph {
  const rowOf = new Map(rows.map((row) => [row.entry, row]));
  const nodes = new Map<Entry, GraphNode>();
  const add = (entry: Entry, name: string, center: Point, blocks: boolean) =>
    nodes.set(entry, { row: rowOf.get(entry) as RuleRow, name, center, blocks, out: [], in: [] });
  const join = (start: Entry, end: Entry, cost: number) => {
    const [from, to] = [nodes.get(start), nodes.get(end)] as [GraphNode, GraphNode];
    if (from.blocks || to.blocks) return;
    from.out.push({ node: to, cost });
    to.in.push({ node: from, cost });
  };
  if (grid) {
    const cells = cellsOf(grid);
    for (const cell of cells) add(cell.entry, cell.entry.id, cellCenter(grid, cell), cell.blocks);
    for (const cell of cells) {
      for (const side of GRID_SIDES[grid.kind].keys()) {
        const other = cell.walls[side] ? undefined : neighbourOf(grid, cell, side);
        if (other) join(cell.entry, other.entry, other.cost);
      }
    }
  } else {
    for (const { entry, center, blocks } of board.places) add(entry, quote(entry.name), center, blocks);
    for (const { from, to, cost, isOneWay } of board.links) {
      join(from.entry, to.entry, cost);
      if (!isOneWay) join(to.entry, from.entry, cost);
    }
  }
  return { board, grid, nodes };
}

/** The nodes of which the expression under `key` is true. */
async function select(rule: Rule, key: string, { nodes }: Graph): Promise<GraphNode[]> {
  const test = await rule.expression([key], rule.set);
  return [...nodes.values()].filter(({ row }) => rule.chooses(test, row));
}

/** As `select`, for a rule that would pass without proving anything if no node matched. */
export async function selectSome(rule: Rule, key: string, graph: Graph): Promise<GraphNode[]> {
  rule.needs(key, `${rule.set.noun}.kind == "start"`);
  const nodes = await select(rule, key, graph);
  if (nodes.length === 0) rule.failEmpty(`no ${rule.set.noun} of ${graph.board.id} matches \`${key}\``);
  return nodes;
}

/** The open nodes that match `where`. */
export async function openMatching(rule: Rule, { nodes }: Graph): Promise<GraphNode[]> {
  const rows = await rule.someMatching();
  const open = rows.flatMap(({ entry }) => nodes.get(entry) ?? []).filter(({ blocks }) => !blocks);
  if (rows.length > 0 && open.length === 0) rule.failEmpty(`every ${rule.set.noun} that it is about blocks`);
  return open;
}

/** Where a route may start or end, but which it may not pass through. */
export async function avoidedBy(rule: Rule, graph: Graph): Promise<Set<GraphNode>> {
  return new Set(rule.data.avoid === undefined ? [] : await selectSome(rule, 'avoid', graph));
}

/** The cost of the cheapest way to each node that can be reached from any of `starts`; with `in`, the way back. */
export function costsFrom(
  starts: readonly GraphNode[],
  avoided: Set<GraphNode>,
  rule: Rule,
  way: 'out' | 'in' = 'out',
): Map<GraphNode, number> {
  const costs = new Map(starts.map((node) => [node, 0]));
  const queue = new Set(starts);
  for (const node of queue) {
    queue.delete(node);
    rule.gameScope.meter.spend(1 + node[way].length);
    for (const step of node[way]) {
      const cost = (costs.get(node) as number) + step.cost;
      if (cost >= (costs.get(step.node) ?? Infinity)) continue;
      costs.set(step.node, cost);
      if (!avoided.has(step.node)) queue.add(step.node);
    }
  }
  return costs;
}

export function listNodes(nodes: readonly GraphNode[]): string {
  return listSome(nodes.map(({ name }) => name));
}
