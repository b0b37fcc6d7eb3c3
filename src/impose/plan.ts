import { type Point, type Rect, type Size, TOLERANCE } from '../geometry/shapes.ts';
import { WHITE } from '../model/color.ts';
import type { Face } from '../model/face/face.ts';
import { edgeOf } from '../model/face/face-edge.ts';
import type { KitSection } from '../model/sheet.ts';
import { atLeast, bestGrid, blockSize, type CutGrid, capacityOf, gridsIn, LEAST_HALO, type Spacing } from './grid.ts';

/** One copy of one thing. */
export interface Cutout {
  front: Face;
  back?: Face;
  /** What it belongs to, for bookmarks. */
  section: KitSection;
  /** Its place in the kit's order. */
  order: number;
  /**
   * Its back may be seen among others of its size, so all must lie the same way on the sheet: drift would mark a turned
   * one.
   */
  isOneWay: boolean;
  /** It is a card of a deck, which is kept on neighbouring sheets. */
  isDeck: boolean;
}

export const backEdge = ({ back }: Cutout) => (back ? edgeOf(back) : WHITE);

/** Copies of one size and spacing, in the kit's order. */
export interface SizeGroup {
  size: Size;
  spacing: Spacing;
  /** They lie as close as their spacing allows, unless their backs need a gutter. */
  sharesCuts: boolean;
  cutouts: Cutout[];
  hasDeck: boolean;
  /** What is left of them goes in a spare room only if all of it fits. */
  staysWhole?: boolean;
  /** Set where all of them must lie one way. */
  isTurned?: boolean;
}

/** A run of a group's copies on one grid. Its point is the top left of the first trim. */
export interface CopyBlock extends Point {
  group: SizeGroup;
  start: number;
  count: number;
  grid: CutGrid;
}

export interface Strategy {
  /**
   * What may go in the room left on earlier sheets: a group's last part-sheet, `whole` or `split` over several rooms,
   * or `anything` at all. A deck is never split: it starts in that room, and runs on to new sheets.
   */
  spare: 'whole' | 'split' | 'anything';
  /** Which way the first cut past a block runs. */
  cut: 'across' | 'down';
  /** The gutters to choose from, between backs whose edges differ: the first that costs no card. */
  gutters: number[];
  /** How a page's first block lies, even if it then holds fewer: what it leaves may hold more the other way round. */
  isTurned?: boolean;
}

/** Free space on a page. What is put in it keeps its halo inside it, except at the page's edge. */
interface FreeRoom {
  page: CopyBlock[];
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The grids that a room could take. */
interface GridChoice {
  usable: Rect;
  tight: CutGrid;
  guttered(): CutGrid;
}

/** The most earlier pages that a deck is spread over. */
const LONGEST_RUN = 20;

/** Decides which blocks go on which page, without placing each copy, so that several strategies are cheap to try. */
export class Planner {
  readonly pages: CopyBlock[][] = [];
  #rooms: FreeRoom[] = [];
  readonly #smallest: number;

  constructor(
    groups: readonly SizeGroup[],
    readonly area: Size,
    readonly strategy: Strategy,
  ) {
    this.#smallest = groups.reduce((least, { size }) => Math.min(least, size.width, size.height), Infinity);
    for (const group of groups) this.#add(group);
  }

  #add(group: SizeGroup): void {
    const total = group.cutouts.length;
    const used = new Set<FreeRoom>();
    const spare = group.staysWhole ? 'whole' : this.strategy.spare;
    const full = this.#gridsFor(group, this.#blank(), Infinity);
    const offers = group.hasDeck ? this.#roomsForDeck(group) : this.#rooms;
    for (let next = 0, cursor = 0; next < total; ) {
      let room = this.#blank();
      // A last part-sheet keeps the slots of the full ones before it.
      let block = this.#fit(group, next, room, next === 0 ? undefined : full);
      if (block.count === 0) throw new RangeError('A piece is larger than the page.');
      const takesRoom = group.hasDeck || spare === 'anything' || next + block.count === total;
      while (takesRoom && room.page.length === 0 && cursor < offers.length) {
        const offered = offers[cursor++] as FreeRoom;
        const fitted = this.#offer(group, next, offered, spare === 'whole' ? total - next : 1);
        if (fitted) [room, block] = [offered, fitted];
      }
      if (room.page.length === 0) this.pages.push(room.page);
      used.add(room);
      room.page.push(block);
      this.#leave(room, block);
      next += block.count;
    }
    this.#rooms = this.#rooms.filter((room) => !used.has(room));
  }

