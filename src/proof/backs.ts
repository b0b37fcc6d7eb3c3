import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Face, Mark } from '../model/face/face.ts';
import { printHash } from '../model/face/face-hash.ts';
import type { Item } from '../model/face/item.ts';
import { withCopy } from '../model/face/item.ts';
import { textOfRun } from '../model/face/text-run.ts';
import { stackOf } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { type MixedDeal, mixedDealsOf } from '../model/project/mixed-deals.ts';
import { formatSize } from '../model/size.ts';
import { groupBy } from '../support/group-by.ts';

type BackedCard = Item & { entry: Entry; back: Face };

/** A deck that is dealt must not tell its cards apart from behind. A pile has a stricter check of its own. */
export function checkDealtBacks(items: readonly Item[], problems: Problems): void {
  checkMixedDeals(items, problems);
  const dealt = items.filter((item): item is BackedCard => {
    const { component, entry, back } = item;
    if (component.kind !== 'deck' || !component.dealtBy || component.pile !== undefined) return false;
    return (
      Boolean(entry && back && component.back !== 'same') && !problems.isAllowed('marked-back', { component, entry })
    );
  });
  for (const [component, cards] of groupBy(dealt, (card) => card.component)) {
    const stacks = [...groupBy(cards, ({ entry }) => stackOf(component, entry)).values()];
    const [first, other] = stacks.map(markedPair).find((pair) => pair !== undefined) ?? [];
    if (!first || !other) continue;
    problems.add(
      'marked-back',
      within(component.origin, 'back'),
      `setup deals from ${component.id}, but the back of ${quote(withCopy(other.name, other.copy))} differs from that of ${quote(withCopy(first.name, first.copy))}`,
      "Keep the card's fields off its back. If players are meant to tell the backs apart, add `allow: marked-back` to the deck.",
      { component },
    );
  }
}

/** Nor may decks that one step deals from together. */
function checkMixedDeals(items: readonly Item[], problems: Problems): void {
  const deals = new Map<MixedDeal, Item[]>();
  for (const item of items) {
    const { component, entry } = item;
    if (component.kind !== 'deck' || !component.dealtBy || !entry || component.back === 'same') continue;
    for (const deal of mixedDealsOf(entry)) {
      if (!deals.has(deal)) deals.set(deal, []);
      if (!problems.isAllowed('marked-back', { component, entry })) deals.get(deal)?.push(item);
    }
  }
  for (const [{ origin }, cards] of deals) {
    const decks = [...groupBy(cards, ({ component }) => component)].flatMap(([component, own]) => {
      const backs = new Set(own.map(({ back, front }) => (back ? printHash(back) : formatSize(front))));
      const isOpen = backs.size > 1 && own.every(({ back }) => back) && isTwoSided(own as BackedCard[]);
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

function markedPair(cards: BackedCard[]): [Item, Item] | undefined {
  const first = cards[0] as BackedCard;
  const other = cards.find(({ back }) => printHash(back) !== printHash(first.back));
  return other && !isTwoSided(cards) ? [first, other] : undefined;
}

/** Most cards have a back of their own, with words or a picture that are not on their front or on every back. */
function isTwoSided(cards: BackedCard[]): boolean {
  const backs = cards.map(({ back }) => contentOf(back.marks));
  const everywhere = backs.reduce((common, content) => common.filter((one) => content.includes(one)));
  const telling = cards.filter(({ front }, index) => {
    const known = new Set([...everywhere, ...contentOf(front.marks)]);
    return backs[index]?.some((one) => !known.has(one));
  });
  return new Set(telling.map(({ back }) => printHash(back))).size > cards.length / 2;
}

const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Words and pictures. Numbers are left out, since a serial number marks a card and tells a player nothing. */
function contentOf(marks: readonly Mark[]): unknown[] {
  return marks.flatMap((mark): unknown[] => {
    if (mark.kind === 'text') return wordsIn(textOfRun(mark));
    if (mark.kind === 'image') return [mark.picture.file];
    return mark.kind === 'group' ? contentOf(mark.marks) : [];
  });
}
