import { type Color, channels, lightness, mix, toHex } from '../../model/color.ts';
import type { Mark } from '../../model/face/face.ts';
import type { ColorStop } from '../../model/face/paint.ts';
import { memoized } from '../../support/memoized.ts';
import type { Inks } from '../inks.ts';
import { type InkTable, NODES, STEP, separate, thin, totalAt } from './ink-table.ts';
import { inksOf, labOf, looksOf, type Profile } from './profile.ts';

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

export const isDark = (color: Color) => lightness(color) <= DARK;

export function isNeutral(color: Color): boolean {
  const levels = channels(color);
  return Math.max(...levels) - Math.min(...levels) <= (isDark(color) ? SPREAD.dark : SPREAD.light);
}

/** Levels of ink run from 0 to 255. */
export class Separation {
  /** Through the profile. */
  readonly process = this.#inks((color) => [...this.separate(Uint8Array.from(channels(color)))]);
  /** For greys: black ink alone. */
  readonly black = this.#inks((color) => [0, 0, 0, this.blackFor(color)]);
  readonly table: InkTable;
  readonly #greys: Uint8Array;

  private constructor(
    readonly profile: Profile,
    readonly limit: number,
    table: Uint8Array,
    greys: Uint8Array,
  ) {
    const shared = new SharedArrayBuffer(table.length);
    new Uint8Array(shared).set(table);
    this.table = { nodes: new Int32Array(shared), limit };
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

  separate(colors: Uint8Array): Uint8Array {
    return separate(colors, this.table);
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
