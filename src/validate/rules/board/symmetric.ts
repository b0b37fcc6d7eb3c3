import { distance } from '../../../geometry/collide.ts';
import { boundsOf, centerOf, type Point, polyline } from '../../../geometry/shapes.ts';
import { quote } from '../../../model/diagnostics/message.ts';
import { MM } from '../../../model/length.ts';
import { cellAt, cellCenter, GRID_SIDES, type Grid, towards } from '../../../model/project/grid.ts';
import { type Fields, own } from '../../../model/value.ts';
import { labelOf } from '../groups.ts';
import type { Failure, Rule, RuleKind } from '../rule.ts';
import { type Graph, type GraphNode, graphOf } from './graph.ts';

type Move = (point: Point) => Point;

/** Each moves a point that is measured from the board's middle. */
const MOVES = {
  'left-right': ({ x, y }) => ({ x: -x, y }),
  'top-bottom': ({ x, y }) => ({ x, y: -y }),
  rotate: ({ x, y }) => ({ x: -x, y: -y }),
  quarter: ({ x, y }) => ({ x: -y, y: x }),
  falling: ({ x, y }) => ({ x: y, y: x }),
  rising: ({ x, y }) => ({ x: -y, y: -x }),
} satisfies Record<string, Move>;
/** A board may match either. */
const EITHER: Record<string, (keyof typeof MOVES)[]> = {
  mirror: ['left-right', 'top-bottom'],
  diagonal: ['falling', 'rising'],
};
/** How far a place may be from its exact counterpart. */
const SLACK = MM;

export const symmetric: RuleKind = {
  key: 'symmetric',
  takes: ['by', 'swap'],
  check(rule) {
    const graph = graphOf(rule);
    const kind = String(rule.data.symmetric) as keyof typeof MOVES;
    const middle = centerOf(boundsOf(polyline([...graph.nodes.values()].map(({ center }) => center))));
    const attempts = (EITHER[kind] ?? [kind]).map((name) =>
      differences(graph, rule, ({ x, y }) => {
        const moved = MOVES[name]({ x: x - middle.x, y: y - middle.y });
        return { x: moved.x + middle.x, y: moved.y + middle.y };
      }),
    );
    const [fewest = []] = attempts.sort((a, b) => a.length - b.length);
    for (const { message, ...details } of fewest)
      rule.fail(`${graph.board.id} is not symmetric (${kind}): ${message}`, details);
  },
};

function differences(graph: Graph, rule: Rule, move: Move): Failure[] {
  const { grid, board } = graph;
  const nodes = [...graph.nodes.values()];
  const fields = rule.data.by === undefined ? (grid ? ['symbol'] : []) : rule.fields('by');
  const pairs = Object.entries((rule.data.swap ?? {}) as Fields).map(
    ([one, other]) => [labelOf(one), labelOf(other)] as const,
  );
  const swapped = new Map([...pairs.map(([one, other]) => [other, one] as const), ...pairs]);
  const valuesOf = ({ row }: GraphNode) => fields.map((field) => labelOf(own(row.values, field) ?? 'nothing'));
  const find = (point: Point) => {
    const cell = grid && cellAt(grid, point);
    return grid ? cell && graph.nodes.get(cell.entry) : nodes.find(({ center }) => distance(center, point) <= SLACK);
  };
  const twins = new Map(nodes.map((node) => [node, find(move(node.center))]));
  const told = new Set<GraphNode>();
  const failures = nodes.flatMap((node): Failure[] => {
    const twin = twins.get(node);
    if (!twin) return [{ message: `nothing lies opposite ${node.name}`, row: node.row }];
    const [here, there] = [valuesOf(node), valuesOf(twin)];
    if (
      told.has(node) ||
      told.has(twin) ||
      here.every((value, index) => (swapped.get(value) ?? value) === there[index])
    )
      return [];
    told.add(node).add(twin);
    return [
      {
        message: `${node.name} is ${quote(here.join(', '))}, and opposite it ${twin.name} is ${quote(there.join(', '))}`,
        row: node.row,
      },
    ];
  });
  if (grid) return [...failures, ...wallDifferences(grid, move)];
  const idOf = (node?: GraphNode) => node?.row.entry.id;
  const joined = new Set(
    nodes.flatMap((node) => node.out.map((step) => JSON.stringify([idOf(node), idOf(step.node), step.cost]))),
  );
  for (const { from, to, entry, cost, isOneWay } of board.links.filter(
    (link) => !link.from.blocks && !link.to.blocks,
  )) {
    const [start, end] = [from, to].map((place) => idOf(twins.get(graph.nodes.get(place.entry) as GraphNode)));
    const has = (a?: string, b?: string) => joined.has(JSON.stringify([a, b, cost]));
    if (start && end && !(has(start, end) && (isOneWay || has(end, start))))
      failures.push({
        message: `the link ${quote(entry.name)} has none like it from ${start} to ${end}`,
        at: entry.origin,
      });
  }
  return failures;
}

function wallDifferences(grid: Grid, move: Move): Failure[] {
  return grid.walls.flatMap(({ cell, side, entry }) => {
    const center = cellCenter(grid, cell);
    const [twin, outward] = [cellAt(grid, move(center)), move(towards(grid, center, side, grid.cell))];
    if (!twin) return [];
    const sides = GRID_SIDES[grid.kind];
    const facing = sides.findIndex(
      (_, index) => distance(towards(grid, move(center), index, grid.cell), outward) < grid.cell / 4,
    );
    const message = `the wall on the ${sides[side]} of ${cell.entry.id} has none like it at ${twin.entry.id}`;
    return twin.walls[facing] ? [] : { message, at: entry.origin };
  });
}
