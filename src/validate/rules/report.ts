import { readAllow } from '../../model/diagnostics/allow.ts';
import { Fault, type Problems, type Subject } from '../../model/diagnostics/diagnostic.ts';
import { listSome, quote, suggest } from '../../model/diagnostics/message.ts';
import { describeOrigin, type Origin, within } from '../../model/diagnostics/origin.ts';
import { groupBy } from '../../support/group-by.ts';
import { identifier } from '../../syntax/cel/shape.ts';
import type { Skipped } from '../../syntax/cel/values.ts';
import { nameOf, oneLine } from './groups.ts';
import { nearMissesOf } from './near-misses.ts';
import type { RecordSet, RuleRow } from './records.ts';
import { type Failure, type Rule, RuleFault, Unprovable } from './rule.ts';

/** Past this many for one rule, the rest share a message. */
const MOST_FAILURES = 50;

function subjectOf(rule: Rule, row?: RuleRow): Subject | undefined {
  const component = row ? row.component : rule.owner;
  return component && { component, entry: row?.entry };
}

/** Runs `check`, and reports a fault in the rule itself. False if the rule could not be checked. */
export async function attemptRule(rule: Rule, problems: Problems, check: () => void | Promise<void>): Promise<boolean> {
  try {
    await check();
    return true;
  } catch (error) {
    if (error instanceof Unprovable) return false;
    if (!(error instanceof Fault)) throw error;
    const { at = rule.origin, row } = error instanceof RuleFault ? error : ({} as Partial<RuleFault>);
    // A value that does not suit its field's type has been reported already.
    if (row && problems.isFaulty(row.entry.origin)) return false;
    const message = row
      ? `${error.message}, for ${quote(row.entry.name)} (${describeOrigin(row.entry.origin)})`
      : error.message;
    problems.add(error.code, at, message, error.hint, subjectOf(rule));
    return false;
  }
}

/** `tables` holds what failed at each size of table. What fails alike at all of them is said once. */
export function reportFailures(rule: Rule, tables: Map<number | undefined, Failure[]>, problems: Problems): void {
  const merged = new Map<string, Failure & { players: unknown[] }>();
  for (const [players, failures] of tables) {
    for (const failure of failures) {
      const key = `${failure.row?.component?.id}/${failure.row?.entry.id}/${failure.message}`;
      if (!merged.has(key)) merged.set(key, { ...failure, players: [] });
      merged.get(key)?.players.push(players);
    }
  }
  // A rule is reported as empty only if it is empty at every size of table.
  const all = [...merged.values()].filter(
    ({ code, players }) => code !== 'empty-rule' || players.length >= tables.size,
  );
  const severity = rule.data.severity === 'warning' ? 'warning' : undefined;
  const reason = String(rule.data.because ?? '').trim();
  const because = reason && ` (because ${reason.replace(/^because /i, '')})`;
  const [listed, rest] = [all.slice(0, MOST_FAILURES), all.slice(MOST_FAILURES)];
  for (const { message, row, at = row?.entry.origin, hint, code = 'rule-failed', players } of listed) {
    const table = players.length < tables.size ? withPlayers(...players) : '';
    // What a check guards is the example beside it, so that is where it points.
    if (rule.origin.source.file === rule.game.rulebook?.origin.source.file) {
      const said =
        table + message + (at && at.source !== rule.origin.source ? ` (${describeOrigin(at)})` : '') + because;
      const remedy = hint ?? 'Bring the example and the check up to date, or correct the kit.';
      problems.add(code, rule.origin, said, remedy, subjectOf(rule, row), severity);
      continue;
    }
    const remedy = at
      ? `Correct this, or the rule at ${describeOrigin(rule.origin)}.`
      : 'Correct the kit, or this rule.';
    problems.add(code, at ?? rule.origin, table + message + because, hint ?? remedy, subjectOf(rule, row), severity);
  }
  if (rest.length === 0) return;
  const names = rest.flatMap(({ row }) => row?.entry.name ?? []);
  const message = `this rule fails ${rest.length} more times${names.length > 0 ? `: ${listSome(names, 50)}` : ''}`;
  for (const row of [undefined, ...rest.map((failure) => failure.row)])
    problems.add(
      'rule-failed',
      rule.origin,
      message,
      'With so many, check the rule first.',
      subjectOf(rule, row),
      severity,
    );
}

