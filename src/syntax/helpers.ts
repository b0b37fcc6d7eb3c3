import { contrasting, mix, parseColor, WHITE } from '../model/color.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { composed, slug, spellingIn } from '../model/names.ts';
import { isUnknown, madeFrom, seenIn, shownOf, UNKNOWN, Unknown } from '../model/unknown.ts';
import { asNumber, isFields, printed } from '../model/value.ts';
import { roundNumber } from '../support/numbers.ts';
import type { Scope } from './scope.ts';

/** Absent, empty and `false` are false; 0 is true. */
export function isTrue(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0;
  if (typeof value === 'string') return !/^\s*(false)?\s*$/i.test(value);
  return value !== undefined && value !== null && value !== false;
}

/** Undefined where that depends on a hidden field. */
export function truthOf(value: unknown): boolean | undefined {
  return isTrue(shownOf(value)) || (value instanceof Unknown ? undefined : false);
}

const listed = (value: unknown): unknown[] => (isTrue(value) ? [value].flat() : []);

const braced = (name: unknown) => `{${printed(name)}}`;

function number(value: unknown): number {
  const found = value === undefined ? 0 : asNumber(value);
  if (found !== undefined) return found;
  throw new Fault('bad-value', `${quote(printed(value))} is not a number`, 'Arithmetic in a template needs numbers.');
}

// Twelve digits, so that 0.1 + 0.2 prints as 0.3.
const arithmetic = (operate: (a: number, b: number) => number) => (values: unknown[]) =>
  Number(values.slice(1).map(number).reduce(operate, number(values[0])).toPrecision(12));

function divide(a: number, b: number): number {
  if (b !== 0) return a / b;
  throw new Fault(
    'bad-value',
    `${a} cannot be divided by 0`,
    'An absent field counts as 0. Guard it with {{#if (gt FIELD 0)}}.',
  );
}

function same(a: unknown, b: unknown): boolean {
  if (isFields(a) && a.id !== undefined && a.id === b) return true;
  return (asNumber(a) ?? composed(printed(a))) === (asNumber(b) ?? composed(printed(b)));
}

const ordered = (holds: (a: number, b: number) => boolean) => (values: unknown[]) =>
  holds(asNumber(values[0]) ?? Number.NaN, asNumber(values[1]) ?? Number.NaN);

/** A record is compared by its name. */
const isNameless = (value: unknown) => [value].flat().some((one) => isFields(one) && isUnknown(seenIn(one, 'name')));

/** One value that is `settling` decides it, even where another is unknown. */
const logical = (settling: boolean) => (values: unknown[]) => {
  const truths = values.map(truthOf);
  return truths.includes(settling) ? settling : truths.includes(undefined) ? UNKNOWN : !settling;
};

function lookup(table: unknown, key: unknown): unknown {
  if (isUnknown(table) || isUnknown(key) || isNameless(key)) return UNKNOWN;
  if (isFields(table))
    return seenIn(table, printed(key)) ?? seenIn(table, spellingIn(Object.keys(table), printed(key)));
  if (!Array.isArray(table)) return undefined;
  return (
    table.find((row) => isFields(row) && (same(row, key) || row.id === slug(printed(key)))) ??
    seenIn(table, String(asNumber(key) ?? -1))
  );
}

/** How many values it takes, and what it makes of them. */
export type Helper = [least: number, most: number, run: (values: unknown[], scope: Scope) => unknown];

