import type { Finding } from '../../syntax/cel/term.ts';
import { Absent, truth } from '../../syntax/cel/values.ts';
import { nameOf, oneLine } from './groups.ts';
import type { RuleKind } from './rule.ts';

export const assert: RuleKind = {
  key: 'assert',
  takes: [],
  everyTable: true,
  async check(rule) {
    const test = await rule.expression(['assert']);
    const result = rule.evaluate(test, truth);
    if (result === true) return;
    const source = oneLine(test.source);
    const findings = test.explain(rule.gameScope.globals(rule.players));
    if (result instanceof Absent && findings.every(({ culprit }) => culprit === undefined)) {
      return rule.fail(`${source} needs ${result.field}, which is absent`);
    }
    for (const { culprit, detail } of findings.length > 0 ? findings : [{} as Finding]) {
      const row = rule.gameScope.rowOf(culprit);
      const message = culprit === undefined ? `${source} is false` : `${nameOf(culprit)} fails ${source}`;
      rule.fail(detail ? `${message}: ${detail}` : message, { row });
    }
  },
};
