import { byId, element, fill } from './dom.ts';
import { bleedOf } from './face.ts';
import { CAPTION, type Flow, type FlowCell, flow, HEADING, neighbour } from './flow.ts';
import type { GalleryTile, Section } from './sections.ts';
import { state } from './state.ts';
import { TileView } from './tile.ts';

/** How far past the window's edge tiles are kept ready, in pixels. */
const OVERSCAN = 320;

/** The scrolling pictures. Only those near the window exist, however many there are. */
export class Gallery {
  readonly #scroller = byId('gallery');
  readonly #headings = element('div');
  readonly #canvas = element('div', { className: 'canvas' }, this.#headings);
  readonly #views = new Map<string, TileView>();
  #sections: readonly Section[] = [];
  #flow: Flow = { headings: [], cells: [], height: 0 };
  /** The tile that Tab comes to and the arrow keys move from. */
  #currentId?: string;
  #subject = '';

  constructor() {
    this.#scroller.append(this.#canvas);
    this.#scroller.addEventListener('scroll', () => this.#paint(), { passive: true });
    this.#canvas.addEventListener('focusin', ({ target }) => {
      const id = (target as Element).closest<HTMLElement>('.tile')?.dataset.id;
      if (id === this.#currentId) return;
      this.#currentId = id;
      this.#paint();
    });
    new ResizeObserver(() => this.show(this.#sections)).observe(this.#scroller);
  }

  get tiles(): GalleryTile[] {
    return this.#flow.cells.map(({ tile }) => tile);
  }

  get current(): FlowCell | undefined {
    return this.#cell(this.#currentId) ?? this.#firstInSight();
  }

  show(sections: readonly Section[]): void {
    const { scrollTop, clientWidth } = this.#scroller;
    const anchor = this.#firstInSight();
    this.#sections = sections;
    // The window's height, since the gallery's own changes as problems come and go.
    this.#flow = flow(sections, { width: clientWidth, height: innerHeight - 130, zoom: state.zoom, bleedOf });
    this.#canvas.style.height = `${this.#flow.height}px`;

    // Another subject starts from the top. A zoom or an edit keeps the same tile in sight.
    const subject = JSON.stringify([state.gameId, state.view, state.groupId, state.query, state.facets]);
    const moved = this.#cell(anchor?.tile.id);
    if (subject !== this.#subject) this.#scroller.scrollTo(0, 0);
    else if (anchor && moved && scrollTop > 0 && moved.y !== anchor.y)
      this.#scroller.scrollTop = moved.y + ((scrollTop - anchor.y) * moved.height) / anchor.height;
    this.#subject = subject;
    const headings = this.#flow.headings.map((placed) => ({ ...placed, section: { ...placed.section, tiles: [] } }));
    fill(this.#headings, headings, () => headings.map(heading));
    this.#paint();
  }

  /** Moves the focus along, or up and down by rows. The first move only enters the gallery. */
  move(along: number, rows = 0): void {
    const { cells } = this.#flow;
    const from = this.current;
    if (!from) return;
    const index = Math.max(0, Math.min(cells.length - 1, cells.indexOf(from) + along));
    const isEntering = !this.#canvas.contains(document.activeElement) && Number.isFinite(along);
    this.focus((isEntering ? from : rows === 0 ? cells[index] : neighbour(cells, from, rows))?.tile.id);
  }

  focus(id = this.current?.tile.id): void {
    this.#currentId = id;
    this.reveal(id);
    this.#views.get(id ?? '')?.button.focus({ preventScroll: true });
  }

  reveal(id?: string): void {
    const cell = this.#cell(id);
    if (!cell) return;
    const { scrollTop, clientHeight } = this.#scroller;
    const lowest = cell.y + cell.height + CAPTION + 8 - clientHeight;
    this.#scroller.scrollTop = Math.min(cell.y - HEADING - 8, Math.max(scrollTop, lowest));
    this.#paint();
  }

  glow(keys: ReadonlySet<string>): void {
    for (const { id, thing } of this.tiles) if (keys.has(thing.key)) this.#views.get(id)?.glow();
  }

  #cell(id?: string): FlowCell | undefined {
    return this.#flow.cells.find(({ tile }) => tile.id === id);
  }

  #firstInSight(): FlowCell | undefined {
    const { scrollTop } = this.#scroller;
    return this.#flow.cells.find(({ y, height }) => y + height > scrollTop);
  }

  #paint(): void {
    const { scrollTop, clientHeight } = this.#scroller;
    const { current } = this;
    const distance = ({ y, height }: FlowCell) => Math.max(0, scrollTop - y - height, y - scrollTop - clientHeight);
    // The current tile stays, so that scrolling does not take the focus away.
    const near = this.#flow.cells.filter((cell) => cell === current || distance(cell) < OVERSCAN);
    const ids = new Set(near.map(({ tile }) => tile.id));
    for (const [id, view] of this.#views) {
      if (ids.has(id)) continue;
      view.face.cancel();
      view.root.remove();
      this.#views.delete(id);
    }
    let added = 0;
    let before: Element = this.#headings;
    for (const { tile } of near) {
      const view = this.#views.get(tile.id) ?? new TileView(tile.id);
      if (!view.root.isConnected) {
        before.after(view.root);
        if (state.view === 'hand') view.slideIn(added++);
      }
      this.#views.set(tile.id, view);
      before = view.root;
    }
    // Pictures are drawn in the order that they are asked for.
    for (const cell of near.sort((a, b) => distance(a) - distance(b)))
      this.#views.get(cell.tile.id)?.show(cell, cell === current);
  }
}

function heading({ section: { title, detail, isStale }, x, y, width }: Flow['headings'][number]): HTMLElement {
  const made = element(
    'div',
    { className: 'heading' },
    element('h2', {}, title),
    element('span', {}, detail),
    isStale && element('span', { className: 'stale' }, 'Last good pictures: a file is broken'),
  );
  Object.assign(made.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
  return made;
}
