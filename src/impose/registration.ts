import { inset, intersection, type Path, polyline, type Rect, rectOf, rectPath } from '../geometry/shapes.ts';
import type { Mark } from '../model/face/face.ts';
import { MM } from '../model/length.ts';
import { type PrintSettings, printableArea } from '../model/print.ts';

/** Silhouette's marks. Their arms are short, which is what leaves room for eight poker cards. */
export const REGISTRATION = { inset: 10 * MM, length: 5 * MM, thickness: MM };
/** A mark, and the bare paper that the sensor needs round it. */
const KEPT_CLEAR = REGISTRATION.length + 2 * MM;
const LABEL = { height: 4 * MM, fromMark: 15 * MM };
const BLACK = '#000000';

/** The marks are at three of its corners, and every cut is inside it. */
export function markedFrame({ paper, margin }: PrintSettings): Rect {
  return inset(rectOf(paper), Math.max(REGISTRATION.inset, margin + REGISTRATION.thickness / 2));
}

/** A square at the top left, and an L at the top right and the bottom left. */
export function registrationPaths({ x, y, width, height }: Rect): { square: Path; corners: Path } {
  const { length } = REGISTRATION;
  const corner = (left: number, top: number, arm: number) =>
    polyline([
      { x: left - arm, y: top },
      { x: left, y: top },
      { x: left, y: top + arm },
    ]);
  return {
    square: rectPath({ x, y, width: length, height: length }),
    corners: [...corner(x + width, y, length), ...corner(x, y + height, -length)],
  };
}

export function registrationMarks(frame: Rect): Mark[] {
  const { square, corners } = registrationPaths(frame);
  return [
    { kind: 'shape', role: 'solid', path: square, fill: BLACK },
    { kind: 'shape', role: 'solid', path: corners, stroke: BLACK, strokeWidth: REGISTRATION.thickness },
  ];
}

/** Room for pieces and their bleed that misses the marks, and a strip beside it for a line of text. */
export interface ClearBand {
  area: Rect;
  label: Rect;
}

/** The frame without its top and bottom strips, and without those at its sides. Only bleed runs out of it. */
export function clearBands(settings: PrintSettings, bleed: number): ClearBand[] {
  const frame = markedFrame(settings);
  const band = (down: number, across: number) =>
    intersection(inset(frame, [down, across, down, across]), printableArea(settings));
  return [
    { area: band(KEPT_CLEAR, -bleed), label: inset(frame, [frame.height - LABEL.height, 0, 0, LABEL.fromMark]) },
    { area: band(-bleed, KEPT_CLEAR), label: inset(frame, [LABEL.fromMark, 0, 0, frame.width - LABEL.height]) },
  ];
}
