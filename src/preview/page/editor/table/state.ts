import { batch, computed, signal } from '@preact/signals';
import { own } from '../../../../model/value.ts';
import { groupBy } from '../../../../support/group-by.ts';
import type { RecordColumn, RecordRow, RecordTable, TypedTarget } from '../../../editor/protocol.ts';
import { game } from '../../state/game.ts';
import { Answer } from '../../state/server.ts';
import { type KeyedRow, withKeys } from '../records/keyed-rows.ts';
import { drafts, keyOfTarget } from '../saving/drafts.ts';
import type { CellValue } from './cells.ts';
import { arrange, arranged, type Lens, PLAIN_LENS, type RowOrder } from './lens.ts';

/** A cell, counted among the rows on show. The row past the last is where a new record starts. */
export interface CellSpot {
  row: number;
  column: number;
}

/** A spot that stays with its record and its field for as long as they are there. */
interface Pin extends CellSpot {
  key?: number;
  field?: string;
}

export interface OpenCell {
  row: KeyedRow;
  column: RecordColumn;
  /** Set where typing opened it, and so replaces what it held. */
  typed?: string;
}

const within = (number: number, most: number) => Math.max(0, Math.min(number, most));

/** One component's table: its rows as they are shown, and what is selected. */
export class TableState {
  readonly answer = new Answer<RecordTable>(true);
  readonly lens = signal(PLAIN_LENS);
  readonly open = signal<OpenCell | undefined>(undefined);
  /** Counts the user's own moves, which the grid scrolls to follow. */
  readonly moves = signal(0);
  /** While the selected rows are dragged, how many places they would move. */
  readonly draggedBy = signal<number | undefined>(undefined);
  /** The new ids that the next answer brings. */
  renamed?: Record<string, string>;
  readonly #arrangement = signal<RowOrder>({ hidden: new Set() });
  readonly #pins = signal<[active: Pin, far: Pin] | undefined>(undefined);
  #table?: RecordTable;
  #keyed: KeyedRow[] = [];
  #columns: RecordColumn[] = [];

  constructor(readonly id: string) {}

  /** Whole rows that are selected are dragged by their numbers. */
  isDraggable(row: number): boolean {
    const { top, bottom, left, right } = this.range.value;
    const isWhole = left === 0 && right === this.columns.value.length - 1;
    return isWhole && row >= top && row <= bottom && row < this.rows.value.length;
  }

