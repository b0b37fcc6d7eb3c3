import { boundsOf } from '../../geometry/shapes.ts';
import type { Face } from '../../model/face/face.ts';
import { type Item, listedName } from '../../model/face/item.ts';
import { markBounds } from '../../model/face/mark-bounds.ts';
import { MM } from '../../model/length.ts';
import type { TilePaper } from '../board/tile-plan.ts';
import { tileBoard } from '../board/tiles.ts';
import type { LayoutContext } from '../context.ts';

/** An outline this large is taken for a slot. */
const LEAST_FRAME = 15 * MM;

/** A mat cut into tiles, as a board is. A back is tiled by itself, to glue behind. */
export function tileMat(item: Item, paper: TilePaper, context: LayoutContext): Item[] {
  const seat = item.entry && context.view.said(item.entry, 'seat');
  const tilesOf = (front: Face, side?: string) => {
    const id = side ? `${item.id}-${side}` : item.id;
    const name = [item.name, seat === item.name ? undefined : seat, side && context.view.phrases.back]
      .filter(Boolean)
      .join(', ');
    const labels = front.marks.flatMap((mark) => markBounds(mark) ?? []);
    const frames = front.marks
      .flatMap((mark) => (mark.kind === 'shape' && mark.stroke ? boundsOf(mark.path) : []))
      .filter(({ width, height }) => Math.min(width, height) >= LEAST_FRAME);
    const mat = {
      id,
      title: listedName(name, { part: item.part, parts: item.parts }),
      size: { width: front.width, height: front.height },
      labels,
      frames,
    };
    const tiles = tileBoard({ ...item, name, front, back: undefined, keepBack: false }, mat, paper, context);
    return tiles.map((tile) => ({ ...tile, id: `${id}-${tile.id}` }));
  };
  return [...tilesOf(item.front), ...(item.back ? tilesOf(item.back, 'back') : [])];
}
