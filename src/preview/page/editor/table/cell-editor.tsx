import { acceptCompletion, completionStatus, startCompletion } from '@codemirror/autocomplete';
import { insertNewline } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isFields, own } from '../../../../model/value.ts';
import type { RecordColumn } from '../../../editor/protocol.ts';
import { classes } from '../../parts/words.ts';
import { Control } from '../controls/control.tsx';
import { focusControl } from '../controls/field.tsx';
import { TextBox } from '../controls/text-box.tsx';
import { useTyped } from '../saving/drafts.ts';
import { isSameCell, textOfCell, valueOfCell } from './cells.ts';
import { enterEverywhere } from './changes.ts';
import type { TableGrid } from './grid.ts';
import type { TableKeys } from './keys.ts';
import type { OpenCell } from './state.ts';

const LEAST_WIDTH = { text: 120, prose: 320, control: 280 };

/** The open cell. It lies over the grid and not in it, so nothing that redraws the grid can take its typing away. */
export function CellEditor({ open, grid, keys }: { open: OpenCell; grid: TableGrid; keys: TableKeys }) {
  const { state } = grid;
  const { column, typed } = open;
  const { field, kind, label, isList, choices, folder } = column;
  // A record may leave the table while it is typed in, as by `where`.
  const last = useRef(open.row);
  const row = (last.current = state.byKey.value.get(open.row.key) ?? last.current);
  const { value, set } = useTyped(
    state.targetOf(row, field),
    `${label} of ${row.name}`,
    own(row.values, field) ?? null,
  );
  const [first] = useState(value);
  const [text, setText] = useState(typed);
  const [isPicking, setPicking] = useState(false);
  const [box, view] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null)];
  const isStarted = useRef(false);

  const isPlain = !isList && typeof (first ?? '') !== 'object' && ['line', 'prose', 'number'].includes(kind);
  const isText = typed === undefined ? isPlain : ![first].flat().some(isFields);
  const isOwnText = text !== undefined && (!isStarted.current || isSameCell(valueOfCell(text, column), value));
  const shown = isOwnText ? text : textOfCell(value, column);
  const offers = isList ? [] : (choices?.map((choice) => choice.label) ?? []);
  const isChoosing = isPicking || (kind === 'choice' && !offers.includes(shown)) || /\{[^\s{}]*$/.test(shown);

  useLayoutEffect(() => {
    isStarted.current = true;
    if (isText && typed) set(valueOfCell(typed, column));
    focusControl(box.current);
    const editor = view.current;
    if (!isText || !editor) return;
    editor.dispatch({ selection: { anchor: editor.state.doc.length } });
    if (typed === '{' || (typed && kind === 'choice')) startCompletion(editor);
  }, []);

  // It stays in sight when its cell is scrolled away.
  const [shifts, { active }] = [grid.shifts.value, state.range.value];
  useLayoutEffect(() => {
    const [element, cell] = [box.current as HTMLElement, grid.cellAt(active)?.getBoundingClientRect()];
    const frame = grid.element.getBoundingClientRect();
    if (!cell) return;
    const least = LEAST_WIDTH[isText ? (kind === 'prose' ? kind : 'text') : 'control'];
    const width = Math.min(frame.width, Math.max(cell.width, least));
    element.style.width = `${width}px`;
    element.style.left = `${Math.max(0, Math.min(cell.left - frame.left, frame.width - width))}px`;
    element.style.top = `${Math.max(0, Math.min(cell.top - frame.top, frame.height - element.offsetHeight))}px`;
  }, [shifts, active, shown]);

  const close = () => {
    if (state.open.value === open) state.open.value = undefined;
  };
  /** The typing is taken back first, so that it and the other cells are one step to undo. */
  const enterInAll = async () => {
    const valueFor = (other: RecordColumn) => (other.field === field ? value : valueOfCell(shown, other));
    set(first);
    if (!(await enterEverywhere(state, 'Fill', valueFor))) state.open.value = { row, column, typed: shown };
  };
  const onKey = (event: KeyboardEvent) => {
    const { key, shiftKey, altKey } = event;
    const editor = isText ? view.current : null;
    const isOffering = editor !== null && completionStatus(editor.state) === 'active';
    if (event.isComposing || (event.target as Element).closest('dialog')) return;
    const take = () => {
      event.preventDefault();
      event.stopPropagation();
    };
    if (isOffering && ['ArrowUp', 'ArrowDown', 'Escape'].includes(key)) {
      if (key === 'ArrowDown' && !isChoosing) take();
      return setPicking(key !== 'Escape');
    }
    // What is typed stays as it is, unless an offer has been picked.
    if (isOffering && isChoosing && (key === 'Enter' || key === 'Tab') && acceptCompletion(editor)) {
      setPicking(false);
      if (kind !== 'choice') return take();
    }
    if (key === 'Enter' && editor && (altKey || shiftKey)) {
      insertNewline(editor);
      return take();
    }
    const controls = [
      ...(box.current?.querySelectorAll('.cm-content, input, select, button:not([tabindex="-1"])') ?? []),
    ];
    const isLeaving =
      key === 'Tab'
        ? event.target === controls.at(shiftKey ? 0 : -1)
        : key === 'Enter'
          ? !(event.target as Element).closest('button')
          : key.startsWith('Arrow') && isText && typed !== undefined && !shiftKey && !altKey && !event.ctrlKey;
    if (!isLeaving && key !== 'Escape') return;
    take();
    if (key === 'Escape') set(first);
    else if (key === 'Enter' && (event.ctrlKey || event.metaKey)) void enterInAll();
    else keys.step(key, shiftKey);
    close();
    grid.focus();
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent) =>
    relatedTarget && !box.current?.contains(relatedTarget as Node) && close();

  return (
    <div
      ref={box}
      class={classes('cell-editor', isText ? 'plain' : 'field', isChoosing && 'choosing')}
      data-saves
      data-own-keys
      onKeyDownCapture={onKey}
      onFocusOut={onFocusOut}
    >
      {isText ? (
        <TextBox
          value={shown}
          label={`${label} of ${row.name}`}
          isProse={kind === 'prose'}
          suggestions={offers}
          onReady={(editor) => (view.current = editor)}
          onInput={(next) => {
            setText(next);
            set(valueOfCell(next, column));
          }}
        />
      ) : (
        <Control spec={column} from={row.file ?? state.table.file} onChange={set} {...{ value, label, folder }} />
      )}
    </div>
  );
}
