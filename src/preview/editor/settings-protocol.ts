// What the page is told of a game's own file, or a component's.
import type { Action } from '../../edit/action.ts';
import type { Key } from '../../model/diagnostics/origin.ts';
import type { Fields } from '../../model/value.ts';
import type { FilePlace, PageProblem } from '../protocol.ts';
import type { WhyNot } from './protocol.ts';

export interface SettingsFile {
  kind: 'game' | 'deck' | 'pieces' | 'board';
  title: string;
  /** Where its settings are written. */
  place: FilePlace;
  /** As typed, faults and all, less any records. A key with no value has `''`. */
  data: Fields;
  /** The line of each key at the top of the file. */
  lines: Record<string, number>;
  /** What an expansion takes from its base, unless it says otherwise. */
  base?: { id: string; title: string; data: Fields };
  problems: (PageProblem & { at: Key[] })[];
  /** What a component's `back` and `pile` may name. */
  templates: string[];
  piles: string[];
  /** Set where nothing can be written. */
  lock?: WhyNot;
}

/** What it takes to rename or delete a colour, an icon or the like, and what would come of it. */
export interface NamePlan {
  actions: Action[];
  /** Those that it would bring. */
  problems: PageProblem[];
  /** The names of what would print differently. */
  changed: string[];
}

/** The same for deleting a component, with the files that go; or why it cannot be done. */
export type RemovalPlan = (NamePlan & { files: string[] }) | { refusal: string };
