// Texts read one another in any order, so each is worked out when it is first asked for.
import { shownOf, Unknown, withheldFrom, withhold } from '../../model/unknown.ts';
import type { Value } from '../../model/value.ts';

/** A map or list with the keys of `typed`, each of which holds what `read` gives for it. That may be Unknown. */
export function mirror<T extends object>(typed: T, read: (key: string) => unknown): T {
  const known = new Map<string, unknown>();
  const isKey = (key: string | symbol) => typeof key === 'string' && {}.propertyIsEnumerable.call(typed, key);
  return new Proxy(typed, {
    get(_, key: string) {
      if (!isKey(key)) return Reflect.get(typed, key);
      if (!known.has(key)) known.set(key, read(key));
      return known.get(key);
    },
  });
}

/** All of a mirror as plain data, with what is Unknown withheld. Of its own keys, only the `wanted` are worked out. */
export function settled<T>(value: T, wanted?: (key: string) => boolean, typed: object = {}): T {
  if (typeof value !== 'object' || value === null) return value;
  const whole = (Array.isArray(value) ? [] : {}) as Record<string, unknown>;
  const unknowns = new Map(withheldFrom(value));
  for (const key of Object.keys(value)) {
    const item = ((wanted?.(key) === false ? typed : value) as Record<string, unknown>)[key];
    const shown = wanted?.(key) === false ? item : (settled(shownOf(item)) as Value | undefined);
    if (item instanceof Unknown) unknowns.set(key, new Unknown(shown));
    if (shown !== undefined) Object.defineProperty(whole, key, { ...PLAIN, value: shown });
  }
  return withhold(whole, unknowns) as T;
}

/** As an assignment makes it, which would not do for a key called `__proto__`. */
const PLAIN = { enumerable: true, writable: true, configurable: true };
