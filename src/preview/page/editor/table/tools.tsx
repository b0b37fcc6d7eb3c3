import { ArrowDown, ArrowUp, Columns3, Copy, ListFilter, Plus, Trash2, X } from 'lucide-preact';
import { IconButton } from '../../parts/icon-button.tsx';
import { counted } from '../../parts/words.ts';
import { openDialog } from '../overlays.tsx';
import { AddField } from '../records/add-field.tsx';
import { deleteRecords, duplicateRecords } from '../records/record-actions.ts';
import { ColumnDialog } from './column-dialog.tsx';
import { moveSelected, type TableKeys } from './keys.ts';

/** Above the table. `refocus` gives the keys back to it. */
export function TableTools({ keys, refocus }: { keys: TableKeys; refocus(): void }) {
  const { state } = keys;
  const { table } = state;
  const { noun, refusals, title } = table;
  const { rows } = state.selected.value;
  const { search, sort, filters } = state.lens.value;
  const [shown, all] = [state.rows.value.length, state.all.value.length];
  const why = refusals[rows.find(({ lock }) => lock !== undefined)?.lock ?? -1]?.reason;
  const these = rows.length > 1 ? counted(rows.length, 'row') : 'the row';
  const inTable = (deed: () => unknown) => () => {
    refocus();
    deed();
  };
  const onRows = (deed: () => unknown) => ({
    title: why,
    disabled: why !== undefined || rows.length === 0,
    onClick: inTable(deed),
  });
  const labelOf = (field: string) => state.columns.value.find((column) => column.field === field)?.label ?? field;
  const selectField = (added: string) =>
    state.select({
      ...state.range.value.active,
      column: state.columns.value.findIndex(({ field }) => field === added),
    });
  const chip = (words: string, clear: () => void) => (
    <button key={words} type="button" class="chip" aria-label={`${words}: clear`} onClick={inTable(clear)}>
      {words} <X size={13} aria-hidden="true" />
    </button>
  );
  return (
    <div class="tools table-tools">
      <div class="table-title">
        <h2 class="name">{title}</h2>
        <span class="note" role="status">
          {shown < all && `${shown.toLocaleString('en')} of `}
          {counted(all, 'row')}
        </span>
      </div>
      <div class="cluster">
        <input
          id="table-search"
          type="search"
          aria-label="Find in the table"
          placeholder="Find"
          value={search}
          onInput={({ currentTarget }) => state.look({ search: currentTarget.value })}
          onKeyDown={({ key }) => key === 'Enter' && refocus()}
        />
        <IconButton
          icon={ListFilter}
          label="Sort and filter by this column"
          onClick={inTable(() => openDialog(ColumnDialog, { state }))}
        />
        {sort && chip(`Sorted by ${labelOf(sort.field)}`, () => state.look({ sort: undefined }))}
        {Object.keys(filters).map((field) => {
          const { [field]: _, ...others } = filters;
          return chip(`Filtered by ${labelOf(field)}`, () => state.look({ filters: others }));
        })}
      </div>
      <div class="cluster row-tools">
        <IconButton icon={ArrowUp} label={`Move ${these} up`} {...onRows(() => moveSelected(state, -1))} />
        <IconButton icon={ArrowDown} label={`Move ${these} down`} {...onRows(() => moveSelected(state, 1))} />
        <IconButton
          icon={Copy}
          label={`Duplicate ${these}`}
          {...onRows(() => duplicateRecords(table, rows, ({ added }) => state.selectRecords(added.slice(0, 1))))}
        />
        <IconButton icon={Trash2} label={`Delete ${these}`} {...onRows(() => deleteRecords(table, rows))} />
        <button type="button" onClick={inTable(() => openDialog(AddField, { table, onAdded: selectField }))}>
          <Columns3 size={15} aria-hidden="true" /> Add a field
        </button>
        <button
          type="button"
          disabled={table.lock !== undefined}
          title={refusals[table.lock ?? -1]?.reason}
          onClick={inTable(() => keys.add())}
        >
          <Plus size={15} aria-hidden="true" /> New {noun}
        </button>
      </div>
    </div>
  );
}
