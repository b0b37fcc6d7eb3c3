import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Hotspot } from '../../protocol.ts';
import { bleedOf, FaceView } from '../gallery/face.tsx';
import { useSize } from '../parts/use-size.ts';
import type { GalleryTile } from '../state/game.ts';
import { place, turned } from '../state/place.ts';
import { Outlines } from './hotspots.tsx';
import { comeNearer, nearness } from './inspected.ts';

/** Pixels to a millimetre: a token is shown large, but not as large as the window. */
const LARGEST_SCALE = 11;
/** A page starts at a size to be read, and scrolls. */
const PAGE_SCALE = 4.2;
const ZOOM_STEP = 1.25;
/** In less than this, one side fills the width and the other is scrolled to. */
const TWO_ACROSS = 620;

/** Both sides of a thing, as large as there is room for. */
export function Faces({ tile, sides: spots }: { tile: GalleryTile; sides: readonly Hotspot[][] }) {
  const table = useRef<HTMLElement>(null);
  const room = useSize(table);
  const { front, back } = tile.thing;
  const sides = back ? [front, back] : [front];
  const [width, height] = [front.width + 2 * bleedOf(tile), front.height + 2 * bleedOf(tile)];
  const [abreast, padding] = room.width < TWO_ACROSS ? [1, 14] : [sides.length, 32];
  const isPage = tile.group.kind === 'rulebook' || tile.group.kind === 'sheets';
  const across = (room.width - padding * (abreast + 1)) / abreast / width;
  const down = Math.max((room.height - 2 * padding) / height, isPage ? PAGE_SCALE : 0);
  const scale = Math.min(LARGEST_SCALE, across, down) * ZOOM_STEP ** nearness.value;

  // A zoom keeps the middle of the view where it is.
  const element = table.current;
  const middle = element && [
    (element.scrollLeft + element.clientWidth / 2) / element.scrollWidth,
    (element.scrollTop + element.clientHeight / 2) / element.scrollHeight,
  ];
  useLayoutEffect(() => {
    const [x = 0, y = 0] = middle ?? [];
    element?.scrollTo(
      x * element.scrollWidth - element.clientWidth / 2,
      y * element.scrollHeight - element.clientHeight / 2,
    );
  }, [nearness.value]);

  // A pinch on a trackpad comes as the wheel with Ctrl.
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    comeNearer(Math.max(-1, Math.min(1, -event.deltaY / 50)));
  };
  const views = sides.map((side, index) => (
    <FaceView
      key={index}
      tile={tile}
      picture={side}
      leads={index === 0 ? 'front' : undefined}
      width={Math.floor(width * scale)}
    >
      <Outlines spots={spots[index] ?? []} all={spots.flat()} problems={tile.problems} />
    </FaceView>
  ));
  const isTurned = place.value.showsBacks !== turned.value.has(tile.id);
  return (
    <section
      ref={table}
      id="inspector-faces"
      aria-label="Its pictures"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it
      tabIndex={0}
      data-key={tile.thing.key}
      style={{ '--padding': `${padding}px` }}
      onWheel={onWheel}
    >
      {room.width > 0 && (isTurned ? views.reverse() : views)}
    </section>
  );
}
