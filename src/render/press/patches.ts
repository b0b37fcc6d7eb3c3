// The pictures that stand in for what is see-through. PDFium draws them, from the same painter's PDF as the RGB kit's.
import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { overlaps } from '../../geometry/collide.ts';
import { type Extent, extentsMeet, grownExtent } from '../../geometry/region.ts';
import { around, type Path, type Rect, rectPath, type Size } from '../../geometry/shapes.ts';
import type { Bitmap, Picture } from '../../model/face/picture.ts';
import { PRINT_PIXEL } from '../../model/length.ts';
import { Budget } from '../../support/budget.ts';
import { Painter } from '../painter.ts';
import { PdfWriter } from '../pdfkit.ts';
import { drawPages, type Raster } from '../raster.ts';
import { Resources, resourceDictionary } from '../resources.ts';
import { type Coat, coverOf, extentOfRect, paintCoat, paintCoats, rectOfExtent, sharedExtent } from './coats.ts';
import { type PlatePicture, platePicture } from './plate-picture.ts';
import type { Separation } from './separation.ts';

export interface FlatPatch {
  rect: Rect;
  /** Just where something see-through paints, so that the text and lines round it stay sharp. */
  clip: Path;
  /** Nothing of `rect` is clipped. */
  isWhole: boolean;
  picture: PlatePicture;
}

/** A patch is made of squares of four pixels at 300 dpi. */
const CELL = 4 * PRINT_PIXEL;
/** A larger area is drawn in several patches, so that a board needs no more memory than a card. */
const MOST_CELLS_ACROSS = 400;
/** Where more areas than this lie apart, one patch holds them all. */
const MOST_APART = 6;

export class Patcher {
  /** By the PDF that they are drawn from. Cards that share a frame then share its patches. */
  readonly #made = new Map<string, Promise<FlatPatch | undefined>>();
  readonly #atOnce = new Budget(4_000_000);

  constructor(
    readonly bitmaps: ReadonlyMap<Picture, Bitmap>,
    readonly separation: Separation,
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
    const made = this.#made.get(key) ?? this.#draw(pdf, rect, perCell);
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

  async #draw(pdf: Buffer, rect: Rect, perCell: number): Promise<FlatPatch | undefined> {
    const cells = { width: Math.round(rect.width / CELL), height: Math.round(rect.height / CELL) };
    const size = { width: cells.width * perCell, height: cells.height * perCell };
    const rasters: Raster[] = [
      { ...cells, channels: 4, isClear: true, lead: 0 },
      { ...size, channels: 3, lead: 0 },
    ];
    const drawn: Buffer[] = [];
    for await (const { rows } of drawPages(pdf, rasters)) drawn.push(Buffer.from(rows()));
    const [alone, colors] = drawn as [Buffer, Buffer];
    const painted = grown(
      Uint8Array.from({ length: alone.length / 4 }, (_, cell) => Math.sign(alone[4 * cell + 3] as number)),
      cells,
    );
    if (!painted.includes(1)) return undefined;
    // What is clipped away is left white, which takes no room. A margin stays, since a reader may smooth across the clip.
    for (const { x, y, width, height } of runsOf(grown(painted, cells), cells, 0))
      for (let row = y * perCell; row < (y + height) * perCell; row++)
        colors.fill(255, 3 * (row * size.width + x * perCell), 3 * (row * size.width + (x + width) * perCell));
    const clip = runsOf(painted, cells, 1).flatMap(({ x, y, width, height }) =>
      rectPath({ x: rect.x + x * CELL, y: rect.y + y * CELL, width: width * CELL, height: height * CELL }),
    );
    return { rect, clip, isWhole: !painted.includes(0), picture: await platePicture(colors, size, this.separation) };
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

/** With each set cell's eight neighbours set too. */
function grown(mask: Uint8Array, { width, height }: Size): Uint8Array {
  const wide = new Uint8Array(mask.length);
  for (let y = 0; y < height; y++)
    for (let x = 0, at = y * width; x < width; x++, at++)
      if (mask[at] || (x > 0 && mask[at - 1]) || (x < width - 1 && mask[at + 1])) {
        wide[at] = 1;
        if (y > 0) wide[at - width] = 1;
        if (y < height - 1) wide[at + width] = 1;
      }
  return wide;
}

/** The cells that have a value, as rectangles. */
function runsOf(mask: Uint8Array, { width, height }: Size, value: number): Rect[] {
  const runs: Rect[] = [];
  const latest = new Map<number, Rect>();
  for (let y = 0; y < height; y++) {
    for (let x = 0, end = 0; x < width; x = ++end) {
      while (end < width && mask[y * width + end] === value) end++;
      if (end === x) continue;
      const above = latest.get(x);
      if (above?.width === end - x && above.y + above.height === y) above.height++;
      else {
        runs.push({ x, y, width: end - x, height: 1 });
        latest.set(x, runs.at(-1) as Rect);
      }
    }
  }
  return runs;
}
