import { type Path, type Rect, rectPath, type Size } from '../../geometry/shapes.ts';
import { PRINT_PIXEL } from '../../model/length.ts';
import { drawPages, type Raster } from '../raster.ts';
import type { InkTable } from './ink-table.ts';
import { type PlatePicture, platePicture } from './plate-picture.ts';

export interface FlatPatch {
  rect: Rect;
  /** Just where something see-through paints, so that the text and lines round it stay sharp. */
  clip: Path;
  /** Nothing of `rect` is clipped. */
  isWhole: boolean;
  picture: PlatePicture;
}

/** A patch is made of squares of four pixels at 300 dpi. */
export const CELL = 4 * PRINT_PIXEL;

/** The PDF's first page has what is see-through, alone. Its second has all that shows there. */
export async function drawPatch(
  pdf: Uint8Array,
  rect: Rect,
  perCell: number,
  table: InkTable,
): Promise<FlatPatch | undefined> {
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
  return { rect, clip, isWhole: !painted.includes(0), picture: await platePicture(colors, size, table) };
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
