import { type Point, type Rect, type Size, TOLERANCE } from '../geometry/shapes.ts';
import { WHITE } from '../model/color.ts';
import type { Face } from '../model/face.ts';
import { bestGrid, blockSize, type CutGrid, capacityOf, gridsIn, LEAST_HALO, type Spacing } from './grid.ts';

/** Copies of one size and spacing, in the kit's order. */
export interface SizeGroup<T extends { back?: Face }> {
  size: Size;
  spacing: Spacing;
  /** They abut unless their backs need a gutter. */
  sharesCuts: boolean;
  cutouts: T[];
}

/** A run of a group's copies on one grid. Its point is the top left of the first trim. */
export interface CopyBlock<T extends { back?: Face }> extends Point {
  group: SizeGroup<T>;
  start: number;
  count: number;
  grid: CutGrid;
}

export interface Strategy {
  /**
   * What may go in the room left on earlier sheets: a group's last part-sheet, `whole` or `split` over several rooms,
   * or `anything` at all.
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
interface FreeRoom<T extends { back?: Face }> {
  page: CopyBlock<T>[];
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

/** Decides which blocks go on which page, without placing each copy, so that several strategies are cheap to try. */
export class Planner<T extends { back?: Face }> {
  readonly pages: CopyBlock<T>[][] = [];
  #rooms: FreeRoom<T>[] = [];
  readonly #smallest: number;

  constructor(
    groups: readonly SizeGroup<T>[],
    readonly area: Size,
    readonly strategy: Strategy,
  ) {
    this.#smallest = groups.reduce((least, { size }) => Math.min(least, size.width, size.height), Infinity);
    for (const group of groups) this.#add(group);
  }

  #add(group: SizeGroup<T>): void {
    const { spare } = this.strategy;
    const total = group.cutouts.length;
    const used = new Set<FreeRoom<T>>();
    const full = this.#gridsFor(group, this.#blank(), Infinity);
    const { width, height } = group.size;
    const { halo } = group.spacing;
    let cursor = 0;
    for (let next = 0; next < total; ) {
      const blank = this.#blank();
      // A last part-sheet keeps the slots of the full ones before it.
      let block = this.#fit(group, next, blank, next === 0 ? undefined : full);
      if (block.count === 0) throw new RangeError('A piece is larger than the page.');
      let room = blank;
      const isLast = next + block.count === total;
      while ((isLast || spare === 'anything') && room === blank && cursor < this.#rooms.length) {
        const offered = this.#rooms[cursor++] as FreeRoom<T>;
        const [across, down] = [offered.right - offered.left, offered.bottom - offered.top];
        const least = spare === 'whole' ? total - next : 1;
        if (Math.min(across, down) < Math.min(width, height) + halo || across * down < least * width * height) continue;
        const fitted = this.#fit(group, next, offered);
        if (fitted.count >= least) [room, block] = [offered, fitted];
      }
      if (room === blank) this.pages.push(room.page);
      else used.add(room);
      room.page.push(block);
      this.#leave(room, block);
      next += block.count;
    }
    if (used.size > 0) this.#rooms = this.#rooms.filter((room) => !used.has(room));
  }

  /** Where trims may lie. */
  #usable({ left, top, right, bottom }: FreeRoom<T>, { pad, halo }: Spacing): Rect {
    const clear = (toEdge: number) => (toEdge < TOLERANCE ? pad : Math.max(halo, pad - toEdge));
    const [x, y] = [left + clear(left), top + clear(top)];
    const [width, height] = [right - clear(this.area.width - right) - x, bottom - clear(this.area.height - bottom) - y];
    return { x, y, width, height };
  }

  #blank(): FreeRoom<T> {
    return { page: [], left: 0, top: 0, right: this.area.width, bottom: this.area.height };
  }

  #gridsFor({ size, spacing }: SizeGroup<T>, room: FreeRoom<T>, wanted: number): GridChoice {
    const usable = this.#usable(room, spacing);
    const { gutters, isTurned } = this.strategy;
    const best = (spacings: Spacing[]) => {
      const grids = gridsIn(size, usable, spacings);
      const preferred = grids.filter((grid) => grid.isTurned === isTurned && capacityOf(grid) > 0);
      return bestGrid(room.page.length === 0 && preferred.length > 0 ? preferred : grids, wanted);
    };
    return { usable, tight: best([spacing]), guttered: () => best(gutters.map((gap) => ({ ...spacing, gap }))) };
  }

  #fit(group: SizeGroup<T>, start: number, room: FreeRoom<T>, known?: GridChoice): CopyBlock<T> {
    const { sharesCuts, cutouts } = group;
    const left = cutouts.length - start;
    const choice = known ?? this.#gridsFor(group, room, left);
    const { x, y } = choice.usable;
    const blockOf = (grid: CutGrid): CopyBlock<T> => ({
      x,
      y,
      group,
      start,
      count: Math.min(capacityOf(grid), left),
      grid,
    });
    const tight = blockOf(choice.tight);
    if (!sharesCuts) return tight;
    const edgeAt = (index: number) => cutouts[start + index]?.back?.edge ?? WHITE;
    let alike = 0;
    while (alike < tight.count && edgeAt(alike) === edgeAt(0)) alike++;
    if (alike === tight.count) return tight;
    const guttered = blockOf(choice.guttered());
    return guttered.count > alike ? guttered : { ...tight, count: alike };
  }

  /** Keeps what a block leaves of its room: beside it, below it, and at the end of a short last row. */
  #leave(room: FreeRoom<T>, { x, y, count, grid }: CopyBlock<T>): void {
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
      const [beside, below] = rooms as [FreeRoom<T>, FreeRoom<T>];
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
