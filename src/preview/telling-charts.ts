// Which of a deck's counts are worth a chart.
import type { Component } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { own } from '../model/value.ts';
import type { FieldStats } from '../pipeline/stats.ts';
import { groupBy } from '../support/group-by.ts';
import { sum } from '../support/numbers.ts';

/** The last bar, where there are too many. */
const THE_REST = /^\(\d+ others\)$/;
const NEARLY_ALL = 0.9;

export function tellingFields(fields: readonly FieldStats[], deck: Component): FieldStats[] {
  const entries = deck.entries.filter(({ count }) => count > 0);
  // Each seat's copy of a card is a record, with the same name.
  const cards = [...groupBy(entries, (entry) => (own(entry.fields, 'seat') ? entry.name : entry)).values()];
  const fewest = cards.reduce((least, same) => Math.min(least, sum(same.map(({ count }) => count))), Infinity);
  const sortings = new Set<string>();
  return fields.filter((stats) => {
    if (!hasShape(stats, fewest) || isNumbering(stats, entries)) return false;
    // A field that is derived from another, such as a colour for each type, draws its chart again.
    const sorting = sortingBy(stats.field, entries);
    const isEcho = stats.kind === 'values' && entries.some(({ formulas }) => own(formulas, stats.field));
    return !(isEcho && sortings.has(sorting)) && sortings.add(sorting);
  });
}

/** Not if all the cards are in one bar, nor if nearly each has a bar of its own. A card has at least `fewest` copies. */
function hasShape({ bars, absent }: FieldStats, fewest: number): boolean {
  const single = bars.filter(({ label }) => !THE_REST.test(label));
  const cards = single.filter(({ copies }) => copies > 0).map(({ copies }) => copies / fewest);
  if (cards.length === 1 && absent === 0) return false;
  if (Math.max(...cards) > 2) return true;
  return single.length === bars.length && cards.filter((count) => count <= 1).length < NEARLY_ALL * cards.length;
}

/** Whether it only numbers the cards in turn. */
function isNumbering({ field, summary }: FieldStats, entries: readonly Entry[]): boolean {
  const isEven = entries.every(({ count }) => count === entries[0]?.count);
  if (!summary || !isEven || summary.max - summary.min + 1 !== entries.length) return false;
  return new Set(entries.map(({ fields }) => own(fields, field))).size === entries.length;
}

/** The same for two fields that put the same cards together. */
function sortingBy(field: string, entries: readonly Entry[]): string {
  const groups = new Map<string, number>();
  const groupOf = (value: string) => groups.get(value) ?? groups.set(value, groups.size).get(value);
  return entries.map(({ fields }) => groupOf(String(own(fields, field)))).join();
}
