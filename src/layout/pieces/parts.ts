import { Fault } from '../../model/diagnostic.ts';
import { findEntries } from '../../model/directory.ts';
import { checkLimit } from '../../model/limits.ts';
import { keyWithin, type Origin, within } from '../../model/origin.ts';
import { PART_KINDS } from '../../model/pieces.ts';
import type { Component } from '../../model/project.ts';
import { asNumber, type Fields, isFields, listOrRange, printed, type Value } from '../../model/value.ts';
import { quote, suggest } from '../../model/wording.ts';
import { compileInterpolation, hasHandlebars, type Interpolation, type Scope } from '../../syntax/interpolation.ts';
import type { BoxFault } from '../faults.ts';
import type { Studio } from '../studio.ts';

/** One part of a mat or form, filled in for one record. */
export interface Part {
  kind: (typeof PART_KINDS)[number];
  /** What was typed for its kind: the words, a length or an id. */
  value: string;
  label: string;
  /** The labels of its tick boxes, cells or columns. */
  labels: string[];
  lines?: number;
  size?: string;
  children: Part[];
  origin: Origin;
}

const MOST_PARTS = 2000;

/** A component's `parts`, ready to fill for each of its records. */
export class PartList {
  /** The fields that the parts print themselves. */
  readonly reads = new Set<string>();
  readonly #formulas = new Map<string, Interpolation>();
  #made = 0;

  constructor(
    readonly component: Component,
    readonly studio: Studio,
  ) {}

  async compile(value = this.component.data.parts, origin = within(this.component.origin, 'parts')): Promise<void> {
    if (typeof value === 'object') {
      for (const [key, item] of Object.entries(value))
        await this.compile(item, within(origin, Array.isArray(value) ? Number(key) : key));
    } else if (hasHandlebars(value)) {
      try {
        const formula = await compileInterpolation(value);
        this.#formulas.set(value, formula);
        for (const name of formula.reads) this.#noteRead(name, origin);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        this.studio.problems.add(error.code, origin, error.message, error.hint);
      }
    }
  }

  fill(scope: Scope, faults: BoxFault[]): Part[] {
    this.#made = 0;
    return this.#fillAll(this.component.data.parts, within(this.component.origin, 'parts'), scope, faults);
  }

  /** A slip in a field's name would print as nothing. */
  #noteRead(name: string, origin: Origin): void {
    const { component } = this;
    this.reads.add(name.replace(/\?$/, ''));
    if (/^@|\?$|^(item|id|count)$/.test(name) || component.incomplete) return;
    const sides = component.entries.flatMap(({ fields }) =>
      isFields(fields.reverse) ? [fields, fields.reverse] : fields,
    );
    const fields = new Set([...sides, component.fieldTypes ?? {}].flatMap(Object.keys));
    if (fields.has(name)) return;
    const message = `no record of ${component.id} has a field ${quote(name)}`;
    const hint = suggest(name, fields, 'Remove it, or declare it as optional under `fields`.');
    this.studio.problems.add('absent-field', origin, message, hint, { component });
  }

  #fillAll(listed: Value | undefined, origin: Origin, scope: Scope, faults: BoxFault[]): Part[] {
    return ((listed ?? []) as Value[]).flatMap((typed, index) => {
      if (this.#made > MOST_PARTS) return [];
      const at = within(origin, index);
      const data = isFields(typed) ? typed : { label: typed };
      try {
        const items = this.#repeats(data, scope);
        this.#count(items.length);
        return items.flatMap((item, number) => {
          if (this.#made > MOST_PARTS) return [];
          const inner = { ...scope, fields: { ...scope.fields, item }, data: { ...scope.data, number: number + 1 } };
          return this.#fillOne(data, at, item === undefined ? scope : inner, faults);
        });
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        faults.push({ fault: error, blame: { origin: at } });
        return [];
      }
    });
  }

  #fillOne(data: Fields, origin: Origin, scope: Scope, faults: BoxFault[]): Part {
    const [kind = 'lines', other] = PART_KINDS.filter((name) => name in data && !(name === 'lines' && data.table));
    if (other) {
      const hint = 'Make each a part of its own, starting with `- `.';
      const fault = new Fault('bad-value', `one part cannot be both ${kind} and ${other}`, hint);
      faults.push({ fault, blame: { origin: keyWithin(origin, other) } });
    }
    const isGroup = kind === 'row' || kind === 'column';
    const value = isGroup ? undefined : this.#evaluate(data[kind], scope);
    const labels = ['ticks', 'track', 'table'].includes(kind) ? this.#labels(value, kind === 'ticks') : [];
    this.#count(labels.length + Number(data.lines ?? 0));
    return {
      kind,
      value: printed(value),
      label: printed(this.#evaluate(data.label, scope)),
      labels,
      lines: data.lines as number | undefined,
      size: data.size === undefined ? undefined : printed(this.#evaluate(data.size, scope)),
      children: isGroup ? this.#fillAll(data[kind], within(origin, kind), scope, faults) : [],
      origin,
    };
  }

  #labels(value: unknown, isCounted: boolean): string[] {
    const count = isCounted ? asNumber(value) : undefined;
    if (count === undefined) return value === undefined ? [] : listOrRange(value as Value).map(printed);
    if (!Number.isInteger(count) || count < 0)
      throw new Fault('bad-value', `there cannot be ${count} tick boxes`, 'Give a whole number, or a list of labels.');
    checkLimit(count, MOST_PARTS, 'tick boxes', 'Use fewer.');
    return Array.from({ length: count }, () => '');
  }

  /** The `item` of each repeat; undefined where the part is not repeated. */
  #repeats({ each, count = 1 }: Fields, scope: Scope): unknown[] {
    if (each === undefined) return count === 1 ? [undefined] : listOrRange(`1-${count}`);
    if (count !== 1)
      throw new Fault(
        'bad-value',
        'a part cannot have both each and count',
        'Put the counted part in a `column` that has the `each`.',
      );
    const value = this.#evaluate(each, scope);
    const listed = value === undefined ? [] : listOrRange(value as Value);
    if (typeof each !== 'string' || hasHandlebars(each) || listed[0] !== each) return listed;
    const entries = findEntries(this.studio.game, each).filter((entry) => entry.count > 0);
    return entries.map((entry) => ({ ...this.studio.view.fields(entry), name: this.studio.view.printedName(entry) }));
  }

  #evaluate(typed: Value | undefined, scope: Scope): unknown {
    if (Array.isArray(typed)) return typed.map((item) => this.#evaluate(item, scope));
    return hasHandlebars(typed) ? this.#formulas.get(typed)?.evaluate(scope) : typed;
  }

  #count(more: number): void {
    this.#made += more;
    checkLimit(this.#made, MOST_PARTS, 'parts, lines and cells on one piece', 'Repeat less.');
  }
}
