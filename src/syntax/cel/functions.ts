import { asNumber, isFields } from '../../model/value.ts';
import { formatPercent, roundNumber, tidyNumber } from '../../support/numbers.ts';
import { chanceBetween, diceOdds } from '../../support/odds.ts';
import { compilePattern, type Pattern } from '../pattern.ts';
import { DIGITS, MAKING, type Meter } from './meter.ts';
import {
  Absent,
  badExpression,
  contains,
  describe,
  finite,
  isEqual,
  itemsOf,
  keyIn,
  list,
  number,
  order,
  scalarText,
  text,
  toValue,
} from './values.ts';

type Operator = (a: unknown, b: unknown, meter: Meter) => unknown;

export const OPERATORS = {
  '==': isEqual,
  '!=': (a, b, meter) => !isEqual(a, b, meter),
  '<': (a, b, meter) => order(a, b, meter) < 0,
  '<=': (a, b, meter) => order(a, b, meter) <= 0,
  '>': (a, b, meter) => order(a, b, meter) > 0,
  '>=': (a, b, meter) => order(a, b, meter) >= 0,
  in: (a, b, meter) => contains(b, a, meter),
  '+': add,
  '-': (a, b) => finite(number(a) - number(b)),
  '*': (a, b) => finite(number(a) * number(b)),
  '/': (a, b) => finite(number(a) / number(b)),
  '%': (a, b) => finite(number(a) % number(b)),
  '[]': index,
} satisfies Record<string, Operator>;

function add(a: unknown, b: unknown, meter: Meter): unknown {
  if (typeof a !== 'string' && !Array.isArray(a)) return finite(number(a) + number(b));
  const rest = typeof a === 'string' ? text(b) : list(b);
  meter.spend(MAKING + a.length + rest.length);
  return typeof a === 'string' ? a + rest : a.concat(rest);
}

function index(whole: unknown, key: unknown, meter: Meter): unknown {
  if (isFields(whole)) {
    const known = keyIn(whole, key, meter);
    return known === undefined ? new Absent(scalarText(key)) : whole[known];
  }
  const found = list(whole)[number(key)];
  if (found !== undefined) return found;
  throw badExpression(`${describe(whole)} has no item ${describe(key)}`, 'Items are counted from 0.');
}

/** `a.f(b)` and `f(a, b)` are the same call. */
type Builtin = [least: number, most: number, run: (args: unknown[], meter: Meter) => unknown];

const ofText = (least: number, most: number, run: (subject: string, ...rest: unknown[]) => unknown): Builtin => [
  least,
  most,
  ([subject, ...rest], meter) => {
    meter.spend(text(subject).length);
    return run(text(subject), ...rest);
  },
];

const ofList = (run: (items: unknown[], meter: Meter) => unknown): Builtin => [
  1,
  1,
  ([items], meter) => {
    meter.spend(list(items).length * 2);
    return run(list(items), meter);
  },
];

/** Going by way of decimal digits is slow. */
const inDigits = (most: number, run: (...args: unknown[]) => unknown): Builtin => [
  1,
  most,
  (args, meter) => {
    meter.spend(DIGITS);
    return run(...args);
  },
];

const ofNumber = (run: (value: number) => number) => inDigits(1, (value) => run(tidyNumber(toNumber(value))) + 0);

const extreme = (sign: number): Builtin => [
  1,
  Infinity,
  (args, meter) => {
    const items = args.length > 1 ? args : list(args[0]);
    if (items.length === 0) throw badExpression('an empty list has no least or greatest', 'Test its size first.');
    meter.spend(items.length * 2);
    return items.reduce((best, item) => (order(item, best, meter) * sign > 0 ? item : best));
  },
];

const roll = (span: (total: number) => [number, number]): Builtin => [
  2,
  3,
  ([total, count, faces = 6], meter) => {
    const [dice, sides] = [whole(count, 0), whole(faces, 1)];
    meter.spend((dice * sides) ** 2 + dice * sides * MAKING * dice);
    return tidyNumber(chanceBetween(diceOdds(dice, sides), ...span(number(total))));
  },
];

