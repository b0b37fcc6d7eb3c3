import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit } from '../../model/diagnostics/limits.ts';
import { quote } from '../../model/diagnostics/message.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import type { Blame } from '../../model/face/blame.ts';
import { shownOf, Unknown } from '../../model/unknown.ts';
import type { Value } from '../../model/value.ts';
import { asNumber, isFields, listOrRange, printed } from '../../model/value.ts';
import { isTrue } from '../../syntax/helpers.ts';
import type { Scope } from '../../syntax/scope.ts';
import type { BoxFault } from '../box.ts';
import type { Formula } from './formula.ts';

/** What a template can read, and where each of those values was typed. */
export interface TemplateScope extends Scope {
  originOf(name: string): Origin | undefined;
}

/** `each`, or a number of times. */
export interface Loop {
  formula: Formula;
  isCount: boolean;
  /** The name of its item. */
  as: string;
}

/** The loop of a box or part, if it has one. Its item and `@number` are added to `bound`. */
export function loopOf(
  each: Formula | undefined,
  times: Formula | undefined,
  as: string,
  bound: Map<string, readonly string[]>,
): Loop | undefined {
  const formula = each ?? times;
  for (const name of formula ? [as, '@number'] : []) bound.set(name, each?.blame.fields ?? []);
  return formula && { formula, isCount: !each, as };
}

/** Works out the values of one Face, and keeps their faults. */
export class Evaluator {
  readonly faults: BoxFault[] = [];
  #made = 0;

  /** It makes at most `limit` of `what`. */
  constructor(
    readonly limit: number,
    readonly what: string,
  ) {}

  get isSpent(): boolean {
    return this.#made > this.limit;
  }

  /** As much of it as may print. */
  value(formula: Formula, scope: Scope): unknown {
    return shownOf(this.result(formula, scope));
  }

  /** It is Unknown where it depends on a hidden field. */
  result(formula: Formula, scope: Scope): unknown {
    try {
      return formula.evaluate(scope);
    } catch (error) {
      return this.note(error, formula.blame, /"(.*)"/.exec((error as Error).message)?.[1] ?? '\0');
    }
  }

  /** A scope for each turn of a loop. Each turn makes `weight` things. */
  turns({ formula, isCount, as }: Loop, scope: TemplateScope, weight: number): TemplateScope[] {
    const value = this.result(formula, scope);
    if (value instanceof Unknown || !isTrue(value) || this.isSpent) return [];
    try {
      const times = isCount ? timesOf(value) : undefined;
      const listed = times === undefined ? itemsOf(value as Value) : [];
      this.spend((times ?? listed.length) * weight);
      return Array.from({ length: times ?? listed.length }, (_, index) => ({
        ...bind(scope, as, listed[index] ?? (isCount ? index + 1 : undefined), formula),
        data: { ...scope.data, number: index + 1 },
      }));
    } catch (error) {
      return this.note(error, formula.blame, printed(value)) ?? [];
    }
  }

  /** Throws a Fault past the limit. */
  spend(more: number): void {
    this.#made += more;
    checkLimit(this.#made, this.limit, this.what, 'Repeat less.');
  }

  /** Keeps a Fault that was thrown. `needle` is the text at fault. */
  note(error: unknown, blame: Blame, needle?: string): undefined {
    if (!(error instanceof Fault)) throw error;
    this.faults.push({ fault: error, blame, needle });
  }
}

function timesOf(value: unknown): number {
  const times = asNumber(value);
  if (times !== undefined && Number.isInteger(times) && times >= 0) return times;
  throw new Fault('bad-value', `repeat needs a whole number, not ${quote(printed(value))}`, 'Give 0 or more.');
}

function itemsOf(value: Value): unknown[] {
  return isFields(value) ? Object.entries(value).map(([name, item]) => ({ name, value: item })) : listOrRange(value);
}

/** `scope`, with one more name, whose value came from `formula`. */
export function bind(scope: TemplateScope, name: string, value: unknown, formula: Formula): TemplateScope {
  return {
    fields: { ...scope.fields, [name]: value },
    data: scope.data,
    palette: scope.palette,
    useOf: scope.useOf,
    values: scope.values,
    originOf: (read) => (read === name ? originOfValue(formula, scope) : scope.originOf(read)),
  };
}

/** Where the value that a formula gives was typed: with the field that it passes on, else in the template. */
export function originOfValue({ passesOn, reads, blame }: Formula, scope: TemplateScope): Origin {
  return (passesOn ? reads : []).map(scope.originOf).find(Boolean) ?? blame.origin;
}
