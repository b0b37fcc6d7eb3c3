// The game on show.
import { computed, effect } from '@preact/signals';
import type { GalleryGroup, GalleryItem, GameView, PageProblem } from '../../protocol.ts';
import { go, place } from './place.ts';
import { Answer, overview, urlOf } from './server.ts';

export interface GalleryTile {
  /** The thing's key, except in a hand, which may hold several copies. */
  id: string;
  thing: GalleryItem;
  group: GalleryGroup;
  problems: PageProblem[];
  /** It no longer prints, and this is how it last did. */
  isGone?: boolean;
}

/** Undefined until the server has laid the chosen game out. */
export const gameId = computed(() => overview.value?.games.find(({ id }) => id === place.value.gameId)?.id);

export const gameAnswer = new Answer<GameView>(true);
export const game = gameAnswer.data;

effect(() => gameAnswer.follow(gameId.value && urlOf('game', { ink: place.value.ink }), gameId.value));

export const ink = computed(() => place.value.ink ?? game.value?.ink ?? 'full');

export const toggleInk = () => go({ ink: ink.peek() === 'low' ? 'full' : 'low' });

export const tileOf = (thing: GalleryItem, group: GalleryGroup): GalleryTile => ({
  id: thing.key,
  thing,
  group,
  problems: [],
});

/** Everything in the box, by key. */
export const tiles = computed(() => {
  const { groups = [], problems = [] } = game.value ?? {};
  const byKey = new Map(groups.flatMap((group) => group.things.map((thing) => [thing.key, tileOf(thing, group)])));
  for (const problem of problems) for (const key of problem.things) byKey.get(key)?.problems.push(problem);
  return byKey;
});

export const hasRecords = ({ kind }: GalleryGroup) => kind === 'deck' || kind === 'pieces';

/** The component that the table is of. */
export const tabled = computed(
  () => game.value?.groups.find(({ id }) => id === place.value.groupId) ?? game.value?.groups.find(hasRecords),
);

/** The project's own, such as a stray file, and those of the game on show. */
export const problems = computed(() => [...(overview.value?.problems ?? []), ...(game.value?.problems ?? [])]);

export function worstOf(found: readonly PageProblem[]): PageProblem | undefined {
  return found.find(({ severity }) => severity === 'error') ?? found[0];
}
