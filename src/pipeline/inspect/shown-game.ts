import type { Entry } from '../../model/project/entry.ts';
import type { Game } from '../../model/project/project.ts';
import { own } from '../../model/value.ts';
import { memoized } from '../../support/memoized.ts';
import type { Kit } from '../kit.ts';

/** The game as it is pictured: with nothing hidden in it, and with a broken deck as it last was. */
export const shownGame = memoized(({ game, items, view }: Kit): Game => {
  const pictured = new Map(items.map(({ component }) => [component.id, component]));
  const components = game.components.map((current) => {
    const component = pictured.get(current.id) ?? current;
    return { ...component, entries: component.entries.map((entry) => view.entry(entry)) };
  });
  const directory = new Map([...game.directory, ...components.map(({ id, entries }) => [id, entries] as const)]);
  return { ...game, components, directory };
});

/** The names of the records that a field refers to, by their ids. */
export function targetNames(entries: readonly Entry[], field: string): Map<string, string> {
  return new Map(entries.flatMap(({ references }) => own(references, field) ?? []).map(({ id, name }) => [id, name]));
}
