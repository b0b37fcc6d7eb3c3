// Where a coat stops at the cut, and which parts of the bleed carry it on.
import type { Reach } from '../../geometry/cover.ts';
import { clockwise, gapsBetween, inBoth, joined, leftOf, lengthOfAll, moved } from '../../geometry/cover.ts';
import { type Matrix, type Point, rotation } from '../../geometry/shapes.ts';
import { MM } from '../length.ts';
import type { CutEdge, CutLine, CutSide, EdgeCoat } from './cut-edge.ts';
import { cosineOf, coveredAt, isCorner, pointBy } from './cut-edge.ts';
import { THINNEST_FRAME, TOUCHING } from './face.ts';

/** As far as a cut is likely to drift. What is drawn this far out has run on by itself. */
export const DRIFT = 2.7 * MM;
/** Solid paint starts this far under what it carries on, so that no seam shows on the cut. */
export const UNDERLAP = 0.5;
/** What stops this near to a corner on both sides only has a round corner of its own. */
const ROUNDEST_CORNER = 6.5 * MM;
/** How far sideways an edge is followed, for each step away from the cut. */
const STEEPEST = 2;
const FAN_STEPS = 6;

export interface BleedBand {
  edge: CutEdge;
  /** How far out to paint. */
  width: number;
}

/** A stretch of a side from which paint runs on, moving `slant` along the side for each step out. */
interface Streak {
  reach: Reach;
  slant: number;
}

/** A part of the bleed, and how a picture is mirrored into it. */
interface BleedPatch {
  loops: Point[][];
  mirror: Matrix;
}

/** Those of `reaches` that carry `reach` on, `apart` further in or out. */
function continuing(reaches: readonly Reach[], [from, to]: Reach, apart: number): Reach[] {
  const gapTo = ([start, end]: Reach) => Math.max(start - to, from - end);
  const level = reaches.filter((reach) => gapTo(reach) < 0);
  if (level.length > 0) return level;
  const near = reaches.filter((reach) => gapTo(reach) < STEEPEST * apart);
  return near.sort((a, b) => gapTo(a) - gapTo(b)).slice(0, 1);
}

/**
 * Of the stretches where a coat is found `depth` inside a side, those that meet it squarely. A line along the cut does
 * not, nor a disc or a point that grazes it.
 */
function squarelyOn(side: CutSide, { areas, isLine }: EdgeCoat, found: readonly Reach[], depth: number) {
  if (found.length === 0) return [];
  const deepest = depth + THINNEST_FRAME - 2.5 * TOUCHING;
  const [near, deep] = [coveredAt(side, areas, depth + UNDERLAP), coveredAt(side, areas, deepest)];
  return found.flatMap((reach) => {
    const [width, inner] = [reach[1] - reach[0], continuing(deep, reach, THINNEST_FRAME)];
    const spread = lengthOfAll(inner) / width;
    const isGrazing = spread > 2 || lengthOfAll(continuing(near, reach, UNDERLAP)) > 1.55 * width;
    if (isGrazing || spread < 0.5) return [];
    const shiftOf = (end: 0 | 1) => (reach[end] - (inner[0] as Reach)[end]) / (deepest - depth);
    const isPlain = inner.length === 1 && side.lines.length === 1;
    return { reach, spread, slant: isPlain ? slantOf(shiftOf(0), shiftOf(1), isLine) : 0 };
  });
}

/** A band that meets the cut at an angle keeps to it, and so does a line whose square end is cut across. */
function slantOf(one: number, other: number, isLine = false): number {
  if (Math.abs(one - other) < 0.2) return (one + other) / 2;
  const gentler = Math.abs(one) < Math.abs(other) ? one : other;
  return isLine && Math.abs(one + other) > 0.2 ? gentler : 0;
}

