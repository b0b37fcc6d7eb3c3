import type { GameView } from '../protocol.ts';
import { byId, counted } from './dom.ts';
import type { Gallery } from './gallery.ts';
import { type GalleryTile, tilesOf } from './sections.ts';
import { state } from './state.ts';

/** An edit that changes more than this was to a template or the like, and the view stays where it is. */
const MOST_FOLLOWED = 4;
const TOAST_MS = 2200;

let last: GameView | undefined;
let timer: number | undefined;

/** Shows what the latest save changed, and brings it into sight. */
export function followEdit(gallery: Gallery): void {
  const [before, now] = [last, state.game];
  last = now;
  if (!before || !now || before === now || before.id !== now.id) return;
  const look = (tile?: GalleryTile) => tile && [tile.thing.front.hash, tile.thing.back?.hash, tile.thing.count].join();
  const changed = [...tilesOf(now).values()].filter((tile) => look(tile) !== look(tilesOf(before).get(tile.id)));
  const [first] = changed;
  if (!first) return;
  if (changed.length <= MOST_FOLLOWED) gallery.reveal(first.id);
  gallery.glow(new Set(changed.map(({ id }) => id)));

  const toast = byId('toast');
  toast.textContent = `Updated ${changed.length === 1 ? first.thing.name : counted(changed.length, 'picture')}`;
  toast.className = 'shown';
  clearTimeout(timer);
  timer = setTimeout(() => toast.classList.remove('shown'), TOAST_MS);
}
