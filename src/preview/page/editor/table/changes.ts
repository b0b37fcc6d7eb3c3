// Changes to many cells at once. Each is made whole or not at all, and is one step to undo.
import type { RecordEdit } from '../../../../edit/action.ts';
import { labelFor, slug } from '../../../../model/names.ts';
import { type Fields, own } from '../../../../model/value.ts';
import type { EditRequest, RecordColumn } from '../../../editor/protocol.ts';
import { announce } from '../../parts/toast.tsx';
import { counted } from '../../parts/words.ts';
import { inTurn } from '../../state/server.ts';
import type { KeyedRow } from '../records/keyed-rows.ts';
import { newRecords, recordsAction } from '../records/record-actions.ts';
import { putDraft } from '../saving/drafts.ts';
import { change, type Done } from '../saving/send.ts';
import { type CellValue, fromClipboard, isSameCell, textOfCell, toClipboard, valueOfCell } from './cells.ts';
import type { TableState } from './state.ts';

interface Filling {
  /** Such as `Paste`. */
  deed: string;
  /** A record is added for each that is undefined. */
  rows: readonly (KeyedRow | undefined)[];
  columns: readonly RecordColumn[];
  /** Undefined leaves the cell alone. */
  valueAt(row: number, column: number): CellValue | undefined;
  alongside?(done: Done): void;
}

/** Throws where a cell cannot be written. */
function editsFor(state: TableState, { rows, columns, valueAt }: Filling): RecordEdit[] {
  const { table } = state;
  const fresh = newRecords(table);
  return rows.flatMap((chosen, down): RecordEdit | [] => {
    const row = chosen && state.byKey.value.get(chosen.key);
    if (chosen && !row) throw new Error(`${chosen.name} has been deleted meanwhile.`);
    const [set, was]: [Record<string, CellValue>, Record<string, CellValue>] = [{}, {}];
    for (const [across, column] of columns.entries()) {
      const { field, label } = column;
      const [value, stored] = [valueAt(down, across), own(row?.values, field) ?? null];
      if (value === undefined || isSameCell(value, stored)) continue;
      const lock = row && state.lockAt(row, field);
      if (lock && textOfCell(value, column) === textOfCell(stored, column)) continue;
      if (lock) throw new Error(`${label} of ${row.name} is locked. ${lock.reason}`);
      [set[field], was[field]] = [value, stored];
    }
    if (Object.keys(set).length === 0) return [];
    if (row) return { id: row.id, set, was };
    if (table.lock !== undefined) throw new Error(`No row can be added. ${table.refusals[table.lock]?.reason}`);
    return { add: fresh(set as Fields) };
  });
}

/** False if it was refused, which it says itself. It waits its turn, so that it is made on what was typed before it. */
function fill(state: TableState, filling: Filling): Promise<boolean> {
  const { deed, rows, columns, valueAt, alongside } = filling;
  const overwritten = () => {
    for (const [down, row] of rows.entries())
      for (const [across, { field }] of columns.entries()) {
        const draft = row && state.draftAt(row, field);
        if ((draft?.trouble || draft?.clash) && valueAt(down, across) !== undefined) putDraft(draft.target);
      }
  };
  return inTurn(async () => {
    const edits = editsFor(state, filling);
    const label = `${deed} ${counted(rows.length * columns.length, 'cell')}`;
    const request: EditRequest = { label, actions: [recordsAction(state.table, edits)] };
    const reply =
      edits.length > 0 &&
      (await change('edit', request, (done) => {
        state.renamed = done.ids;
        alongside?.(done);
      }));
    if (reply && !reply.ok) throw new Error(reply.reason);
    overwritten();
    return true;
  }).catch((error: Error) => {
    announce(`Nothing was changed. ${error.message}`, true);
    return false;
  });
}

