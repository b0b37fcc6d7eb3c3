import type { Size } from '../../geometry/shapes.ts';
import { memoized } from '../../support/memoized.ts';
import type { Color } from '../color.ts';
import { labelFor } from '../names.ts';
import { namesArt } from './assets.ts';
import type { MixedDeal } from './deal.ts';
import type { Document, Located } from './document.ts';
import type { Entry } from './entry.ts';
import { isInPlay, seatOf } from './entry.ts';
import type { FieldType } from './field-type.ts';

/** What decks, pieces and boards share. Its `data` is for rules, lints and diffs: layout reads the typed values. */
export interface Component extends Document {
  kind: 'deck' | 'pieces' | 'board';
  id: string;
  /** The game's id. */
  game: string;
  title: string;
  /** Set where `title` is a translation. */
  sourceTitle?: string;
  /** As stated, or the default of its kind. */
  size: Size;
  hasOwnSize: boolean;
  color?: Color;
  icon?: Located;
  /** The name of the template of its front. */
  template?: string;
  /** Fields that the built-in looks leave out. */
  hide: string[];
  pile?: string;
  /** Set where `setup` deals from it: the fields by which every such step first sorts it, with `where`. */
  dealtBy?: string[];
  /** The steps that deal from it together with other components. Set by the rules, for the proof stage to compare backs. */
  mixedDeals?: MixedDeal[];
  isPerPlayer: boolean;
  fieldTypes?: Record<string, FieldType>;
  /** The key that declares them, where it is not `fields`. */
  fieldsKey?: string;
  /** Its cards, pieces, places or cells, including those with a count of 0. */
  entries: Entry[];
  allow: string[];
  /** Some of it could not be read, so counts and references that depend on it prove nothing. */
  incomplete: boolean;
  /** Its list was read whole, and has nothing in it. */
  isEmpty?: boolean;
  /** The fields in which a record has been reported for a value that is not allowed. A rule that reads one proves nothing. */
  faultyFields?: Set<string>;
}

/** Values of `back` that name no template. */
export const BACK_WORDS = ['none', 'same', 'plain'] as const;

/** Records that are each printed by themselves: a deck, or a set of pieces. */
export interface Collection extends Component {
  /** Left out, the kind decides. */
  back?: (typeof BACK_WORDS)[number] | { template: string };
}

export interface Deck extends Collection {
  kind: 'deck';
  /** Where text with `overflow: run-on` goes. Left out, the back. */
  runsOnTo?: 'back' | 'cards';
}

export function backTemplateOf({ back }: Collection): string | undefined {
  return typeof back === 'object' ? back.template : undefined;
}

export function noteFaultyField(component: Component, field: string): void {
  component.faultyFields = (component.faultyFields ?? new Set<string>()).add(field);
}

export function entriesInPlay(component: Component, players?: number): Entry[] {
  return component.entries.filter((entry) => isInPlay(entry, players));
}

/** Equal for records that `setup` may shuffle together. */
export function stackOf({ dealtBy = [] }: Component, entry: Entry): string {
  return JSON.stringify([seatOf(entry), dealtBy.map((field) => entry.fields[field])]);
}

/** How many of a component are in the box. A board is 1. */
export function copiesOf(component: Component, players?: number): number {
  if (component.kind === 'board') return 1;
  return entriesInPlay(component, players).reduce((total, entry) => total + entry.count, 0);
}

/** A title prints as it was typed. Only an id that stands in for one is made into words. */
export function titleOf({ id, title }: Pick<Component, 'id' | 'title'>): string {
  return title === id ? labelFor(id) : title;
}

export const showsIcons = memoized(({ entries }: Component) => entries.some(({ fields }) => namesArt(fields.icon)));
