import { fitsPaper } from '../impose/paper.ts';
import { isBoard } from '../model/board.ts';
import type { Item } from '../model/item.ts';
import { printableArea } from '../model/print.ts';
import { pieceOf } from '../model/project.ts';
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
  const area = printableArea(settings);
  return items.flatMap((item) => {
    if (!isTiled(item)) return item;
    const { id, title } = item.component;
    return item.plan ? tileBoard(item, { ...item.plan, id, title }, area, context) : tileMat(item, area, context);
  });
}
