import { ArrowDownAZ, ArrowUpZA, Pencil } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { own } from '../../../../model/value.ts';
import { groupBy } from '../../../../support/group-by.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { openDialog } from '../overlays.tsx';
import { RenameField } from '../records/add-field.tsx';
import { type ColumnFilter, compareTexts, textIn } from './lens.ts';
import type { TableState } from './state.ts';

/** A column with more values than this is filtered by a condition alone. */
const MOST_LISTED = 60;

/** Sorts and filters by the current column. Neither changes a file. */
export function ColumnDialog({ state, onClose }: { state: TableState; onClose(): void }) {
  const [column] = useState(state.selected.value.column);
  if (!column) return null;
  const { field, label, kind } = column;
  const { sort, filters } = state.lens.value;
  const filter = own(filters, field) ?? { condition: '', without: [] };
  const values = [...groupBy(state.all.value, (row) => textIn(row, field))];
  const narrow = (patch: Partial<ColumnFilter>) => {
    const next = { ...filter, ...patch };
    const { [field]: _, ...others } = filters;
    state.look({ filters: next.condition || next.without.length > 0 ? { ...others, [field]: next } : others });
  };
  const order = (isDescending: boolean, Icon: typeof Pencil, words: string) => {
    const isChosen = sort?.field === field && sort.isDescending === isDescending;
    const choose = () => {
      state.look({ sort: isChosen ? undefined : { field, isDescending } });
      onClose();
    };
    return (
      <button type="button" aria-pressed={isChosen} autofocus={!isDescending} onClick={choose}>
        <Icon size={15} aria-hidden="true" /> {words}
      </button>
    );
  };
  const rename = () =>
    openDialog(RenameField, {
      table: state.table,
      column,
      onDone: (to: string) => state.followField(field, to),
    });
  return (
    <Dialog title={label} class="column-dialog" onClose={onClose}>
      <div class="form">
        <div class="cluster">
          {order(false, ArrowDownAZ, kind === 'number' ? 'Least first' : 'Sort A to Z')}
          {order(true, ArrowUpZA, kind === 'number' ? 'Greatest first' : 'Sort Z to A')}
        </div>
        <label class="asked">
          <span class="label">Show only rows with</span>
          <input
            type="text"
            value={filter.condition}
            placeholder={kind === 'number' ? '>3, <=2 or =0' : 'Some letters'}
            onInput={({ currentTarget }) => narrow({ condition: currentTarget.value })}
            onKeyUp={({ key }) => key === 'Enter' && onClose()}
          />
        </label>
        {values.length > 1 && values.length <= MOST_LISTED && (
          <fieldset class="column-values">
            <legend class="label">Values</legend>
            {values
              .sort(([a], [b]) => compareTexts(a, b))
              .map(([text, rows]) => (
                <label key={text}>
                  <input
                    type="checkbox"
                    checked={!filter.without.includes(text)}
                    onChange={({ currentTarget: { checked } }) =>
                      narrow({
                        without: checked ? filter.without.filter((one) => one !== text) : [...filter.without, text],
                      })
                    }
                  />
                  <span class="name">{text || <i>empty</i>}</span>
                  <span class="note">{rows.length}</span>
                </label>
              ))}
          </fieldset>
        )}
        <div class="form-buttons">
          <button type="button" class="quiet" onClick={rename}>
            <Pencil size={15} aria-hidden="true" /> Rename the field
          </button>
          <button type="button" class="primary" onClick={onClose}>
            Done
          </button>
        </div>
      </div>
    </Dialog>
  );
}
