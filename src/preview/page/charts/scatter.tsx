import { signal } from '@preact/signals';
import { ArrowLeftRight } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { DeckNumbers } from '../../protocol.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { counted } from '../parts/words.ts';
import { go, place } from '../state/place.ts';
import type { PlottedCard } from './dots.ts';
import { numberText } from './drawing.tsx';
import { Plot, valuesText } from './plot.tsx';
import { expectedAt, outliersOf, type Trend, trendOf } from './trend.ts';

type AxisNames = DeckNumbers['first'];

const FIRST_LISTED = 8;
const MORE_LISTED = 100;
/** Of Pearson's r. Under the first, a line would suggest more than is there. */
const [SOME_FIT, CLOSE_FIT] = [0.3, 0.7];

/** By game and deck, so that a choice outlasts a look at another view. */
const chosenAxes = signal<Record<string, AxisNames>>({});

const open = ({ key }: { key: string }) => go({ inspected: key });
const roughly = (value: number) => numberText(Number(value.toPrecision(Math.abs(value) < 100 ? 2 : 3)));

/** Any two numbers of a deck against each other. */
export function Scatter({ deck, numbers }: { deck: string; numbers: DeckNumbers }) {
  const id = `${place.value.gameId}/${deck}`;
  const fields = numbers.columns.map(({ field }) => field);
  const chosen = chosenAxes.value[id];
  const names = chosen && fields.includes(chosen.x) && fields.includes(chosen.y) ? chosen : numbers.first;
  const { cards, lacking, trend, outliers } = useMemo(() => plotOf(numbers, names), [numbers, names]);
  const [spot, setSpot] = useState<ReadonlySet<string>>();
  const together = useMemo(() => cards.filter(({ key }) => spot?.has(key)), [cards, spot]);
  const side = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (spot && side.current?.querySelector('button')?.focus()), [spot]);

  const choose = (axes: AxisNames) => {
    chosenAxes.value = { ...chosenAxes.value, [id]: axes };
    setSpot(undefined);
  };
  const swapped = { x: names.y, y: names.x };
  const menu = (axis: keyof AxisNames, label: string) => (
    <select
      aria-label={label}
      value={names[axis]}
      onChange={({ currentTarget: { value } }) =>
        choose(value === swapped[axis] ? swapped : { ...names, [axis]: value })
      }
    >
      {fields.map((field) => (
        <option key={field} value={field}>
          {field}
        </option>
      ))}
    </select>
  );
  const offTrend = (card: PlottedCard) => {
    const gap = card.y - expectedAt(trend as Trend, card.x);
    return `${valuesText(card, names)} · ${roughly(Math.abs(gap))} ${gap > 0 ? 'above' : 'below'}`;
  };
  return (
    <figure class="scatter">
      <figcaption>
        {menu('y', 'Up the side')} against {menu('x', 'Along the bottom')}
        <IconButton icon={ArrowLeftRight} label="Swap the two" onClick={() => choose(swapped)} />
      </figcaption>
      {cards.length > 0 ? (
        <Plot
          {...{ cards, names, outliers }}
          trend={isClear(trend) ? trend : undefined}
          onChoose={(all) => (all.length > 1 ? setSpot(new Set(all.map(({ key }) => key))) : all.forEach(open))}
        />
      ) : (
        <p class="plot">No card has both of these numbers.</p>
      )}
      <div ref={side} class="findings">
        <Cards
          title={`${counted(together.length, 'card')} at this point`}
          cards={together}
          about={(card) => valuesText(card, names)}
        />
        <h3>Trend</h3>
        <p>
          {trendText(trend, names)}
          {trend && outliers.length === 0 && ' No card stands out.'}
        </p>
        <Cards title={isClear(trend) ? 'Far from the trend' : 'Far from the rest'} cards={outliers} about={offTrend} />
        {lacking.length > 0 && (
          <details>
            <summary>{counted(lacking.length, 'card')} not plotted</summary>
            <Cards cards={lacking} about={({ lacks }) => `no number for ${lacks}`} />
          </details>
        )}
      </div>
    </figure>
  );
}

function plotOf({ cards: all, columns }: DeckNumbers, names: AxisNames) {
  const [xs, ys] = [names.x, names.y].map((name) => columns.find(({ field }) => field === name)?.values);
  const cards: PlottedCard[] = [];
  const lacking: { key: string; name: string; lacks: string }[] = [];
  for (const [index, card] of all.entries()) {
    const [x, y] = [xs?.[index] ?? undefined, ys?.[index] ?? undefined];
    if (x !== undefined && y !== undefined) cards.push({ ...card, x, y });
    else lacking.push({ ...card, lacks: x === undefined ? names.x : names.y });
  }
  const trend = trendOf(cards);
  const outliers = trend ? outliersOf(cards, trend) : [];
  return { cards, lacking, trend, outliers };
}

const isClear = (trend?: Trend) => Math.abs(trend?.fit ?? 0) >= SOME_FIT;

function trendText(trend: Trend | undefined, { x, y }: AxisNames): string {
  if (!trend) return 'There is too little variety here to show one.';
  if (!isClear(trend)) return `There is none to speak of: ${y} hardly follows ${x}.`;
  const fit = Math.abs(trend.fit);
  const closely = fit > 1 - 1e-9 ? 'exactly' : fit >= CLOSE_FIT ? 'closely' : 'loosely';
  const change = `${trend.slope > 0 ? 'rises' : 'falls'} by about ${roughly(Math.abs(trend.slope))}`;
  return `For each 1 more ${x}, ${y} ${change}. The cards follow this ${closely}.`;
}

interface CardsProps<Card> {
  title?: string;
  cards: readonly Card[];
  about(card: Card): ComponentChildren;
}

/** Cards that open when they are pressed. With none, it is nothing. */
function Cards<Card extends { key: string; name: string }>({ title, cards, about }: CardsProps<Card>) {
  const [most, setMost] = useState(FIRST_LISTED);
  if (cards.length === 0) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      <ul>
        {cards.slice(0, most).map((card) => (
          <li key={card.key}>
            <button type="button" onClick={() => open(card)}>
              <b>{card.name}</b> <small>{about(card)}</small>
            </button>
          </li>
        ))}
        {cards.length > most && (
          <li>
            <button type="button" onClick={() => setMost(most + MORE_LISTED)}>
              <small>{(cards.length - most).toLocaleString('en')} more…</small>
            </button>
          </li>
        )}
      </ul>
    </>
  );
}
