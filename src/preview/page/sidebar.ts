import type { GameSummary } from '../protocol.ts';
import { chartsNow } from './charts.ts';
import { byId, counted, element, fill } from './dom.ts';
import { EDITORS } from './editors.ts';
import { worstOf } from './problems.ts';
import { copiesIn, tilesOf } from './sections.ts';
import { change, showGame, showGroup, state } from './state.ts';

interface SidebarPart {
  id: string;
  title: string;
  copies: number;
  severity?: string;
}

/** In a narrow window these stand in for the list. */
const gameMenu = byId<HTMLSelectElement>('game-menu');
const partMenu = byId<HTMLSelectElement>('part-menu');

export function startSidebar(): void {
  const editor = byId<HTMLSelectElement>('editor');
  editor.append(...[...EDITORS.keys()].map((name) => element('option', { selected: name === state.editor }, name)));
  editor.onchange = () => change({ editor: editor.value });
  gameMenu.onchange = () => showGame(gameMenu.value);
  partMenu.onchange = () => showGroup(partMenu.value || undefined);
}

/** The groups that the view is narrowed to, which need not be the one that was chosen. None, if it shows them all. */
function groupsOnShow(): string[] {
  const { view, game, groupId, piles, hand } = state;
  if (view === 'hand') return piles?.find(({ id }) => id === hand?.pile)?.groups ?? [];
  const shown = { box: game?.groups ?? [], charts: chartsNow(), sheets: [] }[view];
  return shown.map(({ id }) => id).filter((id) => id === groupId);
}

export function renderSidebar(): void {
  const { overview, game, gameId, isOnline } = state;
  byId('connection').className = isOnline ? 'online' : '';
  fill(byId('connection'), isOnline, () => [isOnline ? 'live' : 'not connected']);
  const games = (overview?.games ?? []).map((summary) => ({ ...summary, version: 0 }));
  const parts = (game?.groups ?? []).map(({ id, title, things, isStale }): SidebarPart => {
    const problems = things.flatMap(({ key }) => (game && tilesOf(game).get(key)?.problems) ?? []);
    return { id, title, copies: copiesIn(things), severity: isStale ? 'error' : worstOf(problems)?.severity };
  });
  const shown = groupsOnShow();
  fill(byId('games'), [games, parts, gameId, shown], () =>
    games.flatMap((summary) =>
      summary.id === gameId
        ? [gameButton(summary, shown.length === 0), ...parts.map((part) => partButton(part, shown.includes(part.id)))]
        : gameButton(summary, false),
    ),
  );
  const named = games.map(({ id, title, errors }) => ({
    id,
    title: errors ? `${title} (${counted(errors, 'error')})` : title,
  }));
  fillMenu(gameMenu, named, gameId);
  fillMenu(partMenu, [{ id: '', title: 'Everything' }, ...parts], shown[0]);
}

function fillMenu(menu: HTMLSelectElement, options: { id: string; title: string }[], chosen = ''): void {
  fill(menu, options, () => options.map(({ id, title }) => element('option', { value: id }, title)));
  menu.value = chosen;
}

function gameButton({ id, title, errors, warnings }: GameSummary, isCurrent: boolean): HTMLElement {
  const [count, severity] = errors > 0 ? [errors, 'error'] : [warnings, 'warning'];
  const ariaCurrent = String(isCurrent);
  return element(
    'button',
    { type: 'button', id: `game:${id}`, className: 'game', ariaCurrent, onclick: () => showGame(id) },
    element('span', { className: 'name' }, title),
    count > 0 && element('span', { className: `badge ${severity}`, title: counted(count, severity) }, String(count)),
  );
}

function partButton({ id, title, copies, severity }: SidebarPart, isCurrent: boolean): HTMLElement {
  const ariaCurrent = String(isCurrent);
  return element(
    'button',
    { type: 'button', id: `part:${id}`, className: 'part', ariaCurrent, onclick: () => showGroup(id) },
    element('span', { className: 'name' }, title),
    severity !== undefined && element('span', { className: `dot ${severity}`, role: 'img', ariaLabel: severity }),
    element('span', { className: 'copies' }, copies.toLocaleString('en')),
  );
}
