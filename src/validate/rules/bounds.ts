import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { asNumber, isFields, type Value } from '../../model/value.ts';
import { compareNumbers, tidyNumber } from '../../support/numbers.ts';

export interface Bounds {
  min: number;
  max: number;
}

/** A number, a range such as `2-5`, or `{ min, max }`. Throws a Fault. */
export function parseBounds(typed: Value): Bounds {
  const range = /^(-?[\d.]+%?) *(?:-|–|\.\.) *(-?[\d.]+%?)$/.exec(String(typed));
  // In 50-60% the sign serves both ends. In 0.5-60% it may not, and that stays a half.
  const isShared =
    range?.[2]?.endsWith('%') && (Number(range[1]) >= 1 || Number(range[1]) > Number.parseFloat(range[2]) / 100);
  const ends = isFields(typed)
    ? [typed.min, typed.max]
    : range
      ? [range[1] + (isShared ? '%' : ''), range[2]]
      : [typed, typed];
  const [min = -Infinity, max = Infinity] = ends.map((end) => (end === undefined ? end : parseEnd(end)));
  if (ends.every((end) => end === undefined))
    throw new Fault('bad-rule', 'this sets no limit', 'Give `min`, `max` or both.');
  if (min > max) throw new Fault('bad-rule', `no number is at least ${min} and at most ${max}`, 'Swap the two.');
  return { min, max };
}

function parseEnd(typed: Value): number {
  const isPercent = String(typed).endsWith('%');
  const number = asNumber(isPercent ? String(typed).slice(0, -1).trim() : typed);
  if (number !== undefined) return isPercent ? tidyNumber(number / 100) : number;
  throw new Fault(
    'bad-rule',
    `${quote(typed)} is not a number`,
    'Write a number, a range such as 2-5, or { min: 2, max: 5 }.',
  );
}

export function isWithin(value: number, { min, max }: Bounds): boolean {
  return compareNumbers(value, min) >= 0 && compareNumbers(value, max) <= 0;
}

/** "24", "at least 2" or "2 to 5". */
export function describeBounds({ min, max }: Bounds, format: (value: number) => string = String): string {
  if (min === max) return format(min);
  if (max === Infinity) return `at least ${format(min)}`;
  return min === -Infinity ? `at most ${format(max)}` : `${format(min)} to ${format(max)}`;
}
