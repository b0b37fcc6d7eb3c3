import { type Change, listChanges } from '../history/changes.ts';
import { type Copies, copiesIn } from '../history/pull-list.ts';
import { planReprint } from '../history/reprint.ts';
import { ProjectFiles } from '../load/files.ts';
import { type Diagnostic, hasErrors } from '../model/diagnostic.ts';
import type { PrintOptions } from '../model/print.ts';
import { templatesInUse } from '../model/template-file.ts';
import type { Kit, ProjectOptions } from './kit.ts';
import { Past, printedVersions } from './past.ts';
import { prepareKits } from './prepare.ts';

export type { Change } from '../history/changes.ts';
export type { FieldChange } from '../history/compare-values.ts';
export type { Copies } from '../history/pull-list.ts';

export interface DiffOptions extends ProjectOptions, PrintOptions {
  /** A git commit, tag or branch. */
  ref: string;
}

export interface GameDiff {
  game: string;
  /** What was typed differently. */
  changes: Change[];
  /** What `build --since` would print, whatever the cause. */
  print: Copies[];
  /** The old copies to take out of the box. */
  pull: Copies[];
  /** The same, for the rulebook's pages. */
  printPages: number[];
  pullPages: number[];
}

export interface DiffResult {
  /** False if the project has errors now. Differences are no fault. */
  ok: boolean;
  diagnostics: Diagnostic[];
  /** The games that differ. */
  games: GameDiff[];
}

/** What has changed since a commit. It reads git's objects, and writes nothing. */
export async function diff(options: DiffOptions): Promise<DiffResult> {
  const { root, kits, problems } = await prepareKits(options);
  const past = new Past(options.ref, options);
  const games: GameDiff[] = [];
  for (const kit of kits) games.push(await diffKit(await past.kitOf(kit), kit));
  if (!options.targets?.length) {
    const files = new ProjectFiles(root);
    const isGone = (id: string) => !['yaml', 'yml'].some((type) => files.exists(`data/games/${id}.${type}`));
    games.push(...past.gameIds(files).filter(isGone).map(removedGame));
  }
  const diagnostics = problems.list();
  const differs = ({ game, ...lists }: GameDiff) => Object.values(lists).some(({ length }) => length > 0);
  return { ok: !hasErrors(diagnostics), diagnostics, games: games.filter(differs) };
}

async function diffKit(earlier: Kit | undefined, kit: Kit): Promise<GameDiff> {
  const version = ({ game, context }: Kit) => ({ game, templates: templatesInUse(context.project.templates) });
  const { print, pull, ...pages } = planReprint(...(await printedVersions(earlier, kit)));
  const unread = kit.game.components.filter(({ incomplete }) => incomplete).map(({ id }) => id);
  return {
    game: kit.game.outputName,
    changes: listChanges(earlier && version(earlier), version(kit)),
    print: copiesIn(print, kit.view),
    pull: copiesIn(
      pull.filter(({ component }) => !unread.includes(component.id)),
      (earlier ?? kit).view,
    ),
    ...pages,
  };
}

function removedGame(id: string): GameDiff {
  const changes: Change[] = [{ status: 'removed', kind: 'game', id, name: id, fields: [] }];
  return { game: id, changes, print: [], pull: [], printPages: [], pullPages: [] };
}
