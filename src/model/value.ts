import { checkLimit, LIMITS } from './diagnostics/limits.ts';

/**
 * What a file holds. A scalar is a number or a boolean only where `String()` gives back what was typed,
 * so `+1`, `007` and `True` stay text, and print as typed.
 */
export type Value = string | number | boolean | Value[] | Fields;
export interface Fields {
  [name: string]: Value;
  /** The keys that were typed with no value. They are absent from the map, but count where it is laid over another. */
  readonly [BLANKS]?: readonly string[];
}

const BLANKS = Symbol('blanks');

const NUMBER = /^[-+−]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d{1,2})?$/i;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a name that a user chose, which may be `constructor`. */
export function own<T>(table: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return table !== undefined && Object.hasOwn(table, name) ? table[name] : undefined;
}

/** A scalar from unquoted text, in YAML or a spreadsheet's cell. */
export function scalarFrom(text: string): Value {
  if (text.length < 17 && NUMBER.test(text)) return String(Number(text)) === text ? Number(text) : text;
  return text === 'true' || text === 'false' ? text === 'true' : text;
}

export function asNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && NUMBER.test(value) ? Number(value.replace('−', '-')) : undefined;
}

/** A list as it is, a range such as `1-6` spelt out, and anything else as a list of one. */
export function listOrRange(value: Value): Value[] {
  if (Array.isArray(value)) return value;
  const range = /^(-?\d+) *(?:-|–|\.\.) *(-?\d+)$/.exec(String(value));
  if (!range) return [value];
  const [from, to] = [Number(range[1]), Number(range[2])];
  const length = Math.abs(to - from) + 1;
  checkLimit(length, LIMITS.records, 'values in a range', 'Narrow the range.');
  return Array.from({ length }, (_, step) => from + step * Math.sign(to - from));
}

/** A value as it prints: a list with commas, and a record by its name. */
export function printed(value: unknown): string {
  if (typeof value === 'string') return value;
  if (value === undefined || value === null) return '';
  if (Array.isArray(value)) return value.map(printed).join(', ');
  if (!isFields(value)) return String(value);
  if (value.name !== undefined) return printed(value.name);
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${printed(item)}`)
    .join(', ');
}

export function noteBlank(map: Fields, key: string): void {
  // Not enumerable, so that a copy of the map does not inherit the blanks.
  Object.defineProperty(map, BLANKS, { value: [...blanksOf(map), key], configurable: true });
}

export function blanksOf(map: Fields): readonly string[] {
  return map[BLANKS] ?? [];
}

/** A map to lay over another, with '' for each key that was left blank. */
export function withBlanks(map: Value): Fields {
  return isFields(map) ? { ...Object.fromEntries(blanksOf(map).map((key) => [key, ''])), ...map } : {};
}
