import type { Box } from '../engine/box.ts';
import { type Drawn, drawFace } from '../engine/draw-face.ts';
import { compileTemplate, type Template } from '../engine/template/compile.ts';
import type { TemplateScope } from '../engine/template/evaluator.ts';
import { fillTemplate } from '../engine/template/fill.ts';
import type { Size } from '../geometry/shapes.ts';
import type { Component, Deck } from '../model/component.ts';
import { backTemplateOf, entriesInPlay } from '../model/component.ts';
import type { Entry } from '../model/entry.ts';
import { seatOf } from '../model/entry.ts';
import type { Face } from '../model/face.ts';
import type { Item } from '../model/item.ts';
import { checkLimit, LIMITS } from '../model/limits.ts';
import { within } from '../model/origin.ts';
import type { Pieces } from '../model/pieces.ts';
import { componentScope } from '../syntax/scope.ts';
import { builtInBack } from './builtin/back.ts';
import type { LayoutContext } from './context.ts';
import { fitToDeck } from './deck-fit.ts';
import type { Recall } from './memory.ts';
import { recordScope } from './scope.ts';

/** What differs between a deck and a kind of piece. */
export interface RecordLook {
  size: Size;
  /** Turns a filled template into a Face, where that is more than `drawFace`. */
  draw?(root: Box, isBack: boolean): Drawn;
  /** The front, where there is no template. */
  builtIn(scope: TemplateScope, entry: Entry): Drawn;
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
function templateDrawer(component: Component, records: number, look: RecordLook, context: LayoutContext) {
  let boxes = 0;
  let isOver = false;
  return (template: Template, scope: TemplateScope, isBack = false): Drawn => {
    if (isOver) return drawFace({}, look.size, context);
    const { box, faults, total } = fillTemplate(template, scope, context);
    boxes += total;
    const expected = (boxes * records) / Number(scope.data.index);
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
    scope: recordScope({ fields, palette, data: { ...data, index: index + 1, total } }, entry, context.view),
  }));
}

/** The front and back of each record of a deck, or of a set of pieces. */
export async function layoutRecords(
  component: Deck | Pieces,
  look: RecordLook,
  context: LayoutContext,
): Promise<Item[]> {
  const { template: frontName, back: backName } = component;
  const front = await compileTemplate(frontName, context);
  const back = await compileTemplate(backTemplateOf(component), context);
  const entries = entriesInPlay(component);
  const isRecordField = (read: string) =>
    !read.endsWith('?') || entries.some((entry) => context.view.text(entry, read.slice(0, -1)) !== undefined);
  const backReadsRecord = [...(back?.reads.keys() ?? [])].some(
    (read) => !PUBLIC_NAMES.includes(read) && isRecordField(read),
  );
  const hasBack = back !== undefined || backName === 'plain' || (backName !== 'none' && look.hasDefaultBack);
  const memory = look.isAlwaysDrawn ? undefined : context.memory;
  const remembered: Recall = memory?.open(component, context) ?? ((_side, _scope, draw) => draw());
  const scopes = recordScopes(component, context);

  return fitToDeck(remembered, context, (recall, faultLog) => {
    const drawTemplate = templateDrawer(component, entries.length, look, context);
    const backsBySeat = new Map<unknown, Face>();
    return scopes.map(({ entry, scope }) => {
      const keep = ({ face, faults }: Drawn) => {
        faultLog.add(faults, component, entry);
        return face;
      };
      // A template that could not be read has been reported; what the built-in look makes of the record is no news.
      const face = front
        ? keep(recall('front', scope, () => drawTemplate(front, scope)))
        : frontName === undefined
          ? keep(recall('front', scope, () => look.builtIn(scope, entry)))
          : look.builtIn(scope, entry).face;
      const seat = component.isPerPlayer || back ? seatOf(entry) : undefined;
      let reverse = backName === 'same' ? face : backsBySeat.get(seat);
      if (!reverse && hasBack) {
        reverse = keep(
          back
            ? recall('back', scope, () => drawTemplate(back, scope, true))
            : (look.builtInBack?.(seat) ?? drawFace(builtInBack(component, seat, context), look.size, context)),
        );
        if (!backReadsRecord) backsBySeat.set(seat, reverse);
      }
      const keepBack = reverse !== undefined && (backReadsRecord || backName === 'same' || component.kind === 'pieces');
      return {
        component,
        entry,
        id: context.view.id(entry),
        name: context.view.name(entry),
        count: entry.count,
        front: face,
        back: reverse,
        keepBack,
      };
    });
  });
}
