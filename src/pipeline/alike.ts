import { alikeInLowInk } from '../ink/alike.ts';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import type { Face } from '../model/face/face.ts';
import { type Item, listedName } from '../model/face/item.ts';
import { groupBy } from '../support/group-by.ts';

const HINT =
  'Give `low-ink: keep` to the box whose colour or picture tells them apart, or add a word or an icon that does. If they are meant to play alike, add `allow: alike-in-low-ink`.';

/** Warns of the sides that only colour tells apart, once for each component. */
export function reportAlike(items: readonly Item[], problems: Problems): void {
  const sides = new Map<Face, Item>();
  for (const item of items) {
    if (problems.isAllowed('alike-in-low-ink', item)) continue;
    for (const face of item.panels ?? [item.front, item.back]) if (face && !sides.has(face)) sides.set(face, item);
  }
  const itemOf = (face: Face) => sides.get(face) as Item;
  for (const [component, pairs] of groupBy([...alikeInLowInk(sides.keys())], ([face]) => itemOf(face).component)) {
    const nameOf = (face: Face) => {
      const item = itemOf(face);
      const side = face === item.front ? '' : face === item.back ? 'the back of ' : 'a side of ';
      return `${side}${quote(listedName(item.name, item))}${item.component === component ? '' : ` in ${item.component.id}`}`;
    };
    const [[face, twin], ...others] = pairs;
    const more = others.length > 0 ? `, and ${others.length} more like others` : '';
    const message = `in low ink, ${nameOf(face)} prints like ${nameOf(twin)}${more}`;
    const at = itemOf(face).entry?.origin ?? component.origin;
    for (const [one] of pairs) problems.add('alike-in-low-ink', at, message, HINT, itemOf(one));
  }
}
