import type { TemplateScope } from '../engine/template/evaluator.ts';
import type { Component } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { originOfShown } from '../model/project/entry.ts';
import type { RecordView } from '../model/project/record-view.ts';
import type { Scope } from '../syntax/scope.ts';

/** What a template reads for one record. With none, it reads the fields that are given. */
export function recordScope(
  { fields, data, palette }: Scope,
  entry: Entry | undefined,
  view: RecordView,
): TemplateScope {
  const originOf = (name: string) =>
    name === '@game' || name === '@tables' ? view.game.origin : entry && originOfShown(entry, name);
  const useOf: Scope['useOf'] =
    entry &&
    (view.game.translation ?? view.values) &&
    ((name = '') => {
      const use = view.useOf(
        entry,
        name,
        view.game.components.find(({ id }) => id === (data.deck as Component).id),
      );
      return view.text(entry, name) === undefined ? { subject: use.subject, entry } : use;
    });
  return { fields: entry ? view.fields(entry) : fields, data, palette, originOf, useOf, values: view.values };
}
