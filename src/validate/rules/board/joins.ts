import { plural } from '../../../model/diagnostics/message.ts';
import type { Entry } from '../../../model/project/entry.ts';
import { describeBounds, isWithin } from '../bounds.ts';
import { joinRecords } from '../records.ts';
import type { Rule, RuleKind } from '../rule.ts';
import { findBoard } from './parts.ts';
import { type Edge, edgesOf, misfitOf, nameOfEdge } from './sides.ts';

/** A side, and whether each of its cells is an opening. */
type OpenEdge = Edge & { isOpen: boolean[] };

/** Any two of the boards can be laid side by side. One board alone must join copies of itself. */
export const joins: RuleKind = {
  key: 'joins',
  takes: ['where', 'crossings', 'turn'],
  async check(rule) {
    const ids = [...new Set([...(rule.owner ? [rule.owner.id] : []), ...rule.names('in'), ...rule.names('joins')])];
    const sets = ids.flatMap((id) => rule.find(findBoard(rule.game, id) ? `${id}/cells` : id, 'joins'));
    const usable = new Set((await rule.someMatching(joinRecords(sets))).map(({ entry }) => entry));
    const boards = ids.map((id) => edgesOf(id, ['joins'], rule).map((edge) => withOpenings(edge, usable)));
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

function withOpenings(edge: Edge, usable: Set<Entry>): OpenEdge {
  const isOpen = edge.cells.map(
    (cell) => cell !== undefined && !cell.blocks && !cell.walls[edge.side] && usable.has(cell.entry),
  );
  return { ...edge, isOpen };
}

function checkSeam(edge: OpenEdge, other: OpenEdge, rule: Rule): void {
  const { length } = edge.cells;
  const misfit = misfitOf(edge, other, rule);
  if (misfit) {
    rule.failures.push(misfit);
    return;
  }
  const meets = (one: Edge, index: number) => (one === edge ? other : edge).isOpen[length - 1 - index];
  if (rule.data.crossings === 'all') {
    for (const one of [edge, other]) {
      const cell = one.cells.find((_, index) => one.isOpen[index] && !meets(one, index));
      const message = `the opening at ${cell?.entry.id}, on ${nameOfEdge(one)}, meets none on ${nameOfEdge(one === edge ? other : edge)}`;
      if (cell) rule.fail(message, { at: cell.entry.origin });
    }
  }
  const bounds = rule.data.crossings === 'all' ? { min: 1, max: Infinity } : rule.bounds('crossings', { min: 1 });
  const count = edge.isOpen.filter((isOpen, index) => isOpen && meets(edge, index)).length;
  if (isWithin(count, bounds)) return;
  const shown = edge.cells[Math.max(0, edge.isOpen.indexOf(true))];
  rule.fail(
    `${nameOfEdge(edge)} meets ${nameOfEdge(other)} at ${plural(count, 'opening')}, expected ${describeBounds(bounds)}`,
    { at: shown?.entry.origin },
  );
}
