import { byComponent, type WaitingRecord } from '../export/exporter.ts';
import { entriesInPlay } from '../model/project/component.ts';
import type { Kit } from './kit.ts';

/** The records that show a stand-in picture, among those that are left in a kit once it has been narrowed. */
export function waitingForArt({ items, context }: Kit): WaitingRecord[] {
  const uses = [...context.standIns.values()];
  return byComponent(items).flatMap(([component, own]) => {
    const [inPlay, chosen] = [entriesInPlay(component), new Set(own.map(({ entry }) => entry))];
    return uses.flatMap(({ component: id, index, name }) => {
      const entry = index === undefined || component.kind === 'board' ? undefined : inPlay[index - 1];
      return id === component.id && (!entry || chosen.has(entry)) ? { component, entry, name } : [];
    });
  });
}
