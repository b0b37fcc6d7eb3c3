// What can be done to whole records, from the gallery, the close look and the table alike.
import type { Action, RecordEdit } from '../../../../edit/action.ts';
import { type Fields, own, type Value } from '../../../../model/value.ts';
import type { RecordColumn, RecordRow, RecordTable } from '../../../editor/protocol.ts';
import { announce } from '../../parts/toast.tsx';
import { counted } from '../../parts/words.ts';
import { tiles } from '../../state/game.ts';
import { ask, urlOf, useAnswer } from '../../state/server.ts';
import { act, type Done } from '../saving/send.ts';

export const tableUrl = (component: string) => urlOf('records', { component });

export const useRecordTable = (component?: string) =>
  useAnswer<RecordTable>(component && tableUrl(component), { isInStep: true });

/** For a deed that needs the records once. It says itself why it failed. */
export const fetchRecordTable = (component: string) =>
  ask<RecordTable | null>(tableUrl(component)).catch((error: Error) => void announce(error.message, true));

export const recordsAction = ({ game, id }: RecordTable, edits: RecordEdit[]): Action => ({
  do: 'records',
  game,
  component: id,
  edits,
});

/** Its first picture, if it has one. */
export const tileOfRecord = (component: string, row?: Pick<RecordRow, 'id' | 'shownAs'>) =>
  row &&
  [...tiles.value.values()].find(
    ({ group, thing }) => group.id === component && thing.record === (row.shownAs ?? row.id),
  );

export const repeatNote = ({ noun }: RecordTable, { repeats }: RecordRow) =>
  repeats ? `${counted(repeats, noun)} are made from this one’s line. Change one, and all of them follow.` : undefined;

type Then = (done: Done) => void;

const called = (table: RecordTable, rows: readonly RecordRow[]) =>
  rows.length === 1 ? rows[0]?.name : counted(rows.length, table.noun);

/** A value for a field that every record must have. Its neighbour's is likeliest to pass the game's rules. */
function startOf({ kind, isList, choices, minimum }: RecordColumn, sibling?: Value): Value | undefined {
  if (isList) return [];
  if (kind === 'choice') return sibling ?? choices?.[0]?.value;
  if (kind === 'number') return sibling ?? minimum ?? 0;
  if (kind === 'boolean') return false;
  return kind === 'line' || kind === 'prose' ? undefined : sibling;
}

/** Gives a maker of records, which fills in what each must have: a name that no other has, so that it has an id. */
export function newRecords({ rows, columns, noun }: RecordTable, sibling = rows.at(-1)): (typed?: Fields) => Fields {
  const taken = new Set(rows.map(({ name }) => name.toLowerCase()));
  let number = 0;
  const freeName = (): string => {
    let name: string;
    do name = ++number === 1 ? `New ${noun}` : `New ${noun} ${number}`;
    while (taken.has(name.toLowerCase()));
    return name;
  };
  const named =
    columns.find(({ field }) => field === 'name') ?? columns.find(({ kind }) => kind === 'line' || kind === 'prose');
  const needed = columns.flatMap((column) => {
    const value = column.isRequired ? startOf(column, sibling?.values[column.field]) : undefined;
    return value === undefined ? [] : [[column.field, value] as const];
  });
  const naming = named?.field ?? 'name';
  return (typed = {}) => ({ [naming]: own(typed, naming) ?? freeName(), ...Object.fromEntries(needed), ...typed });
}

export function addRecord(table: RecordTable, after?: RecordRow, alongside?: Then) {
  return act(`Add a ${table.noun}`, [recordsAction(table, [{ add: newRecords(table, after)(), after: after?.id }])], {
    alongside,
  });
}

export function duplicateRecords(table: RecordTable, rows: readonly RecordRow[], alongside?: Then) {
  const edits = rows.map(({ id }) => ({ id, duplicate: true as const }));
  return act(`Duplicate ${called(table, rows)}`, [recordsAction(table, edits)], { alongside });
}

export async function deleteRecords(table: RecordTable, rows: readonly RecordRow[], alongside?: Then) {
  const edits = rows.map(({ id }) => ({ id, remove: true as const }));
  const done = await act(`Delete ${called(table, rows)}`, [recordsAction(table, edits)], { alongside });
  if (done) announce(`Deleted ${called(table, rows)}. Ctrl+Z undoes it.`);
  return done;
}

/** Puts them, in their order, after the record `after`, or at the start. */
export function moveRecords(table: RecordTable, rows: readonly RecordRow[], after?: RecordRow, alongside?: Then) {
  const edits = rows.map(({ id }, index) => ({ id, moveAfter: (rows[index - 1] ?? after)?.id ?? null }));
  return act(`Move ${called(table, rows)}`, [recordsAction(table, edits)], { alongside });
}