export const HELPERS: Record<string, Helper> = {
  upper: [1, 1, ([value], scope) => changeCase(value, (text) => text.toLocaleUpperCase(langOf(scope)))],
  lower: [1, 1, ([value], scope) => changeCase(value, (text) => text.toLocaleLowerCase(langOf(scope)))],
  slug: [1, 1, ([value]) => slug(printed(value))],
  join: [1, 2, ([list, separator = ', ']) => listed(list).map(printed).join(printed(separator))],
  concat: [1, Infinity, (values) => values.map(printed).join('')],
  icon: [1, 1, ([names]) => listed(names).map(braced).join('')],
  default: [1, Infinity, (values) => values.find((value) => truthOf(value) !== false)],
  length: [1, 1, ([list]) => listed(list).length],
  lookup: [2, Infinity, ([table, ...path]) => path.reduce(lookup, table)],
  includes: [2, 2, ([list, wanted]) => listed(list).some((item) => same(item, wanted))],
  eq: [2, 2, ([a, b]) => same(a, b)],
  ne: [2, 2, ([a, b]) => !same(a, b)],
  lt: [2, 2, ordered((a, b) => a < b)],
  lte: [2, 2, ordered((a, b) => a <= b)],
  gt: [2, 2, ordered((a, b) => a > b)],
  gte: [2, 2, ordered((a, b) => a >= b)],
  and: [1, Infinity, logical(false)],
  or: [1, Infinity, logical(true)],
  not: [1, 1, ([value]) => !isTrue(value)],
  add: [1, Infinity, arithmetic((a, b) => a + b)],
  subtract: [2, Infinity, arithmetic((a, b) => a - b)],
  multiply: [2, Infinity, arithmetic((a, b) => a * b)],
  divide: [2, Infinity, arithmetic(divide)],
  round: [1, 2, ([value, digits]) => rounded(number(value), number(digits))],
  pad: [2, 2, ([value, digits]) => padded(printed(value), number(digits))],
  lighten: [2, 2, ([color, share], { palette }) => mix(parseColor(printed(color), palette), WHITE, number(share))],
  darken: [2, 2, ([color, share], { palette }) => mix(parseColor(printed(color), palette), '#000000', number(share))],
  contrast: [1, 1, ([color], { palette }) => contrasting(parseColor(printed(color), palette))],
};

/** These say for themselves what they make of an unknown value. */
const CHOOSERS = ['default', 'lookup', 'and', 'or'];
/** These print the words that they are given. */
export const WORD_HELPERS = ['upper', 'lower', 'join', 'concat', 'default'];

/** A helper, for values that may be unknown. So is what it makes of one. */
export function helperNamed(name: string): Helper[2] {
  const [, , run] = HELPERS[name] as Helper;
  if (CHOOSERS.includes(name)) return run;
  if (WORD_HELPERS.includes(name)) return (values, scope) => madeFrom(values, (shown) => run(shown, scope));
  const compares = ['eq', 'ne', 'includes'].includes(name);
  return (values, scope) => (isUnknown(values) || (compares && values.some(isNameless)) ? UNKNOWN : run(values, scope));
}

function rounded(value: number, digits: number): string {
  const decimals = Math.min(10, Math.max(0, Math.trunc(digits)));
  return roundNumber(value, decimals).toFixed(decimals);
}

const MOST_DIGITS = 100;

/** Pads the first run of digits, so a sign, a prefix and decimals stay as they are. */
function padded(text: string, digits: number): string {
  if (!Number.isInteger(digits) || digits < 1 || digits > MOST_DIGITS)
    throw new Fault(
      'bad-value',
      `pad cannot make ${digits} digits`,
      `Give 1 to ${MOST_DIGITS}, as in {{pad @index 3}}.`,
    );
  return text.replace(/\d+/, (whole) => whole.padStart(digits, '0'));
}

const langOf = ({ data }: Scope) => (data.game as { lang?: string } | undefined)?.lang ?? 'en';

/** Leaves the names of icons, styles and references alone, and what a value reads. */
function changeCase(value: unknown, change: (text: string) => string): string {
  return printed(value).replace(NAMES_OR_WORDS, (part) => (part[0] === '{' ? part : change(part)));
}

const NAMES_OR_WORDS = /\{[^{}\s]*\/[^{}]*\}|\{ *(?:(?:value|count|calc) [^{}]*|plural [^{}:]*)|\{\s*[^{}\s]*|[^{]+/g;
