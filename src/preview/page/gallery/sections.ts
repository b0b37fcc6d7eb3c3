// What the gallery shows in each view.
import { computed, effect } from '@preact/signals';
import type { Findings, GalleryGroup, GalleryItem } from '../../protocol.ts';
import { counted, dotted } from '../parts/words.ts';
import { editing } from '../state/editing.ts';
import { type GalleryTile, game, gameId, ink, tileOf, tiles } from '../state/game.ts';
import { place } from '../state/place.ts';
import { Answer, urlOf } from '../state/server.ts';
import type { Section } from './flow.ts';
import { hand } from './hand.ts';

const NOUNS = { deck: 'card', pieces: 'piece', board: 'board', rulebook: 'page', sheets: 'page' };

export const sheets = new Answer<GalleryGroup>();
export const findings = new Answer<Findings>();

effect(() => {
  const { view, groupId = '', query, facets } = place.value;
  const isAsked = (wanted: string) => view === wanted && game.value !== undefined;
  const menu = Object.entries(facets).map(([field, value]) => `${field}=${value}`);
  sheets.follow(isAsked('sheets') ? urlOf('sheets', { ink: ink.value }) : undefined, gameId.value);
  findings.follow(isAsked('box') ? urlOf('search', { only: groupId, search: query, menu }) : undefined, gameId.value);
});

export function copiesIn(things: readonly GalleryItem[]): number {
  return things.reduce((total, { count }) => total + count, 0);
}

export function sizeOf({ front }: GalleryItem): string {
  return `${Number(front.width.toFixed(1))} × ${Number(front.height.toFixed(1))} mm`;
}

export const sections = computed((): Section[] => {
  const { view } = place.value;
  if (view === 'hand') return handSections();
  const pages = sheets.data.value;
  const all =
    view === 'sheets'
      ? pages
        ? [
            sectionOf(
              pages,
              pages.things.map((thing) => tileOf(thing, pages)),
            ),
          ]
        : []
      : boxSections();
  return all.filter((section) => section.tiles.length > 0);
});

function boxSections(): Section[] {
  const { query, facets, onlyProblems, groupId } = place.value;
  const keys = query !== '' || Object.keys(facets).length > 0 ? findings.data.value?.keys : undefined;
  const found = keys && new Set(keys);
  const isWanted = ({ thing, problems }: GalleryTile) =>
    (!onlyProblems || problems.length > 0) && (!found || found.has(thing.key));
  const groups = game.value?.groups ?? [];
  // All of them, if the one that was chosen has gone.
  const chosen = groups.filter(({ id }) => id === groupId);
  return (chosen.length > 0 ? chosen : groups).map((group) =>
    sectionOf(group, group.things.flatMap(({ key }) => tiles.value.get(key) ?? []).filter(isWanted)),
  );
}

function sectionOf({ id, title, kind, things, isStale }: GalleryGroup, shown: GalleryTile[]): Section {
  const [found, all] = [copiesIn(shown.map(({ thing }) => thing)), copiesIn(things)];
  const [first] = things;
  const isEven = things.every(({ front }) => front.width === first?.front.width && front.height === first.front.height);
  const detail = dotted(
    (found < all ? `${found.toLocaleString('en')} of ` : '') + counted(all, NOUNS[kind]),
    found === all && things.length < all && `${things.length.toLocaleString('en')} different`,
    isEven && first && sizeOf(first),
  );
  return { id, title, detail, isStale, hasTools: editing.value !== undefined, tiles: shown };
}

function handSections(): Section[] {
  if (!hand.value) return [];
  const { drawn, left, note } = hand.value;
  const shown = drawn.flatMap(({ id, key }) => {
    const tile = tiles.value.get(key);
    return tile ? { ...tile, id, thing: { ...tile.thing, count: 1 } } : [];
  });
  const detail = dotted(`${shown.length} drawn`, `${left.toLocaleString('en')} left in the pile`, note);
  return [{ id: '/hand', title: 'Your hand', detail, isStale: shown.some(({ group }) => group.isStale), tiles: shown }];
}
