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

/** What a list calls one of a record's copies. */
export function withCopy(name: string, copy: number | undefined): string {
  return copy === undefined ? name : `${name} #${copy}`;
}

/** Its id, without the number of its copy. */
export function recordIdOf({ id, copy }: Item): string {
  return copy === undefined ? id : id.slice(0, id.lastIndexOf('#'));
}
