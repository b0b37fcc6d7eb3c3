import { plural } from '../../model/diagnostics/message.ts';
import type { Fields } from '../../model/value.ts';
import { formatPercent, roundNumber } from '../../support/numbers.ts';
import { describeBounds, isWithin } from './bounds.ts';
import {
  chanceOfAll,
  checkConditionCount,
  copiesMatching,
  type DrawCondition,
  describeCondition,
  matchesWanted,
} from './draws.ts';
import { groupsOf, oneLine } from './groups.ts';
import { copiesIn } from './records.ts';
import type { Rule, RuleKind } from './rule.ts';

const CONDITION_KEYS = ['at-least', 'at-most', 'where'];

export const chance: RuleKind = {
  key: 'chance',
  takes: ['draw', ...CONDITION_KEYS, 'all', 'per'],
  everyTable: true,
  async check(rule) {
    const { id, noun } = rule.set;
    const bounds = rule.bounds('chance');
    if ([bounds.min, bounds.max].some((end) => Number.isFinite(end) && (end < 0 || end > 1))) {
      throw rule.fault('chance', 'a chance is from 0 to 1', 'Write 0.95, or 95%.');
    }
    const draw = Number(rule.needs('draw', '7'));
    const conditions = await conditionsOf(rule, draw);
    const unmet = conditions.find(({ matching }) => matching.size === 0);
    if (unmet) rule.failEmpty(`no ${noun} of ${id} matches ${rule.data.all ? oneLine(unmet.where) : '`where`'}`);
    // If nothing matches at only some sizes of table, the check goes on, and the chance there is 0.
    if (unmet && rule.players === rule.game.players?.max && !rule.reads('players')) return;
    for (const { rows, label } of groupsOf(rule, rule.inPlay())) {
      const total = copiesIn(rows);
      if (draw > total) {
        rule.fail(`${id} has ${plural(total, noun)}${label}, too few to draw ${draw}`);
        continue;
      }
      const found = rule.read(['all'], () => chanceOfAll(rows, conditions, draw, rule.gameScope.meter));
      const isExact = bounds.min === bounds.max && bounds.min % 1 !== 0;
      if (isWithin(isExact ? roundNumber(found, decimalsOf(rule.data.chance)) : found, bounds)) continue;
      const wanted = conditions.map(describeCondition).join(', and ');
      const hits = conditions.map((condition) => copiesMatching(rows, condition)).join(' and ');
      const expected = describeBounds(bounds, (end) => formatPercent(end, 6));
      rule.fail(
        `drawing ${draw} from ${id}${label} gives ${wanted} with a chance of ${formatPercent(found, 2)}, ` +
          `expected ${expected}; ${hits} of ${plural(total, noun)} match`,
      );
    }
  },
};

/** Those under `all`, or else the one that the rule's own keys make. */
async function conditionsOf(rule: Rule, draw: number): Promise<DrawCondition[]> {
  const all = rule.data.all as Fields[] | undefined;
  const stray = CONDITION_KEYS.find((key) => all && rule.data[key] !== undefined);
  if (stray)
    throw rule.fault(stray, `\`${stray}\` does not go beside \`all\``, 'Move it into a condition under `all`.');
  if (all) rule.read(['all'], () => checkConditionCount(all.length));
  else rule.needs('where', `${rule.set.noun}.cost <= 1`);
  const conditions: DrawCondition[] = [];
  for (const [index, typed] of (all ?? [rule.data]).entries()) {
    const keys = all ? ['all', index] : [];
    const { 'at-least': atLeast, 'at-most': atMost } = typed as Partial<Record<string, number>>;
    const wanted = rule.read([...keys, 'at-least'], () => matchesWanted(draw, atLeast, atMost));
    const test = await rule.expression([...keys, 'where'], rule.set);
    const matching = new Set(rule.inPlay().filter((row) => rule.chooses(test, row)));
    conditions.push({ ...wanted, where: String(typed.where), matching });
  }
  return conditions;
}

/** A lone chance is met to as many places as it was typed with, and to a whole percent at least. */
function decimalsOf(typed: unknown): number {
  const [, digits = '', percent] = /(?:\.(\d*))? *(%)?$/.exec(String(typed)) ?? [];
  return Math.max(2, digits.length + (percent ? 2 : 0));
}
