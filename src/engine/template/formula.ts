import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import { within } from '../../model/diagnostics/origin.ts';
import type { Blame } from '../../model/face/blame.ts';
import type { FieldPath } from '../../model/project/document.ts';
import type { TextUse, Translation } from '../../model/project/translation.ts';
import { sayValue } from '../../model/project/translation.ts';
import { madeFrom, shownOf, Unknown } from '../../model/unknown.ts';
import { printed, type Value } from '../../model/value.ts';
import { compileInterpolation, hasHandlebars } from '../../syntax/interpolation.ts';
import type { Interpolation, Scope, Shadowed } from '../../syntax/scope.ts';
import { holdsValues, ownFieldsIn, refuseHandlebarsInValues } from '../../syntax/values/tokens.ts';
import type { Engine } from '../engine.ts';

/** A value that may differ from record to record. */
export interface Formula extends Interpolation {
  blame: Blame & { origin: Origin };
  /** It starts with `{{`, so a path that it gives is relative to the file in which that field was typed. */
  passesOn: boolean;
}

/** What a template or a list of parts reads from a record. */
export interface Reads {
  /** The names that it reads and does not itself bind, each with a place where it does. */
  reads: Map<string, Origin>;
  /** The dotted ones among them. */
  paths: FieldPath[];
}

/** The names that `each` and `with` have bound, each with the fields behind it. */
export type Bound = ReadonlyMap<string, readonly string[]>;

export interface FormulaUse {
  /** The template is used by another, so a name with a default may be a parameter that was left out. */
  isUsed?: boolean;
  /** Given where it is text to print, which an edition translates. */
  words?: Pick<TextUse, 'path' | 'allow' | 'subject'>;
}

/** The record's fields that a loop's items have shadowed since the last call. This is known only after layout. */
export function takeShadowed({ looping }: Engine): (Shadowed & { origin: Origin })[] {
  const values = looping.splice(0);
  return values.flatMap(({ interpolation, origin }) =>
    (interpolation.shadowed?.() ?? []).map((read) => ({ ...read, origin })),
  );
}

/** Compiles the values of one template, or of one component's parts, and reports their faults. */
export class FormulaCompiler implements Reads {
  readonly reads = new Map<string, Origin>();
  readonly paths: FieldPath[] = [];

  constructor(readonly engine: Engine) {}

  async compile(value: Value, origin: Origin, bound: Bound, { isUsed, words }: FormulaUse = {}): Promise<Formula> {
    const interpolation = await this.#interpolate(value, origin, words);
    for (const keys of interpolation.paths ?? []) if (!bound.has(keys[0] as string)) this.paths.push({ keys, origin });
    const fields = interpolation.reads.flatMap((read) => {
      const name = read.replace(/\?$/, '');
      const key = isUsed && interpolation.optional?.includes(name) ? `${name}?` : read;
      if (!bound.has(name) && !this.reads.has(key)) this.reads.set(key, origin);
      return bound.get(name) ?? name;
    });
    // How a value spells a field is checked as it is filled in, so this only says that the record is read.
    for (const name of ownFieldsIn(value)) {
      this.reads.set('@root', origin).set(`${name}?`, origin);
      fields.push(name);
    }
    return { ...interpolation, blame: { origin, fields }, passesOn: String(value).startsWith('{{') };
  }

  async #interpolate(value: Value, origin: Origin, words: FormulaUse['words']): Promise<Interpolation> {
    if (Array.isArray(value) && value.some(hasHandlebars)) {
      const items = await Promise.all(
        value.map((item, index) => this.#interpolate(item, within(origin, index), words)),
      );
      return {
        reads: items.flatMap(({ reads }) => reads),
        evaluate: (scope) => items.map((item) => item.evaluate(scope)),
      };
    }
    const { translation } = this.engine;
    if (!words) return this.#parse(value, origin, false);
    const use = { ...words, origin };
    const said = translation ? sayValue(translation, value, () => use) : value;
    const interpolation = await this.#parse(said, origin, translation !== undefined);
    const inEdition = ({ fields, data, palette, values, useOf }: Scope, edition: Translation): Scope => {
      const say: Scope['say'] = (typed, name) =>
        madeFrom([typed], ([shown]) => sayValue(values ?? edition, shown, () => ({ ...use, ...useOf?.(name) })));
      return { fields, data, palette, say };
    };
    // Values are filled in last, so that nothing they hold is taken for Handlebars.
    const filled = (result: unknown, scope: Scope): unknown => {
      if (result instanceof Unknown) return new Unknown(shownOf(filled(result.shown, scope)));
      if (Array.isArray(result)) return result.map((item) => filled(item, scope));
      const text = printed(result);
      return holdsValues(text) ? scope.values?.fill(text, { ...use, ...scope.useOf?.() }, said !== value) : result;
    };
    const evaluate = (scope: Scope) => {
      const result = interpolation.evaluate(translation ? inEdition(scope, translation) : scope);
      return scope.values ? filled(result, scope) : result;
    };
    return { ...interpolation, evaluate };
  }

  async #parse(value: unknown, origin: Origin, isSaid: boolean): Promise<Interpolation> {
    if (!hasHandlebars(value)) return { reads: [], evaluate: () => value };
    const compile = async () => {
      refuseHandlebarsInValues(value, this.engine.lexicon);
      return compileInterpolation(value, isSaid);
    };
    const interpolation = await compile().catch((error): Interpolation => {
      if (!(error instanceof Fault)) throw error;
      this.engine.problems.add(error.code, origin, error.message, error.hint);
      return { reads: [], evaluate: () => undefined };
    });
    if (interpolation.reads.some((read) => read.endsWith('?'))) this.engine.looping.push({ interpolation, origin });
    return interpolation;
  }
}
