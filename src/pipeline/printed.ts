import type { Size } from '../geometry/shapes.ts';
import { planPages } from '../impose/pack.ts';
import { fitsPaper } from '../impose/paper.ts';
import type { TilePaper } from '../layout/board/tile-plan.ts';
import { pageFace } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import type { PrintSettings } from '../model/print.ts';
import { printableArea } from '../model/print.ts';
import { isBoard } from '../model/project/board.ts';
import { pieceOf } from '../model/project/project.ts';
import type { Kit } from './kit.ts';

/** What goes on paper: the kit's items, with each board and large mat cut into tiles. A tile among the items stays as it is. */
export async function printedItems({
  items,
  settings,
  context,
}: Pick<Kit, 'items' | 'settings' | 'context'>): Promise<Item[]> {
  const isTiled = ({ component, front }: Item) =>
    !front.outline && (isBoard(component) || (pieceOf(component)?.kind === 'mat' && !fitsPaper(front, settings)));
  if (settings.layout === 'single' || !items.some(isTiled)) return items;
  const [{ tileBoard }, { tileMat }] = await Promise.all([
    import('../layout/board/tiles.ts'),
    import('../layout/pieces/mat-tiles.ts'),
  ]);
  const paper = tilePaper(settings);
  return items.flatMap((item) => {
    if (!isTiled(item)) return item;
    const { id, title } = item.component;
    return item.plan ? tileBoard(item, { ...item.plan, id, title }, paper, context) : tileMat(item, paper, context);
  });
}

/** Seams are judged by the packer that will lay the tiles out, so the sheets that they promise are the sheets printed. */
export function tilePaper(settings: PrintSettings): TilePaper {
  const area = printableArea(settings);
  const alike = { section: { title: '' }, isOneWay: false, isDeck: false };
  const sheetsFor = (tiles: Size[]) =>
    planPages(
      tiles.map((size, order) => ({ ...alike, front: pageFace(size, []), order })),
      area,
      settings,
    ).length;
  return { area, sheetsFor };
}
