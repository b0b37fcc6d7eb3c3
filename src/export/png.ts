import { inset, rectOf } from '../geometry/shapes.ts';
import { checkLimit, LIMITS } from '../model/diagnostics/limits.ts';
import type { Face } from '../model/face/face.ts';
import type { Item } from '../model/face/item.ts';
import { MM } from '../model/length.ts';
import { byComponent, type Exporter, type Order, shareBack } from './exporter.ts';
import { type Filed, manifestOf } from './manifest.ts';
import { fileNameOf, safeName } from './names.ts';
import { cutPicture, pixelSizeOf, printedPicture, roundedPicture } from './picture-requests.ts';

export interface PngOrder extends Order {
  /** For each Face whose corners are to be round. */
  radii?: ReadonlyMap<Face, number>;
}

/** A picture of every front, back and rulebook page. */
export const png: Exporter<PngOrder> = {
  dpi: 300,

  check({ game, items, rulebook, dpi, bleed }, problems) {
    const checkPixels = (face: Face, name: string) => {
      const { width, height } = pixelSizeOf(inset(rectOf(face), -bleed), dpi);
      const most = Math.floor(dpi * Math.sqrt(LIMITS.imagePixels / (width * height)));
      const hint = `Export with --dpi ${most} or less, or leave it out with --only.`;
      checkLimit(width * height, LIMITS.imagePixels, `pixels in a picture of ${name} at ${dpi} dpi`, hint);
    };
    for (const [{ id, origin }, [{ front }]] of byComponent(items))
      problems.attempt(origin, () => checkPixels(front, id));
    for (const page of rulebook) problems.attempt(game.origin, () => checkPixels(page, 'a rulebook page'));
  },

  async write(order, folder, pictures) {
    const { items, rulebook, dpi, bleed } = order;
    const save = (name: string, face: Face, margin = bleed) => {
      const radius = order.radii?.get(face);
      const cut = () => (radius ? roundedPicture(face, dpi, radius) : cutPicture(face, dpi));
      const request = margin > 0 ? printedPicture(face, dpi, margin) : cut();
      pictures.add(request, (file) => folder.write(name, file));
      return { name, pixels: request.spec };
    };
    const filed = new Map<Item, Filed>();
    for (const [component, group] of byComponent(items)) {
      const within = safeName(component.id);
      const [{ back: first, keepBack }] = group;
      const common = first && !keepBack && shareBack(group) ? save(`${within}/_back.png`, first) : undefined;
      for (const item of group) {
        const stem = `${within}/${fileNameOf(item)}`;
        const front = save(`${stem}.png`, item.front);
        const back = common ?? (item.back && save(`${stem}.back.png`, item.back));
        filed.set(item, { front: front.name, back: back?.name, pixels: front.pixels });
      }
    }
    const pages = rulebook.map(
      (page, index) => save(`_rulebook/${String(index + 1).padStart(3, '0')}.png`, page, 0).name,
    );
    await pictures.draw(dpi);
    folder.write(
      'manifest.json',
      manifestOf(order, filed, { bleed: Number((bleed / MM).toFixed(3)), rulebook: pages }),
    );
    return [];
  },
};