/** What a message starts with, where it holds only at these sizes of table. */
export function withPlayers(...counts: unknown[]): string {
  if (counts[0] === undefined) return '';
  return `with ${counts.join(', ').replace(/, (?=\d+$)/, ' or ')} ${counts.join() === '1' ? 'player' : 'players'}, `;
}

/** Warns where a rule may not test what was meant. */
export function reportDoubts(rule: Rule, problems: Problems): void {
  const allowed = readAllow(rule.data.allow, within(rule.origin, 'allow'), problems);
  if (!allowed.includes('suspect-value')) reportSuspects(rule, problems);
  if (allowed.includes('skipped-records')) return;
  reportSkipped(rule, problems);
  for (const { at, message, hint, row } of nearMissesOf(rule).slice(0, MOST_FAILURES))
    problems.add('skipped-records', at, message, hint, subjectOf(rule, row));
}

/** How to say what is meant, where a record lacks a field. */
const REMEDIES = {
  test: (item: string, field: string) =>
    `Start the test with \`!has(${item}.${field}) ||\` to take such records in, or \`has(${item}.${field}) &&\` to leave them out.`,
  per: () =>
    'Give each record the field. If some belong in no group, declare it as optional, or add `allow: skipped-records`.',
  of: (item: string, field: string) =>
    `Write \`${item}.?${field}.orValue(0)\` to count such records, or give the rule \`allow: skipped-records\`.`,
};

function reportSkipped(rule: Rule, problems: Problems): void {
  const report = (what: string, skipped: Skipped, at: Origin, remedy: typeof REMEDIES.test, set?: RecordSet) => {
    if (skipped.size === 0 || problems.isAllowed('skipped-records', subjectOf(rule), at)) return;
    const rows = new Map<unknown, RuleRow>(set?.rows.map((row) => [row.values, row]));
    const subjectFor = (item: unknown) => subjectOf(rule, rows.get(item) ?? rule.gameScope.rowOf(item));
    const unexcused = [...skipped].filter(([item]) => !problems.isAllowed('skipped-records', subjectFor(item)));
    for (const [field, lacking] of groupBy(unexcused, ([, field]) => field)) {
      const items = lacking.map(([item]) => item);
      const message = `${what} skips ${listSome(items.map(nameOf))}, which ${items.length > 1 ? 'have' : 'has'} no ${field}`;
      const hint = remedy((rows.has(items[0]) && set?.noun) || 'ITEM', identifier(field));
      for (const subject of [subjectOf(rule), ...items.map(subjectFor)])
        problems.add('skipped-records', at, message, hint, subject);
    }
  };
  for (const { expression, at, set } of rule.expressions.values())
    report(oneLine(expression.source), expression.skipped, at, REMEDIES.test, set);
  for (const key of ['per', 'of'] as const)
    if (rule.leftOut[key].size > 0)
      report(`\`${key}\``, rule.leftOut[key], within(rule.origin, key), REMEDIES[key], rule.set);
}

/** A comparison with text that no record has is probably a slip, unless the rule says that there are none. */
function reportSuspects(rule: Rule, problems: Problems): void {
  for (const { expression, at } of rule.expressions.values()) {
    for (const { shape, literal } of expression.doubts) {
      if (rule.data.count === 0 && !shape.isNear(literal)) continue;
      const otherwise =
        "If that is meant, list the field's values under `fields`, or give the rule `allow: suspect-value`.";
      const hint = suggest(
        literal,
        shape.values.filter((value) => typeof value === 'string'),
        otherwise,
      );
      const message = `${shape.name} is never ${quote(literal)}, so ${oneLine(expression.source)} may not test what was meant`;
      problems.add('suspect-value', at, message, hint, subjectOf(rule));
    }
  }
}
