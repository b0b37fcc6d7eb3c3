import { own } from './value.ts';

/** What reading a hidden field gives, and whatever is worked out from that. It is neither true nor false. */
export class Unknown {
  /** `shown` is the part of it that owes nothing to a hidden value, as "By " of "By {{secret}}". That much prints. */
  constructor(readonly shown?: unknown) {}
}

export const UNKNOWN = new Unknown();

/** A map's keys that are unknown, as against absent. A spread copies a symbol, but no loop or JSON meets it. */
const WITHHELD = Symbol('withheld');

type Withholding = { [WITHHELD]?: ReadonlyMap<string, Unknown> };

export function withhold<T extends object>(whole: T, unknowns: ReadonlyMap<string, Unknown>): T {
  return unknowns.size === 0 ? whole : Object.assign(whole, { [WITHHELD]: unknowns });
}

export const withheldFrom = (whole: unknown) => (whole as Withholding | undefined)?.[WITHHELD];

/** What a map or a list holds under a key, which may be Unknown. A value that has been laid over a withheld one is known. */
export function seenIn(whole: unknown, key: string): unknown {
  if (whole instanceof Unknown) return UNKNOWN;
  if (whole === undefined || whole === null) return undefined;
  const value = own(whole as Record<string, unknown>, key);
  const unknown = withheldFrom(whole)?.get(key);
  return unknown && (value === unknown.shown || value === '') ? unknown : value;
}

export function isUnknown(value: unknown): boolean {
  return value instanceof Unknown || (Array.isArray(value) && value.some(isUnknown));
}

/** As much of a value as may print. */
export function shownOf(value: unknown): unknown {
  if (value instanceof Unknown) return value.shown;
  return isUnknown(value) ? (value as unknown[]).map(shownOf) : value;
}

/** What `make` gives for as much of these values as may print. It is Unknown if any of them is. */
export function madeFrom(values: unknown[], make: (shown: unknown[]) => unknown): unknown {
  return isUnknown(values) ? new Unknown(make(values.map(shownOf))) : make(values);
}
