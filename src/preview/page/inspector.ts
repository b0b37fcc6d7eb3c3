import type { FilePlace } from '../protocol.ts';
import { byId, element, fill } from './dom.ts';
import { editorLink } from './editor.ts';
import { bleedOf, FaceView } from './face.ts';
import type { Gallery } from './gallery.ts';
import { problemItem } from './problems.ts';
import { type GalleryTile, sizeOf } from './sections.ts';
import { ask, urlOf } from './server.ts';
import { change, state } from './state.ts';

const PADDING = 32;
/** Pixels to a millimetre: a token is shown large, but not as large as the window. */
const LARGEST_SCALE = 11;

/** One thing close up: both its sides, its fields, its problems and where it was typed. */
export class Inspector {
  readonly #dialog = byId<HTMLDialogElement>('inspector');
  readonly #table = byId('inspector-faces');
  #faces = [new FaceView(), new FaceView()];
  #shownId?: string;
  #placeUrl?: string;

  constructor(readonly gallery: Gallery) {
    byId('previous').onclick = () => this.step(-1);
    byId('next').onclick = () => this.step(1);
    byId('inspector-close').onclick = () => this.#dialog.close();
    this.#dialog.onclose = () => {
      const { inspected } = state;
      change({ inspected: undefined });
      gallery.focus(inspected);
    };
    addEventListener('resize', () => this.render());
  }

  step(by: number): void {
    const { tiles } = this.gallery;
    const next = tiles[tiles.findIndex(({ id }) => id === state.inspected) + by];
    if (next) change({ inspected: next.id });
  }

  render(): void {
    const tile = this.gallery.tiles.find(({ id }) => id === state.inspected);
    if (!tile) {
      this.#dialog.close();
      return;
    }
    if (!this.#dialog.open) this.#dialog.showModal();
    const { thing, group, problems } = tile;
    byId('inspector-name').textContent = thing.name;
    byId('inspector-size').textContent = [group.title, sizeOf(thing), thing.count > 1 && `${thing.count} copies`]
      .filter(Boolean)
      .join(' · ');
    const fields = Object.entries(thing.fields).filter(([field]) => field !== 'name' && field !== 'count');
    fill(byId('inspector-facts'), [fields, problems, state.editor], () => [
      element('ul', {}, ...problems.map((problem) => problemItem(problem))),
      element('dl', {}, ...fields.flatMap(([field, value]) => [element('dt', {}, field), element('dd', {}, value)])),
    ]);
    this.#showFaces(tile);
    this.#showPlace(thing.key);
  }

  #showFaces(tile: GalleryTile): void {
    if (tile.id !== this.#shownId) {
      for (const face of this.#faces) face.cancel();
      this.#faces = [new FaceView(), new FaceView()];
      this.#shownId = tile.id;
    }
    const { front, back } = tile.thing;
    const sides = back ? [front, back] : [front];
    if (state.showsBacks !== state.turned.has(tile.id)) sides.reverse();
    const [width, height] = [front.width + 2 * bleedOf(tile), front.height + 2 * bleedOf(tile)];
    const across = (this.#table.clientWidth - PADDING * (sides.length + 1)) / sides.length;
    const scale = Math.min(LARGEST_SCALE, across / width, (this.#table.clientHeight - 2 * PADDING) / height);
    for (const [index, side] of sides.entries()) this.#faces[index]?.show(tile, side, Math.floor(width * scale));
    this.#table.replaceChildren(...this.#faces.slice(0, sides.length).map(({ root }) => root));
  }

  #showPlace(thing: string): void {
    const url = urlOf('place', { thing, version: String(state.game?.version) });
    if (url === this.#placeUrl) return;
    this.#placeUrl = url;
    const show = (place: FilePlace | null) =>
      url === this.#placeUrl && byId('inspector-place').replaceChildren(place ? editorLink(place) : '');
    ask<FilePlace | null>(url).then(show, () => show(null));
  }
}
