import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import type { Component } from '../../model/project/component.ts';
import type { FieldPath } from '../../model/project/document.ts';
import type { Game } from '../../model/project/project.ts';
import { RecordView } from '../../model/project/record-view.ts';
import { own } from '../../model/value.ts';

/** Warns of a dotted name that is empty for every record of `users`, the components that share a template. */
export function lintPaths(
  paths: readonly FieldPath[],
  users: readonly Component[],
  game: Game,
  problems: Problems,
): void {
  if (paths.length === 0 || game.components.some(({ incomplete }) => incomplete)) return;
  const faulty = problems.faultySubjects();
  const view = new RecordView(game, []);
  const records = users.flatMap(({ entries }) =>
    entries.filter((entry) => !faulty.has(entry)).map((entry) => view.fields(entry)),
  );
  // A target may have an optional field that the records referred to so far lack.
  const isOptional = (key: string, holders: Record<string, unknown>[]) =>
    game.components.some(
      ({ fieldTypes, entries }) =>
        entries.some(({ id }) => id === holders[0]?.id) &&
        (own(fieldTypes, key) !== undefined || entries.some(({ fields }) => Object.hasOwn(fields, key))),
    );
  for (const { keys, origin } of paths) {
    let holders = records;
    for (const [depth, key] of keys.entries()) {
      const found = holders.map((holder) => own(holder, key)).filter((value) => value !== undefined);
      if (depth > 0 && found.length === 0 && holders.length > 0 && !isOptional(key, holders)) {
        const known = new Set(holders.flatMap((holder) => (Array.isArray(holder) ? [] : Object.keys(holder))));
        const message = `${keys.slice(0, depth).join('.')} has no field ${quote(key)}`;
        const hint = suggest(key, known, 'Only a `ref` field or a map has fields. Go through a list with `each`.');
        problems.add('absent-field', origin, message, hint, { component: users[0] as Component });
      }
      holders = found.map(Object);
    }
  }
}
