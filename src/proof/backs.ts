import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Mark } from '../model/face/face.ts';
import { printHash } from '../model/face/face-hash.ts';
import type { Item } from '../model/face/item.ts';
import { listedName } from '../model/face/item.ts';
import { blankFace } from '../model/face/item-sides.ts';
import { textOfRun } from '../model/face/text-run.ts';
import { type Collection, stackOf } from '../model/project/component.ts';
import type { MixedDeal } from '../model/project/deal.ts';
import type { Entry } from '../model/project/entry.ts';
import { groupBy } from '../support/group-by.ts';

type Dealt = Item & { component: Collection; entry: Entry };

/** Bare paper is a back too. */
const lookFromBehind = ({ front, back }: Item) => printHash(back ?? blankFace(front));

/** What is dealt face down must not be told apart from behind. A pile has a stricter check of its own. */
export function checkDealtBacks(items: readonly Item[], problems: Problems): void {
  const dealt = items.filter((item): item is Dealt => {
    const { component, entry } = item;
    if (component.kind === 'board' || !component.dealtBy || component.back === 'same' || !entry) return false;
    return !problems.isAllowed('marked-back', { component, entry });
  });
  checkMixedDeals(dealt, problems);
  for (const [component, cards] of groupBy(dealt, (card) => card.component)) {
    if (component.pile !== undefined) continue;
    const stacks = [...groupBy(cards, ({ entry }) => stackOf(component, entry)).values()];
    const [first, other] = stacks.map(markedPair).find((pair) => pair !== undefined) ?? [];
    if (!first || !other) continue;
    const [usual, odd] = [first, other].map((item) => quote(listedName(item.name, item)));
    const [difference, remedy] =
      first.back && other.back
        ? [`the back of ${odd} differs from that of ${usual}`, "Keep the record's fields off its back."]
        : [`${odd} has ${other.back ? 'a' : 'no'} back, unlike ${usual}`, 'Give them all one back.'];
    problems.add(
      'marked-back',
      within(component.origin, 'back'),
      `setup deals from ${component.id}, but ${difference}`,
      `${remedy} If players are meant to tell the backs apart, add \`allow: marked-back\` to this file.`,
      { component },
    );
  }
}

/** Decks that one step deals from together must have matching backs too. */
function checkMixedDeals(dealt: readonly Dealt[], problems: Problems): void {
  const deals = new Map<MixedDeal, Dealt[]>();
  for (const item of dealt.filter(({ component }) => component.kind === 'deck')) {
    for (const deal of item.component.mixedDeals ?? []) {
      if (!deal.pool.has(item.entry)) continue;
      if (!deals.has(deal)) deals.set(deal, []);
      deals.get(deal)?.push(item);
    }
  }
  for (const [{ origin }, cards] of deals) {
    const decks = [...groupBy(cards, ({ component }) => component)].flatMap(([component, own]) => {
      const backs = new Set(own.map(lookFromBehind));
      const isOpen = backs.size > 1 && isTwoSided(own);
      return isOpen ? [] : { component, look: [...backs].sort().join() };
    });
    const [first] = decks;
    // Within one pile, that is a `pile-mismatch`.
    const other = decks.find(
      ({ component: { pile }, look }) => look !== first?.look && (pile === undefined || pile !== first?.component.pile),
    );
    if (!first || !other) continue;
    problems.add(
      'marked-back',
      within(origin, 'from'),
      `this deals from ${first.component.id} and ${other.component.id} together, but their backs differ`,
      'Give them one `pile`, so that they share a back, and deal from that. If players are meant to tell them apart, add `allow: marked-back` to one.',
      { component: other.component },
    );
  }
}

/** One with the commonest back, and one that stands out from it. */
function markedPair(stack: Dealt[]): [Item, Item] | undefined {
  const [usual, odd] = [...groupBy(stack, lookFromBehind).values()].sort((a, b) => b.length - a.length);
  if (!usual || !odd) return undefined;
  // Pieces are mostly played face up. Only a back that most of them share shows that these are not.
  const [{ component, back }] = usual;
  const isOpen = component.kind === 'deck' ? isTwoSided(stack) : !back || usual.length <= stack.length / 2;
  return isOpen ? undefined : [usual[0], odd[0]];
}

/** Most cards have a back of their own, with words or a picture that are not on their front or on every back. */
function isTwoSided(cards: Item[]): boolean {
  const backed = cards.filter(({ back }) => back);
  const backs = backed.map(({ back }) => contentOf(back?.marks ?? []));
  const everywhere = backs.reduce((common, content) => common.filter((one) => content.includes(one)));
  const telling = backed.filter(({ front }, index) => {
    const known = new Set([...everywhere, ...contentOf(front.marks)]);
    return backs[index]?.some((one) => !known.has(one));
  });
  return new Set(telling.map(lookFromBehind)).size > cards.length / 2;
}

const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Words and pictures. Numbers are left out, since a serial number marks a card and tells a player nothing. */
function contentOf(marks: readonly Mark[]): unknown[] {
  return marks.flatMap((mark): unknown[] => {
    if (mark.kind === 'text') return wordsIn(textOfRun(mark));
    if (mark.kind === 'image') return [mark.picture.file];
    return mark.kind === 'group' ? contentOf((mark.unbent ?? mark).marks) : [];
  });
}
