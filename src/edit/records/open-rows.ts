import { SPREADSHEET_FILE } from '../../load/files/file-names.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { Drafts } from '../drafts.ts';
import { Refusal } from '../refusal.ts';
import type { ReadOnly } from '../writable.ts';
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

export function refuseReadOnly(why: ReadOnly | undefined): void {
  if (!why) return;
  const [, message = '', hint = ''] = /^(.*?)\. (.*)/s.exec(why.reason) ?? [];
  throw new Refusal('not-editable', why.origin, message.replace(/^Th(?=is |ese )/, 'th'), hint);
}