  /** One room that holds it all, or else those of the last few pages, so that it skips no page. */
  #roomsForDeck(group: SizeGroup): FreeRoom[] {
    const { spare } = this.strategy;
    const whole = this.#rooms.find((room) => this.#offer(group, 0, room, group.cutouts.length));
    if (whole || spare === 'whole') return whole ? [whole] : [];
    const rooms: FreeRoom[] = [];
    for (const page of this.pages.slice(spare === 'split' ? -1 : -LONGEST_RUN).reverse()) {
      const onPage = this.#rooms.filter((room) => room.page === page && this.#offer(group, 0, room, 1));
      if (onPage.length === 0) break;
      rooms.unshift(...onPage);
    }
    return rooms;
  }

  /** What a room would take, if that is `least` or more. */
  #offer(group: SizeGroup, start: number, room: FreeRoom, least: number): CopyBlock | undefined {
    const { width, height } = group.size;
    const [across, down] = [room.right - room.left, room.bottom - room.top];
    if (Math.min(across, down) < Math.min(width, height) + group.spacing.halo) return undefined;
    const block = across * down < least * width * height ? undefined : this.#fit(group, start, room);
    return block && block.count >= least ? block : undefined;
  }

  /** Where trims may lie. */
  #usable({ left, top, right, bottom }: FreeRoom, { pad, halo }: Spacing): Rect {
    const clear = (toEdge: number) => (toEdge < TOLERANCE ? pad : Math.max(halo, pad - toEdge));
    const [x, y] = [left + clear(left), top + clear(top)];
    const [width, height] = [right - clear(this.area.width - right) - x, bottom - clear(this.area.height - bottom) - y];
    return { x, y, width, height };
  }

  #blank(): FreeRoom {
    return { page: [], left: 0, top: 0, right: this.area.width, bottom: this.area.height };
  }

  #gridsFor({ size, spacing, isTurned: way }: SizeGroup, room: FreeRoom, wanted: number): GridChoice {
    const usable = this.#usable(room, spacing);
    const { gutters, isTurned } = this.strategy;
    const best = (spacings: Spacing[]) => {
      const grids = gridsIn(size, usable, spacings).filter((grid) => grid.isTurned === (way ?? grid.isTurned));
      const preferred = grids.filter((grid) => grid.isTurned === isTurned && capacityOf(grid) > 0);
      return bestGrid(room.page.length === 0 && preferred.length > 0 ? preferred : grids, wanted);
    };
    const guttered = () => best(gutters.map((gutter) => ({ ...spacing, gap: atLeast(spacing.gap, gutter) })));
    return { usable, tight: best([spacing]), guttered };
  }

  #fit(group: SizeGroup, start: number, room: FreeRoom, known?: GridChoice): CopyBlock {
    const { sharesCuts, cutouts } = group;
    const left = cutouts.length - start;
    const choice = known ?? this.#gridsFor(group, room, left);
    const { x, y } = choice.usable;
    const blockOf = (grid: CutGrid): CopyBlock => ({
      x,
      y,
      group,
      start,
      count: Math.min(capacityOf(grid), left),
      grid,
    });
    const tight = blockOf(choice.tight);
    if (!sharesCuts) return tight;
    const edge = backEdge(cutouts[start] as Cutout);
    let alike = 0;
    while (edge && alike < tight.count && backEdge(cutouts[start + alike] as Cutout) === edge) alike++;
    if (alike === tight.count) return tight;
    const guttered = blockOf(choice.guttered());
    return guttered.count > alike ? guttered : { ...tight, count: alike };
  }

  /** Keeps what a block leaves of its room: beside it, below it, and at the end of a short last row. */
  #leave(room: FreeRoom, { x, y, count, grid }: CopyBlock): void {
    const columns = Math.min(grid.columns, count);
    const endOf = (across: number, down: number) => {
      const { width, height } = blockSize(grid, across, down);
      return { right: x + width + grid.halo, bottom: y + height + grid.halo };
    };
    const { right, bottom } = endOf(columns, Math.ceil(count / columns));
    const short = count % columns > 0 ? endOf(count % columns, Math.floor(count / columns)) : undefined;
    const isAcross = this.strategy.cut === 'across';
    const rooms = [
      { ...room, left: right, bottom: isAcross ? Math.min(room.bottom, bottom) : room.bottom },
      { ...room, top: bottom, right: isAcross ? room.right : Math.min(room.right, right) },
    ];
    if (short) {
      const [beside, below] = rooms as [FreeRoom, FreeRoom];
      if (isAcross) {
        // The cut under the last full row runs right across, so the gap in the short row joins the strip beside it.
        rooms.push({ ...beside, left: short.right, top: short.bottom });
        beside.bottom = short.bottom - grid.halo;
      } else {
        rooms.push({ ...below, left: short.right, top: short.bottom });
        below.right = short.right - grid.halo;
      }
    }
    for (const one of rooms)
      if (Math.min(one.right - one.left, one.bottom - one.top) > this.#smallest + LEAST_HALO) this.#rooms.push(one);
  }
}
