import type { Action } from '../../edit/action.ts';
import { Drafts } from '../../edit/drafts.ts';
import { Games } from '../../edit/games.ts';
import { renameActions } from '../../edit/references/game-names.ts';
import { takeAction } from '../../edit/take-action.ts';
import { Discovery } from '../../load/files/discover.ts';
import { ProjectFiles } from '../../load/files/project-files.ts';
import { loadAgain } from '../../load/game/load-game.ts';
import { loadTemplates } from '../../load/game/templates.ts';
import { type Diagnostic, Fault, Problems } from '../../model/diagnostics/diagnostic.ts';
import type { Key } from '../../model/diagnostics/origin.ts';
import type { Face } from '../../model/face/face.ts';
import { printHash } from '../../model/face/face-hash.ts';
import type { PrintOptions } from '../../model/print.ts';
import type { Game } from '../../model/project/project.ts';
import { checkCover } from '../check.ts';
import type { Kit } from '../kit.ts';
import type { Workspace } from '../live/workspace.ts';
import { prepareKit } from '../prepare.ts';

export interface Consequences {
  /** Those that the games do not have now. */
  diagnostics: Diagnostic[];
  /** The names of what would print differently. */
  changed: string[];
}

const facesOf = ({ items, rulebook }: Kit): [name: string, face: Face][] => [
  ...items.flatMap(({ name, front, back }) => [front, back ?? []].flat().map((face): [string, Face] => [name, face])),
  ...rulebook.map((page): [string, Face] => ['the rulebook', page]),
];

/** The project after some actions, with nothing written. Throws a Fault where they would be refused. */
async function drafted(root: string, actions: readonly Action[]): Promise<Drafts> {
  const games = new Games(new Drafts(root));
  for (const action of actions) await takeAction(games, action);
  return games.drafts;
}

/** What some drafts would do to some games. */
async function foresee(
  { files }: Drafts,
  shown: readonly { kit: Kit; diagnostics: readonly Diagnostic[] }[],
  options: PrintOptions,
): Promise<Consequences> {
  const problems = new Problems();
  const changed = new Set<string>();
  for (const { kit } of shown) {
    const own = problems.forGame(kit.game.id);
    const game = await loadAgain(kit.game, new Discovery(files, own));
    if (!game) continue;
    const next = await prepareKit(
      { files, games: [game], templates: await loadTemplates([game], files, own) },
      game,
      options,
      own,
    );
    await checkCover(next);
    const hashes = new Set(facesOf(next).map(([, face]) => printHash(face)));
    for (const [name, face] of facesOf(kit)) if (!hashes.has(printHash(face))) changed.add(name);
  }
  const keyOf = ({ file, message }: Diagnostic) => `${file} ${message}`;
  const known = new Set(shown.flatMap(({ diagnostics }) => diagnostics.map(keyOf)));
  return { diagnostics: problems.list().filter((one) => !known.has(keyOf(one))), changed: [...changed] };
}

const isBuiltOn = (one: Game | undefined, game: Game): boolean =>
  one !== undefined && (one.id === game.id || isBuiltOn(one.base, game));

const templatesOf = ({ context }: Kit) =>
  [...context.project.templates.values()].map(({ origin }) => origin.source.file);

/** How to rename what is at `path` in a game's file, or with no `to` delete it, and what would come of that. */
export async function foreseeNameChange(
  { root, states, options, targets }: Workspace,
  game: Game,
  path: Key[],
  to?: string,
): Promise<Consequences & { actions: Action[] }> {
  const shown = states.flatMap(({ kit, diagnostics }) => (kit ? { kit, diagnostics } : []));
  const users = shown.filter(({ kit }) => isBuiltOn(kit.game, game));
  const shared = shown.flatMap(({ kit }) => (isBuiltOn(kit.game, game) ? [] : templatesOf(kit)));
  const files = new ProjectFiles(root);
  // A game that is not on show may use any template.
  const isAllKnown = targets.length === 0 || files.list('data/games').length <= shown.length;
  const templates = users.flatMap(({ kit }) => templatesOf(kit)).filter((file) => isAllKnown && !shared.includes(file));
  const actions: Action[] = to
    ? renameActions([game, ...users.map(({ kit }) => kit.game)], templates, files, path, to)
    : [{ do: 'values', file: game.origin.source.file, edits: [{ path, set: null }] }];
  try {
    return { actions, ...(await foresee(await drafted(root, actions), users, options)) };
  } catch (error) {
    // The edit itself will be refused, and say why.
    if (error instanceof Fault) return { actions, changed: [], diagnostics: [] };
    throw error;
  }
}

/** How to delete a component, the files that would go, and what else would come of it. Throws a Fault where it cannot be. */
export async function foreseeRemoval(
  { root, states, options }: Workspace,
  game: Game,
  id: string,
): Promise<Consequences & { actions: Action[]; files: string[] }> {
  const actions: Action[] = [{ do: 'remove-component', game: game.id, component: id }];
  const drafts = await drafted(root, actions);
  const users = states.flatMap(({ kit, diagnostics }) =>
    kit && isBuiltOn(kit.game, game)
      ? { kit: { ...kit, items: kit.items.filter(({ component }) => component.id !== id) }, diagnostics }
      : [],
  );
  const files = drafts.changes.flatMap(({ file, after }) => (after ? [] : file));
  return { actions, files, ...(await foresee(drafts, users, options)) };
}
