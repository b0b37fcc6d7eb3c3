import type { Size } from '../geometry/shapes.ts';
import type { Item } from '../model/face/item.ts';
import { MM } from '../model/length.ts';
import { pieceOf } from '../model/project/project.ts';
import { byComponent, copiesOfItems, type Order } from './exporter.ts';

/** The files of one record. */
export interface Filed {
  front: string;
  back?: string;
  pixels: Size;
}

const millimetres = (points: number) => Number((points / MM).toFixed(2));

/** Says which file is what, and how many of each go in the box. */
export function manifestOf({ game, dpi }: Order, filed: ReadonlyMap<Item, Filed>, extra: object): string {
  const components = byComponent([...filed.keys()]).map(([component, items]) => ({
    id: component.id,
    title: component.title,
    kind: pieceOf(component)?.kind ?? component.kind,
    count: copiesOfItems(items),
    items: items.map((item) => {
      const { front, back = null, pixels } = filed.get(item) as Filed;
      const size = [item.front.width, item.front.height].map(millimetres);
      return {
        id: item.id,
        name: item.name,
        count: item.count,
        front,
        back,
        size,
        pixels: [pixels.width, pixels.height],
      };
    }),
  }));
  return `${JSON.stringify({ game: game.id, title: game.title, dpi, ...extra, components }, null, 2)}\n`;
}
