import { composed } from '../../model/names.ts';
import { BOARD_PARTS, isBoard } from '../../model/project/board.ts';
import { meaningOf } from '../../model/project/field-type.ts';
import { type Game, suppliesOf } from '../../model/project/project.ts';
import type { Vocabulary } from '../../syntax/cel/compile.ts';
import { Meter } from '../../syntax/cel/meter.ts';
import { ValueShape } from '../../syntax/cel/shape.ts';
import type { Expression } from '../../syntax/expression.ts';
import { keywordsIn } from '../lints/keywords.ts';
import { findPartRecords, findRecords, type RecordSet, type RuleRow, rowsInPlay } from './records.ts';

type Globals = Record<string, unknown>;

/** A game as expressions see it: `kit`, `boards`, `tables`, `supplies`, `seats` and `players`. */
export class GameScope {
  readonly meter = new Meter();
  readonly #globals = new Map<number | undefined, Globals>();
  readonly #rows = new Map<unknown, RuleRow>();
  readonly #tables: unknown;
  readonly #supplies: unknown;
  readonly #boards = {};
  #shapes?: Map<string, ValueShape | undefined>;

  constructor(readonly game: Game) {
    this.#tables = meaningOf(game.tables);
    this.#supplies = meaningOf(game.values?.(game, []).supplies ?? suppliesOf(game));
    for (const { id } of game.components.filter(isBoard)) {
      let parts: unknown;
      Object.defineProperty(this.#boards, id, { enumerable: true, get: () => (parts ??= this.#parts(id)) });
    }
  }

  /** Every size of table, smallest first. A game that does not say has one, of no stated size. */
  get playerCounts(): (number | undefined)[] {
    const { min = 0, max = 0 } = this.game.players ?? {};
    return max === 0 ? [undefined] : Array.from({ length: max - min + 1 }, (_, step) => min + step);
  }

  /** Throws a Fault. */
  async compile(source: string, set?: RecordSet): Promise<Expression> {
    const { compileExpression } = await import('../../syntax/expression.ts');
    const record = set && { names: [...new Set([set.noun, 'record'])], shape: set.shape };
    const globals = (this.#shapes ??= this.#findShapes());
    return compileExpression(source, { globals, record, keywords: this.#keywords(set) }, this.meter);
  }

  #keywords(set?: RecordSet): Vocabulary['keywords'] {
    const allowed = [...this.game.keywords.keys()].map(composed);
    if (allowed.length === 0) return undefined;
    let rows: Map<unknown, RuleRow> | undefined;
    const of = (record: unknown) => {
      rows ??= new Map(set?.rows.map((row) => [row.values, row]));
      const row = rows.get(record) ?? this.rowOf(record);
      return row && keywordsIn(row.entry, this.game).map(composed);
    };
    return { of, shape: new ValueShape('a keyword', () => [allowed], { allowed }) };
  }

  globals(players = this.game.players?.max): Globals {
    const known = this.#globals.get(players);
    if (known) return known;
    const kit = {};
    for (const { id } of this.game.components) {
      let copies: unknown[] | undefined;
      Object.defineProperty(kit, id, { enumerable: true, get: () => (copies ??= this.#copies(id, players)) });
    }
    const globals = {
      kit,
      boards: this.#boards,
      tables: this.#tables,
      supplies: this.#supplies,
      players,
      seats: this.game.seats.slice(0, players).map(composed),
    };
    this.#globals.set(players, globals);
    return globals;
  }

  /** The record behind an item of `kit.ID`. */
  rowOf(values: unknown): RuleRow | undefined {
    return this.#rows.get(values);
  }

  #copies(id: string, players?: number): unknown[] {
    const rows = rowsInPlay(findRecords(this.game, id), players);
    for (const row of rows) this.#rows.set(row.values, row);
    return rows.flatMap(({ entry, values }) => Array(entry.count).fill(values));
  }

  /** `boards.ID`: a list for each kind of record. */
  #parts(id: string): unknown {
    const valuesIn = (part: string) =>
      rowsInPlay(findPartRecords(this.game, `${id}/${part}`) as RecordSet).map(({ values }) => values);
    return Object.fromEntries(BOARD_PARTS.map((part) => [part, valuesIn(part)]));
  }

  #findShapes(): Map<string, ValueShape | undefined> {
    const { game } = this;
    const members = new Map(game.components.map(({ id }) => [id, findRecords(game, id).shape.listed]));
    const shapes = new Map<string, ValueShape | undefined>([
      ['kit', new ValueShape('the kit', () => [], { members })],
      ['boards', new ValueShape('the boards', () => [this.#boards])],
      ['tables', new ValueShape('the tables', () => [this.#tables])],
      ['supplies', new ValueShape('the supplies', () => [this.#supplies])],
    ]);
    const seats = game.seats.map(composed);
    if (game.players)
      shapes.set('players', undefined).set('seats', new ValueShape('a seat', () => [seats], { allowed: seats }));
    return shapes;
  }
}
