import { memoized } from '../support/memoized.ts';
import { flatten } from './outlines.ts';
import type { Matrix, Path, Point } from './shapes.ts';

/** A box by its sides, which is quicker to compare than a Rect. */
export interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function extentsMeet(a: Extent, b: Extent): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function extentHolds({ left, top, right, bottom }: Extent, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function grownExtent({ left, top, right, bottom }: Extent, by: number): Extent {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function middleOf({ left, top, right, bottom }: Extent): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** The upright box round `extent`, once that has been moved. */
export function movedExtent(extent: Extent, matrix: Matrix | undefined): Extent {
  if (!matrix) return extent;
  const { left, top, right, bottom } = extent;
  const { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f } = matrix;
  const across = (Math.abs(a) * (right - left) + Math.abs(c) * (bottom - top)) / 2;
  const down = (Math.abs(b) * (right - left) + Math.abs(d) * (bottom - top)) / 2;
  const x = (a * (left + right)) / 2 + (c * (top + bottom)) / 2 + e;
  const y = (b * (left + right)) / 2 + (d * (top + bottom)) / 2 + f;
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

/** A path as straight edges, to ask what it covers. */
export class Region implements Extent {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;
  /** x1, y1, x2, y2 of each, and 1 if it only closes a loop that was left open, so that no stroke runs along it. */
  readonly #edges: number[] = [];

  constructor(path: Path) {
    const isClosed = path.at(-1)?.[0] === 'Z';
    for (const loop of flatten(path)) {
      let from = loop.at(-1) as Point;
      for (const to of loop) {
        this.#edges.push(from.x, from.y, to.x, to.y, Number(to === loop[0] && !isClosed));
        this.left = Math.min(this.left, to.x);
        this.top = Math.min(this.top, to.y);
        this.right = Math.max(this.right, to.x);
        this.bottom = Math.max(this.bottom, to.y);
        from = to;
      }
    }
  }

  holds(x: number, y: number, evenOdd = false): boolean {
    if (!extentHolds(this, x, y)) return false;
    const edges = this.#edges;
    let winding = 0;
    for (let at = 0; at < edges.length; at += 5) {
      const y1 = edges[at + 1] as number;
      const y2 = edges[at + 3] as number;
      if (y1 <= y === y2 <= y) continue;
      const x1 = edges[at] as number;
      if (x1 + ((y - y1) / (y2 - y1)) * ((edges[at + 2] as number) - x1) > x) winding += y2 > y1 ? 1 : -1;
    }
    return evenOdd ? winding % 2 !== 0 : winding !== 0;
  }

  /** Whether a stroke that reaches this far to each side covers the point. */
  isStrokedAt(x: number, y: number, reach: number): boolean {
    if (x < this.left - reach || x > this.right + reach || y < this.top - reach || y > this.bottom + reach)
      return false;
    const edges = this.#edges;
    for (let at = 0; at < edges.length; at += 5) {
      const py = y - (edges[at + 1] as number);
      const dy = (edges[at + 3] as number) - (edges[at + 1] as number);
      if (py > 0 ? py > reach && py - dy > reach : py < -reach && py - dy < -reach) continue;
      const px = x - (edges[at] as number);
      const dx = (edges[at + 2] as number) - (edges[at] as number);
      const share = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
      if (edges[at + 4] === 0 && (px - share * dx) ** 2 + (py - share * dy) ** 2 <= reach * reach) return true;
    }
    return false;
  }

  /** False only if no edge comes within `reach` of the box, which is then wholly inside or wholly outside. */
  mayCross({ left, top, right, bottom }: Extent, reach = 0): boolean {
    const edges = this.#edges;
    for (let at = 0; at < edges.length; at += 5) {
      const x1 = edges[at] as number;
      const x2 = edges[at + 2] as number;
      if ((x1 < left - reach && x2 < left - reach) || (x1 > right + reach && x2 > right + reach)) continue;
      const y1 = edges[at + 1] as number;
      const y2 = edges[at + 3] as number;
      if (!((y1 < top - reach && y2 < top - reach) || (y1 > bottom + reach && y2 > bottom + reach))) return true;
    }
    return false;
  }
}

/** Cards share their paths, so each is cut into edges once. */
export const regionOf = memoized((path: Path) => new Region(path));
