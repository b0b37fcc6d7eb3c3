import { rectOf, TOLERANCE } from '../../geometry/shapes.ts';
import { MM } from '../../model/length.ts';
import { type CutAxis, facing, type Seam, seamsBetweenCells, straightSeam } from './seam.ts';
import type { Hazard, Tileable } from './seam-hazards.ts';

/** One way to divide one side of a board. */
export interface Division {
  /** The board's two edges are the first and last. */
  seams: Seam[];
  /** How many places and slots are cut, and how many tiles are too thin. */
  faults: number;
  /** How much of anything is cut. */
  harm: number;
}

/** How long the board's part of a tile may be. Only the last has no tab. */
export interface TileReach {
  inner: number;
  last: number;
  /** Less than this is hard to handle, or to name. */
  thinnest: number;
}

/** What a division is chosen for, besides few cuts and little harm. */
export interface DivisionAim {
  /** It makes more cuts if that saves a fault. */
  isCareful: boolean;
  /** Its tiles are as large as they can be, which leaves a small one to go beside another. Otherwise they are even. */
  isGreedy: boolean;
  /** How much of the page a tile may take. */
  share: number;
}

/** Between the cuts that are tried, away from a grid. */
const STEP = MM;
/** What it costs to pass within a millimetre of a thing, where cutting through it costs 1. */
const GRAZE = 0.1;
/** More than a cut could save by missing everything on the board. */
const CUT_COST = 1e6;
const FAULT_COST = 1e3;

/** Gives the best division of one side for any aim, if there is one. */
export function divider(
  axis: CutAxis,
  reach: TileReach,
  board: Tileable,
  hazards: Hazard[],
): (aim: DivisionAim) => Division | undefined {
  const stops = stopsOn(axis, reach.inner, board);
  const seats = crossings(
    hazards.filter(({ kind }) => kind === 'seat'),
    stops,
    0,
  );
  const near = crossings(hazards, stops, MM);
  const harms = crossings(hazards, stops, 0).map((count, index) => count + GRAZE * (near[index] as number));
  const end = stops.length - 1;
  seats[end] = harms[end] = 0;
  // The search below tries every pair of stops, for every aim.
  const lows = Float64Array.from(stops, ({ low }) => low);
  const highs = Float64Array.from(stops, ({ high }) => high);
  const isThin = (from: number, to: number) =>
    to - from < end && (lows[to] as number) - (highs[from] as number) < reach.thinnest;
  return ({ isCareful, isGreedy, share }) => {
    const faultCost = isCareful ? 2 * CUT_COST : FAULT_COST;
    const costs = new Float64Array(stops.length).fill(Infinity, 1);
    const previous = new Int32Array(stops.length).fill(-1);
    for (let index = 0; index <= end; index++) {
      const low = lows[index] as number;
      const high = highs[index] as number;
      const toll = CUT_COST + faultCost * (seats[index] as number) + (harms[index] as number);
      const most = share * (index === end ? reach.last : reach.inner) + TOLERANCE / 2;
      for (let from = index - 1; from >= 0; from--) {
        const length = high - (lows[from] as number);
        if (length > most) break;
        if ((highs[from] as number) > low - TOLERANCE) continue;
        const size = (length / reach.last) * (length / reach.last);
        let cost = (costs[from] as number) + toll + (isGreedy ? -size : size);
        if (cost < (costs[index] as number) && isThin(from, index)) cost += faultCost;
        if (cost >= (costs[index] as number) - 1e-7) continue;
        costs[index] = cost;
        previous[index] = from;
      }
    }
    if (costs[end] === Infinity) return undefined;
    const division = { seams: [stops[0] as Seam], faults: 0, harm: 0 };
    for (let index = end; index > 0; index = previous[index] as number) {
      division.seams.splice(1, 0, stops[index] as Seam);
      division.faults += (seats[index] as number) + Number(isThin(previous[index] as number, index));
      division.harm += harms[index] as number;
    }
    return division;
  };
}

/** For each of `stops`, in order, how many hazards it comes within `margin` of. */
function crossings(hazards: Hazard[], stops: Seam[], margin: number): number[] {
  const starts = hazards.map(({ x }) => x - margin + TOLERANCE).sort((a, b) => b - a);
  const ends = hazards.map(({ x, width }) => x + width + margin - TOLERANCE).sort((a, b) => b - a);
  return stops.map(({ low, high }) => {
    while ((starts.at(-1) ?? Infinity) < high) starts.pop();
    while ((ends.at(-1) ?? Infinity) <= low) ends.pop();
    return ends.length - starts.length;
  });
}

/** Where a seam may go, from edge to edge. In a grid that is only between cells, unless those are too large for the page. */
function stopsOn(axis: CutAxis, reach: number, { size, grid }: Tileable): Seam[] {
  const length = facing(axis, rectOf(size)).width;
  const steps = (step: number) => Array.from({ length: Math.floor(length / step) }, (_, index) => (index + 1) * step);
  let stops = [...steps(STEP), ...steps(reach), length / 2].map(straightSeam);
  if (grid && grid.cell * (grid.kind === 'square' ? 1 : 1.5) <= reach) {
    const { x, width } = facing(axis, grid.rect);
    const outside = stops.filter(({ low }) => low < x || low > x + width);
    stops = [...outside, ...seamsBetweenCells(grid, axis), straightSeam(x), straightSeam(x + width)];
  }
  const inner = stops.filter(({ low, high }) => low > TOLERANCE && high < length - TOLERANCE);
  return [straightSeam(0), ...inner.sort((a, b) => a.low - b.low), straightSeam(length)];
}
