// Where each card falls on a plot, and the ways from one dot to another.
import { type PlotPoint, ticksFor } from './trend.ts';

export interface PlottedCard extends PlotPoint {
  key: string;
  name: string;
}

/** The cards at one spot. It is in pixels. */
export interface Dot extends PlotPoint {
  radius: number;
  /** How much further it reaches to each side, to hold its count. */
  stretch: number;
  cards: PlottedCard[];
}

export interface PlotAxis {
  ticks: number[];
  /** The pixel of a value. */
  at(value: number): number;
}

/** Cards that are nearer than this, in pixels, could not be pointed at apart. */
const GRAIN = 6;
/** Past this many dots there is no room for a count in each. */
const MOST_COUNTED = 250;

export function axisOf(values: readonly number[], start: number, end: number, perTick: number): PlotAxis {
  const ticks = ticksFor(values, Math.max(2, Math.abs(end - start) / perTick));
  const [low, high] = [ticks[0] as number, ticks.at(-1) as number];
  return { ticks, at: (value) => start + ((value - low) / (high - low || 1)) * (end - start) };
}

export const isCrowded = (dots: { length: number }) => dots.length > MOST_COUNTED;

/** From left to right, and upwards in each column. */
export function dotsOf(cards: readonly PlottedCard[], across: PlotAxis, up: PlotAxis): Dot[] {
  const spots = new Map<string, Dot>();
  for (const card of cards) {
    const [x, y] = [across.at(card.x), up.at(card.y)];
    const spot = `${Math.round(x / GRAIN)} ${Math.round(y / GRAIN)}`;
    if (!spots.has(spot)) spots.set(spot, { x, y, radius: 5.5, stretch: 0, cards: [] });
    spots.get(spot)?.cards.push(card);
  }
  const dots = [...spots.values()].sort((a, b) => a.x - b.x || b.y - a.y);
  for (const dot of dots) {
    const { length } = dot.cards;
    if (isCrowded(dots)) dot.radius = Math.min(7, 1.25 + Math.sqrt(length));
    else if (length > 1) Object.assign(dot, { radius: 8, stretch: 2.5 * (String(length).length - 1) });
  }
  return dots;
}

export function nearestDot(dots: readonly Dot[], { x, y }: PlotPoint, within = Infinity): Dot | undefined {
  let [best, least]: [Dot | undefined, number] = [undefined, within];
  for (const dot of dots) {
    const gap = Math.hypot(dot.x - x, dot.y - y);
    if (gap < least) [best, least] = [dot, gap];
  }
  return best;
}

/** Where a key leads. Left and right go through every dot in turn. Undefined for a key that is not the plot's. */
export function dotAfter(key: string, dots: readonly Dot[], now?: Dot): Dot | undefined {
  const along = (by: number) => (now ? (dots[dots.indexOf(now) + by] ?? now) : dots[0]);
  const upright = (way: number) => {
    const beyond = dots.filter(({ y }) => now && (y - now.y) * way > 0);
    return now ? (nearestDot(beyond, now) ?? now) : dots[0];
  };
  const moves = new Map([
    ['ArrowLeft', () => along(-1)],
    ['ArrowRight', () => along(1)],
    ['ArrowUp', () => upright(-1)],
    ['ArrowDown', () => upright(1)],
    ['Home', () => dots[0]],
    ['End', () => dots.at(-1)],
  ]);
  return moves.get(key)?.();
}
