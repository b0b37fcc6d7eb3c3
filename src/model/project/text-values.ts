import type { Fields } from '../value.ts';
import type { Entry } from './entry.ts';
import type { TextUse } from './translation.ts';

/** What a text may call its own record, as in `{value card.gain}`. */
export const NOUNS = ['card', 'piece', 'place', 'cell', 'link', 'track', 'slot', 'row', 'record'];

/** Works out the `{value}`, `{count}`, `{calc}` and `{plural}` in a game's texts, from what may be seen of it. */
export interface TextValues {
  readonly tables: Fields;
  readonly supplies: Fields;
  /** Goes up whenever a text reads another record than its own, or is at fault. What prints it is not to be remembered. */
  readonly strays: number;
  /** A record's fields, as they print in the game's own language. */
  fieldsOf(entry: Entry): Fields;
  /** A text as this edition prints it. One that has been filled in is translated as it was typed, and filled in again. */
  say(text: string, use: () => TextUse): string;
  /** Fills in a text that the edition has said already. It is Unknown where it reads a hidden field. */
  fill(text: string, use: TextUse, isTranslated: boolean): unknown;
  /** What one value in a rulebook prints. Undefined for any other token. Throws a Fault. */
  lookUp(token: string, use: TextUse, isTranslated: boolean): string | undefined;
}
