// A stroke that ends on the cut, as a road or a river does, goes on past it. Its square end would leave a notch.
import { distance } from '../../geometry/collide.ts';
import { moved, wayTo } from '../../geometry/cover.ts';
import { grownPath } from '../../geometry/outlines.ts';
import { regionOf } from '../../geometry/region.ts';
import type { Path, Point, Segment } from '../../geometry/shapes.ts';
import { endOf, inverted, rectPath, transformPath, transformPoint } from '../../geometry/shapes.ts';
import { MAX_BLEED, type Mark, type Shape } from '../../model/face/face.ts';
import { MM } from '../../model/length.ts';
import { sum } from '../../support/numbers.ts';
import type { Cut } from './canvas.ts';

/** An end that is typed in percentages on a slanted or curved cut is seldom exactly on it. */
const NEAR = 0.25 * MM;
/** How far ahead of an end, and behind it, to look for whether it crosses the cut. */
const SIGHT = 4 * MM;
const STEP = MM;
/** The most steps along a line for each one away from the cut. */
const SHALLOWEST = 4;

/** The stroke, carried on from each end that heads out of the cut. Undefined if none does. */
export function runPastCut(line: Shape, cut: Cut | undefined): Mark | undefined {
  if (!cut || line.path.at(-1)?.[0] === 'Z') return undefined;
  const parts: Segment[][] = [];
  for (const step of line.path) {
    if (step[0] === 'M') parts.push([]);
    parts.at(-1)?.push(step);
  }
  const path = parts.flatMap((part): Path => {
    if (part.some(([kind]) => kind === 'Z')) return part;
    const points = part.flatMap(pointsOf);
    const [before, after] = [points, points.toReversed()].map((from) => pointPast(from, line, cut));
    const start = endOf(part[0] as Segment);
    const lead: Path = before
      ? [
          ['M', before.x, before.y],
          ['L', start.x, start.y],
        ]
      : part.slice(0, 1);
    return [...lead, ...part.slice(1), ...(after ? [['L', after.x, after.y] as const] : [])];
  });
  if (path.length === line.path.length) return undefined;
  if (!cut.outline || cut.bleed === undefined) return { ...line, path };
  const clip = grownPath(cut.outline, cut.bleed);
  return { kind: 'group', marks: [{ ...line, path }], clip: cut.turn ? transformPath(clip, inverted(cut.turn)) : clip };
}

const pointsOf = ([, ...numbers]: Segment): Point[] =>
  numbers.flatMap((x, at) => (at % 2 === 0 ? { x, y: numbers[at + 1] as number } : []));

/** Where a line that starts with these points has left the bleed, if it starts on the cut or outside it. */
function pointPast([end, ...rest]: Point[], { strokeWidth = 1, dash }: Shape, cut: Cut): Point | undefined {
  const next = end && rest.find((point) => distance(point, end) > 1e-6);
  if (!next) return undefined;
  const way = wayTo(next, end);
  const region = regionOf(cut.outline ?? rectPath(cut.rect));
  /** 1 inside, -1 outside, and 0 within `reach` of the cut. */
  const sideAt = (along: number, reach = NEAR) => {
    const ahead = moved(end, way, along);
    const { x, y } = cut.turn ? transformPoint(ahead, cut.turn) : ahead;
    return region.isStrokedAt(x, y, reach) ? 0 : region.holds(x, y) ? 1 : -1;
  };
  if (sideAt(0) > 0 || sideAt(SIGHT) >= 0 || ![SIGHT, MAX_BLEED].some((back) => sideAt(-back) > 0)) return undefined;
  const clear = (cut.bleed ?? MAX_BLEED) + strokeWidth / 2;
  let length = STEP;
  while (length < SHALLOWEST * clear && sideAt(length, clear) === 0 && sideAt(length + STEP) <= 0) length += STEP;
  // Whole dashes, so that the first still starts where the line was typed to.
  const period = dash ? sum(dash) : STEP;
  return moved(end, way, Math.ceil(length / period - 1e-6) * period);
}