/** The parts of a stretch that do not get `far`, but for its ends, where an edge may only be crossing at a slant. */
function shallowsOf({ length }: CutSide, [from, to]: Reach, far: readonly Reach[], drift: number): Reach[] {
  const isEnd = ([start, end]: Reach) => (start === from && from > drift) || (end === to && to < length - drift);
  const gaps = inBoth([[from, to]], gapsBetween(far)).filter((gap) => gap[1] - gap[0] > UNDERLAP && !isEnd(gap));
  return inBoth(joined(gaps.map(([start, end]) => [start - drift, end + drift])), [[from, to]]);
}

/** A disc that is drawn over the cut keeps its own edge there, unless it is clipped, or follows a round piece's cut. */
function isOwnArc(side: CutSide, { isRound, areas }: EdgeCoat, reach: Reach, { skin }: CutEdge): boolean {
  if (!isRound || (side.lines.length > 1 && reach[1] - reach[0] > side.length / 3)) return false;
  return areas.length === 1 || inBoth([reach], coveredAt(side, areas, -2 * skin)).length > 0;
}

/** Where a coat stops at a side, and where it is found there at all. */
function stopsOn(side: CutSide, coat: EdgeCoat, isSolid: boolean, { edge, width }: BleedBand) {
  const found = coveredAt(side, coat.areas, edge.skin);
  const drift = Math.min(DRIFT, 0.9 * width);
  const far = found.length > 0 ? coveredAt(side, coat.areas, -drift, STEEPEST * drift) : [];
  const stopping = found.filter((reach) => !isOwnArc(side, coat, reach, edge));
  const short = stopping.filter((reach) => lengthOfAll(continuing(far, reach, drift)) < (reach[1] - reach[0]) / 2);
  // Round a shape, a box that is well past the cut in one place may only just reach it in another.
  const shallow = stopping
    .filter((reach) => !coat.isLine && !short.includes(reach))
    .flatMap((reach) => shallowsOf(side, reach, far, drift));
  const square = [
    ...squarelyOn(side, coat, short, edge.skin),
    ...shallow.map((reach) => ({ reach, spread: 1, slant: 0 })),
  ];
  square.sort((a, b) => a.reach[0] - b.reach[0]);
  const past = square.length > 0 ? coveredAt(side, coat.areas, -2 * edge.skin) : [];
  const streaks = square.flatMap(({ reach, spread, slant }): Streak[] => {
    // A shape that is drawn over the cut, and is closing as it crosses, ends as its designer meant.
    if (!coat.isLine && spread > 1.15 && inBoth([reach], past).length > 0) return [];
    // What can be seen through must not be painted twice.
    const bare = isSolid || lengthOfAll(inBoth([reach], past)) === 0 ? [reach] : inBoth([reach], gapsBetween(past));
    return bare.map((part) => ({ reach: part, slant }));
  });
  return {
    side,
    found,
    streaks,
    under: isSolid && streaks.length > 0 ? coveredAt(side, coat.areas, edge.skin + UNDERLAP) : [],
  };
}

export function patchesOf(coat: EdgeCoat, isSolid: boolean, bleeding: BleedBand): BleedPatch[] {
  return bleeding.edge.loops.flatMap((sides) => {
    const stops = sides.map((side) => stopsOn(side, coat, isSolid, bleeding));
    if (stops.every(({ streaks }) => streaks.length === 0)) return [];
    const unders = stops.map(({ streaks, under }) =>
      inBoth(
        streaks.map(({ reach }) => reach),
        under,
      ),
    );
    const corners = stops.flatMap((after, index) => {
      const before = stops.at(index - 1) as typeof after;
      const [last, first] = [before.found.at(-1), after.found[0]];
      if (!last || !first) return [];
      const isNear = (gap: number, [from, to]: Reach) => gap <= Math.min(ROUNDEST_CORNER, to - from);
      if (!isNear(before.side.length - last[1], last) || !isNear(first[0], first)) return [];
      const ending = before.streaks.find(({ reach }) => reach[1] === last[1]);
      const starting = after.streaks.find(({ reach }) => reach[0] === first[0]);
      const isOnCorner = before.side.length - last[1] + first[0] < UNDERLAP;
      if (isOnCorner ? !ending && !starting : !ending || !starting || ending.slant || starting.slant) return [];
      // A rule that ends in a corner does not fill it.
      if (lengthOfAll([ending, starting].flatMap((one) => (one ? [one.reach] : []))) < THINNEST_FRAME) return [];
      if (ending) Object.assign(ending, { reach: [ending.reach[0], before.side.length], slant: 0 });
      if (starting) Object.assign(starting, { reach: [0, starting.reach[1]], slant: 0 });
      return fanBetween(before.side.lines.at(-1) as CutLine, after.side.lines[0] as CutLine, isSolid, bleeding);
    });
    const straight = stops.flatMap(({ side, streaks }, index) =>
      patchesAlong(side, streaks, unders[index] as Reach[], bleeding),
    );
    return [...corners, ...straight];
  });
}

