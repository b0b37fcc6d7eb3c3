import { plural, quote } from '../../model/diagnostics/message.ts';
import { type Fields, isFields, own } from '../../model/value.ts';
import { describeValues, groupRows, namesOf, type RecordGroup } from './groups.ts';
import { copiesIn, joinRecords, type RecordSet, type RuleRow } from './records.ts';
import type { Rule, RuleKind } from './rule.ts';

interface MatchSide {
  set: RecordSet;
  fields: string[];
  rows: RuleRow[];
  groups: Map<string, RecordGroup>;
}

export const matches: RuleKind = {
  key: 'matches',
  takes: ['by', 'where'],
  async check(rule) {
    const other = joinRecords(rule.find(String(rule.data.matches), 'matches'));
    const by = rule.data.by ?? 'name';
    const pairs = isFields(by) ? Object.entries(by as Fields) : [by].flat().map((field) => [field, field]);
    if (pairs.length === 0)
      throw rule.fault('by', '`by` names no field', 'Name one, or leave `by` out to match by name.');
    const side = (set: RecordSet, end: number, rows: RuleRow[]): MatchSide => {
      const fields = pairs.map((pair) => rule.field(String(pair[end]), ['by'], set));
      return { set, fields, rows, groups: groupRows(rows, fields, rule.gameScope.meter) };
    };
    const [here, there] = [side(rule.set, 0, await rule.someMatching()), side(other, 1, rule.inPlay(other))];
    checkSide(rule, here, there);
    checkSide(rule, there, here);
  },
};

function checkSide(rule: Rule, { set, fields, rows, groups }: MatchSide, other: MatchSide): void {
  for (const row of rows) {
    const lacking = fields.find((field) => own(row.values, field) === undefined);
    if (lacking)
      rule.fail(`${quote(row.entry.name)} has no ${lacking}, so it matches nothing in ${other.set.id}`, { row });
  }
  for (const [key, group] of groups) {
    const row = group.rows.at(-1) as RuleRow;
    const copies = copiesIn(group.rows);
    if (!other.groups.has(key)) {
      rule.fail(
        `${quote(row.entry.name)} has no match: no ${other.set.noun} of ${other.set.id} has ${describeValues(other.fields, group.values)}`,
        { row },
      );
    } else if (copies > 1) {
      rule.fail(
        `${set.id} has ${plural(copies, set.noun)} with ${describeValues(fields, group.values)}, expected 1: ${namesOf(group.rows)}`,
        { row },
      );
    }
  }
}
