import { plural } from '../../model/diagnostics/message.ts';
import { checkTotals, groupsOf, whereOf } from './groups.ts';
import { copiesIn } from './records.ts';
import type { RuleKind } from './rule.ts';

export const count: RuleKind = {
  key: 'count',
  takes: ['where', 'per'],
  async check(rule) {
    const { id, noun } = rule.set;
    const totals = groupsOf(rule, await rule.matching()).map(({ rows, label }) => {
      const total = copiesIn(rows);
      return { rows, total, found: `${id} has ${plural(total, noun)}${label}${whereOf(rule)}` };
    });
    checkTotals(rule, 'count', totals);
  },
};
