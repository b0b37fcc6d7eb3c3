import { listSome, quote, suggest } from '../../model/diagnostics/message.ts';
import { type Origin, within } from '../../model/diagnostics/origin.ts';
import { slug } from '../../model/names.ts';
import { originOfField } from '../../model/project/entry.ts';
import { isFields, own, type Value } from '../../model/value.ts';
import { commonest } from '../../support/group-by.ts';
import { describeBounds, isWithin } from './bounds.ts';
import { labelOf } from './groups.ts';
import type { RuleRow } from './records.ts';
import type { Rule, RuleKind } from './rule.ts';

interface Member {
  name: string;
  /** The names or ids of those it beats, as typed. */
  listed: string[];
  at: Origin;
  row?: RuleRow;
}

export const beats: RuleKind = {
  key: 'beats',
  takes: ['each', 'ties', 'includes', 'where'],
  async check(rule) {
    const members = await membersOf(rule);
    if (members.length < 2) return rule.failEmpty('the chart has fewer than two members');
    rule.gameScope.meter.spend(members.length ** 2 * 4);
    const index = new Map(members.map((member) => [slug(member.name) || member.name, member]));
    for (const member of members) if (member.row) index.set(member.row.entry.id, member);
    const find = (name: string, at: Origin, row?: RuleRow) => {
      const member = index.get(name) ?? index.get(slug(name));
      if (member) return [member];
      const hint = suggest(
        name,
        members.map((known) => known.name),
      );
      rule.fail(`${quote(name)} is not in the chart`, { at, row, hint, code: 'broken-reference' });
      return [];
    };
    const wins = new Map(
      members.map((one) => [one, new Set(one.listed.flatMap((name) => find(name, one.at, one.row)))]),
    );
    if (rule.failures.length > 0) return;
    checkPairs(rule, wins);
    checkEvenness(rule, wins);
    for (const [name, losers] of Object.entries(rule.data.includes ?? {})) {
      const typedAt = within(rule.origin, 'includes', name);
      for (const winner of find(name, typedAt)) {
        const missed = listOf(losers)
          .flatMap((loser) => find(loser, typedAt))
          .filter((loser) => !wins.get(winner)?.has(loser));
        if (missed.length > 0) rule.fail(`${winner.name} must beat ${names(missed)}, and does not`, placeOf(winner));
      }
    }
  },
};

const listOf = (value: Value | undefined) => [value ?? []].flat().map(labelOf);
const names = (members: Iterable<Member>) => listSome([...members].map(({ name }) => name));
const placeOf = ({ at, row }: Member) => ({ at, row });

/** From a table that maps each member to those it beats, or from a field of the rule's records. */
async function membersOf(rule: Rule): Promise<Member[]> {
  const { game, data, owner } = rule;
  const named = String(data.beats);
  const table = own(game.tables, named);
  if (data.in === undefined && isFields(table)) {
    if (data.where !== undefined)
      throw rule.fault('where', 'a chart has no records for `where` to choose from', 'Remove it.');
    return Object.entries(table).map(([name, listed]) => ({
      name,
      listed: listOf(listed),
      at: within(game.origin, 'tables', named, name),
    }));
  }
  if (data.in === undefined && !owner) {
    const charts = Object.keys(game.tables).filter((name) => isFields(game.tables[name]));
    const otherwise = 'Name a table such as { Rock: [Scissors], ... }; or name a field, and add `in: ID`.';
    const hint = suggest(named, charts, otherwise);
    throw rule.fault('beats', `there is no chart ${quote(named)} under tables`, hint, 'broken-reference');
  }
  const field = rule.field(named, ['beats']);
  return (await rule.matching()).map((row) => ({
    name: row.entry.name,
    listed: listOf(own(row.values, field)),
    at: originOfField(row.entry, field),
    row,
  }));
}

function checkPairs(rule: Rule, wins: Map<Member, Set<Member>>): void {
  const earlier: Member[] = [];
  for (const [member, beaten] of wins) {
    const mutual = earlier.filter((other) => beaten.has(other) && wins.get(other)?.has(member));
    const undecided = earlier.filter((other) => !beaten.has(other) && !wins.get(other)?.has(member));
    if (beaten.has(member)) rule.fail(`${member.name} beats itself`, placeOf(member));
    if (mutual.length > 0) rule.fail(`${member.name} both beats and is beaten by ${names(mutual)}`, placeOf(member));
    if (undecided.length > 0 && rule.data.ties !== true) {
      rule.fail(`${member.name} neither beats nor is beaten by ${names(undecided)}`, placeOf(member));
    }
    earlier.push(member);
  }
}

function checkEvenness(rule: Rule, wins: Map<Member, Set<Member>>): void {
  const bounds = rule.bounds('each', commonest([...wins.values()].map(({ size }) => size)));
  for (const [member, beaten] of wins) {
    if (isWithin(beaten.size, bounds)) continue;
    const found = beaten.size > 0 ? `${beaten.size} (${names(beaten)})` : 'nothing';
    const expected = describeBounds(bounds) + (rule.data.each === undefined ? ' like the others' : '');
    rule.fail(`${member.name} beats ${found}, expected ${expected}`, placeOf(member));
  }
}
