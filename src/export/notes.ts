import { within } from '../model/diagnostics/origin.ts';
import type { DealtStep } from '../model/project/deal.ts';
import type { RecordView } from '../model/project/record-view.ts';

export function placeDealtTo({ to }: DealtStep, view: RecordView): string | undefined {
  return to && view.say(to, within(view.game.origin, 'setup'), view.game.id, 'setup');
}

/** A step of the set-up, as a line for the players to follow. */
export function describeDeal(deal: DealtStep, view: RecordView): string {
  const { from, where, isToEach, isAll, tables } = deal;
  const [to, { tabletop }] = [placeDealtTo(deal, view), view.phrases];
  const amounts = [...tables].map(([players = 0, { amount }]) => ({ players, amount }));
  const varies = new Set(amounts.map(({ amount }) => amount)).size > 1;
  const stated = () =>
    varies
      ? amounts.map(({ amount, players }) => tabletop.atTable(amount, players)).join(', ')
      : String(amounts[0]?.amount);
  const amount = isAll ? tabletop.all : stated();
  const source = from.join(' + ') + (where === undefined ? '' : ` (${where})`);
  if (isToEach) return tabletop.dealToEach(amount, source);
  return to === undefined ? tabletop.deal(amount, source) : tabletop.dealTo(amount, source, to);
}
