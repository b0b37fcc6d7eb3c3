import { Fragment } from 'preact';
import type { Chart, DeckCharts } from '../../protocol.ts';
import { Empty } from '../parts/empty.tsx';
import { counted } from '../parts/words.ts';
import { place } from '../state/place.ts';
import { urlOf, useAnswer } from '../state/server.ts';
import { Scatter } from './scatter.tsx';

/** The chosen deck's charts; every deck's, if it has none. */
export function Charts() {
  const { data, failure } = useAnswer<DeckCharts[]>(urlOf('charts'));
  const all = (data ?? []).filter(({ charts, numbers }) => charts.length > 0 || numbers);
  const chosen = all.filter(({ id }) => id === place.value.groupId);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it
    <section id="charts" class="scroller" aria-label="Charts" tabIndex={0}>
      {(chosen.length > 0 ? chosen : all).map(({ id, title, copies, charts, numbers }) => (
        <Fragment key={id}>
          <div class="heading">
            <h2>{title}</h2>
            <span>{counted(copies, 'card')}</span>
          </div>
          <div class="figures">
            {numbers && <Scatter deck={id} numbers={numbers} />}
            {charts.map((chart) => (
              <Bars key={chart.title} chart={chart} copies={copies} />
            ))}
          </div>
        </Fragment>
      ))}
      {all.length === 0 && (
        <Empty>
          {failure ??
            (data
              ? 'No deck has anything to chart yet, such as a cost or a type that some cards share.'
              : 'Laying out…')}
        </Empty>
      )}
    </section>
  );
}

function Bars({ chart: { title, kind, note, bars }, copies }: { chart: Chart; copies: number }) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <figure>
      <figcaption>
        <h3>{title}</h3>
        {note}
      </figcaption>
      <ol class={kind}>
        {bars.map(({ label, count }) => (
          <li
            key={label}
            title={`${label}: ${count} of ${copies} (${Math.round((100 * count) / copies)}%)`}
            style={{ '--share': count / most }}
          >
            <span class="label">{label}</span>
            <span class="bar" />
            <span class="amount">{count.toLocaleString('en')}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
