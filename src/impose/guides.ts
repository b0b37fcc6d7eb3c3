import { inset, type Path, type Point, type Rect, type Segment, TOLERANCE, transformPath } from '../geometry/shapes.ts';
import { WHITE } from '../model/color.ts';
import type { Mark } from '../model/face/face.ts';
import { endsInWhite } from '../model/face/face-edge.ts';
import { MM } from '../model/length.ts';
import type { PrintSettings } from '../model/print.ts';
import { type Placement, placementMatrix } from '../model/sheet.ts';
import { atLeast, LEAST_HALO } from './grid.ts';
import { pointKey } from './seams.ts';

const BLACK = '#000000';
const GREY = '#b8bcc4';
const HAIRLINE = 0.3;
const HALO = 2.4 * HAIRLINE;
const CORNER_ARM = LEAST_HALO;
/** Between a card and a mark that is to stay off it. */
const CLEARANCE = 0.5 * MM;
/** The length of a corner mark's outer arm, which stops `CLEARANCE` short of the nearest other block. */
const OUTER_ARM = 2 * LEAST_HALO - CLEARANCE;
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
    { kind: 'shape', role: 'solid', path, stroke: WHITE, strokeWidth: HALO, dash },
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

/** How the cuts on a sheet are shown. */
export interface GuideStyle extends Pick<PrintSettings, 'marks'> {
  /** Between neighbours that are cut straight. Where there is any, no mark touches them. */
  gap: Point;
}

export const guideStyle = ({ marks, gap, bleed = 0 }: PrintSettings): GuideStyle => ({
  marks,
  gap: atLeast(gap, 2 * bleed),
});

/** A line along each side, running on by `past`. */
function addSides(lines: GuideLines, { x, y, width, height }: Rect, past: Point = { x: 0, y: 0 }): void {
  for (const across of [x, x + width]) lines.add(true, across, y - past.y, y + height + past.y);
  for (const across of [y, y + height]) lines.add(false, across, x - past.x, x + width + past.x);
}

/** The ticks in a margin are lost once it is cut off, so every corner also has a cross that stays with the cards. */
function addCrosses(lines: GuideLines, { x, y, width, height }: Rect): void {
  for (const across of [x, x + width])
    for (const end of [y, y + height]) lines.add(true, across, end - CORNER_ARM, end + CORNER_ARM);
  for (const across of [y, y + height])
    for (const end of [x, x + width]) lines.add(false, across, end - CORNER_ARM, end + CORNER_ARM);
}

/** From each corner, the two arms that point away from it. They stop short of a neighbour on the same grid. */
function addOuterArms(lines: GuideLines, trims: readonly Rect[], gap: Point): void {
  const taken = new Set(trims.map(({ x, y }) => pointKey(x, y)));
  for (const { x, y, width, height } of trims) {
    const has = (right: number, down: number) =>
      taken.has(pointKey(x + right * (width + gap.x), y + down * (height + gap.y)));
    const addArm = (isVertical: boolean, across: number, end: number, way: number, isHemmedIn: boolean) => {
      const room = isVertical ? gap.y : gap.x;
      const near = Math.min(CLEARANCE, room / 4);
      const [from, to] = isHemmedIn ? [near, Math.min(OUTER_ARM, room - near)] : [CLEARANCE, OUTER_ARM];
      if (way > 0) lines.add(isVertical, across, end + from, end + to);
      else lines.add(isVertical, across, end - to, end - from);
    };
    for (const right of [-1, 1]) {
      for (const down of [-1, 1]) {
        const corner = { x: right > 0 ? x + width : x, y: down > 0 ? y + height : y };
        addArm(true, corner.x, corner.y, down, has(0, down) || has(right, down));
        addArm(false, corner.y, corner.x, right, has(right, 0) || has(right, down));
      }
    }
  }
}

/** The marks for what is cut straight. Gives the faint lines that go under them. */
function addStraightCuts(lines: GuideLines, placements: readonly Placement[], { marks, gap }: GuideStyle): Path {
  const isStraight = ({ face }: Placement) => !face.outline;
  const faint = new GuideLines(lines.area);
  if (marks === 'crosses' && gap.x === 0 && gap.y === 0) {
    addTicks(lines, placements, 0);
    for (const placement of placements.filter(isStraight)) {
      addCrosses(lines, placement);
      // A card with a white edge gets a faint line, since nothing else shows where to cut.
      if (endsInWhite(placement.face)) addSides(faint, placement);
    }
  } else if (marks === 'lines' && [gap.x, gap.y].every((room) => room === 0 || room >= HALO)) {
    const [across, down] = [gap.x, gap.y].map((room) => (room === 0 ? 0 : -HALO / 2)) as [number, number];
    const ringed = placements.map((one) => ({ ...one, ...inset(one, [down, across, down, across]) }));
    addTicks(lines, ringed, 0);
    for (const ring of ringed.filter(isStraight))
      addSides(lines, ring, atLeast({ x: gap.x / 2, y: gap.y / 2 }, CORNER_ARM));
  } else {
    addTicks(lines, placements, CLEARANCE);
    addOuterArms(lines, placements.filter(isStraight), gap);
  }
  return faint.path;
}

/** Where each placement is cut, if not straight, or where it is folded. */
export function pathsOn(placements: readonly Placement[], kind: 'outline' | 'folds'): Path {
  return placements.flatMap((placement) => {
    const path = placement.face[kind];
    return path ? transformPath(path, placementMatrix(placement)) : [];
  });
}

export function frontGuides(placements: readonly Placement[], area: Rect, style: GuideStyle): Mark[] {
  const { marks } = style;
  if (marks === 'none' || placements.length === 0) return [];
  const lines = new GuideLines(area);
  const path = addStraightCuts(lines, placements, style);
  const faint: Mark[] =
    path.length > 0 ? [{ kind: 'shape', role: 'solid', path, stroke: GREY, strokeWidth: HAIRLINE }] : [];
  return [
    ...faint,
    ...haloed([...lines.path, ...pathsOn(placements, 'outline')]),
    ...foldLine(pathsOn(placements, 'folds')),
  ];
}

/** Nothing is drawn on a back itself: a mark there would tell cards apart. */
export function backGuides(placements: readonly Placement[], area: Rect, { marks }: PrintSettings): Mark[] {
  const lines = new GuideLines(area);
  if (marks !== 'none' && placements.length > 0) addTicks(lines, placements, BACK_CLEARANCE);
  return haloed(lines.path);
}
