import { quote } from '../../model/diagnostics/message.ts';
import { describeOrigin } from '../../model/diagnostics/origin.ts';
import { asSeen } from '../../model/names.ts';
import { originOfField } from '../../model/project/entry.ts';
import { own, type Value } from '../../model/value.ts';
import { describeValues, groupsOf, labelOf } from './groups.ts';
import type { RuleRow } from './records.ts';
import type { RuleKind } from './rule.ts';

export const unique: RuleKind = {
  key: 'unique',
  takes: ['where', 'per'],
  async check(rule) {
    const fields = rule.fields('unique');
    const matching = await rule.someMatching();
    const rows = matching.filter(({ values }) => fields.some((field) => Object.hasOwn(values, field)));
    if (matching.length > 0 && rows.length === 0) rule.failEmpty(`no ${rule.set.noun} has ${fields.join(' or ')}`);
    for (const group of groupsOf(rule, rows)) {
      const firsts = new Map<string, RuleRow>();
      for (const row of group.rows) {
        const values = fields.map((field): Value => own(row.values, field) ?? '');
        const key = JSON.stringify(values.map((value) => [value].flat().map(labelOf).map(asSeen)));
        const first = firsts.get(key);
        if (!first) {
          firsts.set(key, row);
          continue;
        }
        const other = `${quote(first.entry.name)} (${describeOrigin(first.entry.origin)})`;
        rule.fail(`${quote(row.entry.name)} shares ${describeValues(fields, values)} with ${other}`, {
          row,
          at: originOfField(row.entry, fields[0] as string),
        });
      }
    }
  },
};
