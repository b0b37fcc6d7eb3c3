import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import type { NamedIcon } from '../../model/project/assets.ts';
import type { GameVocabulary, TypedStyle } from '../../model/project/vocabulary.ts';
import { parseMarkup } from '../../syntax/markup.ts';
import { DEFAULT_STYLE } from '../box.ts';
import type { Engine } from '../engine.ts';
import { PROPERTIES, type Property } from '../template/properties.ts';
import type { NamedStyle } from './lexicon.ts';
import { Resolver } from './resolve.ts';

/** Fills in the engine's styles, which can be parsed only once it has its fonts. */
export function readLexicon(game: GameVocabulary & { icons: ReadonlyMap<string, NamedIcon> }, engine: Engine): void {
  const { lexicon, problems } = engine;
  for (const [name, typed] of game.styles) lexicon.styles.set(name.toLowerCase(), parseStyle(typed, engine));
  for (const [name, { label }] of game.icons)
    lexicon.icons.set(name.toLowerCase(), { name, label: parseStyle(label, engine) });
  for (const keyword of game.keywords.values()) {
    const { style, text } = keyword;
    const named = style && lexicon.styles.get(style.value.toLowerCase());
    lexicon.keywordStyles.set(keyword, named ?? { fontWeight: 'bold' });
    if (style && !named) {
      const hint = suggest(style.value, game.styles.keys(), 'Name it under `styles` in the game.');
      problems.add('bad-value', style.origin, `there is no style ${quote(style.value)}`, hint);
    }
    if (!text) continue;
    // A reminder's faults are the game's, and not those of each card that shows it.
    const resolver = new Resolver(DEFAULT_STYLE, engine, 'plain', ({ code, message, hint }) =>
      problems.add(code, text.origin, message, hint),
    );
    for (const { spans } of parseMarkup(text.value)) resolver.resolve(spans);
  }
}

function parseStyle(typed: TypedStyle | undefined, engine: Engine): NamedStyle {
  const style: NamedStyle = {};
  for (const [key, { value, origin }] of typed ?? []) {
    const { name, parse } = PROPERTIES.get(key) as Property;
    engine.problems.attempt(origin, () => {
      if (key === 'font-size' && value.endsWith('%')) style.sizeShare = parseShare(value);
      else Object.assign(style, { [name]: parse(value, engine, () => origin) });
    });
  }
  return style;
}

function parseShare(typed: string): number {
  const share = Number(typed.slice(0, -1)) / 100;
  if (share >= 0.1 && share <= 10) return share;
  throw new Fault('bad-value', `${quote(typed)} is not a size that text can have`, 'Give from 10% to 1000%.');
}
