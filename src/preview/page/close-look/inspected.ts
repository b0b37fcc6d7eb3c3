// The thing in the close look, and how near it is.
import { computed, signal } from '@preact/signals';
import { layout } from '../gallery/scroller.ts';
import { type GalleryTile, tiles } from '../state/game.ts';
import { go, place } from '../state/place.ts';

const ZOOM = { least: -3, most: 7 };

let last: GalleryTile | undefined;

/** An edit may take it out of a search's results, or out of the box, and it stays open all the same. */
export const inspected = computed(() => {
  const id = place.value.inspected;
  const shown = () => layout.value.cells.find(({ tile }) => tile.id === id)?.tile;
  const gone = () => (last && last.id === id ? { ...last, isGone: true } : undefined);
  return (last = id === undefined ? undefined : (tiles.value.get(id) ?? shown() ?? gone()));
});

export function neighbourOfInspected(by: number): string | undefined {
  const { cells } = layout.value;
  const at = cells.findIndex(({ tile }) => tile.id === place.value.inspected);
  return cells[Math.max(0, Math.min(cells.length - 1, at + by))]?.tile.id;
}

export function step(by: number): void {
  go({ inspected: neighbourOfInspected(by) ?? place.peek().inspected });
}

export const nearness = signal(0);

/** No steps go back to the first size. */
export function comeNearer(steps: number): void {
  nearness.value = steps && Math.max(ZOOM.least, Math.min(ZOOM.most, nearness.peek() + steps));
}

/** Moves the view by a share of its own size. */
export function pan(across: number, down: number): void {
  const table = document.getElementById('inspector-faces');
  table?.scrollBy(across * table.clientWidth, down * table.clientHeight);
}