/** Puts one value into every selected cell. It is given each column, since `4` may be a number in one and text in the next. */
export function enterEverywhere(state: TableState, deed: string, valueFor: (column: RecordColumn) => CellValue) {
  const { rows, columns } = state.selected.value;
  return fill(state, { deed, rows, columns, valueAt: (_, across) => valueFor(columns[across] as RecordColumn) });
}

/** From the first selected row, or from the one above where only one is selected. */
export function fillDown(state: TableState): void {
  const { rows: selected, columns } = state.selected.value;
  const [source, ...rows] = selected.length > 1 ? selected : [state.rows.value[state.range.value.top - 1], ...selected];
  if (!source) return;
  const values = columns.map(({ field }) => state.valueAt(source, field));
  void fill(state, { deed: 'Fill', rows, columns, valueAt: (_, across) => values[across] });
}

/** What was last copied here. Lists and maps come back whole from it, which their text could not promise. */
let copied: { text: string; values: CellValue[][] } | undefined;

export function copy(state: TableState): string {
  const { rows, columns } = state.selected.value;
  const values = rows.map((row) => columns.map(({ field }) => state.valueAt(row, field)));
  const texts = values.map((cells) => columns.map((column, across) => textOfCell(cells[across] ?? null, column)));
  copied = { text: toClipboard(texts), values };
  return copied.text;
}

/** The columns that a row of headings names. Only an empty table takes one, and only if `name` is among them. */
function headedBy(state: TableState, [first = [], second]: string[][]): RecordColumn[] | undefined {
  const fields = first.map(slug);
  const areHeadings = fields.includes('name') && fields.every(Boolean) && new Set(fields).size === fields.length;
  if (state.all.value.length > 0 || !second || !areHeadings) return undefined;
  const known = (field: string) => state.columns.value.find((one) => [one.field, slug(one.label)].includes(field));
  return fields.map((field) => known(field) ?? { field, label: labelFor(field), kind: 'line' });
}

export function paste(state: TableState, text: string): void {
  const pasted = fromClipboard(text);
  const headed = headedBy(state, pasted);
  const block = headed ? pasted.slice(1) : pasted;
  const { top, bottom, left, right } = state.range.value;
  const wide = block.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 1);
  const room = headed ?? state.columns.value.slice(left);
  if (block.length === 0) return;
  if (wide > room.length) {
    const advice = left > 0 ? 'Start further left, or add a field.' : 'Add a field for each, and paste again.';
    announce(`Nothing was pasted: it has ${wide} columns, and there is room for ${room.length}. ${advice}`, true);
    return;
  }
  // A block is repeated through a selection that is a whole number of it.
  const width = Math.min(room.length, Math.max(wide, block[0]?.length ?? 0));
  const spanOf = (selected: number, size: number) => (selected % size === 0 ? selected : size);
  const columns = room.slice(0, spanOf(right - left + 1, width));
  const rows = Array.from(
    { length: spanOf(bottom - top + 1, block.length) },
    (_, down) => state.rows.value[top + down],
  );
  const values = copied?.text === text.replaceAll('\r', '') ? copied.values : undefined;
  const valueAt = (down: number, across: number) => {
    const [row, column] = [down % block.length, across % width];
    const [cell, whole, spec] = [block[row]?.[column], values?.[row]?.[column], columns[across] as RecordColumn];
    const [there, isWhole] = [rows[down], typeof whole === 'object' && (spec.isList || spec.kind === 'structure')];
    if (cell === undefined || isWhole) return whole;
    const isSame = there && cell === textOfCell(state.valueAt(there, spec.field), spec);
    return isSame ? state.valueAt(there, spec.field) : valueOfCell(cell, spec);
  };
  const alongside = ({ added }: Done) => {
    const far = { row: Math.min(top + rows.length, state.rows.value.length) - 1, column: left + columns.length - 1 };
    state.select({ row: top, column: left }, far, false);
    if (added.length > 0)
      announce(`Added ${counted(added.length, state.table.noun)}${headed ? '. The first row named their fields' : ''}`);
  };
  void fill(state, { deed: 'Paste', rows, columns, valueAt, alongside });
}
