import type { Entry } from '../../model/project/entry.ts';
import { groupBy } from '../../support/group-by.ts';
import { MAKING, type Meter } from '../../syntax/cel/meter.ts';
import type { Bounds } from './bounds.ts';

/** What a step takes, and the records that it may take them from. */
interface Deal {
  pool: Set<Entry>;
  amount: number;
}

/** Copies that the same deals may take: how many are spare, and how many each deal has taken. */
interface Heap {
  spare: number;
  taken: Map<Deal, number>;
}

const copiesOf = (entries: readonly Entry[]) => entries.reduce((total, { count }) => total + count, 0);

/** What a set-up has dealt so far, over every way that the shuffles could fall. */
export class DealtStock {
  readonly #deals: Deal[] = [];
  readonly #emptied = new Set<Entry>();

  constructor(readonly meter: Meter) {}

  /** `amount` must be there after any shuffle. */
  take(pool: readonly Entry[], amount: number): void {
    this.#deals.push({ pool: this.#remaining(pool), amount });
  }

  takeAll(pool: readonly Entry[]): void {
    for (const entry of pool) this.#emptied.add(entry);
  }

  /** The fewest and the most copies that can be left. */
  leftIn(pool: readonly Entry[]): Bounds {
    const inside = this.#remaining(pool);
    this.meter.spend(this.#deals.reduce((steps, deal) => steps + MAKING + deal.pool.size, 0));
    const outside = new Set(this.#deals.flatMap((deal) => [...deal.pool].filter((entry) => !inside.has(entry))));
    const dealt = this.#deals.reduce((total, { amount }) => total + amount, 0);
    const copies = copiesOf([...inside]);
    return { min: copies - this.#mostTaken(inside), max: copies - (dealt - this.#mostTaken(outside)) };
  }

  #remaining(pool: readonly Entry[]): Set<Entry> {
    return new Set(pool.filter((entry) => !this.#emptied.has(entry)));
  }

  /** The most of these that the deals can take between them: a maximum flow. */
  #mostTaken(entries: Set<Entry>): number {
    const deals = this.#deals;
    this.meter.spend(entries.size * deals.length);
    const alike = groupBy([...entries], (entry) => deals.map(({ pool }) => Number(pool.has(entry))).join(''));
    const heaps = [...alike.values()].map((group): Heap => {
      const takers = deals.filter(({ pool }) => pool.has(group[0] as Entry));
      return { spare: copiesOf(group), taken: new Map(takers.map((deal) => [deal, 0])) };
    });
    let total = 0;
    for (const deal of deals) {
      let [wanted, got] = [deal.amount, 1];
      for (; wanted > 0 && got > 0; wanted -= got) got = this.#draw(deal, wanted, heaps, new Set());
      total += deal.amount - wanted;
    }
    return total;
  }

  /** Gives `deal` up to `wanted` copies from one heap, if need be by sending another deal elsewhere. */
  #draw(deal: Deal, wanted: number, heaps: readonly Heap[], moved: Set<Deal>): number {
    moved.add(deal);
    this.meter.spend(MAKING + heaps.length);
    for (const heap of heaps.filter(({ taken }) => taken.has(deal))) {
      this.meter.spend(heap.taken.size);
      let got = Math.min(wanted, heap.spare);
      heap.spare -= got;
      for (const [other, held] of heap.taken) {
        if (got > 0 || held === 0 || moved.has(other)) continue;
        got = this.#draw(other, Math.min(wanted, held), heaps, moved);
        heap.taken.set(other, (heap.taken.get(other) as number) - got);
      }
      if (got === 0) continue;
      heap.taken.set(deal, (heap.taken.get(deal) as number) + got);
      return got;
    }
    return 0;
  }
}
