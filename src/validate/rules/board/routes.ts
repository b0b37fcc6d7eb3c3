import { checkLimit, LIMITS } from '../../../model/diagnostics/limits.ts';
import { listSome } from '../../../model/diagnostics/message.ts';
import { type Fields, own, type Value } from '../../../model/value.ts';
import { groupBy } from '../../../support/group-by.ts';
import { tidyNumber } from '../../../support/numbers.ts';
import { describeBounds, isWithin } from '../bounds.ts';
import { combinations, describeValues, keyOf, labelOf } from '../groups.ts';
import type { Rule, RuleKind } from '../rule.ts';
import { avoidedBy, costsFrom, type GraphNode, listNodes, selectSome } from './graph.ts';
import { GROUND_KEYS, groundOf } from './ground.ts';

/** What a route starts at (any one), visits (all), and ends at (any one, or anywhere). */
interface Ends {
  from: GraphNode[];
  through: GraphNode[];
  to?: GraphNode[];
}

/** The shortest route of one group. */
interface Route {
  values: Value[];
  label: string;
  cost: number;
  start: GraphNode;
}

const ROUTE_KEYS = ['from', 'to', ...GROUND_KEYS, 'per', 'fair'];

export const distance: RuleKind = {
  key: 'distance',
  takes: ROUTE_KEYS,
  check: (rule) => checkRoutes(rule, 'distance'),
};
export const tour: RuleKind = {
  key: 'tour',
  takes: [...ROUTE_KEYS, 'through'],
  check: (rule) => checkRoutes(rule, 'tour'),
};

async function checkRoutes(rule: Rule, key: 'distance' | 'tour'): Promise<void> {
  const graph = await groundOf(rule);
  const isEqual = rule.data[key] === 'equal';
  if (isEqual) rule.needs('per', 'FIELD');
  const bounds = isEqual || rule.data[key] === 'any' ? undefined : rule.bounds(key);
  const fair = Object.entries((rule.data.fair ?? {}) as Fields).map(
    ([field, most]) => [rule.field(field, ['fair', field]), Number(most)] as const,
  );
  const fields = [...new Set([...rule.fields('per'), ...fair.map(([field]) => field)])];
  const all: Ends = {
    from: await selectSome(rule, 'from', graph),
    through: key === 'tour' ? await selectSome(rule, 'through', graph) : [],
    to: key === 'tour' && rule.data.to === undefined ? undefined : await selectSome(rule, 'to', graph),
  };
  const avoided = await avoidedBy(rule, graph);
  if (rule.failures.length > 0) return;

  const routes: Route[] = [];
  for (const { values, ends, label } of groupEnds(all, fields, rule)) {
    const [start] = ends.from;
    if (!start || ends.to?.length === 0 || (key === 'tour' && ends.through.length === 0)) {
      rule.fail(
        `there is no ${rule.set.noun} to go ${start ? (ends.to?.length === 0 ? 'to' : 'through') : 'from'}${label}`,
      );
      continue;
    }
    const cost = rule.read(['through'], () => shortest(ends, avoided, rule));
    const course = `from ${listNodes(ends.from)}${ends.through.length > 0 ? ` through ${listNodes(ends.through)}` : ''}${ends.to ? ` to ${listNodes(ends.to)}` : ''}`;
    if (!Number.isFinite(cost)) rule.fail(`there is no way ${course}`, { row: start.row });
    else routes.push({ values, label, cost, start });
    if (bounds && Number.isFinite(cost) && !isWithin(cost, bounds))
      rule.fail(`the shortest way ${course} is ${tidyNumber(cost)}, expected ${describeBounds(bounds)}`, {
        row: start.row,
      });
  }
  for (const [field, most] of isEqual ? fields.map((name) => [name, 0] as const) : fair)
    checkFairness(routes, fields.indexOf(field), field, most, rule);
}

/**
 * The ends for each combination of `fields`. A node that lacks a field is in every group, and `id` divides only the
 * starts.
 */
