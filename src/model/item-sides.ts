import { WHITE } from './color.ts';
import type { Face } from './face.ts';
import type { Item } from './item.ts';
import type { PrintSettings } from './print.ts';

/** What players see of something once it is made up, which for a folded piece is not what is printed. */
export function sidesOf({ front, back, panels }: Item): { front: Face; back?: Face } {
  return panels?.[0] ? { front: panels[0], back: panels[1] } : { front, back };
}

/** The back of something that has none. */
export function blankFace({ width, height, outline }: Face): Face {
  return { width, height, outline, marks: [], ground: WHITE };
}

/** Gives the back of each of `items`, where the layout prints it. */
export function printedBacks(items: readonly Item[], { layout }: PrintSettings): (item: Item) => Face | undefined {
  // A pile is made up in one way, so one back that must print brings the others with it.
  const backed = new Set(items.flatMap(({ keepBack, component: { pile } }) => (keepBack && pile) || []));
  return ({ back, keepBack, component: { pile = '' } }) =>
    layout !== 'fronts' || keepBack || backed.has(pile) ? back : undefined;
}
