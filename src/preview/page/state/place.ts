// Where the user is. The page's address holds it, so a reload or a bookmark comes back to the same place.
import { effect, signal } from '@preact/signals';
import type { GameView } from '../../protocol.ts';

export interface Whereabouts {
  gameId?: string;
  view: string;
  /** The one component on show; absent for all of them. */
  groupId?: string;
  query: string;
  /** The value chosen for each field. */
  facets: Record<string, string>;
  onlyProblems: boolean;
  showsBacks: boolean;
  showsBleed: boolean;
  /** Absent until it is toggled, so that each game starts as it prints. */
  ink?: GameView['ink'];
  /** The tile in the close look. */
  inspected?: string;
  /** The pile and the size of hand that were chosen, if any were. */
  pileId?: string;
  handSize?: number;
}

function readAddress(): Whereabouts {
  const address = new URLSearchParams(location.hash.slice(1));
  const token = address.get('token');
  if (token) localStorage.setItem('token', token);
  return {
    gameId: address.get('game') ?? undefined,
    view: address.get('view') ?? 'box',
    groupId: address.get('only') ?? undefined,
    query: address.get('search') ?? '',
    facets: Object.fromEntries([...address].flatMap(([key, value]) => (key[0] === '.' ? [[key.slice(1), value]] : []))),
    onlyProblems: address.has('problems'),
    showsBacks: address.has('backs'),
    showsBleed: address.has('bleed'),
    ink: (['full', 'low'] as const).find((ink) => ink === address.get('ink')),
    inspected: address.get('look') ?? undefined,
    pileId: address.get('pile') ?? undefined,
    handSize: Number(address.get('deal')) || undefined,
  };
}

function addressOf(now: Whereabouts): string {
  const parts = Object.entries({
    game: now.gameId,
    view: now.view,
    only: now.groupId,
    search: now.query,
    ...Object.fromEntries(Object.entries(now.facets).map(([field, value]) => [`.${field}`, value])),
    problems: now.onlyProblems,
    backs: now.showsBacks,
    bleed: now.showsBleed,
    ink: now.ink,
    look: now.inspected,
    pile: now.pileId,
    deal: now.handSize,
  });
  return `#${new URLSearchParams(parts.flatMap(([key, value]) => (value ? [[key, String(value)]] : [])))}`;
}

export const place = signal(readAddress());

/** The tiles that face the other way from the rest. */
export const turned = signal<ReadonlySet<string>>(new Set());

export function go(patch: Partial<Whereabouts>): void {
  place.value = { ...place.peek(), ...patch };
}

addEventListener('hashchange', () => go(readAddress()));
effect(() => {
  const address = addressOf(place.value);
  if (address !== location.hash) history.replaceState(null, '', address);
});

export const UNFILTERED = { query: '', facets: {}, onlyProblems: false };
const UNDEALT = { pileId: undefined, handSize: undefined };

/** The views that can be narrowed to one component. */
const NARROWED = ['box', 'hand', 'charts', 'table', 'design'];

export function showGame(gameId?: string): void {
  turned.value = new Set();
  const { view, gameId: last } = place.peek();
  const isSame = gameId === last;
  go({
    ...UNFILTERED,
    ...UNDEALT,
    gameId,
    groupId: undefined,
    inspected: undefined,
    view: isSame && !NARROWED.includes(view) ? 'box' : view,
  });
}

export function showGroup(groupId?: string): void {
  const { view } = place.peek();
  go({ groupId, facets: {}, ...UNDEALT, inspected: undefined, view: NARROWED.includes(view) ? view : 'box' });
}

export function flipAll(): void {
  turned.value = new Set();
  go({ showsBacks: !place.peek().showsBacks });
}

export function flipOne(tile: string): void {
  const all = new Set(turned.peek());
  turned.value = all.delete(tile) ? all : all.add(tile);
}
