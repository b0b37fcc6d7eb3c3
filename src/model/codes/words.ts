import { warning } from './severity.ts';

export const WORD_CODES = {
  'misspelt-keyword': warning('A word looks like a misspelling of a keyword.'),
  'no-hyphenation': warning("`hyphens: auto` has no patterns for the game's `lang`."),
  'missing-feature': warning('A font lacks an OpenType feature that `font-feature-settings` asks for.'),
};
