import type { Size } from '../../geometry/shapes.ts';
import type { Face } from '../../model/face.ts';
import type { Item } from '../../model/item.ts';
import { markBounds } from '../../model/mark-bounds.ts';
import { tileBoard } from '../board/tiles.ts';
import type { LayoutContext } from '../context.ts';

/** A mat cut into tiles, as a board is. A back is tiled by itself, to glue behind. */
export function tileMat(item: Item, area: Size, context: LayoutContext): Item[] {
  const seat = item.entry && context.view.said(item.entry, 'seat');
  const tilesOf = (front: Face, side?: string) => {
    const id = side ? `${item.id}-${side}` : item.id;
    const name = [item.name, seat === item.name ? undefined : seat, side && context.view.phrases.back]
      .filter(Boolean)
      .join(', ');
    const labels = front.marks.flatMap((mark) => markBounds(mark) ?? []);
    const mat = { id, title: name, size: { width: front.width, height: front.height }, labels };
    const tiles = tileBoard({ ...item, name, front, back: undefined, keepBack: false }, mat, area, context);
    return tiles.map((tile) => ({ ...tile, id: `${id}-${tile.id}` }));
  };
  return [...tilesOf(item.front), ...(item.back ? tilesOf(item.back, 'back') : [])];
}
