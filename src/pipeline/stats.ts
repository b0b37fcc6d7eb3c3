import { resolve } from 'node:path';
import { loadProjects } from '../load/index.ts';
import {
  type Diagnostic,
  Fault,
  hasErrors,
  Problems,
  readOption,
  UsageError,
} from '../model/diagnostics/diagnostic.ts';
import { plural, quote, suggest } from '../model/diagnostics/message.ts';
import type { Component } from '../model/project/component.ts';
import { type Game, ownComponents } from '../model/project/project.ts';
import { tidyNumber } from '../support/numbers.ts';
import { drawOdds } from '../support/odds.ts';
import { isMatch } from '../syntax/cel/values.ts';
import {
  chanceOfAll,
  checkConditionCount,
  copiesMatching,
  type DrawCondition,
  describeCondition,
  matchesWanted,
} from '../validate/rules/draws.ts';
import { GameScope } from '../validate/rules/game-scope.ts';
import { copiesIn, findRecords, type RecordSet, type RuleRow, rowsInPlay } from '../validate/rules/records.ts';
import { type FieldStats, tallyFields, tallyKeywords } from '../validate/tally.ts';
import type { ProjectOptions } from './kit.ts';
import { RankFault, type Ranking, rankRows } from './ranking.ts';
import { checkComponent, checkPlayers } from './select.ts';
import { fillValues } from './values.ts';

export type { Bar, FieldStats } from '../validate/tally.ts';
export type { Ranking };

export interface StatsQuery {
  /** Ids of decks or pieces. Default: every deck. */
  only?: readonly string[];
  /** The kit for a table of this size. Default: the fullest. */
  players?: number;
  /** A CEL expression. With `draw` it says what a match is; without, only the cards that match are counted. */
  where?: string;
  draw?: number;
  /** A CEL expression. The records, or those that match `where`, are listed in the order of its value. */
  rank?: string;
  /** In place of `where`: asks for the chance that one draw meets all of these, as a `chance` rule does. */
  all?: readonly StatsCondition[];
}

export interface StatsCondition {
  where: string;
  /** Default: 1, or 0 where `atMost` is given. */
  atLeast?: number;
  atMost?: number;
}

export interface MatchingCard {
  id: string;
  name: string;
  count: number;
}

export interface JointStats {
  draw: number;
  /** That every condition holds in the same draw. */
  chance: number;
  /** Each in words, with the copies that match it and its chance alone. */
  conditions: { wanted: string; matching: number; chance: number; matches: MatchingCard[] }[];
}

export interface StatsOptions extends Pick<ProjectOptions, 'root' | 'targets' | 'sheet' | 'header'>, StatsQuery {}

export interface DrawStats {
  draw: number;
  where: string;
  /** How many copies match. */
  matching: number;
  /** The average number of matches in a hand. */
  mean: number;
  chances: { matches: number; exactly: number; atLeast: number }[];
}

export interface DeckStats {
  game: string;
  id: string;
  title: string;
  /** `card` or `piece`. */
  noun: string;
  records: number;
  copies: number;
  fields: FieldStats[];
  /** The records that match `where`. */
  matches?: MatchingCard[];
  /** The answer to `rank`. */
  ranking?: Ranking;
  odds?: DrawStats;
  /** The answer to `all`. */
  joint?: JointStats;
}

export interface StatsResult {
  /** False if the files have errors, in which case the figures may be partial. */
  ok: boolean;
  diagnostics: Diagnostic[];
  decks: DeckStats[];
}

/** Counts, curves and draw odds. It checks no rules and lays nothing out, so it works on an unfinished deck. */
export async function stats(options: StatsOptions = {}): Promise<StatsResult> {
  const problems = new Problems();
  const projects = await loadProjects(resolve(options.root ?? '.'), options.targets ?? [], problems, options);
  for (const game of projects.flatMap(({ games }) => games)) await fillValues(game, problems);
  const diagnostics = problems.list();
  const ok = !hasErrors(diagnostics);
  // A query may be wrong only because a file could not be read.
  const decks = await statsOf(
    projects.flatMap(({ games }) => games),
    options,
  ).catch((error) => {
    if (ok || !(error instanceof UsageError)) throw error;
    return [];
  });
  return { ok, diagnostics, decks };
}

/** The figures for loaded games. A deck that `where`, `rank` or `draw` does not suit is left out, unless all would be. */
export async function statsOf(games: readonly Game[], query: StatsQuery = {}): Promise<DeckStats[]> {
  const { only, players } = query;
  checkQuery(query);
  for (const id of only ?? []) checkComponent(id, games);
  const decks: DeckStats[] = [];
  const refusals: Fault[] = [];
  for (const game of games) {
    checkPlayers(game, players);
    const gameScope = new GameScope(game);
    const isWanted = ({ id, kind }: Component) =>
      only?.includes(id) ?? (game.focus ? game.focus === id : kind === 'deck');
    for (const component of ownComponents(game).filter(isWanted)) {
      try {
        decks.push(await deckStats(component, gameScope, query));
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        refusals.push(error);
      }
    }
  }
  const isUnsuited = ({ code }: Fault) => ['unknown-field', 'impossible-value', 'bad-value'].includes(code);
  // A deck that has the fields is likelier to be the one that was meant.
  const likeliest =
    refusals.find(({ code }) => code !== 'unknown-field') ??
    refusals.find(({ hint }) => hint.startsWith('Did you mean')) ??
    refusals[0];
  const refusal = refusals.find((fault) => !isUnsuited(fault)) ?? (only || decks.length === 0 ? likeliest : undefined);
  if (!refusal) return decks;
  const option = refusal instanceof RankFault ? 'rank' : refusal.code === 'bad-value' ? 'draw' : 'where';
  throw new UsageError(`--${option}: ${refusal.message}. ${refusal.hint}`);
}

