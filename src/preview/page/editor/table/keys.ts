// The keys of a spreadsheet, and what they do to the selection.
import { printed } from '../../../../model/value.ts';
import { announce } from '../../parts/toast.tsx';
import { go } from '../../state/place.ts';
import { openDialog } from '../overlays.tsx';
import { addRecord, moveRecords, tileOfRecord } from '../records/record-actions.ts';
import type { Done } from '../saving/send.ts';
import { typingAhead } from '../saving/typing-ahead.ts';
import { isYes } from './cells.ts';
import { enterEverywhere, fillDown } from './changes.ts';
import { ColumnDialog } from './column-dialog.tsx';
import type { CellSpot, TableState } from './state.ts';

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Moves the selected records so many places up or down in their file. */
export function moveSelected(state: TableState, by: number): void {
  const { sort, search, filters } = state.lens.value;
  const [{ top, bottom }, all, { rows }] = [state.range.value, state.all.value, state.selected.value];
  if (sort || search || Object.keys(filters).length > 0)
    announce('Rows move only while they are all shown, in their own order. Clear the sorting and filters.', true);
  else if (rows.length > 0 && all[(by < 0 ? top : bottom) + by])
    void moveRecords(state.table, rows, all[by < 0 ? top + by - 1 : bottom + by], () => state.moves.value++);
}

export class TableKeys {
  /** The column in which a run of Tabs began, to which Enter comes back. */
  #tabbedFrom?: { column: number; moves: number };
  /** After Esc, Tab leaves the table. */
  #isLeaving = false;

  constructor(readonly state: TableState) {}

  /** Opens the current cell. `typed` replaces what it holds. */
  edit(typed?: string): void {
    const { state } = this;
    const { row, column } = state.selected.value;
    if (!row) return void this.add(typed);
    if (!column) return;
    const [lock, value] = [state.lockAt(row, column.field), state.valueAt(row, column.field)];
    const isSwitch = column.kind === 'boolean' && !column.isList && (typed === undefined || typed === ' ');
    if (lock) announce(lock.reason, true);
    else if (isSwitch) {
      const words = /^(yes|no)$/i.test(printed(value));
      void enterEverywhere(state, 'Switch', () => (words ? (isYes(value) ? 'no' : 'yes') : !isYes(value)));
    } else state.open.value = { row, column, typed };
    state.moves.value++;
  }

  /** Adds a record below the current one, and opens a cell of it. */
  add(typed?: string): void {
    const { state } = this;
    const [{ row }, { column }] = [state.selected.value, state.range.value.active];
    const open = (done?: Done) => {
      const at = state.rows.value.findIndex(({ id }) => id === done?.added[0]);
      if (at < 0) return false;
      state.select({ row: at, column: typed === undefined ? 0 : column });
      this.edit(typed);
      return true;
    };
    if (state.table.lock === undefined)
      typingAhead(addRecord(state.table, row?.lock === undefined ? row : undefined).then(open));
  }

  /** Moves for an arrow, Tab or Enter. False where Tab has come to an end of the table. */
  step(key: string, isBack: boolean): boolean {
    const { state } = this;
    const { row, column } = state.range.value.active;
    const width = state.columns.value.length;
    const from = this.#tabbedFrom?.moves === state.moves.value ? this.#tabbedFrom.column : column;
    if (key === 'Tab') {
      const next = row * width + column + (isBack ? -1 : 1);
      if (next < 0 || next >= width * state.height.value) return false;
      state.select({ row: Math.floor(next / width), column: next % width });
      if (next % width > 0 && !isBack) this.#tabbedFrom = { column: from, moves: state.moves.value };
    } else {
      const [down, across] = ARROWS[key] ?? [isBack ? -1 : 1, from - column];
      state.select({ row: row + down, column: column + across });
    }
    return true;
  }

