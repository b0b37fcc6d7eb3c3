import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { type Origin, within } from '../model/diagnostics/origin.ts';
import { recordSets } from '../model/project/board.ts';
import type { Component } from '../model/project/component.ts';
import type { Located } from '../model/project/document.ts';
import { nameIn } from '../model/project/field-names.ts';
import { type Game, ownComponents, type Project } from '../model/project/project.ts';
import { shownOf } from '../model/unknown.ts';
import { printed } from '../model/value.ts';
import { holdsValues } from '../syntax/values/tokens.ts';

async function allowValues(game: Game, problems: Problems): Promise<void> {
  const { ValueReader } = await import('../syntax/values/reader.ts');
  game.values = (one, hide) => new ValueReader(one, hide, problems);
}

/** Fills in the values in a loaded game's records and tables, so that rules and all else see them as they print. */
export async function fillValues(game: Game, problems: Problems): Promise<void> {
  if (game.values) return;
  if (game.base) await fillValues(game.base, problems);
  const components = ownComponents(game);
  const rows = Object.keys(game.tables).flatMap((name) =>
    components.some(({ id }) => id === name) ? [] : (game.directory.get(name) ?? []),
  );
  const entries = [...components.flatMap(recordSets).flatMap(({ entries }) => entries), ...rows];
  const isUsed =
    game.base?.values ||
    holdsValues(game.data) ||
    entries.some(({ fields }) => holdsValues(fields)) ||
    components.some(({ data }) => holdsValues({ ...data, cards: '', pieces: '' }));
  if (!isUsed) return;
  await allowValues(game, problems);
  const values = (game as Required<Game>).values(game, []);
  game.tables = values.tables;
  const filled = entries.map((entry) => values.fieldsOf(entry));
  for (const [index, entry] of entries.entries()) {
    const [asTyped, fields = asTyped] = [entry.fields, filled[index]];
    if (fields === asTyped) continue;
    Object.assign(entry, { asTyped, fields });
    if (holdsValues(entry.name)) entry.name = nameIn(fields) || entry.name;
  }
}

/** The game, or an edition of it, ready to print: with the values in what it says of itself filled in. */
export async function withValues(
  game: Game,
  project: Project,
  hide: readonly string[],
  problems: Problems,
): Promise<Game> {
  // A translation may need a plural where its source has none.
  const texts = [game.rulebook?.text, ...[...project.templates.values()].map(({ data }) => data)];
  if (!game.values && (game.translation || holdsValues(texts))) await allowValues(game, problems);
  const base = game.base && (await withValues(game.base, project, hide, problems));
  if (!game.values) return base === game.base ? game : { ...game, base };
  const values = game.values(game, hide);
  const fill = (text: string, origin: Origin) => {
    if (!holdsValues(text)) return text;
    const isTranslated = game.translation?.sayings?.entryFor([origin], text) !== undefined;
    return printed(shownOf(values.fill(text, { path: [game.id], origin }, isTranslated)));
  };
  const filled = (typed?: Located) => typed && { ...typed, value: fill(typed.value, typed.origin) };
  const titleOf = ({ title, origin }: Game | Component) => fill(title, within(origin, 'title'));
  // In place, since boxes, slots and items know their components by identity.
  for (const component of ownComponents(game)) component.title = titleOf(component);
  return {
    ...game,
    base,
    title: titleOf(game),
    blurbs: Object.fromEntries(Object.entries(game.blurbs).map(([key, blurb]) => [key, filled(blurb)])),
    keywords: new Map([...game.keywords].map(([key, keyword]) => [key, { ...keyword, text: filled(keyword.text) }])),
  };
}
