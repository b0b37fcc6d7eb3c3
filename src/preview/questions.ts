// What the page asks about a game, beyond its pictures. Each answer is worked out only when it is asked for.
import { centeredOn, centerOf, rectOf, transformPath, translation } from '../geometry/shapes.ts';
import { type Origin, positionOf } from '../model/diagnostics/origin.ts';
import { boxesOfItem, boxesOn, type TracedBox } from '../pipeline/inspect/boxes.ts';
import { drawPilesOf } from '../pipeline/inspect/hands.ts';
import { hasChoices, search } from '../pipeline/inspect/query.ts';
import { menusOf, searchedItems, searchedPage } from '../pipeline/inspect/search.ts';
import type { Kit } from '../pipeline/kit.ts';
import { RULEBOOK_GROUP } from '../pipeline/live/last-good.ts';
import type { GameState } from '../pipeline/live/live-game.ts';
import { keyOf, pageKey, passagesOn, placeOf } from './problems.ts';
import type { Findings, HandPile, Hotspot, ThingSource } from './protocol.ts';
import { svgPath } from './view.ts';

/** Undefined if there is no such question. */
export function answerQuestion(path: string, query: URLSearchParams, state: GameState): unknown {
  const { kit } = state;
  if (path === '/search') return kit ? findings(kit, query) : { menus: [] };
  if (path === '/piles') return kit ? handPiles(kit) : [];
  if (path === '/source') return kit ? sourceOf(query.get('thing') ?? '', kit, state) : { sides: [] };
  return undefined;
}

/** `only` is a group's id, `search` what was typed, and each `menu` is `FIELD=VALUE`. */
function findings(kit: Kit, query: URLSearchParams): Findings {
  const all = [
    ...searchedItems(kit).map((one) => ({ ...one, key: keyOf(one.item), group: one.item.component.id })),
    ...kit.rulebook.map((face, index) => ({ ...searchedPage(face), key: pageKey(index), group: RULEBOOK_GROUP })),
  ];
  const inGroup = all.filter(({ group }) => group === query.get('only'));
  const things = inGroup.length > 0 ? inGroup : all;
  const menus = menusOf(kit, [...new Set(things.flatMap(({ group, fields }) => (fields.size > 0 ? group : [])))]);
  const [typed, chosen] = [query.get('search') ?? '', query.getAll('menu')];
  if (typed === '' && chosen.length === 0) return { menus };
  const { found, hint } = search(things, typed);
  return { menus, hint, keys: found.filter((one) => hasChoices(one, chosen)).map(({ key }) => key) };
}

async function handPiles(kit: Kit): Promise<HandPile[]> {
  return (await drawPilesOf(kit)).map(({ id, title, items, deals }) => ({
    id,
    title,
    groups: [...new Set(items.map(({ component }) => component.id))],
    deals: deals.map(({ amount, items }) => ({ amount, keys: items.map(keyOf) })),
  }));
}

async function sourceOf(key: string, kit: Kit, { root, stale }: GameState): Promise<ThingSource> {
  const link = (kind: string, at: Origin, field?: string) => ({ kind, field, ...placeOf(at, root) });
  const hotspot = ({ outline, origins, fields, faults }: TracedBox): Hotspot => ({
    outline: svgPath(outline) ?? '',
    links: [
      ...origins.map(({ kind, at }) => link(kind, at)),
      ...fields.map(({ field, at }) => link('field', at, field)),
    ],
    faults,
  });

  const page = kit.rulebook.find((_, index) => pageKey(index) === key);
  if (page && kit.game.rulebook) {
    const { x, y } = centeredOn(centerOf(rectOf(kit.settings.paper)), page);
    const boxes = boxesOn(page, kit).map((box) => ({ ...box, outline: transformPath(box.outline, translation(x, y)) }));
    const [first] = passagesOn(page, kit).toSorted((a, b) => positionOf(a).line - positionOf(b).line);
    return { place: placeOf(first ?? kit.game.rulebook.origin, root), sides: [boxes.map(hotspot)] };
  }
  const item = kit.items.find((candidate) => keyOf(candidate) === key);
  if (!item) return { sides: [] };
  // A last good picture cannot be laid out again from the broken files.
  const sides = stale?.has(item.component.id) ? [] : await boxesOfItem(item, kit);
  return {
    place: placeOf((item.entry ?? item.component).origin, root),
    sides: sides.map((boxes) => boxes.map(hotspot)),
  };
}
