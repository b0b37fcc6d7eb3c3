import type { Size } from '../../geometry/shapes.ts';
import type { Item } from '../../model/face/item.ts';
import { sidesOf } from '../../model/face/item-sides.ts';
import { type AnyComponent, type Game, sizeOnPaper } from '../../model/project/project.ts';
import { findShown } from './lookup.ts';

/**
 * What a game's templates `show`. A box leaves a gap of the right shape, which is filled once the shown thing has been
 * laid out. So the order of components does not matter, and a card may show another of its own deck.
 */
export class Showcase {
  /** With their gaps still open. */
  readonly laidOut = new Map<AnyComponent, Item[]>();
  readonly wanted = new Set<AnyComponent>();

  constructor(
    readonly game: Game,
    readonly paper: Size,
  ) {}

  /** Throws a Fault. */
  sizeOf(name: string): Size {
    const { component, entry } = findShown(name, this.game);
    this.wanted.add(component);
    const item = this.laidOut.get(component)?.find((one) => !entry || one.entry === entry);
    return item ? sidesOf(item).front : sizeOnPaper(component, this.paper);
  }
}
