import { BOARD_PARTS, isBoard } from '../model/project/board.ts';
import type { ChangeSubject } from '../model/project/change-subject.ts';
import type { Component } from '../model/project/component.ts';
import type { Document } from '../model/project/document.ts';
import type { Game } from '../model/project/project.ts';
import { componentsInFocus } from '../model/project/project.ts';
import type { RecordView } from '../model/project/record-view.ts';
import { type Fields, isFields, type Value } from '../model/value.ts';
import { compareValues, type FieldChange } from './compare-values.ts';
import { type Change, compareRecords, type TracedChange } from './record-changes.ts';

export type { Change };

export interface Version {
  game: Game;
  templates: ReadonlyMap<string, Document>;
  /** With this, only what it lets be seen is compared. */
  view?: RecordView;
}

/** The keys of a component that its records are read from. They are compared as records. */
const RECORD_KEYS = ['cards', 'pieces', 'map', ...BOARD_PARTS];

/** What was typed differently in two versions of a game. The order of records and keys is no difference. */
export function listChanges(before: Version | undefined, after: Version): Change[] {
  return traceChanges(before, after).flatMap(({ change, follows }) => (follows ? [] : change));
}

/** The same, with the records whose values only follow from it. */
export function traceChanges(before: Version | undefined, after: Version): TracedChange[] {
  const { game } = after;
  const components = (version: Game) => componentsInFocus({ ...version, focus: game.focus });
  const earlier = before ? components(before.game) : [];
  const ids = new Set([...components(game), ...earlier].map(({ id }) => id));
  const templates = [...(before?.templates ?? [])].filter(([name]) => after.templates.has(name));
  const rulebook = game.focus === undefined ? compareRulebooks(before?.game, game) : [];
  return [
    ...compare({ kind: 'game', id: game.id, name: game.title }, before && gameKeys(before), gameKeys(after)),
    ...templates.flatMap(([id, { data }]) =>
      compare({ kind: 'template', id, name: id }, data, after.templates.get(id)?.data),
    ),
    ...[...ids].flatMap((id) =>
      compareComponents(
        earlier.find((one) => one.id === id),
        game.components.find((one) => one.id === id),
        [before?.view, after.view],
      ),
    ),
    ...rulebook.map((change) => ({ change })),
  ];
}

function gameKeys({ game: { data }, view }: Version): Fields {
  return view ? { ...seenKeys(data, view), tables: view.tables } : data;
}

/** A hidden field may also be given a value under a key such as `matrix` or `derive`. */
function seenKeys(keys: Fields, view: RecordView | undefined): Fields {
  if (!view) return keys;
  const seen = (value: Value): Value => {
    if (Array.isArray(value)) return value.map(seen);
    if (!isFields(value)) return value;
    return seenKeys(Object.fromEntries(Object.entries(value).filter(([key]) => !view.isHidden(key))), view);
  };
  return Object.fromEntries(Object.entries(keys).map(([key, value]) => [key, seen(value)]));
}

function compare(subject: ChangeSubject, before: Fields | undefined, after: Fields | undefined): TracedChange[] {
  if (!before || !after) return [{ change: { status: after ? 'added' : 'removed', ...subject, fields: [] } }];
  const fields = compareValues(before, after);
  return fields.length > 0 ? [{ change: { status: 'changed', ...subject, fields } }] : [];
}

function compareComponents(
  before: Component | undefined,
  after: Component | undefined,
  [oldView, view]: (RecordView | undefined)[],
): TracedChange[] {
  const { id, title } = (after ?? before) as Component;
  const settings = (component?: Component) =>
    component &&
    seenKeys(Object.fromEntries(Object.entries(component.data).filter(([key]) => !RECORD_KEYS.includes(key))), view);
  // A file that cannot be read now is not reported as removed.
  if (after?.incomplete) return [];
  const own = compare({ kind: 'component', id, name: title }, settings(before), settings(after));
  if (!before || !after) return own;
  const records = (part: string | undefined, old: Component['entries'], now: Component['entries']) =>
    compareRecords({ component: before, entries: old, view: oldView }, { component: after, entries: now, view }, part);
  if (!isBoard(before) || !isBoard(after)) return [...own, ...records(undefined, before.entries, after.entries)];
  return [
    ...own,
    ...BOARD_PARTS.flatMap((part) => records(part, before.parts[part].entries, after.parts[part].entries)),
  ];
}

function compareRulebooks(before: Game | undefined, after: Game): Change[] {
  const [old, now] = [before?.rulebook?.text, after.rulebook?.text];
  if (old === now) return [];
  const subject: ChangeSubject = { kind: 'rulebook', id: 'rulebook', name: 'Rulebook' };
  if (old === undefined || now === undefined)
    return [{ status: old === undefined ? 'added' : 'removed', ...subject, fields: [] }];
  const lines = new Map<number, FieldChange>();
  const note = (side: 'before' | 'after', text: string, other: string) => {
    const kept = new Set(other.split('\n'));
    for (const [index, line] of text.split('\n').entries()) {
      if (line.trim() !== '' && !kept.has(line))
        lines.set(index, { field: `line ${index + 1}`, ...lines.get(index), [side]: line });
    }
  };
  note('before', old, now);
  note('after', now, old);
  return [{ status: 'changed', ...subject, fields: [...lines].sort(([a], [b]) => a - b).map(([, change]) => change) }];
}
