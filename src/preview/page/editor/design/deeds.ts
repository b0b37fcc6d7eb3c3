// What can be done to the chosen boxes, by a button or by keys.
import { ArrowDownToLine, ArrowUpToLine, Copy, Group, type LucideIcon, Move, Trash2, Ungroup } from 'lucide-preact';
import type { DesignBox } from '../../../editor/design-protocol.ts';
import { askUser, commit } from './commit.tsx';
import { moved, resized } from './geometry.ts';
import { ghost, settleGhost } from './handles.tsx';
import { type BoxPlan, canFloat, duplicate, float, group, move, place, remove, ungroup } from './plans.ts';
import type { Sketch } from './sketch.ts';
import { zoomStage } from './stage.tsx';
import { choose, chosen, chosenBoxes, sketch } from './subject.ts';

interface BoxDeed {
  label: string;
  icon: LucideIcon;
  /** As it is shown, and as `nameOfKey` gives it. */
  keys?: string;
  /** Absent where it cannot be done. */
  run?: () => unknown;
}

const NUDGE_MM = 0.5;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function restack(now: Sketch, box: DesignBox, by: -1 | 1) {
  const parent = now.parentOf(box);
  const index = now.indexOf(box) + (by > 0 ? 2 : -1);
  if (!parent || index < 0 || index > parent.children.length) return undefined;
  return () => commit('Reorder a box', move(now, box, { parent, index }));
}

async function askToUngroup(now: Sketch, box: DesignBox): Promise<void> {
  const lost = Object.keys(box.typed[0].keys).filter(
    (key) => !/^(left|top|right|bottom|width|height|gap|grow)$/.test(key),
  );
  if (lost.length === 0 || (await askUser('Ungroup this box?', [`Its own ${lost.join(', ')} would go.`], ['Ungroup'])))
    await commit('Ungroup', ungroup(now, box));
}

export function deedsNow(): BoxDeed[] {
  const [now, box, all] = [sketch.value, chosen.value, chosenBoxes.value];
  const parent = box && now?.parentOf(box);
  const isInStack = parent?.list?.flow === 'stack';
  const inner = now && box && parent ? { now, box } : undefined;
  const doing = (label: string, plan: (now: Sketch, box: DesignBox) => BoxPlan | undefined) =>
    inner && (() => commit(label, plan(inner.now, inner.box)));
  // A table's rows are rows only while they are its own children.
  const isRow = parent?.list?.flow === 'table';
  const canUngroup = inner && !isRow && box?.typed.length === 1 && box.children.length > 0;
  return [
    { label: 'Duplicate', icon: Copy, keys: 'Ctrl+D', run: doing('Duplicate a box', duplicate) },
    {
      label: isInStack ? 'Send backward' : 'Move earlier',
      icon: isInStack ? ArrowDownToLine : ArrowUpToLine,
      keys: 'Ctrl+[',
      run: inner && restack(inner.now, inner.box, -1),
    },
    {
      label: isInStack ? 'Bring forward' : 'Move later',
      icon: isInStack ? ArrowUpToLine : ArrowDownToLine,
      keys: 'Ctrl+]',
      run: inner && restack(inner.now, inner.box, 1),
    },
    {
      label: 'Float it over the card, to move it freely',
      icon: Move,
      run: inner && canFloat(inner.now, inner.box) ? doing('Float a box', float) : undefined,
    },
    { label: 'Group', icon: Group, keys: 'Ctrl+G', run: isRow ? undefined : doing('Group', (one) => group(one, all)) },
    {
      label: 'Ungroup',
      icon: Ungroup,
      keys: 'Ctrl+Shift+G',
      run: canUngroup ? () => askToUngroup(inner.now, inner.box) : undefined,
    },
    { label: 'Delete the box', icon: Trash2, keys: 'Delete', run: doing('Delete a box', () => remove(all)) },
  ];
}

function nameOfKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (key === 'Backspace') return 'Delete';
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}` : key;
}

let isNudging = false;

/** Keys that come while one nudge is being saved add up to the next. */
async function nudge([across, down]: [number, number], { shiftKey, altKey }: KeyboardEvent): Promise<void> {
  const [now, box] = [sketch.peek(), chosen.peek()];
  const room = ghost.peek()?.room ?? (box && now?.room(box));
  const flow = box && now?.parentOf(box)?.list?.flow;
  if (!now || !box || !room || !flow) return;
  if (flow !== 'stack' && !altKey) return void restack(now, box, across + down < 0 ? -1 : 1)?.();
  const step = NUDGE_MM * (shiftKey ? 10 : 1);
  const by = { x: across * step, y: down * step };
  ghost.value = { room: altKey ? resized(room, [1, 1], by) : moved(room, by) };
  if (isNudging) return;
  isNudging = true;
  for (let wanted = ghost.peek(); wanted?.room; wanted = ghost.peek()) {
    const [latest, same] = [sketch.peek(), chosen.peek()];
    wanted.deed = ['Nudge a box', latest && same && place(latest, same, wanted.room)];
    await settleGhost();
  }
  isNudging = false;
}

/** For the tree and the canvas alike. */
export function deedByKeys(event: KeyboardEvent): void {
  const run = deedsNow().find(({ keys }) => keys === nameOfKey(event))?.run;
  if (!run) return;
  event.preventDefault();
  run();
}

export function canvasByKeys(event: KeyboardEvent): void {
  const box = chosen.peek();
  const arrow = ARROWS[event.key];
  const others: Record<string, () => unknown> = {
    Escape: () => choose(box && sketch.peek()?.parentOf(box)),
    Enter: () => choose(box?.children[0] ?? box),
    '+': () => zoomStage(1),
    '=': () => zoomStage(1),
    '-': () => zoomStage(-1),
    0: () => zoomStage(0),
  };
  const run = arrow && box !== sketch.peek()?.root ? () => nudge(arrow, event) : others[nameOfKey(event)];
  if (run) event.preventDefault();
  (run ?? deedByKeys)(event);
}
