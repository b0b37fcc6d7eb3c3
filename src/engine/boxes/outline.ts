import {
  ellipsePath,
  inset as insetBy,
  type Path,
  polygon,
  type Rect,
  rectPath,
  transformPath,
} from '../../geometry/shapes.ts';
import type { ShapeName } from '../../model/box-properties.ts';
import type { Blame } from '../../model/face/blame.ts';
import { resolveLength } from '../../model/length.ts';
import { type Box, edges } from '../box.ts';
import { arcsOf, loopThrough } from './corners.ts';
import { evenBorderOf, unevenBorderOf } from './node.ts';

const points = (...pairs: [number, number][]) => polygon(pairs.map(([x, y]) => ({ x, y })));
const starPoint = (index: number): [number, number] => {
  const [radius, angle] = [index % 2 === 0 ? 52.5 : 23, (index * Math.PI) / 5];
  return [50 + radius * Math.sin(angle), 55 - radius * 1.047 * Math.cos(angle)];
};

/** Each fills a box of 100 by 100. */
const UNIT_SHAPES: Record<Exclude<ShapeName, 'rect' | 'circle'>, Path> = {
  hex: points([50, 0], [100, 25], [100, 75], [50, 100], [0, 75], [0, 25]),
  'hex-flat': points([25, 0], [75, 0], [100, 50], [75, 100], [25, 100], [0, 50]),
  diamond: points([50, 0], [100, 50], [50, 100], [0, 50]),
  triangle: points([50, 0], [100, 100], [0, 100]),
  octagon: points(
    [29.29, 0],
    [70.71, 0],
    [100, 29.29],
    [100, 70.71],
    [70.71, 100],
    [29.29, 100],
    [0, 70.71],
    [0, 29.29],
  ),
  star: points(...Array.from({ length: 10 }, (_, index) => starPoint(index))),
  shield: [
    ['M', 0, 0],
    ['L', 100, 0],
    ['L', 100, 50],
    ['C', 100, 76, 74, 92, 50, 100],
    ['C', 26, 92, 0, 76, 0, 50],
    ['Z'],
  ],
};

/** `path` as the `path` of a box that lies at `rect`. */
export function inBoxUnits(path: Path, { x, y, width, height }: Rect): Path {
  const [across, down] = [100 / width, 100 / height];
  return transformPath(path, [across, 0, 0, down, -x * across, -y * down]);
}

export function isPlainRect({ shape, path, borderRadius }: Box): boolean {
  return (shape ?? 'rect') === 'rect' && !path && !borderRadius;
}

/** Whether it is a rectangle, with square or rounded corners. A circle counts as one. */
export const hasCorners = ({ shape = 'rect', path }: Box) => !path && (shape === 'rect' || shape === 'circle');

/** The inner edge of the border of a box that lies at `rect`. */
export function innerOutlineOf(box: Box, rect: Rect): Path {
  const widths = unevenBorderOf(box);
  if (widths) return hasCorners(box) ? loopThrough(arcsOf(box, rect, widths)) : outlineOf(box, insetBy(rect, widths));
  const width = evenBorderOf(box);
  return outlineOf(box, insetBy(rect, width), width);
}

/** The outline that each box of a template last had. The next card's is usually the same, and can share it. */
const lastDrawn = new WeakMap<Blame, { box: Box; rect: Rect; inset: number; outline: Path }>();

/** A box's outline in `rect`, which lies `inset` inside the box, as the middle of a border does. */
export function outlineOf(box: Box, rect: Rect, inset = 0): Path {
  const last = box.blame && lastDrawn.get(box.blame);
  if (last?.inset === inset && isSameRect(last.rect, rect) && isSameShape(last.box, box)) return last.outline;
  const outline = trace(box, rect, inset);
  if (box.blame?.origin) lastDrawn.set(box.blame, { box, rect, inset, outline });
  return outline;
}

const isSameRect = (a: Rect, b: Rect) => a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
const isSameShape = (a: Box, b: Box) => a.shape === b.shape && a.path === b.path && a.borderRadius === b.borderRadius;

function trace({ shape = 'rect', path, borderRadius }: Box, rect: Rect, inset: number): Path {
  const stretch = (unit: Path) => transformPath(unit, [rect.width / 100, 0, 0, rect.height / 100, rect.x, rect.y]);
  if (path) return stretch(path);
  if (shape === 'circle') return ellipsePath(rect);
  if (shape !== 'rect') return stretch(UNIT_SHAPES[shape]);
  if (!borderRadius) return rectPath(rect);
  if (typeof borderRadius === 'object')
    return loopThrough(arcsOf({ borderRadius }, insetBy(rect, -inset), edges(inset)));
  if (typeof borderRadius !== 'number')
    return rectPath(rect, resolveLength(borderRadius, rect.width), resolveLength(borderRadius, rect.height));
  return rectPath(rect, Math.min(borderRadius - inset, rect.width / 2, rect.height / 2));
}
