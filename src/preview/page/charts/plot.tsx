import { useMemo, useRef, useState } from 'preact/hooks';
import { useSize } from '../parts/use-size.ts';
import { counted } from '../parts/words.ts';
import { axisOf, type Dot, dotAfter, dotsOf, nearestDot, type PlottedCard } from './dots.ts';
import { Drawing, type DrawingProps, HEIGHT, MARGIN, numberText } from './drawing.tsx';

/** How far from a dot, in pixels, the pointer may be. */
const REACH = 22;
/** Keeps the outermost dots inside the axes. */
const INSET = 18;
const MOST_NAMES = 4;

interface PlotProps extends Pick<DrawingProps, 'names' | 'trend' | 'outliers'> {
  cards: PlottedCard[];
  onChoose(cards: PlottedCard[]): void;
}

/** The dots, and the one that the pointer or the keys are on. */
export function Plot({ cards, names, trend, outliers, onChoose }: PlotProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  // By a card's key, so that it follows that card through an edit.
  const [currentKey, setCurrentKey] = useState<string>();
  const { dots, drawing, byKey } = useMemo(() => {
    const across = axisOf(
      cards.map(({ x }) => x),
      MARGIN.left + INSET,
      width - MARGIN.right - INSET,
      50,
    );
    const up = axisOf(
      cards.map(({ y }) => y),
      HEIGHT - MARGIN.bottom - INSET,
      MARGIN.top + INSET,
      32,
    );
    const dots = dotsOf(cards, across, up);
    const byKey = new Map(dots.flatMap((dot) => dot.cards.map(({ key }) => [key, dot])));
    return { dots, byKey, drawing: width > 0 && <Drawing {...{ width, names, across, up, dots, trend, outliers }} /> };
  }, [cards, names.x, names.y, trend, outliers, width]);
  const current = byKey.get(currentKey ?? '');
  const moveTo = (dot?: Dot) => setCurrentKey(dot?.cards[0]?.key);

  const under = ({ clientX, clientY }: MouseEvent) => {
    const { left, top } = (frame.current as HTMLElement).getBoundingClientRect();
    return nearestDot(dots, { x: clientX - left, y: clientY - top }, REACH);
  };
  const onClick = (event: MouseEvent) => {
    const dot = under(event);
    moveTo(dot);
    if (dot) onChoose(dot.cards);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = dotAfter(event.key, dots, current);
    if (next) moveTo(next);
    else if (current && (event.key === 'Enter' || event.key === ' ')) onChoose(current.cards);
    else if (current && event.key === 'Escape') moveTo(undefined);
    else return;
    event.preventDefault();
  };
  return (
    <div
      ref={frame}
      class={current ? 'plot pointing' : 'plot'}
      role="application"
      aria-label={`${names.y} against ${names.x}. The arrow keys move between the points, and Enter opens one.`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it has keys of its own
      tabIndex={0}
      onPointerMove={(event) => moveTo(under(event))}
      onPointerLeave={() => moveTo(undefined)}
      onFocus={() => !current && frame.current?.matches(':focus-visible') && moveTo(dots[0])}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <svg height={HEIGHT} aria-hidden="true">
        {drawing}
      </svg>
      <div role="status">{current && <Tip dot={current} names={names} width={width} />}</div>
    </div>
  );
}

export function valuesText({ x, y }: PlottedCard, names: DrawingProps['names']): string {
  return `${names.x} ${numberText(x)}, ${names.y} ${numberText(y)}`;
}

function Tip({
  dot: { x, y, radius, stretch, cards },
  names,
  width,
}: {
  dot: Dot;
  names: DrawingProps['names'];
  width: number;
}) {
  const [first] = cards as [PlottedCard];
  const isExact = cards.every((card) => card.x === first.x && card.y === first.y);
  const gap = radius + stretch + 8;
  const place = {
    ...(x < width / 2 ? { left: `${x + gap}px` } : { right: `${width - x + gap}px` }),
    ...(y < HEIGHT / 2 ? { top: `${y}px` } : { bottom: `${HEIGHT - y}px` }),
  };
  return (
    <>
      <span class="ring" style={{ left: `${x}px`, top: `${y}px`, width: `${2 * (radius + stretch) + 8}px` }} />
      <div class="tip" style={place}>
        {cards.slice(0, MOST_NAMES).map(({ key, name }) => (
          <b key={key}>{name} </b>
        ))}
        {cards.length > MOST_NAMES && <span>and {counted(cards.length - MOST_NAMES, 'other')} </span>}
        <span>{(isExact ? '' : 'near ') + valuesText(first, names)}</span>
      </div>
    </>
  );
}