  /** They keep their places, and a selected one stays though it has been cleared in every record. */
  readonly columns = computed(() => {
    const now = this.answer.data.value?.columns ?? [];
    const come = now.filter(({ field }) => !this.#columns.some((old) => old.field === field));
    const ends = this.#pins.peek()?.map(({ column }) => column) ?? [];
    const isHeld = (at: number) => come.length === 0 && at >= Math.min(...ends) && at <= Math.max(...ends);
    const kept = this.#columns.flatMap(
      (old, at) => now.find(({ field }) => field === old.field) ?? (isHeld(at) ? old : []),
    );
    for (const column of come) kept.splice(now.indexOf(column), 0, column);
    return (this.#columns = kept);
  });

  /** In the order of the files. */
  readonly all = computed(() => {
    this.#keyed = withKeys(this.answer.data.value?.rows ?? [], this.#keyed, this.renamed);
    this.renamed = undefined;
    return this.#keyed;
  });

  readonly byKey = computed(() => new Map(this.all.value.map((row) => [row.key, row])));

  readonly rows = computed(() => arranged(this.all.value, this.#arrangement.value));

  /** With the row for a new record, where one can be added. */
  readonly height = computed(() => this.rows.value.length + (this.answer.data.value?.lock === undefined ? 1 : 0));

  readonly range = computed(() => {
    const [rows, columns] = [this.rows.value, this.columns.value];
    const spotOf = (pin?: Pin): CellSpot => {
      if (!pin) return { row: 0, column: 0 };
      const row = pin.key === undefined ? this.height.value - 1 : rows.findIndex(({ key }) => key === pin.key);
      const column = columns.findIndex(({ field }) => field === pin.field);
      return {
        row: row < 0 ? within(pin.row, rows.length - 1) : row,
        column: column < 0 ? within(pin.column, columns.length - 1) : column,
      };
    };
    const [active, far] = [spotOf(this.#pins.value?.[0]), spotOf(this.#pins.value?.[1])];
    const [top, bottom] = [Math.min(active.row, far.row), Math.max(active.row, far.row)];
    const [left, right] = [Math.min(active.column, far.column), Math.max(active.column, far.column)];
    return { active, far, top, bottom, left, right };
  });

  readonly selected = computed(() => {
    const { active, top, bottom, left, right } = this.range.value;
    const [rows, columns] = [this.rows.value, this.columns.value];
    return {
      row: rows[active.row],
      column: columns[active.column],
      rows: rows.slice(top, bottom + 1),
      columns: columns.slice(left, right + 1),
    };
  });

  readonly #problems = computed(() => {
    const pairs = game.value?.problems.flatMap((problem) => problem.records.map((record) => ({ record, problem })));
    return groupBy(pairs ?? [], ({ record }) => record);
  });

  /** The last that there was, since the grid is painted once more as its answer goes. */
  get table(): RecordTable {
    return (this.#table = this.answer.data.value ?? this.#table) as RecordTable;
  }

  /** A range stops at the last record. */
  select(active: CellSpot, far = active, isFollowed = true): void {
    const [rows, columns] = [this.rows.value, this.columns.value];
    const pin = (spot: CellSpot, lastRow: number): Pin => {
      const [row, column] = [within(spot.row, lastRow), within(spot.column, columns.length - 1)];
      return { row, column, key: rows[row]?.key, field: columns[column]?.field };
    };
    const lastRow = active.row < rows.length ? rows.length - 1 : this.height.value - 1;
    batch(() => {
      this.#pins.value = [pin(active, lastRow), pin(far, far === active ? this.height.value - 1 : lastRow)];
      if (isFollowed) this.moves.value++;
    });
  }

  selectRecords(ids: readonly string[]): void {
    const [top, bottom] = [ids[0], ids.at(-1)].map((wanted) => this.rows.value.findIndex(({ id }) => id === wanted));
    if (top !== undefined && bottom !== undefined && top >= 0)
      this.select({ row: top, column: 0 }, { row: bottom, column: 0 });
  }

  look(through: Partial<Lens>): void {
    const { column } = this.range.value.active;
    batch(() => {
      this.lens.value = { ...this.lens.value, ...through };
      this.#arrangement.value = arrange(this.all.value, this.lens.value);
      this.select({ row: 0, column });
    });
  }

  /** Its sorting and its filter go with a field that is renamed. */
  followField(field: string, to: string): void {
    const { sort, filters, search } = this.lens.value;
    const now = (name: string) => (name === field ? to : name);
    this.lens.value = {
      search,
      sort: sort && { ...sort, field: now(sort.field) },
      filters: Object.fromEntries(Object.entries(filters).map(([name, filter]) => [now(name), filter])),
    };
  }

  targetOf({ id }: RecordRow, field: string): TypedTarget {
    return { kind: 'field', game: this.table.game, component: this.id, id, field };
  }

  draftAt(row: RecordRow, field: string) {
    return drafts.value.size > 0 ? drafts.value.get(keyOfTarget(this.targetOf(row, field))) : undefined;
  }

  /** What was last typed there, saved or not. */
  valueAt(row: RecordRow, field: string): CellValue {
    const draft = this.draftAt(row, field);
    return draft ? draft.value : (own(row.values, field) ?? null);
  }

  lockAt(row: RecordRow, field: string) {
    return this.table.refusals[own(row.locks, field) ?? -1];
  }

  /** With no `field`, those of the record that have no cell to show at. */
  problemsAt({ id }: RecordRow, field?: string) {
    const cellOf = (name?: string) => this.columns.value.find((column) => column.field === name)?.field;
    const found = this.#problems.value.get(`${this.id}/${id}`) ?? [];
    return found.map(({ problem }) => problem).filter((problem) => cellOf(problem.field) === field);
  }
}
