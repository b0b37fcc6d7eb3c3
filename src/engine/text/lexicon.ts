import type { Keyword } from '../../model/project/vocabulary.ts';
import type { KeywordFinder } from '../../syntax/keywords.ts';
import type { TextStyle } from '../box.ts';

export interface NamedStyle extends Partial<TextStyle> {
  /** A `font-size` in percent, as a share of the size round it. */
  sizeShare?: number;
}

/** What a game says of all its text, parsed. Names of styles and icons are in lower case. */
export interface Lexicon {
  lang?: string;
  smartQuotes?: boolean;
  /** There is no game to name icons in, so `{B}` and `{2}` are discs with those labels. */
  hasDiscs?: boolean;
  styles: Map<string, NamedStyle>;
  /** Every icon of the game: its name as typed, and the style of its label. */
  icons: Map<string, { name: string; label: NamedStyle }>;
  finder?: KeywordFinder;
  keywordStyles: Map<Keyword, NamedStyle>;
}
