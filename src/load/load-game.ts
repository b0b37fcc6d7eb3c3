import { posix } from 'node:path';
import { isBoard } from '../model/board.ts';
import type { Component } from '../model/component.ts';
import { copiesOf } from '../model/component.ts';
import { checkLimit, LIMITS } from '../model/limits.ts';
import { textSource, wholeFile } from '../model/origin.ts';
import type { AnyComponent, Game } from '../model/project.ts';
import { quote } from '../model/wording.ts';
import { checkSchema } from './check-schema.ts';
import { type ComponentFile, type Discovery, YAML_FILE } from './discover.ts';
import { createGame, markDealt, rulebookPath } from './game.ts';
import type { Loading } from './loading.ts';
import { linkReferences } from './references.ts';
import { fillBox } from './tuck-box.ts';
import { readYaml } from './yaml/read.ts';

/** A game of the project, with its components and rulebook. Undefined where its own file cannot be read. */
export async function loadGame(id: string, discovery: Discovery): Promise<Game | undefined> {
  const { files, problems } = discovery;
  const file = await readYaml(files, discovery.games.get(id) as string, problems);
  const components = await discovery.componentsOf((game) => game === id);
  if (!file) return undefined;
  const game = createGame(id, checkSchema('game', file.value, file.origin, problems), problems);
  await addComponents(game, components, discovery);
  const path = rulebookPath(id);
  const text = files.exists(path) ? problems.attempt(wholeFile(path), () => files.text(path)) : undefined;
  if (text !== undefined) game.rulebook = { text, origin: { source: textSource(path, text), path: [] } };
  return game;
}

/** A game made up round one deck that has no project. */
export async function loadLoneDeck(deck: ComponentFile, discovery: Discovery): Promise<Game> {
  const game = createGame(deck.id, { data: {}, origin: wholeFile(deck.path) }, discovery.problems);
  await addComponents(game, [deck], discovery);
  game.title = game.components[0]?.title ?? game.title;
  return game;
}

async function addComponents(game: Game, found: ComponentFile[], discovery: Discovery): Promise<void> {
  const { files, problems } = discovery;
  const loading = { files, game, problems };
  let copies = 0;
  for (const file of found) {
    const twin = game.components.find(({ id }) => id === file.id);
    if (twin) {
      problems.add(
        'duplicate-id',
        wholeFile(file.path),
        `${twin.origin.source.file} is also the component ${quote(file.id)}`,
        'Rename one of the two files.',
      );
      continue;
    }
    const component = await loadComponent(file, discovery, loading);
    game.components.push(component);
    const isWithinLimit = problems.attempt(component.origin, () =>
      checkLimit(
        copies + copiesOf(component),
        LIMITS.copiesInGame,
        'cards and pieces in one game',
        'Lower the counts, or split the game.',
      ),
    );
    if (isWithinLimit) copies += copiesOf(component);
    else Object.assign(component, { entries: [], incomplete: true });
  }
  // The kit is printed in the order of `contents`.
  const order = Object.keys(game.data.contents ?? {});
  const rank = ({ id }: Component) => (order.includes(id) ? order.indexOf(id) : order.length);
  game.components.sort((a, b) => rank(a) - rank(b));
  linkReferences(loading);
  markDealt(game);
  for (const component of game.components) if (component.kind === 'pieces') fillBox(component, loading);
  for (const board of game.components.filter(isBoard)) (await import('./board/index.ts')).finishBoard(board, loading);
}

async function loadComponent(
  { kind, id, path }: ComponentFile,
  discovery: Discovery,
  loading: Loading,
): Promise<AnyComponent> {
  const file = YAML_FILE.test(path) ? await discovery.read(path) : undefined;
  if (file && !Array.isArray(file.value))
    return kind.load(id, checkSchema(kind.schema, file.value, file.origin, loading.problems), loading);
  // A spreadsheet or a bare list stands for a component that does nothing but include it.
  const isUnreadable = YAML_FILE.test(path) && !file;
  return kind.load(
    id,
    {
      data: isUnreadable ? {} : { [kind.lists[0]]: posix.basename(path) },
      origin: wholeFile(path),
      pruned: isUnreadable,
    },
    loading,
  );
}
