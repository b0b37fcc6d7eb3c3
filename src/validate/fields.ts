import { Ajv, type ValidateFunction } from 'ajv';
import { Fault, type Problems } from '../model/diagnostics/diagnostic.ts';
import { nearest, quote, suggest } from '../model/diagnostics/message.ts';
import { keyWithin, within } from '../model/diagnostics/origin.ts';
import { type Component, noteFaultyField } from '../model/project/component.ts';
import { BUILT_IN_FIELDS, type Entry, originOfField, valuesOf } from '../model/project/entry.ts';
import { explainSchemaError } from '../model/schema/errors.ts';
import type { Fields } from '../model/value.ts';
import { compilePattern } from '../syntax/pattern.ts';

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  strictTypes: false,
  strictTuples: false,
  meta: false,
  validateSchema: false,
  addUsedSchema: false,
  logger: false,
  code: { optimize: false, regExp: Object.assign((source: string) => compilePattern(source), { code: '' }) },
});
const compiled = new Map<string, ValidateFunction>();

function compile(schema: Fields): ValidateFunction {
  const key = JSON.stringify(schema);
  // A $ref can loop for ever, and one field's schema is too small to need it.
  const keyword = /"(\$\w+)":/.exec(key)?.[1];
  if (keyword)
    throw new Fault(
      'bad-value',
      `a field type cannot use ${keyword}`,
      'Write the schema out in full, or share it with a YAML anchor.',
    );
  if (schema.folder !== undefined)
    throw new Fault(
      'bad-value',
      '`folder` is the path of a folder, for a field of pictures',
      'Write { type: image, folder: ../../art }.',
    );
  try {
    const validate = compiled.get(key) ?? ajv.compile(schema);
    compiled.set(key, validate);
    return validate;
  } catch (error) {
    if (error instanceof Fault) throw error;
    const reason = (error as Error).message.replace('strict mode: ', '');
    throw new Fault(
      'bad-value',
      `this is not a field type: ${reason}`,
      'Write a type such as integer, a list of values, { ref: ID }, { list: TYPE }, or JSON Schema.',
    );
  }
}

/** Holds records to the component's `fields`. `builtIn` names further keys that need no declaring. */
export function checkFields(
  component: Component,
  entries: readonly Entry[],
  problems: Problems,
  builtIn: readonly string[] = [],
): void {
  const { fieldTypes: types = {}, fieldsKey = 'fields' } = component;
  const validators = Object.entries(types).map(([name, type]) => ({
    name,
    type,
    validate: problems.attempt(within(component.origin, fieldsKey, name), () => compile(type.schema)),
  }));
  const known = new Set([...Object.keys(component.data.fields ?? {}), ...BUILT_IN_FIELDS, ...builtIn]);
  for (const entry of entries) {
    const subject = { component, entry };
    const generated = entry.fieldOrigins ?? {};
    const unknown = Object.keys(entry.fields).filter((name) => !known.has(name) && !Object.hasOwn(generated, name));
    for (const name of unknown) {
      problems.add(
        'unknown-key',
        keyWithin(entry.origin, name),
        `unknown field ${quote(name)}`,
        suggest(name, known, `Declare it under \`${fieldsKey}\` in ${component.origin.source.file}, or remove it.`),
        subject,
      );
    }
    const values = valuesOf(entry, types);
    for (const { name, type, validate } of validators) {
      if (!Object.hasOwn(values, name)) {
        if (type.optional || unknown.some((typed) => nearest(typed, known) === name)) continue;
        problems.add(
          'missing-key',
          entry.origin,
          `${quote(entry.name)} has no ${name}`,
          `Give it a value for ${name}, or make that field optional.`,
          { ...subject, field: name },
        );
      } else if (validate && !validate(values[name])) {
        noteFaultyField(component, name);
        for (const error of validate.errors ?? []) {
          const { code, path, message, hint } = explainSchemaError({
            ...error,
            instancePath: `/${name.replaceAll('/', '~1')}${error.instancePath}`,
          });
          problems.add(code, within(originOfField(entry, name), ...path.slice(1)), message, hint, subject);
        }
      }
    }
  }
}
