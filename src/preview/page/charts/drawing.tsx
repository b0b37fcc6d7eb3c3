import { useId } from 'preact/hooks';
import { type Dot, isCrowded, type PlotAxis, type PlottedCard } from './dots.ts';
import { expectedAt, type Trend } from './trend.ts';

export const HEIGHT = 340;
/** Round the axes, for their numbers and names. */
export const MARGIN = { left: 58, right: 6, top: 6, bottom: 42 };

const LETTER_WIDTH = 6.6;
const LINE_HEIGHT = 14;
const LONGEST_LABEL = 22;
const MOST_NAMED = 5;

export const numberText = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 12 });
const tickText = (value: number) =>
  Math.abs(value) < 1e4
    ? numberText(value)
    : value.toLocaleString('en', { notation: 'compact', maximumFractionDigits: 3 });

export interface DrawingProps {
  width: number;
  names: { x: string; y: string };
  across: PlotAxis;
  up: PlotAxis;
  dots: Dot[];
  trend?: Trend;
  /** The farthest first. */
  outliers: PlottedCard[];
}

/** One path for them all, since a deck may have thousands. */
const outlinesOf = (dots: readonly Dot[]) =>
  dots
    .map(({ x, y, radius, stretch }) => {
      const end = (way: number) => `h${way * 2 * stretch}a${radius} ${radius} 0 0 1 0 ${way * 2 * radius}`;
      return `M${(x - stretch).toFixed(1)} ${(y - radius).toFixed(1)}${end(1)}${end(-1)}z`;
    })
    .join('');

/** All of a plot that stays the same while the pointer moves. */
export function Drawing({ width, names, across, up, dots, trend, outliers }: DrawingProps) {
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, HEIGHT - MARGIN.bottom];
  const clip = useId();
  const isFar = new Set(outliers);
  const far = new Set(dots.filter(({ cards }) => cards.some((card) => isFar.has(card))));
  const onTrend = (x: number) => trend && `${across.at(x)} ${up.at(expectedAt(trend, x))}`;
  return (
    <>
      <clipPath id={clip}>
        <rect x={left} y={top} width={right - left} height={bottom - top} />
      </clipPath>
      <path class="lines" d={across.ticks.map((x) => `M${across.at(x)} ${top}V${bottom}`).join('')} />
      <path class="lines" d={up.ticks.map((y) => `M${left} ${up.at(y)}H${right}`).join('')} />
      {across.ticks.map((x) => (
        <text key={x} x={across.at(x)} y={bottom + 12}>
          {tickText(x)}
        </text>
      ))}
      {up.ticks.map((y) => (
        <text key={y} x={left - 6} y={up.at(y)} class="ending">
          {tickText(y)}
        </text>
      ))}
      <text class="axis" x={(left + right) / 2} y={HEIGHT - 9}>
        {names.x}
      </text>
      <text class="axis" transform={`translate(8 ${(top + bottom) / 2}) rotate(-90)`}>
        {names.y}
      </text>
      {trend && (
        <path
          class="trend"
          clip-path={`url(#${clip})`}
          d={`M${onTrend(across.ticks[0] as number)}L${onTrend(across.ticks.at(-1) as number)}`}
        />
      )}
      <path class={isCrowded(dots) ? 'dots crowded' : 'dots'} d={outlinesOf(dots.filter((dot) => !far.has(dot)))} />
      <path class="dots far" d={outlinesOf([...far].map((dot) => ({ ...dot, radius: Math.max(dot.radius, 4) })))} />
      {!isCrowded(dots) &&
        dots.map(
          ({ x, y, cards }) =>
            cards.length > 1 && (
              <text key={cards[0]?.key} class="count" x={x} y={y}>
                {cards.length}
              </text>
            ),
        )}
      {labelsOf(outliers.slice(0, MOST_NAMED), dots, { left, right, top, bottom }).map(({ text, x, y }) => (
        <text key={`${x} ${y}`} class="name" x={x} y={y}>
          {text}
        </text>
      ))}
    </>
  );
}

/** Each name beside its dot, on the side where it covers least. */
function labelsOf(named: readonly PlottedCard[], dots: readonly Dot[], room: typeof MARGIN) {
  const labels: { text: string; x: number; y: number; reach: number }[] = [];
  const dotOf = (card: PlottedCard) => dots.find(({ cards }) => cards.includes(card)) as Dot;
  for (const dot of new Set(named.map(dotOf))) {
    const { name } = named.find((card) => dot.cards.includes(card)) as PlottedCard;
    const short = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;
    const text = dot.cards.length > 1 ? `${short} +${dot.cards.length - 1}` : short;
    const [reach, gap] = [(text.length * LETTER_WIDTH) / 2, dot.radius + dot.stretch + 5];
    const inside = Math.max(room.left + reach, Math.min(room.right - reach, dot.x));
    const places = [
      { x: dot.x + gap + reach, y: dot.y },
      { x: dot.x - gap - reach, y: dot.y },
      { x: inside, y: dot.y - gap - LINE_HEIGHT / 2 },
      { x: inside, y: dot.y + gap + LINE_HEIGHT / 2 },
    ].filter(
      ({ x, y }) => x - reach >= room.left - 1 && x + reach <= room.right + 1 && y > room.top && y < room.bottom,
    );
    const free = places.filter(({ x, y }) =>
      labels.every((other) => Math.abs(other.x - x) > reach + other.reach || Math.abs(other.y - y) > LINE_HEIGHT),
    );
    const covered = ({ x, y }: (typeof places)[number]) =>
      dots.filter(
        (one) => Math.abs(one.x - x) < reach + one.radius && Math.abs(one.y - y) < LINE_HEIGHT / 2 + one.radius,
      ).length;
    // With no room, it is still named in the list beside the plot.
    const [best] = free.sort((a, b) => covered(a) - covered(b));
    if (best) labels.push({ ...best, text, reach });
  }
  return labels;
}
