import type { Snapshot } from '../pipeline/live/live-game.ts';
import { type DeckStats, statsOf } from '../pipeline/stats.ts';
import { roundNumber } from '../support/numbers.ts';
import type { Chart, DeckCharts } from './protocol.ts';

/** Longer labels do not fit under a column. */
const LONGEST_AXIS_LABEL = 4;

export async function chartsOf({ kit }: Snapshot): Promise<DeckCharts[]> {
  if (!kit) return [];
  // A broken deck is charted as it is pictured: as it last was.
  const pictured = new Map(kit.items.map(({ component }) => [component.id, component]));
  const { view } = kit;
  const components = kit.game.components.map((current) => {
    const component = pictured.get(current.id) ?? current;
    return { ...component, entries: component.entries.map((entry) => view.entry(entry)) };
  });
  const directory = new Map([...kit.game.directory, ...components.map(({ id, entries }) => [id, entries] as const)]);
  return (await statsOf([{ ...kit.game, components, directory }])).map(({ id, title, copies, fields }) => ({
    id,
    title,
    copies,
    charts: fields.filter(({ field }) => !view.isHidden(field)).map(chartOf),
  }));
}

function chartOf({ field, kind, bars, absent, summary }: DeckStats['fields'][number]): Chart {
  const notes = [
    summary && `mean ${roundNumber(summary.mean, 2)}, median ${summary.median}`,
    absent > 0 && `${absent} without`,
  ];
  return {
    title: field,
    kind: kind === 'curve' && bars.every(({ label }) => label.length <= LONGEST_AXIS_LABEL) ? 'curve' : 'tally',
    note: notes.filter(Boolean).join(' · '),
    bars: bars.map(({ label, copies }) => ({ label, count: copies })),
  };
}
