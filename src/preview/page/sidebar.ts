import type { GameSummary } from '../protocol.ts';
import { byId, counted, element, fill } from './dom.ts';
import { EDITORS } from './editor.ts';
import { worstOf } from './problems.ts';
import { copiesIn, tilesOf } from './sections.ts';
import { change, showGame, showGroup, state } from './state.ts';

interface SidebarPart {
  id: string;
  title: string;
  copies: number;
  severity?: string;
}

export function startSidebar(): void {
  const editor = byId<HTMLSelectElement>('editor');
  editor.append(...[...EDITORS.keys()].map((name) => element('option', { selected: name === state.editor }, name)));
  editor.onchange = () => change({ editor: editor.value });
}

export function renderSidebar(): void {
  const { overview, game, gameId, groupId, isOnline } = state;
  byId('connection').className = isOnline ? 'online' : '';
  fill(byId('connection'), isOnline, () => [isOnline ? 'live' : 'not connected']);
  const games = (overview?.games ?? []).map((summary) => ({ ...summary, version: 0 }));
  const parts = (game?.groups ?? []).map(({ id, title, things, isStale }): SidebarPart => {
    const problems = things.flatMap(({ key }) => (game && tilesOf(game).get(key)?.problems) ?? []);
    return { id, title, copies: copiesIn(things), severity: isStale ? 'error' : worstOf(problems)?.severity };
  });
  fill(byId('games'), [games, parts, gameId, groupId], () =>
    games.flatMap((summary) => [gameButton(summary), ...(summary.id === gameId ? parts.map(partButton) : [])]),
  );
}

function gameButton({ id, title, errors, warnings }: GameSummary): HTMLElement {
  const [count, severity] = errors > 0 ? [errors, 'error'] : [warnings, 'warning'];
  const ariaCurrent = String(id === state.gameId && state.groupId === undefined);
  return element(
    'button',
    { type: 'button', id: `game:${id}`, className: 'game', ariaCurrent, onclick: () => showGame(id) },
    element('span', { className: 'name' }, title),
    count > 0 && element('span', { className: `badge ${severity}`, title: counted(count, severity) }, String(count)),
  );
}

function partButton({ id, title, copies, severity }: SidebarPart): HTMLElement {
  const ariaCurrent = String(id === state.groupId);
  return element(
    'button',
    { type: 'button', id: `part:${id}`, className: 'part', ariaCurrent, onclick: () => showGroup(id) },
    element('span', { className: 'name' }, title),
    severity !== undefined && element('span', { className: `dot ${severity}`, role: 'img', ariaLabel: severity }),
    element('span', { className: 'copies' }, copies.toLocaleString('en')),
  );
}
