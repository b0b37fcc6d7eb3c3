import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit } from '../../model/diagnostics/limits.ts';
import { groupBy } from '../../support/group-by.ts';
import { chanceBetween, drawOdds, jointChance, jointSteps } from '../../support/odds.ts';
import type { Meter } from '../../syntax/cel/meter.ts';
import { type Bounds, describeBounds } from './bounds.ts';
import { oneLine } from './groups.ts';
import { copiesIn, type RuleRow } from './records.ts';

const MOST_CONDITIONS = 8;
const MOST_STEPS = 10_000_000;

/** How many cards of a draw must match `where`. */
export interface DrawCondition extends Bounds {
  where: string;
  matching: ReadonlySet<RuleRow>;
}

/** `at-least` and `at-most`, with their defaults. Throws a Fault. */
export function matchesWanted(draw: number, atLeast?: number, atMost?: number): Bounds {
  const max = atMost ?? Infinity;
  const min = atLeast ?? (atMost === undefined ? 1 : 0);
  if (min <= Math.min(max, draw)) return { min, max };
  throw new Fault(
    'bad-rule',
    `at-least is ${min}, which is more than \`${min > max ? 'at-most' : 'draw'}\``,
    'Lower it.',
  );
}

export function checkConditionCount(count: number): void {
  checkLimit(count, MOST_CONDITIONS, 'conditions on one draw', 'Ask about fewer at once.');
}

export function describeCondition({ min, max, where }: DrawCondition): string {
  return `${describeBounds({ min: min === 0 && max < Infinity ? -Infinity : min, max })} where ${oneLine(where)}`;
}

export function copiesMatching(rows: readonly RuleRow[], { matching }: DrawCondition): number {
  return copiesIn(rows.filter((row) => matching.has(row)));
}

/** The exact chance that one draw from `rows` meets every condition. Throws a Fault, before any long work. */
export function chanceOfAll(
  rows: readonly RuleRow[],
  conditions: readonly DrawCondition[],
  draw: number,
  meter: Meter,
): number {
  const total = copiesIn(rows);
  const [first, second] = conditions;
  if (first && !second) return chanceBetween(drawOdds(total, copiesMatching(rows, first), draw), first.min, first.max);
  const meetsOf = (row: RuleRow) => conditions.map(({ matching }) => matching.has(row));
  const classes = [...groupBy(rows, (row) => meetsOf(row).join()).values()]
    .map((alike) => ({ copies: copiesIn(alike), meets: meetsOf(alike[0] as RuleRow) }))
    .filter(({ meets }) => meets.includes(true));
  const steps = jointSteps(classes, conditions, draw);
  checkLimit(
    steps,
    MOST_STEPS,
    'steps to work out one chance',
    'Draw fewer, use fewer conditions, or leave out an `at-most`.',
  );
  meter.spend(steps);
  return jointChance(total, classes, conditions, draw);
}
