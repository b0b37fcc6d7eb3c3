import type { Size } from '../../geometry/shapes.ts';
import { INCH, MM, PRINT_PIXEL } from '../../model/length.ts';

const USUAL = Object.entries({ '0.125in': 0.125 * INCH, '0.12in': 0.12 * INCH, '3mm': 3 * MM });
/** Shops round a metric card to whole pixels, or to hundredths of an inch. */
const ROUNDING = PRINT_PIXEL;
/** A quarter of an inch, in pixels at 300 dpi. One shop rounds a card and its bleed up to a multiple of it. */
const QUARTER = 75;

/** The bleed, as it would be typed, of a picture that has just the pixels of a card with bleed at 300, 600 or 1200 dpi. */
export function bleedWithin(pixels: Size, card: Size): string | undefined {
  for (const times of [1, 2, 4]) {
    const [width, height] = [pixels.width / times, pixels.height / times];
    const spare = [(width * PRINT_PIXEL - card.width) / 2, (height * PRINT_PIXEL - card.height) / 2];
    const miss = (bleed: number) => Math.max(...spare.map((side) => Math.abs(side - bleed)));
    const [typed, bleed] = USUAL.reduce((best, next) => (miss(next[1]) < miss(best[1]) ? next : best));
    if (miss(bleed) <= ROUNDING) return typed;
    if (width % QUARTER === 0 && height % QUARTER === 0 && spare.every((side) => side > 3 * MM && side < 4.2 * MM))
      return `${(Math.min(...spare) / MM).toFixed(1)}mm`;
  }
  return undefined;
}
