import type { ThingSource } from '../protocol.ts';
import { byId, element, fill } from './dom.ts';
import { editorLink } from './editor.ts';
import { bleedOf, FaceView } from './face.ts';
import type { Gallery } from './gallery.ts';
import { Hotspots } from './hotspots.ts';
import { problemItem } from './problems.ts';
import { type GalleryTile, sizeOf } from './sections.ts';
import { ask, urlOf } from './server.ts';
import { change, state } from './state.ts';

const PADDING = 32;
/** Pixels to a millimetre: a token is shown large, but not as large as the window. */
const LARGEST_SCALE = 11;
/** A page starts at a size to be read, and scrolls. */
const PAGE_SCALE = 4.2;
const ZOOM = { step: 1.25, least: -3, most: 7 };
const UNKNOWN: ThingSource = { sides: [] };

/** One thing close up: both its sides, its fields, its problems and where each part of it was typed. */
export class Inspector {
  readonly #dialog = byId<HTMLDialogElement>('inspector');
  readonly #table = byId('inspector-faces');
  readonly #hotspots = new Hotspots();
  #faces = [new FaceView(), new FaceView()];
  #shownId?: string;
  /** It stays set until the dialog's `close` event, which comes late, so that no render in between opens it again. */
  #isOpened = false;
  #sourceUrl?: string;
  #source = UNKNOWN;
  #zoom = 0;

  constructor(readonly gallery: Gallery) {
    byId('previous').onclick = () => this.step(-1);
    byId('next').onclick = () => this.step(1);
    byId('closer').onclick = () => this.zoom(1);
    byId('further').onclick = () => this.zoom(-1);
    byId('inspector-close').onclick = () => this.#dialog.close();
    this.#dialog.onclose = () => {
      if (this.#dialog.open) return;
      const { inspected } = state;
      this.#isOpened = false;
      this.#zoom = 0;
      // A key that closed it has put the focus where it wants it.
      if (inspected === undefined) return;
      change({ inspected: undefined });
      gallery.focus(inspected);
    };
    // A pinch on a trackpad comes as the wheel with Ctrl.
    this.#table.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(Math.max(-1, Math.min(1, -event.deltaY / 50)));
    };
    addEventListener('resize', () => this.render());
  }

  step(by: number): void {
    const { tiles } = this.gallery;
    const next = tiles[tiles.findIndex(({ id }) => id === state.inspected) + by];
    if (next) change({ inspected: next.id });
  }

  /** Keeps the middle of the view where it is. No steps go back to the first size. */
  zoom(steps: number): void {
    const table = this.#table;
    const across = (table.scrollLeft + table.clientWidth / 2) / table.scrollWidth;
    const down = (table.scrollTop + table.clientHeight / 2) / table.scrollHeight;
    this.#zoom = steps && Math.max(ZOOM.least, Math.min(ZOOM.most, this.#zoom + steps));
    this.render();
    table.scrollTo(
      across * table.scrollWidth - table.clientWidth / 2,
      down * table.scrollHeight - table.clientHeight / 2,
    );
  }

  render(): void {
    const tile = this.gallery.tiles.find(({ id }) => id === state.inspected);
    if (!tile) {
      this.#dialog.close();
      this.#isOpened = false;
      this.#sourceUrl = undefined;
      return;
    }
    if (!this.#isOpened) this.#dialog.showModal();
    this.#isOpened = true;
    const { thing, group, problems } = tile;
    byId('inspector-name').textContent = thing.name;
    byId('inspector-size').textContent = [group.title, sizeOf(thing), thing.count > 1 && `${thing.count} copies`]
      .filter(Boolean)
      .join(' · ');
    const fields = Object.entries(thing.fields).filter(([field]) => field !== 'name' && field !== 'count');
    fill(byId('inspector-facts'), [fields, problems, state.editor], () => [
      element('ul', {}, ...problems.map((problem) => problemItem(problem))),
      element('dl', {}, ...fields.map(([field, value]) => this.#fieldRow(field, value))),
    ]);
    this.#askSource(thing.key);
    this.#showFaces(tile);
    const { place, sides } = this.#source;
    fill(byId('inspector-place'), [place, state.editor], () => [place && editorLink(place)]);
    this.#hotspots.show(this.#faces, sides, problems);
    if (group.kind === 'sheets') byId('inspector-box').hidden = true;
  }

  #fieldRow(field: string, value: string): HTMLElement {
    const pointing = {
      tabIndex: 0,
      onpointerenter: () => this.#hotspots.pointAtField(field),
      onpointerleave: () => this.#hotspots.pointAtField(),
      onfocus: () => this.#hotspots.pointAtField(field, true),
    };
    return element('div', pointing, element('dt', {}, field), element('dd', {}, value));
  }

  #showFaces(tile: GalleryTile): void {
    const table = this.#table;
    if (tile.id !== this.#shownId) {
      for (const face of this.#faces) face.cancel();
      this.#faces = [new FaceView(), new FaceView()];
      this.#shownId = tile.id;
      table.replaceChildren(...this.#faces.map(({ root }) => root));
    }
    const { front, back } = tile.thing;
    const sides = back ? [front, back] : [front];
    const [width, height] = [front.width + 2 * bleedOf(tile), front.height + 2 * bleedOf(tile)];
    const across = (table.offsetWidth - PADDING * (sides.length + 1)) / sides.length / width;
    const isPage = tile.group.kind === 'rulebook' || tile.group.kind === 'sheets';
    const down = Math.max((table.offsetHeight - 2 * PADDING) / height, isPage ? PAGE_SCALE : 0);
    const scale = Math.min(LARGEST_SCALE, across, down) * ZOOM.step ** this.#zoom;
    const isTurned = state.showsBacks !== state.turned.has(tile.id);
    for (const [index, face] of this.#faces.entries()) {
      const side = sides[index];
      face.root.hidden = !side;
      face.root.style.order = String(isTurned ? -index : index);
      if (side) face.show(tile, side, Math.floor(width * scale));
    }
  }

  #askSource(thing: string): void {
    const url = urlOf('source', { thing, version: String(state.game?.version) });
    if (url === this.#sourceUrl) return;
    this.#sourceUrl = url;
    this.#source = UNKNOWN;
    const accept = (source: ThingSource) => {
      if (url !== this.#sourceUrl) return;
      this.#source = source;
      this.render();
    };
    ask<ThingSource>(url).then(accept, () => accept(UNKNOWN));
  }
}
