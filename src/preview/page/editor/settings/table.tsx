// One of the game's tables, which may be of any shape: values by name, a list, rows, or any of those in another.
import { Pencil, Plus, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { ValueEdit } from '../../../../edit/action.ts';
import type { Key } from '../../../../model/diagnostics/origin.ts';
import { type Fields, isFields, printed, type Value } from '../../../../model/value.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { announce } from '../../parts/toast.tsx';
import { counted } from '../../parts/words.ts';
import { FormDialog, NameInput } from '../controls/form-dialog.tsx';
import { openDialog } from '../overlays.tsx';
import { act } from '../saving/send.ts';
import type { EntryProps } from './entry.tsx';
import { isWithin, Setting, valueAt, withValueAt } from './setting.tsx';

type PartProps = EntryProps & { within?: Key[] };

const isNested = (value: Value | null): value is Fields | Value[] =>
  isFields(value) || (Array.isArray(value) && value.some((item) => typeof item === 'object'));

export function sizeOfTable(value: Value): string {
  if (!isNested(value)) return printed(value);
  return Array.isArray(value) ? counted(value.length, 'row') : Object.keys(value).join(', ') || 'Empty';
}

/** The same shape, with nothing typed yet. */
const blankLike = (value?: Value): Value =>
  isFields(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, blankLike(item)]))
    : Array.isArray(value)
      ? []
      : '';

export function TableParts({ within = [], ...entry }: PartProps) {
  const { file, list, name, inherited } = entry;
  const typed = valueAt(file.data, [list, name]);
  const value = valueAt(typed ?? inherited, within);
  if (!isNested(value))
    return (
      <div class="table-parts">
        <Leaf {...entry} within={within} />
      </div>
    );
  const path = [list, name, ...within];
  const edit = (label: string, change: ValueEdit) => {
    const copy = typed === null && inherited !== undefined ? [{ path: [list, name], set: inherited, was: null }] : [];
    return act(label, [{ do: 'values', file: file.place.file, edits: [...copy, change] }]);
  };
  const items = Object.entries(value).map(([key, item]) => [Array.isArray(value) ? Number(key) : key, item] as const);
  const blank = blankLike(items.at(-1)?.[1]);
  const askName = (title: string, deed: string, change: (key: string) => ValueEdit, old?: string) =>
    openDialog(AskName, {
      ...{ title, deed, old },
      onName: async (key: string) =>
        key === old ||
        (Object.hasOwn(value, key) ? announce(`There is a ${key} already.`, true) : edit(title, change(key))),
    });
  const add = () =>
    Array.isArray(value)
      ? edit(`Add a row to ${name}`, { path: [...path, value.length], insert: blank })
      : askName(`Add to ${path.at(-1)}`, 'Add', (key) => ({ path: [...path, key], set: blank }));
  return (
    <div class="table-parts">
      {items.map(([key, item]) => {
        const title = typeof key === 'number' ? `Row ${key + 1}` : key;
        return (
          <div key={key} class="entry">
            {isNested(item) ? (
              <Branch {...entry} within={[...within, key]} title={title} value={item} />
            ) : (
              <>
                <span class="entry-name">{title}</span>
                <Leaf {...entry} within={[...within, key]} />
              </>
            )}
            <div class="entry-tools">
              {typeof key === 'string' && (
                <IconButton
                  icon={Pencil}
                  label={`Rename ${title}`}
                  onClick={() =>
                    askName(`Rename ${key}`, 'Rename', (rename) => ({ path: [...path, key], rename }), key)
                  }
                />
              )}
              <IconButton
                icon={Trash2}
                label={`Delete ${title}`}
                onClick={() => edit(`Delete ${title} of ${name}`, { path: [...path, key], set: null, was: item })}
              />
            </div>
          </div>
        );
      })}
      <button type="button" class="quiet add" onClick={add}>
        <Plus size={15} aria-hidden="true" /> {Array.isArray(value) ? 'Add a row' : 'Add a value'}
      </button>
    </div>
  );
}

/** Its controls are made only once it is opened, so that a large table costs little. */
function Branch({ title, value, ...part }: PartProps & { title: string; value: Value }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="name">
        {title} <span class="note">{printed(value)}</span>
      </summary>
      {isOpen && <TableParts {...part} />}
    </details>
  );
}

function Leaf({ file, list, name, inherited, within = [] }: PartProps) {
  const isList = Array.isArray(valueAt(valueAt(file.data, [list, name]) ?? inherited, within));
  return (
    <Setting
      file={file}
      path={[list, name]}
      label={within.map((key) => (typeof key === 'number' ? `Row ${key + 1}` : key)).join(', ') || name}
      spec={{ kind: 'line', isList }}
      part={{
        of: (whole) => valueAt(whole ?? inherited, within),
        into: (whole, typed) => withValueAt(whole ?? inherited ?? null, within, typed ?? (isList ? [] : '')),
      }}
      shows={(at) => isWithin(at, [list, name, ...within])}
    />
  );
}

function AskName({
  old,
  onName,
  ...dialog
}: {
  title: string;
  deed: string;
  old?: string;
  onName(name: string): Promise<unknown>;
  onClose(): void;
}) {
  return (
    <FormDialog {...dialog} onSubmit={(entered) => onName(entered('name'))}>
      <NameInput label="Name" value={old} />
    </FormDialog>
  );
}
