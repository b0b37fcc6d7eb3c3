import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { listSome, quote } from '../../model/diagnostics/message.ts';
import { composed } from '../../model/names.ts';
import { isFields, own, type Value } from '../../model/value.ts';
import { commonest } from '../../support/group-by.ts';
import { tidyNumber } from '../../support/numbers.ts';
import { MAKING, type Meter } from '../../syntax/cel/meter.ts';
import { describe } from '../../syntax/cel/values.ts';
import { describeBounds, isWithin } from './bounds.ts';
import type { RuleRow } from './records.ts';
import type { Rule } from './rule.ts';

export interface RecordGroup {
  values: Value[];
  rows: RuleRow[];
}

/** The same for 7 and "7", since an id is text even where it is all digits. */
export function keyOf(values: readonly Value[]): string {
  return values.map(labelOf).join('\n');
}

export function labelOf(value: Value): string {
  return typeof value === 'object' ? JSON.stringify(value) : composed(String(value));
}

export function combinations(axes: readonly (readonly Value[])[], meter: Meter): Value[][] {
  const total = axes.reduce((product, { length }) => product * length, 1);
  checkLimit(total, LIMITS.records, 'combinations in a rule', 'Use fewer fields or values.');
  meter.spend(total * axes.length * MAKING * 4);
  return axes.reduce(
    (found: Value[][], axis) => found.flatMap((start) => axis.map((value) => [...start, value])),
    [[]],
  );
}

/** Records by their values of `fields`. A list puts its record under each item, and an absent field under none. */
export function groupRows(rows: readonly RuleRow[], fields: readonly string[], meter: Meter): Map<string, RecordGroup> {
  const groups = new Map<string, RecordGroup>();
  meter.spend(rows.length * fields.length * MAKING);
  for (const row of rows) {
    const found = fields.map((field) => own(row.values, field) ?? []);
    const lists = () => found.map((value) => [...new Set([value].flat())]);
    for (const values of found.some(Array.isArray) ? combinations(lists(), meter) : [found]) {
      const key = keyOf(values);
      const group = groups.get(key);
      if (group) group.rows.push(row);
      else groups.set(key, { values, rows: [row] });
    }
  }
  return groups;
}

/** `rows` split by the rule's `per`. A value that is allowed, or that only unmatched records have, is a group of none. */
export function groupsOf(rule: Rule, rows: RuleRow[]): (RecordGroup & { label: string })[] {
  const fields = rule.fields('per');
  if (fields.length === 0) return [{ values: [], rows, label: '' }];
  const { meter } = rule.gameScope;
  const axes = fields.map((field) => {
    const seen = [...groupRows(rule.inPlay(), [field], meter).values()].flatMap(({ values }) => values);
    const allowed = field === 'seat' || field === 'id' ? [] : (rule.set.shape.member(field).declared.allowed ?? []);
    return [...new Set([...allowed, ...seen])];
  });
  for (const { values, component } of rows) {
    // A field that is declared as optional is meant to be missing from some.
    const lacking = fields.find((field) => !Object.hasOwn(values, field) && !own(component?.fieldTypes, field));
    if (lacking) rule.leftOut.per.set(values, lacking);
  }
  const found = groupRows(rows, fields, meter);
  const groups = combinations(axes, meter).map((values) => ({
    values,
    rows: found.get(keyOf(values))?.rows ?? [],
    label: ` with ${describeValues(fields, values)}`,
  }));
  if (groups.length === 0) rule.failEmpty(`no ${rule.set.noun} has ${fields.join(' and ')}`);
  return groups;
}

/** `suit "Clubs" and rank "2"`. */
export function describeValues(fields: readonly string[], values: readonly Value[]): string {
  return fields.map((field, index) => `${field} ${quote(values[index])}`).join(' and ');
}

export function namesOf(rows: readonly RuleRow[]): string {
  return listSome(rows.map(({ entry }) => (entry.count > 1 ? `${entry.name} (${entry.count})` : entry.name)));
}

/** An item of a list in an expression: by its name, or else by what it holds. */
export function nameOf(item: unknown): string {
  const name = isFields(item) ? (item.name ?? item.title ?? item.id ?? item) : item;
  return typeof name === 'object' ? oneLine(JSON.stringify(name)) : describe(name);
}

/** ` where EXPR`, or nothing. */
export function whereOf({ data }: Rule): string {
  return data.where === undefined ? '' : ` where ${oneLine(data.where)}`;
}

export function oneLine(source: Value): string {
  const text = String(source).replace(/\s+/g, ' ').trim();
  return text.length > 120 ? `${text.slice(0, 117)}...` : text;
}

/** Holds each group's total to the bounds under `key`, or with `equal` to the total that most groups have. */
export function checkTotals(
  rule: Rule,
  key: string,
  totals: { rows: RuleRow[]; total: number; found: string }[],
): void {
  const isEqual = rule.data[key] === 'equal';
  if (isEqual) rule.needs('per', 'FIELD');
  const usual = commonest(totals.map(({ total }) => tidyNumber(total)));
  const bounds = isEqual ? { min: usual, max: usual } : rule.bounds(key);
  if (isEqual && totals.length > 0 && totals.every(({ rows }) => rows.length === 0))
    rule.failEmpty('every group is empty');
  for (const { rows, found } of totals.filter(({ total }) => !isWithin(total, bounds))) {
    const message = `${found}, expected ${describeBounds(bounds)}${isEqual ? ' like the others' : ''}`;
    const isSome = rows.length > 0 && (rule.data.where !== undefined || rule.data.per !== undefined);
    if (key === 'count' && bounds.max === 0)
      for (const row of rows) rule.fail(`${message}: ${row.entry.name}`, { row });
    else rule.fail(isSome ? `${message}: ${namesOf(rows)}` : message);
  }
}