function groupEnds(all: Ends, fields: string[], rule: Rule): { values: Value[]; ends: Ends; label: string }[] {
  const fieldOf = ({ row, id }: GraphNode, field: string, isStart: boolean) =>
    field !== 'id' ? own(row.values, field) : isStart ? id : undefined;
  const others = [...all.through, ...(all.to ?? [])];
  const axes = fields.map((field) => {
    const found = [
      ...all.from.map((node) => fieldOf(node, field, true)),
      ...others.map((node) => fieldOf(node, field, false)),
    ];
    const values = [...new Set(found.flatMap((value) => value ?? []))];
    if (values.length === 0) rule.failEmpty(`no ${rule.set.noun} on this route has ${field}`);
    return values;
  });
  return combinations(axes, rule.gameScope.meter).map((values) => {
    rule.gameScope.meter.spend(all.from.length + others.length);
    const pick = (nodes: GraphNode[], isStart = false) =>
      nodes.filter((node) =>
        fields.every((field, axis) => [fieldOf(node, field, isStart) ?? values[axis]].flat().includes(values[axis])),
      );
    const label = fields.length > 0 ? ` for ${describeValues(fields, values)}` : '';
    return {
      values,
      label,
      ends: { from: pick(all.from, true), through: pick(all.through), to: all.to && pick(all.to) },
    };
  });
}

/** The cost of the best order of the stops, by Held and Karp's method. */
function shortest({ from, through, to }: Ends, avoided: Set<GraphNode>, rule: Rule): number {
  const stops = through.length;
  checkLimit(stops, LIMITS.tourStops, 'stops on one tour', 'Narrow `through`, or split the tour with `per`.');
  const toEnd = (costs: Map<GraphNode, number>) =>
    to?.reduce((least, node) => Math.min(least, costs.get(node) ?? Infinity), Infinity) ?? 0;
  const fromStart = costsFrom(from, avoided, rule);
  if (stops === 0) return toEnd(fromStart);
  rule.gameScope.meter.spend(2 ** stops * stops);
  const fromStop = through.map((stop) => costsFrom([stop], avoided, rule));
  const legs = fromStop.map((costs) => through.map((stop) => costs.get(stop) ?? Infinity));
  // By the set of stops visited, and the last of them.
  const best = new Float64Array(2 ** stops * stops).fill(Infinity);
  for (const [last, stop] of through.entries()) best[(1 << last) * stops + last] = fromStart.get(stop) ?? Infinity;
  for (let index = 0; index < best.length; index++) {
    const [visited, cost] = [Math.floor(index / stops), best[index] as number];
    for (let next = 0; cost < Infinity && next < stops; next++) {
      const at = (visited | (1 << next)) * stops + next;
      if (!(visited & (1 << next)))
        best[at] = Math.min(best[at] as number, cost + (legs[index % stops]?.[next] as number));
    }
  }
  return Math.min(...fromStop.map((costs, last) => (best[best.length - stops + last] as number) + toEnd(costs)));
}

/** Compares the routes that differ only in one field. */
function checkFairness(routes: Route[], axis: number, field: string, most: number, rule: Rule): void {
  const rivals = groupBy(routes, ({ values }) => keyOf(values.toSpliced(axis, 1)));
  for (const group of rivals.values()) {
    const sorted = group.toSorted((a, b) => a.cost - b.cost);
    const [first, last] = [sorted[0], sorted.at(-1)] as [Route, Route];
    const spread = tidyNumber(last.cost - first.cost);
    if (spread <= most) continue;
    const costs = listSome(group.map(({ values, cost }) => `${labelOf(values[axis] as Value)}: ${tidyNumber(cost)}`));
    const wanted = most === 0 ? 'the same' : `a difference of at most ${most}`;
    rule.fail(
      `the shortest way${last.label} is ${spread} longer than${first.label}, expected ${wanted} (by ${field}, ${costs})`,
      { row: last.start.row },
    );
  }
}
