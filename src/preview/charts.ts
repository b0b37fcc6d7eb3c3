import { shownGame, targetNames } from '../pipeline/inspect/shown-game.ts';
import type { GameState } from '../pipeline/live/live-game.ts';
import { type DeckStats, statsOf } from '../pipeline/stats.ts';
import { roundNumber } from '../support/numbers.ts';
import type { Chart, DeckCharts } from './protocol.ts';

/** Longer labels do not fit under a column. */
const LONGEST_AXIS_LABEL = 4;

export async function chartsOf({ kit }: GameState): Promise<DeckCharts[]> {
  if (!kit) return [];
  const game = shownGame(kit);
  return (await statsOf([game])).map(({ id, title, copies, fields }) => ({
    id,
    title,
    copies,
    charts: fields
      .filter(({ field }) => !kit.view.isHidden(field))
      .map((one) => chartOf(one, targetNames(game.directory.get(id) ?? [], one.field))),
  }));
}

function chartOf(
  { field, kind, bars, absent, summary }: DeckStats['fields'][number],
  names: Map<string, string>,
): Chart {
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
