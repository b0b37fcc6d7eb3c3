import type { Action } from '../../edit/action.ts';
import { Drafts } from '../../edit/drafts.ts';
import { Games } from '../../edit/games.ts';
import { takeAction } from '../../edit/take-action.ts';
import { Discovery } from '../../load/files/discover.ts';
import { loadAgain } from '../../load/game/load-game.ts';
import { loadTemplates } from '../../load/game/templates.ts';
import { type Diagnostic, Problems } from '../../model/diagnostics/diagnostic.ts';
import type { Face } from '../../model/face/face.ts';
import { printHash } from '../../model/face/face-hash.ts';
import type { PrintOptions } from '../../model/print.ts';
import { checkCover } from '../check.ts';
import type { Kit } from '../kit.ts';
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

/** What some actions would do to some games, with nothing written. Throws a Fault where they would be refused. */
export async function foresee(
  root: string,
  actions: readonly Action[],
  shown: readonly { kit: Kit; diagnostics: readonly Diagnostic[] }[],
  options: PrintOptions,
): Promise<Consequences> {
  const games = new Games(new Drafts(root));
  for (const action of actions) await takeAction(games, action);
  const { files } = games.drafts;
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
