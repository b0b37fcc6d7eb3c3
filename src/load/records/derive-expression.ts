import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { describeOrigin } from '../../model/diagnostics/origin.ts';
import { composed } from '../../model/names.ts';
import type { Component } from '../../model/project/component.ts';
import { declaredFields, nounOf } from '../../model/project/declared-fields.ts';
import { type Entry, valuesOf } from '../../model/project/entry.ts';
import { meaningOf } from '../../model/project/field-type.ts';
import { UNKNOWN, withheldFrom } from '../../model/unknown.ts';
import type { Fields } from '../../model/value.ts';
import { memoized } from '../../support/memoized.ts';
import { ValueShape } from '../../syntax/cel/shape.ts';
import { Absent, toValue } from '../../syntax/cel/values.ts';
import { compileExpression } from '../../syntax/expression.ts';
import type { Loading } from '../loading.ts';

/** `meaning`, which throws UNKNOWN when it is asked for a key that `seen` withholds, however the expression asks. */
function guarded(meaning: unknown, seen: unknown): unknown {
  if (typeof meaning !== 'object' || !meaning || typeof seen !== 'object' || !seen) return meaning;
  const parts = meaning as Record<string, unknown>;
  for (const [key, part] of Object.entries(seen))
    if (Object.hasOwn(parts, composed(key))) parts[composed(key)] = guarded(parts[composed(key)], part);
  const withheld = new Set([...(withheldFrom(seen)?.keys() ?? [])].map(composed));
  if (withheld.size === 0) return meaning;
  const guard =
    <T>(read: (target: object, key: string | symbol) => T) =>
    (target: object, key: string | symbol) => {
      if (withheld.has(key as string)) throw UNKNOWN;
      return read(target, key);
    };
  return new Proxy(meaning, {
    get: guard(Reflect.get),
    getOwnPropertyDescriptor: guard(Reflect.getOwnPropertyDescriptor),
  });
}

/** `derive: { expr }`. It runs before ids, references and other components exist, so it reads its record and `tables`. */
export function compileDerivation(source: string, entries: Entry[], component: Component, { game, meter }: Loading) {
  const recordOf = (entry: Entry) => {
    const { id: _, ...values } = valuesOf(entry, component.fieldTypes);
    return entry.fields.id === undefined ? values : { ...values, id: composed(String(entry.fields.id)) };
  };
  const records = entries.map(recordOf);
  const fields = declaredFields(game, component);
  if (entries.every((entry) => entry.fields.id === undefined)) fields.delete('id');
  const noun = nounOf(component);
  const globalsWith = memoized((tables: Fields) => ({
    tables: tables === game.tables ? meaningOf(tables) : guarded(meaningOf(tables), tables),
    seats: game.seats.map(composed),
  }));
  const globals = globalsWith(game.tables);
  const vocabulary = {
    globals: new Map(
      Object.entries(globals).map(([name, value]) => [name, new ValueShape(`the ${name}`, () => [value])]),
    ),
    record: {
      names: [noun, 'record'],
      shape: new ValueShape(`any ${noun} of ${component.id}`, () => records, { fields }),
    },
  };
  const expression = compileExpression(source, vocabulary, meter);
  return (fields: Fields, index: number, tables: Fields): unknown => {
    const entry = entries[index] as Entry;
    try {
      const value = expression.evaluate(
        globalsWith(tables),
        fields === entry.fields
          ? records[index]
          : guarded(recordOf({ ...entry, fields, references: undefined }), fields),
      );
      return value instanceof Absent || (Array.isArray(value) && value.length === 0)
        ? undefined
        : toValue(value, meter);
    } catch (error) {
      if (error === UNKNOWN) return UNKNOWN;
      if (!(error instanceof Fault) || error.code === 'over-limit') throw error;
      throw new Fault(error.code, `${error.message}, for the ${noun} at ${describeOrigin(entry.origin)}`, error.hint);
    }
  };
}
