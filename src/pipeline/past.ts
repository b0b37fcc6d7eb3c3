import { posix } from 'node:path';
import type { Change } from '../history/changes.ts';
import { CommitDisk } from '../history/commit-disk.ts';
import { findCommit } from '../history/git.ts';
import type { Printed } from '../history/reprint.ts';
import { Discovery } from '../load/files/discover.ts';
import { ProjectFiles } from '../load/files/project-files.ts';
import { loadAgain } from '../load/game/load-game.ts';
import { loadTemplates } from '../load/game/templates.ts';
import { errorsIn, Problems, unlessFaulty } from '../model/diagnostics/diagnostic.ts';
import { plural } from '../model/diagnostics/message.ts';
import type { PrintOptions } from '../model/print.ts';
import { splitLayer } from '../model/project/assets.ts';
import type { Files } from '../model/project/document.ts';
import { digestOf } from '../model/stored-file.ts';
import { cataloguePath } from '../translate/catalogue.ts';
import type { Kit, ProjectOptions } from './kit.ts';
import { prepareKit } from './prepare.ts';
import { printedItems } from './printed.ts';

/** The project as it was at a commit. */
export class Past {
  readonly #files = new Map<string, ProjectFiles>();

  constructor(
    readonly ref: string,
    readonly options: ProjectOptions & PrintOptions,
  ) {}

  /** A deck that was named by its path may be in another repository. */
  #filesOf(today: Files): ProjectFiles {
    const { root } = today;
    const files = this.#files.get(root) ?? new ProjectFiles(root, new CommitDisk(today, findCommit(root, this.ref)));
    this.#files.set(root, files);
    return files;
  }

  gameIds(today: Files): string[] {
    return [...new Discovery(this.#filesOf(today), new Problems()).games.keys()];
  }

  /** The languages whose catalogue of this game is not as it was. */
  changedEditions({ game, context }: Kit): string[] {
    const today = context.project.files;
    const listed = unlessFaulty(() => today.list(posix.dirname(cataloguePath(game.id, '')))) ?? [];
    return listed
      .flatMap(({ name }) => /^(.+)\.po$/.exec(name)?.[1] ?? [])
      .filter((lang) => this.#differs(today, cataloguePath(game.id, lang)));
  }

  /** The pictures that the kit shows, and that have been replaced under the same name. */
  changedArt({ context }: Kit): Change[] {
    const today = context.project.files;
    return [...new Set(context.art.lookups.map((name) => splitLayer(name)[0]))]
      .filter((path) => this.#filesOf(today).exists(path) && this.#differs(today, path))
      .map((id) => ({ status: 'changed', kind: 'art', id, name: posix.basename(id), fields: [] }));
  }

  #differs(today: Files, path: string): boolean {
    const digestIn = (files: Files) => unlessFaulty(() => digestOf(files.open(path)));
    return digestIn(today) !== digestIn(this.#filesOf(today));
  }

  /** The kit as it was, laid out with today's options. Undefined where it did not exist, or cannot be read. */
  async kitOf({ game: today, context }: Kit): Promise<Kit | undefined> {
    const files = this.#filesOf(context.project.files);
    const problems = new Problems();
    const game = await loadAgain(today, new Discovery(files, problems), this.options.sheet);
    const project = game && { files, games: [game], templates: await loadTemplates([game], files, problems) };
    const kit = game && project && (await prepareKit(project, game, this.options, problems));
    const errors = errorsIn(problems.list());
    if (errors[0]) {
      const { file, line, message } = errors[0];
      context.problems.add(
        'errors-at-ref',
        today.origin,
        `at ${this.ref}, ${today.outputName} had ${plural(errors.length, 'error')}, starting with ${file}:${line}: ${message}`,
        'What could not be read counts as new, and its old copies are not listed. Compare with the commit that you printed.',
      );
    }
    return kit;
  }
}

/** What `kit` and its earlier self put on paper. */
export async function printedVersions(earlier: Kit | undefined, kit: Kit): Promise<[Printed, Printed]> {
  const printed = async (one: Kit) => ({ ...one, items: await printedItems(one) });
  return [await printed(earlier ?? { ...kit, items: [], rulebook: [] }), await printed(kit)];
}