function patchesAlong({ lines }: CutSide, streaks: Streak[], under: Reach[], { edge, width }: BleedBand): BleedPatch[] {
  // Its ends keep clear of the edges of what it lies under.
  const hidden = under.map(([from, to]): Reach => [from + UNDERLAP, to - UNDERLAP]);
  return lines.flatMap((line, index) => {
    const whole: Reach = [line.start, line.start + line.length];
    /** Round a curve, each patch widens to meet the next. */
    const flare = (other: CutLine | undefined) =>
      !other || other === line || isCorner(line, other) ? 0 : Math.acos(Math.min(1, cosineOf(line, other))) * 0.6;
    const loops = streaks.flatMap(({ reach, slant }) =>
      inBoth([reach], [whole]).map(([from, to]) => {
        const before = from === whole[0] ? flare(lines.at(index - 1)) : 0;
        const after = to === whole[1] ? flare(lines[(index + 1) % lines.length]) : 0;
        const at = (along: number, lean: number, out: number) =>
          pointBy(line, along + slant * (out + edge.skin) + lean * (out + 4 * UNDERLAP), -out);
        return [at(from, -before, 0), at(from, -before, width), at(to, after, width), at(to, after, 0)];
      }),
    );
    if (loops.length === 0) return [];
    for (const [from, to] of inBoth(hidden, [whole]))
      loops.push([
        pointBy(line, from, UNDERLAP),
        pointBy(line, from, 0),
        pointBy(line, to, 0),
        pointBy(line, to, UNDERLAP),
      ]);
    const { x, y } = line.way;
    const on = pointBy(line, line.start, under.length > 0 ? UNDERLAP / 2 : 0);
    const [cos, sin] = [x * x - y * y, 2 * x * y];
    return { loops, mirror: [cos, sin, sin, -cos, on.x - cos * on.x - sin * on.y, on.y - sin * on.x + cos * on.y] };
  });
}

/** What lies outside a corner, between the patches of its two sides. */
function fanBetween(before: CutLine, after: CutLine, isSolid: boolean, { width }: BleedBand): BleedPatch[] {
  if (!isCorner(before, after) || before.way.x * after.way.y < before.way.y * after.way.x) return [];
  const { x, y } = leftOf(before.way);
  const [start, turn] = [Math.atan2(y, x), Math.acos(Math.max(-1, cosineOf(before, after)))];
  const lap = isSolid ? UNDERLAP / 2 : 0;
  const rim = Array.from({ length: FAN_STEPS + 1 }, (_, step) => {
    const angle = start + (turn * step) / FAN_STEPS;
    return moved(after.from, { x: Math.cos(angle), y: Math.sin(angle) }, width);
  });
  const [first, last] = [rim[0] as Point, rim.at(-1) as Point];
  const [back, on] = [moved(after.from, before.way, -lap), moved(after.from, after.way, lap)];
  const loop = [after.from, back, moved(first, before.way, -lap), ...rim, moved(last, after.way, lap), on];
  return [{ loops: [clockwise(loop)], mirror: rotation(180, moved(back, after.way, lap)) }];
}
