import { composed } from '../../model/names.ts';
import { BOARD_PARTS, isBoard } from '../../model/project/board.ts';
import type { Component } from '../../model/project/component.ts';
import { declaredFields, nounOf } from '../../model/project/declared-fields.ts';
import { type Entry, isInPlay } from '../../model/project/entry.ts';
import { type FieldType, meaningOf } from '../../model/project/field-type.ts';
import { type Game, suppliesOf } from '../../model/project/project.ts';
import { NOUNS } from '../../model/project/text-values.ts';
import { seenIn, UNKNOWN, Unknown, withheldFrom } from '../../model/unknown.ts';
import { type Fields, isFields, own, type Value } from '../../model/value.ts';
import { memoized } from '../../support/memoized.ts';
import { Meter } from '../cel/meter.ts';
import { ValueShape } from '../cel/shape.ts';
import { Absent, badExpression, toValue } from '../cel/values.ts';
import { compileExpression, type Expression } from '../expression.ts';
import { mirror } from './mirror.ts';
import { holdsValues } from './tokens.ts';

/** What an expression reads. Each gives a mirror. */
export interface CalcSources {
  game: Game;
  componentOf(entry: Entry): Component | undefined;
  record(entry: Entry): object;
  gameValues: Fields;
}

/** A mirror as rules see it. It throws UNKNOWN when it is asked for what is hidden, however the expression asks. */
function meaning(value: unknown, type?: FieldType, meaningAt = (_: string, item: unknown) => meaning(item)): unknown {
  if (value instanceof Unknown) throw UNKNOWN;
  if (typeof value !== 'object' || !value) return meaningOf(value as Value, type);
  if (Array.isArray(value) && !withheldFrom(value)) return value.map((item) => meaning(item, type?.item));
  const known = new Map<string, unknown>();
  const keyOf = (key: string) => {
    if (withheldFrom(value)?.has(key) && !Object.hasOwn(value, key)) throw UNKNOWN;
    return Object.hasOwn(value, key) ? key : Object.keys(value).find((typed) => composed(typed) === key);
  };
  return new Proxy(value, {
    get(_, key: string) {
      const typed = keyOf(key);
      if (typed === undefined) return Reflect.get(value, key);
      if (!known.has(key)) known.set(key, meaningAt(typed, seenIn(value, typed)));
      return known.get(key);
    },
    getOwnPropertyDescriptor(_, key: string) {
      if (withheldFrom(value)?.has(key)) throw UNKNOWN;
      return Reflect.getOwnPropertyDescriptor(value, keyOf(key) ?? key);
    },
  });
}

/** For checking names and values against. What has yet to be worked out could be anything. */
function sampleOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sampleOf);
  if (isFields(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, sampleOf(item)]));
  return holdsValues(value) ? undefined : value;
}

/** A map of what `read` gives for each item, once it is asked. */
function lazily<T>(items: readonly T[], keyOf: (item: T) => string, read: (item: T) => unknown): object {
  const byKey = Object.fromEntries(items.map((item) => [keyOf(item), item]));
  return mirror(byKey, (key) => read(byKey[key] as T));
}

/** Runs the expressions of `{calc}` and `{plural}`. They read what a rule does, at the fullest table. */
export class Calculator {
  readonly #meter = new Meter();
  readonly #globals: Record<string, unknown>;
  readonly #shapes: Map<string, ValueShape | undefined>;
  readonly #compiled = memoized((_subject: object) => new Map<string, Expression>());

