import { quote } from '../../model/diagnostics/message.ts';
import { Absent, truth } from '../../syntax/cel/values.ts';
import { nameOf, oneLine } from './groups.ts';
import type { RuleKind } from './rule.ts';

export const every: RuleKind = {
  key: 'every',
  takes: ['where'],
  async check(rule) {
    const test = await rule.expression(['every'], rule.set);
    const source = oneLine(test.source);
    for (const row of await rule.someMatching()) {
      const result = rule.evaluate(test, truth, row);
      if (result === true) continue;
      const [first] = test.explain(rule.gameScope.globals(rule.players), row.values);

      const details = [first?.culprit !== undefined && `false of ${nameOf(first.culprit)}`, first?.detail]
        .filter(Boolean)
        .join(': ');
      const reason = result instanceof Absent ? `there is no ${result.field}` : details;
      rule.fail(`${quote(row.entry.name)} fails ${source}${reason && `: ${reason}`}`, { row });
    }
  },
};
