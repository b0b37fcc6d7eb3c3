import { flatten } from './outlines.ts';
import { type Path, type Point, type Rect, rectOf, rectPath, type Size, transformPath } from './shapes.ts';
import { type Stretch, spansAt } from './spans.ts';

const ROWS = 240;
const SEARCH_STEP = 4;

/** One side of a piece: its size, its cut, and the room inside that cut. */
export class Frame implements Size {
  readonly width: number;
  readonly height: number;
  /** The cut, whether or not it is the plain rectangle. */
  readonly path: Path;
  /** What is inside the cut, along each of many level lines. */
  readonly #rows: Stretch[][];
  #safeBox?: Rect;

  constructor(
    size: Size,
    readonly outline?: Path,
  ) {
    this.width = size.width;
    this.height = size.height;
    this.path = outline ?? rectPath(rectOf(size));
    const loops = flatten(this.path);
    this.#rows = Array.from({ length: ROWS }, (_, row) => spansAt(loops, ((row + 0.5) * size.height) / ROWS, true));
  }

  /** The same piece, turned over. */
  mirrored(): Frame {
    return new Frame(this, this.outline && transformPath(this.outline, [-1, 0, 0, 1, this.width, 0]));
  }

  contains({ x, y }: Point, slack: number): boolean {
    if (y < -slack || y > this.height + slack) return false;
    return [y - slack, y, y + slack].some((level) =>
      this.#rows[this.#rowAt(level)]?.some(([left, right]) => x >= left - slack && x <= right + slack),
    );
  }

  /** The widest stretch that is inside the cut all the way from `top` to `bottom`. */
  spanOf(top: number, bottom: number): Stretch {
    if (top < 0 || bottom > this.height) return [0, 0];
    let span: Stretch = [0, this.width];
    for (let row = this.#rowAt(top), last = this.#rowAt(bottom); row <= last; row++) span = this.#narrow(span, row);
    return span;
  }

  /** The largest upright rectangle inside the cut. */
  get safeBox(): Rect {
    if (this.#safeBox) return this.#safeBox;
    let best = { x: 0, y: 0, width: 0, height: 0 };
    const unit = this.height / ROWS;
    for (let first = 0; first < ROWS; first += SEARCH_STEP) {
      let span: Stretch = [0, this.width];
      for (let row = first; row < ROWS; row++) {
        span = this.#narrow(span, row);
        const [width, height] = [span[1] - span[0], (row + 1 - first) * unit];
        if (width * height > best.width * best.height) best = { x: span[0], y: first * unit, width, height };
      }
    }
    // Near the best, many boxes have almost one area; a shape that looks alike upside down gets the centred one.
    const y = (this.height - best.height) / 2;
    const [left, right] = this.spanOf(y, this.height - y);
    this.#safeBox = right - left > 0.96 * best.width ? { ...best, x: left, y, width: right - left } : best;
    return this.#safeBox;
  }

  #rowAt(y: number): number {
    return Math.max(0, Math.min(ROWS - 1, Math.floor((y / this.height) * ROWS)));
  }

  #narrow([left, right]: Stretch, row: number): Stretch {
    let widest: Stretch = [left, left];
    for (const [from, to] of this.#rows[row] as Stretch[]) {
      const [start, end] = [Math.max(left, from), Math.min(right, to)];
      if (end - start > widest[1] - widest[0]) widest = [start, end];
    }
    return widest;
  }
}
