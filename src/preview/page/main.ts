import { chartsNow, renderCharts } from './charts.ts';
import { byId, element, fill } from './dom.ts';
import { followEdit } from './edits.ts';
import { Gallery } from './gallery.ts';
import { freshHand, renderHand, startHand } from './hand.ts';
import { Inspector } from './inspector.ts';
import { startKeys } from './keys.ts';
import { renderProblems } from './problems.ts';
import { sectionsNow } from './sections.ts';
import { connect, fetchMissing, STOPPED } from './server.ts';
import { renderSidebar, startSidebar } from './sidebar.ts';
import { change, onChange, state, UNFILTERED } from './state.ts';
import { renderToolbar, startToolbar } from './toolbar.ts';

const gallery = new Gallery();
const inspector = new Inspector(gallery);

let lastHand = state.hand;

function render(): void {
  fetchMissing();
  if (state.view === 'hand') state.hand ??= freshHand();
  const sections = sectionsNow();
  renderSidebar();
  renderToolbar();
  renderHand();
  renderProblems();
  renderCharts();
  byId('gallery').hidden = state.view === 'charts';
  gallery.show(sections);
  const { hand } = state;
  if (hand && hand !== lastHand && hand.drawn > hand.size) gallery.reveal(gallery.tiles.at(-1)?.id);
  lastHand = hand;
  inspector.render();
  followEdit(gallery);
  renderEmpty(sections.length + chartsNow().length === 0);
}

function renderEmpty(isEmpty: boolean): void {
  const isFiltered = !state.failure && state.view === 'box' && (state.game?.groups.length ?? 0) > 0;
  const hint = isFiltered && state.search?.hint;
  const message = isEmpty && (state.failure ?? (isFiltered ? 'Nothing matches.' : whyEmpty()));
  const clear = { type: 'button', onclick: () => change(UNFILTERED) } as const;
  byId('stopped').textContent = state.overview && !state.isOnline ? STOPPED : '';
  byId('search-hint').textContent = (!isEmpty && hint) || '';
  fill(byId('empty'), [message, hint], () =>
    message
      ? [
          element('p', {}, message),
          !!hint && element('p', {}, hint),
          isFiltered && element('button', clear, 'Clear the filters'),
        ]
      : [],
  );
}

function whyEmpty(): string {
  const { overview, game, view } = state;
  if (overview?.isComplete && overview.games.length === 0)
    return 'There is no game here yet. Run kitpress init to start one.';
  if (!game || !{ box: game, sheets: state.sheets, hand: state.piles, charts: state.charts }[view])
    return 'Laying out…';
  if (view === 'hand') return 'This game has no deck to deal from.';
  if (view === 'charts') return 'No deck has fields to chart yet, such as a cost or a type.';
  if (game.problems.length > 0) return 'Mend the problems below, and the pictures will appear.';
  return `Nothing to show yet. Add a deck in data/cards/${game.id}/.`;
}

startSidebar();
startToolbar();
startHand();
startKeys(gallery, inspector);
onChange(render);
render();
connect();
