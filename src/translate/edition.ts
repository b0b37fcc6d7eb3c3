import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { within } from '../model/diagnostics/origin.ts';
import { type Component, titleOf } from '../model/project/component.ts';
import type { Files, Located } from '../model/project/document.ts';
import { type Game, ownComponents } from '../model/project/project.ts';
import type { Translation } from '../model/project/translation.ts';
import type { Keyword } from '../model/project/vocabulary.ts';
import { KeywordFinder, keywordFinderOf } from '../syntax/keywords.ts';
import { type Catalogue, cataloguePath, notedUnder, readCatalogue, sourceKey } from './catalogue.ts';
import { wordsOf } from './compare.ts';
import { Translator } from './translator.ts';

/** The catalogues of a game and of each game under it. Undefined where one cannot be read. */
export function cataloguesOf(
  game: Game,
  lang: string,
  files: Files,
  problems: Problems,
): [Catalogue, ...Catalogue[]] | undefined {
  const own = readCatalogue(cataloguePath(game.id, lang), files, problems);
  const bases = game.base ? cataloguesOf(game.base, lang, files, problems) : [];
  return own && bases && [own, ...bases];
}

/** The game as it prints in a language. Its records stay as they were typed: the view translates what it gives out. */
export function editionOf(game: Game, lang: string, files: Files, problems: Problems): Game {
  const outputName = `${game.outputName}.${lang}`;
  const catalogues = lang === game.lang ? undefined : cataloguesOf(game, lang, files, problems);
  if (!catalogues) return { ...game, outputName };
  const translator = new Translator(catalogues, game, lang, problems);
  const spellingsOf = (name: string) => {
    const found = translator.find(sourceKey(name), () => ({ path: ['keywords', name] }));
    return found ? notedUnder('also', found.entry) : [];
  };
  const fonts = game.fontsByLanguage.get(lang) ?? game.fontsByLanguage.get(lang.split('-')[0] as string) ?? [];
  const edition = withTranslation(game, translator, spellingsOf);
  if (game.keywords.size > 0) translator.lostKeywords = keywordLosses(game, edition);
  return {
    ...edition,
    outputName,
    lang,
    sourceLang: game.lang ?? 'en',
    fonts: new Map([...game.fonts, ...fonts]),
    base: game.base && editionOf(game.base, lang, files, problems),
  };
}

/** A keyword that is spelt another way in a translation loses its style and its reminder. */
function keywordLosses(source: Game, edition: Game): Translator['lostKeywords'] {
  const [theirs, ours] = [keywordFinderOf(source), new KeywordFinder(edition.keywords.values(), [])];
  const keywordsIn = (text: string, finder?: KeywordFinder) =>
    finder?.split(wordsOf(text)).map(({ keyword }) => keyword) ?? [];
  return (text, translated) => {
    const [had, has] = [keywordsIn(text, theirs), keywordsIn(translated, ours)];
    return [...edition.keywords].flatMap(([key, keyword]) =>
      had.includes(source.keywords.get(key)) && !has.includes(keyword) ? keyword.name : [],
    );
  };
}

/** Translates what the game says of itself. A language inflects a keyword in its own ways, which `spellingsOf` gives. */
export function withTranslation(
  game: Game,
  translation: Translation,
  spellingsOf: (name: string) => string[] = () => [],
): Game {
  const keywords = [...game.keywords].map(([key, keyword]): [string, Keyword] => {
    const say = ({ value, origin }: Located, ...rest: string[]) =>
      translation.say(value, () => ({ path: ['keywords', key, ...rest], origin }));
    const name = say({ value: keyword.name, origin: keyword.origin });
    const text = keyword.text && { ...keyword.text, value: say(keyword.text, 'text') };
    return [key, { ...keyword, name, text, forms: [sourceKey(name), ...spellingsOf(key)] }];
  });
  const title = ({ id, title, origin }: Game | Component, text = title) => ({
    title: translation.say(text, () => ({ path: [id, 'title'], origin: within(origin, 'title') })),
    sourceTitle: title,
  });
  // In place, since boxes, slots and items know their components by identity.
  for (const component of ownComponents(game)) Object.assign(component, title(component, titleOf(component)));
  const blurbs = Object.entries(game.blurbs).map(([key, blurb]) => [
    key,
    blurb && { ...blurb, value: translation.say(blurb.value, () => ({ path: [game.id, key], origin: blurb.origin })) },
  ]);
  return { ...game, ...title(game), blurbs: Object.fromEntries(blurbs), keywords: new Map(keywords), translation };
}
