import { templatesOf } from '../../load/templates.ts';
import type { Code } from '../../model/codes/index.ts';
import type { Component } from '../../model/component.ts';
import { type Diagnostic, errorsIn } from '../../model/diagnostic.ts';
import type { Kit } from '../kit.ts';

/** Stands for the rulebook among components' ids, which are file names and so have no slash. */
export const RULEBOOK_GROUP = '/rulebook';

/** After these, what was drawn is not an attempt at what the designer meant. */
const BREAKING: Code[] = ['yaml-syntax', 'not-utf8', 'bad-template', 'bad-font', 'unknown-template', 'over-limit'];

export interface ShownKit {
  kit: Kit;
  /** The ids of the groups whose pictures are from before their files broke. */
  stale: Set<string>;
}

/** The new kit, with whatever has broken replaced by its last good pictures. */
export function withLastGood(kit: Kit, last: Kit | undefined, diagnostics: readonly Diagnostic[]): ShownKit {
  const errors = errorsIn(diagnostics);
  const breaking = errors.filter(({ code, record }) => record === undefined && BREAKING.includes(code));
  const brokenFiles = new Set(breaking.map(({ file }) => file));
  const stale = new Set<string>();
  if (!last || errors.length === 0) return { kit, stale };
  if (brokenFiles.has(kit.game.origin.source.file)) return allStale(last);

  const items = kit.game.components.flatMap((component) => {
    const [now, before] = [kit, last].map(({ items }) => items.filter((item) => item.component.id === component.id));
    const isEmptied = now?.length === 0 && (component.incomplete || errors.some((at) => at.component === component.id));
    const isBroken = isEmptied || filesOf(component, kit).some((file) => file === undefined || brokenFiles.has(file));
    if (!isBroken || !before?.length) return now ?? [];
    stale.add(component.id);
    return before;
  });
  const rulebookFile = last.game.rulebook?.origin.source.file;
  const isRulebookLost = kit.rulebook.length === 0 && errors.some(({ file }) => file === rulebookFile);
  if (!isRulebookLost) return { kit: { ...kit, items }, stale };
  const game = { ...kit.game, rulebook: last.game.rulebook };
  return { kit: { ...kit, game, items, rulebook: last.rulebook }, stale: stale.add(RULEBOOK_GROUP) };
}

/** A file that cannot be read may be what the other problems come from. */
export function causesFirst(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.toSorted((a, b) => Number(BREAKING.includes(b.code)) - Number(BREAKING.includes(a.code)));
}

export function allStale(kit: Kit): ShownKit {
  return { kit, stale: new Set([RULEBOOK_GROUP, ...kit.game.components.map(({ id }) => id)]) };
}

/** Undefined stands for a template that could not be read. */
function filesOf(component: Component, { context }: Kit): (string | undefined)[] {
  const { templates } = context.project;
  const used = templatesOf(component, templates).map((name) => templates.get(name));
  return [component, ...component.entries.slice(0, 1), ...used].map((part) => part?.origin.source.file);
}
