import { listSome, quote } from '../../model/diagnostics/message.ts';
import { slug } from '../../model/names.ts';
import { originOfField } from '../../model/project/entry.ts';
import { meaningOf } from '../../model/project/field-type.ts';
import { type Fields, isFields, listOrRange, own, type Value } from '../../model/value.ts';
import { notAllowed } from '../../syntax/cel/shape.ts';
import { Absent, itemsOf, toValue } from '../../syntax/cel/values.ts';
import { type Bounds, describeBounds, isWithin } from './bounds.ts';
import { combinations, groupRows, groupsOf, keyOf, labelOf, namesOf, whereOf } from './groups.ts';
import { copiesIn, joinRecords, type RuleRow } from './records.ts';
import type { Rule, RuleKind } from './rule.ts';

export const covers: RuleKind = {
  key: 'covers',
  takes: ['times', 'where', 'per'],
  async check(rule) {
    const axes = new Map<string, Value[]>();
    for (const [named, typed] of Object.entries(rule.data.covers as Fields)) {
      const field = rule.field(named, ['covers', named]);
      const values = await valuesFor(rule, field, typed, ['covers', named]);
      if (values.length === 0) return rule.failEmpty(`there are no values for ${field}`);
      axes.set(
        field,
        rule.read(['covers', named], () => asHeld(rule, field, values)),
      );
    }
    const times = rule.bounds('times', 1);
    const rows = await rule.matching();
    failStrays(rule, rows, axes);
    for (const group of groupsOf(rule, rows)) checkCombinations(rule, group.rows, group.label, axes, times);
  },
};

async function valuesFor(rule: Rule, field: string, typed: Value, keys: string[]): Promise<Value[]> {
  if (!isFields(typed)) return rule.read(keys, () => listOrRange(typed));
  const { meter } = rule.gameScope;
  if (typed.expr !== undefined && typed.from !== undefined)
    throw rule.fault(keys, '`from` and `expr` both say what the values are', 'Remove one of the two.');
  if (typed.expr !== undefined) {
    const expression = await rule.expression([...keys, 'expr']);
    const found = rule.evaluate(expression, (value) => toValue(itemsOf(value, meter), meter) as Value[]);
    return found instanceof Absent ? [] : found;
  }
  if (typed.from === undefined) return [];
  if (typed.from === 'seats') return rule.game.seats.slice(0, rule.players);
  const [id = '', named] = String(typed.from).split('.');
  const table = own(rule.game.tables, id);
  if (isFields(table) && named !== undefined)
    throw rule.fault(keys, `\`from\` takes only the keys of ${id}`, `Write \`expr: tables.${typed.from}\`.`);
  if (isFields(table)) return Object.keys(table);
  const set = joinRecords(rule.find(id, ...keys));
  const source = rule.field(named ?? 'name', keys, set);
  const isReference = (row: RuleRow) => named === undefined && allowedFor(rule, field)?.includes(row.entry.id);
  return rule.inPlay(set).flatMap((row) => (isReference(row) ? row.entry.id : (own(row.values, source) ?? [])));
}

function allowedFor(rule: Rule, field: string): readonly Value[] | undefined {
  return rule.set.shape.member(field).declared.allowed;
}

/** The values as records hold them: a reference as its id, and `007` as a number unless the field is text. */
function asHeld(rule: Rule, field: string, values: Value[]): Value[] {
  const type = rule.set.components.map(({ fieldTypes }) => own(fieldTypes, field)).find(Boolean);
  const itemType = type?.item ?? type;
  const held = values.map((value) => meaningOf(value, itemType));
  const isReference = itemType?.kind === 'ref';
  // Only an enum or a reference can refuse a value. One that `matrix` lacks is for the rule to report as missing.
  const allowed = isReference || itemType?.kind === 'enum' ? allowedFor(rule, field)?.map(labelOf) : undefined;
  if (!allowed) return [...new Set(held)];
  const known = new Set(allowed);
  const resolved = held.map(labelOf).map((label) => {
    if (known.has(label)) return label;
    if (isReference && known.has(slug(label))) return slug(label);
    throw notAllowed(field, label, allowed);
  });
  return [...new Set(resolved)];
}

function failStrays(rule: Rule, rows: RuleRow[], axes: Map<string, Value[]>): void {
  for (const [field, values] of axes) {
    const wanted = new Set(values.map(labelOf));
    for (const row of rows) {
      const held = own(row.values, field);
      const stray = [held ?? []].flat().find((value) => !wanted.has(labelOf(value)));
      if (held !== undefined && stray === undefined) continue;
      const found = stray === undefined ? `no ${field}` : `${field} ${quote(stray)}`;
      rule.fail(`${quote(row.entry.name)} has ${found}, expected one of ${listSome(values.map(labelOf), 12)}`, {
        row,
        at: originOfField(row.entry, field),
      });
    }
  }
}

function checkCombinations(
  rule: Rule,
  rows: RuleRow[],
  label: string,
  axes: Map<string, Value[]>,
  times: Bounds,
): void {
  const { meter } = rule.gameScope;
  const groups = groupRows(rows, [...axes.keys()], meter);
  const wrong = new Map<number, string[]>();
  let surplus: RuleRow | undefined;
  for (const values of combinations([...axes.values()], meter)) {
    const found = groups.get(keyOf(values))?.rows ?? [];
    const copies = copiesIn(found);
    if (isWithin(copies, times)) continue;
    if (copies > times.max) surplus ??= found.at(-1);
    const combination = values.map(labelOf).join(' x ');
    if (!wrong.has(copies)) wrong.set(copies, []);
    wrong.get(copies)?.push(copies > 0 ? `${combination} (${namesOf(found)})` : combination);
  }
  if (wrong.size === 0) return;
  const parts = [...wrong].sort(([a], [b]) => a - b).map(([copies, listed]) => `${often(copies)}: ${listSome(listed)}`);
  const wanted = times.min === times.max && times.min > 0 ? often(times.min) : `${describeBounds(times)} times`;
  const subject = `${rule.set.id}${label}${whereOf(rule)}`;
  const expected = wanted === 'at least 1 times' ? 'at least once' : wanted;
  rule.fail(`${subject} must have each ${[...axes.keys()].join(' x ')} ${expected}; ${parts.join('; ')}`, {
    row: surplus,
  });
}

function often(copies: number): string {
  return ['missing', 'once', 'twice'][copies] ?? `${copies} times`;
}
