import { overlaps } from '../../geometry/collide.ts';
import { type Rect, rectPath, type Size, translation } from '../../geometry/shapes.ts';
import { titleOf } from '../../model/component.ts';
import type { Face, Mark } from '../../model/face.ts';
import { pageFace } from '../../model/face.ts';
import { coordinateOf } from '../../model/grid.ts';
import type { Item } from '../../model/item.ts';
import { MM } from '../../model/length.ts';
import { markBounds } from '../../model/mark-bounds.ts';
import type { LayoutContext } from '../context.ts';
import { drawTileGuides, type Tile } from './tile-guides.ts';
import { planTiles, type Tileable, type TilePlan } from './tile-plan.ts';

const WIDEST_TAB = 10 * MM;
const WIDEST_STRIP = 15 * MM;
/** A strip along a narrow tile is still this long, for the name. */
const SHORTEST_STRIP = 90 * MM;
/** Round a tile, so that its cut line prints whole. */
const RIM = 0.5 * MM;

/** A board cut into tiles that each fit `area`, one way round or the other. Their ids run from `a1`. */
export function tileBoard(item: Item, board: Tileable, area: Size, context: LayoutContext): Item[] {
  const plan = planTiles(board, area);
  const { across, down } = plan;
  const bounded = item.front.marks.map((mark) => ({ mark, bounds: markBounds(mark) }));
  return down.slice(1).flatMap((bottom, row) => {
    const y = down[row] as number;
    const band = { x: 0, y, width: board.size.width, height: bottom - y };
    const inBand = bounded.filter(({ bounds }) => bounds && overlaps(bounds, band));
    return across.slice(1).map((right, column): Item => {
      const part = { ...band, x: across[column] as number, width: right - (across[column] as number) };
      const marks = inBand.filter(({ bounds }) => overlaps(bounds as Rect, part)).map(({ mark }) => mark);
      const id = coordinateOf({ column, row });
      const name = across.length + down.length === 4 ? item.name : `${item.name} ${id.toUpperCase()}`;
      return { ...item, id, name, front: tileFace(marks, part, { column, row }, plan, board, context) };
    });
  });
}

function tileFace(
  marks: Mark[],
  part: Rect,
  { column, row }: Pick<Tile, 'column' | 'row'>,
  plan: TilePlan,
  board: Tileable,
  context: LayoutContext,
): Face {
  const { room, strip, across, down } = plan;
  const [hasRight, hasBelow] = [column < across.length - 2, row < down.length - 2];
  /** How one axis of the page is shared between the rim, the board's part, and its tab or strip. */
  const share = (length: number, most: number, isStrip: boolean, hasTab: boolean) => {
    const beyond = Math.min(Math.max(0, most - length), isStrip ? WIDEST_STRIP : hasTab ? WIDEST_TAB : 0);
    const rim = Math.min(RIM, Math.max(0, most - length - beyond) / 2);
    const least = strip && !isStrip && !hasTab ? Math.min(most, SHORTEST_STRIP) : 0;
    return { rim, beyond, whole: Math.max(least, length + beyond + 2 * rim) };
  };
  const x = share(part.width, room.width, strip === 'right', hasRight);
  const y = share(part.height, room.height, strip === 'bottom', hasBelow);
  const rect = { ...part, x: x.rim, y: y.rim };
  const size = { width: x.whole, height: y.whole };
  const rightRoom = { x: rect.x + rect.width, y: rect.y, width: x.beyond, height: size.height - 2 * y.rim - y.beyond };
  const lowerRoom = { x: rect.x, y: rect.y + rect.height, width: size.width - 2 * x.rim - x.beyond, height: y.beyond };
  const tile = {
    column,
    row,
    rect,
    right: { room: rightRoom, isTab: hasRight },
    bottom: { room: lowerRoom, isTab: hasBelow },
  };
  const picture: Mark = {
    kind: 'group',
    marks,
    clip: rectPath(rect),
    transform: translation(rect.x - part.x, rect.y - part.y),
  };
  return pageFace(size, [picture, ...drawTileGuides(tile, plan, titleOf(board), context)]);
}
