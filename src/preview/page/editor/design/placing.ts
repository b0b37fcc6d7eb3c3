// The keys that put a box in a place, written as its file already writes them.

import type { Rect, Size } from '../../../../geometry/shapes.ts';
import { FLOWS } from '../../../../model/box-flows.ts';
import type { Fields, Value } from '../../../../model/value.ts';
import { roundNumber } from '../../../../support/numbers.ts';

/** `null` takes a key away. */
export type KeyChanges = Record<string, Value | null>;

/** Millimetres in each, and the decimals that are worth writing. */
const UNITS: Record<string, [mm: number, decimals: number]> = {
  mm: [1, 1],
  cm: [10, 2],
  in: [25.4, 3],
  pt: [25.4 / 72, 1],
};

const AXES = [
  { at: 'x', size: 'width', start: 'left', end: 'right' },
  { at: 'y', size: 'height', start: 'top', end: 'bottom' },
] as const;

/** Less than this is no change. */
const NOISE = 0.03;

/** In the unit of the value that it replaces, or else in `unit`. A percentage is of `whole`. */
export function lengthLike(mm: number, old: Value | undefined, unit: string, whole: number): Value {
  const kept = /^[-+\d. ]+(mm|cm|in|pt|%)$/.exec(String(old))?.[1] ?? unit;
  const [size, decimals] = UNITS[kept] ?? [whole / 100, 1];
  const amount = roundNumber(mm / size, decimals);
  return amount === 0 ? 0 : `${amount}${kept}`;
}

interface BoxSetting {
  /** Its keys, with those of any part under them. */
  keys: Fields;
  /** Its parent's inside, less its own margin. */
  area: Size;
  unit: string;
}

/** In a stack. A box stays held by the edges that hold it, and an axis that has not changed is not written. */
export function keysInStack(before: Rect, after: Rect, { keys, area, unit }: BoxSetting): KeyChanges {
  const changes: KeyChanges = {};
  for (const { at, size, start, end } of AXES) {
    const has = (key: string) => keys[key] !== undefined;
    const put = (key: string, was: number, now: number) => {
      if (!has(key) || Math.abs(now - was) > NOISE) changes[key] = lengthLike(now, keys[key], unit, area[size]);
    };
    const gapAtEnd = (rect: Rect) => area[size] - rect[at] - rect[size];
    const isSized = Math.abs(after[size] - before[size]) > NOISE;
    if (!isSized && Math.abs(after[at] - before[at]) <= NOISE) continue;
    // A box that reaches across by itself keeps doing so, between two edges.
    const spans = !has(size) && (has(start) ? has(end) : !has(end) && before[size] > area[size] - NOISE);
    const isBlank = !has(size) && [...FLOWS, 'text', 'icon', 'image', 'qr', 'show', 'use'].every((key) => !has(key));
    if (has(start) || !has(end)) put(start, before[at], after[at]);
    // Pulled out to its parent's far edge, it is held there, and needs no odd size.
    const reaches = isSized && has(start) && !has(end) && Math.abs(gapAtEnd(after)) <= NOISE;
    if (has(end) || spans || reaches) put(end, gapAtEnd(before), gapAtEnd(after));
    if (reaches) changes[size] = null;
    else if (!spans && (isSized || isBlank)) put(size, before[size], after[size]);
  }
  return changes;
}

/** In a row or column, where only its size is its own. A stated size takes the place of `grow`. */
export function keysInFlow(
  before: Size,
  after: Size,
  flow: 'row' | 'column' | 'table',
  { keys, area, unit }: BoxSetting,
): KeyChanges {
  const changes: KeyChanges = {};
  for (const { size } of AXES) {
    // A table's rows are as wide as it is.
    if (Math.abs(after[size] - before[size]) <= NOISE || (flow === 'table' && size === 'width')) continue;
    changes[size] = lengthLike(after[size], keys[size], unit, area[size]);
    if (keys.grow !== undefined && size === (flow === 'row' ? 'width' : 'height')) changes.grow = null;
  }
  return changes;
}

const takenAway = (keys: Fields, names: string[]): KeyChanges =>
  Object.fromEntries(names.filter((name) => keys[name] !== undefined).map((name) => [name, null]));

/** For a box that comes into a stack, and is to lie at `rect`. */
export function keysOnEnteringStack(rect: Rect, { keys, unit }: Pick<BoxSetting, 'keys' | 'unit'>): KeyChanges {
  const length = (mm: number) => lengthLike(mm, undefined, unit, 0);
  const sizes = AXES.flatMap(({ size }) => (String(keys[size]).includes('{{') ? [] : [[size, length(rect[size])]]));
  return {
    ...takenAway(keys, ['right', 'bottom', 'grow', 'align-self']),
    left: length(rect.x),
    top: length(rect.y),
    ...Object.fromEntries(sizes),
  };
}

export const keysOnEnteringFlow = (keys: Fields) => takenAway(keys, ['left', 'top', 'right', 'bottom', 'wrap-around']);
