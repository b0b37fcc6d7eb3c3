import type { BoxFault } from '../../engine/box.ts';
import type { TracingEngine } from '../../engine/boxes/canvas.ts';
import { boundsOf, inset, type Matrix, type Path, polyline, rectPath, transformPath } from '../../geometry/shapes.ts';
import type { LayoutContext } from '../../layout/context.ts';
import { FaultLog } from '../../layout/faults.ts';
import { layoutComponent } from '../../layout/index.ts';
import { LayoutMemory, type Recall } from '../../layout/memory.ts';
import { Problems } from '../../model/diagnostics/diagnostic.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import type { Blame, TextSource } from '../../model/face/blame.ts';
import type { Face, Mark, TextRun } from '../../model/face/face.ts';
import { type Item, recordIdOf } from '../../model/face/item.ts';
import { textOfRun, wordCorners } from '../../model/face/text-run.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { printed } from '../../model/value.ts';
import { inPointingOrder } from '../../scene/pointing.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Kit } from '../kit.ts';
import { plain } from './query.ts';

/** In points, round text that no box holds. */
const TEXT_MARGIN = 2.5;

/** A part of a Face, and where it came from. */
export interface TracedBox {
  outline: Path;
  blame?: Blame;
  spacing?: TextSource['spacing'];
  /** Its box in a template and then in each part that is used for it; or else its passage or record. */
  origins: { kind: 'box' | 'part' | 'text' | 'record'; at: Origin }[];
  fields: { field: string; at: Origin }[];
  /** The codes of what went wrong in drawing it. */
  faults: string[];
}

/** Has one record drawn afresh. The rest keep the fronts that they have, which `fit: deck` still goes by. */
class AllButOne extends LayoutMemory {
  constructor(
    readonly wanted: Item,
    readonly items: readonly Item[],
  ) {
    super();
  }

  override open(): Recall {
    const byRecord = groupBy(this.items, recordIdOf);
    return (side, { fields, data }, draw) => {
      if (Number(data.part) > 1) return draw();
      const copies = byRecord.get(String(fields.id)) ?? [];
      const item = copies.find(({ copy }) => copy === undefined || copy === data.copy);
      const isWanted = item === this.wanted || (side === 'back' && item?.back === this.wanted.back);
      const face = side === 'front' ? item?.front : item?.back;
      return isWanted || !face || item?.panels ? draw() : { face, faults: [] };
    };
  }
}

class FaultsOfOne extends FaultLog {
  readonly found: BoxFault[] = [];

  constructor(
    kit: Kit,
    readonly wanted: Item,
  ) {
    super(kit.game, new Problems());
  }

  override add(faults: readonly BoxFault[], _component?: unknown, entry?: Entry): void {
    if (!this.wanted.entry || entry === this.wanted.entry) this.found.push(...faults);
  }
}

/** The boxes of an item's front and back. A build keeps none, so the item is laid out again to find them. */
export async function boxesOfItem(item: Item, kit: Kit): Promise<TracedBox[][]> {
  const siblings = kit.items.filter(({ component }) => component === item.component);
  const faults = new FaultsOfOne(kit, item);
  const context: LayoutContext & TracingEngine = {
    ...kit.context,
    problems: faults.problems,
    faults,
    lowInkFaults: new FaultLog(kit.game, faults.problems),
    memory: new AllButOne(item, siblings),
    onPicture: undefined,
    tracesBoxes: true,
  };
  const { front, back } = (await layoutComponent(item.component, context)).find(({ id }) => id === item.id) ?? item;
  return [front, back ?? []].flat().map((face) => boxesOn(face, kit, item.entry, faults.found));
}

interface Traced {
  source: TextSource;
  outline: Path;
  /** For text that no box holds. */
  runs?: TextRun[];
}

/** `transforms` are those of the groups round these marks, innermost first. */
function tracesIn(marks: readonly Mark[], transforms: Matrix[] = [], inBoxes = new Set<Blame | undefined>()): Traced[] {
  const traces: Traced[] = [];
  const placed = (path: Path) => transforms.reduce(transformPath, path);
  for (const mark of marks) {
    if (mark.kind === 'group' && mark.marks.length === 0 && mark.clip && mark.source) {
      if (mark.source.blame) inBoxes.add(mark.source.blame);
      traces.push({ source: mark.source, outline: placed(mark.clip) });
    } else if (mark.kind === 'group' && mark.role !== 'specimen') {
      traces.push(...tracesIn(mark.marks, mark.transform ? [mark.transform, ...transforms] : transforms, inBoxes));
    } else if (mark.kind === 'text' && textOfRun(mark) !== '' && !inBoxes.has(mark.source.blame)) {
      const last = traces.at(-1);
      // A passage that runs on into the next column is outlined in each.
      const isSame = last?.source === mark.source && mark.y > (last.runs?.at(-1)?.y ?? Infinity) - mark.size;
      const runs = [...((isSame && traces.pop()?.runs) || []), mark];
      const bounds = inset(boundsOf(polyline(runs.flatMap(wordCorners))), -TEXT_MARGIN);
      traces.push({ source: mark.source, outline: placed(rectPath(bounds)), runs });
    }
  }
  return traces;
}

/** Whether a fault is that of this box, or of one of its keys. */
function isOf({ blame: faulty }: BoxFault, blame: Blame | undefined): boolean {
  if (!faulty || !blame) return false;
  const key = faulty.origin;
  const hasKey = ({ origin }: Blame) =>
    !!key && key.source === origin?.source && key.path.slice(0, -1).join() === origin.path.join();
  // Every use of a part has the same lines, so a traced box's own fault is told by its blame alone.
  return faulty === blame || (!faulty.trail && (blame.trail?.boxes ?? [blame]).some(hasKey));
}

function placesOf({ origin, trail }: Blame): Origin[] {
  return [...(trail?.uses ?? []), trail?.boxes.at(-1)?.origin ?? origin].filter((place) => place !== undefined);
}

/** The parts of a Face that lead somewhere, from the bottom up. On one that was not traced, those are its passages. */
export function boxesOn(face: Face, { view }: Kit, entry?: Entry, faults: readonly BoxFault[] = []): TracedBox[] {
  const boxes = tracesIn(face.marks).flatMap(({ source: { blame, record, locate, spacing }, outline, runs = [] }) => {
    const shown = (record as Entry | undefined) ?? entry;
    const values = shown ? view.typed(shown) : {};
    // A built-in look names only its passages' fields. The rest print a field just as it is.
    const words = plain(runs.map(textOfRun).join(' '));
    const named =
      blame?.trail?.fields ??
      blame?.fields ??
      Object.keys(values).filter((name) => words && plain(printed(values[name])) === words);
    const fields = [...new Set(named)].flatMap((field) =>
      shown && Object.hasOwn(values, field) ? { field, at: originOfField(shown, field) } : [],
    );
    let origins: TracedBox['origins'] = [];
    if (blame?.origin) origins = placesOf(blame).map((at, depth) => ({ kind: depth === 0 ? 'box' : 'part', at }));
    else if (locate && runs[0]) origins = [{ kind: 'text', at: locate(textOfRun(runs[0])) }];
    else if (record && shown) origins = [{ kind: 'record', at: shown.origin }];
    const codes = faults.filter((fault) => isOf(fault, blame)).map(({ fault }) => fault.code);
    return origins.length + fields.length > 0 ? { outline, blame, spacing, origins, fields, faults: codes } : [];
  });
  return inPointingOrder(boxes, face);
}
