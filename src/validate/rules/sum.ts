import { tidyNumber } from '../../support/numbers.ts';
import { Absent, number } from '../../syntax/cel/values.ts';
import { checkTotals, groupsOf, oneLine, whereOf } from './groups.ts';
import type { RuleRow } from './records.ts';
import type { RuleKind } from './rule.ts';

/**
 * An `of` that is just one field, which a record may lack and so add nothing. In a longer formula, the other terms
 * would be lost too.
 */
const ONE_FIELD = /^(size\()?\w+(\.\??\w+|\[("[^"]*"|'[^']*')\])(\)|\.size\(\))?$/;

export const sum: RuleKind = {
  key: 'sum',
  takes: ['of', 'where', 'per'],
  async check(rule) {
    const { id, noun } = rule.set;
    const source = oneLine(rule.needs('of', `${noun}.cost`));
    const of = await rule.expression(['of'], rule.set);
    const rows = await rule.someMatching();
    if (rows.length === 0) return;
    const amounts = new Map<RuleRow, number>();
    for (const row of rows) {
      const amount = rule.evaluate(of, number, row);
      if (!(amount instanceof Absent)) amounts.set(row, amount * row.entry.count);
      else if (!ONE_FIELD.test(source)) rule.leftOut.of.set(row.values, amount.field);
    }
    if (amounts.size === 0) return rule.failEmpty(`no ${noun} has a value for ${source}`);
    const totals = groupsOf(rule, rows).map((group) => {
      const total = tidyNumber(group.rows.reduce((running, row) => running + (amounts.get(row) ?? 0), 0));
      return { ...group, total, found: `${source} adds up to ${total} over ${id}${group.label}${whereOf(rule)}` };
    });
    checkTotals(rule, 'sum', totals);
  },
};
