import { groupBy } from '../../support/group-by.ts';
import { memoized } from '../../support/memoized.ts';
import { Fault, unlessFaulty } from '../diagnostics/diagnostic.ts';
import { hintFrom, listSome, nearestIn, quote, suggest } from '../diagnostics/message.ts';
import { describeOrigin } from '../diagnostics/origin.ts';
import { composed, slug, spellingIn } from '../names.ts';
import type { Component } from './component.ts';
import type { Entry } from './entry.ts';
import type { Game } from './project.ts';

const indexOf = memoized((entries: Entry[]) => {
  const index = groupBy(entries, ({ name }) => slug(name));
  for (const entry of entries) index.set(composed(entry.id), [entry]);
  return index;
});

const hintsOf = memoized((entries: Entry[]) => {
  const ids = entries.map(({ id }) => id);
  const nearest = nearestIn(ids);
  return (wanted: string) => hintFrom(nearest(slug(wanted)), ids);
});

/** The records of a component or table. */
export function findEntries(game: Pick<Game, 'directory'>, target: string): Entry[] {
  const entries = game.directory.get(target) ?? game.directory.get(spellingIn(game.directory.keys(), target));
  if (entries) return entries;
  throw new Fault('broken-reference', `there is no component ${quote(target)}`, suggest(target, game.directory.keys()));
}

/** The record of `target` that has this id or name. */
export function findEntry(game: Pick<Game, 'directory'>, target: string, wanted: string): Entry {
  const entries = findEntries(game, target);
  const index = indexOf(entries);
  const found = index.get(composed(wanted)) ?? index.get(slug(wanted));
  if (!found) throw new Fault('broken-reference', `${target} has no ${quote(wanted)}`, hintsOf(entries)(wanted));
  if (found.length === 1) return found[0];
  const places = listSome(found, 4, (entry) => `${entry.id} (${describeOrigin(entry.origin)})`);
  throw new Fault(
    'ambiguous-reference',
    `${target} has ${found.length} records called ${quote(wanted)}: ${places}`,
    'Give the one that you mean an `id`, and refer to that.',
  );
}

/** As `findEntry`, for a reference that gets printed: it must not name something left out of the box. */
export function findPrintedEntry(game: Pick<Game, 'directory'>, target: string, wanted: string): Entry {
  const entry = findEntry(game, target, wanted);
  if (entry.count > 0) return entry;
  throw new Fault(
    'broken-reference',
    `${quote(entry.name)} has a count of 0, so it is not in the box`,
    `Give it a count in ${describeOrigin(entry.origin)}, or refer to something else.`,
  );
}

export function findComponent<T extends Component>(components: readonly T[], id: string): T {
  const found = components.find((component) => composed(component.id) === composed(id));
  if (found) return found;
  const ids = components.map((component) => component.id);
  throw new Fault('broken-reference', `there is no component ${quote(id)}`, suggest(id, ids));
}

/**
 * Runs `say`. If the component could not all be read, a failed lookup is not reported again, and prints as "?" in a
 * draft.
 */
export function sayAbout<T>({ components }: Game, id: string, say: () => T): T | string {
  return components.some((one) => one.id === id && one.incomplete) ? unlessFaulty(say, () => '?') : say();
}
