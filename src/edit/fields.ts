import { isDeepStrictEqual } from 'node:util';
import { SPREADSHEET_FILE } from '../load/files/file-names.ts';
import { findColor } from '../model/color.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { BUNDLED_PREFIX, namesArt } from '../model/project/assets.ts';
import type { Component } from '../model/project/component.ts';
import { findComponent } from '../model/project/directory.ts';
import { BUILT_IN_FIELDS, valuesOf } from '../model/project/entry.ts';
import { meaningOf, parseFieldType } from '../model/project/field-type.ts';
import { SIDE_FIELDS } from '../model/project/sides.ts';
import { type Fields, isFields, own, type Value } from '../model/value.ts';
import { groupBy } from '../support/group-by.ts';
import { fileWithKeys } from './components.ts';
import type { Drafts } from './drafts.ts';
import type { Chosen, Games } from './games.ts';
import { CsvRows } from './records/csv-rows.ts';
import { refuseReadOnly } from './records/open-rows.ts';
import type { FieldChanges } from './records/row-file.ts';
import { isBlank } from './refusal.ts';
import { sourcesOf, whyFileIsReadOnly, whyReadOnly } from './writable.ts';
import { editValues } from './yaml/values.ts';

/** These need no declaring. */
const UNDECLARED = [...BUILT_IN_FIELDS, ...SIDE_FIELDS];

/** The narrowest type that changes nothing about these values. A record need not have it. */
function typeFor(field: string, values: Value[]): Value {
  const meanings = values.map((value) => meaningOf(value));
  const all = (test: (value: Value) => unknown) => meanings.every(test);
  if (all(Number.isInteger)) return 'integer?';
  if (all((value) => typeof value === 'number')) return 'number?';
  if (all((value) => typeof value === 'boolean')) return 'boolean?';
  if (all((value) => String(value).startsWith(BUNDLED_PREFIX) && namesArt(value))) return 'icon?';
  if (all((value) => Array.isArray(value) && value.every((item) => typeof item === 'string')))
    return { list: 'text', optional: true };
  const isText = (value: Value) =>
    typeof value === 'string' && !(value.startsWith('#') && findColor(value)) && !namesArt(value);
  return all(isText) && !/^icon$|colou?r$/.test(field) ? 'text?' : { optional: true };
}

function optional(type: Value): Value {
  if (typeof type !== 'object') return String(type).replace(/\??$/, '?');
  return isFields(type) ? { ...type, optional: true } : { enum: type, optional: true };
}

function typesFor(records: readonly FieldChanges[], isWanted: (field: string) => boolean): Fields {
  const pairs = records.flatMap(Object.entries).filter(([field, value]) => !isBlank(value) && isWanted(field));
  const byField = [...groupBy(pairs, ([field]) => field)].filter(([field]) => !UNDECLARED.includes(field));
  return Object.fromEntries(
    byField.map(([field, some]) => [
      field,
      typeFor(
        field,
        some.map(([, value]) => value),
      ),
    ]),
  );
}

async function declare(drafts: Drafts, { origin }: Component, types: Fields): Promise<void> {
  const edits = Object.entries(types).map(([field, set]) => ({ path: ['fields', field], set }));
  await editValues(drafts, await fileWithKeys(drafts, origin.source.file), edits);
}

/** Where a component declares its fields, any other would be an error. True if there was one. */
export async function declareNewFields(
  drafts: Drafts,
  component: Component,
  written: readonly FieldChanges[],
): Promise<boolean> {
  const { fields } = component.data;
  const isNew = (field: string) => isFields(fields) && !Object.hasOwn(fields, field);
  const types = typesFor(written, isNew);
  if (Object.keys(types).length === 0) return false;
  await declare(drafts, component, types);
  return true;
}

export function checkNewField({ game, component }: Chosen, field: string): void {
  if (!/^\p{L}[\p{L}\p{M}\p{N}_-]*$/u.test(field))
    throw new Fault(
      'bad-value',
      `${quote(field)} cannot be the name of a field`,
      'Use letters, digits and hyphens, as in attack-bonus.',
    );
  const isThere =
    [component.data.fields, component.data.derive, ...component.entries.map(({ fields }) => fields)].some(
      (map) => isFields(map) && Object.hasOwn(map, field),
    ) || sourcesOf(component).some(({ table }) => table?.headings.has(field));
  if (isThere)
    throw new Fault('duplicate-key', `${component.id} has a field ${quote(field)} already`, 'Choose another name.');
  refuseReadOnly(whyReadOnly(game, component, undefined, field));
}

/** A spreadsheet gains a column. In YAML, a field that no record has can only be declared, and then all must be. */
export async function addField(games: Games, chosen: Chosen, field: string, type?: Value): Promise<void> {
  const { drafts } = games;
  const { game, component } = chosen;
  checkNewField(chosen, field);
  const declared = optional(type ?? (field === 'count' || field === 'min-players' ? 'integer' : 'text'));
  if (!parseFieldType(declared))
    throw new Fault(
      'bad-value',
      `${quote(type)} is not a field type`,
      'Use text, integer, a list of values, or the like.',
    );
  const sheets = sourcesOf(component).filter(
    (source) => SPREADSHEET_FILE.test(source.file) && !whyFileIsReadOnly(component, { source, path: [] }),
  );
  for (const { file, table } of sheets) new CsvRows(drafts, file, component, table).addColumns([field]);
  if (component.fieldTypes) await declare(drafts, component, { [field]: declared });
  else if (sheets.length === 0 || declared !== 'text?') {
    const typed = component.entries.map(({ fields, formulas }) =>
      Object.fromEntries(Object.entries(fields).filter(([name]) => !own(formulas, name))),
    );
    await declare(drafts, component, { ...typesFor(typed, () => true), [field]: declared });
  }
  const after = findComponent((await games.load(game.id)).components, component.id);
  const meanings = ({ entries, fieldTypes }: Component) =>
    entries.map(({ references, ...entry }) => valuesOf(entry, fieldTypes));
  const hasColumns = sourcesOf(after).every(
    ({ file, table }) => !sheets.some((sheet) => sheet.file === file) || table?.headings.has(field),
  );
  if (!hasColumns || !isDeepStrictEqual(meanings(after), meanings(component))) {
    const hint = 'Name it in lower case, with hyphens, or add it in a text editor.';
    throw new Fault('not-editable', `with a field ${quote(field)}, ${component.id} would be read in another way`, hint);
  }
}
