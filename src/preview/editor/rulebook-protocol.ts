import type { FilePlace } from '../protocol.ts';

/** A game's rulebook, for editing. */
export interface RulebookText {
  place: FilePlace;
  /** `null` where there is none. */
  text: string | null;
  /** Why it cannot be written. */
  lock?: string;
  /** The line that each passage starts at, and the key of a page that prints it. */
  passages: { key: string; line: number }[];
  /** What its directives can name. */
  components: { id: string; title: string }[];
  tables: string[];
}
