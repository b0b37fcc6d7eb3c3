import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { nearest, quote, suggest } from '../../model/diagnostics/message.ts';
import { type Source, within } from '../../model/diagnostics/origin.ts';
import type { Document } from '../../model/project/document.ts';
import { type Game, ownComponents } from '../../model/project/project.ts';
import { type Fields, isFields, own } from '../../model/value.ts';

/** An expansion adds to these maps, and may override any name in them. */
const MERGED = ['colors', 'fonts', 'icons', 'styles', 'keywords', 'tables', 'print', 'languages', 'templates'];
/** An expansion inherits these keys unless it states its own. */
const TAKEN = ['players', 'seats', 'lang', 'smart-quotes'];

/** Refuses a base that is no game, or that leads back to one of `expansions`, which end with the game that names it. */
export function checkBase(base: string, expansions: readonly string[], games: ReadonlyMap<string, unknown>): true {
  if (expansions.includes(base)) {
    const circle = [...expansions.slice(expansions.indexOf(base)), base].join(' extends ');
    throw new Fault('bad-value', `${base} extends itself: ${circle}`, 'Take `extends` out of the base game.');
  }
  if (!games.has(base)) {
    const others = [...games.keys()].filter((id) => !expansions.includes(id));
    const otherwise = 'Give the id of a game of this project: its file in data/games, less the ending.';
    throw new Fault('broken-reference', `there is no game ${quote(base)}`, suggest(base, others, otherwise));
  }
  checkLimit(expansions.length, LIMITS.expansions, 'expansions of expansions', 'Extend the base game directly.');
  return true;
}

/** An expansion's file laid over its base's. Each value still knows which of the two it was typed in. */
export function withBase({ data, origin }: Document, base: Document): Document {
  const merged = { ...data };
  for (const key of [...MERGED, ...TAKEN].filter((key) => base.data[key] !== undefined)) {
    const inherited = base.data[key] as Fields;
    merged[key] = MERGED.includes(key) ? { ...inherited, ...(data[key] as Fields) } : (data[key] ?? inherited);
  }
  const isInherited = (key: string, name?: string) =>
    own(merged, key) !== undefined &&
    (own(data, key) === undefined ||
      (MERGED.includes(key) && name !== undefined && isFields(data[key]) && !Object.hasOwn(data[key], name)));
  const source: Source = {
    file: origin.source.file,
    locate: (path, part) => origin.source.locate(path, part),
    lineText: (line) => origin.source.lineText(line),
    sourceOf: (path) =>
      path.length > 0 && isInherited(String(path[0]), path[1]?.toString())
        ? within(base.origin, ...path).source
        : undefined,
  };
  return { data: merged, origin: { source, path: [] } };
}

/**
 * Reports a pile name that looks like a misspelling of one in the base game, since its cards would get a different
 * back.
 */
export function checkPileNames(game: Game, problems: Problems): void {
  const piles = game.base?.components.map(({ id, pile }) => pile ?? id) ?? [];
  for (const component of ownComponents(game)) {
    const { pile, origin } = component;
    if (pile === undefined || piles.includes(pile)) continue;
    const meant = game.base?.components.find(({ id }) => id === pile)?.pile ?? nearest(pile, piles);
    if (meant === undefined) continue;
    const message = `the base has no pile ${quote(pile)}, so these get a back of their own`;
    const hint = `Did you mean ${quote(meant)}? If it is a new pile, add \`allow: marked-back\`.`;
    problems.add('marked-back', within(origin, 'pile'), message, hint, { component });
  }
}
