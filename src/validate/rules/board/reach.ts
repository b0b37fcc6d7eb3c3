import { plural } from '../../../model/diagnostics/message.ts';
import { describeBounds, isWithin } from '../bounds.ts';
import { oneLine } from '../groups.ts';
import type { Rule, RuleKind } from '../rule.ts';
import { avoidedBy, costsFrom, type GraphNode, graphOf, listNodes, openMatching, selectSome } from './graph.ts';
import { GROUND_KEYS, groundOf } from './ground.ts';

const avoiding = ({ data }: Rule) => (data.avoid === undefined ? '' : ` without crossing ${oneLine(data.avoid)}`);

export const connected: RuleKind = {
  key: 'connected',
  takes: ['where', ...GROUND_KEYS],
  async check(rule) {
    const graph = await groundOf(rule);
    const avoided = await avoidedBy(rule, graph);
    const wanted = await openMatching(rule, graph);
    const left = new Set(wanted.filter((node) => !avoided.has(node)));
    const regions: { members: GraphNode[]; reached: Map<GraphNode, number> }[] = [];
    for (const root of left) {
      const [reached, back] = [costsFrom([root], avoided, rule), costsFrom([root], avoided, rule, 'in')];
      regions.push({ members: [...reached.keys()].filter((node) => back.has(node) && left.delete(node)), reached });
    }
    const [main, ...cutOff] = regions.sort((a, b) => b.members.length - a.members.length);
    const stranded = wanted.filter((node) => avoided.has(node) && !main?.reached.has(node)).map((node) => [node]);
    for (const members of [...cutOff.map((region) => region.members), ...stranded]) {
      const verb = members.length === 1 ? 'is' : 'are';
      rule.fail(`${listNodes(members)} ${verb} not joined to the rest of ${graph.id}${avoiding(rule)}`, {
        row: members[0]?.row,
      });
    }
  },
};

export const reachable: RuleKind = {
  key: 'reachable',
  takes: ['from', ...GROUND_KEYS],
  async check(rule) {
    const graph = await groundOf(rule);
    const starts = await selectSome(rule, 'from', graph);
    const wanted =
      rule.data.reachable === true ? await openMatching(rule, graph) : await selectSome(rule, 'reachable', graph);
    const reached = costsFrom(starts, await avoidedBy(rule, graph), rule);
    for (const node of starts.length === 0 ? [] : wanted.filter((one) => !reached.has(one)))
      rule.fail(`${node.name} cannot be reached from ${listNodes(starts)}${avoiding(rule)}`, { row: node.row });
  },
};

export const degree: RuleKind = {
  key: 'degree',
  takes: ['where'],
  async check(rule) {
    const graph = graphOf(rule);
    const bounds = rule.bounds('degree');
    for (const { row, name, out } of await openMatching(rule, graph)) {
      const links = () =>
        graph.board.links.filter(({ from, to }) => from.entry === row.entry || to.entry === row.entry);
      const count = graph.grid ? out.length : links().length;
      if (!isWithin(count, bounds))
        rule.fail(
          `${name} has ${plural(count, graph.grid ? 'open neighbour' : 'link')}, expected ${describeBounds(bounds)}`,
          { row },
        );
    }
  },
};
