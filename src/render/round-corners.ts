import type { Raster } from './raster.ts';

/**
 * Makes the corners of four-channel rows clear. A clip would soften each mark's edge by itself, and so let the white
 * under a dark card show as a rim.
 */
export function roundCorners(rows: Uint8Array, { width, height, lead }: Raster, radius: number): Uint8Array {
  for (let y = 0; y < radius; y++) {
    for (let x = 0; x < radius; x++) {
      const inside = radius - Math.hypot(radius - x - 0.5, radius - y - 0.5);
      const alpha = Math.round(255 * Math.min(1, Math.max(0, inside + 0.5)));
      for (const row of [y, height - 1 - y])
        for (const column of [x, width - 1 - x]) rows[row * (lead + 4 * width) + lead + 4 * column + 3] = alpha;
    }
  }
  return rows;
}
