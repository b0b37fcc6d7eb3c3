import type { Box } from '../engine/box.ts';
import { type Drawn, drawFace } from '../engine/draw-face.ts';
import type { Engine } from '../engine/engine.ts';
import type { Template } from '../engine/template/compile.ts';
import type { TemplateScope } from '../engine/template/evaluator.ts';
import { fillTemplate, isLeftBlank } from '../engine/template/fill.ts';
import type { Reads } from '../engine/template/formula.ts';
import type { Size } from '../geometry/shapes.ts';
import { unlessFaulty } from '../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../model/diagnostics/limits.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Face } from '../model/face/face.ts';
import { faceHash } from '../model/face/face-hash.ts';
import type { Item } from '../model/face/item.ts';
import type { Component, Deck } from '../model/project/component.ts';
import { BACK_WORDS, entriesInPlay } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { seatOf } from '../model/project/entry.ts';
import type { Pieces } from '../model/project/pieces.ts';
import { printed } from '../model/value.ts';
import { groupBy } from '../support/group-by.ts';
import { hasHandlebars } from '../syntax/interpolation.ts';
import { componentScope } from '../syntax/scope.ts';
import { drawBuiltInBack } from './builtin/back.ts';
import type { LayoutContext } from './context.ts';
import { fitToDeck } from './deck-fit.ts';
import type { Recall } from './memory.ts';
import { reverseOf } from './reverse.ts';
import { recordScope } from './scope.ts';
import { withSoleArtKept } from './sole-art.ts';
import type { TemplateKey } from './templates.ts';
import { templateUnder } from './templates.ts';

/** What differs between a deck and a kind of piece. */
export interface RecordLook {
  size: Size;
  /** Turns a filled template into a Face, where that is more than `drawFace`. */
  draw?(root: Box, isBack: boolean): Drawn;
  /** The front or a `reverse`, where there is no template. */
  builtIn(scope: TemplateScope, entry: Entry, isBack: boolean): Drawn;
  /** What that reads besides the record's fields. */
  builtInReads?: Reads['reads'];
  /** Its outline is not its own mirror, so even `back: same` is drawn afresh. */
  isUneven?: boolean;
  /** The back that hides the record, where it is not a card's. */
  builtInBack?(seat?: string): Drawn;
  /** Whether leaving out `back` gives the built-in back, or none. */
  hasDefaultBack: boolean;
  /** A face depends on more than its own record, so it is not recalled from the last layout. */
  isAlwaysDrawn?: boolean;
}

/** What a back may read and still tell nothing about the record. */
const PUBLIC_NAMES = ['seat', 'seat?', '@game', '@deck', '@tables', '@total', '@key', '@first', '@last'];

/** Enough boxes to tell, from the records so far, how many all of them would make. */
const SAMPLE_BOXES = 2 * LIMITS.boxesOnFace;

/** Draws a component's templates. Once they are on course to pass the limit, the rest are left blank. */
function templateDrawer(component: Component, faces: number, look: RecordLook, context: LayoutContext) {
  let boxes = 0;
  let isOver = false;
  return (template: Template, scope: TemplateScope, reached: number, isBack: boolean): Drawn => {
    if (isOver) return drawFace({}, look.size, context);
    const { box, faults, total } = fillTemplate(template, scope, context);
    boxes += total;
    const expected = (boxes * faces) / reached;
    if (boxes > SAMPLE_BOXES && expected > LIMITS.boxesInComponent) {
      const hint = 'Use fewer boxes in its templates, or split it into several.';
      isOver = true;
      context.problems.attempt(within(component.origin, isBack ? 'back' : 'template'), () =>
        checkLimit(expected, LIMITS.boxesInComponent, `boxes on all the faces of ${component.id}`, hint),
      );
    }
    const drawn = look.draw?.(box, isBack) ?? drawFace(box, look.size, context);
    return faults.length === 0 ? drawn : { face: drawn.face, faults: [...faults, ...drawn.faults] };
  };
}

/** The records in play, each with what its template can read. */
export function recordScopes(component: Component, context: LayoutContext): { entry: Entry; scope: TemplateScope }[] {
  const { fields, data, palette } = componentScope(context.view, component);
  return entriesInPlay(component).map((entry, index, { length: total }) => ({
    entry,
    scope: recordScope({ fields, palette, data: { ...data, index: index + 1, total, copy: 1 } }, entry, context.view),
  }));
}

/** A record, or one of its copies where those are numbered. */
interface RecordCopy {
  entry: Entry;
  scope: TemplateScope;
  /** The record as its `reverse` shows it. */
  reverse?: Entry;
}

function copiesApart(printing: RecordCopy): RecordCopy[] {
  const { entry, scope } = printing;
  return Array.from({ length: entry.count }, (_, index) => ({
    ...printing,
    scope: { ...scope, data: { ...scope.data, copy: index + 1 } },
  }));
}

