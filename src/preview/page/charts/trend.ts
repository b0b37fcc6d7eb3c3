// The arithmetic of a plot. It knows nothing of the page.

export interface PlotPoint {
  x: number;
  y: number;
}

/** The least-squares line. Each record counts once, whatever its copies. */
export interface Trend {
  slope: number;
  intercept: number;
  /** Pearson's r, from -1 to 1. */
  fit: number;
}

const FEWEST_FOR_TREND = 3;
const FEWEST_FOR_OUTLIERS = 5;
/** In standard deviations from the line through all the others. */
const FAR = 2.5;

const total = <T>(items: readonly T[], of: (item: T) => number) => items.reduce((sum, item) => sum + of(item), 0);

function spreadOf(pairs: readonly PlotPoint[]) {
  const [x, y] = [total(pairs, ({ x }) => x) / pairs.length, total(pairs, ({ y }) => y) / pairs.length];
  return {
    mean: { x, y },
    xx: total(pairs, (pair) => (pair.x - x) ** 2),
    yy: total(pairs, (pair) => (pair.y - y) ** 2),
    xy: total(pairs, (pair) => (pair.x - x) * (pair.y - y)),
  };
}

/** Undefined where there are too few, or where either number never changes. */
export function trendOf(pairs: readonly PlotPoint[]): Trend | undefined {
  const varies = (axis: keyof PlotPoint) => pairs.some((pair) => pair[axis] !== pairs[0]?.[axis]);
  if (pairs.length < FEWEST_FOR_TREND || !varies('x') || !varies('y')) return undefined;
  const { mean, xx, yy, xy } = spreadOf(pairs);
  return { slope: xy / xx, intercept: mean.y - (xy / xx) * mean.x, fit: xy / Math.sqrt(xx * yy) };
}

export const expectedAt = ({ slope, intercept }: Trend, x: number) => intercept + slope * x;

/** The farthest first. Each is measured against the others alone, so that it cannot hide by pulling the line its way. */
export function outliersOf<T extends PlotPoint>(pairs: readonly T[], trend: Trend): T[] {
  const { mean, xx, yy } = spreadOf(pairs);
  const errorOf = ({ x, y }: PlotPoint) => (y - expectedAt(trend, x)) ** 2;
  const errors = total(pairs, errorOf);
  if (pairs.length < FEWEST_FOR_OUTLIERS || errors <= yy * 1e-12) return [];
  const measured = pairs.map((pair) => {
    const freedom = 1 - 1 / pairs.length - (pair.x - mean.x) ** 2 / xx;
    // One that alone sets the slope is on the line, whatever its value.
    const own = freedom < 1e-9 ? 0 : errorOf(pair) / freedom;
    return { pair, own, isFar: own > (FAR ** 2 * (errors - own)) / (pairs.length - 3) };
  });
  return measured
    .filter(({ isFar }) => isFar)
    .sort((a, b) => b.own - a.own)
    .map(({ pair }) => pair);
}

/** Round numbers that take in all of `values`, in about `most` steps. Whole numbers get whole ticks. */
export function ticksFor(values: readonly number[], most: number): number[] {
  const low = values.reduce((least, value) => Math.min(least, value), Infinity);
  const high = values.reduce((greatest, value) => Math.max(greatest, value), -Infinity);
  const rough = Math.max((high - low) / most, values.every(Number.isInteger) ? 1 : 0) || 1;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => unit * times >= rough) ?? 10);
  const room = low === high ? 1 : 0;
  const [first, last] = [Math.floor(low / step + 1e-9) - room, Math.ceil(high / step - 1e-9) + room];
  return Array.from({ length: last - first + 1 }, (_, index) => Number(((first + index) * step).toPrecision(15)));
}
