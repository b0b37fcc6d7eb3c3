import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { keyWithin, type Origin, type Source } from '../../model/diagnostics/origin.ts';
import { noteLabels } from '../../model/project/field-names.ts';
import { type Fields, own, printed } from '../../model/value.ts';
import type { Row } from '../loading.ts';
import { fieldFor, labelsOf, nameColumns, setField, type TableColumn } from './columns.ts';
import type { Reading } from './reading.ts';

/** The records of a JSON file, with their keys taken as headings. Undefined where those cannot be used. */
export async function withHeadings(
  rows: Row[],
  { source: typed }: Origin,
  reading: Reading,
): Promise<Row[] | undefined> {
  const firstUses = new Map<string, Origin>();
  for (const { fields, origin } of rows)
    for (const key in fields) if (!firstUses.has(key)) firstUses.set(key, keyWithin(origin, key));
  const check = () => checkLimit(firstUses.size, LIMITS.spreadsheetColumns, 'different keys', 'Split the file.');
  if (!reading.problems.attempt({ source: typed, path: [] }, check)) return undefined;

  const columns: TableColumn[] = [];
  const stated = [...(reading.stated ?? [])];
  for (const [heading, origin] of firstUses) {
    columns.push({ heading, origin, values: () => rows.flatMap(({ fields }) => printed(own(fields, heading)) || []) });
    // A key is a name already, so one that the project spells this way stays so.
    const isRespelt = fieldFor(heading, []) !== heading && !stated.some((one) => one.heading === heading);
    if (isRespelt && (await reading.mentions?.(heading))) stated.push({ heading, field: heading });
  }
  const fields = await nameColumns(columns, { ...reading, stated });
  if (!fields) return undefined;
  const keys = [...firstUses.keys()];
  const source: Source = {
    file: typed.file,
    lineText: (line) => typed.lineText(line),
    locate: (path, part) =>
      typed.locate(
        path.map((key, depth) => (depth === 1 ? (keys[fields.indexOf(String(key))] ?? key) : key)),
        part,
      ),
  };
  noteLabels(source, labelsOf(columns, fields));
  const fieldOf = new Map(keys.map((key, at) => [key, fields[at] || key]));
  return rows.map((row) => {
    const record: Fields = {};
    for (const [key, value] of Object.entries(row.fields)) setField(record, fieldOf.get(key) as string, value);
    return { ...row, fields: record, origin: { source, path: row.origin.path } };
  });
}
