import { wholeFile } from '../../model/diagnostics/origin.ts';
import { isLoneDeck } from '../../model/project/project.ts';
import { typedRulebook } from '../../pipeline/inspect/typed-files.ts';
import { passagesOf, placeOf } from '../problems.ts';
import type { Question } from './editor.ts';
import type { RulebookText } from './rulebook-protocol.ts';

export function rulebookOf({ state }: Question): RulebookText | undefined {
  if (!state?.kit) return undefined;
  const { kit, root } = state;
  const { game } = kit;
  const { file, text, lock } = typedRulebook(root, game);
  return {
    text,
    lock: isLoneDeck(game)
      ? 'This is one deck by itself, with no game to keep a rulebook in. Add a game to have one.'
      : lock,
    place: placeOf(wholeFile(file), root),
    passages: passagesOf(kit),
    components: game.components.map(({ id, title }) => ({ id, title })),
    tables: Object.keys(game.tables),
  };
}
