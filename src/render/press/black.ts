// Which marks are black ink alone, and which of those overprint.
import { contains, distance } from '../../geometry/collide.ts';
import { flatten } from '../../geometry/outlines.ts';
import type { Extent } from '../../geometry/region.ts';
import { boundsOf, type Path, type Point, polyline, type Rect } from '../../geometry/shapes.ts';
import type { Color } from '../../model/color.ts';
import { MM } from '../../model/length.ts';
import { memoized } from '../../support/memoized.ts';
import { sum } from '../../support/numbers.ts';
import { type Coat, coverOf, inOwnUnits, matrixOf, paintsIn } from './coats.ts';
import { LOAD_CELL, type PlatePicture } from './plate-picture.ts';
import { isDark, isNeutral, type Separation } from './separation.ts';

/** A coat as it is printed. */
export interface InkedCoat extends Coat {
  picture?: PlatePicture;
  isBlack?: boolean;
  overprints?: boolean;
}

/** In anything thinner, plates that are a hair out of line show as coloured fringes. */
const THICKEST_RULE = MM;
const LARGEST_ICON = 12 * MM;

/** Twice its area over its perimeter, which for a bar or a ring is its width. */
const thicknessOf = memoized((path: Path): number => {
  let perimeter = 0;
  const areas = flatten(path).map((loop) =>
    Math.abs(
      sum(
        loop.map((to, index) => {
          const from = loop.at(index - 1) as Point;
          perimeter += distance(from, to);
          return from.x * to.y - to.x * from.y;
        }),
      ),
    ),
  );
  // Two loops are taken for a frame, where one is within the other.
  const area = areas.length === 2 && isFrame(path) ? Math.abs(Number(areas[0]) - Number(areas[1])) : sum(areas);
  return area / perimeter;
});

function isFrame(path: Path): boolean {
  const [a, b] = flatten(path).map((loop) => boundsOf(polyline(loop))) as [Rect, Rect];
  return contains(a, b) || contains(b, a);
}

function isFine(mark: Coat['mark'], scale: number): boolean {
  if (mark.kind === 'group') {
    const inner = scale * Math.hypot(mark.transform?.[0] ?? 1, mark.transform?.[1] ?? 0);
    return mark.marks.every((part) => isFine(part, inner));
  }
  if (mark.kind !== 'shape') return mark.kind === 'text';
  const thickness = (mark.fill ? thicknessOf(mark.path) : 0) + (mark.stroke ? (mark.strokeWidth ?? 1) : 0);
  return thickness * scale <= THICKEST_RULE;
}

/** The grey of a coat that is to be black ink alone. */
function greyOf(coat: Coat): Color | undefined {
  const { mark, left, top, right, bottom } = coat;
  const [color, ...others] = new Set(paintsIn(mark));
  if (typeof color !== 'string' || others.length > 0 || !isNeutral(color)) return undefined;
  if (mark.kind === 'text') return color;
  const [a, b] = matrixOf(coat) ?? [1, 0];
  const isIcon = mark.kind === 'group' && mark.role === 'icon' && Math.max(right - left, bottom - top) <= LARGEST_ICON;
  return isIcon || (isDark(color) && (coat.isCode || isFine(mark, Math.hypot(a, b)))) ? color : undefined;
}

/** Dark greys overprint, unless with the ink under them they would pass the limit. */
export function chooseBlacks(coats: readonly InkedCoat[], separation: Separation): void {
  for (const [index, coat] of coats.entries()) {
    const grey = greyOf(coat);
    if (!grey) continue;
    coat.isBlack = true;
    if (!isDark(grey)) continue;
    const room = separation.limit - separation.blackFor(grey);
    coat.overprints = true;
    for (let at = index - 1; at >= 0 && coat.overprints; at--) {
      const below = coats[at] as InkedCoat;
      const cover = below.isBlack ? 'none' : coverOf(below, coat);
      if (cover !== 'none' && loadOf(below, coat, separation) > room) coat.overprints = false;
      if (cover === 'all') break;
    }
  }
}

/** The most cyan, magenta and yellow that a coat has together, within an extent of the Face. */
function loadOf(coat: InkedCoat, extent: Extent, { process }: Separation): number {
  const { mark, picture } = coat;
  if (!picture || mark.kind !== 'image') {
    const colors = paintsIn(mark).flatMap((paint) =>
      typeof paint === 'object' ? process.stopsOf(paint.stops).map(({ color }) => color) : (paint ?? []),
    );
    return colors.reduce(
      (most, color) => Math.max(most, Math.round(255 * sum(process.levelsOf(color).slice(0, 3)))),
      0,
    );
  }
  const own = inOwnUnits(extent, matrixOf(coat));
  const cellAt = (share: number, pixels: number, slack: number) =>
    Math.floor(Math.max(0, Math.min(pixels - 1, share * pixels + slack)) / LOAD_CELL);
  const column = (x: number, slack: number) => cellAt((x - mark.x) / mark.width, picture.width, slack);
  const row = (y: number, slack: number) => cellAt((y - mark.y) / mark.height, picture.height, slack);
  const columns = Math.ceil(picture.width / LOAD_CELL);
  let most = 0;
  for (let y = row(own.top, -2); y <= row(own.bottom, 2); y++)
    most = Math.max(
      most,
      ...picture.loads.subarray(y * columns + column(own.left, -2), y * columns + column(own.right, 2) + 1),
    );
  return most;
}
