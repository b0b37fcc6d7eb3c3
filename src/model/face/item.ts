import type { Entry } from '../project/entry.ts';
import type { AnyComponent } from '../project/project.ts';
import type { BoardPlan } from './board-plan.ts';
import type { Face } from './face.ts';

/** One thing in the box, laid out: a card, a piece, a board or a tile of one. */
export interface Item {
  component: AnyComponent;
  /** Absent for a board. */
  entry?: Entry;
  /** Unique within the component. */
  id: string;
  /** Which of the record's copies it is, from 1, where `@copy` makes them differ. Its id then ends in `#` and this. */
  copy?: number;
  /** Where text runs on to further cards: which of them it is, from 1. After the first, its id ends in `+` and this. */
  part?: number;
  parts?: number;
  name: string;
  /** It is one tile of a board or mat, and its name says which. */
  isTile?: boolean;
  count: number;
  front: Face;
  back?: Face;
  /** The back carries information, so no layout may leave it out. */
  keepBack: boolean;
  /** Where `front` is a net to fold, its upright sides: front and back of a standee or box, or a die's six faces. */
  panels?: Face[];
  /** For a board, where its parts lie. */
  plan?: BoardPlan;
}

/** What a list calls one of a record's copies, or one of the cards that its text runs over. */
export function listedName(name: string, { copy, part, parts }: Pick<Item, 'copy' | 'part' | 'parts'>): string {
  return name + (copy === undefined ? '' : ` #${copy}`) + (part === undefined ? '' : ` (${part}/${parts})`);
}

/** It carries on another card's text, and counts as one with that card. */
export const isFurtherCard = ({ part = 1 }: Item) => part > 1;

/** Its id, without the numbers of its copy and part. */
export function recordIdOf(item: Item): string {
  const { id, copy } = item;
  if (copy !== undefined) return id.slice(0, id.lastIndexOf('#'));
  return isFurtherCard(item) ? id.slice(0, id.lastIndexOf('+')) : id;
}
