import { distance } from 'fastest-levenshtein';
import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { isSwapped, quote } from '../../model/diagnostics/message.ts';
import { namesArt } from '../../model/project/assets.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { type Game, ownComponents } from '../../model/project/project.ts';
import type { Span } from '../../model/span.ts';
import { own, type Value } from '../../model/value.ts';
import { memoized } from '../../support/memoized.ts';
import { firstWord } from '../../syntax/braces.ts';
import { isInCapitals, keywordFinderOf } from '../../syntax/keywords.ts';
import { parseMarkup } from '../../syntax/markup.ts';

const NOT_TEXT = ['name', 'title', 'id', 'notes', 'allow'];
const WORD = /(?<![\p{L}\p{M}\\])[\p{L}\p{M}]+/gu;
/** What follows a verb, as in "Fling a rock", and does not follow a keyword. */
const OBJECT = /^ (?:an?|the|your|this|that|its?|one|two|all|any|each|up|another)\b/;
const VOWEL = /[aeiou]/;

/** A rule may ask of each card once for every other. */
const readerOf = memoized((game: Game) => {
  const finder = keywordFinderOf(game);
  return memoized((entry: Entry) => {
    const parts = finder
      ? passagesOf(entry, game).flatMap(({ text, inCapitals }) => finder.split(text, inCapitals))
      : [];
    return [...new Set(parts.flatMap(({ keyword }) => keyword?.name ?? []))];
  });
});

/** The keywords in a record's text, by name, each once and in order. Its name and notes do not count. */
export function keywordsIn(entry: Entry, game: Game): string[] {
  return readerOf(game)(entry);
}

function passagesOf({ fields, references }: Entry, { styles }: Game) {
  const styleNames = [...styles.keys()].map((name) => name.toLowerCase());
  const stringsIn = (value: Value): string[] =>
    typeof value === 'object'
      ? Object.values(value).flatMap(stringsIn)
      : typeof value === 'string' && !namesArt(value)
        ? [value]
        : [];
  const wordsIn = ({ text, token, inner }: Span): string[] =>
    !token ? [text] : inner && styleNames.includes(firstWord(text).toLowerCase()) ? inner.flatMap(wordsIn) : [];
  return Object.entries(fields)
    .filter(([field]) => !NOT_TEXT.includes(field) && !own(references, field))
    .flatMap(([field, value]) =>
      stringsIn(value)
        .flatMap(parseMarkup)
        .flatMap(({ spans }) =>
          spans.flatMap(wordsIn).map((text) => ({ field, text, inCapitals: isInCapitals(spans) })),
        ),
    );
}

/** Warns of a word that is a keyword but for one slip, in records and the rulebook. */
export function lintKeywords(game: Game, problems: Problems): void {
  // An edition's keywords are not those that its records were typed with.
  if (game.keywords.size === 0 || game.translation) return;
  const forms = [...game.keywords.values()].flatMap((keyword) => keyword.forms);
  const records = ownComponents(game).flatMap((component) =>
    component.entries.map((entry) => ({ component, entry, passages: passagesOf(entry, game) })),
  );
  const rules = game.rulebook?.text.split('\n') ?? [];
  const texts = [...rules, ...records.flatMap(({ passages }) => passages.map(({ text }) => text))];
  // With no dictionary, a word is known to be one if the game has it in a name, or also in small letters.
  const names = [game.title, ...forms, ...records.map(({ entry }) => entry.name)];
  const named = new Set(names.join(' ').match(WORD));
  const used = new Set(texts.join(' ').match(WORD));
  const meantBy = new Map<string, string | undefined>();
  for (const word of used) {
    const isKnown = named.has(word) || (word !== word.toLowerCase() && used.has(word.toLowerCase()));
    const meant = isKnown
      ? undefined
      : forms.flatMap((form) => form.split(' ')).find((part) => isMisspelling(word, part));
    if (meant) meantBy.set(word, meant);
  }
  if (meantBy.size === 0) return;

  const slipsIn = (text: string) =>
    [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
      const [before, after] = [text.slice(0, index), text.slice(index + word.length)];
      const part = meantBy.get(word);
      // Mended, it must make a whole keyword, which may have several words.
      const isWhole = (form: string) => {
        const at = form.indexOf(part as string);
        return at >= 0 && (before + part + after).startsWith(form, index - at);
      };
      const form = part && !OBJECT.test(after) && forms.find(isWhole);
      if (!form) return [];
      const hint = `Write ${form}. If it is a word of its own, add \`allow: misspelt-keyword\`.`;
      return { index, hint, message: `${quote(word)} looks like a slip for the keyword ${quote(form)}` };
    });
  for (const { component, entry, passages } of records)
    for (const { field, text } of passages)
      for (const { message, hint } of slipsIn(text))
        problems.add('misspelt-keyword', originOfField(entry, field), message, hint, { component, entry });
  for (const [line, text] of rules.entries()) {
    for (const { message, hint, index } of slipsIn(text)) {
      const position = { line: line + 1, column: index + 1 };
      if (game.rulebook) problems.add('misspelt-keyword', { ...game.rulebook.origin, position }, message, hint);
    }
  }
}

/** Another first letter or ending makes another word, and so does almost any change to a short one. */
function isMisspelling(word: string, form: string): boolean {
  if (word.length < 5 || word[0] !== form[0] || Math.abs(word.length - form.length) > 1 || word === form) return false;
  if (isSwapped(word, form)) return true;
  if (distance(word, form) !== 1) return false;
  let at = 0;
  while (word[at] === form[at]) at++;
  if (word.length < form.length) return at < word.length || (form.length >= 7 && !/[sd]$/.test(form));
  if (word.length > form.length) return word[at] === word[at - 1] || (at < form.length && form.length >= 7);
  const isVowelSlip = form.length >= 6 && VOWEL.test(word.charAt(at)) && VOWEL.test(form.charAt(at));
  return at < form.length - 1 && (isVowelSlip || form.length >= 8);
}
