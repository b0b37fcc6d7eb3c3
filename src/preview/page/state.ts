import type { DeckCharts, Findings, GalleryGroup, GameView, HandPile, Overview } from '../protocol.ts';
import { EDITORS, USUAL_EDITOR } from './editors.ts';

export const VIEWS = { box: 'In the box', sheets: 'Print sheets', hand: 'Sample hand', charts: 'Charts' };
export type View = keyof typeof VIEWS;

const ZOOM = { least: -4, most: 8 };

export interface State {
  isOnline: boolean;
  overview?: Overview;
  gameId?: string;
  game?: GameView;
  sheets?: GalleryGroup;
  charts?: DeckCharts[];
  search?: Findings;
  piles?: HandPile[];
  /** Why the server could not give what the view needs. */
  failure?: string;
  view: View;
  /** The one component on show; absent for all of them. */
  groupId?: string;
  query: string;
  /** The value chosen for each field. */
  facets: Record<string, string>;
  onlyProblems: boolean;
  showsBacks: boolean;
  /** The tiles that face the other way from the rest. */
  turned: ReadonlySet<string>;
  showsBleed: boolean;
  /** Absent until it is toggled, so that each game starts as it prints. */
  ink?: GameView['ink'];
  zoom: number;
  /** The tile in the inspector. */
  inspected?: string;
  /** The pile and the size of hand that were chosen, if any were. */
  pileId?: string;
  handSize?: number;
  /** A shuffled pile's keys, and how many of them have been drawn. `note` says if the set-up was not followed. */
  hand?: { pile: string; size: number; order: string[]; drawn: number; deal: number; note?: string };
  editor: string;
}

const address = new URLSearchParams(location.hash.slice(1));

export const state: State = {
  isOnline: false,
  gameId: address.get('game') ?? undefined,
  view: (Object.keys(VIEWS) as View[]).find((view) => view === address.get('view')) ?? 'box',
  groupId: address.get('only') ?? undefined,
  query: address.get('search') ?? '',
  facets: Object.fromEntries([...address].flatMap(([key, value]) => (key[0] === '.' ? [[key.slice(1), value]] : []))),
  onlyProblems: address.has('problems'),
  showsBacks: address.has('backs'),
  turned: new Set(),
  showsBleed: address.has('bleed'),
  ink: (['full', 'low'] as const).find((ink) => ink === address.get('ink')),
  pileId: address.get('pile') ?? undefined,
  handSize: Number(address.get('deal')) || undefined,
  zoom: Number(localStorage.getItem('zoom')) || 0,
  editor: [...EDITORS.keys()].find((name) => name === localStorage.getItem('editor')) ?? USUAL_EDITOR,
};

const watchers: (() => void)[] = [];

export function onChange(watcher: () => void): void {
  watchers.push(watcher);
}

export function change(patch: Partial<State>): void {
  Object.assign(state, patch);
  remember();
  for (const watcher of watchers) watcher();
}

/** So that a reload comes back to the same place. */
function remember(): void {
  const parts = Object.entries({
    game: state.gameId,
    view: state.view,
    only: state.groupId,
    search: state.query,
    ...Object.fromEntries(Object.entries(state.facets).map(([field, value]) => [`.${field}`, value])),
    problems: state.onlyProblems,
    backs: state.showsBacks,
    bleed: state.showsBleed,
    ink: state.ink,
    pile: state.pileId,
    deal: state.handSize,
  });
  const hash = `#${new URLSearchParams(parts.flatMap(([key, value]) => (value ? [[key, String(value)]] : [])))}`;
  if (hash !== location.hash) history.replaceState(null, '', hash);
  localStorage.setItem('zoom', String(state.zoom));
  localStorage.setItem('editor', state.editor);
}

export const UNFILTERED = { query: '', facets: {}, onlyProblems: false };

/** Whether the server has something to look for. */
export function isSearching(): boolean {
  return state.query !== '' || Object.keys(state.facets).length > 0;
}

const UNDEALT = { hand: undefined, pileId: undefined, handSize: undefined };

export function inkNow(): GameView['ink'] {
  return state.ink ?? state.game?.ink ?? 'full';
}

export function showGame(gameId?: string): void {
  const forgotten = {
    game: undefined,
    sheets: undefined,
    charts: undefined,
    search: undefined,
    piles: undefined,
    inspected: undefined,
    ...UNDEALT,
  };
  change({ ...(gameId !== state.gameId && forgotten), ...UNFILTERED, gameId, groupId: undefined, turned: new Set() });
}

export function showGroup(groupId?: string): void {
  change({ groupId, facets: {}, ...UNDEALT, view: state.view === 'sheets' ? 'box' : state.view });
}

export function zoomTo(zoom: number): void {
  change({ zoom: Math.min(ZOOM.most, Math.max(ZOOM.least, zoom)) });
}

export const toggle = {
  backs: () => change({ showsBacks: !state.showsBacks, turned: new Set() }),
  bleed: () => change({ showsBleed: !state.showsBleed }),
  ink: () => change({ ink: inkNow() === 'low' ? 'full' : 'low' }),
  problems: () => change({ onlyProblems: !state.onlyProblems }),
  side(tile: string) {
    const turned = new Set(state.turned);
    change({ turned: turned.delete(tile) ? turned : turned.add(tile) });
  },
};
