import { type Command, InvalidArgumentError } from 'commander';
import { type StatsCondition, type StatsQuery, stats, UsageError } from '../../index.ts';
import { commaList, formatOption, HEADER, rootOf, SHEET, TARGETS, wholeNumber } from '../options.ts';
import { reportProblems } from '../reports/pretty.ts';

export function addStats(program: Command): void {
  const conditions: Partial<StatsCondition>[] = [];
  /** Each --where starts a condition, and the bounds after it are its own. */
  const note = (key: keyof StatsCondition, read: (typed: string) => string | number) => (typed: string) => {
    const last = conditions.at(-1);
    if (last?.[key] !== undefined && key !== 'where')
      throw new InvalidArgumentError('Give it once after each --where.');
    if (last && last[key] === undefined) Object.assign(last, { [key]: read(typed) });
    else conditions.push({ [key]: read(typed) });
    return typed;
  };
  program
    .command('stats')
    .description('show counts, curves, rankings and draw odds')
    .argument(...TARGETS)
    .option(...SHEET)
    .option(...HEADER)
    .option('--draw <n>', 'the odds of matching --where in a hand of this size', wholeNumber)
    .option(
      '--where <expr>',
      "which cards, as in 'card.cost <= 2'; with --draw, it may be repeated",
      note('where', String),
    )
    .option('--at-least <n>', 'the fewest matches wanted of the --where before it', note('atLeast', wholeNumber))
    .option('--at-most <n>', 'the most matches wanted of the --where before it', note('atMost', wholeNumber))
    .option('--rank <expr>', "list the cards in the order of a value, as in 'card.attack / card.cost'")
    .option('--only <ids>', 'just these decks or pieces', commaList)
    .option('--players <n>', 'the kit for a table of this size', wholeNumber)
    .addOption(formatOption('pretty', 'json'))
    .action(async (targets: string[], { format, ...query }: StatsQuery & { format: string }, command: Command) => {
      if (conditions.some(({ where }) => where === undefined))
        throw new UsageError('--at-least and --at-most need --where, to say what counts as a match.');
      const isJoint = conditions.flatMap(Object.keys).length > 1;
      const joint = isJoint && { where: undefined, all: conditions as StatsCondition[] };
      const result = await stats({ ...query, ...joint, targets, root: rootOf(command) });
      const { decks } = result;
      if (format === 'json') process.stdout.write(`${JSON.stringify({ decks }, null, 2)}\n`);
      else if (result.ok || decks.length > 0)
        process.stdout.write((await import('../reports/stats.ts')).formatStats(decks));
      reportProblems(result);
    });
}
