import { stockFor } from '../impose/stock-checks.ts';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { within } from '../model/diagnostics/origin.ts';
import { pageFace } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import type { PrecutStock, PrintOptions, PrintSettings } from '../model/print.ts';
import { type Game, ownComponents } from '../model/project/project.ts';

/**
 * What a grid's places are for. It is settled before anything is selected, so that a reprint of a few tokens does not
 * go on the cards' stock. Only a grid that is given for this run follows `--only`, or a deck's path.
 */
export function stockOf(
  game: Game,
  items: readonly Item[],
  settings: PrintSettings,
  options: PrintOptions & { only?: string[] },
  problems: Problems,
): PrecutStock | undefined {
  const { grid, layout } = settings;
  if (grid === undefined && options.origin === undefined) {
    const hint = 'Add `grid`, as in `grid: 3x3`, or take `origin` out.';
    problems.add(
      'bad-value',
      within(game.origin, 'print', 'origin'),
      '`origin` is where a grid starts, and there is none',
      hint,
    );
  }
  if (!grid || layout === 'single') return undefined;
  const named = options.only?.map((id) => id.split('/')[0]);
  const candidates =
    options.grid === undefined
      ? [...decksOutOfFocus(game), ...items]
      : items.filter(({ component }) => named?.includes(component.id) ?? true);
  return problems.attempt(within(game.origin, 'print', 'grid'), () => stockFor(candidates, grid, settings));
}

/** A blank card for each deck that was not laid out. */
function decksOutOfFocus(game: Game): Item[] {
  return ownComponents(game).flatMap((component) => {
    if (component.kind !== 'deck' || (game.focus ?? component.id) === component.id) return [];
    const front = pageFace(component.size, []);
    return { component, id: '', name: '', count: 1, keepBack: false, front: { ...front, outline: undefined } };
  });
}
