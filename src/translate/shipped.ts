import { existsSync, readFileSync } from 'node:fs';
import type { Game } from '../model/project/project.ts';
import type { TextUse } from '../model/project/translation.ts';
import { own } from '../model/value.ts';
import { packageFile } from '../support/package-file.ts';

/** kitpress's own phrases in a language. It gives undefined for one that it does not come with. */
function shippedPhrases(lang: string): (phrase: string) => string | undefined {
  const [language] = lang.split('-');
  if (language === 'en') return (phrase) => phrase;
  const file = packageFile(`assets/phrases/${language}.json`);
  const phrases: Record<string, string> = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).phrases : {};
  return (phrase) => own(phrases, phrase);
}

/** What prints for a text that needs no entry in a catalogue: one of kitpress's own phrases, or the game's version. */
export function defaultsIn(lang: string, game: Game): (key: string, use: () => TextUse) => string | undefined {
  const shipped = shippedPhrases(lang);
  const version = game.blurbs.version?.value.trim();
  return (key, use) => (key === version ? key : use().origin === undefined ? shipped(key) : undefined);
}

/** A game that is written in another language than English, with kitpress's own phrases in that. */
export function withShippedPhrases(game: Game): Game {
  const shipped = shippedPhrases(game.lang ?? 'en');
  const base = game.base && withShippedPhrases(game.base);
  return { ...game, base, phrasing: { say: (phrase) => shipped(phrase) ?? phrase } };
}
