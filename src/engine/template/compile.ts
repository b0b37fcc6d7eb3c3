import { type BoxFlow, FLOWS } from '../../model/box-flows.ts';
import { readAllow } from '../../model/diagnostics/allow.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { keyWithin, type Origin, within } from '../../model/diagnostics/origin.ts';
import { spellingIn } from '../../model/names.ts';
import type { TemplateFile } from '../../model/project/template-file.ts';
import { templateStem } from '../../model/project/template-file.ts';
import type { Fields, Value } from '../../model/value.ts';
import { blanksOf, withBlanks } from '../../model/value.ts';
import { memoized } from '../../support/memoized.ts';
import { hasHandlebars } from '../../syntax/interpolation.ts';
import { holdsValues } from '../../syntax/values/tokens.ts';
import type { Box } from '../box.ts';
import type { Engine } from '../engine.ts';
import type { Loop } from './evaluator.ts';
import { loopOf } from './evaluator.ts';
import type { Bound, Formula, FormulaUse, Reads } from './formula.ts';
import { FormulaCompiler } from './formula.ts';
import { PROPERTIES, type Property } from './properties.ts';
import { boxesIn, checkTable, hasAlternative } from './table-slips.ts';

const CONTENTS = [...FLOWS, 'text', 'icon'];

/** A template's box, with everything parsed that is the same for every record. */
export interface CompiledBox {
  fixed: Box;
  varying: { property: Property; formula: Formula; parsed: Map<string, unknown> }[];
  flow?: BoxFlow;
  children: CompiledBox[];
  if?: Formula;
  unless?: Formula;
  loop?: Loop;
  with: [name: string, formula: Formula][];
  /** The template that it uses. This box's own keys go on top of that one's root. */
  base?: CompiledBox;
  /** In place of `base`, where the record names the template. */
  choice?: Choice;
  /** It has a choice, or something within it has. */
  hasChoice?: boolean;
  /** It shows nothing but the template that it uses. */
  isBare?: boolean;
  /** As a table's cell it leaves a blank when it is dropped, so that later cells stay under their headings. */
  keepsPlace?: boolean;
  /** How many boxes one copy of it makes, apart from those that repeat within it. */
  weight: number;
}

/** A `use` whose name is worked out. Only the templates that records name are compiled, and add to what is read. */
export interface Choice {
  formula: Formula;
  /** By name. Undefined where its file's fault has been reported. */
  options: Map<string, CompiledBox | Fault | undefined>;
  compile(name: string): Promise<void>;
}

export interface Template extends Reads {
  root: CompiledBox;
}

const compiledBy = memoized((_: Engine) => new Map<string, Template | undefined>());

/**
 * Reports the template's own faults, once. Undefined if it is too large, or missing, which loading has reported.
 * With `namedAt`, the name may be Handlebars. Where it has a choice, `compileChoices` must come before filling it.
 */
export async function compileTemplate(
  name: string | undefined,
  engine: Engine,
  namedAt?: Origin,
): Promise<Template | undefined> {
  if (name === undefined) return undefined;
  const known = compiledBy(engine);
  if (!known.has(name)) {
    const compiler = new TemplateCompiler(engine);
    const root = await (namedAt && hasHandlebars(name)
      ? compiler.chosen(name, namedAt)
      : compiler.template(name, [], new Map()));
    const { reads, paths } = compiler.formulas;
    known.set(name, root && !compiler.isTooLarge ? { root, reads, paths } : undefined);
  }
  return known.get(name);
}

class TemplateCompiler {
  readonly formulas: FormulaCompiler;
  isTooLarge = false;
  #boxes = 0;
  /** How many `use`s deep it is. */
  #uses = 0;
  /** What the boxes round the one being compiled allow. */
  #allowed: readonly string[] = [];
  /** The fields that repeat or drop the boxes round it. */
  #shapers: readonly string[] = [];