function checkQuery({ draw, where, all = [] }: StatsQuery): void {
  if (draw !== undefined && !(Number.isInteger(draw) && draw > 0))
    throw new UsageError('--draw: give a whole number, 1 or more.');
  if (draw !== undefined && where === undefined && all.length === 0)
    throw new UsageError("--draw needs --where, to say what counts as a match: --where 'card.cost <= 2'.");
  if (all.length === 0) return;
  if (where !== undefined) throw new UsageError('Give `where` or `all`, not both.');
  if (draw === undefined)
    throw new UsageError('--at-least, --at-most and a second --where need --draw. To count cards, join tests with &&.');
  if (all.some(({ atLeast = 0, atMost = 0 }) => [atLeast, atMost].some((end) => !Number.isInteger(end) || end < 0)))
    throw new UsageError('--at-least and --at-most take a whole number, 0 or more.');
  readOption('where', () => checkConditionCount(all.length));
}

async function deckStats({ id, title, game }: Component, gameScope: GameScope, query: StatsQuery): Promise<DeckStats> {
  const { draw, where, rank, players } = query;
  const set = findRecords(gameScope.game, id);
  const all = rowsInPlay(set, players);
  const matching = where === undefined ? all : await rowsWhere(where, all, set, gameScope, players);
  const rows = draw === undefined ? matching : all;
  const copies = copiesIn(rows);
  const deck = {
    game,
    id,
    title,
    noun: set.noun,
    records: rows.length,
    copies,
    fields: [...tallyFields(set, rows), ...tallyKeywords(gameScope.game, rows)],
    ...(where !== undefined && { matches: cardsOf(matching) }),
    ...(rank !== undefined && { ranking: await rankRows(rank, matching, set, gameScope, players) }),
  };
  if (draw === undefined) return deck;
  if (draw > copies) throw new Fault('bad-value', `${id} has only ${plural(copies, set.noun)}`, 'Draw fewer.');
  if (where !== undefined) return { ...deck, odds: { draw, where, ...oddsOf(copies, copiesIn(matching), draw) } };
  const conditions: DrawCondition[] = [];
  for (const { where, atLeast, atMost } of query.all ?? []) {
    const matching = new Set(await rowsWhere(where, all, set, gameScope, players));
    conditions.push({ ...matchesWanted(draw, atLeast, atMost), where, matching });
  }
  return { ...deck, joint: jointOf(all, conditions, draw, gameScope) };
}

const cardsOf = (rows: Iterable<RuleRow>) => [...rows].map(({ entry: { id, name, count } }) => ({ id, name, count }));

function jointOf(rows: RuleRow[], conditions: DrawCondition[], draw: number, { meter }: GameScope): JointStats {
  const chanceOf = (some: DrawCondition[]) => Math.min(1, tidyNumber(chanceOfAll(rows, some, draw, meter)));
  return {
    draw,
    chance: chanceOf(conditions),
    conditions: conditions.map((one) => ({
      wanted: describeCondition(one),
      matching: copiesMatching(rows, one),
      chance: chanceOf([one]),
      matches: cardsOf(one.matching),
    })),
  };
}

async function rowsWhere(
  source: string,
  rows: RuleRow[],
  set: RecordSet,
  gameScope: GameScope,
  players?: number,
): Promise<RuleRow[]> {
  const test = await gameScope.compile(source, set);
  const globals = gameScope.globals(players);
  const found = rows.filter(({ values }) => isMatch(test.evaluate(globals, values), values, test.skipped));
  const [doubt] = test.doubts;
  if (!doubt || found.length > 0) return found;
  const { shape, literal } = doubt;
  throw new Fault(
    'impossible-value',
    `${shape.name} is never ${quote(literal)}`,
    suggest(literal, shape.values.map(String)),
  );
}

function oddsOf(copies: number, matching: number, draw: number): Omit<DrawStats, 'draw' | 'where'> {
  let tail = 0;
  const chances = drawOdds(copies, matching, draw).map((exactly, matches) => ({ matches, exactly, atLeast: 0 }));
  for (const chance of chances.toReversed()) {
    tail += chance.exactly;
    Object.assign(chance, { exactly: tidyNumber(chance.exactly), atLeast: Math.min(1, tidyNumber(tail)) });
  }
  return { matching, mean: tidyNumber((draw * matching) / copies), chances };
}
