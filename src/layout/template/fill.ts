import { Fault } from '../../model/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/limits.ts';
import type { Origin } from '../../model/origin.ts';
import { type Entry, originOfField } from '../../model/project.ts';
import { asNumber, isFields, listOrRange, own, printed, type Value } from '../../model/value.ts';
import { quote } from '../../model/wording.ts';
import { isTrue } from '../../syntax/helpers.ts';
import type { Scope } from '../../syntax/interpolation.ts';
import type { Box } from '../box.ts';
import type { BoxFault } from '../faults.ts';
import type { Studio } from '../studio.ts';
import type { CompiledBox, Formula, Template } from './compile.ts';

interface Place extends Scope {
  /** Where the values that `each` and `with` have bound were typed. */
  origins?: Record<string, Origin>;
}

/** A box's own row, column or stack takes the place of any of those in the template that it uses. */
const NO_FLOW: Box = { row: undefined, column: undefined, stack: undefined };

/** Fills a template with one record. */
export function fillTemplate(
  { root }: Template,
  scope: Scope,
  studio: Studio,
  entry?: Entry,
): { box: Box; faults: BoxFault[]; total: number } {
  const filler = new Filler(studio, entry);
  const boxes: Box[] = [];
  filler.add(root, scope, boxes);
  return { box: boxes.length === 1 ? (boxes[0] as Box) : { stack: boxes }, faults: filler.faults, total: filler.total };
}

class Filler {
  readonly faults: BoxFault[] = [];
  total = 0;
  #made = 0;

  constructor(
    readonly studio: Studio,
    readonly entry: Entry | undefined,
  ) {}

  /** Adds the box as many times as `each`, `repeat` and `if` say. */
  add(source: CompiledBox, place: Place, boxes: Box[]): void {
    const loop = source.each ?? source.repeat;
    if (!loop) {
      this.#addOne(source, place, boxes);
      return;
    }
    const origins = { ...place.origins, [source.as]: this.#originOf(loop, place) };
    for (const [index, item] of this.#items(source, loop, place).entries()) {
      this.#addOne(
        source,
        {
          fields: { ...place.fields, [source.as]: item },
          data: { ...place.data, number: index + 1 },
          palette: place.palette,
          origins,
        },
        boxes,
      );
    }
  }

  #items(source: CompiledBox, loop: Formula, place: Place): unknown[] {
    const value = this.#evaluate(loop, place);
    if (!isTrue(value) || this.#made > LIMITS.boxesOnFace) return [];
    try {
      const times = source.each ? undefined : asNumber(value);
      if (!source.each && !(Number.isInteger(times) && Number(times) >= 0))
        throw new Fault('bad-value', `repeat needs a whole number, not ${quote(printed(value))}`, 'Give 0 or more.');
      const listed = isFields(value)
        ? Object.entries(value).map(([name, item]) => ({ name, value: item }))
        : listOrRange(value as Value);
      this.#made += (times ?? listed.length) * source.weight;
      checkLimit(this.#made, LIMITS.boxesOnFace, 'repeated boxes on one face', 'Repeat less.');
      return times === undefined ? listed : Array.from({ length: times }, (_, index) => index + 1);
    } catch (error) {
      this.#note(error, loop, printed(value));
      return [];
    }
  }

  #addOne(source: CompiledBox, outer: Place, boxes: Box[]): void {
    if (source.if && !isTrue(this.#evaluate(source.if, outer))) return;
    if (source.unless && isTrue(this.#evaluate(source.unless, outer))) return;
    this.total++;
    let place = outer;
    for (const [name, formula] of source.with) {
      place = {
        ...place,
        fields: { ...place.fields, [name]: this.#evaluate(formula, place) },
        origins: { ...place.origins, [name]: this.#originOf(formula, place) },
      };
    }
    const box = source.varying.length === 0 && !source.flow ? source.fixed : this.#fill(source, place);
    if (!source.base) {
      boxes.push(box);
      return;
    }
    const bases: Box[] = [];
    this.add(source.base, place, bases);
    const replaced = source.flow && NO_FLOW;
    for (const base of bases)
      boxes.push({ ...base, ...replaced, ...box, blame: box.text === undefined ? base.blame : box.blame });
  }

  #fill(source: CompiledBox, place: Place): Box {
    const box: Record<string, unknown> = { ...source.fixed };
    for (const { property, formula, parsed } of source.varying) {
      const typed = printed(this.#evaluate(formula, place));
      if (property.name === 'text') box.text = typed;
      else if (typed.trim() === '') continue;
      else if (parsed.has(typed)) box[property.name] = parsed.get(typed);
      else {
        try {
          box[property.name] = property.parse(typed, this.studio, () => this.#originOf(formula, place));
          if (!property.isArt) parsed.set(typed, box[property.name]);
        } catch (error) {
          this.#note(error, formula, typed);
        }
      }
    }
    if (source.flow) {
      const children: Box[] = [];
      for (const child of source.children) this.add(child, place, children);
      box[source.flow] = children;
    }
    return box;
  }

  #evaluate(formula: Formula, place: Place): unknown {
    try {
      return formula.evaluate(place);
    } catch (error) {
      this.#note(error, formula, /"(.*)"/.exec((error as Error).message)?.[1] ?? '\0');
      return undefined;
    }
  }

  /** Where the value that a formula gives was typed: with the field that it passes on, else in the template. */
  #originOf({ passesOn, reads, blame }: Formula, place: Place): Origin {
    for (const name of passesOn ? reads : []) {
      if (name === '@game' || name === '@tables') return this.studio.game.origin;
      const bound = own(place.origins, name);
      if (bound) return bound;
      if (!this.entry || !Object.hasOwn(this.entry.fields, name)) continue;
      return [own(this.entry.references, name) ?? []].flat()[0]?.origin ?? originOfField(this.entry, name);
    }
    return blame.origin;
  }

  #note(error: unknown, { blame }: Formula, needle: string): void {
    if (!(error instanceof Fault)) throw error;
    this.faults.push({ fault: error, blame, needle });
  }
}