export const FUNCTIONS: Record<string, Builtin> = {
  size: [1, 1, ([value], meter) => (typeof value === 'string' ? letters(value, meter) : itemsOf(value, meter)).length],
  string: inDigits(1, (value) => scalarText(value)),
  double: ofNumber((value) => value),
  int: ofNumber(Math.trunc),
  floor: ofNumber(Math.floor),
  ceil: ofNumber(Math.ceil),
  abs: ofNumber(Math.abs),
  round: inDigits(2, (value, decimals = 0) => finite(roundNumber(number(value), whole(decimals, 0)))),
  percent: inDigits(2, (value, decimals = 0) => formatPercent(number(value), Math.min(10, whole(decimals, 0)))),
  min: extreme(-1),
  max: extreme(1),
  sum: ofList((items) => finite(items.reduce((total: number, item) => total + number(item), 0))),
  distinct: ofList((items, meter) => {
    meter.spend(items.length * MAKING * 4);
    return [...new Map(items.map((item) => [JSON.stringify(toValue(item, meter)), item])).values()];
  }),
  flatten: ofList((items, meter) => {
    for (const item of items) meter.spend(MAKING * (Array.isArray(item) ? item.length : 1));
    return items.flat();
  }),
  sort: ofList((items, meter) => {
    meter.spend(items.length * Math.log2(items.length + 1) * 2);
    return items.toSorted((a, b) => order(a, b, meter));
  }),
  join: [1, 2, ([items, glue = ''], meter) => join(list(items), text(glue), meter)],
  range: [2, 2, ([from, to], meter) => range(whole(from), whole(to), meter)],
  contains: [2, 2, ([whole, part], meter) => includes(whole, part, meter)],
  startsWith: ofText(2, 2, (subject, part) => subject.startsWith(text(part))),
  endsWith: ofText(2, 2, (subject, part) => subject.endsWith(text(part))),
  indexOf: ofText(2, 2, (subject, part) => {
    const at = subject.indexOf(text(part));
    return at < 0 ? at : [...subject.slice(0, at)].length;
  }),
  substring: ofText(2, 3, (subject, from, to = subject.length) =>
    [...subject].slice(whole(from, 0), whole(to, 0)).join(''),
  ),
  split: ofText(2, 2, (subject, glue) => (glue === '' ? [...subject] : subject.split(text(glue)))),
  trim: ofText(1, 1, (subject) => subject.trim()),
  lowerAscii: ofText(1, 1, (subject) => subject.toLowerCase()),
  upperAscii: ofText(1, 1, (subject) => subject.toUpperCase()),
  matches: [2, 2, ([subject, pattern], meter) => matches(text(subject), text(pattern), meter)],
  rollAtMost: roll((total) => [0, total]),
  rollAtLeast: roll((total) => [total, Infinity]),
  rollExactly: roll((total) => [total, total]),
};

const toNumber = (value: unknown) => number(asNumber(value) ?? value);

function whole(value: unknown, least = -Infinity): number {
  const tidy = tidyNumber(number(value));
  if (Number.isInteger(tidy) && tidy >= least) return tidy;
  const wanted = least > -Infinity ? `a whole number, ${least} or more` : 'a whole number';
  throw badExpression(`${describe(value)} is not ${wanted}`, 'Correct it, or use round(...) or max(...).');
}

function letters(subject: string, meter: Meter): string[] {
  meter.spend(subject.length);
  return [...subject];
}

function includes(whole: unknown, part: unknown, meter: Meter): boolean {
  if (typeof whole !== 'string') return contains(whole, part, meter);
  meter.spend(whole.length >> 2);
  return whole.includes(text(part));
}

function join(items: unknown[], glue: string, meter: Meter): string {
  const parts = items.map(scalarText);
  for (const part of parts) meter.spend(DIGITS + part.length + glue.length);
  return parts.join(glue);
}

function range(from: number, to: number, meter: Meter): number[] {
  const length = Math.max(0, to - from + 1);
  meter.spend(length * MAKING);
  return Array.from({ length }, (_, step) => from + step);
}

let lastPattern: { source: string; pattern: Pattern } | undefined;

function matches(subject: string, source: string, meter: Meter): boolean {
  meter.spend((subject.length + MAKING) * (source.length + MAKING));
  if (lastPattern?.source !== source) lastPattern = { source, pattern: compilePattern(source) };
  return lastPattern.pattern.test(subject);
}
