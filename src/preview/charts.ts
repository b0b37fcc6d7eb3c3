import type { Component } from '../model/project/component.ts';
import { shownGame, targetNames } from '../pipeline/inspect/shown-game.ts';
import type { GameState } from '../pipeline/live/live-game.ts';
import { type FieldStats, statsOf } from '../pipeline/stats.ts';
import { roundNumber } from '../support/numbers.ts';
import { numbersOf } from './deck-numbers.ts';
import type { Chart, DeckCharts } from './protocol.ts';
import { tellingFields } from './telling-charts.ts';

/** Longer labels do not fit under a column. */
const LONGEST_AXIS_LABEL = 4;

export async function chartsOf({ kit }: GameState): Promise<DeckCharts[]> {
  if (!kit) return [];
  const game = shownGame(kit);
  return (await statsOf([game])).map(({ id, title, copies, fields }) => {
    const deck = game.components.find((component) => component.id === id) as Component;
    const shown = fields.filter(({ field }) => !kit.view.isHidden(field));
    const charts = tellingFields(shown, deck, kit.view).map((one) =>
      chartOf(one, targetNames(deck.entries, one.field)),
    );
    const items = kit.items.filter(({ component }) => component.id === id);
    return { id, title, copies, charts, numbers: numbersOf(items, kit.view) };
  });
}

function chartOf({ field, kind, bars, absent, summary }: FieldStats, names: Map<string, string>): Chart {
  const notes = [
    summary && `mean ${roundNumber(summary.mean, 2)}, median ${summary.median}`,
    absent > 0 && `${absent} without`,
  ];
  return {
    title: field,
    kind: kind === 'curve' && bars.every(({ label }) => label.length <= LONGEST_AXIS_LABEL) ? 'curve' : 'tally',
    note: notes.filter(Boolean).join(' · '),
    bars: bars.map(({ label, copies }) => ({ label: names.get(label) ?? label, count: copies })),
  };
}
