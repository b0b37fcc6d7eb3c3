import { LIMITS } from '../../model/limits.ts';
import { printed } from '../../model/value.ts';
import { isTrue } from '../../syntax/helpers.ts';
import type { Box, BoxFault } from '../box.ts';
import type { Engine } from '../engine.ts';
import type { CompiledBox, Template } from './compile.ts';
import type { TemplateScope } from './evaluator.ts';
import { bind, Evaluator, originOfValue } from './evaluator.ts';

/** A box's own row, column or stack takes the place of any of those in the template that it uses. */
const NO_FLOW: Box = { row: undefined, column: undefined, stack: undefined };

/** Fills a template with one record. `total` is how many boxes that made. */
export function fillTemplate(
  { root }: Template,
  scope: TemplateScope,
  engine: Engine,
): { box: Box; faults: BoxFault[]; total: number } {
  const filler = new Filler(engine);
  const boxes: Box[] = [];
  filler.add(root, scope, boxes);
  const box = boxes.length === 1 ? (boxes[0] as Box) : { stack: boxes };
  return { box, faults: filler.evaluator.faults, total: filler.total };
}

class Filler {
  readonly evaluator = new Evaluator(LIMITS.boxesOnFace, 'repeated boxes on one face');
  total = 0;

  constructor(readonly engine: Engine) {}

  /** Adds the box as many times as `each`, `repeat` and `if` say. */
  add(source: CompiledBox, scope: TemplateScope, boxes: Box[]): void {
    if (!source.loop) this.#addOne(source, scope, boxes);
    else for (const turn of this.evaluator.turns(source.loop, scope, source.weight)) this.#addOne(source, turn, boxes);
  }

  #addOne(source: CompiledBox, outer: TemplateScope, boxes: Box[]): void {
    const { evaluator } = this;
    if (source.if && !isTrue(evaluator.value(source.if, outer))) return;
    if (source.unless && isTrue(evaluator.value(source.unless, outer))) return;
    this.total++;
    let scope = outer;
    for (const [name, formula] of source.with) scope = bind(scope, name, evaluator.value(formula, scope), formula);
    const box = source.varying.length === 0 && !source.flow ? source.fixed : this.#fill(source, scope);
    if (!source.base) {
      boxes.push(box);
      return;
    }
    const bases: Box[] = [];
    this.add(source.base, scope, bases);
    const replaced = source.flow && NO_FLOW;
    for (const base of bases)
      boxes.push({ ...base, ...replaced, ...box, blame: box.text === undefined ? base.blame : box.blame });
  }

  #fill(source: CompiledBox, scope: TemplateScope): Box {
    const box: Record<string, unknown> = { ...source.fixed };
    for (const { property, formula, parsed } of source.varying) {
      const typed = printed(this.evaluator.value(formula, scope));
      if (property.name === 'text') box.text = typed;
      else if (typed.trim() === '') continue;
      else if (parsed.has(typed)) box[property.name] = parsed.get(typed);
      else {
        try {
          box[property.name] = property.parse(typed, this.engine, () => originOfValue(formula, scope));
          if (!property.isArt) parsed.set(typed, box[property.name]);
        } catch (error) {
          this.evaluator.note(error, formula.blame, typed);
        }
      }
    }
    if (source.flow) {
      const children: Box[] = [];
      for (const child of source.children) this.add(child, scope, children);
      box[source.flow] = children;
    }
    return box;
  }
}
