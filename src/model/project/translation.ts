import type { Subject } from '../diagnostics/diagnostic.ts';
import type { Origin } from '../diagnostics/origin.ts';
import { printed } from '../value.ts';

/** Where a text is used. */
export interface TextUse {
  /** From the widest to the narrowest, such as a deck, a card and a field. A `msgctxt` is the first few, with slashes. */
  path: readonly string[];
  /** Absent for kitpress's own words. */
  origin?: Origin;
  subject?: Subject;
  /** The codes that its box allows. */
  allow?: readonly string[];
  /** It is shown but not printed, as a card's name is in the preview, so it needs no entry in the catalogue. */
  isOptional?: boolean;
}

/** An edition of a game in another language. */
export interface Translation {
  /** The catalogue's file. */
  file: string;
  /** The text as this edition prints it. `use` is asked only where it matters. */
  say(text: string, use: () => TextUse): string;
  /** For when the whole game has been laid out. `isAllSaid` adds its cover, and kitpress's own words. */
  reportUnused?(isAllSaid: boolean): void;
}

/** A value as an edition prints it. A list is translated item by item, and stays a list. */
export function sayValue(translation: Translation, value: unknown, use: () => TextUse): unknown {
  if (Array.isArray(value)) return value.map((item) => sayValue(translation, item, use));
  return value === undefined || typeof value === 'number' || typeof value === 'boolean'
    ? value
    : translation.say(printed(value), use);
}
