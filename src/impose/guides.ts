import { type Path, type Rect, type Segment, TOLERANCE, transformPath } from '../geometry/shapes.ts';
import { WHITE } from '../model/color.ts';
import type { Mark } from '../model/face.ts';
import { MM } from '../model/length.ts';
import { type Placement, placementMatrix } from '../model/sheet.ts';
import { LEAST_HALO } from './grid.ts';

const BLACK = '#000000';
const GREY = '#b8bcc4';
const HAIRLINE = 0.3;
const CORNER_ARM = LEAST_HALO;
const TICK = 7 * MM;
/** On a back, ticks keep clear of the cards, which drift could otherwise push them onto. */
const BACK_CLEARANCE = 3 * MM;

/** Collects straight lines, each once, cut to the printable area. */
class GuideLines {
  readonly path: Segment[] = [];
  readonly #seen = new Set<number>();

  constructor(readonly area: Rect) {}

  /** A line at `across` on one axis, running between `from` and `to` on the other. */
  add(isVertical: boolean, across: number, from: number, to: number): void {
    const { x, y, width, height } = this.area;
    const [side, sideEnd, start, end] = isVertical ? [x, x + width, y, y + height] : [y, y + height, x, x + width];
    const [low, high] = [Math.max(from, start), Math.min(to, end)];
    const key =
      ((Math.round(across * 10) * 1e5 + Math.round(low * 10)) * 1e5 + Math.round(high * 10)) * 2 + Number(isVertical);
    if (
      high - low < 0.3 * MM ||
      across < side - 2 * TOLERANCE ||
      across > sideEnd + 2 * TOLERANCE ||
      this.#seen.has(key)
    )
      return;
    this.#seen.add(key);
    this.path.push(
      isVertical ? ['M', across, low] : ['M', low, across],
      isVertical ? ['L', across, high] : ['L', high, across],
    );
  }
}

/** A white edge keeps the line visible on a dark card. */
function haloed(path: Path, dash?: number[]): Mark[] {
  if (path.length === 0) return [];
  return [
    { kind: 'shape', role: 'solid', path, stroke: WHITE, strokeWidth: 2.4 * HAIRLINE, dash },
    { kind: 'shape', role: 'solid', path, stroke: BLACK, strokeWidth: HAIRLINE, dash },
  ];
}

export function foldLine(path: Path): Mark[] {
  return haloed(path, [4, 3]);
}

/** Ticks in the margin, for each cut that can run right across the sheet without harming anything. */
function addTicks(lines: GuideLines, placements: readonly Placement[], clearance: number): void {
  for (const isVertical of [true, false]) {
    const spanOf = ({ x, y, width, height }: Rect, along: boolean) =>
      isVertical === along ? ([y, y + height] as const) : ([x, x + width] as const);
    const spans = placements.map((placement) => spanOf(placement, false));
    const ends = placements.flatMap((placement) => spanOf(placement, true));
    const [first, last] = [ends.reduce((a, b) => Math.min(a, b)), ends.reduce((a, b) => Math.max(a, b))];
    for (const cut of new Set(spans.filter((_, index) => !placements[index]?.face.outline).flat())) {
      if (spans.some(([from, to]) => cut > from + TOLERANCE && cut < to - TOLERANCE)) continue;
      lines.add(isVertical, cut, first - TICK, first - clearance);
      lines.add(isVertical, cut, last + clearance, last + TICK);
    }
  }
}

/** Ticks go with the first margin that is cut off, so every corner also has a cross that stays with the cards. */
export function frontGuides(placements: readonly Placement[], area: Rect): Mark[] {
  const lines = new GuideLines(area);
  const folds: Segment[] = [];
  const edges = new GuideLines(area);
  if (placements.length > 0) addTicks(lines, placements, 0);
  for (const placement of placements) {
    const { x, y, width, height, face } = placement;
    if (face.folds) folds.push(...transformPath(face.folds, placementMatrix(placement)));
    if (face.outline) {
      lines.path.push(...transformPath(face.outline, placementMatrix(placement)));
      continue;
    }
    // Nothing else shows scissors where a white card ends.
    const isWhite = face.ground === WHITE;
    for (const across of [x, x + width]) {
      if (isWhite) edges.add(true, across, y, y + height);
      for (const end of [y, y + height]) lines.add(true, across, end - CORNER_ARM, end + CORNER_ARM);
    }
    for (const across of [y, y + height]) {
      if (isWhite) edges.add(false, across, x, x + width);
      for (const end of [x, x + width]) lines.add(false, across, end - CORNER_ARM, end + CORNER_ARM);
    }
  }
  const faint: Mark = { kind: 'shape', role: 'solid', path: edges.path, stroke: GREY, strokeWidth: HAIRLINE };
  return [...(edges.path.length > 0 ? [faint] : []), ...haloed(lines.path), ...foldLine(folds)];
}

/** Nothing is drawn on a back itself: a mark there would tell cards apart. */
export function backGuides(placements: readonly Placement[], area: Rect): Mark[] {
  const lines = new GuideLines(area);
  if (placements.length > 0) addTicks(lines, placements, BACK_CLEARANCE);
  return haloed(lines.path);
}
