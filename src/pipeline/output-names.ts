import { stemOf } from '../load/files/discover.ts';
import { ProjectFiles } from '../load/files/project-files.ts';
import { type Problems, UsageError } from '../model/diagnostics/diagnostic.ts';
import type { Files } from '../model/project/document.ts';
import { type Game, isLoneDeck } from '../model/project/project.ts';
import { fileKey } from '../support/paths.ts';
import type { Kit } from './kit.ts';
import { pdfName } from './render.ts';

const gamesIn = (files: Files) =>
  files.exists('data/games') ? files.list('data/games').map((file) => stemOf(file.name)) : [];

const isFileTarget = (game: Game) => game.focus !== undefined || isLoneDeck(game);

/** Refuses a file that is called after a game that it is no part of, since it would replace that game's output. */
export function checkTargetNames(root: string, kits: readonly Kit[], { out }: { out?: string }): void {
  for (const { game } of kits) {
    if (out !== undefined || !isFileTarget(game)) continue;
    const rival = gamesIn(new ProjectFiles(root)).find((id) => fileKey(id) === fileKey(game.outputName));
    if (rival !== undefined && (rival !== game.id || isLoneDeck(game)))
      throw new UsageError(
        `That file has the name of the game ${rival}, and would replace its files in out. Rename it, or choose another folder with --out.`,
      );
  }
}

/**
 * Reports a PDF that would take the name of another game's, in this run or in a later one: `g-fronts.pdf` is both the fronts of
 * `g` and the whole of `g-fronts`. `ending` follows each game's name.
 */
export function checkOutputNames(kits: readonly Kit[], problems: Problems, ending = ''): void {
  const written = kits.flatMap((kit) =>
    (kit.settings.isManual ? (['fronts', 'backs'] as const) : [undefined]).map((side) => ({
      kit,
      name: pdfName(kit.game.outputName + ending, side),
    })),
  );
  for (const [index, { kit, name }] of written.entries()) {
    const { game, context } = kit;
    const isSame = (other: string) => fileKey(other) === fileKey(name);
    const isOwnName = name === pdfName(game.outputName) && isFileTarget(game);
    const rival =
      written.slice(0, index).find((other) => isSame(other.name))?.kit.game.id ??
      gamesIn(context.project.files).find((id) => id !== game.id && !isOwnName && isSame(pdfName(id)));
    if (rival === undefined) continue;
    const message = `${[game.id, rival].sort().join(' and ')} would both be written to ${name}`;
    problems.add('cannot-write', game.origin, message, 'Rename one of them: its file in data/games, and its folders.');
  }
}
