import type { Findings } from '../protocol.ts';
import { byId, element, fill } from './dom.ts';
import { problemsNow } from './problems.ts';
import { urlOf } from './server.ts';
import { change, inkNow, state, toggle, VIEWS, type View, zoomTo } from './state.ts';

const MOST_FACETS = 3;

const search = byId<HTMLInputElement>('search');
const zoom = byId<HTMLInputElement>('zoom');

export function startToolbar(): void {
  search.oninput = () => change({ query: search.value });
  zoom.oninput = () => zoomTo(zoom.valueAsNumber);
  byId('flip').onclick = toggle.backs;
  byId('bleed').onclick = toggle.bleed;
  byId('ink').onclick = toggle.ink;
}

export function renderToolbar(): void {
  const { game, view } = state;
  byId('title').textContent = game?.title ?? '';
  document.title = game ? `${game.title} · kitpress` : 'kitpress';
  fill(byId('views'), view, () => (Object.keys(VIEWS) as View[]).map(viewButton));
  byId('tools').hidden = view === 'charts' || !game;
  byId('finding').hidden = view !== 'box';
  byId('dealing').hidden = view !== 'hand';
  byId('flip').hidden = byId('bleed').hidden = view === 'sheets';
  byId('flip').ariaPressed = String(state.showsBacks);
  byId('bleed').ariaPressed = String(state.showsBleed);
  byId('ink').ariaPressed = String(inkNow() === 'low');
  if (search.value !== state.query) search.value = state.query;
  zoom.valueAsNumber = state.zoom;
  renderFacets();
  renderDownload();
}

function viewButton(view: View): HTMLElement {
  const ariaCurrent = String(view === state.view);
  return element(
    'button',
    { type: 'button', id: `view:${view}`, ariaCurrent, onclick: () => change({ view }) },
    VIEWS[view],
  );
}

function renderFacets(): void {
  const { game, facets, onlyProblems } = state;
  const hasProblems = onlyProblems || (game?.problems.some(({ things }) => things.length > 0) ?? false);
  const offered = (state.search?.menus ?? []).filter(
    ({ field }, at) => at < MOST_FACETS || Object.hasOwn(facets, field),
  );
  fill(byId('facets'), [offered, facets, onlyProblems, hasProblems], () => {
    const menus = new Map(offered.map(({ field, choices }) => [field, choices]));
    // A choice stays on show, to be undone, even when an edit has taken its value away.
    for (const [field, value] of Object.entries(facets)) {
      const choices = menus.get(field) ?? [];
      if (!choices.some((choice) => choice.value === value)) menus.set(field, [...choices, { value, label: value }]);
    }
    const pressed = {
      type: 'button',
      id: 'only-problems',
      ariaPressed: String(onlyProblems),
      onclick: toggle.problems,
    } as const;
    return [...[...menus].map(facetMenu), hasProblems && element('button', pressed, 'With problems')];
  });
}

function facetMenu([field, choices]: [string, Findings['menus'][number]['choices']]): HTMLElement {
  const chosen = Object.entries(state.facets).find(([name]) => name === field)?.[1];
  const menu = element(
    'select',
    { id: `facet:${field}`, ariaLabel: `Filter by ${field}`, className: chosen === undefined ? '' : 'chosen' },
    element('option', { value: '' }, `Any ${field}`),
    ...choices.map(({ value, label }) =>
      element('option', { value, selected: value === chosen }, `${field}: ${label}`),
    ),
  );
  menu.onchange = () => {
    const all = Object.entries({ ...state.facets, [field]: menu.value });
    change({ facets: Object.fromEntries(all.filter(([, value]) => value !== '')) });
  };
  return menu;
}

function renderDownload(): void {
  const { game } = state;
  const link = byId<HTMLAnchorElement>('download');
  const isReady = game?.hasPdf === true && state.isOnline;
  const isDraft = problemsNow().some(({ severity }) => severity === 'error');
  const what = isReady && isDraft ? 'draft' : 'PDF';
  fill(link, what, () => [element('span', {}, element('span', { className: 'verb' }, 'Download '), what)]);
  link.ariaLabel = `Download ${what}`;
  link.title = game && !game.hasPdf ? 'Mend the broken file first' : isDraft ? 'Faulty pieces are marked' : '';
  link.ariaDisabled = String(!isReady);
  if (isReady) link.href = urlOf('pdf', { ink: inkNow() });
  else link.removeAttribute('href');
}
