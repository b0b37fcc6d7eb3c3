// One of the game's tables, which may be of any shape: values by name, a list, rows, or any of those in another.
import { Pencil, Plus, Trash2 } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import type { ValueEdit } from '../../../../edit/action.ts';
import type { Key } from '../../../../model/diagnostics/origin.ts';
import { type Fields, isFields, printed, type Value } from '../../../../model/value.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { counted } from '../../parts/words.ts';
import { focusControl } from '../controls/field.tsx';
import { FormDialog, NameInput } from '../controls/form-dialog.tsx';
import { openDialog } from '../overlays.tsx';
import { drafts, keyOfTarget } from '../saving/drafts.ts';
import { act } from '../saving/send.ts';
import type { EntryProps } from './entry.tsx';
import { deleteEntry, isFree, RenameEntry } from './entry-dialogs.tsx';
import { isWithin, Setting, targetIn, valueAt, withValueAt } from './setting.tsx';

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
  // It may stop being so while a dialog is open.
  const isInherited = useRef(false);
  const rows = useRef<HTMLDivElement>(null);
  isInherited.current = typed === null && !drafts.value.has(keyOfTarget(targetIn(file, [list, name])));
  if (!isNested(value))
    return (
      <div class="table-parts">
        <Leaf {...entry} within={within} />
      </div>
    );
  const path = [list, name, ...within];
  const edit = (label: string, change: ValueEdit) => {
    const copy = isInherited.current ? [{ path: [list, name], set: inherited ?? null, was: null }] : [];
    return act(label, [{ do: 'values', file: file.place.file, edits: [...copy, change] }]);
  };
  const items = Object.entries(value).map(([key, item]) => [Array.isArray(value) ? Number(key) : key, item] as const);
  const blank = blankLike(items.at(-1)?.[1]);
  const adding = `Add to ${path.at(-1)}`;
  const addAt = async (key: Key, change: ValueEdit) => {
    if (!(await edit(adding, change))) return false;
    setTimeout(() => focusControl(rows.current?.querySelector(`:scope > [data-key="${CSS.escape(String(key))}"]`)));
    return true;
  };
  const addNamed = async (key: string) =>
    isFree(key, file, path) && addAt(key, { path: [...path, key], set: blank, was: null });
  const add = () =>
    Array.isArray(value)
      ? addAt(value.length, { path: [...path, value.length], insert: blank })
      : openDialog(AskName, { title: adding, onName: addNamed });
  return (
    <div ref={rows} class="table-parts">
      {items.map(([key, item]) => {
        const title = typeof key === 'number' ? `Row ${key + 1}` : key;
        return (
          <div key={key} class="entry" data-key={key}>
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
                  label={`Rename ${key}`}
                  disabled={typed === null}
                  onClick={() => openDialog(RenameEntry, { file, path: [...path, key] })}
                />
              )}
              <IconButton
                icon={Trash2}
                label={`Delete ${title}`}
                disabled={typed === null}
                onClick={() => deleteEntry([...path, key], title)}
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

function AskName({ onName, ...dialog }: { title: string; onName(name: string): Promise<unknown>; onClose(): void }) {
  return (
    <FormDialog {...dialog} deed="Add" onSubmit={(entered) => onName(entered('name'))}>
      <NameInput label="Name" />
    </FormDialog>
  );
}
