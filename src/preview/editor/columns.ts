import { posix } from 'node:path';
import { findColor } from '../../model/color.ts';
import { labelFor } from '../../model/names.ts';
import { BUNDLED_PREFIX, namesArt } from '../../model/project/assets.ts';
import type { Component } from '../../model/project/component.ts';
import { FLAVOR, isProse, PASSAGE } from '../../model/project/field-names.ts';
import type { FieldType } from '../../model/project/field-type.ts';
import type { Game } from '../../model/project/project.ts';
import type { RecordView } from '../../model/project/record-view.ts';
import { asNumber, type Fields, isFields, own, printed, type Value } from '../../model/value.ts';
import type { ControlSpec, RecordColumn } from './protocol.ts';

const MOST_SUGGESTED = 24;

/** Every record may have these. `name` and `count` always get a column, and the others once a record has them. */
const BUILT_IN: Record<string, ControlSpec & { placeholder?: string }> = {
  name: { kind: 'line' },
  count: { kind: 'number', minimum: 0, placeholder: '1' },
  id: { kind: 'line' },
  'min-players': { kind: 'number', minimum: 1 },
  notes: { kind: 'prose' },
  allow: { kind: 'line', isList: true },
};

/** A column for each field that is declared, that has a heading or that a record has, in the order that they were typed. */
export function columnsOf(
  component: Component,
  records: readonly Fields[],
  view: RecordView,
  headings: ReadonlyMap<string, string>,
): RecordColumn[] {
  const used = new Map<string, Value[]>();
  const isNamed = records.length + headings.size === 0 || records.some((fields) => Object.hasOwn(fields, 'name'));
  const first = headings.size > 0 ? headings.keys() : [...(isNamed ? ['name'] : []), 'count'];
  for (const field of [...first, ...Object.keys(component.fieldTypes ?? {})]) used.set(field, []);
  for (const fields of records)
    for (const [field, value] of Object.entries(fields)) {
      if (!used.has(field)) used.set(field, []);
      used.get(field)?.push(value);
    }
  if (!used.has('count')) used.set('count', []);
  return [...used].flatMap(([field, values]) => {
    if (view.isHidden(field)) return [];
    const type = own(component.fieldTypes, field);
    const spec =
      (type && declared(field, type, values, view)) ?? own(BUILT_IN, field) ?? guessed(field, values, view.game);
    const folder = (type?.item ?? type)?.folder;
    const from = posix.dirname(component.origin.source.file);
    return {
      field,
      label: /\p{Lu}/u.test(headings.get(field) ?? '') ? (headings.get(field) as string) : labelFor(field),
      ...spec,
      isRequired: type && !type.optional && !own(component.data.derive as Fields, field),
      folder: folder && posix.join(from, folder),
    };
  });
}

function declared(field: string, type: FieldType, values: Value[], view: RecordView): ControlSpec | undefined {
  const { kind, item, schema, target = '' } = type;
  const bounds = { minimum: asNumber(schema.minimum), maximum: asNumber(schema.maximum) };
  switch (kind) {
    case 'list': {
      const inner = item && declared(field, item, values.flat(), view);
      return inner && !inner.isList && inner.kind !== 'structure' ? { ...inner, isList: true } : undefined;
    }
    case 'enum':
      return { kind: 'choice', choices: type.values?.map((value) => ({ value, label: printed(value) })) };
    case 'ref': {
      const targets = view.game.directory.get(target) ?? [];
      return { kind: 'choice', choices: targets.map((entry) => ({ value: entry.id, label: view.name(entry) })) };
    }
    case 'integer':
    case 'number':
      return { kind: 'number', ...bounds };
    case 'text':
      return { ...textual(field, values), isText: true };
    case 'any':
      return undefined;
    default:
      return { kind };
  }
}

/** With no declared type, the field's name and what the records hold decide. Every control can hold any text. */
function guessed(field: string, values: Value[], game: Game): ControlSpec {
  const items = values.flat();
  if (items.some((item) => isFields(item) || Array.isArray(item))) return { kind: 'structure' };
  if (values.some(Array.isArray)) return { ...guessed(field, items, game), isList: true };
  const all = (test: (value: Value) => boolean) => values.length > 0 && values.every(test);
  const isIcon = (value: Value) => String(value).startsWith(BUNDLED_PREFIX) || game.icons.has(String(value));
  if (field === 'icon' || all((value) => String(value).startsWith(BUNDLED_PREFIX))) return { kind: 'icon' };
  if (all(namesArt) || (/^(art|image|picture)$/i.test(field) && values.every((one) => namesArt(one) || isIcon(one))))
    return { kind: 'image' };
  if (/colou?r$/i.test(field) || all((value) => String(value).startsWith('#') && findColor(value) !== undefined))
    return { kind: 'color' };
  if (all((value) => typeof value === 'boolean')) return { kind: 'boolean' };
  return all((value) => asNumber(value) !== undefined) ? { kind: 'number' } : textual(field, values);
}

function textual(field: string, values: Value[]): ControlSpec {
  const isLong = values.some((value) => isProse(value) || String(value).includes('\n'));
  if (field !== 'name' && (isLong || PASSAGE.test(field) || FLAVOR.test(field))) return { kind: 'prose' };
  const shared = [...new Set(values)];
  const isShared = field !== 'name' && shared.length <= MOST_SUGGESTED && shared.length < values.length;
  return { kind: 'line', choices: isShared ? shared.map((value) => ({ value, label: printed(value) })) : undefined };
}
