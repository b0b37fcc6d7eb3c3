// Texts read one another in any order, so each is worked out when it is first asked for.
import { shownOf, Unknown, withheldFrom, withhold } from '../../model/unknown.ts';
import type { Fields } from '../../model/value.ts';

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

/** All of a mirror as plain data, with what is Unknown withheld. */
export function settled<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  return overlaid(Array.isArray(value) ? [] : {}, value, Object.keys(value)) as T;
}

/** Settles these keys of a mirror into `whole`, which is a copy of what was typed or is empty. */
export function overlaid<T extends object>(whole: T, from: object, keys: readonly string[]): T {
  const unknowns = new Map(withheldFrom(from));
  for (const key of keys) {
    const item = (from as Fields)[key];
    const shown = settled(shownOf(item));
    if (item instanceof Unknown) unknowns.set(key, new Unknown(shown));
    if (shown === undefined) Reflect.deleteProperty(whole, key);
    // An assignment would not do for a key called `__proto__`.
    else Object.defineProperty(whole, key, { enumerable: true, writable: true, configurable: true, value: shown });
  }
  return withhold(whole, unknowns);
}
