import { quote } from '../../model/diagnostics/message.ts';
import { describeOrigin, type Origin } from '../../model/diagnostics/origin.ts';
import { asSeen, looseSpelling } from '../../model/names.ts';
import { originOfField } from '../../model/project/entry.ts';
import { own } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import { oneLine } from './groups.ts';
import { findRecords, type RuleRow } from './records.ts';
import type { Rule } from './rule.ts';

/** A value that a rule takes for another one, only because of how it was typed. */
export interface NearMiss {
  message: string;
  hint: string;
  at: Origin;
  row?: RuleRow;
}

export function nearMissesOf(rule: Rule): NearMiss[] {
  return [...inComparisons(rule), ...inGroups(rule, 'per'), ...inGroups(rule, 'unique')];
}

/** Each text in a field of these records, or in a list there. */
function textsIn(rows: readonly RuleRow[], field: string): { row: RuleRow; text: string }[] {
  return rows.flatMap((row) =>
    [own(row.values, field)].flat().flatMap((text) => (typeof text === 'string' ? { row, text } : [])),
  );
}

function nearMiss(rule: Rule, what: string, text: string, meant: string, field: string, row?: RuleRow): NearMiss {
  const unseen = asSeen(text) === asSeen(meant) ? ', which differs by a space or another small mark' : '';
  return {
    message: `${what} does not take ${quote(text)} for ${quote(meant)}${unseen}`,
    hint: `Spell them alike. If they are meant to differ, give the rule at ${describeOrigin(rule.origin)} \`allow: skipped-records\`.`,
    at: row ? originOfField(row.entry, field) : rule.origin,
    row,
  };
}

/** `card.type == "Unit"` passes over a card that says `unit`. */
function inComparisons(rule: Rule): NearMiss[] {
  return [...rule.expressions.values()].flatMap(({ expression: { source, matches }, set }) => {
    const named = new Set(matches.map(({ literal }) => literal));
    return matches.flatMap(({ shape, literal }) => {
      const loose = looseSpelling(literal);
      const texts = shape.values.filter((value) => typeof value === 'string');
      const missed = new Set(texts.filter((text) => !named.has(text) && looseSpelling(text) === loose));
      if (missed.size === 0) return [];
      const read = rule.componentsRead().flatMap(({ id }) => findRecords(rule.game, id).rows);
      const typed = textsIn([...(set?.rows ?? []), ...read], shape.name).filter(({ text }) => missed.has(text));
      // What is in a table or a nested map has no record to point at.
      const found = typed.length > 0 ? typed : [...missed].map((text) => ({ text, row: undefined }));
      return found.map(({ text, row }) => nearMiss(rule, oneLine(source), text, literal, shape.name, row));
    });
  });
}

/** `per: type` makes two groups of `Unit` and `unit`, and `unique` two values. The rarer spelling is blamed. */
function inGroups(rule: Rule, key: 'per' | 'unique'): NearMiss[] {
  // Those that look just alike are one value to `unique`.
  const spellingOf = key === 'unique' ? asSeen : String;
  return rule.fields(key).flatMap((field) => {
    if (rule.set.shape.member(field).declared.allowed) return [];
    const values = groupBy(textsIn(rule.inPlay(), field), ({ text }) => looseSpelling(text));
    return [...values.values()].flatMap((alike) => {
      const spellings = [...groupBy(alike, ({ text }) => spellingOf(text))].sort((a, b) => b[1].length - a[1].length);
      const [meant = ''] = spellings.shift() ?? [];
      const rare = spellings.flatMap(([, typed]) => typed);
      return rare.map(({ text, row }) => nearMiss(rule, `\`${key}\``, text, meant, field, row));
    });
  });
}