  constructor(readonly engine: Engine) {
    this.formulas = new FormulaCompiler(engine);
  }

  async template(name: string, users: string[], bound: Bound): Promise<CompiledBox | undefined> {
    const file: TemplateFile | undefined = this.engine.templates.get(name);
    if (file?.spare) {
      file.spare.isUsed = true;
      file.spare.report();
      if (!file.spare.isReadable) return undefined;
    }
    return file && this.#box(file.data, file.origin, [...users, name], bound);
  }

  /** A root that is whichever template the record names. */
  async chosen(typed: string, origin: Origin): Promise<CompiledBox> {
    const choice = await this.#choice(typed, origin, [], new Map());
    return { fixed: {}, varying: [], children: [], with: [], weight: 1, choice, hasChoice: true, isBare: true };
  }

  async #choice(typed: string, origin: Origin, users: string[], bound: Bound): Promise<Choice> {
    const here = [this.#boxes, this.#uses + Number(users.length > 0), this.#allowed] as const;
    const options: Choice['options'] = new Map();
    const compile = async (given: string) => {
      [this.#boxes, this.#uses, this.#allowed] = here;
      try {
        const name = this.#find(given);
        this.#mayUse(name, users);
        options.set(given, await this.template(name, users, bound));
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        options.set(given, error);
      }
    };
    return { formula: await this.#formula(typed, origin, bound), options, compile };
  }

  /** A record's text is matched against the names in templates/, and is never taken as a path. */
  #find(given: string): string {
    const names = [...this.engine.templates.keys()].filter((name) => !name.includes('../'));
    const name = spellingIn(names, templateStem(given));
    if (names.includes(name)) return name;
    const otherwise = /^[\\/.]|\.\.|:/.test(name)
      ? 'A record can name only a file in templates/.'
      : `Create templates/${name}.yaml, or correct the name.`;
    throw new Fault('unknown-template', `there is no template ${quote(given)}`, suggest(name, names, otherwise));
  }

  async #box(data: Fields, origin: Origin, users: string[], outer: Bound): Promise<CompiledBox> {
    const { problems } = this.engine;
    const bound = new Map(outer);
    const allowedOutside = this.#allowed;
    this.#allowed = [...allowedOutside, ...readAllow(data.allow, within(origin, 'allow'), problems)];
    const formula = (key: string) =>
      data[key] === undefined ? undefined : this.#formula(data[key], within(origin, key), bound);
    const box: CompiledBox = { fixed: {}, varying: [], children: [], with: [], weight: 1 };
    const [each, repeat] = [await formula('each'), await formula('repeat')];
    this.#boxes++;
    if (each && repeat)
      problems.add(
        'bad-template',
        keyWithin(origin, 'repeat'),
        'a box cannot have both each and repeat',
        'Put the repeated box inside the one with `each`.',
      );
    box.loop = loopOf(each, repeat, String(data.as ?? 'item'), bound);
    box.if = await formula('if');
    box.unless = await formula('unless');
    for (const [name, value] of Object.entries(withBlanks(data.with ?? {}))) {
      const given = await this.#formula(value, within(origin, 'with', name), bound);
      box.with.push([name, given]);
      bound.set(name, given.blame.fields ?? []);
    }
    for (const [key, value] of Object.entries(data)) {
      const property = PROPERTIES.get(key);
      const at = within(origin, key);
      // An image with a fallback, or text in an edition or with a value in it, is worked out for each record even where it has no Handlebars.
      const isFilled =
        key === 'image'
          ? data['image-fallback'] !== undefined
          : key === 'text' && (this.engine.translation || holdsValues(value));
      const words = key === 'text' ? { path: ['templates', users.at(-1) as string], allow: this.#allowed } : undefined;
      if (property && (hasHandlebars(value) || isFilled))
        box.varying.push({ property, formula: await this.#formula(value, at, bound, words), parsed: new Map() });
      else if (property)
        Object.assign(box.fixed, {
          [property.name]: problems.attempt(at, () => property.parse(String(value), this.engine, () => at)),
        });
    }
    // A key left blank removes the value that the used template gives it.
    for (const key of data.use === undefined ? [] : blanksOf(data))
      if (PROPERTIES.has(key)) Object.assign(box.fixed, { [PROPERTIES.get(key)?.name as string]: undefined });
    const shown = box.varying.filter(({ property }) => ['text', 'show'].includes(property.name) || property.isArt);
    const shapersOutside = this.#shapers;
    const fieldsOf = (formulas: (Formula | undefined)[]) => formulas.flatMap((one) => one?.blame.fields ?? []);
    this.#shapers = [...shapersOutside, ...fieldsOf([each, repeat, box.if, box.unless])];
    box.fixed.blame = {
      origin,
      allow: this.#allowed,
      fields: fieldsOf(shown.map(({ formula }) => formula)),
      shapedBy: [...this.#shapers, ...fieldsOf(box.varying.map(({ formula }) => formula))],
    };

    const [content, other] = CONTENTS.filter((key) => data[key] !== undefined);
    if (other)
      problems.add(
        'bad-template',
        keyWithin(origin, other),
        `a box cannot have both ${content} and ${other}`,
        'Make them two boxes, in a row, column or stack.',
      );
    box.flow = FLOWS.find((flow) => flow === content);
    checkTable(data, origin, problems);
    const children = box.flow ? (data[box.flow] as Fields[]) : [];
    for (const [index, child] of boxesIn(children)) {
      const at = within(origin, box.flow as string, index);
      if (box.flow !== 'stack') this.#refuseOffsets(child, at);
      const compiled = await this.#box(child, at, users, bound);
      compiled.keepsPlace = !compiled.loop && !hasAlternative(children, index);
      box.children.push(compiled);
    }
    if (hasHandlebars(data.use)) box.choice = await this.#choice(data.use, within(origin, 'use'), users, bound);
    else if (
      data.use !== undefined &&
      !this.isTooLarge &&
      problems.attempt(within(origin, 'use'), () => this.#mayUse(String(data.use), users))
    ) {
      this.#uses++;
      box.base = await this.template(String(data.use), users, bound);
      this.#uses--;
    }
    for (const inner of box.base ? [...box.children, box.base] : box.children)
      if (!inner.loop) box.weight += inner.weight;
    box.hasChoice = Boolean(box.choice || box.base?.hasChoice) || box.children.some((child) => child.hasChoice);
    box.isBare = content === undefined && data.image === undefined;
    [this.#allowed, this.#shapers] = [allowedOutside, shapersOutside];
    return box;
  }

  #refuseOffsets(child: Fields, origin: Origin): void {
    const offset = ['left', 'top', 'right', 'bottom', 'wrap-around'].find((key) => child[key] !== undefined);
    if (offset)
      this.engine.problems.add(
        'bad-template',
        keyWithin(origin, offset),
        `${offset} is for a box in a stack, and this one is in a row or column`,
        'Use margin, or make its parent a stack.',
      );
  }

  #mayUse(name: string, users: string[]): true {
    if (users.includes(name))
      throw new Fault(
        'bad-template',
        `the template ${name} includes itself: ${[...users, name].join(' uses ')}`,
        'Remove one `use` from the circle.',
      );
    checkLimit(users.length, LIMITS.nesting / 4, 'templates within templates', 'Nest fewer templates.');
    this.isTooLarge = this.#boxes > LIMITS.boxesOnFace;
    checkLimit(
      Math.min(this.#boxes, LIMITS.boxesOnFace + 1),
      LIMITS.boxesOnFace,
      'boxes in one template',
      'Use fewer boxes.',
    );
    return true;
  }

  #formula(value: Value, origin: Origin, bound: Bound, words?: FormulaUse['words']): Promise<Formula> {
    return this.formulas.compile(value, origin, bound, { isUsed: this.#uses > 0, words });
  }
}
