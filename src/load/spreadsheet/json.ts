import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { type Key, keyWithin, type Origin, type Source, within } from '../../model/diagnostics/origin.ts';
import { type Fields, isFields, own, printed, withBlanks } from '../../model/value.ts';
import type { Row } from '../loading.ts';
import { fieldFor, nameColumns, setField, type TableColumn, tableOf } from './columns.ts';
import type { Reading } from './reading.ts';

/** The records of the JSON or YAML list at `list`, with their keys taken as headings. Undefined where those cannot be used. */
export async function withHeadings(typedRows: Row[], list: Origin, reading: Reading): Promise<Row[] | undefined> {
  const rows = await withSidesApart(typedRows, reading);
  const firstUses = new Map<string, Origin>();
  for (const { fields, origin, fieldOrigins } of rows)
    for (const key in fields)
      if (!firstUses.has(key)) firstUses.set(key, keyWithin(own(fieldOrigins, key) ?? within(origin, key)));
  const check = () => checkLimit(firstUses.size, LIMITS.spreadsheetColumns, 'different keys', 'Split the file.');
  if (!reading.problems.attempt(list, check)) return undefined;

  const columns: TableColumn[] = [];
  const stated = [...(reading.stated ?? [])];
  for (const [heading, origin] of firstUses) {
    columns.push({
      heading,
      origin,
      values: () => rows.flatMap(({ fields }) => printed(own(fields, heading)) || []),
      meets: (other) =>
        rows.some(({ fields }) => Object.hasOwn(fields, heading) && Object.hasOwn(fields, other.heading)),
    });
    // A key is a name already, so one that the project spells this way stays so.
    const isRespelt = fieldFor(heading, []) !== heading && !stated.some((one) => one.heading === heading);
    if (isRespelt && (await reading.mentions?.(heading))) stated.push({ heading, field: heading });
  }
  const fields = await nameColumns(columns, { ...reading, stated }, list.source);
  if (!fields) return undefined;
  const fieldOf = new Map(columns.map(({ heading }, at) => [heading, fields[at] || heading]));
  const [typed, depth] = [list.source, list.path.length];
  const byIndex = new Map(rows.map(({ fields, origin }) => [String(origin.path[depth]), fields]));
  /** A record's own spelling of a field. */
  const keyFor = (field: Key, index?: Key) =>
    Object.keys(byIndex.get(String(index)) ?? {}).find(
      (key) => fieldOf.get(key) === field || fieldOf.get(key)?.startsWith(`${field}.`),
    ) ?? field;
  const source: Source = {
    file: typed.file,
    text: typed.text,
    lineText: (line) => typed.lineText(line),
    locate: (path, part) =>
      typed.locate(
        path.map((key, at) => (at === depth + 1 ? keyFor(key, path[depth]) : key)),
        part,
      ),
    table: tableOf(columns, fields),
  };
  const renamed = <T>(map: Record<string, T>) =>
    Object.fromEntries(Object.entries(map).map(([key, item]) => [fieldOf.get(key) ?? key, item]));
  return rows.map((row) => {
    const record: Fields = {};
    for (const [key, value] of Object.entries(row.fields)) setField(record, fieldOf.get(key) as string, value);
    if (isFields(row.fields.reverse)) record.reverse = renamed(withBlanks(record.reverse as Fields));
    const origin = { source, path: row.origin.path };
    return { fields: record, origin, fieldOrigins: row.fieldOrigins && renamed(row.fieldOrigins) };
  });
}

/** In `{ front: { name }, back: { name } }`, the front's keys are the record's own, and the back is its `reverse`. */
async function withSidesApart(rows: Row[], { mayHaveSides, mentions }: Reading): Promise<Row[]> {
  const keyFor = (fields: Fields, side: string) =>
    Object.keys(fields).find((key) => isFields(fields[key]) && fieldFor(key, []) === side);
  const hasSides = ({ fields }: Row) => keyFor(fields, 'front') && keyFor(fields, 'back');
  if (!mayHaveSides || !rows.some(hasSides) || (await mentions?.('front')) || (await mentions?.('back'))) return rows;
  return rows.map((row) => {
    const [frontKey, backKey = ''] = ['front', 'back'].map((side) => keyFor(row.fields, side));
    if (frontKey === undefined) return row;
    const { [frontKey]: front = {}, [backKey]: back, ...shared } = row.fields;
    const keys = Object.keys(front);
    if ([...keys, 'reverse'].some((key) => Object.hasOwn(shared, key))) return row;
    const fieldOrigins = Object.fromEntries(keys.map((key) => [key, within(row.origin, frontKey, key)]));
    const fields: Fields = { ...(front as Fields), ...shared };
    if (back !== undefined) {
      // What the back does not say would otherwise be the front's.
      const said = [...keys.map((key) => [key, ''] as const), ...Object.entries(back)];
      fields.reverse = Object.fromEntries(said.map(([key, value]) => [fieldFor(key, []), value]));
      fieldOrigins.reverse = within(row.origin, backKey);
    }
    return { ...row, fields, fieldOrigins };
  });
}
