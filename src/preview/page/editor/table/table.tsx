import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { asNumber } from '../../../../model/value.ts';
import { roundNumber } from '../../../../support/numbers.ts';
import { FaceView } from '../../gallery/face.tsx';
import { Empty } from '../../parts/empty.tsx';
import { counted, dotted } from '../../parts/words.ts';
import { game, hasRecords, tabled } from '../../state/game.ts';
import { go } from '../../state/place.ts';
import { LockNote, ProblemNote } from '../controls/field.tsx';
import { openDialog } from '../overlays.tsx';
import { FirstComponent } from '../records/add-component.tsx';
import { repeatNote, tableUrl, tileOfRecord } from '../records/record-actions.ts';
import { CellEditor } from './cell-editor.tsx';
import { copy, enterEverywhere, paste } from './changes.ts';
import { ColumnDialog } from './column-dialog.tsx';
import { spotAt, TableGrid } from './grid.ts';
import { moveSelected, TableKeys } from './keys.ts';
import { type CellSpot, TableState } from './state.ts';
import { TableTools } from './tools.tsx';

const PICTURE = { width: 224, height: 340 };
/** The part of a heading, at its end, that opens its sorting and filter. */
const MENU_WIDTH = 30;

export function TablePage() {
  if (!game.value) return <Empty>Laying out…</Empty>;
  const chosen = tabled.value;
  if (chosen && hasRecords(chosen)) return <ComponentTable key={chosen.id} id={chosen.id} />;
  return <Empty>{chosen ? `${chosen.title} has no table. Choose a deck or pieces.` : <FirstComponent />}</Empty>;
}

function ComponentTable({ id }: { id: string }) {
  const state = useMemo(() => new TableState(id), []);
  useLayoutEffect(() => {
    state.answer.follow(tableUrl(id));
    return () => state.answer.follow(undefined);
  }, []);
  if (!state.answer.data.value) return <Empty>{state.answer.failure.value ?? 'Opening the table…'}</Empty>;
  return <Spreadsheet state={state} />;
}

function Spreadsheet({ state }: { state: TableState }) {
  const keys = useMemo(() => new TableKeys(state), []);
  const element = useRef<HTMLDivElement>(null);
  const [grid, setGrid] = useState<TableGrid>();
  const body = grid?.body.value;
  useLayoutEffect(() => {
    const made = new TableGrid(element.current as HTMLElement, state);
    setGrid(made);
    return () => made.destroy();
  }, []);

  useLayoutEffect(() => {
    if (!body) return;
    if (!document.activeElement?.closest('select, dialog')) grid.focus();
    const onClipboard = (event: ClipboardEvent) => {
      if (document.activeElement !== body) return;
      event.preventDefault();
      if (event.type === 'paste') paste(state, event.clipboardData?.getData('text/plain') ?? '');
      else event.clipboardData?.setData('text/plain', copy(state));
      if (event.type === 'cut') void enterEverywhere(state, 'Cut', () => null);
    };
    const listening = new AbortController();
    for (const type of ['copy', 'cut', 'paste'] as const) document.addEventListener(type, onClipboard, listening);
    return () => listening.abort();
  }, [body]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (keys.press(event, grid?.rowsInSight ?? 1)) event.preventDefault();
  };
  /** The cell at which the button went down. A heading or a row's number stands for all of its cells. */
  const pressed = useRef<CellSpot>(undefined);
  const stretch = (from: CellSpot, to: CellSpot, isFollowed = false) =>
    state.select(
      { row: Math.max(0, from.row), column: Math.max(0, from.column) },
      { row: from.row < 0 ? state.rows.value.length - 1 : to.row, column: from.column < 0 ? Infinity : to.column },
      isFollowed,
    );
  const dragRows = () => {
    state.draggedBy.value = 0;
    const drop = ({ target }: MouseEvent) => {
      const by = state.draggedBy.value;
      state.draggedBy.value = undefined;
      if (by && body?.contains(target as Node)) moveSelected(state, by);
    };
    document.addEventListener('mouseup', drop, { once: true });
  };
  const onMouseDown = (event: MouseEvent) => {
    const spot = spotAt(event.target);
    pressed.current = undefined;
    if (!spot) return;
    event.preventDefault();
    state.open.value = undefined;
    grid?.focus();
    if (spot.column < 0 && event.button === 0 && !event.shiftKey && state.isDraggable(spot.row)) return dragRows();
    const { active } = state.range.value;
    const kept = (part: keyof CellSpot) => (event.shiftKey && spot[part] >= 0 ? active[part] : spot[part]);
    pressed.current = { row: kept('row'), column: kept('column') };
    stretch(pressed.current, spot);
  };
  const onMouseOver = ({ buttons, target }: MouseEvent) => {
    const spot = spotAt(target);
    if (buttons !== 1) pressed.current = undefined;
    if (state.draggedBy.value !== undefined && spot) {
      const { top, bottom } = state.range.value;
      const row = Math.max(0, Math.min(spot.row, state.rows.value.length - 1));
      state.draggedBy.value = row < top ? row - top : Math.max(0, row - bottom);
    }
    if (pressed.current && spot)
      stretch(pressed.current, spot, pressed.current.row >= 0 && pressed.current.column >= 0);
  };
  const onClick = ({ target, clientX, detail, shiftKey }: MouseEvent) => {
    const spot = spotAt(target);
    if (!spot || shiftKey) return;
    const { left = 0, right = 0 } = grid?.cellAt(spot)?.getBoundingClientRect() ?? {};
    const isOnBox = state.columns.value[spot.column]?.kind === 'boolean' && clientX < left + MENU_WIDTH;
    if (spot.row < 0) {
      if (spot.column >= 0 && (detail === 2 || clientX > right - MENU_WIDTH)) openDialog(ColumnDialog, { state });
    } else if (spot.row >= state.rows.value.length && spot.column < 0) void keys.add();
    else if (spot.column >= 0 && detail === (isOnBox ? 1 : 2)) keys.edit();
  };

  const open = state.open.value;
  return (
    <>
      <TableTools keys={keys} refocus={() => grid?.focus()} />
      <div id="table-page">
        <div class="table-frame">
          <div ref={element} data-own-keys {...{ onKeyDown, onMouseDown, onMouseOver, onClick }} />
          {open && grid && <CellEditor key={open} {...{ open, grid, keys }} />}
        </div>
        <RowPicture state={state} />
        <CellNotes state={state} />
      </div>
    </>
  );
}

