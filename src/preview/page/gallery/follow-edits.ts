import { effect, untracked } from '@preact/signals';
import { announce } from '../parts/toast.tsx';
import { counted } from '../parts/words.ts';
import { editing } from '../state/editing.ts';
import { type GalleryTile, game, tiles } from '../state/game.ts';
import { go, place } from '../state/place.ts';
import { reveal } from './scroller.ts';
import { glowing } from './tile.tsx';

/** An edit that changes more than this was to a template or the like, and the view stays where it is. */
const MOST_FOLLOWED = 4;

type Tiles = ReadonlyMap<string, GalleryTile>;

const look = (tile?: GalleryTile) => tile && [tile.thing.front.hash, tile.thing.back?.hash, tile.thing.count].join();

/** Keeps the close look on a thing that was renamed, and shows what a save elsewhere has changed. */
export function followEdits(): void {
  let last: { id?: string; version?: number; tiles: Tiles } = { tiles: new Map() };
  effect(() => {
    const [before, now] = [last, (last = { ...game.value, tiles: tiles.value })];
    if (before.id === undefined || before.id !== now.id || before.version === now.version) return;
    untracked(() => {
      followRename(before.tiles, now.tiles);
      if (!editing.value?.isOwnVersion(now.version)) showChanges(before.tiles, now.tiles);
    });
  });
}

/** A new thing in the very place of one that has gone is taken to be that one. */
function followRename(before: Tiles, now: Tiles): void {
  const { inspected = '' } = place.value;
  const gone = now.has(inspected) ? undefined : before.get(inspected);
  const group = gone && game.value?.groups.find(({ id }) => id === gone.group.id);
  const heir = gone && group?.things[gone.group.things.indexOf(gone.thing)];
  if (heir && !before.has(heir.key)) go({ inspected: heir.key });
}

function showChanges(before: Tiles, now: Tiles): void {
  const all = [...now.values()].filter((tile) => look(tile) !== look(before.get(tile.id)));
  const removed = [...before.values()].filter(({ id, group }) => !now.has(id) && group.kind !== 'rulebook');
  // The rulebook counts and pictures the rest, so it changes along with what was edited.
  const edited = all.filter(({ group }) => group.kind !== 'rulebook');
  const changed = edited.length + removed.length > 0 ? edited : all;
  const named = (some: GalleryTile[]) => (some.length === 1 ? some[0]?.thing.name : counted(some.length, 'picture'));
  const isRemoval = removed.length > changed.filter(({ id }) => !before.has(id)).length;
  if (isRemoval) announce(`Removed ${named(removed)}`);
  else if (changed.length > 0) announce(`Updated ${named(changed)}`);
  if (!isRemoval && changed.length <= MOST_FOLLOWED) queueMicrotask(() => reveal(changed[0]?.id));
  const keys = new Set(all.map(({ id }) => id));
  glowing.value = keys;
  setTimeout(() => glowing.peek() === keys && (glowing.value = new Set()), 500);
}
