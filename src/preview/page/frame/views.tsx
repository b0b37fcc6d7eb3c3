import { computed } from '@preact/signals';
import { Charts } from '../charts/charts.tsx';
import { Gallery } from '../gallery/gallery.tsx';
import { GalleryTools } from '../gallery/tools.tsx';
import { editing, type PageView } from '../state/editing.ts';
import { game } from '../state/game.ts';
import { place } from '../state/place.ts';

function Pictures() {
  return (
    <>
      {game.value && <GalleryTools />}
      <Gallery />
    </>
  );
}

const BOX: PageView = { id: 'box', title: 'In the box', Body: Pictures };

export const LOOKING: PageView[] = [
  BOX,
  { id: 'sheets', title: 'Print sheets', Body: Pictures },
  { id: 'hand', title: 'Sample hand', Body: Pictures },
  { id: 'charts', title: 'Charts', Body: Charts },
];

export const views = computed((): PageView[] => [BOX, ...(editing.value?.views ?? []), ...LOOKING.slice(1)]);

export const viewNow = computed(() => views.value.find(({ id }) => id === place.value.view) ?? BOX);
