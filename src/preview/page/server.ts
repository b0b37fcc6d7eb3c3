import type { DeckCharts, GalleryGroup, GameView, Overview } from '../protocol.ts';
import { change, inkNow, type State, showGame, state } from './state.ts';

export function urlOf(route: string, query: Record<string, string> = {}): string {
  return `/${route}?${new URLSearchParams({ game: state.gameId ?? '', ...query })}`;
}

export async function ask<Answer>(url: string): Promise<Answer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export function connect(): void {
  let events: EventSource | undefined;
  const listen = () => {
    events?.close();
    // A browser allows few connections to one host, so tabs in the background give theirs up.
    if (document.hidden) return;
    events = new EventSource('/events');
    events.onerror = () => change({ isOnline: false });
    events.onmessage = ({ data }) => {
      const overview: Overview = JSON.parse(data);
      const isOnShow = ({ id }: { id: string }) => id === state.gameId;
      const hasGone = !overview.games.some(isOnShow) && (overview.isComplete || state.gameId === undefined);
      change({ overview, isOnline: true });
      if (hasGone) showGame(overview.games[0]?.id);
    };
  };
  document.addEventListener('visibilitychange', listen);
  listen();
}

const asked = new Map<keyof State, string>();

/** Fetches whatever the view needs and has not got. An answer that has been overtaken is dropped. */
export function fetchMissing(): void {
  const version = state.overview?.games.find(({ id }) => id === state.gameId)?.version;
  if (version === undefined) return;
  const need = <Answer>(part: keyof State, query: Record<string, string> = {}) => {
    const url = urlOf(part, { ...query, version: String(version) });
    if (asked.get(part) === url) return;
    asked.set(part, url);
    const accept = (patch: Partial<State>) => asked.get(part) === url && gameId === state.gameId && change(patch);
    ask<Answer>(url).then(
      (answer) => accept({ [part]: answer, failure: undefined }),
      (error: Error) => accept({ failure: error.message }),
    );
  };
  const { gameId } = state;
  if (asked.get('gameId') !== gameId) asked.clear();
  asked.set('gameId', gameId as string);
  need<GameView>('game');
  if (state.view === 'sheets' && state.game) need<GalleryGroup>('sheets', { ink: inkNow() });
  if (state.view === 'charts') need<DeckCharts[]>('charts');
}
