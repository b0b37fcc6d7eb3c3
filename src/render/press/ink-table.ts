// Every colour goes through one table, as a vector or as a pixel, so that no seam shows between the two.
import { sum } from '../../support/numbers.ts';

export interface InkTable {
  /** Four levels of ink each, in memory that all threads share. */
  nodes: Int32Array;
  /** The most that the four levels may come to. */
  limit: number;
}

/** The table has a node at every fifth level of red, green and blue. */
export const STEP = 5;
export const NODES = 255 / STEP + 1;

/** A colour's place is its cube's first node, and below that in `PLACE_BITS`, where it lies in the cube. */
const PLACE_BITS = 7;
const PLACE_MASK = 2 ** PLACE_BITS - 1;
const placesAlong = (axis: number) =>
  Int32Array.from(
    { length: 256 },
    (_, level) => ((Math.floor(level / STEP) * NODES ** axis) << PLACE_BITS) + (level % STEP) * STEP ** axis,
  );
const [BLUE_PLACES, GREEN_PLACES, RED_PLACES] = [placesAlong(0), placesAlong(1), placesAlong(2)];

/** For each place in a cube, its four nearest nodes: how far on each is in the table, and in the last three bits its weight. */
const CORNERS = Int32Array.from(
  Array.from({ length: STEP ** 3 }, (_, place) => {
    const axes = [0, 1, 2]
      .map((axis) => ({ along: Math.floor(place / STEP ** axis) % STEP, stride: NODES ** axis }))
      .sort((a, b) => b.along - a.along);
    return [0, 1, 2, 3].map((corner) => {
      const weight = (axes[corner - 1]?.along ?? STEP) - (axes[corner]?.along ?? 0);
      // A node past the end of the table has no weight.
      return weight && (sum(axes.slice(0, corner).map(({ stride }) => stride)) << 3) + weight;
    });
  }).flat(),
);
const MEANS = Uint8Array.from({ length: 255 * STEP + 1 }, (_, total) => total / STEP);

/** RGB pixels to CMYK, by the four nearest nodes. Rounding down keeps each under the limit, as the nodes are. */
export function separate(colors: Uint8Array, { nodes }: InkTable): Uint8Array {
  const inks = new Int32Array(colors.length / 3);
  for (let pixel = 0, at = 0; pixel < inks.length; pixel++) {
    const place =
      (RED_PLACES[colors[at++] as number] as number) +
      (GREEN_PLACES[colors[at++] as number] as number) +
      (BLUE_PLACES[colors[at++] as number] as number);
    const node = place >> PLACE_BITS;
    // Two inks are summed at once, each in its half of a number.
    let cyanYellow = 0;
    let magentaBlack = 0;
    for (let corner = 4 * (place & PLACE_MASK), end = corner + 4; corner < end; corner++) {
      const step = CORNERS[corner] as number;
      const levels = nodes[node + (step >> 3)] as number;
      cyanYellow = (cyanYellow + Math.imul(levels & 0xff00ff, step & 7)) | 0;
      magentaBlack = (magentaBlack + Math.imul((levels >> 8) & 0xff00ff, step & 7)) | 0;
    }
    inks[pixel] =
      (MEANS[cyanYellow & 0xffff] as number) |
      ((MEANS[magentaBlack & 0xffff] as number) << 8) |
      ((MEANS[cyanYellow >> 16] as number) << 16) |
      ((MEANS[magentaBlack >> 16] as number) << 24);
  }
  return new Uint8Array(inks.buffer);
}

/** Takes `excess` from cyan, magenta and yellow alike. */
export function thin(inks: Uint8Array, at: number, excess: number): void {
  const colored = (inks[at] as number) + (inks[at + 1] as number) + (inks[at + 2] as number);
  const share = Math.max(0, 1 - excess / colored);
  for (let ink = at; ink < at + 3; ink++) inks[ink] = Math.floor((inks[ink] as number) * share);
}

export const totalAt = (inks: Uint8Array, at: number) =>
  (inks[at] as number) + (inks[at + 1] as number) + (inks[at + 2] as number) + (inks[at + 3] as number);
