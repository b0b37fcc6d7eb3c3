import { boundsOf, centeredOn, centerOf, inset, rectOf } from '../../geometry/shapes.ts';
import type { Face } from '../../model/face/face.ts';
import { type Item, listedName } from '../../model/face/item.ts';
import { markBounds } from '../../model/face/mark-bounds.ts';
import { MM } from '../../model/length.ts';
import type { TilePaper } from '../board/tile-plan.ts';
import { tileBoard } from '../board/tiles.ts';
import type { LayoutContext } from '../context.ts';
import { writingOn } from '../rulebook/printed-at.ts';

/** An outline this large is taken for a slot. */
const LEAST_FRAME = 15 * MM;
/** How far the tail of a letter reaches, against the height of a capital. */
const DESCENT = 0.35;

/** A mat or a net cut into tiles, as a board is. A back is tiled by itself, to glue behind. */
export function tileMat(item: Item, paper: TilePaper, context: LayoutContext): Item[] {
  const seat = item.entry && context.view.said(item.entry, 'seat');
  const tilesOf = (front: Face, side?: string) => {
    const id = side ? `${item.id}-${side}` : item.id;
    const name = [item.name, seat === item.name ? undefined : seat, side && context.view.phrases.back]
      .filter(Boolean)
      .join(', ');
    const mat = {
      id,
      title: listedName(name, { part: item.part, parts: item.parts }),
      size: { width: front.width, height: front.height },
      ...keptWhole(front, item.panels?.[0]),
    };
    const tiles = tileBoard({ ...item, name, front, back: undefined, keepBack: false }, mat, paper, context);
    return tiles.map((tile) => ({ ...tile, id: `${id}-${tile.id}` }));
  };
  return [...tilesOf(item.front), ...(item.back ? tilesOf(item.back, 'back') : [])];
}

/** What seams should miss. A box's `panel` is in the middle of its net. */
function keptWhole(face: Face, panel: Face | undefined) {
  if (panel) {
    const labels = writingOn(face.marks).map((rect) => inset(rect, -DESCENT * Math.min(rect.width, rect.height)));
    return { labels, frames: [centeredOn(centerOf(rectOf(face)), rectOf(panel))] };
  }
  const frames = face.marks
    .flatMap((mark) => (mark.kind === 'shape' && mark.stroke ? boundsOf(mark.path) : []))
    .filter(({ width, height }) => Math.min(width, height) >= LEAST_FRAME);
  return { labels: face.marks.flatMap((mark) => markBounds(mark) ?? []), frames };
}
