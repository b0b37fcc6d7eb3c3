import { posix } from 'node:path';
import { WORKBOOK_FILE } from '../load/files/file-names.ts';
import { axisFields } from '../load/records/multiply-rows.ts';
import { keyWithin, type Origin, type Source, within } from '../model/diagnostics/origin.ts';
import type { Component } from '../model/project/component.ts';
import { type Entry, originOfField } from '../model/project/entry.ts';
import type { Game } from '../model/project/project.ts';
import { isFields, own } from '../model/value.ts';
import { memoized } from '../support/memoized.ts';
import { sharedNamesIn, sharingAlong } from './yaml/anchors.ts';
import type { ItemRun } from './yaml/items.ts';
import { standingAlone } from './yaml/lists.ts';
import { outlineOf } from './yaml/outline.ts';
import { itemAt, itemsUnder, treeOf, type YamlItem } from './yaml/tree.ts';

export interface ReadOnly {
  /** Whole sentences: why, and what to do. */
  reason: string;
  /** Where to change it. */
  origin: Origin;
}

/** Why a field, a record, or with neither all of a component's records, cannot be changed. Undefined where it can. */
export function whyReadOnly(game: Game, component: Component, entry?: Entry, field?: string): ReadOnly | undefined {
  const { data, origin } = component;
  const at = entry && field !== undefined ? originOfField(entry, field) : (entry?.origin ?? origin);
  const because = (reason: string, place = at) => ({ reason, origin: place });
  if (component.game !== game.id) return because(`This belongs to the base game, ${component.game}. Change it there.`);
  if (component.kind === 'board') return because("This is a part of a board. Change it in the board's file.");
  const formula = field === undefined || !isFields(data.derive) ? undefined : own(data.derive, field);
  const isOwn = entry && field !== undefined && Object.hasOwn(entry.fields, field) && !own(entry.formulas, field);
  // A plain value under `derive` is a default, which a record may override.
  if (formula !== undefined && !isOwn && (isFields(formula) || String(formula).includes('{{')))
    return because(
      `${field} is worked out by a formula. Change it under \`derive\`.`,
      within(origin, 'derive', field as string),
    );
  if (data.matrix !== undefined || component.isPerPlayer) {
    const key = data.matrix === undefined || field === 'seat' ? 'per-player' : 'matrix';
    if (field !== undefined && axisFields(component).includes(field))
      return because(`This value comes from \`${key}\`. Change it there, and all its records follow.`);
    const hasLines = typeof component.entries[0]?.origin.path.at(-1) === 'number';
    const reason = hasLines
      ? `These records are made by \`${key}\`, several from each line. Add, move or delete the line in its file.`
      : `These records are made by \`${key}\` alone. Change it in their file.`;
    if (field === undefined || !hasLines) return because(reason, entry ? at : keyWithin(origin, key));
  }
  if (entry) return whyFileIsReadOnly(component, entry.origin) ?? whyShared(entry, field);
  const refusals = sourcesOf(component).map((source) => whyFileIsReadOnly(component, { source, path: [] }));
  return refusals.every(Boolean) ? refusals[0] : undefined;
}

export const sourcesOf = memoized(({ entries }: Component) => [...new Set(entries.map(({ origin }) => origin.source))]);

export function whyFileIsReadOnly({ data, origin }: Component, at: Origin): ReadOnly | undefined {
  const { file } = at.source;
  const listed = data.cards ?? data.pieces;
  if (data.source !== undefined && posix.join(posix.dirname(origin.source.file), String(listed)) === file) {
    const reason = `${file} is pulled from a Google Sheet. Change the sheet, and run \`kitpress pull\`.`;
    return { reason, origin: within(origin, 'source') };
  }
  if (!WORKBOOK_FILE.test(file)) return undefined;
  return {
    reason: `${file} is a workbook. Change it in its own program, or make it YAML with \`kitpress import\`.`,
    origin: at,
  };
}

/** What a file shares, and those of its records that have been looked into. */
const sharingIn = memoized(({ text = '' }: Source) => ({
  text,
  names: sharedNamesIn(text),
  run: undefined as ItemRun | undefined,
  items: new Map<number, YamlItem | undefined>(),
}));

function whyShared({ origin }: Entry, field?: string): ReadOnly | undefined {
  const known = sharingIn(origin.source);
  const { text, names, items } = known;
  const row = origin.path.at(-1);
  if (names.size === 0 || typeof row !== 'number') return undefined;
  if (!items.has(row)) {
    known.run ??= outlineOf(text, origin.path.slice(0, -1));
    const extent = known.run?.items[row];
    const typed = known.run && extent ? standingAlone(text, known.run, extent).text : '';
    const mayShare = [...names].some(
      (name) => typed.replace(/<<: *\*\S+/g, '').includes(`*${name}`) || typed.includes(`&${name}`),
    );
    items.set(row, mayShare ? treeOf(typed)?.items[0] : undefined);
  }
  const record = items.get(row);
  const key = field === undefined ? undefined : (origin.source.table?.headings.get(field) ?? field);
  const pair = key === undefined ? undefined : itemAt(record?.value, key);
  const sharing = sharingAlong([record ?? [], pair ?? [], itemsUnder(pair?.value)].flat(), names);
  if (!sharing) return undefined;
  const line = text.slice(0, text.indexOf(`&${sharing.anchor}`)).split('\n').length;
  const reason = `This is shared with other records, as &${sharing.anchor}. ${sharing.hint}`;
  return { reason, origin: { source: origin.source, path: [], position: { line, column: 1 } } };
}
