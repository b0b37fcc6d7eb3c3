import type { Face } from '../../model/face.ts';
import type { Size } from '../../model/geometry.ts';
import type { Item } from '../../model/item.ts';
import { markBounds } from '../../model/mark-bounds.ts';
import { within } from '../../model/origin.ts';
import { printableArea } from '../../model/print.ts';
import type { Component } from '../../model/project.ts';
import { planTiles } from '../board/tile-plan.ts';
import { tileBoard } from '../board/tiles.ts';
import type { Studio } from '../studio.ts';

/** Reports a mat that would take more pages than the limit. */
export function canBeTiled(component: Component, size: Size, { settings, problems }: Studio): boolean {
  const { id, title, origin } = component;
  const plan = () => settings.layout === 'single' || planTiles({ id, title, size }, printableArea(settings));
  return problems.attempt(within(origin, 'size'), plan, { component }) !== undefined;
}

/** A mat cut into tiles, as a board is. A back is tiled by itself, to glue behind. */
export function tileMat(item: Item, area: Size, studio: Studio): Item[] {
  const seat = item.entry && studio.view.text(item.entry, 'seat');
  const tilesOf = (front: Face, side?: string) => {
    const id = side ? `${item.id}-${side}` : item.id;
    const name = [item.name, seat === item.name ? undefined : seat, side].filter(Boolean).join(', ');
    const things = front.marks.flatMap((mark) => markBounds(mark) ?? []);
    const mat = { id, title: name, size: { width: front.width, height: front.height }, things };
    const tiles = tileBoard({ ...item, name, front, back: undefined, keepBack: false }, mat, area, studio);
    return tiles.map((tile) => ({ ...tile, id: `${id}-${tile.id}` }));
  };
  return [...tilesOf(item.front), ...(item.back ? tilesOf(item.back, 'back') : [])];
}
