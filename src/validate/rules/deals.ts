import { within } from '../../model/diagnostics/origin.ts';
import { type DealtStep, EACH_PLAYER } from '../../model/project/deal.ts';
import type { Game } from '../../model/project/project.ts';
import type { Fields } from '../../model/value.ts';
import { GameScope } from './game-scope.ts';
import { Rule } from './rule.ts';
import { dealStep } from './setup.ts';
import { DealtStock } from './stock.ts';

/** What each step of `setup` comes to, at tables of up to `most`. The game must have passed its checks. */
export async function dealsOf(game: Game, most = Infinity): Promise<DealtStep[]> {
  const scope = new GameScope(game);
  const tables = scope.playerCounts.filter((players = 0) => players <= most);
  const stocks = new Map(tables.map((players) => [players, new DealtStock(scope.meter)]));
  const deals: DealtStep[] = [];
  for (const [index, data] of ((game.data.setup ?? []) as Fields[]).entries()) {
    const step = new Rule(data, within(game.origin, 'setup', index), scope, undefined, 'from');
    const { components, id } = step.set;
    const isToEach = data.to === EACH_PLAYER;
    const deal: DealtStep = {
      from: components.length > 0 ? components.map(({ title }) => title) : [id],
      where: data.where?.toString(),
      to: isToEach ? undefined : data.to?.toString(),
      isToEach,
      isAll: data.deal === 'all',
      tables: new Map(),
    };
    for (const [players, stock] of stocks) {
      step.players = players;
      const { pool, mostToOne } = await dealStep(step, stock);
      deal.tables.set(players, { pool, amount: mostToOne });
    }
    deals.push(deal);
  }
  return deals;
}
