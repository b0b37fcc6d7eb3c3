import { createHash } from 'node:crypto';
import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { describeOrigin } from '../../model/diagnostics/origin.ts';
import { composed, slug } from '../../model/names.ts';
import type { Component } from '../../model/project/component.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { nameFieldOf, nameIn } from '../../model/project/field-names.ts';
import { printed } from '../../model/value.ts';
import { groupBy } from '../../support/group-by.ts';
import { JSON_FILE, SPREADSHEET_FILE } from '../files/file-names.ts';

/** The same wherever the record stands in its file, and whatever its count. */
function contentHash({ fields }: Entry): string {
  const content = Object.entries(fields).filter(([key]) => !['count', 'notes', 'allow'].includes(key));
  return createHash('sha1')
    .update(JSON.stringify(content.sort(([a], [b]) => (a < b ? -1 : 1))))
    .digest('hex')
    .slice(0, 8);
}

function sharingAnId(entries: Entry[]): Entry[][] {
  return [...groupBy(entries, ({ id }) => id).values()].filter((group) => group.length > 1);
}

/** Gives each record its name and a unique id. `axes` are the fields from `matrix` and `per-player`. */
export function identify(entries: Entry[], axes: string[], problems: Problems, component?: Component): void {
  for (const entry of entries) {
    const { id } = entry.fields;
    const naming = id === undefined ? nameFieldOf(entry.fields) : 'id';
    entry.name = nameIn(entry.fields);
    entry.id = id === undefined ? slug(entry.name) || contentHash(entry) : composed(printed(id));
    entry.namedBy = naming ? [naming] : axes;
  }
  for (const group of sharingAnId(entries)) {
    const varying = axes.filter((axis) => group.some(({ fields }) => fields[axis] !== group[0]?.fields[axis]));
    const part = (entry: Entry, axis: string) => slug(printed(entry.fields[axis])) || printed(entry.fields[axis]);
    for (const entry of group) {
      entry.id = [entry.id, ...varying.map((axis) => part(entry, axis))].join('-');
      entry.namedBy = [...entry.namedBy, ...varying];
    }
  }
  for (const group of sharingAnId(entries)) {
    const [first, ...repeats] = group.filter(({ fields }) => fields.id !== undefined);
    for (const entry of repeats) {
      const other = `${quote(first?.name || first?.id)} at ${describeOrigin(originOfField(first as Entry, 'id'))}`;
      problems.add(
        'duplicate-id',
        originOfField(entry, 'id'),
        `the id ${quote(entry.fields.id)} is already that of ${other}`,
        SPREADSHEET_FILE.test(entry.origin.source.file) || JSON_FILE.test(entry.origin.source.file)
          ? 'Give each record its own id. If this column is a number to print, add `columns: { ID: card-id }` to a deck file.'
          : 'Give each record its own id. For copies of one record, use `count`.',
        component && { component, entry },
      );
    }
    // Names may repeat, so their records are told apart by content.
    for (const entry of group) if (entry.fields.id === undefined && entry.name) entry.id += `-${contentHash(entry)}`;
  }
  for (const group of sharingAnId(entries)) {
    for (const [index, entry] of group.entries()) if (index > 0) entry.id += `-${index + 1}`;
  }
  for (const entry of entries) entry.name ||= axes.map((axis) => printed(entry.fields[axis])).join(' ') || entry.id;
}
