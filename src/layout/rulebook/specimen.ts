import type { Art } from '../../engine/art/art.ts';
import { type Matrix, type Path, type Point, rectOf, rectPath } from '../../geometry/shapes.ts';
import { WHITE } from '../../model/color.ts';
import type { Face, Group, Mark } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { blankFace, sidesOf } from '../../model/face/item-sides.ts';
import { MUTED } from '../builtin/theme.ts';

/** A Face in a figure. A picture has no edge to draw, and a space is nothing but its edge. */
export interface Specimen extends Pick<Face, 'width' | 'height' | 'marks' | 'outline'> {
  look?: 'picture' | 'space';
  /** What a picture shows. */
  art?: Art;
  /** What it is a side of. */
  item?: Item;
}

/** A specimen on the table, by its centre. */
export interface Lying extends Point {
  specimen: Specimen;
  turn: number;
}

export const sideOf = (item: Item, side: 'front' | 'back'): Face =>
  sidesOf(item)[side] ?? blankFace(sidesOf(item).front);

export const edgeOfSpecimen = (specimen: Specimen): Path =>
  specimen.outline?.length ? specimen.outline : rectPath(rectOf(specimen));

/** Draws it as if cut out: without its bleed, and with a hairline for an edge, whatever the scale. */
export function drawSpecimen(specimen: Specimen, transform: Matrix): Group {
  const { marks, look } = specimen;
  if (look === 'picture') return { kind: 'group', marks, transform };
  const unit = 1 / Math.hypot(transform[0], transform[1]);
  const path = edgeOfSpecimen(specimen);
  const edge: Mark = { kind: 'shape', path, stroke: MUTED, strokeWidth: 0.45 * unit, role: 'solid' };
  if (look === 'space') return { kind: 'group', marks: [{ ...edge, dash: [2.5 * unit, 2 * unit] }], transform };
  const paper: Mark = { ...edge, fill: WHITE };
  return { kind: 'group', role: 'specimen', marks: [paper, { kind: 'group', marks, clip: path }, edge], transform };
}
