import { signal } from '@preact/signals';
import { ArrowLeftToLine, ArrowRightToLine, Copy, Plus, Trash2 } from 'lucide-preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { own } from '../../../../model/value.ts';
import type { RecordRow, RecordTable } from '../../../editor/protocol.ts';
import { pointingAt } from '../../close-look/hotspots.tsx';
import { neighbourOfInspected, step } from '../../close-look/inspected.ts';
import { IconButton } from '../../parts/icon-button.tsx';
import { type GalleryTile, game, tiles } from '../../state/game.ts';
import { go, place, UNFILTERED } from '../../state/place.ts';
import { Field, focusControl, LockNote, ProblemNote } from '../controls/field.tsx';
import { openDialog } from '../overlays.tsx';
import type { Done } from '../saving/send.ts';
import { typingAhead } from '../saving/typing-ahead.ts';
import { AddField } from './add-field.tsx';
import { type KeyedRow, withKeys } from './keyed-rows.ts';
import {
  addRecord,
  deleteRecords,
  duplicateRecords,
  moveRecords,
  repeatNote,
  tileOfRecord,
  useRecordTable,
} from './record-actions.ts';

/** A record that was just made, whose name is then ready to be typed over. */
const fresh = signal<{ id?: string; onReady(isReady: boolean): void } | undefined>(undefined);

/** Keys are not held for longer than this, for a form that never opens. */
const FORM_WAIT_MS = 3000;

/** Resolves once its name has the keys, or with false if it will not. */
export const openAdded = (table: RecordTable, id?: string) =>
  new Promise<boolean>((onReady) => {
    const tile = id === undefined ? undefined : tileOfRecord(table.id, { id });
    fresh.value = { id, onReady };
    setTimeout(onReady, tile ? FORM_WAIT_MS : 0, false);
    go({ ...UNFILTERED, inspected: tile?.id });
  });

/** Opens the record that `make` makes, with whatever is typed meanwhile. */
export function makeAndOpen(table: RecordTable, make: (alongside: (done: Done) => void) => Promise<unknown>): void {
  let opening: Promise<boolean> | undefined;
  typingAhead(make(({ added }) => (opening = openAdded(table, added[0]))).then(() => opening));
}

/** A slip can take a record out of its deck, and its form must stay for the slip to be mended. */
function useRowOf(table: RecordTable | undefined, record?: string): RecordRow | undefined {
  const last = useRef<{ rows: KeyedRow[]; row?: KeyedRow; record?: string }>({ rows: [] });
  const rows = useMemo(() => withKeys(table?.rows ?? [], last.current.rows), [table]);
  const known = last.current.record === record ? last.current.row : undefined;
  const row =
    rows.find(({ key }) => key === known?.key) ?? rows.find(({ id, shownAs }) => (shownAs ?? id) === record) ?? known;
  last.current = { rows, row, record };
  return row;
}

