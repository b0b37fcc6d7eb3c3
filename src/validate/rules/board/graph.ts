import type { Point } from '../../../geometry/shapes.ts';
import { Fault } from '../../../model/diagnostics/diagnostic.ts';
import { listSome, quote } from '../../../model/diagnostics/message.ts';
import type { Key } from '../../../model/diagnostics/origin.ts';
import type { Board } from '../../../model/project/board.ts';
import type { Entry } from '../../../model/project/entry.ts';
import { cellCenter, cellsOf, GRID_SIDES, type Grid, neighbourOf } from '../../../model/project/grid.ts';
import type { RecordSet, RuleRow } from '../records.ts';
import type { Rule } from '../rule.ts';
import { findBoard } from './parts.ts';

/** A cell or a place, with the steps that lead out of it and into it. */
export interface GraphNode {
  row: RuleRow;
  /** With its board, where there are several. */
  id: string;
  /** As messages call it. */
  name: string;
  center: Point;
  blocks: boolean;
  /** Of a step into it that has no cost of its own. */
  cost: number;
  out: Step[];
  in: Step[];
}

interface Step {
  node: GraphNode;
  cost: number;
}

/** The nodes that a route may cross. */
export interface Terrain {
  /** As messages call it. */
  id: string;
  all: GraphNode[];
}

/** One board. */
export interface Graph extends Terrain {
  board: Board;
  /** Absent for a map of places. */
  grid?: Grid;
  nodes: Map<Entry, GraphNode>;
}

const graphs = new WeakMap<readonly RuleRow[], Graph>();

/** The cells or places that a rule is about. */
export function graphOf(rule: Rule): Graph {
  const { rows } = rule.set;
  if (!graphs.has(rows)) graphs.set(rows, buildGraph(rule, rule.set));
  return graphs.get(rows) as Graph;
}

/** `prefix` goes before each id, where there are several boards. */
export function buildGraph(rule: Rule, { components, noun, rows }: RecordSet, prefix = ''): Graph {
  const board = components.length === 1 ? findBoard(rule.game, components[0]?.id as string) : undefined;
  if (!board || !['cell', 'place'].includes(noun) || rows.length === 0) {
    const hint =
      components.length > 1
        ? 'Name one board with `in`. A route crosses several if `boards` lays them side by side, or `jumps` joins them.'
        : "Write it in a board's file, or name one board with `in`.";
    throw new Fault('bad-rule', 'this rule needs the cells or the places of one board', hint);
  }
  const grid = noun === 'cell' ? board.grid : undefined;
  const rowOf = new Map(rows.map((row) => [row.entry, row]));
  const nodes = new Map<Entry, GraphNode>();
  const add = (entry: Entry, center: Point, blocks: boolean, cost: number) => {
    const id = prefix + entry.id;
    const name = grid || prefix ? id : quote(entry.name);
    nodes.set(entry, { row: rowOf.get(entry) as RuleRow, id, name, center, blocks, cost, out: [], in: [] });
  };
  const join = (start: Entry, end: Entry, cost?: number) =>
    joinNodes(nodes.get(start) as GraphNode, nodes.get(end) as GraphNode, cost);
  if (grid) {
    const cells = cellsOf(grid);
    for (const cell of cells) add(cell.entry, cellCenter(grid, cell), cell.blocks, cell.cost);
    for (const cell of cells) {
      for (const side of GRID_SIDES[grid.kind].keys()) {
        const other = cell.walls[side] ? undefined : neighbourOf(grid, cell, side);
        if (other) join(cell.entry, other.entry);
      }
    }
  } else {
    for (const { entry, center, blocks } of board.places) add(entry, center, blocks, 1);
    for (const { from, to, cost, isOneWay } of board.links) {
      join(from.entry, to.entry, cost);
      if (!isOneWay) join(to.entry, from.entry, cost);
    }
  }
  return { id: board.id, all: [...nodes.values()], board, grid, nodes };
}

/** Adds a step one way, unless either end blocks. */
export function joinNodes(from: GraphNode, to: GraphNode, cost = to.cost): void {
  if (from.blocks || to.blocks) return;
  from.out.push({ node: to, cost });
  to.in.push({ node: from, cost });
}

/** The nodes of which the expression at `keys` is true. With none, the rule would pass without proving anything. */
export async function selectAt(rule: Rule, keys: Key[], { id, all }: Terrain): Promise<GraphNode[]> {
  const test = await rule.expression(keys, rule.set);
  const nodes = all.filter(({ row }) => rule.chooses(test, row));
  if (nodes.length === 0) rule.failEmpty(`no ${rule.set.noun} of ${id} matches \`${keys[0]}\``);
  return nodes;
}

/** As `selectAt`, for a key that the rule needs. */
export function selectSome(rule: Rule, key: string, ground: Terrain): Promise<GraphNode[]> {
  rule.needs(key, `${rule.set.noun}.kind == "start"`);
  return selectAt(rule, [key], ground);
}

/** The open nodes that match `where`. */
export async function openMatching(rule: Rule, { all }: Terrain): Promise<GraphNode[]> {
  const rows = new Set(await rule.someMatching());
  const open = all.filter(({ row, blocks }) => rows.has(row) && !blocks);
  if (rows.size > 0 && open.length === 0) rule.failEmpty(`every ${rule.set.noun} that it is about blocks`);
  return open;
}

/** Where a route may start or end, but which it may not pass through. */
export async function avoidedBy(rule: Rule, ground: Terrain): Promise<Set<GraphNode>> {
  return new Set(rule.data.avoid === undefined ? [] : await selectSome(rule, 'avoid', ground));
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
