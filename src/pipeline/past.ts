import { posix } from 'node:path';
import type { Change } from '../history/changes.ts';
import { type Earlier, findEarlier } from '../history/earlier.ts';
import type { Printed } from '../history/reprint.ts';
import { Discovery } from '../load/files/discover.ts';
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

/** The project as it was in a snapshot, or at a commit. */
export class Past {
  readonly #versions = new Map<string, Earlier>();

  constructor(
    readonly ref: string,
    readonly options: ProjectOptions & PrintOptions,
  ) {}

  /** A deck that was named by its path may be in another project. */
  versionOf(today: Files): Earlier {
    const version = this.#versions.get(today.root) ?? findEarlier(today, this.ref);
    this.#versions.set(today.root, version);
    return version;
  }

  #filesOf(today: Files): Earlier['files'] {
    return this.versionOf(today).files;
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

  /** The pictures, fonts and catalogue that the kit asks for, and that are not as they were. */
  changedFiles({ game, context }: Kit): Change[] {
    const today = context.project.files;
    const fonts = [...game.fonts.values()]
      .flat()
      .flatMap((file) => (file && unlessFaulty(() => today.resolve(file.origin.source.file, file.value))) ?? []);
    const statusOf = (path: string) =>
      !today.exists(path) ? 'removed' : this.#filesOf(today).exists(path) ? 'changed' : 'added';
    const changed = (kind: Change['kind'], paths: string[]) =>
      [...new Set(paths)]
        .filter((path) => this.#differs(today, path))
        .map((id): Change => ({ status: statusOf(id), kind, id, name: posix.basename(id), fields: [] }));
    return [
      ...changed(
        'art',
        context.art.lookups.map((name) => splitLayer(name)[0]),
      ),
      ...changed('font', fonts),
      ...changed('translation', game.translation && game.lang ? [cataloguePath(game.id, game.lang)] : []),
    ];
  }

  #differs(today: Files, path: string): boolean {
    const digestIn = (files: Files) => unlessFaulty(() => digestOf(files.open(path)));
    const textIn = (files: Files) => unlessFaulty(() => files.text(path));
    const earlier = this.#filesOf(today);
    if (digestIn(today) === digestIn(earlier)) return false;
    // Git and editors change line ends, which is no edit.
    const text = /\.(svg|po)$/i.test(path) ? textIn(today) : undefined;
    return text === undefined || text !== textIn(earlier);
  }

  /** The kit as it was, laid out with today's options. Undefined where it did not exist, or cannot be read. */
  async kitOf({ game: today, context }: Kit): Promise<Kit | undefined> {
    const { files, name, damaged } = this.versionOf(context.project.files);
    const problems = new Problems();
    const game = await loadAgain(today, new Discovery(files, problems), this.options);
    const project = game && { files, games: [game], templates: await loadTemplates([game], files, problems) };
    const kit = game && project && (await prepareKit(project, game, this.options, problems));
    for (const [path, stored] of damaged ?? []) {
      const message = `${stored}, the snapshot's copy of ${path}, is missing or has been changed`;
      const hint =
        'Put back a copy, or take a new snapshot while the project still has that file. Without either, what shows it counts as new.';
      context.problems.add('errors-at-ref', today.origin, message, hint);
    }
    const errors = errorsIn(problems.list());
    if (errors[0]) {
      const { file, line, message } = errors[0];
      context.problems.add(
        'errors-at-ref',
        today.origin,
        `at ${name}, ${today.outputName} had ${plural(errors.length, 'error')}, starting with ${file}:${line}: ${message}`,
        'What could not be read counts as new, and its old copies are not listed. Compare with the version that you printed.',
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
