// Which of a deck's counts are worth a chart.
import type { Component } from '../model/project/component.ts';
import type { RecordView } from '../model/project/record-view.ts';
import { own } from '../model/value.ts';
import type { FieldStats } from '../pipeline/stats.ts';
import { groupBy } from '../support/group-by.ts';
import { sum } from '../support/numbers.ts';

/** The last bar, where there are too many. */
const THE_REST = /^\(\d+ others\)$/;
const NEARLY_ALL = 0.9;

export function tellingFields(fields: readonly FieldStats[], deck: Component, view: RecordView): FieldStats[] {
  const entries = deck.entries.filter(({ count }) => count > 0);
  // Each seat's copy of a card is a record, with the same name.
  const cards = [...groupBy(entries, (entry) => (view.text(entry, 'seat') ? entry.name : entry)).values()];
  const fewest = cards.reduce((least, same) => Math.min(least, sum(same.map(({ count }) => count))), Infinity);
  const isEven = entries.every(({ count }) => count === entries[0]?.count);
  const sortings = new Set<string>();
  return fields.filter((stats) => {
    const values = entries.map((entry) => view.text(entry, stats.field));
    if (!hasShape(stats, fewest) || (isEven && isNumbering(stats, values))) return false;
    // A field that is derived from another, such as a colour for each type, draws its chart again.
    const sorting = sortingBy(values);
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
function isNumbering({ summary }: FieldStats, values: readonly unknown[]): boolean {
  return (
    summary !== undefined && summary.max - summary.min + 1 === values.length && new Set(values).size === values.length
  );
}

/** The same for two fields that put the same cards together. */
function sortingBy(values: readonly unknown[]): string {
  const groups = [...new Set(values)];
  const numbers = new Map(groups.map((value, index) => [value, index]));
  return values.map((value) => numbers.get(value)).join();
}