  constructor(readonly sources: CalcSources) {
    const { game, gameValues } = sources;
    const byId = ({ id }: Component) => id;
    const inPlay = ({ entries }: Component) => entries.filter((entry) => isInPlay(entry));
    const copiesOf = (one: Component) => inPlay(one).flatMap((entry) => Array(entry.count).fill(this.#record(entry)));
    this.#globals = {
      kit: lazily(game.components, byId, copiesOf),
      boards: lazily(game.components.filter(isBoard), byId, ({ parts }) =>
        lazily(BOARD_PARTS, String, (part) => inPlay(parts[part]).map(this.#record)),
      ),
      tables: meaning(gameValues.tables),
      supplies: meaning(gameValues.supplies),
      players: game.players?.max,
      seats: game.seats.map(composed),
    };
    const members = new Map(game.components.map((one) => [one.id, this.#shapeOf(one).listed]));
    const shapeOf = (key: string, typed: Value) => new ValueShape(`the ${key}`, () => [sampleOf(meaningOf(typed))]);
    this.#shapes = new Map([
      ['kit', new ValueShape('the kit', () => [], { members })],
      ['boards', undefined],
      ['tables', shapeOf('tables', game.data.tables ?? {})],
      ['supplies', shapeOf('supplies', suppliesOf(game))],
      ...(game.players ? ['players', 'seats'] : []).map((name) => [name, undefined] as const),
    ]);
  }

  /** `given` are the values that were typed within it, which it reads as `_0`, `_1`, and so never runs. Throws a Fault. */
  run(source: string, entry: Entry | undefined, given: readonly unknown[]): { value: unknown; isStray: boolean } {
    const expression = this.#compile(source, entry, given.length);
    const isStray = [...expression.reads].some((name) => /^(kit|boards)/.test(name));
    try {
      const named = given.map((value, index) => [`_${index}`, meaning(value)]);
      const globals = named.length > 0 ? { ...this.#globals, ...Object.fromEntries(named) } : this.#globals;
      const value = expression.evaluate(globals, entry && this.#record(entry));
      if (!(value instanceof Absent)) return { value: toValue(value, this.#meter), isStray };
      const hint = `Give it one, or say what stands in for it, as in record.${value.field}.orValue(0).`;
      throw badExpression(`this needs a ${value.field}, and there is none`, hint);
    } catch (error) {
      if (error === UNKNOWN) return { value: UNKNOWN, isStray };
      throw error;
    }
  }

  #compile(source: string, entry: Entry | undefined, given: number): Expression {
    const component = entry && this.sources.componentOf(entry);
    // Another side of a record may have fields of its own.
    const subject = (entry?.variant ? undefined : component) ?? entry;
    const compiled = this.#compiled(subject ?? this);
    const known = compiled.get(source);
    if (known) return known;
    const names = [...new Set([component ? nounOf(component) : 'record', ...NOUNS])];
    const globals = new Map(this.#shapes);
    for (let index = 0; index < given; index++) globals.set(`_${index}`, undefined);
    const record = subject && { names, shape: this.#shapeOf(subject) };
    const expression = compileExpression(source, { globals, record }, this.#meter);
    compiled.set(source, expression);
    return expression;
  }

  readonly #shapeOf = memoized((subject: Component | Entry): ValueShape => {
    const component = 'entries' in subject ? subject : this.sources.componentOf(subject);
    const entries = 'entries' in subject ? subject.entries : [subject, ...(component?.entries ?? [])];
    const fields = declaredFields(this.sources.game, component);
    for (const some of [component?.data.derive, ...entries.map((entry) => entry.fields)])
      for (const field in some as Fields) if (!fields.has(field)) fields.set(field, undefined);
    // Only their names are checked, since what they hold may not have been worked out yet.
    return new ValueShape(component ? `any ${nounOf(component)} of ${component.id}` : 'this record', () => [], {
      fields,
    });
  });

  readonly #record = memoized((entry: Entry): unknown => {
    const types = this.sources.componentOf(entry)?.fieldTypes;
    return meaning(this.sources.record(entry), undefined, (key, item) => {
      if (item instanceof Unknown) throw UNKNOWN;
      const idOf = (target: unknown): unknown =>
        Array.isArray(target) ? target.map(idOf) : meaning(seenIn(target, 'id'), TEXT);
      if (own(entry.references, key)) return idOf(item);
      return meaning(item, ['name', 'id', 'seat'].includes(key) ? TEXT : own(types, key));
    });
  });
}

const TEXT: FieldType = { kind: 'text', optional: false, schema: { type: 'string' } };
