import { inset, intersection, type Path, polyline, type Rect, rectOf, rectPath } from '../geometry/shapes.ts';
import type { Mark } from '../model/face/face.ts';
import { MM } from '../model/length.ts';
import { type PrintSettings, printableArea } from '../model/print.ts';

export interface Registration {
  /** Of each arm. */
  length: number;
  thickness: number;
  /** An L at every corner, and no square. */
  isFour?: boolean;
}

/** Silhouette's marks. Short arms are what leave room for eight poker cards. */
export const REGISTRATIONS = {
  compact: { length: 5 * MM, thickness: MM },
  standard: { length: 20 * MM, thickness: 0.5 * MM },
  four: { length: 20 * MM, thickness: 0.5 * MM, isFour: true },
} satisfies Record<string, Registration>;

export interface MachineSettings extends PrintSettings {
  registration: Registration;
  /** Of a card. Absent: what suits its size. */
  cornerRadius?: number;
}

const INSET = 10 * MM;
const SQUARE = 5 * MM;
/** The bare paper that the sensor needs past a mark's arms. */
const KEPT_CLEAR = 2 * MM;
const LABEL = { height: 4 * MM, fromMark: 10 * MM };
const BLACK = '#000000';

/** The marks are at its corners, and every cut is inside it. */
export function markedFrame({ paper, margin, registration }: MachineSettings): Rect {
  return inset(rectOf(paper), Math.max(INSET, margin + registration.thickness / 2));
}

/** The middle of each mark's line: an L at the top right and the bottom left, and a square or two more. */
export function registrationPaths(settings: MachineSettings): { square: Path; corners: Path } {
  const { x, y, width, height } = markedFrame(settings);
  const { length, isFour } = settings.registration;
  const corner = (isRight: boolean, isLow: boolean) => {
    const [left, top] = [isRight ? x + width : x, isLow ? y + height : y];
    return polyline([
      { x: left + (isRight ? -length : length), y: top },
      { x: left, y: top },
      { x: left, y: top + (isLow ? -length : length) },
    ]);
  };
  const corners = [...corner(true, false), ...corner(false, true)];
  if (isFour) return { square: [], corners: [...corners, ...corner(false, false), ...corner(true, true)] };
  return { square: rectPath({ x, y, width: SQUARE, height: SQUARE }), corners };
}

/** Silhouette Studio strokes its square as well as filling it. */
export function registrationMarks(settings: MachineSettings): Mark[] {
  const { square, corners } = registrationPaths(settings);
  const line = { kind: 'shape', role: 'solid', stroke: BLACK, strokeWidth: settings.registration.thickness } as const;
  return [{ ...line, path: square, fill: BLACK } as const, { ...line, path: corners }].filter(
    ({ path }) => path.length > 0,
  );
}

/** Room for pieces and their bleed that misses the marks, and a strip beside it for a line of text. */
export interface ClearBand {
  area: Rect;
  label: Rect;
}

/** The frame without its top and bottom strips, and without those at its sides. Only bleed runs out of it. */
export function clearBands(settings: MachineSettings, bleed: number): ClearBand[] {
  const frame = markedFrame(settings);
  const band = (down: number, across: number) =>
    intersection(inset(frame, [down, across, down, across]), printableArea(settings));
  const { length, isFour } = settings.registration;
  const [clear, start] = [length + KEPT_CLEAR, length + LABEL.fromMark];
  const end = isFour ? start : 0;
  return [
    { area: band(clear, -bleed), label: inset(frame, [frame.height - LABEL.height, end, 0, start]) },
    { area: band(-bleed, clear), label: inset(frame, [start, 0, end, frame.width - LABEL.height]) },
  ];
}