  /** Opening a cell does not end a run of Tabs. */
  #editInRun(typed?: string): void {
    const run = this.#tabbedFrom?.moves === this.state.moves.value ? this.#tabbedFrom : undefined;
    this.edit(typed);
    if (run) run.moves = this.state.moves.value;
  }

  /** Whether the key was the table's. `page` is the number of rows in sight. */
  press(event: KeyboardEvent, page: number): boolean {
    const { state } = this;
    const { key, shiftKey, altKey } = event;
    const isAltGraph = event.getModifierState('AltGraph');
    const isCommand = (event.ctrlKey || event.metaKey) && !isAltGraph;
    const isLetter = [...key].length === 1 && !isCommand;
    if (key === 'Tab' && this.#isLeaving) return (this.#isLeaving = false);
    if (key !== 'Shift') this.#isLeaving = key === 'Escape';
    const { active, far, top, bottom, left, right } = state.range.value;
    const last = { row: state.rows.value.length - 1, column: state.columns.value.length - 1 };
    const chord = [isCommand && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', key.toLowerCase()].filter(Boolean);
    const deeds: Record<string, () => unknown> = {
      enter: () => this.#editInRun(),
      f2: () => this.#editInRun(),
      'Shift+enter': () => this.step('Enter', true),
      'Alt+enter': () => go({ inspected: tileOfRecord(state.id, state.selected.value.row)?.id }),
      'Alt+arrowup': () => moveSelected(state, -1),
      'Alt+arrowdown': () => moveSelected(state, 1),
      'Shift+f10': () => openDialog(ColumnDialog, { state }),
      delete: () => enterEverywhere(state, 'Clear', () => null),
      backspace: () => enterEverywhere(state, 'Clear', () => null),
      'Ctrl+d': () => fillDown(state),
      'Ctrl+f': () => document.getElementById('table-search')?.focus(),
      'Ctrl+a': () => state.select({ row: 0, column: 0 }, last, false),
      'Ctrl+ ': () => state.select({ row: 0, column: left }, { row: last.row, column: right }, false),
      'Shift+ ': () => state.select({ row: top, column: 0 }, { row: bottom, column: last.column }, false),
    };
    const deed = deeds[chord.join('+')];
    const to = altKey ? undefined : this.#destination(key, isCommand, shiftKey ? far : active, page);
    if (deed) deed();
    else if (key === 'Tab') return !isCommand && !altKey && this.step(key, shiftKey);
    else if (to) state.select(shiftKey ? active : to, to);
    else if (isLetter) this.#editInRun(key);
    else {
      // An accent or an input method finishes its letter in the cell.
      if (key === 'Dead' || key === 'Process') this.#editInRun('');
      return false;
    }
    return true;
  }

  #destination(key: string, isCommand: boolean, { row, column }: CellSpot, page: number): CellSpot | undefined {
    const { state } = this;
    const [rows, columns] = [state.rows.value, state.columns.value];
    if (key === 'Home') return { row: isCommand ? 0 : row, column: 0 };
    if (key === 'End') return { row: isCommand ? rows.length - 1 : row, column: columns.length - 1 };
    if (key === 'PageUp' || key === 'PageDown') return { row: row + (key === 'PageUp' ? -page : page), column };
    const [down, across] = ARROWS[key] ?? [];
    if (down === undefined || across === undefined) return undefined;
    /** Undefined past the edge. */
    const isFilled = (steps: number) => {
      const [record, spec] = [rows[row + down * steps], columns[column + across * steps]];
      return record && spec && state.valueAt(record, spec.field) !== null;
    };
    let steps = 1;
    // With Ctrl, to the end of the filled cells, or across the empty ones.
    if (isCommand && isFilled(0) && isFilled(1)) while (isFilled(steps + 1)) steps++;
    else if (isCommand) while (isFilled(steps) === false && isFilled(steps + 1) !== undefined) steps++;
    return { row: row + down * steps, column: column + across * steps };
  }
}
