import { entersEllipse, linesAlong, spanInRect } from '../../geometry/collide.ts';
import {
  boundsOf,
  centeredOn,
  centerOf,
  inset,
  type Point,
  type Rect,
  rectOf,
  rectPath,
  rotation,
  TOLERANCE,
  transformPath,
} from '../../geometry/shapes.ts';
import type { BoardPlan } from '../../model/face/board-plan.ts';
import { MM } from '../../model/length.ts';
import { courseOf, type Seam } from './seam.ts';

/** A board or a mat. For a mat, `labels` are the boxes round all that is drawn on it, and `frames` are its slots. */
export interface Tileable extends Pick<BoardPlan, 'size'>, Partial<Omit<BoardPlan, 'size'>> {
  id: string;
  title: string;
  frames?: Rect[];
}

/**
 * What a seam should not run through. Keeping a `seat` whole is worth more paper; a `spot` is small enough to bend
 * round.
 */
export interface Hazard extends Rect {
  kind: 'seat' | 'spot' | 'detail';
}

/** Where a slot's icon and name are: a seam that must cross the slot can still miss those. */
const middleOf = (rect: Rect) => centeredOn(centerOf(rect), { width: rect.width / 2, height: rect.height / 2 });

export function hazardsOn(board: Tileable): Hazard[] {
  const { places = [], links = [], tracks = [], slots = [], key, labels = [], frames = [] } = board;
  const onBoard = (panel: (typeof slots | typeof tracks)[number], rects: Rect[]) => {
    const matrix = rotation(panel.rotate, centerOf(rectOf(panel)), centerOf(panel.rect));
    return rects.map((rect) => boundsOf(transformPath(rectPath(rect), matrix)));
  };
  const boxes = slots.flatMap((slot) =>
    onBoard(
      slot,
      slot.boxes.map(({ rect }) => rect),
    ),
  );
  const spotSizes = new Set(links.map(({ spotSize }) => spotSize));
  const isSpot = ({ width, height }: Rect) => width === height && spotSizes.has(width);
  const as = (kind: Hazard['kind'], rects: Rect[]) => rects.map((rect) => ({ ...rect, kind }));
  return [
    ...as('seat', [...places.map(({ rect }) => rect), ...boxes, ...frames]),
    ...as('spot', labels.filter(isSpot)),
    ...as('detail', [
      ...labels.filter((rect) => !isSpot(rect)),
      ...boxes.map(middleOf),
      ...(key?.rows.map(({ rect }) => rect) ?? []),
      ...tracks.flatMap((track) => onBoard(track, track.rects[0] ?? [])),
    ]),
  ];
}

/** How many places, slots and spots a seam runs through. */
export function cutBy(seam: Seam, hazards: Hazard[]): number {
  return hazards.filter((hazard) => {
    const rect = inset(hazard, TOLERANCE);
    if (hazard.kind === 'detail' || rect.x > seam.high || rect.x + rect.width < seam.low) return false;
    const lines = linesAlong(courseOf(seam, rect.y, rect.y + rect.height));
    return lines.some((line) => (hazard.kind === 'spot' ? entersEllipse(line, rect) : spanInRect(line, rect)));
  }).length;
}

const STEP = MM / 2;
const CLEARANCE = 0.6 * MM;
/** For each step: in a hazard, near one, and away from the straight line. A turn costs 1. */
const TOLLS = { seat: 40, spot: 40, detail: 2, near: 0.5, astray: 0.0002 };

/** A straight seam, bent round what is in its way in straight runs and diagonals, and kept between `low` and `high`. */
export function bent(seam: Seam, low: number, high: number, length: number, hazards: Hazard[]): Seam {
  const first = Math.min(0, Math.ceil((low - seam.low) / STEP));
  const lanes = Math.max(0, Math.floor((high - seam.low) / STEP)) - first + 1;
  const steps = Math.ceil(length / STEP) + 1;
  const at = (lane: number, step: number): Point => ({ x: seam.low + (first + lane) * STEP, y: step * STEP });
  const tolls = new Float32Array(steps * lanes);
  for (const hazard of hazards) {
    const near = inset(hazard, -CLEARANCE);
    if (near.x > high || near.x + near.width < low) continue;
    const center = centerOf(hazard);
    const last = Math.min(steps - 1, (near.y + near.height) / STEP);
    for (let step = Math.max(0, Math.ceil(near.y / STEP)); step <= last; step++) {
      for (let lane = 0; lane < lanes; lane++) {
        const { x, y } = at(lane, step);
        const [dx, dy] = [Math.abs(x - center.x), Math.abs(y - center.y)];
        const outside =
          hazard.kind === 'spot'
            ? Math.hypot(dx, dy) - hazard.width / 2
            : Math.max(dx - hazard.width / 2, dy - hazard.height / 2);
        const toll = outside < STEP / 4 ? TOLLS[hazard.kind] : outside < CLEARANCE ? TOLLS.near : 0;
        tolls[step * lanes + lane] = (tolls[step * lanes + lane] as number) + toll;
      }
    }
  }
  // A state is a lane, and which of three ways the seam came into it.
  const states = 3 * lanes;
  const came = new Uint16Array(steps * states);
  let costs = new Float64Array(states);
  for (let step = 1; step < steps; step++) {
    const before = costs;
    costs = before.map((_, state) => {
      const [lane, way] = [Math.floor(state / 3), state % 3];
      const from = 3 * (lane - way + 1);
      let least = Infinity;
      for (let earlier = 0; earlier < 3; earlier++) {
        const cost = (before[from + earlier] ?? Infinity) + Number(earlier !== way);
        if (cost < least) [least, came[step * states + state]] = [cost, from + earlier];
      }
      return least + (tolls[step * lanes + lane] as number) + TOLLS.astray * Math.abs(first + lane);
    });
  }
  let state = costs.indexOf(Math.min(...costs));
  const points: Point[] = [];
  for (let step = steps - 1, way = -1; step >= 0; state = came[step-- * states + state] as number) {
    if (state % 3 !== way || step === 0) points.unshift(at(Math.floor(state / 3), step));
    way = state % 3;
  }
  const across = points.map(({ x }) => x);
  return { points, low: Math.min(...across), high: Math.max(...across) };
}
