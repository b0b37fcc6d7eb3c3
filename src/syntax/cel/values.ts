import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { isProse } from '../../model/project/field-names.ts';
import { meaningOf } from '../../model/project/field-type.ts';
import { asNumber, type Fields, isFields, own, scalarFrom } from '../../model/value.ts';
import { compareNumbers, tidyNumber } from '../../support/numbers.ts';
import { DIGITS, MAKING, type Meter } from './meter.ts';

/** The result of reading a field that a record lacks. Any operation on it gives an Absent too. */
export class Absent {
  constructor(
    readonly field: string,
    /** What a person would expect it to be: the size of nothing is 0, and a card with no type is "not a spell". */
    readonly seems?: boolean | number,
  ) {}
}

/**
 * The records and items that were left out for want of a field, though a person would expect them to match, each with
 * that field.
 */
export type Skipped = Map<unknown, string>;

/** Whether a test chooses `item`. One that lacks a field is not chosen. */
export function isMatch(result: unknown, item: unknown, skipped: Skipped): boolean {
  if (!(result instanceof Absent)) return truth(result);
  if (result.seems === true) skipped.set(item, result.field);
  return false;
}

export function describe(value: unknown): string {
  if (value instanceof Absent) return 'absent';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isFields(value)) return 'a map';
  if (typeof value === 'number') return String(tidyNumber(value));
  return typeof value === 'string' ? quote(value) : String(value);
}

export function badExpression(message: string, hint: string): Fault {
  return new Fault('bad-expression', message, hint);
}

function wrongKind(value: unknown, wanted: string, hint = 'Correct the value, or the expression.'): never {
  throw badExpression(`${describe(value)} is not ${wanted}`, hint);
}

export const number = (value: unknown): number => (typeof value === 'number' ? value : wrongKind(value, 'a number'));

export const text = (value: unknown): string =>
  typeof value === 'string' ? value : wrongKind(value, 'text', 'Wrap it in string(...), or declare the field as text.');

export const list = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : wrongKind(value, 'a list', 'Write a list in brackets, even a list of one.');

export const truth = (value: unknown): boolean =>
  typeof value === 'boolean'
    ? value
    : wrongKind(
        value,
        'true or false',
        booleanHint(value) ?? 'Compare it with something, or ask whether it is there with has(...).',
      );

/** For text that was surely meant as true or false. */
export function booleanHint(value: unknown): string | undefined {
  if (typeof value !== 'string' || !/^(yes|no)$/i.test(value)) return undefined;
  return `Declare the field as \`boolean\` under \`fields\`, or compare it with ${quote(value)}.`;
}

export function finite(value: number): number {
  if (Number.isFinite(value)) return value;
  throw badExpression('this divides by zero, or gives a number too large to hold', 'Test for that case first.');
}

/** What a loop goes over: a list's items, or a map's keys. */
export function itemsOf(value: unknown, meter: Meter): unknown[] {
  if (!isFields(value)) return list(value);
  const keys = Object.keys(value);
  meter.spend(keys.length * MAKING);
  return keys.map(scalarFrom);
}

/** The key of `map` that `wanted` means. The number 1 finds a key typed `+1`. */
export function keyIn(map: Fields, wanted: unknown, meter: Meter): string | undefined {
  const key = scalarText(wanted);
  if (Object.hasOwn(map, key)) return key;
  if (typeof wanted !== 'number') return undefined;
  const keys = Object.keys(map);
  meter.spend(keys.length * 2);
  return keys.find((known) => asNumber(known) === wanted);
}

export function isEqual(a: unknown, b: unknown, meter: Meter): boolean {
  if (typeof a === 'string' && a.length > 64) meter.spend(a.length >> 6);
  if (a === b) return true;
  // A table has no field types, so its "682" is a number, and must still match a text field's.
  if (typeof a === 'string' && typeof b !== 'string') return isEqual(b, a, meter);
  if (typeof b === 'string') return typeof a !== 'string' && b.length <= 64 && meaningOf(b) === a;
  if (typeof a === 'number') return typeof b === 'number' && compareNumbers(a, b) === 0;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  meter.spend((1 + keys.length + others.length) * MAKING);
  return (
    keys.length === others.length && keys.every((key) => isEqual((a as Fields)[key], own(b as Fields, key), meter))
  );
}

export function order(a: unknown, b: unknown, meter: Meter): number {
  if (typeof a !== 'string' || typeof b !== 'string') return compareNumbers(number(a), number(b));
  meter.spend(a.length >> 3);
  // Keys such as +2 and +10 stay text, so that they print as typed.
  const [x, y] = a[0] === '+' && b[0] === '+' ? [asNumber(a), asNumber(b)] : [];
  if (x !== undefined && y !== undefined) return compareNumbers(x, y);
  return Number(a > b) - Number(a < b);
}

export function contains(whole: unknown, part: unknown, meter: Meter): boolean {
  if (isFields(whole)) return keyIn(whole, part, meter) !== undefined;
  if (typeof whole === 'string' && whole !== part && typeof part !== 'object') {
    meter.spend(whole.length >> 2);
    if ((whole.includes(String(part)) && !isEqual(whole, part, meter)) || isProse(whole)) {
      const hint = `To search text, write TEXT.contains(${quote(part)}). To match all of it, use ==.`;
      throw badExpression(`\`in\` looks in a list or a map, and ${quote(whole)} is text`, hint);
    }
  }
  // A field that is meant to list values may hold a lone one in every record.
  if (!Array.isArray(whole)) return isEqual(whole, part, meter);
  const index = whole.findIndex((item) => isEqual(item, part, meter));
  meter.spend(index < 0 ? whole.length : index);
  return index >= 0;
}

export function scalarText(value: unknown): string {
  if (typeof value === 'object') wrongKind(value, 'text or a number', 'Use join(", ") to make text of a list.');
  return String(typeof value === 'number' ? tidyNumber(value) : value);
}

/** A result as plain data, for a field. Its size is paid for, since a small expression can share one list many times. */
export function toValue(value: unknown, meter: Meter): unknown {
  meter.spend(DIGITS);
  if (Array.isArray(value)) return value.map((item) => toValue(item, meter));
  if (isFields(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, toValue(item, meter)]));
  if (typeof value === 'string') meter.spend(value.length);
  return typeof value === 'number' ? tidyNumber(value) : value;
}
