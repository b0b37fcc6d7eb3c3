import type { Origin } from '../diagnostics/origin.ts';
import type { Located } from './document.ts';

/** The inherited keys that shape whole lines, so that a style cannot have them. */
export const LINE_KEYS = ['min-font-size', 'line-height', 'paragraph-spacing', 'text-align', 'vertical-align'];

/** Text keys as they were typed. The engine parses them, as it does a box's. */
export type TypedStyle = Map<string, Located>;

export interface Keyword {
  name: string;
  /** Its name, then its other spellings. */
  forms: string[];
  /** What it means, as card text. */
  text?: Located;
  /** One of the game's styles. Without one it is bold. */
  style?: Located;
  origin: Origin;
}

/** What a glossary lists it as. A spelling that only changes the case or adds an ending is found under the name. */
export function headword({ name, forms }: Keyword): string {
  return [name, ...forms.filter((form) => !form.toLowerCase().startsWith(name.toLowerCase()))].join(', ');
}

/** What a game says of all its text. */
export interface GameVocabulary {
  /** A BCP 47 tag. */
  lang?: string;
  smartQuotes: boolean;
  styles: Map<string, TypedStyle>;
  keywords: Map<string, Keyword>;
}
