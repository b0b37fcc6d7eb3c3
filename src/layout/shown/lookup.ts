import { Fault, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { type Item, isFurtherCard } from '../../model/face/item.ts';
import { findEntries, findPrintedEntry } from '../../model/project/directory.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { AnyComponent, Game } from '../../model/project/project.ts';

/** What `ID` or `ID/RECORD` names, in a figure or a box's `show`. */
export interface ShownThing {
  component: AnyComponent;
  /** Null where it may be one of the records that could not be read. */
  entry?: Entry | null;
}

/** Throws a Fault. */
export function findShown(name: string, game: Game): ShownThing {
  const [id = '', ...rest] = name.split('/');
  findEntries(game, id);
  const component = game.components.find((candidate) => candidate.id === id);
  if (!component || (component.kind === 'board' && rest.length > 0)) {
    const hint = component ? `Show the whole board, as ${id}.` : 'Show it with a `table` block.';
    throw new Fault('broken-reference', `${quote(name)} is not printed by itself, so it has no picture`, hint);
  }
  const find = () => (rest.length > 0 ? findPrintedEntry(game, id, rest.join('/')) : undefined);
  return { component, entry: component.incomplete ? unlessFaulty(find, () => null) : find() };
}

/** Those of `items` that it is. There are none only where a fault has been reported already. Throws a Fault. */
export function itemsShown({ component, entry }: ShownThing, items: readonly Item[]): Item[] {
  if (entry === null) return [];
  const found = items.filter(
    (item) => item.component === component && !isFurtherCard(item) && (!entry || item.entry === entry),
  );
  if (found.length > 0 || component.incomplete || component.kind === 'board') return found;
  const hint = 'Give it a record, or show something else.';
  throw new Fault('broken-reference', `${component.id} has nothing in the box`, hint);
}
