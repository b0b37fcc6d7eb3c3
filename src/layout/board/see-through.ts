// What lets a board's illustration show through its parts, and keeps those readable on it.
import type { Box } from '../../engine/box.ts';
import { outlineOf } from '../../engine/boxes/outline.ts';
import { flatten } from '../../geometry/outlines.ts';
import { boundsOf, inset, type Path, type Point, polygon, rotation, transformPath } from '../../geometry/shapes.ts';
import { alpha, contrasting, fade } from '../../model/color.ts';
import type { Mark } from '../../model/face/face.ts';
import type { Place } from '../../model/project/board.ts';
import { colorsOf } from '../../scene/colors.ts';
import { layersOf } from '../../scene/layers.ts';
import { PAPER, sampleLayer } from '../../scene/sample.ts';
import { sum } from '../../support/numbers.ts';

/** `letters` is in ems, and the others are in points. */
const HALO = { letters: 0.11, least: 0.7, most: 1.6 };

export function hasPicture({ image, row, column, stack }: Box): boolean {
  return image !== undefined || (row ?? column ?? stack ?? []).some(hasPicture);
}

/** A mark with a rim of the opposite tone, so that it reads on light and dark alike. */
export function withHalo(mark: Mark): Mark[] {
  if (mark.kind === 'text') {
    const width = Math.min(HALO.most, Math.max(HALO.least, HALO.letters * mark.size));
    return [{ ...mark, stroke: mark.stroke ?? { width, color: contrasting(mark.color) } }];
  }
  if (mark.kind === 'shape' && mark.stroke && mark.role !== 'tint') {
    const { stroke, strokeWidth = 1 } = mark;
    const rim = { stroke: fade(contrasting(stroke), 0.8), strokeWidth: strokeWidth + 2 * HALO.least, dash: undefined };
    return [{ ...mark, ...rim, fill: undefined, role: 'tint' }, mark];
  }
  if (mark.kind !== 'group' || mark.role !== 'icon') return [mark];
  const [color] = colorsOf(mark);
  return [{ ...mark, stroke: mark.stroke ?? (color ? { width: HALO.least, color: contrasting(color) } : undefined) }];
}

/** Where links must stop, for a place that a template has drawn as `marks`. Undefined if it covers their ends itself. */
export function templateOutline(root: Box, marks: readonly Mark[], { center, rect, shape }: Place): Path | undefined {
  const { background, opacity = 1 } = root;
  if (typeof background === 'string' && alpha(background) * opacity === 1) return undefined;
  if (root.shape ?? root.path ?? background ?? root.image ?? root.borderWidth ?? root.borderColor)
    return transformPath(outlineOf(root, rect), rotation(root.rotate ?? 0, center));
  // A dot or a badge in the middle is what its links lead to.
  const sampler = { readPicture: () => PAPER, thinnest: Infinity };
  const isDot = layersOf(marks).some((layer) => sampleLayer(layer, center, sampler)[3] === 1);
  return isDot ? undefined : outlineOf({ shape }, rect);
}

/** A clip that keeps what lies within `reach` of a path's points, but for what is inside `hole`. */
export function clipRound(hole: Path, path: Path, reach: number): Path {
  const { x, y, width, height } = inset(boundsOf([...path, ...hole]), -reach);
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  // A hole is a loop that runs the other way.
  return [...polygon(sum(flatten(hole).map(clockwiseArea)) > 0 ? corners.reverse() : corners), ...hole];
}

function clockwiseArea(loop: Point[]): number {
  return sum(loop.map(({ x, y }, at) => (loop.at(at - 1) as Point).x * y - (loop.at(at - 1) as Point).y * x)) / 2;
}
