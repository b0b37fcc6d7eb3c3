import { homeOf, type LayoutContext } from '../layout/context.ts';
import { layoutInFull } from '../layout/shown/index.ts';
import type { Item } from '../model/face/item.ts';
import { componentsInFocus, pileOf } from '../model/project/project.ts';

/** What an expansion needs to see of its base: the piles that it joins, and what its rulebook may picture. */
export async function layoutBaseItems(context: LayoutContext): Promise<Item[]> {
  const { game } = context;
  const piles = componentsInFocus(game).flatMap(({ pile }) => pile ?? []);
  const items: Item[][] = [];
  for (const component of game.base?.components ?? []) {
    if (piles.includes(pileOf(game, component) as string) || game.rulebook?.text.includes(component.id))
      items.push(await layoutInFull(component, homeOf(component, context)));
  }
  return items.flat();
}
