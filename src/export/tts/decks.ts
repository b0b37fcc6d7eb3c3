import type { Size } from '../../geometry/shapes.ts';
import type { Face } from '../../model/face/face.ts';
import { printHash } from '../../model/face/face-hash.ts';
import type { Item } from '../../model/face/item.ts';
import { MM } from '../../model/length.ts';
import { groupBy } from '../../support/group-by.ts';
import { shareBack } from '../exporter.ts';
import { type AtlasShape, atlasPicture, compact, dpiWithin, pixelSizeOf } from '../picture-requests.ts';
import { copiesFromTop, type Stack, sizeOf, undersideOf } from '../table.ts';
import { LARGEST_PICTURE, searchableFields, type TtsAssets, type TtsObject, ttsObject } from './objects.ts';

const LARGEST_GRID: AtlasShape = { columns: 10, rows: 7 };
const ONE_CELL: AtlasShape = { columns: 1, rows: 1 };
/** A card's height at a scale of 1. Its width follows from its picture. */
const CARD_HEIGHT = 80 * MM;

/** Sharpness comes first: a sheet holds fewer cards rather than smaller ones. */
function fullGrid(cell: Size): AtlasShape {
  return {
    columns: Math.min(LARGEST_GRID.columns, Math.floor(LARGEST_PICTURE / cell.width)),
    rows: Math.min(LARGEST_GRID.rows, Math.floor(LARGEST_PICTURE / cell.height)),
  };
}

/** The smallest grid that holds `count`. The game is known to take 1 x 1, and 2 x 2 or more. */
function gridFor(count: number, full: AtlasShape): AtlasShape {
  if (count === 1) return ONE_CELL;
  const rows = Math.max(2, Math.ceil(count / full.columns));
  return { columns: Math.max(2, Math.ceil(count / rows)), rows };
}

export function deckObject(stack: Stack, assets: TtsAssets): TtsObject {
  const { items, title, component } = stack;
  const size = sizeOf(stack);
  const dpi = dpiWithin(size, assets.dpi, 1, LARGEST_PICTURE / 2);
  const full = fullGrid(pixelSizeOf(size, dpi));
  const pose = { scale: size.height / CARD_HEIGHT, isFlat: true, isFaceDown: true };
  const backOf = (item: Item) => undersideOf(item, stack);
  const UniqueBack = !shareBack(items);
  const cells = [...groupBy(items, (item) => printHash(item.front) + printHash(backOf(item))).values()];
  const sheets: Record<number, object> = {};
  const cardOf = new Map<Item, TtsObject>();

  for (let start = 0; start < cells.length; start += full.columns * full.rows) {
    const onSheet = cells.slice(start, start + full.columns * full.rows);
    const grid = gridFor(onSheet.length, full);
    const link = (faces: Face[], shape: AtlasShape, side: string) =>
      assets.link(compact(atlasPicture(faces, shape, dpi)), `${component.id}-${side}`);
    const fronts = onSheet.map(([{ front }]) => front);
    const backs = onSheet.map(([item]) => backOf(item));
    const number = assets.nextSheet();
    sheets[number] = {
      FaceURL: link(fronts, grid, 'fronts'),
      BackURL: UniqueBack ? link(backs, grid, 'backs') : link([backOf(items[0])], ONE_CELL, 'back'),
      NumWidth: grid.columns,
      NumHeight: grid.rows,
      BackIsHidden: true,
      UniqueBack,
      Type: 0,
    };
    for (const [index, alike] of onSheet.entries()) {
      for (const item of alike) {
        const fields = {
          CardID: 100 * number + index,
          CustomDeck: { [number]: sheets[number] },
          ...searchableFields(item),
        };
        cardOf.set(item, ttsObject('Card', item.name, pose, { ...fields, Hands: true, HideWhenFaceDown: true }));
      }
    }
  }

  const cards = copiesFromTop(stack).map((item) => cardOf.get(item) as TtsObject);
  // A deck cannot have fewer than two cards.
  if (cards.length === 1) return { ...(cards[0] as TtsObject), Name: 'CardCustom' };
  return ttsObject('DeckCustom', title, pose, {
    Hands: false,
    HideWhenFaceDown: true,
    DeckIDs: cards.map(({ CardID }) => CardID),
    CustomDeck: sheets,
    ContainedObjects: cards,
  });
}
