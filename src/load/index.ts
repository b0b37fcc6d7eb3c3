import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Problems, UsageError } from '../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../model/diagnostics/message.ts';
import { wholeFile } from '../model/diagnostics/origin.ts';
import { slug } from '../model/names.ts';
import type { Component } from '../model/project/component.ts';
import type { TableChoice } from '../model/project/project.ts';
import { type Game, isLoneDeck, type Project } from '../model/project/project.ts';
import { fileKey, isInside, routeTo } from '../support/paths.ts';
import { Discovery, stemOf } from './files/discover.ts';
import { SPREADSHEET_FILE, WORKBOOK_FILE } from './files/file-names.ts';
import { ProjectFiles } from './files/project-files.ts';
import { DECK } from './game/kinds.ts';
import { loadGame, loadLoneDeck } from './game/load-game.ts';
import { loadTemplates } from './game/templates.ts';

/** The targets, with the templates that they use. A deck outside `root` is a project of its own, so there may be several. */
export async function loadProjects(
  root: string,
  targets: readonly string[],
  problems: Problems,
  choice: TableChoice = {},
): Promise<Project[]> {
  const projects: Project[] = [];
  for (const [files, games] of await loadTargets(root, targets, problems, choice))
    projects.push({ files, games, templates: await loadTemplates(games, files, problems) });
  return projects;
}

/** Reads the targets: game ids, or paths of single decks. With none, every game. */
export async function loadTargets(
  root: string,
  targets: readonly string[],
  problems: Problems,
  { sheet, header }: TableChoice = {},
): Promise<Map<ProjectFiles, Game[]>> {
  if (sheet !== undefined && !targets.some((target) => WORKBOOK_FILE.test(target)))
    throw new UsageError('--sheet needs an XLSX or ODS file as a target. In a deck file, write `sheet: NAME`.');
  const discovery = new Discovery(new ProjectFiles(root), problems);
  if (targets.length === 0) await checkPlaces(discovery);
  const games = new Map<ProjectFiles, Game[]>([[discovery.files, []]]);
  for (const target of targets.length > 0 ? new Set(targets) : discovery.games.keys()) {
    const [{ files }, ...found] = discovery.games.has(target)
      ? [discovery, await loadGame(target, discovery.forGame(target))]
      : await loadFile(target, discovery, { sheet: WORKBOOK_FILE.test(target) ? sheet : undefined, header });
    for (const game of found) if (game) games.set(files, [...(games.get(files) ?? []), game]);
  }
  const isLoose = (game: Game) => isLoneDeck(game) && SPREADSHEET_FILE.test(game.origin.source.file);
  if (header !== undefined && ![...games.values()].flat().some(isLoose))
    throw new UsageError('--header needs a spreadsheet of no game as a target. In a deck file, write `header: ROW`.');
  const names = [...games.values()].flat().map(({ outputName }) => outputName);
  const clash = names.find((name, index) => names.findIndex((other) => fileKey(other) === fileKey(name)) !== index);
  if (clash !== undefined)
    throw new UsageError(
      `Two targets are both called ${quote(clash)}, and would overwrite each other. Take them one at a time.`,
    );
  return games;
}

/** Reports files that belong to no game, and a folder that has none. */
export async function checkPlaces(discovery: Discovery): Promise<void> {
  await discovery.reportOrphans();
  if (discovery.games.size === 0) {
    discovery.problems.add(
      'no-games',
      wholeFile('data/games'),
      'there is no game here',
      'Run `kitpress init` to start one, name a deck or spreadsheet, or give the folder with -C.',
    );
  }
}

async function loadFile(
  target: string,
  project: Discovery,
  choice: TableChoice,
): Promise<[Discovery, ...(Game | undefined)[]]> {
  const { sheet } = choice;
  const typed = resolve(project.files.root, target);
  if (!existsSync(typed) || statSync(typed).isDirectory()) {
    throw new UsageError(`There is no game or file ${quote(target)}. ${suggest(target, project.games.keys())}`);
  }
  const file = join(realpathSync(dirname(typed)), basename(typed));
  const home = /^(.*)[\\/]data[\\/]\w+[\\/]/.exec(file)?.[1];
  const root =
    home !== undefined && existsSync(join(home, 'data/games'))
      ? home
      : isInside(project.files.root, file)
        ? project.files.root
        : dirname(file);
  const discovery = root === project.files.root ? project : new Discovery(new ProjectFiles(root), project.problems);
  const path = routeTo(root, file);
  const id = stemOf(path);
  if (discovery.games.get(id) === path) return [discovery, await loadGame(id, discovery.forGame(id))];

  // A deck of a game keeps that game's colours, icons and references.
  const owner = /^data\/\w+\/([^/]+)\/[^/]+$/.exec(path)?.[1];
  const game =
    owner !== undefined && discovery.games.has(owner) ? await loadGame(owner, discovery.forGame(owner)) : undefined;
  const all = (game?.components ?? []).filter(
    ({ origin, entries }) => origin.source.file === path || entries[0]?.origin.source.file === path,
  );
  const isAsked = ({ id, title, data }: Component) =>
    sheet === undefined ||
    (data.sheet === undefined ? [id, title] : [data.sheet]).some((name) => slug(String(name)) === slug(sheet));
  const decks = WORKBOOK_FILE.test(path) ? all.filter(isAsked) : all.slice(0, 1);
  const focused = (focus: string) =>
    game && { ...game, outputName: all.length > 1 && WORKBOOK_FILE.test(path) ? focus : id, focus };
  if (decks.length > 0) return [discovery, ...decks.map((deck) => focused(deck.id))];
  return [discovery, await loadLoneDeck({ kind: DECK, id, path }, discovery.forGame(id), choice)];
}
