import type { Code } from '../../model/diagnostics/codes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { type Key, type Origin, within } from '../../model/diagnostics/origin.ts';
import { spellingIn } from '../../model/names.ts';
import { isBoard } from '../../model/project/board.ts';
import type { Component } from '../../model/project/component.ts';
import type { Game } from '../../model/project/project.ts';
import { type Fields, own, type Value } from '../../model/value.ts';
import { MAKING } from '../../syntax/cel/meter.ts';
import { identifier, namesField } from '../../syntax/cel/shape.ts';
import { Absent, isMatch, type Skipped, truth } from '../../syntax/cel/values.ts';
import type { Expression } from '../../syntax/expression.ts';
import { type Bounds, parseBounds } from './bounds.ts';
import type { GameScope } from './game-scope.ts';
import { findPartRecords, findRecords, joinRecords, type RecordSet, type RuleRow, rowsInPlay } from './records.ts';

/** A kind of rule. Add one to KINDS in kinds.ts, and its keys to src/model/schema/rules.ts. */
export interface RuleKind {
  /** The key that names it. */
  key: string;
  /** The other keys that it takes, besides `in`, `of`, `because`, `severity` and `allow`. */
  takes: readonly string[];
  /** It holds at every size of table, and not only at the fullest. */
  everyTable?: boolean;
  /** Calls `rule.fail` for what is wrong with the kit, and throws a Fault for what is wrong with the rule. */
  check(rule: Rule): void | Promise<void>;
}

export interface Failure {
  message: string;
  /** The record at fault. */
  row?: RuleRow;
  /** Default: that record, or else the rule. */
  at?: Origin;
  hint?: string;
  code?: Code;
}

/** A Fault that knows where it was typed, or which record it arose on. */
export class RuleFault extends Fault {
  constructor(
    { code, message, hint }: Pick<Fault, 'code' | 'message' | 'hint'>,
    readonly at?: Origin,
    readonly row?: RuleRow,
  ) {
    super(code, message, hint);
  }
}

/** Thrown where a rule depends on something that could not be read. That has been reported, so the rule is skipped. */
export class Unprovable extends Error {}

function faultyFieldsOf(components: readonly Component[]): string[] {
  // One kind of a board's records is a component too, with no parts of its own.
  const parts = components.flatMap((one): Component[] => (isBoard(one) ? Object.values(one.parts ?? {}) : []));
  return [...components, ...parts].flatMap(({ faultyFields = [] }) => [...faultyFields]);
}

/** One rule or set-up step, with what every kind needs to check it. */
export class Rule {
  readonly game: Game;
  /** The size of the table being checked. */
  players: number | undefined;
  failures: Failure[] = [];
  readonly expressions = new Map<string, { expression: Expression; at: Origin; set?: RecordSet }>();
  /** The records that `per` or `of` has left out, each with the field that it lacks. */
  readonly leftOut = { per: new Map() as Skipped, of: new Map() as Skipped };
  #sets?: RecordSet[];
  #set?: RecordSet;

  constructor(
    readonly data: Fields,
    readonly origin: Origin,
    readonly gameScope: GameScope,
    /** The component in whose file it is written. */
    readonly owner?: Component,
    /** The key that names its records. */
    readonly targetKey = 'in',
  ) {
    this.game = gameScope.game;
    this.players = gameScope.game.players?.max;
  }

  /** The records that it is about. */
  get set(): RecordSet {
    return (this.#set ??= joinRecords(this.sets));
  }

  /** For a kind that names its records under a key of its own. */
  beAbout(sets: RecordSet[]): void {
    this.#sets ??= sets;
  }

  /** Those records, by component. */
  get sets(): RecordSet[] {
    if (this.#sets) return this.#sets;
    const named = this.names(this.targetKey);
    const ids = named.length > 0 ? named : this.owner ? [this.owner.id] : [];
    if (ids.length === 0) {
      throw new Fault(
        'bad-rule',
        'this rule does not say what it is about',
        'Add `in: ID`, to name a component or table.',
      );
    }
    // In a `sum`, `of` is the value to add up. Elsewhere it names a part of a board.
    const part = this.data.sum === undefined ? this.data.of : undefined;
    this.#sets = ids.flatMap((id) =>
      part === undefined ? this.find(id, this.targetKey) : this.find(`${id}/${part}`, 'of'),
    );
    return this.#sets;
  }

  /** Another component or table, or every component of a pile, named under `keys`. */
  find(id: string, ...keys: Key[]): RecordSet[] {
    // A file that could not be read may have named this pile.
    const isUnread = ({ incomplete, entries }: Component) => incomplete && entries.length === 0;
    if (!this.game.directory.has(id.split('/')[0] as string) && this.game.components.some(isUnread))
      throw new Unprovable();
    const pile = this.game.directory.has(id) ? [] : this.game.components.filter(({ pile }) => pile === id);
    const ids = pile.length > 0 ? pile.map((component) => component.id) : [id];
    const sets = this.read(keys, () =>
      ids.map((each) => findPartRecords(this.game, each) ?? findRecords(this.game, each)),
    );
    if (sets.some(({ components }) => components.some(({ incomplete }) => incomplete))) throw new Unprovable();
    return sets;
  }

  /** Runs `read`, and places a Fault that it throws at these keys of the rule. */
  read<T>(keys: Key[], read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw this.#placed(error, keys);
    }
  }