function RowPicture({ state }: { state: TableState }) {
  const { row } = state.selected.value;
  const tile = tileOfRecord(state.id, row);
  if (!tile || !row)
    return (
      <p class="row-picture note">
        {row && `${row.name} ${row.values.count === 0 ? 'has a count of 0, and is not printed' : 'has no picture'}.`}
      </p>
    );
  const { front } = tile.thing;
  const width = Math.min(PICTURE.width, (PICTURE.height * front.width) / front.height);
  return (
    <div class="row-picture">
      <button type="button" aria-label={`Look closely at ${row.name}`} onClick={() => go({ inspected: tile.id })}>
        <FaceView tile={tile} picture={front} width={width} bleed={0} />
      </button>
      <p class="note">{dotted(row.name, tile.group.isStale && 'last good picture')}</p>
    </div>
  );
}

/** What there is to say of the current cell, and the sum of the selected ones. */
function CellNotes({ state }: { state: TableState }) {
  const { row, column, rows, columns } = state.selected.value;
  const problems = row && column ? [...state.problemsAt(row, column.field), ...state.problemsAt(row)] : [];
  const lock = row && column && state.lockAt(row, column.field);
  const cells = rows.length * columns.length;
  const numbers = rows.flatMap((one) => columns.flatMap(({ field }) => asNumber(state.valueAt(one, field)) ?? []));
  const sum = numbers.reduce((total, number) => total + number, 0);
  const advice = row
    ? (repeatNote(state.table, row) ??
      'Type to replace, or Enter to edit. Ctrl+D fills down, and Ctrl+Enter fills the selection.')
    : `Type to add a ${state.table.noun}, or paste rows from a spreadsheet.`;
  return (
    <div id="cell-notes">
      <div aria-live="polite">
        {problems.map((problem, index) => (
          <ProblemNote key={index} problem={problem} />
        ))}
        {lock && <LockNote lock={lock} />}
        {!lock && problems.length === 0 && <p class="note">{advice}</p>}
      </div>
      {cells > 1 && (
        <p class="note sums">
          {dotted(
            counted(cells, 'cell'),
            numbers.length > 1 && `sum ${roundNumber(sum, 6)} · average ${roundNumber(sum / numbers.length, 2)}`,
          )}
        </p>
      )}
    </div>
  );
}
