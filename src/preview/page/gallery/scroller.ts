// Where the gallery's tiles lie, which of them has the keys, and how to get to one.
import { computed, signal } from '@preact/signals';
import { zoom } from '../state/preferences.ts';
import { bleedOf } from './face.tsx';
import { CAPTION, type FlowCell, flow, HEADING, neighbour } from './flow.ts';
import { sections } from './sections.ts';

export const sight = { width: signal(0), height: signal(0), top: signal(0) };

/** The tile that Tab comes to and the arrow keys move from. */
export const currentId = signal<string | undefined>(undefined);

/** The window's height, since the gallery's own changes as problems come and go. */
export const layout = computed(() =>
  flow(sections.value, { width: sight.width.value, height: innerHeight - 130, zoom: zoom.value, bleedOf }),
);

export const cellOf = (id?: string) => layout.value.cells.find(({ tile }) => tile.id === id);

export const firstInSight = (cells: readonly FlowCell[], top: number) =>
  cells.find(({ y, height }) => y + height > top);

export const currentCell = computed(() => cellOf(currentId.value) ?? firstInSight(layout.value.cells, sight.top.value));

const scroller = () => document.getElementById('gallery');

export function reveal(id?: string): void {
  const [cell, element] = [cellOf(id), scroller()];
  if (!cell || !element) return;
  const lowest = cell.y + cell.height + CAPTION + 8 - element.clientHeight;
  element.scrollTop = Math.min(cell.y - HEADING - 8, Math.max(element.scrollTop, lowest));
  sight.top.value = element.scrollTop;
}

export function focusTile(id = currentCell.peek()?.tile.id): void {
  currentId.value = id;
  reveal(id);
  const focus = () =>
    scroller()
      ?.querySelector<HTMLElement>(`[data-id="${CSS.escape(id ?? '')}"] .open`)
      ?.focus({ preventScroll: true });
  focus();
  // A tile that was out of sight is there only once the page has been drawn.
  queueMicrotask(focus);
}

/** Moves the focus along, or up and down by rows. The first move only enters the gallery. */
export function moveFocus(along: number, rows = 0): void {
  const { cells } = layout.peek();
  const from = currentCell.peek();
  if (!from) return;
  const index = Math.max(0, Math.min(cells.length - 1, cells.indexOf(from) + along));
  const isEntering = !document.activeElement?.closest('.tile') && Number.isFinite(along);
  focusTile((isEntering ? from : rows === 0 ? cells[index] : neighbour(cells, from, rows))?.tile.id);
}
