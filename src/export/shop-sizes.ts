import { type Size, turned } from '../geometry/shapes.ts';
import { MM } from '../model/length.ts';
import { CARD_SIZES, formatSize, parseSize } from '../model/size.ts';

export type ShopId = 'mpc' | 'tgc';
type Sides = readonly [width: number, height: number];

/** Pixels at 300 dpi, with bleed. Not every one is its trim plus a fixed margin, so none is computed. */
const PIXELS: Record<string, Partial<Record<ShopId, Sides>>> = {
  poker: { tgc: [825, 1125], mpc: [822, 1122] },
  'euro-poker': { tgc: [825, 1125], mpc: [816, 1110] },
  bridge: { tgc: [750, 1125], mpc: [747, 1122] },
  tarot: { tgc: [900, 1500], mpc: [897, 1497] },
  american: { tgc: [750, 1125], mpc: [732, 1101] },
  'mini-american': { mpc: [555, 816] },
  '44mm x 67mm': { mpc: [591, 864] },
  mini: { tgc: [600, 825], mpc: [597, 822] },
  micro: { tgc: [450, 600], mpc: [447, 597] },
  'small-square': { tgc: [825, 825], mpc: [822, 822] },
  'euro-square': { tgc: [900, 900], mpc: [897, 897] },
  square: { tgc: [1125, 1125], mpc: [1122, 1122] },
  business: { tgc: [675, 1125], mpc: [672, 1122] },
  '3.5in x 5in': { mpc: [1122, 1572] },
  '3.5in x 5.5in': { tgc: [1125, 1725] },
  '3.5in x 5.75in': { mpc: [1122, 1797] },
};

/** Pixels from a picture's side, and from its top, to its safe zone. */
const UNSAFE: Record<ShopId, { usual: Sides } & Record<string, Sides>> = {
  mpc: { usual: [72, 72] },
  tgc: { usual: [75, 75], american: [82, 86], 'euro-poker': [77, 79] },
};

/** Forgives a size that was rounded to a tenth of a millimetre. */
const CLOSE_ENOUGH = 0.2 * MM;

export interface Stock {
  /** What to type as `size`, with its sides where that is a name. */
  label: string;
  pixels: Size;
  /** The pixels in the middle that are sure to be on the card. */
  safe: Size;
  /** The larger of the differences in width and height. */
  gap: number;
  isExact: boolean;
}

const upright = (size: Size) => (size.width > size.height ? turned(size) : size);

/** The shop's sizes, nearest to `size` first. Either way up counts as the same. */
export function stockNearest(size: Size, shop: ShopId): Stock[] {
  const wanted = upright(size);
  return Object.entries(PIXELS)
    .flatMap(([name, { [shop]: sides }]) => {
      if (!sides) return [];
      const trim = upright(parseSize(name));
      const gap = Math.max(Math.abs(trim.width - wanted.width), Math.abs(trim.height - wanted.height));
      const label = name in CARD_SIZES ? `${name} (${formatSize(trim)})` : name;
      const [[width, height], [side, top]] = [sides, UNSAFE[shop][name] ?? UNSAFE[shop].usual];
      const safe = { width: width - 2 * side, height: height - 2 * top };
      return { label, pixels: { width, height }, safe, gap, isExact: gap <= CLOSE_ENOUGH };
    })
    .sort((a, b) => a.gap - b.gap);
}
