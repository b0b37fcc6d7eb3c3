import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { keyWithin, within } from '../../model/diagnostics/origin.ts';
import { composed } from '../../model/names.ts';
import type { Document, Located } from '../../model/project/document.ts';
import { type GameVocabulary, type Keyword, LINE_KEYS, type TypedStyle } from '../../model/project/vocabulary.ts';
import { type Fields, isFields } from '../../model/value.ts';
import { readerOf, textAt, textsAt } from '../files/read-keys.ts';

export function readVocabulary(game: Document, problems: Problems): GameVocabulary {
  const styles = readNamed(game, 'styles', '', (style) => readStyle(style, problems));
  const taken = Object.keys(game.data.icons ?? {}).map((name) => name.toLowerCase());
  for (const name of styles.keys()) {
    const refuse = (message: string, hint: string) =>
      problems.add('bad-value', keyWithin(game.origin, 'styles', name), message, hint);
    if (!/^[^\s{}/\\]+$/.test(name))
      refuse(`${quote(name)} cannot be typed as a style's name`, 'Use one word, as in big-fire.');
    else if (taken.includes(name.toLowerCase()))
      refuse(`{${name} ...} already means something else`, 'Give the style a name that no icon or other style has.');
    taken.push(name.toLowerCase());
  }
  return {
    lang: readerOf(game, problems)('lang', (typed) => parseLang(String(typed))),
    smartQuotes: game.data['smart-quotes'] === true,
    styles,
    keywords: readKeywords(game, problems),
  };
}

/** A map of maps, where plain text is short for one with just the key `main`. */
export function readNamed<T>(
  { data, origin }: Document,
  key: string,
  main: string,
  read: (item: Document, name: string) => T,
): Map<string, T> {
  const items = Object.entries((data[key] ?? {}) as Fields);
  return new Map(
    items.map(([name, typed]) => [
      name,
      read({ data: isFields(typed) ? typed : { [main]: typed }, origin: within(origin, key, name) }, name),
    ]),
  );
}

export function readStyle(style: Document, problems: Problems): TypedStyle {
  const typed: TypedStyle = new Map();
  for (const key of Object.keys(style.data)) {
    if (!LINE_KEYS.includes(key)) typed.set(key, textAt(style, key) as Located);
    else {
      const message = `${quote(key)} is for whole lines, and a style is for part of one`;
      problems.add('unknown-key', keyWithin(style.origin, key), message, 'Give it to the box, in the template.');
    }
  }
  return typed;
}

export function parseLang(typed: string): string {
  try {
    if (/^[a-z]{2,3}([-_]|$)/i.test(typed)) return Intl.getCanonicalLocales(typed.replaceAll('_', '-'))[0] as string;
  } catch {
    // The Fault below reports it.
  }
  throw new Fault('bad-value', `${quote(typed)} is not a language tag`, 'Write a BCP 47 tag, as in en, de or pt-BR.');
}

function readKeywords(game: Document, problems: Problems): Map<string, Keyword> {
  const owners = new Map<string, string>();
  return readNamed(game, 'keywords', 'text', (keyword, name) => {
    const origin = keyWithin(game.origin, 'keywords', name);
    const forms = [{ value: name, origin }, ...textsAt(keyword, 'also')].flatMap(({ value, origin }) => {
      const form = composed(value.trim());
      const owner = owners.get(form) ?? name;
      if (!/\p{L}/u.test(form) || /[{}*\\\n]/.test(form))
        problems.add('bad-value', origin, `${quote(value)} cannot be a keyword`, 'Write words, with no markup.');
      else if (owner !== name)
        problems.add('bad-value', origin, `${quote(value)} already spells ${quote(owner)}`, 'Remove one of the two.');
      else return owners.set(form, name) && form;
      return [];
    });
    return { name, forms, text: textAt(keyword, 'text'), style: textAt(keyword, 'style'), origin };
  });
}
