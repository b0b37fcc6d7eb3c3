import {
  type Edges,
  inset,
  mapEdges,
  type Path,
  type Point,
  polygon,
  polyline,
  type Rect,
  rectPath,
} from '../../geometry/shapes.ts';
import type { Color } from '../../model/color.ts';
import type { Mark, Shape, ShapeRole } from '../../model/face/face.ts';
import { THICKEST_LOW_INK_BORDER, THINNEST_FRAME } from '../../model/face/face.ts';
import { isOpaque } from '../../model/face/paint.ts';
import { type Box, NO_EDGES } from '../box.ts';
import { type Arc, arcsOf, loopThrough, reversed } from './corners.ts';
import { borderWidthOf } from './node.ts';
import { hasCorners, isPlainRect, outlineOf } from './outline.ts';

const isSolid = ({ borderStyle = 'solid' }: Box) => borderStyle === 'solid';

export function strokeOf(box: Box, color: Color, width = borderWidthOf(box)): Partial<Shape> {
  if (width === 0) return {};
  const stroke = {
    stroke: box.borderColor ?? color,
    strokeWidth: width,
    join: box.path || box.shape ? ('round' as const) : undefined,
  };
  if (box.borderStyle === 'dotted') return { ...stroke, dash: [0, 2.5 * width], cap: 'round' };
  return box.borderStyle === 'dashed' ? { ...stroke, dash: [3 * width + 1, 2 * width + 1] } : stroke;
}

/**
 * Carries a thick border on into the bleed. Otherwise a printer's drift leaves a white sliver on the outer cards of a
 * sheet.
 */
export function borderBleed(box: Box, rect: Rect, bleed: Edges, color: Color): Mark[] {
  const { borderWidth = 0, borderColor = color } = box;
  if (typeof borderWidth !== 'number' || borderWidth < THINNEST_FRAME) return [];
  if (!isSolid(box) || !isPlainRect(box) || box.line) return [];
  // It runs in under the border, so that no seam shows on the cut.
  const under = isOpaque(borderColor) ? borderWidth / 2 : 0;
  const path = [...rectPath(inset(rect, bleed)), ...rectPath(inset(rect, under))];
  return [{ kind: 'shape', path, fill: borderColor, evenOdd: true, role: 'tint' }];
}

/** A border whose sides differ. */
export function drawSides(box: Box, widths: Edges, rect: Rect, color: Color, role: ShapeRole, bleed = NO_EDGES): Mark {
  const draw = (sides: Edges): Mark[] => {
    if (!isSolid(box) || !hasCorners(box)) return strokedSides(box, sides, rect, color, role);
    const path = bandsOf(box, sides, rect, bleed);
    return [{ kind: 'shape', role, path, fill: box.borderColor ?? color, blame: box.blame }];
  };
  const thin = mapEdges(widths, (width) => Math.min(width, THICKEST_LOW_INK_BORDER));
  return { kind: 'group', marks: draw(widths), inLowInk: role === 'rule' ? draw(thin) : undefined };
}

/** Each side with the corners at its ends, where it tapers to the width of the next. */
function bandsOf(box: Box, widths: Edges, rect: Rect, bleed: Edges): Path {
  const out = mapEdges(widths, (width, side) => (width > 0 && width < THINNEST_FRAME ? 0 : bleed[side]));
  const depths = mapEdges(widths, (width, side) => width && width - out[side]);
  const [outer, inner] = [arcsOf(box, inset(rect, out)), arcsOf(box, inset(rect, out), depths)];
  return widths.flatMap((width, side) => {
    const ends = (arcs: Arc[]) => [arcs[side], arcs[(side + 1) % 4]] as Arc[];
    return width === 0 ? [] : loopThrough([...ends(outer), ...ends(inner).map(reversed).reverse()]);
  });
}

/** Each side is the whole border at that width, seen through a wedge between its mitres. */
function strokedSides(box: Box, widths: Edges, rect: Rect, color: Color, role: ShapeRole): Mark[] {
  const [top, right, bottom, left] = widths;
  const depth = Math.min(rect.width / (left + right), rect.height / (top + bottom));
  const cornersAt = (by: (width: number, side: number) => number) =>
    arcsOf({}, rect, mapEdges(widths, by)).map(([point]) => point);
  // The wedge stops at the box's middle, or a border on one side alone would also show on the far side.
  const share = Math.min(depth, Math.min(rect.width, rect.height) / 2 / Math.max(...widths));
  const [outer, inner] = [cornersAt(() => 0), cornersAt((width) => width * share)];
  return widths.flatMap((width, side): Mark[] => {
    if (width === 0) return [];
    const next = (side + 1) % 4;
    const wedge = [outer[side], outer[next], inner[next], inner[side]] as Point[];
    const middle = inset(rect, width / 2);
    const start = cornersAt((_, at) => (at === side ? width / 2 : 0));
    const path = isPlainRect(box) ? polyline([start[side], start[next]] as Point[]) : outlineOf(box, middle, width / 2);
    const line: Shape = { kind: 'shape', role, path, blame: box.blame, ...strokeOf(box, color, width) };
    return [{ kind: 'group', marks: [line], clip: polygon(wedge) }];
  });
}