/** Every field of the record in the close look. */
export function RecordForm({ tile: { thing, group, isGone } }: { tile: GalleryTile }) {
  const { data: table, failure } = useRecordTable(group.id);
  const row = useRowOf(table, thing.record);
  // Where the cards hide what names them, a picture's id changes with any of its fields.
  const moved = isGone ? tileOfRecord(group.id, row)?.id : undefined;
  useEffect(() => void (moved && go({ inspected: moved })), [moved]);
  const form = useRef<HTMLDivElement>(null);
  const isFresh = row !== undefined && fresh.value?.id === row.id;
  useEffect(() => {
    if (!isFresh) return;
    fresh.value?.onReady(true);
    fresh.value = undefined;
    focusControl(form.current);
    if (document.activeElement?.matches('.cm-content')) getSelection()?.selectAllChildren(document.activeElement);
  }, [isFresh]);
  if (!table || !row) return <p class="facts note">{failure}</p>;

  const problems = game.value?.problems.filter(({ records }) => records.includes(`${table.id}/${row.id}`)) ?? [];
  const isOwnField = (name?: string) => table.columns.some(({ field }) => field === name);
  const locks = table.columns.map(({ field }) => own(row.locks, field));
  // One reason for all its fields is given once.
  const common = locks.every((lock) => lock === locks[0]) ? table.refusals[locks[0] ?? -1] : undefined;
  const focusField = (field: string) => focusControl(form.current?.querySelector(`[data-field="${field}"]`));
  const stepByKeys = (event: KeyboardEvent) => {
    if (!event.altKey || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    event.stopPropagation();
    step(event.key === 'ArrowUp' ? -1 : 1);
  };
  return (
    <div class="record-form">
      <RecordButtons table={table} row={row} />
      <div ref={form} class="fields" onKeyDownCapture={stepByKeys}>
        {common ? <LockNote lock={common} /> : row.repeats && <p class="note">{repeatNote(table, row)}</p>}
        {problems
          .filter(({ field }) => !isOwnField(field))
          .map((problem, index) => (
            <ProblemNote key={index} problem={problem} />
          ))}
        {table.columns.map(({ field, label, placeholder, folder, ...spec }, index) => (
          <div key={field} class={spec.isList ? '' : spec.kind} {...pointingAt(field)}>
            <Field
              target={{ kind: 'field', game: table.game, component: table.id, id: row.id, field }}
              stored={own(row.values, field) ?? null}
              owner={row.name}
              from={row.file ?? table.file}
              lock={common ? { reason: '' } : table.refusals[locks[index] ?? -1]}
              problems={problems.filter((problem) => problem.field === field)}
              {...{ spec, label, placeholder, folder }}
            />
          </div>
        ))}
        <button
          type="button"
          class="quiet add"
          disabled={common !== undefined}
          onClick={() => openDialog(AddField, { table, onAdded: focusField })}
        >
          <Plus size={15} aria-hidden="true" /> Add a field
        </button>
      </div>
    </div>
  );
}

function RecordButtons({ table, row }: { table: RecordTable; row: RecordRow }) {
  const { rows, noun, refusals } = table;
  const at = rows.findIndex(({ id }) => id === row.id);
  const why = refusals[row.lock ?? -1]?.reason;
  const isFixed = why !== undefined || at < 0;
  const remove = () => {
    const [next, before] = [neighbourOfInspected(1), neighbourOfInspected(-1)].map((id) => tiles.value.get(id ?? ''));
    const other = [next, before].find(
      (tile) => tile?.group.id === table.id && tile.thing.record !== (row.shownAs ?? row.id),
    );
    // The close look may have been closed by the time that it is done.
    return deleteRecords(table, [row], () => place.peek().inspected && go({ inspected: other?.id }));
  };
  return (
    <div class="record-buttons">
      <button
        type="button"
        disabled={table.lock !== undefined}
        title={refusals[table.lock ?? -1]?.reason}
        onClick={() => makeAndOpen(table, (open) => addRecord(table, isFixed ? undefined : row, open))}
      >
        <Plus size={15} aria-hidden="true" /> New {noun}
      </button>
      <button
        type="button"
        disabled={isFixed}
        title={why}
        onClick={() => makeAndOpen(table, (open) => duplicateRecords(table, [row], open))}
      >
        <Copy size={15} aria-hidden="true" /> Duplicate
      </button>
      <IconButton
        icon={ArrowLeftToLine}
        label="Move earlier"
        title={why}
        disabled={isFixed || at === 0}
        onClick={() => moveRecords(table, [row], rows[at - 2])}
      />
      <IconButton
        icon={ArrowRightToLine}
        label="Move later"
        title={why}
        disabled={isFixed || at === rows.length - 1}
        onClick={() => moveRecords(table, [row], rows[at + 1])}
      />
      <IconButton icon={Trash2} label={`Delete this ${noun}`} title={why} disabled={isFixed} onClick={remove} />
    </div>
  );
}
