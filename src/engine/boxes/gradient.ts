import type { Matrix, Point, Rect } from '../../geometry/shapes.ts';
import { centerOf, TOLERANCE } from '../../geometry/shapes.ts';
import type { Color } from '../../model/color.ts';
import { alpha, fade } from '../../model/color.ts';
import type { ColorStop, GradientSource, Paint } from '../../model/face/paint.ts';
import { blend } from '../../model/face/paint.ts';
import { resolveLength } from '../../model/length.ts';
import type { Box } from '../box.ts';

/** Between two stops of unlike opacity, so that running straight from each to the next looks as CSS's mixing does. */
const FADE_STEPS = 8;
/** Where the curve that a hint gives is sampled, along each of its axes. */
const HINT_SHARES = Array.from({ length: 11 }, (_, step) => (step + 1) / 12);

/** A box's background, fitted to it. Undefined if it paints nothing. */
export function paintOf(source: Box['background'], rect: Rect): Paint | undefined {
  if (typeof source !== 'object') return source && alpha(source) > 0 ? source : undefined;
  const [a, b, c, d, e, f] = source.kind === 'linear' ? alongLine(source.direction, rect) : roundEllipse(source, rect);
  const stops = placeStops(source.stops, Math.hypot(a, b));
  // A stop may lie past the box.
  const reach = Math.max(1, (stops.at(-1) as ColorStop).at);
  const scaled = stops.map(({ at, color }) => ({ at: at / reach, color }));
  return { kind: source.kind, stops: withFades(scaled), matrix: [a * reach, b * reach, c * reach, d * reach, e, f] };
}

/** Through the centre, and just long enough to reach the corners. */
function alongLine(direction: number | Point, rect: Rect): Matrix {
  const { width, height } = rect;
  const angle =
    typeof direction === 'number'
      ? (direction * Math.PI) / 180
      : Math.atan2(direction.x * height, -direction.y * width);
  const length = Math.max(TOLERANCE, Math.abs(width * Math.sin(angle)) + Math.abs(height * Math.cos(angle)));
  const [dx, dy] = [length * Math.sin(angle), -length * Math.cos(angle)];
  const { x, y } = centerOf(rect);
  return [dx, dy, -dy, dx, x - dx / 2, y - dy / 2];
}

function roundEllipse({ center, reach, isCircle }: GradientSource & { kind: 'radial' }, rect: Rect): Matrix {
  const { width, height } = rect;
  const [x, y] = [resolveLength(center[0], width), resolveLength(center[1], height)];
  let radii: [number, number];
  if (typeof reach === 'string') {
    const pick = reach.startsWith('closest') ? Math.min : Math.max;
    const [across, down] = [pick(Math.abs(x), Math.abs(width - x)), pick(Math.abs(y), Math.abs(height - y))];
    const [round, stretch] = reach.endsWith('corner')
      ? [Math.hypot(across, down), Math.SQRT2]
      : [pick(across, down), 1];
    radii = isCircle ? [round, round] : [across * stretch, down * stretch];
  } else radii = [resolveLength(reach[0], width), resolveLength(reach[1], isCircle ? width : height)];
  return [Math.max(TOLERANCE, radii[0]), 0, 0, Math.max(TOLERANCE, radii[1]), rect.x + x, rect.y + y];
}

/** Stops with no position are spread evenly between those that have one. None comes before an earlier one. */
function placeStops(stops: GradientSource['stops'], length: number): ColorStop[] {
  const stated = stops.map(({ at }) => (at === undefined ? undefined : resolveLength(at, length) / length));
  let before = 0;
  return stops.flatMap(({ color, hint }, index) => {
    const next = stated.findIndex((at, later) => later >= index && at !== undefined);
    const [target, steps] = next < 0 ? [1, stops.length - index] : [stated[next] as number, next - index + 1];
    const from = { at: before, color: stops[index - 1]?.color ?? color };
    before = index === 0 ? (stated[0] ?? 0) : before + Math.max(0, target - before) / steps;
    if (hint === undefined) return { at: before, color };
    const middle = resolveLength(hint, length) / length;
    before = Math.max(before, middle);
    const to = { at: before, color };
    return [...alongHint(from, to, middle), to];
  });
}

/** The stops between two, on CSS's curve that mixes them evenly at `middle`. */
function alongHint(from: ColorStop, to: ColorStop, middle: number): ColorStop[] {
  if (middle <= from.at) return [{ ...to, at: from.at }];
  if (middle >= to.at) return [{ ...from, at: to.at }];
  const power = Math.log(0.5) / Math.log((middle - from.at) / (to.at - from.at));
  return [...HINT_SHARES, ...HINT_SHARES.map((share) => share ** (1 / power))]
    .sort((a, b) => a - b)
    .map((way) => ({ at: from.at + way * (to.at - from.at), color: blend(from.color, to.color, way ** power) }));
}

function withFades(stops: ColorStop[]): ColorStop[] {
  return stops.slice(1).flatMap((to, index) => {
    const from = stops[index] as ColorStop;
    const steps = alpha(from.color) === alpha(to.color) || alpha(from.color) * alpha(to.color) === 0 ? 1 : FADE_STEPS;
    // A clear stop takes its neighbour's hue, which may differ on its two sides.
    const ends = [
      alpha(from.color) === 0 ? fade(to.color, 0) : from.color,
      alpha(to.color) === 0 ? fade(from.color, 0) : to.color,
    ];
    return Array.from({ length: steps + 1 }, (_, step) => ({
      at: from.at + ((to.at - from.at) * step) / steps,
      color: blend(ends[0] as Color, ends[1] as Color, step / steps),
    }));
  });
}
