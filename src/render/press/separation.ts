// Every colour goes through one table, as a vector or as a pixel, so that no seam shows between the two.
import { type Color, channels, lightness, mix, toHex } from '../../model/color.ts';
import type { Mark } from '../../model/face/face.ts';
import type { ColorStop } from '../../model/face/paint.ts';
import { memoized } from '../../support/memoized.ts';
import { sum } from '../../support/numbers.ts';
import type { Inks } from '../inks.ts';
import { inksOf, labOf, looksOf, type Profile } from './profile.ts';

/** The table has a node at every fifth level of red, green and blue. */
const STEP = 5;
const NODES = 255 / STEP + 1;
const RICH_BLACK = [153, 102, 102, 255];
/** A colour with no channel over this starts to become the rich black. */
const NEAR_BLACK = 64;
/** A grey's channels differ by this much at most. A dark one may be further off, and still pass for black. */
const SPREAD = { light: 10, dark: 20 };
const DARK = 0.35;
/** What is darker is solid black, since a screen would fray small letters. */
const SOLID = 0.22;
/** Ink does not run straight where RGB does, so each run of a gradient is cut into so many. */
const GRADIENT_STEPS = 32;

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

export const isDark = (color: Color) => lightness(color) <= DARK;

export function isNeutral(color: Color): boolean {
  const levels = channels(color);
  return Math.max(...levels) - Math.min(...levels) <= (isDark(color) ? SPREAD.dark : SPREAD.light);
}

/** Takes `excess` from cyan, magenta and yellow alike. */
export function thin(inks: Uint8Array, at: number, excess: number): void {
  const colored = (inks[at] as number) + (inks[at + 1] as number) + (inks[at + 2] as number);
  const share = Math.max(0, 1 - excess / colored);
  for (let ink = at; ink < at + 3; ink++) inks[ink] = Math.floor((inks[ink] as number) * share);
}

export const totalAt = (inks: Uint8Array, at: number) =>
  (inks[at] as number) + (inks[at + 1] as number) + (inks[at + 2] as number) + (inks[at + 3] as number);

/** Levels of ink run from 0 to 255. */
export class Separation {
  /** Through the profile. */
  readonly process = this.#inks((color) => [...this.separate(Uint8Array.from(channels(color)))]);
  /** For greys: black ink alone. */
  readonly black = this.#inks((color) => [0, 0, 0, this.blackFor(color)]);
  readonly #table: Int32Array;
  readonly #greys: Uint8Array;

  private constructor(
    readonly profile: Profile,
    /** The most that the four levels may come to. */
    readonly limit: number,
    table: Uint8Array,
    greys: Uint8Array,
  ) {
    this.#table = new Int32Array(new Uint8Array(table).buffer);
    this.#greys = greys;
  }

  static async of(profile: Profile, percent: number): Promise<Separation> {
    const limit = Math.floor((percent * 255) / 100);
    const nodes = new Uint8Array(3 * NODES ** 3);
    for (let node = 0; node < NODES ** 3; node++) {
      nodes[3 * node] = STEP * Math.floor(node / NODES ** 2);
      nodes[3 * node + 1] = STEP * (Math.floor(node / NODES) % NODES);
      nodes[3 * node + 2] = STEP * (node % NODES);
    }
    const tints = Uint8Array.from({ length: 4 * 256 }, (_, at) => (at % 4 === 3 ? at >> 2 : 0));
    const [table, greys] = await Promise.all([inksOf(nodes, profile), looksOf(tints, profile)]);
    for (let node = 0, at = 0; at < table.length; node += 3, at += 4) {
      // The built-in profile's black is mostly yellow under the K, which is olive on a real press.
      const brightest = Math.max(nodes[node] as number, nodes[node + 1] as number, nodes[node + 2] as number);
      const richness = profile.path ? 0 : 1 - brightest / NEAR_BLACK;
      if (richness > 0)
        for (const [ink, level] of RICH_BLACK.entries())
          table[at + ink] = (table[at + ink] as number) * (1 - richness) + level * richness;
      const excess = totalAt(table, at) - limit;
      if (excess <= 0) continue;
      // Black makes up for the depth that the others lose.
      const added = Math.min(255 - (table[at + 3] as number), excess >> 2);
      (table[at + 3] as number) += added;
      thin(table, at, excess + added);
    }
    // Bare paper stays bare, whatever the profile's rounding.
    table.fill(0, table.length - 4);
    return new Separation(profile, limit, table, greys);
  }

  /** RGB pixels to CMYK, by the four nearest nodes. Rounding down keeps each under the limit, as the nodes are. */
  separate(colors: Uint8Array): Uint8Array {
    const table = this.#table;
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
        const levels = table[node + (step >> 3)] as number;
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

  /** The tint of black that is as light as a grey. */
  blackFor(color: Color): number {
    const wanted = lightness(color);
    if (wanted <= SOLID) return 255;
    let level = 0;
    while (level < 255 && (this.#greys[3 * level + 1] as number) > 255 * wanted + 0.5) level++;
    return level;
  }

  /** What each colour will look like, and how far that is from it (CIE76). */
  async proofs(colors: readonly Color[]): Promise<{ color: Color; printed: Color; shift: number }[]> {
    const wanted = Uint8Array.from(colors.flatMap(channels));
    const printed = await looksOf(this.separate(wanted), this.profile);
    const [before, after] = await Promise.all([labOf(wanted), labOf(printed)]);
    return colors.map((color, index) => ({
      color,
      printed: toHex([...printed.subarray(3 * index, 3 * index + 3)]),
      shift: Math.hypot(...[0, 1, 2].map((axis) => Number(before[3 * index + axis]) - Number(after[3 * index + axis]))),
    }));
  }

  #inks(inksFor: (color: Color) => number[]): Inks {
    const known = new Map<Color, number[]>();
    const levelsOf = (color: Color) => {
      if (!known.has(color))
        known.set(
          color,
          inksFor(color).map((level) => Math.floor((level * 1e5) / 255) / 1e5),
        );
      return known.get(color) as number[];
    };
    return {
      space: 'DeviceCMYK',
      levelsOf,
      fill: (color) => `${levelsOf(color).join(' ')} k `,
      stroke: (color) => `${levelsOf(color).join(' ')} K `,
      stopsOf: finerStops,
      keyOf: memoized((_: readonly Mark[]) => Symbol()),
    };
  }
}

const finerStops = memoized((stops: readonly ColorStop[]): ColorStop[] =>
  stops.flatMap((to, index) => {
    const from = stops[index - 1];
    if (!from || from.color === to.color) return to;
    const steps = Math.ceil(GRADIENT_STEPS * Math.sqrt(to.at - from.at)) || 1;
    return Array.from({ length: steps }, (_, step) => {
      const share = (step + 1) / steps;
      return { at: from.at + (to.at - from.at) * share, color: mix(from.color, to.color, share) };
    });
  }),
);
