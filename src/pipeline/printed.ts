import { rectOf, type Size, translation } from '../geometry/shapes.ts';
import { frontGuides } from '../impose/guides.ts';
import { planPages } from '../impose/pack.ts';
import { fitsPaper, isTileable } from '../impose/paper.ts';
import type { TilePaper } from '../layout/board/tile-plan.ts';
import { type Mark, pageFace } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import type { PrintSettings } from '../model/print.ts';
import { printableArea, shapedBleed } from '../model/print.ts';
import { isBoard } from '../model/project/board.ts';
import type { Kit } from './kit.ts';

/** What goes on paper: the kit's items, with each board and large mat cut into tiles. A tile among the items stays as it is. */
export async function printedItems({
  items,
  settings,
  context,
}: Pick<Kit, 'items' | 'settings' | 'context'>): Promise<Item[]> {
  const isTiled = ({ component, front }: Item) =>
    (!front.outline || front.folds) && (isBoard(component) || (isTileable(component) && !fitsPaper(front, settings)));
  if (settings.layout === 'single' || !items.some(isTiled)) return items;
  const [{ tileBoard }, { tileMat }] = await Promise.all([
    import('../layout/board/tiles.ts'),
    import('../layout/pieces/mat-tiles.ts'),
  ]);
  const paper = tilePaper(settings);
  return items.flatMap((item) => {
    if (!isTiled(item)) return item;
    const { id, title } = item.component;
    return item.plan
      ? tileBoard(item, { ...item.plan, id, title }, paper, context)
      : tileMat(withGuides(item, settings), paper, context);
  });
}

/** A net is cut out after its tiles are joined, so they carry its lines and its bleed. */
function withGuides(item: Item, settings: PrintSettings): Item {
  const { front } = item;
  if (!front.folds) return item;
  const bleed = shapedBleed(settings);
  const transform = translation(bleed, bleed);
  const whole = rectOf(front);
  const lines = frontGuides([{ ...whole, face: front, turn: 0, clip: whole }], whole, {
    marks: 'lines',
    gap: { x: 0, y: 0 },
  });
  const guides: Mark = { kind: 'group', role: 'kept-art', marks: lines };
  const marks = [...front.marks, guides].map((mark): Mark => ({ kind: 'group', marks: [mark], transform }));
  const size = { width: front.width + 2 * bleed, height: front.height + 2 * bleed };
  return { ...item, front: { ...size, marks, ground: front.ground } };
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
