import { SPREADSHEET_FILE, WORKBOOK_FILE } from '../../load/files/file-names.ts';
import { unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { type Origin, wholeFile, within } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { Drafts } from '../drafts.ts';
import { Refusal } from '../refusal.ts';
import { type ReadOnly, sourcesOf } from '../writable.ts';
import { CsvRows } from './csv-rows.ts';
import type { RowFile } from './row-file.ts';
import { YamlRows } from './yaml-rows.ts';

export const listKeyOf = ({ kind }: Component) => (kind === 'deck' ? 'cards' : 'pieces');

export const rowOf = ({ origin }: Entry) => Number(origin.path.at(-1));

export const listOf = ({ origin }: Entry): Origin => ({ source: origin.source, path: origin.path.slice(0, -1) });

/** The list of records at an origin, ready to be changed. */
export function openRows(
  drafts: Drafts,
  component: Component,
  { source, path }: Origin,
  changesShared = false,
): RowFile {
  const { file, table } = source;
  if (SPREADSHEET_FILE.test(file)) return new CsvRows(drafts, file, component, table);
  const soleField = component.kind === 'deck' ? 'text' : 'name';
  return new YamlRows(drafts, { file, path, table, soleField, changesShared });
}

/** Where the first record of an empty component goes. */
export function emptyListOf(drafts: Drafts, component: Component): Origin {
  const listed = component.data[listKeyOf(component)];
  if (typeof listed !== 'string') return within(component.origin, listKeyOf(component));
  return wholeFile(drafts.files.resolve(component.origin.source.file, listed));
}

/** By field and in their order, the headings of a component's spreadsheets, whether or not anything is under them. */
export function headingsOf(root: string, component: Component): Map<string, string> {
  const ofEmpty = () => {
    const drafts = new Drafts(root);
    const { file } = emptyListOf(drafts, component).source;
    const isText = SPREADSHEET_FILE.test(file) && !WORKBOOK_FILE.test(file);
    return isText ? new CsvRows(drafts, file, component).fields.map((field) => [field, field] as const) : [];
  };
  const pairs =
    component.entries.length === 0
      ? (unlessFaulty(ofEmpty) ?? [])
      : sourcesOf(component).flatMap(({ file, table }) =>
          SPREADSHEET_FILE.test(file) ? [...(table?.headings ?? [])] : [],
        );
  // The columns of a back are one field of the record.
  return new Map(pairs.filter(([field]) => field !== '' && !field.startsWith('reverse.')));
}

export function refuseReadOnly(why: ReadOnly | undefined): void {
  if (!why) return;
  const [, message = '', hint = ''] = /^(.*?)\. (.*)/s.exec(why.reason) ?? [];
  throw new Refusal('not-editable', why.origin, message.replace(/^Th(?=is |ese )/, 'th'), hint);
}
