import type { ErrorObject } from 'ajv';
import type { Code } from '../diagnostics/codes.ts';
import { listSome, quote, suggest } from '../diagnostics/message.ts';
import { isFields } from '../value.ts';

export interface SchemaProblem {
  code: Code;
  path: string[];
  /** The path's last key is at fault, not its value. */
  part?: 'key';
  message: string;
  hint: string;
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of keys and values',
};

export function describeValue(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  return isFields(value) ? 'a map' : quote(value);
}

/** A key from CSS or another tool often shares a word with ours: background-color, align. */
function suggestKey(typed: string, keys: string[]): string {
  if (/^font-variant/.test(typed) && keys.includes('font-feature-settings'))
    return 'Use `font-feature-settings: smcp` for small capitals, or another OpenType tag such as onum.';
  if (typed === 'run-on' && keys.includes('overflow')) return 'Write `overflow: run-on`.';
  const related = keys.filter((key) => typed.startsWith(`${key}-`) || key.split('-').includes(typed));
  return suggest(typed, keys, related.length > 0 ? `Did you mean ${related.map(quote).join(' or ')}?` : undefined);
}

/** One of Ajv's errors (from `verbose` mode) in a designer's words. */
export function explainSchemaError({
  keyword,
  params,
  instancePath,
  parentSchema,
  data,
  message,
}: ErrorObject): SchemaProblem {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const key = path.findLast((step) => !/^\d+$/.test(step)) ?? 'this file';
  const subject = /^\d+$/.test(path.at(-1) ?? '') ? `an item of ${key}` : key;
  const about = String(parentSchema?.description ?? '');
  const bad = (text: string, hint: string): SchemaProblem => ({
    code: 'bad-value',
    path,
    message: `${subject} ${text}`,
    hint,
  });
  switch (keyword) {
    case 'additionalProperties': {
      const name = String(params.additionalProperty);
      const hint = suggestKey(name, Object.keys(parentSchema?.properties ?? {}));
      return { code: 'unknown-key', path: [...path, name], part: 'key', message: `unknown key ${quote(name)}`, hint };
    }
    case 'required': {
      const name = String(params.missingProperty);
      const meaning = parentSchema?.properties?.[name]?.description ?? '';
      return {
        code: 'missing-key',
        path,
        message: `${quote(name)} is missing`,
        hint: `Add \`${name}:\`. ${meaning}`.trim(),
      };
    }
    case 'enum':
      return bad(
        `cannot be ${describeValue(data)}: it is one of ${listSome(params.allowedValues, 12)}`,
        suggest(String(data), params.allowedValues.map(String)),
      );
    case 'type': {
      const types: string[] = [params.type].flat();
      const wanted = types
        .filter((type) => !types.includes('string') || !['number', 'boolean'].includes(type))
        .map((type) => TYPE_NAMES[type] ?? type);
      const quoting = typeof data === 'object' && types.includes('string') ? 'If it is text, put it in quotes. ' : '';
      return bad(
        `must be ${wanted.join(', or ')}, not ${describeValue(data)}`,
        quoting + about || `Write ${wanted[0]}.`,
      );
    }
    case 'minimum':
      return bad(
        `is ${data}, and must be at least ${params.limit}`,
        about || 'Raise the value, or change the limit under `fields`.',
      );
    case 'maximum':
      return bad(
        `is ${data}, and must be at most ${params.limit}`,
        about || 'Lower the value, or change the limit under `fields`.',
      );
    default:
      return bad(
        `is ${describeValue(data)}, and ${message?.replace('NOT', 'not')}`,
        about || 'Change the value, or what `fields` says of it.',
      );
  }
}
