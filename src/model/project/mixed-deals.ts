import type { Origin } from '../diagnostics/origin.ts';
import type { Entry } from './entry.ts';

/** A step of `setup` that deals from several components at once. */
export interface MixedDeal {
  origin: Origin;
  /** The records that it may deal, at any size of table. */
  pool: Set<Entry>;
}

const deals = new WeakMap<Entry, Map<Origin, MixedDeal>>();

/** Only the rules can work out a pool, and only the proof stage sees its backs. */
export function noteMixedDeal(origin: Origin, pool: readonly Entry[]): void {
  const known = pool.map((entry) => deals.get(entry)?.get(origin)).find(Boolean);
  const deal = known ?? { origin, pool: new Set<Entry>() };
  for (const entry of pool) {
    deal.pool.add(entry);
    deals.set(entry, (deals.get(entry) ?? new Map()).set(origin, deal));
  }
}

export function mixedDealsOf(entry: Entry): MixedDeal[] {
  return [...(deals.get(entry)?.values() ?? [])];
}
