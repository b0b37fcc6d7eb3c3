// What a factory makes of each kind of component, which is not always what is printed at home.
import { boundsOf, type Size } from '../../geometry/shapes.ts';
import { cardPages, facePage, type PageOrder, punchboards, sidePages } from '../../impose/press.ts';
import { plural } from '../../model/diagnostics/message.ts';
import type { Face } from '../../model/face/face.ts';
import { textIn } from '../../model/face/face-text.ts';
import { type Item, listedName } from '../../model/face/item.ts';
import { sidesOf } from '../../model/face/item-sides.ts';
import { formatMm } from '../../model/length.ts';
import type { Component } from '../../model/project/component.ts';
import { pieceOf } from '../../model/project/project.ts';
import type { Sheet } from '../../model/sheet.ts';
import { formatSize } from '../../model/size.ts';
import { groupBy } from '../../support/group-by.ts';
import { byComponent, copiesOfItems, type Order, shareBack } from '../exporter.ts';
import { safeName } from '../names.ts';

export interface PressPlan {
  bleed: number;
  pageOrder: PageOrder;
  punchboard: Size;
}

/** One PDF. */
export interface PressFile {
  name: string;
  title: string;
  /** Absent for the rulebook. */
  component?: Component;
  pages: Sheet[];
  /** What is to be made, and how the pages show it: lines for the quote. */
  notes: string[];
}

type Made = Pick<PressFile, 'pages' | 'notes'>;

const RULEBOOK = 'rulebook';
const ORDER_NOTES: Record<PageOrder, string> = {
  'back-first': 'back 1, front 1, back 2, front 2, and so on',
  'front-first': 'front 1, back 1, front 2, back 2, and so on',
  'backs-last': 'all the fronts, then the backs in the same order',
};
const NOUNS = { mat: 'mat', form: 'sheet', page: 'sheet', board: 'board' };

export function pressFiles({ items, rulebook, view }: Order, plan: PressPlan): PressFile[] {
  const files: PressFile[] = byComponent(items.filter(({ count }) => count > 0)).map(([component, own]) => ({
    // A safe name has no full stop of its own.
    name: `${safeName(component.id)}${component.id === RULEBOOK ? '.component' : ''}.pdf`,
    title: component.title,
    component,
    ...madeOf(component, own, plan),
  }));
  if (rulebook.length === 0) return files;
  const spare = -rulebook.length & 3;
  const notes = [
    `${plural(rulebook.length, 'page')} of ${formatSize(rulebook[0] as Face)}, which is ${plural(Math.ceil(rulebook.length / 2), 'leaf', 'leaves')} printed on both sides.`,
    `Pages: single, in reading order.${rulebook.length > 2 && spare > 0 ? ` A stapled booklet would end in ${plural(spare, 'blank page')}.` : ''}`,
  ];
  const pages = rulebook.map((page) => facePage(page, plan.bleed));
  return [...files, { name: `${RULEBOOK}.pdf`, title: view.phrases.rulebook.title, pages, notes }];
}

function madeOf(component: Component, items: Item[], plan: PressPlan): Made {
  const kind = pieceOf(component)?.kind;
  if (component.kind === 'deck') return deck(items, plan);
  if (kind === 'token' || kind === 'tile' || kind === 'standee') return punched(items, kind, plan);
  if (kind === 'box') return boxes(items, plan);
  return kind === 'die' ? dice(items, plan) : flat(items, NOUNS[kind ?? 'board'], plan);
}

const copiesIn = (items: readonly Item[]) => items.flatMap((item) => Array<Item>(item.count).fill(item));

/** To follow a count and a noun. */
function sizesOf(sizes: readonly Size[]): string {
  const kinds = [...groupBy(sizes, formatSize)];
  if (kinds.length === 1) return `of ${formatSize(sizes[0] as Size)}`;
  return `(${kinds.map(([size, alike]) => `${alike.length} of ${size}`).join(', ')})`;
}

const sidesNote = (items: readonly Item[]) =>
  items.some((item) => sidesOf(item).back) ? 'printed on both sides' : 'printed on one side';

