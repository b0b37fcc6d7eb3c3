import { between } from '../../geometry/collide.ts';
import { type Point, type Rect, TOLERANCE } from '../../geometry/shapes.ts';
import { cellSize, type Grid, pitchOf } from '../../model/project/grid.ts';

/**
 * Where two rows or columns of tiles meet. It is always stored as if it ran down the board, so x is across it and y
 * along
 * it. It runs on straight past its first and last points.
 */
export interface Seam {
  points: Point[];
  /** It keeps between these. */
  low: number;
  high: number;
}

/** Which of the board's sides a seam divides. */
export type CutAxis = 'x' | 'y';

export const flipped = ({ x, y }: Point): Point => ({ x: y, y: x });

/** A rectangle as a seam on `axis` sees it. */
export function facing<T extends Rect>(axis: CutAxis, rect: T): T {
  return axis === 'x' ? rect : { ...rect, ...flipped(rect), width: rect.height, height: rect.width };
}

export const straightSeam = (x: number): Seam => ({ points: [{ x, y: 0 }], low: x, high: x });

export function pointOn({ points }: Seam, y: number): Point {
  const next = points.findIndex((point) => point.y >= y);
  if (next <= 0) return { x: (points.at(next) as Point).x, y };
  const [from, to] = [points[next - 1], points[next]] as [Point, Point];
  return between(from, to, (y - from.y) / (to.y - from.y));
}

/** A seam's course from one distance along it to a later one. */
export function courseOf(seam: Seam, from: number, to: number): Point[] {
  const bends = seam.points.filter(({ y }) => y > from + TOLERANCE && y < to - TOLERANCE);
  return [pointOn(seam, from), ...bends, pointOn(seam, to)];
}

/** Where a seam down the board first meets one across it, or last does: between hexes the two share a side. */
export function meetingOf(upright: Seam, level: Seam, which: 'first' | 'last'): Point {
  let [above, below] = [level.low, level.high];
  while (below - above > 1e-6) {
    const y = (above + below) / 2;
    const ahead = pointOn(level, pointOn(upright, y).x).x - y;
    if (ahead > (which === 'first' ? 1e-6 : -1e-6)) above = y;
    else below = y;
  }
  return pointOn(upright, above);
}

/** Every seam that runs through a grid along the sides of its cells. */
export function seamsBetweenCells(grid: Grid, axis: CutAxis): Seam[] {
  const { kind, cell, shifted } = grid;
  const { x, y, width, height } = facing(axis, grid.rect);
  const upTo = (count: number) => Array.from({ length: Math.round(count) }, (_, index) => index);
  if (kind === 'square') return upTo(width / cell - 1).map((index) => straightSeam(x + (index + 1) * cell));
  // The rows of a flat-topped grid are taken to be its columns.
  const [rows, pitch, length] =
    kind === 'hex'
      ? [grid.rows, pitchOf(grid).y, cellSize(grid).height]
      : [grid.columns, pitchOf(grid).x, cellSize(grid).width];
  const tip = length - pitch;
  /** Whether a row has a side, and not a tip, so many half cells along. */
  const hasSide = (row: number, halves: number) => (halves + Number((row & 1) === shifted)) % 2 === 0;
  if ((kind === 'hex') === (axis === 'y'))
    return upTo(rows - 1).map((above) => {
      const low = x + (above + 1) * pitch;
      const points = upTo((2 * height) / cell + 1).map((halves) => ({
        x: hasSide(above + 1, halves) ? low + tip : low,
        y: y + (halves * cell) / 2,
      }));
      return { points, low, high: low + tip };
    });
  return upTo((2 * width) / cell - 2).map((before) => {
    const low = x + ((before + 1) * cell) / 2;
    const points = upTo(rows).flatMap((row) =>
      [tip, pitch].map((down) => ({ x: hasSide(row, before + 1) ? low : low + cell / 2, y: y + row * pitch + down })),
    );
    return { points, low, high: low + cell / 2 };
  });
}
