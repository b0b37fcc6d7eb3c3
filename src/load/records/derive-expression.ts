import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { describeOrigin } from '../../model/diagnostics/origin.ts';
import { composed } from '../../model/names.ts';
import type { Component } from '../../model/project/component.ts';
import { declaredFields, nounOf } from '../../model/project/declared-fields.ts';
import { type Entry, valuesOf } from '../../model/project/entry.ts';
import { meaningOf } from '../../model/project/field-type.ts';
import type { Game } from '../../model/project/project.ts';
import type { Fields } from '../../model/value.ts';
import { memoized } from '../../support/memoized.ts';
import { meterOf } from '../../syntax/cel/meter.ts';
import { ValueShape } from '../../syntax/cel/shape.ts';
import { Absent, toValue } from '../../syntax/cel/values.ts';
import { compileExpression } from '../../syntax/expression.ts';

/** `derive: { expr }`. It runs before ids, references and other components exist, so it reads its record and `tables`. */
export function compileDerivation(source: string, entries: Entry[], component: Component, game: Game) {
  const recordOf = (entry: Entry) => {
    const { id: _, ...values } = valuesOf(entry, component.fieldTypes);
    return entry.fields.id === undefined ? values : { ...values, id: composed(String(entry.fields.id)) };
  };
  const records = entries.map(recordOf);
  const fields = declaredFields(game, component);
  if (entries.every((entry) => entry.fields.id === undefined)) fields.delete('id');
  const noun = nounOf(component);
  const globalsWith = memoized((tables: Fields) => ({ tables: meaningOf(tables), seats: game.seats.map(composed) }));
  const globals = globalsWith(game.tables);
  const meter = meterOf(game);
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
        fields === entry.fields ? records[index] : recordOf({ ...entry, fields, references: undefined }),
      );
      return value instanceof Absent || (Array.isArray(value) && value.length === 0)
        ? undefined
        : toValue(value, meter);
    } catch (error) {
      if (!(error instanceof Fault) || error.code === 'over-limit') throw error;
      throw new Fault(error.code, `${error.message}, for the ${noun} at ${describeOrigin(entry.origin)}`, error.hint);
    }
  };
}
