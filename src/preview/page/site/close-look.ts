import { byId, type SiteTile } from './tiles.ts';

/** The address names the tile that is open, so it can be sent to somebody, and Back closes it. */
export function startCloseLook(tiles: SiteTile[], shown: () => SiteTile[]): void {
  const dialog = byId<HTMLDialogElement>('inspector');
  let current: SiteTile | undefined;
  /** It was opened from the gallery, which is thus one step back in the history. */
  let isFromGallery = false;

  const follow = () => {
    const last = current;
    current = tiles.find(({ element }) => `#look-${element.id}` === location.hash);
    if (current) {
      fill(dialog, current.element, `${shown().indexOf(current) + 1} / ${shown().length}`);
      if (!dialog.open) dialog.showModal();
      return;
    }
    isFromGallery = false;
    dialog.close();
    last?.element.querySelector('a')?.focus();
  };
  const replace = (hash: string) => {
    history.replaceState(null, '', location.href.replace(/#.*|$/, hash));
    follow();
  };
  const step = (by: number) => {
    const all = shown();
    const next = current && all.at((all.indexOf(current) + by) % all.length);
    if (next) replace(`#look-${next.element.id}`);
  };
  const leave = () => (isFromGallery ? history.back() : replace(''));

  byId('gallery').addEventListener('click', (event) => {
    const tile = (event.target as Element).closest('a')?.closest('.tile');
    if (!tile || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    isFromGallery = true;
    history.pushState(null, '', `#look-${tile.id}`);
    follow();
  });
  byId('previous').addEventListener('click', () => step(-1));
  byId('next').addEventListener('click', () => step(1));
  byId('close').addEventListener('click', () => dialog.close());
  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener('close', () => current && !dialog.open && leave());
  dialog.addEventListener('keydown', ({ key, altKey, metaKey }) => {
    const by = altKey || metaKey ? undefined : { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by) step(document.dir === 'rtl' ? -by : by);
  });
  addEventListener('popstate', follow);
  follow();
}

/** Every side of a tile, each a link to its picture at full size, and the words on each. */
function fill(dialog: HTMLElement, tile: HTMLElement, place: string): void {
  const section = tile.closest('section') as HTMLElement;
  const textOf = (holder: Element, selector: string) => holder.querySelector(selector)?.textContent;
  const sides = [...tile.querySelectorAll('a'), ...section.querySelectorAll<HTMLAnchorElement>('.heading a')];
  byId('look-name').textContent = textOf(tile, '.name') ?? '';
  byId('look-place').textContent = [textOf(section, 'h2'), textOf(tile, '.copies'), place].filter(Boolean).join(' · ');
  const faces = byId('inspector-faces');
  const pictures = sides.map((side) => side.querySelector('img') as HTMLImageElement);
  const [width = 1, height = 1] = ['width', 'height'].map((name) => Number(pictures[0]?.getAttribute(name)));
  faces.style.setProperty('--aspect', String(width / height));
  faces.style.setProperty('--sides', String(Math.min(3, sides.length)));
  faces.style.setProperty('--rows', String(Math.ceil(sides.length / 3)));
  faces.replaceChildren(...sides.map((side) => side.cloneNode(true)));
  for (const picture of faces.querySelectorAll('img')) picture.loading = 'eager';
  dialog.querySelector('.facts')?.replaceChildren(
    ...pictures.map(({ alt }) => {
      const words = document.createElement('div');
      for (const line of alt.split('\n'))
        words.append(Object.assign(document.createElement('p'), { textContent: line, dir: 'auto' }));
      return words;
    }),
  );
}
