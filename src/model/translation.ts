import type { Origin } from './origin.ts';

/** Where a text is used. */
export interface TextUse {
  /** From the widest to the narrowest, such as a deck, a card and a field. A `msgctxt` is the first few, with slashes. */
  path: readonly string[];
  /** Absent for kitpress's own words. */
  origin?: Origin;
}

/** An edition of a game in another language. */
export interface Translation {
  /** The text as this edition prints it. `use` is asked only where it matters. */
  say(text: string, use: () => TextUse): string;
}
