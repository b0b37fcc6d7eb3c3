import { Fault, type Problems } from '../../model/diagnostics/diagnostic.ts';
import { keyWithin, within } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import type { Document } from '../../model/project/document.ts';
import { type Game, ownComponents } from '../../model/project/project.ts';
import { isFields, type Value } from '../../model/value.ts';
import { GameScope } from './game-scope.ts';
import { KINDS } from './kinds.ts';
import { attemptRule, reportDoubts, reportFailures } from './report.ts';
import { type Failure, Rule, RuleFault, type RuleKind } from './rule.ts';
import { checkSetup } from './setup.ts';

const COMMON_KEYS = ['in', 'of', 'because', 'severity', 'allow'];

/** Checks the rules of a game and of its components, and deals out its `setup`. */
export async function checkRules(game: Game, problems: Problems): Promise<void> {
  const gameScope = new GameScope(game);
  const listed = ({ data, origin }: Document, key: string, owner?: Component, targetKey?: string) =>
    ((data[key] ?? []) as Value[]).flatMap((typed, index) => {
      const at = within(origin, key, index);
      // A rule that failed its schema is skipped, since what is left of it is not what was meant.
      return isFields(typed) && !problems.isFaulty(at) ? new Rule(typed, at, gameScope, owner, targetKey) : [];
    });
  const rules = [
    ...ownComponents(game).flatMap((owner) => listed(owner, 'rules', owner)),
    ...[game, ...(game.checks ?? [])].flatMap((document) => listed(document, 'rules')),
  ];
  const steps = listed(game, 'setup', undefined, 'from');
  for (const rule of rules) {
    if (gameScope.meter.isSpent) return;
    await attemptRule(rule, problems, () => checkRule(rule, problems));
  }
  const mixed = await checkSetup(steps, problems);
  for (const component of ownComponents(game))
    component.mixedDeals = mixed.filter(({ pool }) => component.entries.some((entry) => pool.has(entry)));
}

async function checkRule(rule: Rule, problems: Problems): Promise<void> {
  const kind = kindOf(rule);
  await kind.check(rule);
  const counts = rule.gameScope.playerCounts;
  const smallest = counts[0] ?? Infinity;
  const fullest = rule.failures;
  // `assert` reads only the components that it names, and not the rule's own set.
  const records = () => [...rule.componentsRead(), ...(kind.takes.includes('where') ? rule.set.components : [])];
  const varies =
    rule.reads('players') ||
    (kind.everyTable &&
      !fullest.some(({ code }) => code === 'empty-rule') &&
      (rule.reads('seats') ||
        records().some(({ entries }) => entries.some(({ minPlayers }) => minPlayers > smallest))));
  const tables = new Map<number | undefined, Failure[]>();
  for (const players of varies ? counts.slice(0, -1) : []) {
    Object.assign(rule, { players, failures: [] });
    await kind.check(rule);
    tables.set(players, rule.failures);
  }
  reportFailures(rule, tables.set(counts.at(-1), fullest), problems);
  reportDoubts(rule, problems);
}

function kindOf({ data, origin }: Rule): RuleKind {
  const kind = KINDS.find(({ key }) => Object.hasOwn(data, key));
  if (!kind) {
    throw new Fault(
      'bad-rule',
      'this rule does not say what to check',
      `Give it one of: ${KINDS.map(({ key }) => key).join(', ')}.`,
    );
  }
  const takes = [...new Set([...kind.takes, ...COMMON_KEYS])];
  const stray = Object.keys(data).find((key) => key !== kind.key && !takes.includes(key));
  if (stray === undefined) return kind;
  const hint = KINDS.some(({ key }) => key === stray)
    ? 'Start each rule with its own `- `.'
    : `Remove it. \`${kind.key}\` takes ${takes.join(', ')}.`;
  const message = `\`${stray}\` does not go with \`${kind.key}\``;
  throw new RuleFault({ code: 'bad-rule', message, hint }, keyWithin(origin, stray));
}
