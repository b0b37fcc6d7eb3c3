import { stemOf } from '../load/files/discover.ts';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { fileKey } from '../support/paths.ts';
import type { Kit } from './kit.ts';
import { pdfName } from './render.ts';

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
    const { files } = context.project;
    const ids = files.exists('data/games') ? files.list('data/games').map((file) => stemOf(file.name)) : [];
    // A deck that is named as a target may well be called after a game.
    const isOwnName = name === pdfName(game.outputName) && game.focus !== undefined;
    const rival =
      written.slice(0, index).find((other) => isSame(other.name))?.kit.game.id ??
      ids.find((id) => id !== game.id && !isOwnName && isSame(pdfName(id)));
    if (rival === undefined) continue;
    const message = `${[game.id, rival].sort().join(' and ')} would both be written to ${name}`;
    problems.add('cannot-write', game.origin, message, 'Rename one of them: its file in data/games, and its folders.');
  }
}
