import { centeredOn, centerOf, type Rect, rectOf, type Size, turned } from '../geometry/shapes.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Face } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import { blankFace } from '../model/face/item-sides.ts';
import { INCH } from '../model/length.ts';
import { formatSize } from '../model/size.ts';
import { byComponent, type Exporter, type Order, shareBack } from './exporter.ts';
import { type Filed, manifestOf } from './manifest.ts';
import { fileNameOf, safeName } from './names.ts';
import { centredPicture } from './picture-requests.ts';
import { checkSafeZone, checkStandIns } from './shop-checks.ts';
import { type ShopId, type Stock, stockNearest } from './shop-sizes.ts';

interface Shop {
  id: ShopId;
  name: string;
  /** File names by which an upload pairs fronts with backs, and counts copies. */
  front(name: string, count: number): string;
  back(name: string, count: number): string;
}

const DPI = 300;

export const mpc = shopExporter({
  id: 'mpc',
  name: 'MakePlayingCards',
  front: (name, count) => `${name}-x${count}-front.png`,
  back: (name, count) => `${name}-x${count}-back.png`,
});

export const tgc = shopExporter({
  id: 'tgc',
  name: 'The Game Crafter',
  front: (name, count) => `${name}[face,${count}].png`,
  back: (name) => `${name}[back].png`,
});

const isLandscape = ({ width, height }: Size) => width > height;

function decksOf({ items }: Order, shop: Shop) {
  return byComponent(items.filter(({ component }) => component.kind === 'deck')).map(([deck, cards]) => {
    const stocks = stockNearest(deck.size, shop.id);
    return { deck, cards, stocks, stock: stocks[0] as Stock };
  });
}

function shopExporter(shop: Shop): Exporter {
  return {
    dpi: DPI,

    check(order, problems) {
      const decks = decksOf(order, shop);
      const sold = decks.filter(({ stock }) => stock.isExact).map(({ deck }) => deck.id);
      for (const { deck, cards, stocks, stock } of decks) {
        if (stock.isExact) {
          checkStandIns(deck, order, shop.name, problems);
          const sides = cards.map((card) => ({ ...card, faces: [card.front, card.back ?? []].flat() }));
          checkSafeZone(sides, deck.origin, safeZoneOf(stock), shop.name, problems);
          continue;
        }
        const nearest = stocks.slice(0, 3).map(({ label }) => label);
        const otherwise = sold.length > 0 ? `, or export the other decks with --only ${sold.join(',')}` : '';
        problems.add(
          'size-not-sold',
          within(deck.origin, 'size'),
          `${deck.id} is ${formatSize(deck.size)}, which ${shop.name} does not sell. The nearest are ${nearest.join(', ')}`,
          `Give it one of those as its \`size\`${otherwise}.`,
          { component: deck },
        );
      }
    },

    async write(order, folder, pictures) {
      const filed = new Map<Item, Filed>();
      for (const { deck, cards, stock } of decksOf(order, shop)) {
        // Shops take upright pictures. A card turns over on its long edge, so its two sides lie opposite ways.
        const save = (file: string, face: Face, turn: 90 | 270) => {
          const name = `${safeName(deck.id)}/${file}`;
          const request = centredPicture(face, stock.pixels, DPI, isLandscape(face) ? turn : 0);
          pictures.add(request, (bytes) => folder.write(name, bytes));
          return name;
        };
        const saveBack = (file: string, { front, back }: Item) => save(file, back ?? blankFace(front), 270);
        const common = shareBack(cards) ? saveBack('back.png', cards[0]) : undefined;
        for (const card of cards) {
          const name = fileNameOf(card);
          const front = save(shop.front(name, card.count), card.front, 90);
          filed.set(card, { front, back: common ?? saveBack(shop.back(name, card.count), card), pixels: stock.pixels });
        }
      }
      await pictures.draw(DPI);
      folder.write('manifest.json', manifestOf(order, filed, { shop: shop.name }));
      const others = byComponent(order.items).filter(([{ kind }]) => kind !== 'deck');
      return [...others.map(([{ id }]) => id), ...(order.rulebook.length > 0 ? ['rulebook'] : [])];
    },
  };
}

function safeZoneOf({ safe }: Stock): (face: Face) => Rect {
  const upright = { width: (safe.width * INCH) / DPI, height: (safe.height * INCH) / DPI };
  return (face) => centeredOn(centerOf(rectOf(face)), isLandscape(face) ? turned(upright) : upright);
}
