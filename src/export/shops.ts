import { centeredOn, centerOf, rectOf, type Size, turned } from '../geometry/shapes.ts';
import type { Problems } from '../model/diagnostics/diagnostic.ts';
import { listSome, quote } from '../model/diagnostics/message.ts';
import { within } from '../model/diagnostics/origin.ts';
import type { Face } from '../model/face/face.ts';
import { textIn } from '../model/face/face-text.ts';
import type { Item } from '../model/face/item.ts';
import { blankFace } from '../model/face/item-sides.ts';
import { formatMm, INCH, MM } from '../model/length.ts';
import type { Component } from '../model/project/component.ts';
import { formatSize } from '../model/size.ts';
import { byComponent, type Exporter, type Order, shareBack } from './exporter.ts';
import { type Filed, manifestOf } from './manifest.ts';
import { fileNameOf, safeName } from './names.ts';
import { centredPicture } from './picture-requests.ts';
import { type ShopId, type Stock, stockNearest } from './shop-sizes.ts';

interface Shop {
  id: ShopId;
  name: string;
  /** File names by which an upload pairs fronts with backs, and counts copies. */
  front(name: string, count: number): string;
  back(name: string, count: number): string;
}

const DPI = 300;
const UNNOTICED = 0.1 * MM;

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
          checkStandIns(deck, order, shop, problems);
          checkSafeZone(cards, stock, shop, problems);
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

function checkStandIns(component: Component, { waiting }: Order, shop: Shop, problems: Problems): void {
  const cards = waiting.filter((one) => one.component === component && !problems.isAllowed('stand-in-art', one));
  const message = `${listSome(cards, 5, ({ name }) => quote(name))}: ${shop.name} would print a stand-in picture`;
  const hint = 'Add the art before you order, or accept the stand-in with `allow: stand-in-art`.';
  for (const card of cards)
    problems.add('stand-in-art', cards[0]?.entry?.origin ?? component.origin, message, hint, card);
}

/** One warning for a deck, since the fault is nearly always its template's. */
function checkSafeZone(cards: readonly Item[], { safe }: Stock, shop: Shop, problems: Problems): void {
  const { component, front } = cards[0] as Item;
  const upright = { width: (safe.width * INCH) / DPI, height: (safe.height * INCH) / DPI };
  const zone = centeredOn(centerOf(rectOf(front)), isLandscape(front) ? turned(upright) : upright);
  const overrunOf = (face: Face) =>
    textIn(face.marks).map(({ text, bounds: { x, y, width, height } }) => ({
      text,
      by: Math.max(zone.x - x, zone.y - y, x + width - zone.x - zone.width, y + height - zone.y - zone.height),
    }));
  const offences = cards
    .filter(({ entry }) => !problems.isAllowed('outside-safe-zone', { component, entry }))
    .flatMap((card) =>
      [card.front, card.back ?? []]
        .flat()
        .flatMap(overrunOf)
        .filter(({ by }) => by > UNNOTICED)
        .map((overrun) => ({ card, ...overrun })),
    )
    .sort((a, b) => b.by - a.by);
  const [worst] = offences;
  if (!worst) return;
  const offenders = [...new Set(offences.map(({ card }) => card))];
  const names = listSome([...new Set(offenders.map(({ name }) => quote(name)))], 3);
  problems.add(
    'outside-safe-zone',
    worst.card.entry?.origin ?? component.origin,
    `${names}: ${quote(worst.text)} is ${formatMm(worst.by)} outside the safe zone of ${shop.name}`,
    `Keep text ${formatMm(Math.max(zone.x, zone.y))} from the edges, or accept the risk with \`allow: outside-safe-zone\`.`,
    { component, entry: offenders.length === 1 ? worst.card.entry : undefined },
  );
}
