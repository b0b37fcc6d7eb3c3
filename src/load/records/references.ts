import { within } from '../../model/diagnostics/origin.ts';
import { type Component, noteFaultyField } from '../../model/project/component.ts';
import { findEntries, findEntry, findPrintedEntry } from '../../model/project/directory.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { ownComponents } from '../../model/project/project.ts';
import { isFields, own, type Value } from '../../model/value.ts';
import type { Loading } from '../loading.ts';
import { linkFolders } from './art-folders.ts';
import { identify } from './identify.ts';
import { entryOf } from './multiply-rows.ts';

/** Fills the game's directory, and points each `ref` field at its record. */
export function linkReferences(loading: Loading): void {
  const { game, problems } = loading;
  for (const [name, table] of Object.entries(game.tables)) {
    if (!Array.isArray(table)) continue;
    const entries = table.map((row, index) =>
      entryOf({ fields: isFields(row) ? row : { name: row }, origin: within(game.origin, 'tables', name, index) }),
    );
    identify(entries, [], problems);
    for (const [index, entry] of entries.entries()) {
      const { id, title, name: stated } = entry.fields;
      if ((stated ?? title ?? id) === undefined) entry.name = `row ${index + 1} of ${name}`;
    }
    game.directory.set(name, entries);
  }
  for (const component of game.components) game.directory.set(component.id, component.entries);
  for (const component of ownComponents(game)) linkEntries(component, component.entries, loading);
}

export function linkEntries(component: Component, entries: readonly Entry[], loading: Loading): void {
  const { game, problems } = loading;
  linkFolders(component, entries, loading);
  for (const [field, type] of Object.entries(component.fieldTypes ?? {})) {
    const target = type.target ?? type.item?.target;
    if (
      target === undefined ||
      !problems.attempt(within(component.origin, component.fieldsKey ?? 'fields', field), () =>
        findEntries(game, target),
      )
    )
      continue;
    // A file that could not be read has been reported, so references into it are not.
    if (game.components.some(({ id, entries: read }) => id === target && read.length === 0)) continue;
    for (const entry of entries) {
      const typed = own(entry.fields, field);
      if (typed === undefined) continue;
      const find = (wanted: Value, ...index: number[]) =>
        problems.attempt(
          within(originOfField(entry, field), ...index),
          () => (entry.count > 0 ? findPrintedEntry : findEntry)(game, target, String(wanted)),
          { component, entry },
        );
      const found = Array.isArray(typed) ? typed.flatMap((wanted, index) => find(wanted, index) ?? []) : find(typed);
      const isWhole = Array.isArray(typed) ? (found as Entry[]).length === typed.length : found !== undefined;
      if (isWhole) entry.references = { ...entry.references, [field]: found as Entry | Entry[] };
      else noteFaultyField(component, field);
    }
  }
}
