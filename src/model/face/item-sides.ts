import { WHITE } from '../color.ts';
import type { PrintSettings } from '../print.ts';
import type { Face } from './face.ts';
import type { Item } from './item.ts';

/** What players see of something once it is made up, which for a folded piece is not what is printed. */
export function sidesOf({ front, back, panels }: Item): { front: Face; back?: Face } {
  return panels?.[0] ? { front: panels[0], back: panels[1] } : { front, back };
}

/** The back of something that has none. */
export function blankFace({ width, height, outline }: Face): Face {
  return { width, height, outline, marks: [], ground: WHITE };
}

/**
 * In `fronts`, if one back in a pile must print then all of them do, so that the cards are made up alike. This marks
 * them, so that they keep their backs when only some of the items are printed.
 */
export function withPileBacks(items: readonly Item[], { layout }: PrintSettings): readonly Item[] {
  if (layout !== 'fronts') return items;
  const backed = new Set(items.flatMap(({ keepBack, component: { pile } }) => (keepBack && pile) || []));
  const isOwed = ({ back, keepBack, component: { pile = '' } }: Item) => back && !keepBack && backed.has(pile);
  return items.map((item) => (isOwed(item) ? { ...item, keepBack: true } : item));
}

/** The back of one of `withPileBacks`, where the layout prints it. */
export function printedBack({ back, keepBack }: Item, { layout }: PrintSettings): Face | undefined {
  return layout !== 'fronts' || keepBack ? back : undefined;
}
