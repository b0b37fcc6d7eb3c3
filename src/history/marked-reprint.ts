import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { plural, quote } from '../model/diagnostics/message.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Face } from '../model/face/face.ts';
import { printHash, reprintHash } from '../model/face/face-hash.ts';
import { type Item, listedName } from '../model/face/item.ts';
import { printedBack } from '../model/face/item-sides.ts';
import type { PrintSettings } from '../model/print.ts';
import { seatOf } from '../model/project/entry.ts';
import { groupBy } from '../support/group-by.ts';
import type { Reprint } from './reprint.ts';

const pileKey = ({ component, entry }: Item) =>
  JSON.stringify([component.pile ?? component.id, entry && seatOf(entry)]);
const total = (items: readonly Item[] = []) => items.reduce((sum, { count }) => sum + count, 0);
const hasStamp = (face: Face) => printHash(face) !== reprintHash(face);

/**
 * Warns where new cards would join old ones that differ from behind. `box` is all that the earlier version held, whatever
 * is selected now. A stamp may differ even where it is as it was then, since a new stamp alone is never reprinted.
 */
export function checkJoinedBacks(
  { print, pull }: Reprint,
  box: readonly Item[],
  settings: PrintSettings,
  problems: Problems,
): void {
  const [held, pulled] = [groupBy(box, pileKey), groupBy(pull, pileKey)];
  for (const [key, [item]] of groupBy(print, pileKey)) {
    const { component, front } = item;
    const [back, old = []] = [printedBack(item, settings), held.get(key)];
    const staying = total(old) - total(pulled.get(key));
    const isShuffled =
      component.kind === 'deck' || (component.kind === 'pieces' && (component.pile ?? component.dealtBy));
    if (!back || back === front || !isShuffled || staying <= 0) continue;
    const oldBacks = new Set(old.map((one) => one.back && printHash(one.back)));
    const isSame = oldBacks.has(printHash(back));
    if (oldBacks.size > 1 || (isSame && !hasStamp(back))) continue;
    const others = `the ${plural(staying, 'other')} of ${component.pile ?? component.id} in the box`;
    problems.add(
      'marked-back',
      within(component.origin, 'back'),
      `the back of ${quote(listedName(item.name, item))} ${isSame ? 'has a stamp, so it may differ' : 'differs'} from that of ${others}`,
      isSame
        ? 'If theirs is older, print them all, without --since. A stamp is safe on the front.'
        : 'Print them too, by leaving out --only and --players.',
      { component },
    );
  }
}
