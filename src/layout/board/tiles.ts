import { overlaps } from '../../geometry/collide.ts';
import { polygon, translation } from '../../geometry/shapes.ts';
import type { Mark } from '../../model/face/face.ts';
import { pageFace } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { markBounds } from '../../model/face/mark-bounds.ts';
import { titleOf } from '../../model/project/component.ts';
import { coordinateOf } from '../../model/project/grid.ts';
import type { LayoutContext } from '../context.ts';
import type { Tileable } from './seam-hazards.ts';
import { drawTileGuides } from './tile-guides.ts';
import { framesOf, planTiles, type TilePaper } from './tile-plan.ts';
import { tileShape } from './tile-shape.ts';

/** A board cut into tiles that each fit the paper, one way round or the other. Their ids run from `a1`. */
export function tileBoard(item: Item, board: Tileable, paper: TilePaper, context: LayoutContext): Item[] {
  const plan = planTiles(board, paper);
  const frames = framesOf(plan);
  const bounded = item.front.marks.map((mark) => ({ mark, bounds: markBounds(mark) }));
  return frames.map((frame) => {
    const { part, rect, size } = frame;
    const tile = tileShape(frame, plan);
    const picture: Mark = {
      kind: 'group',
      // So that low ink sees past the seam, and treats both halves of a thing alike.
      role: 'specimen',
      marks: bounded.filter(({ bounds }) => bounds && overlaps(bounds, part)).map(({ mark }) => mark),
      clip: polygon(tile.edge),
      transform: translation(rect.x - part.x, rect.y - part.y),
    };
    const id = coordinateOf(frame);
    const name = frames.length === 1 ? item.name : `${item.name} ${id.toUpperCase()}`;
    return {
      ...item,
      id,
      name,
      isTile: frames.length > 1,
      front: pageFace(size, [picture, ...drawTileGuides(tile, plan, titleOf(board), context)]),
    };
  });
}
