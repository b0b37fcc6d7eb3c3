// What a column of a spreadsheet is taken for, and how a deck's `columns` says so.
import { BUILT_IN_FIELDS } from '../../../../model/project/entry.ts';
import { COUNT_SYNONYM } from '../../../../model/project/field-names.ts';
import type { SheetReading } from '../../../editor/start/protocol.ts';

type ColumnRead = SheetReading['columns'][number];

export const ROLES: Record<string, string> = {
  name: 'The name',
  count: 'How many',
  field: 'Printed',
  notes: 'Not printed',
};

/** Those that only the spreadsheet's own headings give. */
export const FOUND_ROLES: Record<string, string> = {
  id: 'Its id, not printed',
  'min-players': 'Fewest players',
  allow: 'Warnings to allow',
  back: 'On the back',
};

/** '' where the user must say, or where the header could not be read. */
export function roleOf({ heading, field, mayBeCount }: ColumnRead, { nameColumn }: SheetReading): string {
  if (mayBeCount || field === '') return '';
  if (BUILT_IN_FIELDS.includes(field)) return field;
  return heading === nameColumn ? 'name' : field.startsWith('reverse.') ? 'back' : 'field';
}

/** A field for a column that is just to be printed, which no other column has, and kitpress gives no meaning. */
function plainField(heading: string, { columns }: SheetReading): string {
  let field = heading.toLowerCase().replace(/[\s.]+/g, '-');
  const isTaken = () => columns.some((other) => other.field === field && other.heading !== heading);
  while (BUILT_IN_FIELDS.includes(field) || COUNT_SYNONYM.test(field) || isTaken()) field = `card-${field}`;
  return field;
}

/** What to add to `columns`. A card has one name and one count, so the column that had the role gives it up. */
export function casting({ heading }: ColumnRead, role: string, sheet: SheetReading): Record<string, string> {
  const rivals = sheet.columns.filter(({ field }) => field === role && role !== 'notes');
  return Object.fromEntries([
    ...rivals.map((rival) => [rival.heading, plainField(rival.heading, sheet)]),
    [heading, role === 'field' ? plainField(heading, sheet) : role],
  ]);
}
