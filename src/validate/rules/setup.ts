import type { Problems } from '../../model/diagnostic.ts';
import type { Entry } from '../../model/entry.ts';
import { within } from '../../model/origin.ts';
import { nearest, plural, quote } from '../../model/wording.ts';
import { MAKING } from '../../syntax/cel/meter.ts';
import { Absent, describe, number } from '../../syntax/cel/values.ts';
import { describeBounds, isWithin } from './bounds.ts';
import { whereOf } from './groups.ts';
import { attemptRule, describePlayers, reportDoubts, reportFailures } from './report.ts';
import type { Rule } from './rule.ts';

const EACH_PLAYER = 'each player';

/** What a step takes, and the records that it may take them from. */
interface Deal {
  pool: Set<Entry>;
  amount: number;
}

/** Deals the steps out, in order, at every size of table. */
export async function checkSetup(steps: readonly Rule[], problems: Problems): Promise<void> {
  const broken = new Set<Rule>();
  for (const players of steps[0]?.gameScope.playerCounts ?? []) {
    const deals: Deal[] = [];
    for (const step of steps) {
      step.players = players;
      if (broken.has(step) || step.gameScope.meter.isSpent) continue;
      if (!(await attemptRule(step, problems, () => dealStep(step, deals)))) broken.add(step);
    }
  }
  for (const step of steps) {
    reportFailures(step, new Map([[undefined, step.failures]]), problems);
    reportDoubts(step, problems);
  }
}

async function dealStep(step: Rule, deals: Deal[]): Promise<void> {
  const { players, set, data } = step;
  const pool = new Set((await step.matching()).map(({ entry }) => entry));
  const hands = handsOf(step);
  const left = leftIn(pool, deals, step);
  const amount = data.deal === 'all' ? left : (await amountOf(step)) * hands;
  deals.push({ pool, amount: Math.min(amount, left) });
  const table = players === undefined ? '' : `with ${describePlayers([players])}, `;
  const source = `${set.id}${whereOf(step)}`;
  const fail = (message: string, hint: string) => step.fail(table + message, { code: 'setup-failed', hint });
  if (amount > left) {
    const before = copies(pool) > left ? ` after the earlier steps, of ${copies(pool)}` : '';
    const found = `${left} ${left === 1 ? 'is' : 'are'} ${before ? 'left' : 'there'}${before}`;
    fail(
      `this deals ${plural(amount, set.noun)} from ${source}, but ${found}: ${amount - left} short`,
      `Add to ${set.id}, or deal fewer.`,
    );
  } else if (amount % hands !== 0 || (data.deal === 'all' && amount === 0)) {
    fail(
      `${plural(amount, set.noun)} from ${source} cannot be shared out evenly`,
      'Change the counts, or use `min-players`.',
    );
  } else if (data.leaves !== undefined && !isWithin(left - amount, step.bounds('leaves'))) {
    const expected = describeBounds(step.bounds('leaves'));
    fail(
      `this leaves ${plural(left - amount, set.noun)} in ${source}, expected ${expected}`,
      'Change the counts, or use `min-players`.',
    );
  }
}

function handsOf(step: Rule): number {
  const to = String(step.data.to ?? '');
  if (to !== EACH_PLAYER) {
    // Any other place is dealt to once, so one that sounds like several would pass by accident.
    if (!/\b(each|every|all|per|players)\b/i.test(to) && !nearest(to, [EACH_PLAYER])) return 1;
    throw step.fault(
      'to',
      `${quote(to)} would be dealt to only once`,
      'Write `to: each player`, or deal the whole number to one place.',
    );
  }
  if (step.players !== undefined) return step.players;
  throw step.fault('to', 'the game does not say how many play', 'Add `players: 2-4` to the game.');
}

async function amountOf(step: Rule): Promise<number> {
  const typed = step.data.deal;
  const amount = typeof typed === 'number' ? typed : step.evaluate(await step.expression(['deal']), number);
  if (!(amount instanceof Absent) && Number.isInteger(amount) && amount >= 0) return amount;
  const at = within(step.origin, 'deal');
  const table = step.players === undefined ? '' : `with ${describePlayers([step.players])}, `;
  step.fail(`${table}deal is ${describe(amount)}, expected a whole number, 0 or more`, { code: 'setup-failed', at });
  return 0;
}

function copies(pool: Set<Entry>): number {
  return [...pool].reduce((total, { count }) => total + count, 0);
}

/**
 * The most that can still be taken from `pool`. Each pool that holds it must also serve the earlier deals that lie
 * within it, and so must all the pools that overlap it, taken together.
 */
function leftIn(pool: Set<Entry>, deals: readonly Deal[], { gameScope }: Rule): number {
  const isInside = (inner: Set<Entry>, outer: Set<Entry>) => {
    gameScope.meter.spend(MAKING + inner.size);
    return [...inner].every((entry) => outer.has(entry));
  };
  const overlapping = deals.map((deal) => deal.pool).filter((other) => [...other].some((entry) => pool.has(entry)));
  const unions = [...overlapping.map((other) => [other]), overlapping].map(
    (others) => new Set([pool, ...others].flatMap((each) => [...each])),
  );
  const spare = (outer: Set<Entry>) =>
    deals.reduce((rest, deal) => rest - (isInside(deal.pool, outer) ? deal.amount : 0), copies(outer));
  return Math.max(0, Math.min(...[pool, ...unions].map(spare)));
}
