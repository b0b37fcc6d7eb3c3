import type { Size } from '../geometry/shapes.ts';
import type { Face } from '../model/face/face.ts';
import { printHash } from '../model/face/face-hash.ts';
import { type Item, isFurtherCard } from '../model/face/item.ts';
import { blankFace, sidesOf } from '../model/face/item-sides.ts';
import { MM } from '../model/length.ts';
import type { Component } from '../model/project/component.ts';
import { seatOf } from '../model/project/entry.ts';
import { isPage, pieceOf } from '../model/project/project.ts';
import type { RecordView } from '../model/project/record-view.ts';
import { groupBy } from '../support/group-by.ts';
import { byComponent, type Order, shareBack } from './exporter.ts';
import { shortHash } from './names.ts';
import { type Supply, suppliesOf } from './supplies.ts';

/** Things of one component that lie together on a table: a deck, a bag of tokens, or one board. */
export interface Stack {
  kind: 'deck' | 'board' | 'token' | 'standee' | 'die';
  component: Component;
  title: string;
  items: [Item, ...Item[]];
  /** It is drawn from unseen, so it starts face down. */
  isHidden: boolean;
  /** Whose it is, in a component that is made for each player. */
  seat?: string;
  /** It holds the further cards that text runs on to. They lie face up and in order, and are never dealt. */
  isFurther?: boolean;
}

export interface Tabletop {
  stacks: Stack[];
  supplies: Supply[];
  /** Supplies that a virtual table has no version of. */
  otherSupplies: string[];
  /** The ids of the components that are not played with. */
  unplayed: string[];
}

export const SUPPLY_SIZES = { die: 18 * MM, pawn: 16 * MM, cube: 10 * MM };
/** With more kinds than this, a set of pieces shares one bag. */
const MOST_BAGS = 8;

/** Sorts a kit into what a player would set out. Boards come first, then decks, then pieces from the largest down. */
export function tableOf(order: Order): Tabletop {
  const isUnplayed = (component: Component) => isPage(component) || pieceOf(component)?.kind === 'box';
  const components = byComponent(order.items);
  const stacks = components.flatMap(([component, items]) =>
    isUnplayed(component)
      ? []
      : [
          ...stacksOf(
            component,
            items.filter((item) => !isFurtherCard(item)),
            order.view,
          ),
          ...furtherStack(component, items, order.view),
        ],
  );
  const rank = ({ kind }: Stack) => (kind === 'board' ? 0 : kind === 'deck' ? 1 : 2);
  const byHeight = (a: Stack, b: Stack) => (a.kind === 'deck' ? 0 : sizeOf(b).height - sizeOf(a).height);
  const { known, others } = suppliesOf(order);
  return {
    stacks: stacks.sort((a, b) => rank(a) - rank(b) || byHeight(a, b)),
    supplies: known,
    otherSupplies: others,
    unplayed: components.flatMap(([component]) => (isUnplayed(component) ? component.id : [])),
  };
}

function furtherStack(component: Component, all: readonly Item[], { phrases }: RecordView): Stack[] {
  const [first, ...others] = all.filter(isFurtherCard);
  const title = phrases.cover.continued(component.title);
  return first ? [{ kind: 'deck', component, title, items: [first, ...others], isHidden: false, isFurther: true }] : [];
}

function stacksOf(component: Component, all: readonly Item[], view: RecordView): Stack[] {
  const { pile, isPerPlayer } = component;
  const piece = pieceOf(component);
  const made = piece?.kind === 'standee' || piece?.kind === 'die' ? piece.kind : 'token';
  const kind = component.kind === 'pieces' ? made : component.kind;
  const seats = groupBy(all, ({ entry }) => (isPerPlayer && entry ? seatOf(entry) : undefined));
  return [...seats].flatMap(([seat, items]): Stack[] => {
    const titled = (name: string) =>
      seat === undefined || view.isHidden('seat') ? name : `${name} (${view.seatName(seat)})`;
    const { back } = items[0];
    const hidesFronts = back !== undefined && items.length > 1 && shareBack(items) && !items.some(isAlikeOnBothSides);
    const isHidden = kind === 'deck' || pile !== undefined || hidesFronts;
    if (kind !== 'die' && (isHidden || ringOf(component) || items.length > MOST_BAGS))
      return [{ kind, component, title: titled(component.title), items, isHidden, seat }];
    const nameOf = ({ name, id }: Item) => {
      if (name !== id && name !== (seat && view.seatName(seat))) return titled(name);
      return items.length > 1 ? `${component.title}: ${id}` : titled(component.title);
    };
    return items.map((item) => ({ kind, component, title: nameOf(item), items: [item], isHidden, seat }));
  });
}

function isAlikeOnBothSides({ front, back }: Item): boolean {
  return back !== undefined && printHash(back) === printHash(front);
}

/**
 * The underside of something with no back: blank if its front is secret, else the front again, since a stray click
 * flips it.
 */
export function undersideOf(item: Item, { isHidden }: Stack): Face {
  const { front, back } = sidesOf(item);
  return back ?? (isHidden ? blankFace(front) : front);
}

export function sizeOf({ items }: Stack): Size {
  const { width, height } = sidesOf(items[0]).front;
  return { width, height };
}

export function ringOf(component: Component): { segments: number; isCurved: boolean } | undefined {
  const piece = pieceOf(component);
  return piece && 'ring' in piece ? piece.ring : undefined;
}

/** One entry for each copy, from the top down. What is drawn from unseen is shuffled, alike in every export. */
export function copiesFromTop({ component, items, isHidden }: Stack): Item[] {
  const copies = items.flatMap((item) => Array<Item>(item.count).fill(item));
  if (!isHidden) return copies;
  return copies
    .map((item, index) => ({ item, lot: shortHash(`${component.id}/${item.id}/${index}`) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ item }) => item);
}

/** The picture that stands for the game: a board, or else the first card. */
export function emblemOf({ stacks }: Tabletop, { rulebook }: Order): Face | undefined {
  return stacks[0] ? sidesOf(stacks[0].items[0]).front : rulebook[0];
}
