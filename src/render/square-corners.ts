import type { Rect, Size } from '../geometry/shapes.ts';

/** The largest radius that is a card's corner and not a part of the drawing, as a share of the shorter side. */
const ROUNDEST = 0.125;
/** Scaling leaves solid pixels a little short of it. */
const SOLID = 250;

/**
 * Fills a picture's see-through round corners from its edge, in `own` and in the mirror images round that. A picture
 * is left alone unless it has four such corners, and solid sides between them. Pixels have four bytes.
 */
export function squareCorners(pixels: Buffer, { width, height }: Size, own: Rect): void {
  const most = Math.floor(ROUNDEST * Math.min(own.width, own.height));
  const corners = [1, -1].flatMap((across) =>
    [1, -1].map((down) => {
      const [left, top] = [across > 0 ? own.x : own.x + own.width - 1, down > 0 ? own.y : own.y + own.height - 1];
      /** Counted inwards from the corner. */
      return (x: number, y: number) => {
        const [column, row] = [left + across * x, top + down * y];
        return column < 0 || row < 0 || column >= width || row >= height ? undefined : 4 * (row * width + column);
      };
    }),
  );
  type Corner = (typeof corners)[number];
  const isSolid = (at: Corner, x: number, y: number) => (pixels[(at(x, y) as number) + 3] as number) >= SOLID;
  const isRound = (at: Corner) => {
    for (let x = most; x < own.width / 2; x++) if (!isSolid(at, x, 1)) return false;
    for (let y = most; y < own.height / 2; y++) if (!isSolid(at, 1, y)) return false;
    return !isSolid(at, 0, 0);
  };
  if (most < 2 || !corners.every(isRound)) return;

  for (const at of corners) {
    for (let y = 0; y < most; y++) {
      for (let x = 0; x < most && !isSolid(at, x, y); x++) {
        let step = 1;
        while (step < most && !isSolid(at, x + step, y + step)) step++;
        const from = at(x + step, y + step) as number;
        for (const to of [at(x, y), at(-1 - x, y), at(x, -1 - y), at(-1 - x, -1 - y)]) {
          if (to === undefined) continue;
          pixels.copyWithin(to, from, from + 3);
          pixels[to + 3] = 255;
        }
      }
    }
  }
}
