import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { nearest, plural, quote } from '../../model/diagnostics/message.ts';
import { within } from '../../model/diagnostics/origin.ts';
import { EACH_PLAYER, type MixedDeal } from '../../model/project/deal.ts';
import type { Entry } from '../../model/project/entry.ts';
import { Absent, describe, number } from '../../syntax/cel/values.ts';
import { type Bounds, describeBounds, isWithin } from './bounds.ts';
import { whereOf } from './groups.ts';
import { copiesIn } from './records.ts';
import { attemptRule, reportDoubts, reportFailures, withPlayers } from './report.ts';
import type { Rule } from './rule.ts';
import { DealtStock } from './stock.ts';

const SEVERAL = /\b(each|every(one|body)?|all|per|both|players|hands|seats)\b/i;
/** What every player has one of, unless it is singled out: "the first player", "the dealer's hand". */
const PERSONAL = /\b(player|hand|seat|their|your)\b/i;
const SINGLED_OUT =
  /\b(one|an?|\d+|(?!the\b)\w+ (player|seat)|(?!player)\w+['’]s|the (?!starting|opening|player)\w+ hand)\b/i;

/** Deals the steps out, in order, at every size of table. Returns those that deal from several components. */
export async function checkSetup(steps: readonly Rule[], problems: Problems): Promise<MixedDeal[]> {
  const broken = new Set<Rule>();
  const mixed = new Map<Rule, MixedDeal>();
  for (const step of steps)
    if (Array.isArray(step.data.from) && step.data.from.length > 1)
      mixed.set(step, { origin: step.origin, pool: new Set() });
  const deal = async (step: Rule, stock: DealtStock) => {
    for (const entry of (await dealStep(step, stock)).pool) mixed.get(step)?.pool.add(entry);
  };
  for (const players of steps[0]?.gameScope.playerCounts ?? []) {
    const stock = new DealtStock((steps[0] as Rule).gameScope.meter);
    for (const step of steps) {
      step.players = players;
      if (broken.has(step) || step.gameScope.meter.isSpent) continue;
      if (!(await attemptRule(step, problems, () => deal(step, stock)))) broken.add(step);
    }
  }
  for (const step of steps) {
    reportFailures(step, new Map([[undefined, step.failures]]), problems);
    reportDoubts(step, problems);
  }
  return [...mixed.values()];
}

/** What one step gives one player. `seat` is its `to`, unless that is each player. */
export interface HandDeal {
  pool: Entry[];
  amount: number;
  seat?: string;
}

/** The steps that deal to a player, at the fullest table. */
export async function dealHands(steps: readonly Rule[], problems: Problems): Promise<HandDeal[]> {
  const deals: HandDeal[] = [];
  let stock: DealtStock | undefined;
  for (const step of steps) {
    const to = String(step.data.to ?? '');
    await attemptRule(step, problems, async () => {
      const { pool, amount } = await dealStep(step, (stock ??= new DealtStock(step.gameScope.meter)));
      if (PERSONAL.test(to)) deals.push({ pool, amount, seat: to === EACH_PLAYER ? undefined : to });
    });
  }
  return deals;
}

/** Takes a step's records from the stock. One player or place is sure of `amount`, and with luck gets `mostToOne`. */
export async function dealStep(step: Rule, stock: DealtStock): Promise<HandDeal & { mostToOne: number }> {
  const { players, set, data } = step;
  const rows = await step.matching();
  const pool = rows.map(({ entry }) => entry);
  const hands = handsOf(step);
  const { min: left, max: most } = stock.leftIn(pool);
  const isAll = data.deal === 'all';
  const amount = isAll ? left : (await amountOf(step)) * hands;
  if (isAll) stock.takeAll(pool);
  else stock.take(pool, Math.min(amount, left));
  const source = `${set.id}${whereOf(step)}`;
  const isLuck = left < most;
  const fail = (message: string, remedy = 'Change the counts, or use `min-players`.') => {
    const hint = isLuck
      ? 'An earlier step may take these. Deal them first, or keep them out of it with `where`.'
      : remedy;
    step.fail(withPlayers(players) + message, { code: 'setup-failed', hint });
  };
  const rest = isAll ? { min: 0, max: 0 } : { min: left - amount, max: most - amount };
  const some = (range: Bounds) => (range.min < range.max ? `${range.min} to ` : '') + plural(range.max, set.noun);
  if (amount > left) {
    const before = copiesIn(rows) > left ? ` after the earlier steps, of ${copiesIn(rows)}` : '';
    const found = `${left} ${isLuck ? 'may be' : left === 1 ? 'is' : 'are'} ${before ? 'left' : 'there'}${before}`;
    fail(
      `this deals ${plural(amount, set.noun)} from ${source}, but ${found}: ${amount - left} short`,
      `Add to ${set.id}, or deal fewer.`,
    );
  } else if (isAll && (amount === 0 || amount % hands !== 0 || (isLuck && hands > 1))) {
    fail(`${some({ min: left, max: most })} from ${source} cannot be shared out evenly`);
  } else if (data.leaves !== undefined && ![rest.min, rest.max].every((end) => isWithin(end, step.bounds('leaves')))) {
    fail(`this leaves ${some(rest)} in ${source}, expected ${describeBounds(step.bounds('leaves'))}`);
  }
  return { pool, amount: Math.floor(amount / hands), mostToOne: (isAll ? most : amount) / hands };
}

function handsOf(step: Rule): number {
  const to = String(step.data.to ?? '');
  if (to !== EACH_PLAYER) {
    // Any other place is dealt to once, so one that sounds like several would pass by accident.
    const isPersonal = PERSONAL.test(to) && !SINGLED_OUT.test(to) && step.game.players?.max !== 1;
    if (!SEVERAL.test(to) && !isPersonal && !nearest(to, [EACH_PLAYER])) return 1;
    throw step.fault(
      'to',
      `${quote(to)} would be dealt to only once`,
      'Write `to: each player`. If one place is meant, say which, as in `to: one player` or `to: the market`.',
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
  const isFraction = typeof typed === 'string' && typeof amount === 'number' && amount > 0;
  const hint = isFraction ? `Round it down with floor(${typed}), or up with ceil(${typed}).` : undefined;
  step.fail(`${withPlayers(step.players)}deal is ${describe(amount)}, expected a whole number, 0 or more`, {
    code: 'setup-failed',
    at,
    hint,
  });
  return 0;
}
