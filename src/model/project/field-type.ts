import { composed } from '../names.ts';
import { asNumber, type Fields, isFields, listOrRange, type Value } from '../value.ts';

export const SIMPLE_TYPES = ['text', 'integer', 'number', 'boolean', 'color', 'icon', 'image'] as const;

/** One entry of a component's `fields`, with its short forms spelt out. */
export interface FieldType {
  kind: (typeof SIMPLE_TYPES)[number] | 'enum' | 'ref' | 'list' | 'any';
  optional: boolean;
  /** The allowed values of an `enum`. */
  values?: Value[];
  /** The component or table that a `ref` points into. */
  target?: string;
  /** Where the files that an `image` or `icon` names are, from the file that declares it. */
  folder?: string;
  /** What a `list` holds. */
  item?: FieldType;
  /** JSON Schema (draft-07) for the value as rules see it. */
  schema: Fields;
}

const BOOLEANS: Record<string, boolean> = { true: true, false: false, yes: true, no: false };
/** The kinds that JSON Schema has too. The others are its strings. */
const JSON_KINDS = ['integer', 'number', 'boolean'];

/** Undefined where `typed` names no type. */
export function parseFieldType(typed: Value): FieldType | undefined {
  if (Array.isArray(typed)) return enumType(typed, false);
  if (isFields(typed)) return parseLongForm(typed);
  const optional = String(typed).endsWith('?');
  const name = String(typed).replace(/\?$/, '');
  const kind = SIMPLE_TYPES.find((simple) => simple === name);
  if (kind) return { kind, optional, schema: { type: JSON_KINDS.includes(kind) ? kind : 'string' } };
  const range = listOrRange(name);
  return range.length > 1 ? enumType(range, optional) : undefined;
}

function enumType(values: Value[], optional: boolean): FieldType {
  return { kind: 'enum', optional, values, schema: { enum: [...new Set(values.map((value) => meaningOf(value)))] } };
}

function parseLongForm(typed: Fields): FieldType | undefined {
  const { folder, ...rest } = typed;
  const type = parseSchema(rest);
  const named = type?.item ?? type;
  if (folder === undefined || !named) return type;
  // `folder` on any other type stays in the schema, which is then refused as invalid.
  if (typeof folder === 'object' || (named.kind !== 'image' && named.kind !== 'icon')) return parseSchema(typed);
  named.folder = String(folder);
  return type;
}

function parseSchema({ optional: flag, ref, list, ...schema }: Fields): FieldType | undefined {
  const optional = flag === true;
  if (ref !== undefined) return { kind: 'ref', optional, target: String(ref), schema: { ...schema, type: 'string' } };
  if (list !== undefined) {
    const item = parseFieldType(list);
    return item && { kind: 'list', optional, item, schema: { ...schema, type: 'array', items: item.schema } };
  }
  const named = schema.enum ?? schema.type;
  const base =
    named !== undefined && (schema.enum !== undefined || !Array.isArray(named)) ? parseFieldType(named) : undefined;
  if (!base) return { kind: schema.type === 'string' ? 'text' : 'any', optional, schema };
  return { ...base, optional: optional || base.optional, schema: { ...schema, ...base.schema } };
}

/** What a typed value means to a rule: `+1` is the number 1, unless its field is text. */
export function meaningOf(value: Value, type?: FieldType): Value {
  if (Array.isArray(value)) return value.map((item) => meaningOf(item, type?.item));
  if (isFields(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [composed(key), meaningOf(item)]));
  if (type?.schema.type === 'string') return composed(String(value));
  if (typeof value !== 'string') return value;
  const isBoolean = (type?.kind === 'boolean' ? /^(true|false|yes|no)$/i : /^(true|false)$/i).test(value);
  return isBoolean ? (BOOLEANS[value.toLowerCase()] as boolean) : (asNumber(value) ?? composed(value));
}
