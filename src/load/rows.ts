import type { Component } from '../model/component.ts';
import { type Origin, within } from '../model/origin.ts';
import { describeValue } from '../model/schema/errors.ts';
import { isFields, type Value } from '../model/value.ts';
import type { Loading, Row } from './loading.ts';
import { readYaml } from './yaml/read.ts';

export const SPREADSHEET_FILE = /\.(csv|tsv|xlsx)$/i;

/**
 * The records of a list, or of the file that it names. Marks the component incomplete if any cannot be read.
 * With `listField`, an item that is itself a list is a record with that one field.
 */
export async function readRows(
  listed: Value,
  origin: Origin,
  component: Component,
  loading: Loading,
  listField?: string,
): Promise<Row[]> {
  if (typeof listed !== 'string') return rowsOfList(listed, origin, component, loading, listField);
  const path = loading.problems.attempt(origin, () => loading.files.resolve(origin.source.file, listed));
  const rows = path === undefined ? undefined : await readRowsFile(path, origin, component, loading, listField);
  if (!rows) component.incomplete = true;
  return rows ?? [];
}

async function readRowsFile(
  path: string,
  namedAt: Origin,
  component: Component,
  loading: Loading,
  listField?: string,
): Promise<Row[] | undefined> {
  if (SPREADSHEET_FILE.test(path)) {
    const { readSpreadsheet } = await import('./spreadsheet/index.ts');
    const { id, title, data, origin, fieldTypes = {} } = component;
    const table = await readSpreadsheet(loading.files, path, namedAt, {
      problems: loading.problems,
      subject: { component },
      types: fieldTypes,
      sheet: data.sheet === undefined ? undefined : { name: String(data.sheet), origin: within(origin, 'sheet') },
      names: [id, title, String(namedAt.path.at(-1))],
    });
    return table?.rows;
  }
  const file = await readYaml(loading.files, path, loading.problems, namedAt);
  return file && rowsOfList(file.value, file.origin, component, loading, listField);
}

function rowsOfList(
  list: Value,
  origin: Origin,
  component: Component,
  { problems }: Loading,
  listField?: string,
): Row[] {
  const refuse = (at: Origin, message: string): [] => {
    problems.add(
      'bad-value',
      at,
      message,
      'Start each record with "- ", as in "- name: Lockpicks", with its other keys lined up below.',
      { component },
    );
    component.incomplete = true;
    return [];
  };
  if (!Array.isArray(list)) return refuse(origin, `this must be a list of records, not ${describeValue(list)}`);
  return list.flatMap((fields, index) => {
    const at = within(origin, index);
    if (listField && Array.isArray(fields))
      return { fields: { [listField]: fields }, origin: at, fieldOrigins: { [listField]: at } };
    return isFields(fields)
      ? { fields, origin: at }
      : refuse(at, `a record is a map of fields, not ${describeValue(fields)}`);
  });
}
