import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { type Origin, within } from '../../model/diagnostics/origin.ts';
import type { Document } from '../../model/project/document.ts';
import { explainSchemaError } from '../../model/schema/errors.ts';
import { type Fields, isFields, type Value } from '../../model/value.ts';
import validators from '../compiled-schemas.js';

export interface CheckedDocument extends Document {
  /** Something was faulty, and has been taken out. */
  pruned: boolean;
}

/**
 * Checks a file against its schema. Whatever is faulty is taken out, so later stages can trust the rest and
 * report its problems too. A faulty item of a list leaves a hole, which keeps the paths of the others right.
 */
export function checkSchema(
  kind: keyof typeof validators,
  value: Value,
  origin: Origin,
  problems: Problems,
): CheckedDocument {
  const validate = validators[kind];
  if (validate(value)) return { data: value as Fields, origin, pruned: false };
  const found = (validate.errors ?? []).map(explainSchemaError);
  const misspelt = found.filter(({ code }) => code === 'unknown-key').map(({ hint }) => hint);
  for (const { code, path, part, message, hint } of found) {
    const isEcho =
      code === 'missing-key' && misspelt.some((other) => other.includes(message.replace(' is missing', '?')));
    if (!isEcho) problems.add(code, { ...within(origin, ...path), part }, message, hint);
    const parent = path
      .slice(0, -1)
      .reduce((node: Value | undefined, step) => (node as Fields | undefined)?.[step], value);
    if (path.length > 0 && typeof parent === 'object') delete (parent as Fields)[path.at(-1) as string];
  }
  return { data: isFields(value) ? value : {}, origin, pruned: true };
}
