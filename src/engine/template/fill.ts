import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { LIMITS } from '../../model/diagnostics/limits.ts';
import { isUnknown, shownOf } from '../../model/unknown.ts';
import { printed } from '../../model/value.ts';
import { truthOf } from '../../syntax/helpers.ts';
import type { Box, BoxFault } from '../box.ts';
import type { TracingEngine } from '../boxes/canvas.ts';
import type { Engine } from '../engine.ts';
import type { Choice, CompiledBox, Template } from './compile.ts';
import type { TemplateScope } from './evaluator.ts';
import { bind, Evaluator, originOfValue } from './evaluator.ts';
import { isAbsence, noteStandIn } from './stand-ins.ts';
import { traced, tracedUse } from './trace.ts';

/** A box's own children take the place of those of the template that it uses. */
const NO_FLOW: Box = { row: undefined, column: undefined, stack: undefined, table: undefined };

/** A box whose missing image is not yet reported, since a box that uses it may still give an `image-fallback`. */
type OpenBox = Box & { absentImage?: BoxFault };

/** Fills a template with one record. `total` is how many boxes that made. */
export function fillTemplate(
  { root }: Template,
  scope: TemplateScope,
  engine: Engine,
): { box: Box; faults: BoxFault[]; total: number } {
  const filler = new Filler(engine);
  const boxes = filler.boxesOf([root], scope);
  const box = boxes.length === 1 ? (boxes[0] as Box) : { stack: boxes };
  return { box, faults: filler.evaluator.faults, total: filler.total };
}

/** Compiles each template that these records name. One of those may let them name another. */
export async function compileChoices({ root }: Template, scopes: TemplateScope[], engine: Engine): Promise<void> {
  for (const scope of scopes)
    for (let { wanted } = survey(root, scope, engine); wanted.length > 0; { wanted } = survey(root, scope, engine))
      for (const [choice, name] of wanted) if (!choice.options.has(name)) await choice.compile(name);
}

/** Whether the template shows nothing but the one that the record names, and the record names none. */
export function isLeftBlank({ root }: Template, scope: TemplateScope, engine: Engine): boolean {
  if (!root.hasChoice || !root.isBare) return false;
  const { isBlank, evaluator } = survey(root, scope, engine);
  return isBlank && evaluator.faults.length === 0;
}

function survey(root: CompiledBox, scope: TemplateScope, engine: Engine): Filler {
  const filler = new Filler(engine, true);
  filler.add(root, scope, [], true);
  return filler;
}

class Filler {
  readonly evaluator = new Evaluator(LIMITS.boxesOnFace, 'repeated boxes on one face');
  total = 0;
  /** The names that have not been compiled. */
  readonly wanted: [Choice, string][] = [];
  isBlank = false;
  /** What the boxes being filled are, where they are a table's. */
  #filling: 'rows' | 'cells' | undefined;

  /** A survey only finds out which templates are named. */
  constructor(
    readonly engine: TracingEngine,
    readonly isSurvey = false,
  ) {}

  boxesOf(sources: readonly CompiledBox[], scope: TemplateScope): Box[] {
    const boxes: OpenBox[] = [];
    for (const source of sources) {
      const before = boxes.length;
      this.add(source, scope, boxes);
      if (this.#filling === 'cells' && source.keepsPlace && boxes.length === before) boxes.push({});
    }
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index] as OpenBox;
      if (!box.imageFallback) {
        if (box.absentImage) this.evaluator.faults.push(box.absentImage);
      } else if (!box.image && !this.isSurvey) {
        boxes[index] = { ...box, image: box.imageFallback };
        noteStandIn(scope, this.engine);
      }
    }
    return boxes;
  }

  /** Adds the box as many times as `each`, `repeat` and `if` say. `isWhole` says that there is nothing else on the face. */
  add(source: CompiledBox, scope: TemplateScope, boxes: OpenBox[], isWhole = false): void {
    if (this.isSurvey && !source.hasChoice) return;
    if (!source.loop) this.#addOne(source, scope, boxes, isWhole && source.isBare === true);
    else
      for (const turn of this.evaluator.turns(source.loop, scope, source.weight))
        this.#addOne(source, turn, boxes, false);
  }

  #addOne(source: CompiledBox, outer: TemplateScope, boxes: OpenBox[], isWhole: boolean): void {
    const { evaluator } = this;
    if (source.if && truthOf(evaluator.result(source.if, outer)) !== true) return;
    if (source.unless && truthOf(evaluator.result(source.unless, outer)) !== false) return;
    this.total++;
    let scope = outer;
    for (const [name, formula] of source.with) scope = bind(scope, name, evaluator.result(formula, scope), formula);
    const { tracesBoxes } = this.engine;
    const filled = source.varying.length === 0 && !source.flow ? source.fixed : this.#fill(source, scope);
    const box = tracesBoxes ? traced(filled, source) : filled;
    const used = source.choice ? this.#choose(source.choice, scope, isWhole) : source.base;
    if (!used) {
      boxes.push(box);
      return;
    }
    const bases: OpenBox[] = [];
    this.add(used, scope, bases, isWhole);
    const replaced = source.flow && NO_FLOW;
    for (const base of bases) {
      const merged = { ...base, ...replaced, ...box, blame: box.text === undefined ? base.blame : box.blame };
      boxes.push(tracesBoxes ? tracedUse(merged, box, base) : merged);
    }
  }

  #choose(choice: Choice, scope: TemplateScope, isWhole: boolean): CompiledBox | undefined {
    const { evaluator } = this;
    const name = printed(evaluator.value(choice.formula, scope)).trim();
    if (name === '') this.isBlank ||= isWhole;
    if (name === '' || evaluator.isSpent) return undefined;
    if (!choice.options.has(name)) {
      if (!this.isSurvey) throw new Error(`The template ${name} was filled before it was compiled.`);
      this.wanted.push([choice, name]);
    }
    try {
      const option = choice.options.get(name);
      if (option instanceof Fault) throw option;
      evaluator.spend(option?.weight ?? 0);
      return option;
    } catch (error) {
      return evaluator.note(error, choice.formula.blame);
    }
  }

  #fill(source: CompiledBox, scope: TemplateScope): OpenBox {
    const box: Record<string, unknown> = { ...source.fixed };
    for (const { property, formula, parsed } of this.isSurvey ? [] : source.varying) {
      const result = this.evaluator.result(formula, scope);
      const typed = printed(shownOf(result));
      if (property.name === 'text') box.text = typed;
      // Part of a path or a colour is no use.
      else if (typed.trim() === '' || isUnknown(result)) continue;
      else if (parsed.has(typed)) box[property.name] = parsed.get(typed);
      else {
        try {
          box[property.name] = property.parse(typed, this.engine, () => originOfValue(formula, scope));
          if (!property.isArt) parsed.set(typed, box[property.name]);
        } catch (error) {
          if (property.name === 'image' && isAbsence(error))
            Object.assign(box, {
              image: undefined,
              absentImage: { fault: error, blame: formula.blame, needle: typed },
            });
          else this.evaluator.note(error, formula.blame, typed);
        }
      }
    }
    if (!source.flow) return box;
    const outer = this.#filling;
    this.#filling = source.flow === 'table' ? 'rows' : source.flow === 'row' && outer === 'rows' ? 'cells' : undefined;
    box[source.flow] = this.boxesOf(source.children, scope);
    this.#filling = outer;
    return box;
  }
}
