import { inflateSync } from 'node:zlib';
import type { Matrix, Path, Point, Rect, Segment } from '../geometry/shapes.ts';
import { boundsOf, chained, inset, rectPath, transformPath, translation } from '../geometry/shapes.ts';
import { alpha } from '../model/color.ts';
import type { Mark } from '../model/face/face.ts';
import { meanColor } from '../model/face/paint.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import { memoized } from '../support/memoized.ts';
import { EMBOLDEN, letterPaths } from './glyphs.ts';

/** One part of the area that a mark covers. */
export interface AreaPart {
  path: Path;
  /** How far the path is moved. */
  at?: Point;
  isFilled: boolean;
  evenOdd?: boolean;
  /** It also covers what lies this near to its path. */
  reach: number;
  within?: Rect;
}

/** A picture is traced in at most this many rows. */
const MOST_ROWS = 256;
const UNMOVED: Matrix = [1, 0, 0, 1, 0, 0];

/** The area that a run or an icon covers. */
export function silhouetteOf(
  mark: Mark,
  bitmaps: ReadonlyMap<Picture, Bitmap>,
  matrix = UNMOVED,
  within?: Rect,
): AreaPart[] {
  const patch = (path: Path, isFilled: boolean, width: number, evenOdd?: boolean): AreaPart => ({
    path: matrix === UNMOVED ? path : transformPath(path, matrix),
    isFilled,
    evenOdd,
    reach: (width / 2) * Math.hypot(matrix[0], matrix[1]),
    within,
  });
  switch (mark.kind) {
    case 'text':
      return letterPaths(mark).map((letter) => {
        const width = mark.font.embolden ? EMBOLDEN * mark.size : 0;
        return matrix === UNMOVED
          ? { ...patch(letter.path, true, width), at: letter.at }
          : patch(placedPath(letter), true, width);
      });
    case 'shape': {
      const { path, fill, stroke, strokeWidth = 1, evenOdd } = mark;
      const isFilled = fill !== undefined;
      return path.length > 0 && (isFilled || stroke) ? [patch(path, isFilled, stroke ? strokeWidth : 0, evenOdd)] : [];
    }
    case 'image': {
      const bitmap = bitmaps.get(mark.picture);
      const path = bitmap ? transformPath(traced(bitmap), [mark.width, 0, 0, mark.height, mark.x, mark.y]) : [];
      return path.length > 0 ? [patch(path, true, 0)] : [];
    }
    case 'group': {
      const inner = mark.transform ? chained(matrix, mark.transform) : matrix;
      const clip = mark.clip ? boundsOf(transformPath(mark.clip, matrix)) : within;
      // A drawing's clear parts are left out, unless all of it is clear, in which case only its outline is meant to
      // show.
      const parts = mark.marks.every(isClear) ? mark.marks : mark.marks.filter((part) => !isClear(part));
      return parts.flatMap((part) => silhouetteOf(part, bitmaps, inner, clip));
    }
  }
}

export const placedPath = ({ path, at }: Pick<AreaPart, 'path' | 'at'>) =>
  at ? transformPath(path, translation(at.x, at.y)) : path;

const isClear = (mark: Mark) =>
  mark.kind === 'shape' && !mark.stroke && !!mark.fill && alpha(meanColor(mark.fill)) === 0;

export function grownPart(patch: AreaPart, by: number): AreaPart {
  return { ...patch, reach: patch.reach + by, within: patch.within && inset(patch.within, -by) };
}

/** The solid part of a picture, as strips in the unit square. */
const traced = memoized(({ width, height, alpha: packed }: Bitmap): Path => {
  if (!packed) return rectPath({ x: 0, y: 0, width: 1, height: 1 });
  const opacity = inflateSync(packed);
  const rows = Math.min(height, MOST_ROWS);
  const path: Segment[] = [];
  for (let row = 0; row < rows; row++) {
    const start = Math.floor(((row + 0.5) * height) / rows) * width;
    for (let from = 0, to = 0; from < width; from = ++to) {
      while (to < width && (opacity[start + to] as number) > 127) to++;
      if (to > from)
        path.push(...rectPath({ x: from / width, y: row / rows, width: (to - from) / width, height: 1 / rows }));
    }
  }
  return path;
});
