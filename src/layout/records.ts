import type { Template } from '../engine/template/compile.ts';
import type { TemplateScope } from '../engine/template/evaluator.ts';
import { faceHash } from '../model/face/face-hash.ts';
import type { Item } from '../model/face/item.ts';
import { type Component, type Deck, entriesInPlay } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import type { Pieces } from '../model/project/pieces.ts';
import { groupBy } from '../support/group-by.ts';
import { componentScope } from '../syntax/scope.ts';
import type { LayoutContext } from './context.ts';
import { fitToDeck, type Pass } from './deck-fit.ts';
import type { Recall } from './memory.ts';
import { type RecordCopy, type RecordLook, type RecordPlan, SideDrawer } from './record-sides.ts';
import { reverseOf } from './reverse.ts';
import { everyPartScope, PUBLIC_NAMES } from './run-on-rules.ts';
import { recordScope } from './scope.ts';
import { type TemplateKey, templateUnder } from './templates.ts';

/** The front and back of each record of a deck, or of a set of pieces. */
export async function layoutRecords(
  component: Deck | Pieces,
  look: RecordLook,
  context: LayoutContext,
): Promise<Item[]> {
  const plan = await planRecords(component, look, context);
  const copies = fitToDeck(recallFor(plan, context), context, (pass) => drawItems(plan, pass, context));
  return (copies.length > entriesInPlay(component).length ? numberCopies(copies) : copies).flatMap(numberParts);
}

/** The records in play, each with what its template can read. */
export function recordScopes(component: Component, context: LayoutContext): { entry: Entry; scope: TemplateScope }[] {
  const { fields, data, palette } = componentScope(context.view, component);
  const entries = entriesInPlay(component);
  // V8 copies an object many times faster where the copy gains no key.
  const first = { ...data, index: 1, total: entries.length, copy: 1, part: 1, parts: 1 };
  const { view, onlyRecord } = context;
  return entries.flatMap((entry, index) =>
    onlyRecord === undefined || view.id(entry) === onlyRecord
      ? { entry, scope: recordScope({ fields, palette, data: { ...first, index: index + 1 } }, entry, view) }
      : [],
  );
}

/** The templates, and what to fill them with. Each depends on the other, since a record may name its template. */
async function planRecords(component: Deck | Pieces, look: RecordLook, context: LayoutContext): Promise<RecordPlan> {
  let copies: RecordCopy[] = recordScopes(component, context);
  const compileFor = (key: TemplateKey) =>
    templateUnder(key, component, context, () =>
      copies.flatMap(({ scope, reverse }) => (reverse ? [scope, recordScope(scope, reverse, context.view)] : scope)),
    );
  const [front, back] = [await compileFor('template'), await compileFor('back')];
  for (const copy of copies) copy.reverse = reverseOf(copy.entry, component, { front, back }, context);
  if (copies.some(({ reverse }) => reverse)) await compileFor('template');
  if ([front?.reads, back?.reads, look.builtInReads].some((reads) => reads?.has('@copy'))) {
    copies = copies.flatMap(copiesApart);
    await compileFor('template');
    await compileFor('back');
  }
  for (const [key, template] of [
    ['template', front],
    ['back', back],
  ] as const)
    if (component.kind === 'deck' && (template?.reads.has('@part') || template?.reads.has('@parts')))
      await templateUnder(key, component, context, () =>
        copies.flatMap(({ scope }) => everyPartScope(scope, component)),
      );
  return { component, look, front, back, copies, backReadsRecord: readsRecord(back, copies, context) };
}

function copiesApart(record: RecordCopy): RecordCopy[] {
  const { entry, scope } = record;
  return Array.from({ length: entry.count }, (_, index) => ({
    ...record,
    scope: { ...scope, data: { ...scope.data, copy: index + 1 } },
  }));
}

/** A name read inside a loop ends in `?`. It may belong to the loop's item, so it counts only if some record has it. */
function readsRecord(template: Template | undefined, copies: readonly RecordCopy[], { view }: LayoutContext): boolean {
  const isField = (read: string) =>
    !read.endsWith('?') || copies.some(({ entry }) => view.text(entry, read.slice(0, -1)) !== undefined);
  return [...(template?.reads.keys() ?? [])].some((read) => !PUBLIC_NAMES.includes(read) && isField(read));
}

/** Reuses the faces of the last layout, where there was one. */
function recallFor({ component, look }: RecordPlan, context: LayoutContext): Recall {
  const memory = look.isAlwaysDrawn ? undefined : context.memory;
  return memory?.open(component, context) ?? ((_side, _scope, draw) => draw());
}

/** For each copy, its card and any further ones. */
function drawItems(plan: RecordPlan, pass: Pass, context: LayoutContext): Item[][] {
  const { view } = context;
  const drawer = new SideDrawer(plan, pass, context);
  return plan.copies.map((copy) => {
    const { entry } = copy;
    return drawer.cardsOf(copy).map((sides) => ({
      component: plan.component,
      entry,
      id: view.id(entry),
      name: view.name(entry),
      count: entry.count,
      ...sides,
    }));
  });
}

/** Copies that came out alike are one Item again. */
function numberCopies(all: readonly Item[][]): Item[][] {
  const lookOf = (cards: Item[]) =>
    cards.map(({ front, back }) => faceHash(front) + (back ? faceHash(back) : '')).join();
  return [...groupBy(all, ([first]) => first?.entry).values()].flatMap((copies) =>
    copies.every((copy) => lookOf(copy) === lookOf(copies[0]))
      ? [copies[0]]
      : copies.map((cards, index) =>
          cards.map((item) => ({ ...item, id: `${item.id}#${index + 1}`, copy: index + 1, count: 1 })),
        ),
  );
}

function numberParts(cards: Item[]): Item[] {
  const parts = cards.length;
  if (parts === 1) return cards;
  return cards.map((item, index) => ({
    ...item,
    id: index === 0 ? item.id : `${item.id}+${index + 1}`,
    part: index + 1,
    parts,
  }));
}
