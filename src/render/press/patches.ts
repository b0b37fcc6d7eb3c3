// The pictures that stand in for what is see-through. PDFium draws them, from the same painter's PDF as the RGB kit's.
import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { overlaps } from '../../geometry/collide.ts';
import { type Extent, extentsMeet, grownExtent } from '../../geometry/region.ts';
import { around, type Rect } from '../../geometry/shapes.ts';
import type { Bitmap, Picture } from '../../model/face/picture.ts';
import { Budget } from '../../support/budget.ts';
import { Painter } from '../painter.ts';
import { PdfWriter } from '../pdfkit.ts';
import type { PicturePool } from '../picture-pool.ts';
import { Resources, resourceDictionary } from '../resources.ts';
import { type Coat, coverOf, extentOfRect, paintCoat, paintCoats, rectOfExtent, sharedExtent } from './coats.ts';
import { CELL, type FlatPatch } from './draw-patch.ts';
import type { InkTable } from './ink-table.ts';

/** A larger area is drawn in several patches, so that a board needs no more memory than a card. */
const MOST_CELLS_ACROSS = 400;
/** Where more areas than this lie apart, one patch holds them all. */
const MOST_APART = 6;
/** Each patch's PDF holds its art until a thread is free to draw it. */
const PIXELS_WAITING = 16_000_000;

export class Patcher {
  /** By the PDF that they are drawn from. Cards that share a frame then share its patches. */
  readonly #made = new Map<string, Promise<FlatPatch | undefined>>();
  readonly #atOnce = new Budget(PIXELS_WAITING);

  constructor(
    readonly bitmaps: ReadonlyMap<Picture, Bitmap>,
    readonly table: InkTable,
    readonly pool: PicturePool,
  ) {}

  async patchesFor(seeThrough: readonly Coat[], below: readonly Coat[], page: Extent): Promise<FlatPatch[]> {
    const patches = areasOf(seeThrough, page).map(async (area) => {
      const extent = extentOfRect(area);
      const own = seeThrough.filter((coat) => extentsMeet(coat, extent));
      if (own.length === 0) return [];
      const reaches = own.map((coat) => grownExtent(coat, 3 * CELL));
      const near = below.filter(
        (coat) => extentsMeet(coat, extent) && reaches.some((reach) => extentsMeet(coat, reach)),
      );
      const floor = near.findLastIndex((coat) => !coat.isSeeThrough && coverOf(coat, extent) === 'all');
      const shown = [...near.slice(Math.max(0, floor)), ...own];
      // Letters need finer pixels than art does.
      const hasText = shown.some(
        (coat) =>
          coat.mark.kind === 'text' &&
          own.some((over) => over.mark.kind !== 'underlay' && coverOf(over, coat) !== 'none'),
      );
      const perCell = hasText ? 8 : 4;
      return (
        (await this.#atOnce.run((area.width * area.height * perCell ** 2) / CELL ** 2, () =>
          this.#patch(area, own, shown, perCell),
        )) ?? []
      );
    });
    return (await Promise.all(patches)).flat();
  }

  #patch(rect: Rect, own: readonly Coat[], shown: readonly Coat[], perCell: number): Promise<FlatPatch | undefined> {
    const pdf = this.#pdfOf(rect, [own, shown]);
    const key = createHash('sha1').update(pdf).digest('base64');
    const made = this.#made.get(key) ?? this.pool.run('drawPatch', pdf, rect, perCell, this.table);
    this.#made.set(key, made);
    return made;
  }

  #pdfOf({ x, y, width, height }: Rect, pages: readonly (readonly Coat[])[]): Buffer {
    const writer = new PdfWriter({ title: '' });
    const resources = new Resources(writer, this.bitmaps);
    for (const coats of pages) {
      const painter = new Painter(resources);
      painter.enter({ transform: [1, 0, 0, -1, -x, y + height] });
      paintCoats(painter, coats, (coat) => paintCoat(painter, coat));
      painter.content += 'Q';
      const content = deflateSync(painter.bytes(), { level: 0 });
      writer.addPage({ width, height, content, resources: resourceDictionary(painter.used), bookmarks: [] });
    }
    return Buffer.concat(writer.finish());
  }
}

/** Rectangles of whole cells that hold all the coats between them. */
function areasOf(coats: readonly Coat[], page: Extent): Rect[] {
  let apart: Rect[] = [];
  for (const coat of coats) {
    let joined = rectOfExtent(sharedExtent(grownExtent(coat, CELL), page));
    for (let count = Infinity; apart.length < count; ) {
      count = apart.length;
      apart = apart.filter((other) => {
        if (count <= MOST_APART && !overlaps(other, joined)) return true;
        joined = around(joined, other);
        return false;
      });
    }
    apart.push(joined);
  }
  return apart.flatMap(({ x, y, width, height }) =>
    spansOf(y - page.top, height).flatMap((down) =>
      spansOf(x - page.left, width).map((across) => ({
        x: page.left + across.start,
        y: page.top + down.start,
        width: across.length,
        height: down.length,
      })),
    ),
  );
}

/** Each takes in a cell of the next, so that no hairline shows between them. */
function spansOf(start: number, length: number): { start: number; length: number }[] {
  const [first, end] = [Math.floor(start / CELL + 1e-6), Math.ceil((start + length) / CELL - 1e-6)];
  const spans = [];
  for (let from = first; from < end; from += MOST_CELLS_ACROSS)
    spans.push({ start: from * CELL, length: Math.min(MOST_CELLS_ACROSS + 1, end - from) * CELL });
  return spans;
}
