import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../model/diagnostics/message.ts';
import { compareNumbers, tidyNumber } from '../support/numbers.ts';
import { Absent } from '../syntax/cel/values.ts';
import type { GameScope } from '../validate/rules/game-scope.ts';
import type { RecordSet, RuleRow } from '../validate/rules/records.ts';

type Score = number | string | boolean;

interface RankedRecord {
  id: string;
  name: string;
  count: number;
}

export interface Ranking {
  /** The expression. */
  by: string;
  /** The greatest number first, true before false, and text by the alphabet. Equal values share a `place`. */
  records: (RankedRecord & { place: number; value: Score })[];
  /** Those for which it cannot be worked out. */
  unranked: (RankedRecord & { reason: string })[];
}

/** A Fault of `rank`, and not of another part of the query. */
export class RankFault extends Fault {}

const alphabet = new Intl.Collator('en', { numeric: true });

function compare(a: Score, b: Score): number {
  return typeof a === 'string' ? alphabet.compare(a, String(b)) : compareNumbers(Number(b), Number(a));
}

/** Throws a RankFault where the slip is in the expression, and not in some of the records. */
export async function rankRows(
  by: string,
  rows: readonly RuleRow[],
  set: RecordSet,
  scope: GameScope,
  players?: number,
): Promise<Ranking> {
  const results = await resultsOf(by, rows, set, scope, players).catch((error) => {
    throw error instanceof Fault ? new RankFault(error.code, error.message, error.hint) : error;
  });
  // A cost of X has no place among numbers.
  const kind = ['number', 'string', 'boolean'].find((type) => results.some((result) => typeof result === type));
  const ranking: Ranking = { by, records: [], unranked: [] };
  for (const [index, { entry }] of rows.entries()) {
    const [record, value] = [{ id: entry.id, name: entry.name, count: entry.count }, results[index]];
    if (typeof value === kind) ranking.records.push({ ...record, place: 0, value: value as Score });
    else ranking.unranked.push({ ...record, reason: reasonFor(value, kind) });
  }
  ranking.records.sort((a, b) => compare(a.value, b.value));
  for (const [index, record] of ranking.records.entries()) {
    const last = ranking.records[index - 1];
    record.place = last && compare(last.value, record.value) === 0 ? last.place : index + 1;
  }
  return ranking;
}

async function resultsOf(by: string, rows: readonly RuleRow[], set: RecordSet, scope: GameScope, players?: number) {
  const expression = await scope.compile(by, set);
  const slip = expression.doubts.find(({ shape, literal }) => shape.isNear(literal));
  if (slip) {
    const hint = suggest(slip.literal, slip.shape.values.map(String));
    throw new Fault('impossible-value', `${slip.shape.name} is never ${quote(slip.literal)}`, hint);
  }
  const globals = scope.globals(players);
  const results = rows.map(({ values }): Score | Absent | Fault => {
    try {
      return scoreOf(expression.evaluate(globals, values));
    } catch (error) {
      if (!(error instanceof Fault) || error.code === 'over-limit') throw error;
      return error;
    }
  });
  const fault = results.find((result) => result instanceof Fault);
  if (!fault || results.some((result) => typeof result !== 'object')) return results;
  const { name } = (rows[results.indexOf(fault)] as RuleRow).entry;
  throw new Fault(fault.code, `${fault.message}, for ${quote(name)}`, fault.hint);
}

function scoreOf(value: unknown): Score | Absent {
  if (typeof value === 'number') return tidyNumber(value);
  if (typeof value !== 'object' || value instanceof Absent) return value as Score | Absent;
  const hint = 'Make one number of it, as with size(...) or sum(...), or pick one of its fields.';
  throw new Fault('bad-expression', `this gives a ${Array.isArray(value) ? 'list' : 'map'}, which has no order`, hint);
}

function reasonFor(result: Score | Absent | Fault | undefined, kind?: string): string {
  if (result instanceof Absent) return `it has no ${result.field}`;
  return result instanceof Fault
    ? result.message
    : `${quote(result)} is not ${kind === 'number' ? 'a number' : 'text'}`;
}
