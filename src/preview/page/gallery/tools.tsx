import type { Findings } from '../../protocol.ts';
import { game, ink, toggleInk } from '../state/game.ts';
import { flipAll, go, place } from '../state/place.ts';
import { ZOOM, zoom, zoomTo } from '../state/preferences.ts';
import { deal, drawOne, hand, pile, piles } from './hand.ts';
import { reveal } from './scroller.ts';
import { findings } from './sections.ts';

const MOST_FACETS = 3;

export function drawAndShow(): void {
  const id = drawOne();
  queueMicrotask(() => reveal(id));
}

/** The bar above the pictures. */
export function GalleryTools() {
  const { view, showsBacks, showsBleed } = place.value;
  return (
    <div class="tools">
      {view === 'box' && <Finding />}
      {view === 'hand' && <Dealing />}
      <div id="looks" class="cluster">
        {view !== 'sheets' && (
          <>
            <button type="button" title="Turn everything over (Shift+F)" aria-pressed={showsBacks} onClick={flipAll}>
              Backs
            </button>
            <button
              type="button"
              id="bleed"
              title="Show the bleed and the cut line (B)"
              aria-pressed={showsBleed}
              onClick={() => go({ showsBleed: !showsBleed })}
            >
              Bleed
            </button>
          </>
        )}
        <button
          type="button"
          title="Show and download in low ink (I)"
          aria-pressed={ink.value === 'low'}
          onClick={toggleInk}
        >
          Low ink
        </button>
        <input
          id="zoom"
          type="range"
          min={ZOOM.least}
          max={ZOOM.most}
          value={zoom.value}
          aria-label="Zoom"
          title="Zoom (+ and -)"
          onInput={({ currentTarget }) => zoomTo(currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

function Finding() {
  const { query, facets, onlyProblems } = place.value;
  const offered = (findings.data.value?.menus ?? []).filter(
    ({ field }, at) => at < MOST_FACETS || Object.hasOwn(facets, field),
  );
  const menus = new Map(offered.map(({ field, choices }) => [field, choices]));
  // A choice stays on show, to be undone, even when an edit has taken its value away.
  for (const [field, value] of Object.entries(facets)) {
    const choices = menus.get(field) ?? [];
    if (!choices.some((choice) => choice.value === value)) menus.set(field, [...choices, { value, label: value }]);
  }
  return (
    <div id="finding" class="cluster">
      <input
        id="search"
        type="search"
        placeholder="Search, or try cost>2"
        aria-label="Search"
        autocomplete="off"
        spellcheck={false}
        value={query}
        onInput={({ currentTarget }) => go({ query: currentTarget.value })}
      />
      {[...menus].map(([field, choices]) => (
        <Facet key={field} field={field} choices={choices} />
      ))}
      {(onlyProblems || game.value?.problems.some(({ things }) => things.length > 0)) && (
        <button type="button" aria-pressed={onlyProblems} onClick={() => go({ onlyProblems: !onlyProblems })}>
          With problems
        </button>
      )}
    </div>
  );
}

function Facet({ field, choices }: Findings['menus'][number]) {
  const { facets } = place.value;
  const chosen = Object.hasOwn(facets, field) ? facets[field] : '';
  const choose = (value: string) =>
    go({ facets: Object.fromEntries(Object.entries({ ...facets, [field]: value }).filter(([, one]) => one !== '')) });
  return (
    <select
      aria-label={`Filter by ${field}`}
      class={chosen ? 'chosen' : ''}
      value={chosen}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      <option value="">Any {field}</option>
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {field}: {label}
        </option>
      ))}
    </select>
  );
}

function Dealing() {
  return (
    <div id="dealing" class="cluster">
      <label>
        Deal{' '}
        <input
          id="hand-size"
          type="number"
          min={1}
          max={99}
          value={hand.value?.size ?? ''}
          onChange={({ currentTarget }) =>
            deal({ handSize: Math.max(1, Math.round(currentTarget.valueAsNumber)) || undefined })
          }
        />
      </label>
      <label>
        from{' '}
        <select
          value={pile.value?.id}
          onChange={({ currentTarget }) => deal({ pileId: currentTarget.value, handSize: undefined })}
        >
          {piles.data.value?.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <button id="deal" type="button" onClick={() => deal()}>
        Shuffle and deal
      </button>
      <button type="button" disabled={!hand.value?.left} onClick={drawAndShow}>
        Draw one
      </button>
    </div>
  );
}
