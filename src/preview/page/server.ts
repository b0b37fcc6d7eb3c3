import type { DeckCharts, Findings, GalleryGroup, GameView, HandPile, Overview } from '../protocol.ts';
import { change, inkNow, type State, showGame, state } from './state.ts';

type Query = Record<string, string | string[]>;

export const STOPPED = 'The preview has stopped. Run kitpress dev again, and this page will carry on.';

export function urlOf(route: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([key, values]) => [values].flat().map((value) => [key, value]));
  return `/${route}?${new URLSearchParams([['game', state.gameId ?? ''], ...pairs])}`;
}

export async function ask<Answer>(url: string): Promise<Answer> {
  const response = await fetch(url).catch(() => Promise.reject(new Error(STOPPED)));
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
    // What could not be fetched while the server was away is asked for again.
    events.onopen = () => asked.clear();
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
let latest: Promise<unknown> | undefined;

/** Resolves once the last thing that was asked for is on show. */
export async function caughtUp(): Promise<void> {
  await latest;
}

/** Fetches whatever the view needs and has not got. An answer that has been overtaken is dropped. */
export function fetchMissing(): void {
  const version = state.overview?.games.find(({ id }) => id === state.gameId)?.version;
  if (version === undefined) return;
  const need = <Answer>(part: keyof State, query: Query = {}) => {
    const url = urlOf(part, { ...query, version: String(version) });
    if (asked.get(part) === url) return;
    asked.set(part, url);
    const accept = (patch: Partial<State>) => asked.get(part) === url && gameId === state.gameId && change(patch);
    latest = ask<Answer>(url).then(
      (answer) => accept({ [part]: answer, failure: undefined }),
      (error: Error) => accept({ failure: error.message }),
    );
  };
  const { gameId } = state;
  if (asked.get('gameId') !== gameId) asked.clear();
  asked.set('gameId', gameId as string);
  need<GameView>('game');
  if (state.view === 'sheets' && state.game) need<GalleryGroup>('sheets', { ink: inkNow() });
  if (state.view === 'hand') need<HandPile[]>('piles');
  const menu = Object.entries(state.facets).map(([field, value]) => `${field}=${value}`);
  if (state.view === 'box') need<Findings>('search', { only: state.groupId ?? '', search: state.query, menu });
  if (state.view === 'charts') need<DeckCharts[]>('charts');
}
