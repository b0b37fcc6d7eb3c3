import { composed } from '../../model/names.ts';
import type { Component } from '../../model/project/component.ts';
import { declaredFields, nounOf } from '../../model/project/declared-fields.ts';
import { findEntries } from '../../model/project/directory.ts';
import { type Entry, isInPlay, valuesOf } from '../../model/project/entry.ts';
import type { Game } from '../../model/project/project.ts';
import type { Fields } from '../../model/value.ts';
import { ValueShape } from '../../syntax/cel/shape.ts';
import { findPart } from './board/parts.ts';

/** A record, with the values that rules see. */
export interface RuleRow {
  entry: Entry;
  values: Fields;
  /** Absent for the row of a table. */
  component?: Component;
}

/** What a rule can be about: a component's records, a table's rows, or several of those together. */
export interface RecordSet {
  id: string;
  /** What one is called, in messages and in expressions: card, piece, row. */
  noun: string;
  /** Including those with a count of 0. */
  rows: RuleRow[];
  /** The shape of one record. */
  shape: ValueShape;
  components: Component[];
}

const sets = new WeakMap<readonly Entry[], RecordSet>();

/** The records of the component or table `id`. Throws a Fault if there is none. */
export function findRecords(game: Game, id: string): RecordSet {
  const component = game.components.find((known) => composed(known.id) === composed(id));
  const entries = findEntries(game, id);
  if (!sets.has(entries))
    sets.set(entries, recordSet(game, id, component ? nounOf(component) : 'row', entries, component));
  return sets.get(entries) as RecordSet;
}

/** One kind of record of a board: `ID/PART`, or for a plain id its cells or places. Throws a Fault. */
export function findPartRecords(game: Game, typed: string): RecordSet | undefined {
  const found = findPart(game, typed);
  if (!found) return undefined;
  const { board, part } = found;
  const { entries } = board.parts[part];
  if (!sets.has(entries)) {
    const component = { ...board.parts[part], incomplete: board.incomplete };
    sets.set(entries, recordSet(game, board.id, part.slice(0, -1), entries, component));
  }
  return sets.get(entries);
}

function recordSet(game: Game, id: string, noun: string, entries: readonly Entry[], component?: Component): RecordSet {
  const rows = entries.map((entry) => ({ entry, component, values: valuesOf(entry, component?.fieldTypes) }));
  for (const { entry, values } of rows) values.name ??= composed(entry.name);
  const fields = declaredFields(game, component).set(
    'id',
    entries.map((entry) => entry.id),
  );
  const shape = new ValueShape(`any ${noun} of ${id}`, () => rows.map(({ values }) => values), { fields });
  return { id, noun, rows, shape, components: component ? [component] : [] };
}

/** Several sets as one. Each record gains the field `component`, to say where it is from. */
export function joinRecords(parts: readonly RecordSet[]): RecordSet {
  const [first, ...others] = parts as [RecordSet, ...RecordSet[]];
  if (others.length === 0) return first;
  const ids = parts.map(({ id }) => id);
  const rows = parts.flatMap(({ id, rows }) =>
    rows.map((row) => ({ ...row, values: { component: id, ...row.values } })),
  );
  const noun = others.every((other) => other.noun === first.noun) ? first.noun : 'record';
  const fields = new Map([
    ['component', ids],
    ...(ValueShape.union(parts.map(({ shape }) => shape))?.declared.fields ?? []),
  ]);
  const id = ids.join(' and ');
  const shape = new ValueShape(`any ${noun} of ${id}`, () => rows.map(({ values }) => values), { fields });
  return { id, noun, rows, shape, components: parts.flatMap(({ components }) => components) };
}

export function rowsInPlay({ rows }: RecordSet, players?: number): RuleRow[] {
  return rows.filter(({ entry }) => isInPlay(entry, players));
}

export function copiesIn(rows: readonly RuleRow[]): number {
  return rows.reduce((total, { entry }) => total + entry.count, 0);
}
