// Tabulator lays out, scrolls and resizes the cells. Its rows are only places, which are painted from the table's state
// while they are in sight, so that no change to the records disturbs the scroll or costs more in a long table.
import { effect, signal, untracked } from '@preact/signals';
import {
  type ColumnDefinition,
  FrozenColumnsModule,
  ResizeColumnsModule,
  ResizeTableModule,
  Tabulator,
} from 'tabulator-tables';
import { findColor } from '../../../../model/color.ts';
import { own } from '../../../../model/value.ts';
import type { RecordColumn } from '../../../editor/protocol.ts';
import { worstOf } from '../../state/game.ts';
import { names } from '../controls/names.ts';
import { isYes, textOfCell } from './cells.ts';
import { textIn } from './lens.ts';
import type { CellSpot, TableState } from './state.ts';

Tabulator.registerModule([FrozenColumnsModule, ResizeColumnsModule, ResizeTableModule]);

const ROW_HEIGHT = 32;
/** A column's first width is judged by this many rows. */
const SAMPLE = 200;

function mark(element: Element, attributes: Record<string, string | number | boolean | undefined>): void {
  for (const [name, value] of Object.entries(attributes))
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The cell at an event's target. The headings are row -1, and the rows' numbers column -1. */
export function spotAt(target: EventTarget | null): CellSpot | undefined {
  const cell = (target as Element).closest('[aria-colindex]');
  const row = cell?.closest('[aria-rowindex]');
  return cell && row ? { row: Number(row.ariaRowIndex) - 2, column: Number(cell.ariaColIndex) - 2 } : undefined;
}

export class TableGrid {
  /** It scrolls, and has the keys. */
  readonly body = signal<HTMLElement | undefined>(undefined);
  /** Counts the times that cells may have moved on the screen. */
  readonly shifts = signal(0);
  readonly #grid: Tabulator;
  readonly #stops: (() => void)[] = [];
  readonly #widths = new Map<string, number>();
  #laidOut = { fields: [] as string[], height: 0 };

  constructor(
    readonly element: HTMLElement,
    readonly state: TableState,
  ) {
    this.#grid = new Tabulator(element, {
      height: '100%',
      rowHeight: ROW_HEIGHT,
      renderVerticalBuffer: 8 * ROW_HEIGHT,
      data: [],
      columns: [],
      rowFormatter: (row) => mark(row.getElement(), { 'aria-rowindex': row.getData().id + 2 }),
    });
    this.#grid.on('tableBuilt', () => this.#start());
  }

  get rowsInSight(): number {
    return Math.floor((this.body.peek()?.clientHeight ?? 0) / ROW_HEIGHT) - 1;
  }

  cellAt({ row, column }: CellSpot): HTMLElement | null {
    return this.element.querySelector(`[aria-rowindex="${row + 2}"] > [aria-colindex="${column + 2}"]`);
  }

  focus(): void {
    this.body.peek()?.focus({ preventScroll: true });
  }

  destroy(): void {
    for (const stop of this.#stops) stop();
    this.#grid.off('tableBuilt');
    this.#grid.destroy();
  }

  #part(name: string): HTMLElement {
    return this.element.querySelector(`.tabulator-${name}`) as HTMLElement;
  }

  #start(): void {
    const [body, rows, head] = [this.#part('tableholder'), this.#part('table'), this.#part('header')];
    // What has the keys must be the grid, to a screen reader.
    mark(this.element, { role: undefined, 'aria-owns': undefined });
    mark(head, { id: 'table-head', role: 'rowgroup' });
    mark(this.#part('header-contents'), { role: undefined });
    mark(this.#part('headers'), { 'aria-rowindex': 1 });
    mark(body, { role: 'grid', 'aria-owns': `table-head ${rows.id}`, 'aria-multiselectable': true });
    const shift = () => (this.shifts.value = this.shifts.peek() + 1);
    const observer = new MutationObserver(shift);
    observer.observe(rows, { childList: true });
    body.addEventListener('scroll', shift);
    this.#grid.on('columnResized', (column) => {
      this.#widths.set(this.#laidOut.fields[this.#grid.getColumns().indexOf(column) - 1] ?? '', column.getWidth());
      shift();
    });
    this.body.value = body;
    this.#stops.push(
      () => observer.disconnect(),
      effect(() => {
        this.shifts.value;
        this.#layOut(body);
        this.#paint(body);
      }),
      effect(() => void (this.state.moves.value > 0 && untracked(() => this.#reveal(body)))),
    );
  }

  #layOut(body: HTMLElement): void {
    const [columns, height] = [this.state.columns.value, this.state.height.value];
    const fields = columns.map(({ field }) => field);
    const [{ scrollTop, scrollLeft }, last] = [body, this.#laidOut];
    const isSame = JSON.stringify(fields) === JSON.stringify(last.fields);
    if (isSame && height === last.height) return;
    this.#laidOut = { fields, height };
    const numbers = { title: '', width: 52, frozen: true, resizable: false };
    if (!isSame) this.#grid.setColumns([numbers, ...columns.map((column) => this.#definitionOf(column))]);
    if (height !== last.height) void this.#grid.replaceData(Array.from({ length: height }, (_, id) => ({ id })));
    body.scrollTo(scrollLeft, scrollTop);
  }

  #definitionOf({ field, label, kind }: RecordColumn): ColumnDefinition {
    const lengths = this.state.all.value.slice(0, SAMPLE).map((row) => textIn(row, field).length);
    const least = kind === 'prose' ? 280 : field === 'name' ? 160 : 0;
    const fitted = Math.max(least, label.length * 7.5 + 48, Math.min(360, Math.max(0, ...lengths) * 7 + 36));
    if (!this.#widths.has(field)) this.#widths.set(field, Math.round(fitted));
    return { title: '', width: this.#widths.get(field), resizable: 'header' };
  }

  #reveal(body: HTMLElement): void {
    const spot = this.state.range.value[this.state.open.value ? 'active' : 'far'];
    this.#layOut(body);
    if (!this.cellAt(spot) && spot.row < this.#laidOut.height) void this.#grid.scrollToRow(spot.row, 'top');
    this.#paint(body);
    this.cellAt(spot)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #paint(body: HTMLElement): void {
    const { state } = this;
    const [columns, { active, top, bottom, left, right }] = [state.columns.value, state.range.value];
    const { sort, filters } = state.lens.value;
    const by = state.draggedBy.value ?? 0;
    for (const [index, heading] of this.element.querySelectorAll('.tabulator-col').entries()) {
      const { field = '', label = 'Row', kind } = columns[index - 1] ?? {};
      write(heading.querySelector('.tabulator-col-title') as Element, label);
      mark(heading, {
        'aria-colindex': index + 1,
        'aria-sort': sort?.field !== field ? undefined : sort.isDescending ? 'descending' : 'ascending',
        'data-kind': kind,
        'data-filtered': own(filters, field) && '',
        'data-current': index > left && index <= right + 1 ? '' : undefined,
      });
    }
    this.element.querySelector('#current-cell')?.removeAttribute('id');
    for (const line of body.querySelectorAll('.tabulator-row')) {
      const row = Number(line.ariaRowIndex) - 2;
      const [record, isWithin] = [state.rows.value[row], row >= top && row <= bottom];
      mark(line, {
        'data-drop': by < 0 && row === top + by ? 'above' : by > 0 && row === bottom + by ? 'below' : undefined,
        'data-new': record ? undefined : '',
        'data-unprinted': record?.values.count === 0 ? '' : undefined,
      });
      for (const [index, cell] of line.querySelectorAll('.tabulator-cell').entries()) {
        const column = index - 1;
        mark(cell, { 'aria-colindex': index + 1 });
        if (column >= 0) {
          const id = row === active.row && column === active.column ? 'current-cell' : undefined;
          mark(cell, { id, 'aria-selected': isWithin && column >= left && column <= right });
          this.#paintCell(cell as HTMLElement, { row, column });
        } else {
          const problem = record && worstOf(state.problemsAt(record));
          write(cell, record ? String(row + 1) : '+');
          mark(cell, {
            role: 'rowheader',
            'data-draggable': state.isDraggable(row) ? '' : undefined,
            'data-current': isWithin ? '' : undefined,
            'data-problem': problem?.severity,
          });
        }
      }
    }
    mark(body, {
      'aria-label': state.table.title,
      'aria-rowcount': state.height.value + 1,
      'aria-activedescendant': this.cellAt(active)?.id,
    });
  }

  #paintCell(cell: HTMLElement, spot: CellSpot): void {
    const { state } = this;
    const [row, column] = [state.rows.value[spot.row], state.columns.value[spot.column]];
    if (!column) return;
    const { field, kind, isList, placeholder, choices } = column;
    const [value, draft] = row ? [state.valueAt(row, field), state.draftAt(row, field)] : [null];
    const [problem, lock] = row ? [worstOf(state.problemsAt(row, field)), state.lockAt(row, field)] : [];
    const palette = kind === 'color' && new Map(names.value?.colors.map(({ name, hex }) => [name, hex]));
    const swatch = palette ? findColor(value ?? undefined, palette) : undefined;
    const label = kind === 'choice' ? choices?.find((choice) => choice.value === value)?.label : undefined;
    const text = (label ?? textOfCell(value, column)).replaceAll('\n', ' ↵ ');
    write(cell, row || spot.column > 0 ? text : `New ${state.table.noun}`);
    mark(cell, {
      title: problem?.message ?? lock?.reason,
      'aria-readonly': lock && true,
      'aria-invalid': problem && problem.severity === 'error',
      'data-problem': draft?.trouble || draft?.clash ? 'warning' : problem?.severity,
      'data-kind': row && !isList ? kind : undefined,
      'data-yes': kind === 'boolean' && isYes(value) ? '' : undefined,
      'data-placeholder': row && placeholder,
      'data-swatch': swatch,
    });
    if (swatch) cell.style.setProperty('--swatch', swatch);
  }
}