/** The templates, and what to fill them with. Each depends on the other, since a record may name its template. */
async function prepareRecords(component: Deck | Pieces, look: RecordLook, context: LayoutContext) {
  let printings: RecordCopy[] = recordScopes(component, context);
  const compileFor = (key: TemplateKey) =>
    templateUnder(key, component, context, () =>
      printings.flatMap(({ scope, reverse }) => (reverse ? [scope, recordScope(scope, reverse, context.view)] : scope)),
    );
  const [front, back] = [await compileFor('template'), await compileFor('back')];
  for (const printing of printings) printing.reverse = reverseOf(printing.entry, component, { front, back }, context);
  if (printings.some(({ reverse }) => reverse)) await compileFor('template');
  if ([front?.reads, back?.reads, look.builtInReads].some((reads) => reads?.has('@copy'))) {
    printings = printings.flatMap(copiesApart);
    await compileFor('template');
    await compileFor('back');
  }
  return { front, back, printings };
}

/** What is on this record's back: a template, one of the words, or whatever its kind has by default. */
function backFor(scope: TemplateScope, { back: typed }: Deck | Pieces, back: Template | undefined, engine: Engine) {
  if (!back) return typeof typed === 'string' ? typed : undefined;
  if (isLeftBlank(back, scope, engine)) return undefined;
  const formula = typeof typed === 'object' && hasHandlebars(typed.template) ? back.root.choice?.formula : undefined;
  const name = formula && printed(unlessFaulty(() => formula.evaluate(scope))).trim();
  return BACK_WORDS.find((word) => word === name) ?? back;
}

/** The front and back of each record of a deck, or of a set of pieces. */
export async function layoutRecords(
  component: Deck | Pieces,
  look: RecordLook,
  context: LayoutContext,
): Promise<Item[]> {
  const { view } = context;
  const { front, back, printings } = await prepareRecords(component, look, context);
  const isRecordField = (read: string) =>
    !read.endsWith('?') || printings.some(({ entry }) => view.text(entry, read.slice(0, -1)) !== undefined);
  const backReadsRecord = [...(back?.reads.keys() ?? [])].some(
    (read) => !PUBLIC_NAMES.includes(read) && isRecordField(read),
  );
  const memory = look.isAlwaysDrawn ? undefined : context.memory;
  const remembered: Recall = memory?.open(component, context) ?? ((_side, _scope, draw) => draw());

  const items = fitToDeck(remembered, context, (recall, faultLog) => {
    const drawTemplate = templateDrawer(component, printings.length, look, context);
    const sharedBacks = new Map<string, Face>();
    return printings.map(({ entry, scope, reverse }, index): Item => {
      const keep = ({ face, faults }: Drawn, shown = entry) => {
        faultLog.add(faults, component, entry, shown);
        return face;
      };
      const drawFront = (shown: Entry, its: TemplateScope, isBack: boolean) => {
        // A template that could not be read has been reported; what the built-in look makes of the record is no news.
        if (!front && component.template !== undefined) return look.builtIn(its, shown, isBack).face;
        const draw = () =>
          front && !isLeftBlank(front, its, context)
            ? drawTemplate(front, its, index + 1, isBack)
            : look.builtIn(its, shown, isBack);
        return withSoleArtKept(keep(recall(isBack ? 'reverse' : 'front', its, draw), shown));
      };
      const face = drawFront(entry, scope, false);
      const kind = backFor(scope, component, back, context);
      const drawBack = () => {
        if (reverse) return drawFront(reverse, recordScope(scope, reverse, view), true);
        if (kind === 'same') return look.isUneven ? drawFront(entry, scope, true) : face;
        if (kind === 'none' || (kind === undefined && !look.hasDefaultBack)) return undefined;
        const isTemplate = typeof kind === 'object';
        const seat = component.isPerPlayer || isTemplate ? seatOf(entry) : undefined;
        const key = `${isTemplate} ${seat}`;
        const drawn =
          sharedBacks.get(key) ??
          keep(
            isTemplate
              ? recall('back', scope, () => drawTemplate(kind, scope, index + 1, true))
              : (look.builtInBack?.(seat) ?? drawBuiltInBack(component, seat, context)),
          );
        if (!isTemplate || !backReadsRecord) sharedBacks.set(key, drawn);
        return drawn;
      };
      const behind = drawBack();
      const tells = backReadsRecord || reverse !== undefined || kind === 'same' || component.kind === 'pieces';
      return {
        component,
        entry,
        id: view.id(entry),
        name: view.name(entry),
        count: entry.count,
        front: face,
        back: behind,
        keepBack: behind !== undefined && tells,
      };
    });
  });
  return items.length > entriesInPlay(component).length ? numberCopies(items) : items;
}

/** Copies that came out alike are one Item again. */
function numberCopies(items: readonly Item[]): Item[] {
  const lookOf = ({ front, back }: Item) => faceHash(front) + (back ? faceHash(back) : '');
  return [...groupBy(items, ({ entry }) => entry).values()].flatMap((copies) =>
    copies.every((copy) => lookOf(copy) === lookOf(copies[0]))
      ? copies[0]
      : copies.map((item, index) => ({ ...item, id: `${item.id}#${index + 1}`, copy: index + 1, count: 1 })),
  );
}
