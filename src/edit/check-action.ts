import { Fault } from '../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../model/diagnostics/limits.ts';
import { PIECE_KINDS } from '../model/project/pieces.ts';
import { isFields, own } from '../model/value.ts';
import type { Action } from './action.ts';

// Actions come over HTTP, so nothing about them is taken on trust.

/** Gives where something is wrong, from the value that it is given: '' for that itself, or undefined for nowhere. */
type ShapeCheck = (value: unknown) => string | undefined;

const MOST_ACTIONS = 10_000;
const MOST_VALUE_EDITS = 1000;

const is =
  (test: (value: unknown) => boolean): ShapeCheck =>
  (value) =>
    test(value) ? undefined : '';
const optional =
  (check: ShapeCheck): ShapeCheck =>
  (value) =>
    value === undefined ? undefined : check(value);
const orNull =
  (check: ShapeCheck): ShapeCheck =>
  (value) =>
    value === null ? undefined : check(value);

function firstWrong(
  pairs: Iterable<[string | number, unknown]>,
  check: (item: unknown, key: string) => string | undefined,
) {
  for (const [key, item] of pairs) {
    const wrong = check(item, String(key));
    if (wrong !== undefined) return `.${key}${wrong}`;
  }
  return undefined;
}

const listOf =
  (check: ShapeCheck, most: number): ShapeCheck =>
  (value) =>
    Array.isArray(value) && checkLimit(value.length, most, 'items in one change', 'Make it in smaller steps.')
      ? firstWrong(value.entries(), check)
      : '';

const isText = (value: unknown): value is string => typeof value === 'string' && !/\p{Cs}/u.test(value);
const isKey = (value: unknown) => isText(value) && !/^(\s*|__proto__|<<)$|\n/.test(value) && value.length <= 1000;
const isPlainMap = (value: unknown): value is object =>
  isFields(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));

const mapOf =
  (check: ShapeCheck): ShapeCheck =>
  (value) =>
    isPlainMap(value) && checkLimit(Object.keys(value).length, LIMITS.fields, 'keys of one map', 'Use fewer.')
      ? firstWrong(Object.entries(value), (item, key) => (isKey(key) ? check(item) : ''))
      : '';

function valueWithin(depth: number, longest: number): ShapeCheck {
  return (value) => {
    if (isText(value)) return void checkLimit(value.length, longest, 'characters in one text', 'Shorten the text.');
    if (typeof value !== 'object') return typeof value === 'boolean' || Number.isFinite(value) ? undefined : '';
    const inner = depth > 0 ? valueWithin(depth - 1, longest) : () => '';
    return (Array.isArray(value) ? listOf(inner, LIMITS.records) : mapOf(inner))(value);
  };
}

/** One of several shapes, each known by a key that only it has. */
function oneOf(shapes: Record<string, Record<string, ShapeCheck>>, nameOf: (value: object) => unknown): ShapeCheck {
  return (value) => {
    const shape = isPlainMap(value) && nameOf(value);
    const keys = typeof shape === 'string' && own(shapes, shape);
    if (!keys) return '';
    const names = [...new Set([...Object.keys(keys), ...Object.keys(value as object)])];
    const pairs = names.map((name): [string, unknown] => [name, own(value as Record<string, unknown>, name)]);
    return firstWrong(pairs, (item, name) => (own(keys, name) ?? optional(() => ''))(item));
  };
}

const byKey = (shapes: Record<string, Record<string, ShapeCheck>>) =>
  oneOf(shapes, (value) => Object.keys(shapes).find((key) => Object.hasOwn(value, key)));

const text = is(isText);
const key = is(isKey);
const name = is((value) => isKey(value) && !/[/\\]|^\./.test(value as string));
const yes = is((value) => value === true);
const flag = is((value) => typeof value === 'boolean');
const field = valueWithin(LIMITS.nesting / 2, LIMITS.textLength);
const value = valueWithin(LIMITS.nesting / 2, LIMITS.mapLength);
const fromTop = listOf(
  is((step) => isKey(step) || (Number.isSafeInteger(step) && (step as number) >= 0)),
  LIMITS.nesting,
);
const path: ShapeCheck = (steps) => fromTop(steps) ?? ((steps as unknown[]).length > 0 ? undefined : '');
const changes = mapOf(orNull(field));

const recordEdit = byKey({
  set: { id: text, set: changes, was: optional(mapOf(orNull(value))) },
  add: { add: mapOf(field), after: optional(orNull(text)) },
  remove: { id: text, remove: yes },
  duplicate: { id: text, duplicate: yes },
  moveAfter: { id: text, moveAfter: orNull(text) },
});

const valueEdit = byKey({
  set: { path: fromTop, set: orNull(value), was: optional(orNull(value)) },
  insert: { path, insert: value },
  rename: { path, rename: key },
  moveTo: { path, moveTo: path },
  copyTo: { path, copyTo: path },
});

const inComponent = { do: text, game: name, component: name };
const kind = is((typed) => ['deck', 'grid', 'map', ...PIECE_KINDS].some((one) => one === typed));
const whole = is((typed) => Number.isSafeInteger(typed) && (typed as number) >= 0);
const cell = { column: whole, row: whole };

const actions = listOf(
  oneOf(
    {
      records: { ...inComponent, edits: listOf(recordEdit, LIMITS.records) },
      'add-field': { ...inComponent, field: key, type: optional(field) },
      'rename-field': { ...inComponent, field: key, to: key },
      'add-component': { do: text, game: name, title: text, kind },
      'remove-component': inComponent,
      'add-game': { do: text, title: text },
      paint: { ...inComponent, symbol: key, cells: listOf(byKey({ row: cell }), LIMITS.cells) },
      walls: {
        ...inComponent,
        isWalled: flag,
        sides: listOf(byKey({ row: { ...cell, side: whole } }), MOST_VALUE_EDITS),
      },
      'resize-grid': { ...inComponent, line: is((typed) => typed === 'row' || typed === 'column'), isAdded: flag },
      values: { do: text, file: text, edits: listOf(valueEdit, MOST_VALUE_EDITS) },
      text: { do: text, file: text, was: orNull(text), text },
      translation: {
        do: text,
        game: name,
        lang: name,
        source: is((typed) => isText(typed) && typed.trim() !== ''),
        context: optional(text),
        was: text,
        text,
      },
      file: { do: text, file: text, base64: is((typed) => typeof typed === 'string' && !/[^\w+/=]|=[^=]/.test(typed)) },
    } satisfies Record<Action['do'], unknown>,
    (action) => (action as Action).do,
  ),
  MOST_ACTIONS,
);

/** Throws a Fault that names the first part that is wrong. */
export function checkActions(given: unknown): asserts given is Action[] {
  const wrong = actions(given);
  if (wrong !== undefined)
    throw new Fault(
      'bad-value',
      `this change is malformed, at actions${wrong.slice(0, 200)}`,
      'Check its keys, and the type of each value.',
    );
}
