import type { Face } from '../model/face.ts';
import type { Size } from '../model/geometry.ts';
import type { Item } from '../model/item.ts';
import { checkLimit, LIMITS } from '../model/limits.ts';
import { within } from '../model/origin.ts';
import { type Component, type Entry, entriesInPlay, seatOf } from '../model/project.ts';
import type { Scope } from '../syntax/interpolation.ts';
import { componentScope } from '../syntax/scope.ts';
import type { Box } from './box.ts';
import { loadFlexbox } from './boxes/flex.ts';
import { builtInBack } from './builtin/back.ts';
import { type Drawn, drawFace } from './face.ts';
import type { Recall } from './memory.ts';
import type { Studio } from './studio.ts';
import { compileTemplate, type Template } from './template/compile.ts';
import { fillTemplate } from './template/fill.ts';

/** What differs between a deck and a kind of piece. */
export interface RecordLook {
  size: Size;
  /** Turns a filled template into a Face, where that is more than `drawFace`. */
  draw?(root: Box, isBack: boolean): Drawn;
  /** The front, where there is no template. */
  builtIn(scope: Scope, entry: Entry): Drawn;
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
function templateDrawer(component: Component, records: number, look: RecordLook, studio: Studio) {
  let boxes = 0;
  let isOver = false;
  return (template: Template, scope: Scope, entry: Entry, isBack = false): Drawn => {
    if (isOver) return drawFace({}, look.size, studio);
    const { box, faults, total } = fillTemplate(template, scope, studio, entry);
    boxes += total;
    const expected = (boxes * records) / Number(scope.data.index);
    if (boxes > SAMPLE_BOXES && expected > LIMITS.boxesInComponent) {
      const hint = 'Use fewer boxes in its templates, or split it into several.';
      isOver = true;
      studio.problems.attempt(within(component.origin, isBack ? 'back' : 'template'), () =>
        checkLimit(expected, LIMITS.boxesInComponent, `boxes on all the faces of ${component.id}`, hint),
      );
    }
    const drawn = look.draw?.(box, isBack) ?? drawFace(box, look.size, studio);
    return faults.length === 0 ? drawn : { face: drawn.face, faults: [...faults, ...drawn.faults] };
  };
}

/** The records in play, each with what its template can read. */
export function recordScopes(component: Component, studio: Studio): { entry: Entry; scope: Scope }[] {
  const { data, palette } = componentScope(studio.view, component);
  return entriesInPlay(component).map((entry, index, { length: total }) => {
    const fields = studio.view.fields(entry);
    return { entry, scope: { fields, data: { ...data, index: index + 1, total }, palette } };
  });
}

/** The front and back of each record of a deck, or of a set of pieces. */
export async function layoutRecords(component: Component, look: RecordLook, studio: Studio): Promise<Item[]> {
  const { template: frontName, back: backName } = component.data;
  const front = frontName === undefined ? undefined : await compileTemplate(String(frontName), studio);
  const back = backName === undefined ? undefined : await compileTemplate(String(backName), studio);
  if (!front) await loadFlexbox();
  const entries = entriesInPlay(component);
  const isRecordField = (read: string) =>
    !read.endsWith('?') || entries.some(({ fields }) => Object.hasOwn(fields, read.slice(0, -1)));
  const backReadsRecord = [...(back?.reads.keys() ?? [])].some(
    (read) => !PUBLIC_NAMES.includes(read) && isRecordField(read),
  );
  const hasBack = back !== undefined || backName === 'plain' || (backName !== 'none' && look.hasDefaultBack);
  const memory = look.isAlwaysDrawn ? undefined : studio.memory;
  const recall: Recall = memory?.open(component, studio) ?? ((_side, _scope, draw) => draw());
  const drawTemplate = templateDrawer(component, entries.length, look, studio);
  const backsBySeat = new Map<unknown, Face>();

  return recordScopes(component, studio).map(({ entry, scope }) => {
    const keep = ({ face, faults }: Drawn) => {
      studio.faults.add(faults, component, entry);
      return face;
    };
    // A template that could not be read has been reported; what the built-in look makes of the record is no news.
    const face = front
      ? keep(recall('front', scope, () => drawTemplate(front, scope, entry)))
      : frontName === undefined
        ? keep(recall('front', scope, () => look.builtIn(scope, entry)))
        : look.builtIn(scope, entry).face;
    const seat = component.data['per-player'] || back ? seatOf(entry) : undefined;
    let reverse = backName === 'same' ? face : backsBySeat.get(seat);
    if (!reverse && hasBack) {
      reverse = keep(
        back
          ? recall('back', scope, () => drawTemplate(back, scope, entry, true))
          : (look.builtInBack?.(seat) ?? drawFace(builtInBack(component, seat, studio), look.size, studio)),
      );
      if (!backReadsRecord) backsBySeat.set(seat, reverse);
    }
    const keepBack = reverse !== undefined && (backReadsRecord || backName === 'same' || component.kind === 'pieces');
    return {
      component,
      entry,
      id: studio.view.id(entry),
      name: studio.view.name(entry),
      count: entry.count,
      front: face,
      back: reverse,
      keepBack,
    };
  });
}
