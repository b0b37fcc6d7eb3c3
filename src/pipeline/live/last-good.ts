import { posix } from 'node:path';
import { textsAt } from '../../load/files/read-keys.ts';
import { rulebookPath } from '../../load/game/game.ts';
import { templatesOf } from '../../load/game/templates.ts';
import type { Code } from '../../model/diagnostics/codes.ts';
import { type Diagnostic, errorsIn } from '../../model/diagnostics/diagnostic.ts';
import type { Component } from '../../model/project/component.ts';
import { valuesIn } from '../../syntax/values/tokens.ts';
import type { Kit } from '../kit.ts';

/** Stands for the rulebook among components' ids, which are file names and so have no slash. */
export const RULEBOOK_GROUP = '/rulebook';

/** After one of these errors, what was drawn is not worth showing. */
const BREAKING: Code[] = [
  'yaml-syntax',
  'not-utf8',
  'bad-catalogue',
  'bad-template',
  'bad-font',
  'unknown-template',
  'over-limit',
];

export interface ShownKit {
  kit: Kit;
  /** The ids of the groups whose files are broken. Their pictures, if they had any, are from before that. */
  stale: Set<string>;
}

/** The new kit, with whatever has broken replaced by its last good pictures. */
export function withLastGood(kit: Kit, last: Kit | undefined, diagnostics: readonly Diagnostic[]): ShownKit {
  const errors = errorsIn(diagnostics);
  const breaking = errors.filter(({ code, record }) => record === undefined && BREAKING.includes(code));
  const brokenFiles = new Set(breaking.map(({ file }) => file));
  const stale = new Set<string>();
  if (errors.length === 0) return { kit, stale };
  if (brokenFiles.has(kit.game.origin.source.file)) return allStale(last ?? kit);
  // Without its catalogue an edition is laid out in the source language, which is no picture of it.
  if (errors.some(isLostCatalogue)) return allStale(last ?? { ...kit, items: [], rulebook: [] });

  const itemsOf = ({ id }: Component, from?: Kit) => from?.items.filter(({ component }) => component.id === id) ?? [];
  const { components } = kit.game;
  // One whose last record has been deleted is as its file says, and is not broken.
  const filled = components.filter(({ isEmpty }) => !isEmpty);
  const isUnread = (component: Component) =>
    component.incomplete && component.entries.length === 0 && itemsOf(component, kit).length === 0;
  const unread = filled.filter(isUnread).map(({ id }) => id);
  const items = filled.flatMap((component) => {
    const [now, before] = [itemsOf(component, kit), itemsOf(component, last)];
    const isBroken =
      (now.length === 0 && (component.incomplete || errors.some((at) => at.component === component.id))) ||
      unread.some((id) => refersTo(component, id)) ||
      filesOf(component, kit).some((file) => file === undefined || brokenFiles.has(file));
    if (isBroken) stale.add(component.id);
    return isBroken && before.length > 0 ? before : now;
  });
  // A rulebook counts and pictures the components, so it is stale for as long as any of them is.
  const isRulebookLost = kit.rulebook.length === 0 && errors.some(({ file }) => file === rulebookPath(kit.game.id));
  if (isRulebookLost || stale.size > 0) stale.add(RULEBOOK_GROUP);
  if (!last?.rulebook.length || stale.size === 0) return { kit: { ...kit, items }, stale };
  const game = { ...kit.game, rulebook: last.game.rulebook };
  return { kit: { ...kit, game, items, rulebook: last.rulebook }, stale };
}

/** Puts the problems of unreadable files first, since they may be the cause of the rest. */
export function causesFirst(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const rank = ({ code, severity }: Diagnostic) => Number(BREAKING.includes(code)) + Number(severity === 'error');
  return diagnostics.toSorted((a, b) => rank(b) - rank(a));
}

/** One that is missing or cannot be read, as against one with a faulty entry, or barely begun. */
function isLostCatalogue({ file, code, source }: Diagnostic): boolean {
  return file.endsWith('.po') && (code === 'bad-catalogue' || (source === undefined && code !== 'untranslated'));
}

export function allStale(kit: Kit): ShownKit {
  return { kit, stale: new Set([RULEBOOK_GROUP, ...kit.game.components.map(({ id }) => id)]) };
}

/** By a `ref` field, or by `{ID/RECORD}` or a value in a text. */
function refersTo({ fieldTypes = {}, entries }: Component, id: string): boolean {
  return (
    Object.values(fieldTypes).some((type) => (type.item ?? type).target === id) ||
    entries.some(({ fields }) => JSON.stringify(fields).includes(`{${id}/`)) ||
    entries.some(({ asTyped }) => valuesIn(asTyped).some(({ typed }) => typed.split(/[\s{}/.]/).includes(id)))
  );
}

/** Undefined stands for a template that could not be read. */
function filesOf(component: Component, { context }: Kit): (string | undefined)[] {
  const { templates } = context.project;
  const used = templatesOf(component, templates).map((name) => templates.get(name));
  const folder = posix.dirname(component.origin.source.file);
  const included = textsAt(component, 'include').map(({ value }) => posix.join(folder, value));
  return [
    ...[component, ...component.entries.slice(0, 1), ...used].map((part) => part?.origin.source.file),
    ...included,
  ];
}