function deck(items: Item[], { bleed, pageOrder }: PressPlan): Made {
  const sharesBack = shareBack(items);
  const backs = !items.some(({ back }) => back) ? 'blank backs' : sharesBack ? 'one back for all' : 'backs that differ';
  const order =
    pageOrder === 'backs-last' && sharesBack ? 'all the fronts, then the back once' : ORDER_NOTES[pageOrder];
  return {
    pages: cardPages(copiesIn(items), bleed, pageOrder, sharesBack),
    notes: [
      `${plural(copiesOfItems(items), 'card')} of ${formatSize((items[0] as Item).front)}, in ${plural(items.length, 'design')}, with ${backs}.`,
      `Pages: every copy; ${order}.`,
    ],
  };
}

/** A standee is a flat piece for a plastic stand, not a folded strip. */
function punched(items: Item[], kind: string, { bleed, punchboard }: PressPlan): Made {
  const cutouts = copiesIn(items).map((item, order) => ({
    ...sidesOf(item),
    section: item.component,
    order,
    isOneWay: false,
    isDeck: false,
  }));
  const { pages, boards } = punchboards(cutouts, punchboard, bleed);
  const sizes = sizesOf(cutouts.map(({ front }) => front));
  const stands = kind === 'standee' ? ' Each needs a stand.' : '';
  return {
    pages,
    notes: [
      `${plural(cutouts.length, kind)} ${sizes}, ${sidesNote(items)}, on ${plural(boards.length, 'punchboard')} ${sizesOf(boards)}.${stands}`,
      `Pages: ${pages.length > boards.length ? "each punchboard's front, then its back, turned from left to right" : 'one for each punchboard'}.`,
    ],
  };
}

/** A factory prints on real dice, so it gets their faces and no net. */
function dice(items: Item[], { bleed }: PressPlan): Made {
  const faces = items.flatMap(({ panels = [] }) => panels);
  return {
    pages: faces.map((face) => facePage(face, bleed)),
    notes: [
      `${plural(copiesOfItems(items), 'die', 'dice')} with six faces of ${formatSize(faces[0] as Face)}.`,
      'Pages: six for each design. The first is opposite the sixth, the second the fifth, and the third the fourth.',
      ...copiesNote(items, 6),
    ],
  };
}

function boxes(items: Item[], { bleed }: PressPlan): Made {
  const notes = items.map(({ front, panels, part, count }, index) => {
    const top = panels?.[0] as Face;
    // A tuck box's bottom flap, past its last fold, is as long as the box is deep.
    const folds = boundsOf(front.folds ?? []);
    const folded = part
      ? `${part === 1 ? 'lid' : 'base'} of ${formatSize(top)}, ${formatMm((front.width - top.width) / 2)} deep`
      : `tuck box with a front of ${formatSize(top)}, ${formatMm(front.height - folds.y - folds.height)} deep`;
    return `Page ${index + 1}: a ${folded}, from a blank of ${formatSize(front)}, printed on one side; ${plural(count, 'copy', 'copies')}.`;
  });
  return { pages: items.map(({ front }) => facePage(withoutHomeAids(front), bleed)), notes };
}

function flat(items: Item[], noun: string, { bleed }: PressPlan): Made {
  const pages = sidePages(items, bleed);
  const each = pages.length / items.length;
  const sizes = sizesOf(copiesIn(items).map(({ front }) => front));
  return {
    pages,
    notes: [
      `${plural(copiesOfItems(items), noun)} ${sizes}, printed on ${each > 1 ? 'both sides' : 'one side'}.`,
      `Pages: ${each > 1 ? 'the front, then the back, of' : 'one for'} each design.`,
      ...copiesNote(items, each),
    ],
  };
}

/** A net's art is in its panels, which are clipped. Any other words are for whoever glues it at home. */
export function withoutHomeAids(face: Face): Face {
  return {
    ...face,
    marks: face.marks.filter((mark) => (mark.kind === 'group' && mark.clip) || textIn([mark]).length === 0),
  };
}

/** Where a design is in the file once, however many are made. */
function copiesNote(items: readonly Item[], pagesEach: number): string[] {
  if (items.length === 1) return [];
  const counts = [...new Set(items.map(({ count }) => count))];
  if (counts.length === 1) return [`Make ${counts[0]} of each design.`];
  return items.map((item, index) => {
    const first = index * pagesEach + 1;
    return `${pagesEach > 1 ? `Pages ${first}-${first + pagesEach - 1}` : `Page ${first}`}: ${listedName(item.name, item)}, ${plural(item.count, 'copy', 'copies')}.`;
  });
}
