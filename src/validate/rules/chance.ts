import { plural } from '../../model/wording.ts';
import { formatPercent, roundNumber } from '../../support/numbers.ts';
import { chanceBetween, drawOdds } from '../../support/odds.ts';
import { describeBounds, isWithin } from './bounds.ts';
import { groupsOf, whereOf } from './groups.ts';
import { copiesIn } from './records.ts';
import type { RuleKind } from './rule.ts';

export const chance: RuleKind = {
  key: 'chance',
  takes: ['draw', 'at-least', 'at-most', 'where', 'per'],
  everyTable: true,
  async check(rule) {
    const { id, noun } = rule.set;
    const bounds = rule.bounds('chance');
    if ([bounds.min, bounds.max].some((end) => Number.isFinite(end) && (end < 0 || end > 1))) {
      throw rule.fault('chance', 'a chance is from 0 to 1', 'Write 0.95, or 95%.');
    }
    const draw = Number(rule.needs('draw', '7'));
    rule.needs('where', `${noun}.cost <= 1`);
    const max = Number(rule.data['at-most'] ?? Infinity);
    const min = Number(rule.data['at-least'] ?? (max === Infinity ? 1 : 0));
    if (min > Math.min(max, draw)) {
      throw rule.fault(
        'at-least',
        `at-least is ${min}, which is more than \`${min > max ? 'at-most' : 'draw'}\``,
        'Lower it.',
      );
    }
    const matching = new Set(await rule.someMatching());
    // With no match at only some tables, the chance there is 0.
    if (matching.size === 0 && rule.players === rule.game.players?.max && !rule.reads('players')) return;
    for (const { rows, label } of groupsOf(rule, rule.inPlay())) {
      const [total, hits] = [copiesIn(rows), copiesIn(rows.filter((row) => matching.has(row)))];
      if (draw > total) {
        rule.fail(`${id} has ${plural(total, noun)}${label}, too few to draw ${draw}`);
        continue;
      }
      const found = chanceBetween(drawOdds(total, hits, draw), min, max);
      const isExact = bounds.min === bounds.max && bounds.min % 1 !== 0;
      if (isWithin(isExact ? roundNumber(found, decimalsOf(rule.data.chance)) : found, bounds)) continue;
      const wanted = describeBounds({ min: min || -Infinity, max });
      const expected = describeBounds(bounds, (end) => formatPercent(end, 6));
      rule.fail(
        `drawing ${draw} from ${id}${label} gives ${wanted}${whereOf(rule)} with a chance of ${formatPercent(found, 2)}, ` +
          `expected ${expected}; ${hits} of ${plural(total, noun)} match`,
      );
    }
  },
};

/** A lone chance is met to as many places as it was typed with, and to a whole percent at least. */
function decimalsOf(typed: unknown): number {
  const [, digits = '', percent] = /(?:\.(\d*))? *(%)?$/.exec(String(typed)) ?? [];
  return Math.max(2, digits.length + (percent ? 2 : 0));
}
