import type { GalleryGroup, GalleryItem, GameView, PageProblem } from '../protocol.ts';
import { counted } from './dom.ts';
import { isSearching, state } from './state.ts';

export interface GalleryTile {
  /** The thing's key, except in a hand, which may hold several copies. */
  id: string;
  thing: GalleryItem;
  group: GalleryGroup;
  problems: PageProblem[];
}

export interface Section {
  title: string;
  detail: string;
  isStale: boolean;
  tiles: GalleryTile[];
}

const NOUNS = { deck: 'card', pieces: 'piece', board: 'board', rulebook: 'page', sheets: 'page' };
const indexes = new WeakMap<GameView, Map<string, GalleryTile>>();

/** Everything in the box, by key. */
export function tilesOf(game: GameView): Map<string, GalleryTile> {
  const known = indexes.get(game);
  if (known) return known;
  const all = game.groups.flatMap((group) => group.things.map((thing) => tileOf(thing, group)));
  const tiles = new Map(all.map((tile) => [tile.id, tile]));
  for (const problem of game.problems) for (const key of problem.things) tiles.get(key)?.problems.push(problem);
  indexes.set(game, tiles);
  return tiles;
}

const tileOf = (thing: GalleryItem, group: GalleryGroup): GalleryTile => ({
  id: thing.key,
  thing,
  group,
  problems: [],
});

export function copiesIn(things: readonly GalleryItem[]): number {
  return things.reduce((total, { count }) => total + count, 0);
}

export function sizeOf({ front }: GalleryItem): string {
  return `${Number(front.width.toFixed(1))} × ${Number(front.height.toFixed(1))} mm`;
}

/** The component that was chosen; all of them, if none was or it has gone. */
function chosenGroups({ groups }: GameView): GalleryGroup[] {
  const chosen = groups.filter(({ id }) => id === state.groupId);
  return chosen.length > 0 ? chosen : groups;
}

/** What the gallery shows in the present view. */
export function sectionsNow(): Section[] {
  const { game, view, sheets } = state;
  if (!game || view === 'charts') return [];
  if (view === 'hand') return handSections(game);
  const sections =
    view === 'sheets'
      ? [sheets ?? []].flat().map((group) =>
          sectionOf(
            group,
            group.things.map((thing) => tileOf(thing, group)),
          ),
        )
      : boxSections(game);
  return sections.filter(({ tiles }) => tiles.length > 0);
}

function boxSections(game: GameView): Section[] {
  // The last answer stays on show until the next has come.
  const found = isSearching() && state.search?.keys && new Set(state.search.keys);
  const isWanted = ({ thing, problems }: GalleryTile) =>
    (!state.onlyProblems || problems.length > 0) && (!found || found.has(thing.key));
  const tiles = tilesOf(game);
  return chosenGroups(game).map((group) =>
    sectionOf(group, group.things.flatMap(({ key }) => tiles.get(key) ?? []).filter(isWanted)),
  );
}

function sectionOf({ title, kind, things, isStale }: GalleryGroup, tiles: GalleryTile[]): Section {
  const [found, all] = [copiesIn(tiles.map(({ thing }) => thing)), copiesIn(things)];
  const [first] = things;
  const isEven = things.every(({ front }) => front.width === first?.front.width && front.height === first.front.height);
  const detail = [
    (found < all ? `${found.toLocaleString('en')} of ` : '') + counted(all, NOUNS[kind]),
    found === all && things.length < all && `${things.length.toLocaleString('en')} different`,
    isEven && first && sizeOf(first),
  ];
  return { title, detail: detail.filter(Boolean).join(' · '), isStale, tiles };
}

function handSections(game: GameView): Section[] {
  if (!state.hand) return [];
  const { order, drawn, deal, note } = state.hand;
  const tiles = order.slice(0, drawn).flatMap((key, index) => {
    const tile = tilesOf(game).get(key);
    return tile ? { ...tile, id: `/hand/${deal}/${index}`, thing: { ...tile.thing, count: 1 } } : [];
  });
  const detail = `${tiles.length} drawn · ${Math.max(0, order.length - drawn).toLocaleString('en')} left in the pile${note ? ` · ${note}` : ''}`;
  return [{ title: 'Your hand', detail, isStale: tiles.some(({ group }) => group.isStale), tiles }];
}
