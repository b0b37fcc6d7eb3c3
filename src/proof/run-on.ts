import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { listSome, quote } from '../model/diagnostics/message.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Item } from '../model/face/item.ts';
import { type Game, pileOf } from '../model/project/project.ts';
import { groupBy } from '../support/group-by.ts';

export const hasTextOnBack = ({ front, part }: Item) => front.portions !== undefined && part === undefined;

/** Text on a back gives its card away, and a shuffle parts further cards from their first. */
export function checkRunOn(items: readonly Item[], game: Game, problems: Problems): void {
  const running = items.filter(({ front }) => front.portions);
  for (const [component, all] of groupBy(running, (item) => item.component)) {
    const pile = pileOf(game, component);
    if (pile === undefined && !component.dealtBy) continue;
    const isOnBack = hasTextOnBack(all[0]);
    const code = isOnBack && pile !== undefined ? 'pile-mismatch' : 'marked-back';
    const cards = all.filter(({ entry }) => !problems.isAllowed(code, { component, entry }));
    if (cards.length === 0) continue;
    const names = listSome([...new Set(cards.map(({ name }) => quote(name)))], 3);
    const shuffled = pile === undefined ? `setup deals from ${component.id}` : `the pile ${quote(pile)} is shuffled`;
    const effect = isOnBack ? 'the back, where all can see it' : 'further cards, which a shuffle would scatter';
    const remedy =
      code === 'pile-mismatch'
        ? 'Shorten the text, or use `run-on: cards` and keep the further cards aside.'
        : `Shorten the text. If ${isOnBack ? 'that is meant' : 'players keep those aside'}, add \`allow: marked-back\` to this file.`;
    const at = within(component.origin, isOnBack ? 'template' : 'run-on');
    problems.add(code, at, `${shuffled}, but the text of ${names} runs on to ${effect}`, remedy, { component });
  }
}
