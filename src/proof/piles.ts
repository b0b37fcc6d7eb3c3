import { fitsIn } from '../geometry/shapes.ts';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { within } from '../model/diagnostics/origin.ts';
import { printHash } from '../model/face/face-hash.ts';
import type { Item } from '../model/face/item.ts';
import { listedName } from '../model/face/item.ts';
import { seatOf } from '../model/project/entry.ts';
import type { Game } from '../model/project/project.ts';
import { pileOf } from '../model/project/project.ts';
import { formatSize } from '../model/size.ts';
import { checkDealtBacks } from './backs.ts';
import { checkRunOn, hasTextOnBack } from './run-on.ts';

/** Things that are shuffled together unseen must look alike from behind, within each seat. */
export function checkPiles(items: readonly Item[], game: Game, problems: Problems): void {
  const own = items.filter(({ component }) => component.game === game.id);
  checkRunOn(own, game, problems);
  checkDealtBacks(
    own.filter((item) => !hasTextOnBack(item)),
    problems,
  );
  const firsts = new Map<string, Item>();
  const reported = new Set<unknown>();
  for (const item of items.filter((one) => !hasTextOnBack(one))) {
    const { component } = item;
    const pile = pileOf(game, component);
    if (pile === undefined || reported.has(component)) continue;
    const key = JSON.stringify([pile, item.entry && seatOf(item.entry)]);
    const first = firsts.get(key) ?? item;
    firsts.set(key, first);
    const difference = component.game === game.id && differenceBetween(item, first);
    if (!difference) continue;
    reported.add(component);
    const hint = 'Give everything in a pile one size and one back, and keep the record off that back.';
    problems.add('pile-mismatch', within(component.origin, 'pile'), `in the pile ${quote(pile)}, ${difference}`, hint, {
      component,
    });
  }
}

function differenceBetween(item: Item, first: Item): string | undefined {
  const label = (one: Item) => `${quote(listedName(one.name, one))} of ${one.component.id}`;
  if (!fitsIn(item.front, first.front) || !fitsIn(first.front, item.front)) {
    return `${label(item)} is ${formatSize(item.front)} but ${label(first)} is ${formatSize(first.front)}`;
  }
  const isSame = (item.back && printHash(item.back)) === (first.back && printHash(first.back));
  return isSame ? undefined : `the back of ${label(item)} differs from that of ${label(first)}`;
}