  /** A fault in the rule itself, to throw. */
  fault(keys: string | Key[], message: string, hint: string, code: Code = 'bad-rule'): Fault {
    return new RuleFault({ code, message, hint }, within(this.origin, ...[keys].flat()));
  }

  /** The value of a key that this kind cannot do without. */
  needs(key: string, example: string): Value {
    const value = this.data[key];
    if (value === undefined)
      throw this.fault(key, `this rule needs \`${key}\``, `Add it, as in \`${key}: ${example}\`.`);
    return value;
  }

  names(key: string): string[] {
    return [...new Set([this.data[key] ?? []].flat().map(String))];
  }

  bounds(key: string, otherwise?: Value): Bounds {
    return this.read([key], () => parseBounds((this.data[key] ?? otherwise) as Value));
  }

  /** A field's name, once it is known that records of `set` have it. */
  field(name: string, keys: Key[], set = this.set): string {
    const spelt = spellingIn(set.shape.keys, name);
    if (faultyFieldsOf(set.components).includes(spelt)) throw new Unprovable();
    if (set.shape.keys.has(spelt)) return spelt;
    const message = `no ${set.noun} of ${set.id} has a field ${quote(name)}`;
    throw new RuleFault(
      { code: 'unknown-field', message, hint: suggest(name, set.shape.keys) },
      within(this.origin, ...keys),
    );
  }

  fields(key: string): string[] {
    return this.names(key).map((name) => this.field(name, [key]));
  }

  /** The expression at `keys`. It can read a record only if `set` is given. */
  async expression(keys: Key[], set?: RecordSet): Promise<Expression> {
    const known = this.expressions.get(keys.join());
    if (known) return known.expression;
    const source = keys.reduce((node: Value | undefined, key) => own(node as Fields, String(key)), this.data);
    const expression = await this.gameScope.compile(String(source), set).catch((error) => {
      // Fields and values seem to be missing from a component that could not be read.
      const isUnread = ({ id, incomplete }: Component) =>
        incomplete && identifier(String(source)).includes(identifier(id));
      const isMissing = error instanceof Fault && ['unknown-field', 'impossible-value'].includes(error.code);
      throw isMissing && this.game.components.some(isUnread) ? new Unprovable() : this.#placed(error, keys);
    });
    this.expressions.set(keys.join(), { expression, at: within(this.origin, ...keys), set });
    const read = this.componentsRead();
    const isFaulty = faultyFieldsOf([...read, ...(set?.components ?? [])]).some((field) => namesField(source, field));
    if (isFaulty || read.some(({ incomplete }) => incomplete)) throw new Unprovable();
    return expression;
  }

  reads(name: string): boolean {
    return [...this.expressions.values()].some(({ expression }) => expression.reads.has(name));
  }

  componentsRead(): Component[] {
    return this.game.components.filter(
      ({ id, kind }) => this.reads('kit') || this.reads(`kit.${id}`) || (kind === 'board' && this.reads('boards')),
    );
  }

  /** An expression's value as `wanted` reads it, or an Absent. A fault is reported against the record. */
  evaluate<T>(expression: Expression, wanted: (value: unknown) => T, row?: RuleRow): T | Absent {
    try {
      const value = expression.evaluate(this.gameScope.globals(this.players), row?.values);
      return value instanceof Absent ? value : wanted(value);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const { at } = [...this.expressions.values()].find((known) => known.expression === expression) ?? {};
      throw new RuleFault(error, at, error.code === 'over-limit' ? undefined : row);
    }
  }

  /** Whether a test such as `where` chooses a record. */
  chooses(test: Expression, row: RuleRow): boolean {
    return isMatch(this.evaluate(test, truth, row), row.values, test.skipped);
  }

  /** The records in play, whether or not they match `where`. */
  inPlay(set = this.set): RuleRow[] {
    this.gameScope.meter.spend(set.rows.length * MAKING);
    return rowsInPlay(set, this.players);
  }

  /** The records in play that match `where`. */
  async matching(set = this.set): Promise<RuleRow[]> {
    if (this.data.where === undefined) return this.inPlay(set);
    const where = await this.expression(['where'], set);
    return this.inPlay(set).filter((row) => this.chooses(where, row));
  }

  /** As `matching`, for a rule that would pass without proving anything if no record matched. */
  async someMatching(set = this.set): Promise<RuleRow[]> {
    const rows = await this.matching(set);
    if (rows.length === 0)
      this.failEmpty(`no ${set.noun} of ${set.id} ${this.data.where === undefined ? 'is in play' : 'matches `where`'}`);
    return rows;
  }

  fail(message: string, details: Omit<Failure, 'message'> = {}): void {
    this.failures.push({ message, ...details });
  }

  failEmpty(reason: string): void {
    const hint = 'Correct the rule, or remove it. To say that there are none, use `count: 0`.';
    this.fail(`this rule checks nothing: ${reason}`, { code: 'empty-rule', hint });
  }

  #placed(error: unknown, keys: Key[]): unknown {
    return error instanceof Fault && !(error instanceof RuleFault)
      ? new RuleFault(error, within(this.origin, ...keys))
      : error;
  }
}
