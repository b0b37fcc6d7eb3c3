// A Face's marks as a plain list, in which each can be put elsewhere in the order, or left out.
import { type Extent, extentsMeet, grownExtent, middleOf, movedExtent, regionOf } from '../../geometry/region.ts';
import {
  around,
  boundsOf,
  chained,
  inset,
  intersection,
  inverted,
  type Matrix,
  type Path,
  type Rect,
  rectPath,
} from '../../geometry/shapes.ts';
import { alpha } from '../../model/color.ts';
import { hasEffect, spreadOf } from '../../model/face/effects.ts';
import type { Group, Mark } from '../../model/face/face.ts';
import { bareBounds } from '../../model/face/mark-bounds.ts';
import { isOpaque, type Paint } from '../../model/face/paint.ts';
import type { Bitmap, Picture } from '../../model/face/picture.ts';
import { memoized } from '../../support/memoized.ts';
import type { Painter } from '../painter.ts';
import { type AreaPart, silhouetteOf } from '../silhouette.ts';
import { type Underlay, underlaysOf } from '../text-effects.ts';

type BitmapsByPicture = ReadonlyMap<Picture, Bitmap>;

/** A group that clips or moves what is in it. `matrix` takes that on to the Face. */
interface Nest extends Pick<Group, 'clip' | 'transform'> {
  matrix?: Matrix;
}

/** One thing that is painted. Its extent is on the Face. */
export interface Coat extends Extent {
  mark: Mark | (Underlay & { kind: 'underlay' });
  /** From the outside in. */
  nests: readonly Nest[];
  isSeeThrough: boolean;
  /** It is a part of a QR code. */
  isCode?: boolean;
}

export const extentOfRect = ({ x, y, width, height }: Rect): Extent => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});
export const rectOfExtent = ({ left, top, right, bottom }: Extent): Rect => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});
export const sharedExtent = (a: Extent, b: Extent) => extentOfRect(intersection(rectOfExtent(a), rectOfExtent(b)));
export const matrixOf = ({ nests }: Pick<Coat, 'nests'>) => nests.at(-1)?.matrix;

/** An extent of the Face, in the coordinates that `matrix` takes there. */
export const inOwnUnits = (extent: Extent, matrix?: Matrix) => movedExtent(extent, matrix && inverted(matrix));

const pathBounds = memoized((path: Path) => boundsOf(path));

function boundsOfParts(parts: readonly AreaPart[]): Rect | undefined {
  const rects = parts.map(({ path, at = { x: 0, y: 0 }, reach }) => {
    const rect = inset(pathBounds(path), -reach);
    return { ...rect, x: rect.x + at.x, y: rect.y + at.y };
  });
  return rects.length > 0 ? rects.reduce(around) : undefined;
}

/** Every paint in a mark; a picture's is undefined. */
export function paintsIn(mark: Coat['mark']): (Paint | undefined)[] {
  if (mark.kind === 'group') return paintsInAll(mark.marks);
  if (mark.kind === 'shape') return [mark.fill ?? [], mark.stroke ?? []].flat();
  return [mark.kind === 'image' ? undefined : mark.color];
}

const paintsInAll = memoized((marks: readonly Mark[]) => [...new Set(marks.flatMap(paintsIn))]);

/** Whether marks are vectors that hide what is under them, and nothing else. */
export const areSolid = memoized((marks: readonly Mark[]): boolean =>
  marks.every((mark) => {
    if (hasEffect(mark)) return false;
    if (mark.kind === 'group') return (mark.opacity ?? 1) === 1 && areSolid(mark.marks);
    return !(mark.kind === 'shape' && mark.cast?.blur) && paintsIn(mark).every((paint) => paint && isOpaque(paint));
  }),
);

/** What shows within `page`, from the bottom up. */
export function coatsOf(marks: readonly Mark[], page: Extent, bitmaps: BitmapsByPicture): Coat[] {
  const coats: Coat[] = [];
  const walk = (siblings: readonly Mark[], nests: readonly Nest[], within: Extent, isCode = false) => {
    const matrix = matrixOf({ nests });
    const add = (mark: Coat['mark'], bounds: Rect | undefined, isSeeThrough: boolean, inside = nests) => {
      const extent = bounds && movedExtent(extentOfRect(bounds), matrixOf({ nests: inside }));
      const isClear = paintsIn(mark).every((paint) => typeof paint === 'string' && alpha(paint) === 0);
      if (extent && !isClear && extentsMeet(extent, within))
        coats.push({ ...sharedExtent(extent, within), mark, nests: inside, isSeeThrough, isCode });
    };
    const addUnderlay = (underlay: Underlay, inside = nests) => {
      const { patches, blur, color } = underlay;
      const bounds = boundsOfParts(patches);
      add(
        { ...underlay, kind: 'underlay' },
        bounds && inset(bounds, -spreadOf(blur)),
        !!blur || alpha(color) < 1,
        inside,
      );
    };
    const addGroup = (group: Group) => {
      const { clip, transform, opacity = 1, shared, modules, unbent } = group;
      if (opacity < 1 || (shared && areSolid(group.marks))) {
        if (opacity > 0) add(group, bareBounds(group), opacity < 1);
      } else if (unbent) {
        const turns = new Map((group.marks as Group[]).map((letter) => [letter.marks[0] as Mark, letter.transform]));
        for (const underlay of [...underlaysOf([...turns.keys()], bitmaps, turns).values()].flat())
          addUnderlay(underlay);
        const bare = [...turns].map(([mark, turn]): Group => {
          const plain =
            mark.kind === 'text' || mark.kind === 'group' ? { ...mark, stroke: undefined, shadow: undefined } : mark;
          return { kind: 'group', marks: [plain], transform: turn };
        });
        walk(bare, nests, within);
      } else {
        const nest = { clip, transform, matrix: transform ? chained(matrix, transform) : matrix };
        const shown = clip ? movedExtent(regionOf(clip), matrix) : within;
        if (extentsMeet(shown, within))
          walk(
            group.marks,
            clip || transform ? [...nests, nest] : nests,
            sharedExtent(shown, within),
            modules !== undefined,
          );
      }
    };
    const underlays = siblings.some(hasEffect) ? underlaysOf(siblings, bitmaps) : undefined;
    for (const [index, mark] of siblings.entries()) {
      for (const underlay of underlays?.get(index) ?? []) addUnderlay(underlay);
      if (mark.kind === 'group') addGroup(mark);
      else if (mark.kind === 'text') add(mark, boundsOfParts(silhouetteOf(mark, bitmaps)), alpha(mark.color) < 1);
      else if (mark.kind === 'image') add(mark, mark, bitmaps.get(mark.picture)?.alpha !== undefined);
      else if (mark.cast && typeof mark.fill === 'string') {
        const patches = [{ path: mark.path, isFilled: true, reach: 0 }];
        addUnderlay({ patches, color: mark.fill, blur: mark.cast.blur, holes: [{ path: mark.cast.by }] });
      } else {
        // A border may be black ink alone, or see-through, where its fill is not.
        const isBoth = mark.fill && mark.stroke && !(mark.fill === mark.stroke && isOpaque(mark.fill));
        for (const part of isBoth
          ? [
              { ...mark, stroke: undefined },
              { ...mark, fill: undefined },
            ]
          : [mark])
          add(part, bareBounds(part), !areSolid([part]));
      }
    }
  };
  walk(marks, [], page);
  return coats;
}

/** How much of an extent of the Face a coat paints. Where that is hard to tell, it is `some`. */
export function coverOf(coat: Coat, extent: Extent): 'all' | 'some' | 'none' {
  if (!extentsMeet(coat, extent)) return 'none';
  const { mark, nests } = coat;
  const filling = (path: Path, matrix?: Matrix, reach = 0, isFilled = true, evenOdd = false) => {
    // What only touches an edge is not across it.
    const own = inOwnUnits(grownExtent(extent, -0.02), matrix);
    if (regionOf(path).mayCross(own, reach)) return 'some';
    const { x, y } = middleOf(own);
    return isFilled && regionOf(path).holds(x, y, evenOdd) ? 'all' : 'none';
  };
  const covers = nests.map(({ clip }, depth) => (clip ? filling(clip, nests[depth - 1]?.matrix) : 'all'));
  if (mark.kind === 'shape') {
    const reach = mark.stroke ? 0.75 * (mark.strokeWidth ?? 1) : 0;
    covers.push(filling(mark.path, matrixOf(coat), reach, mark.fill !== undefined, mark.evenOdd));
  } else covers.push(mark.kind === 'image' ? filling(rectPath(mark), matrixOf(coat)) : 'some');
  return covers.includes('none') ? 'none' : covers.includes('some') ? 'some' : 'all';
}

/** Paints coats in turn, each in its nests. */
export function paintCoats<T extends Pick<Coat, 'nests'>>(
  painter: Painter,
  coats: readonly T[],
  paint: (coat: T) => void,
): void {
  let open: readonly Nest[] = [];
  for (const coat of coats) {
    let kept = 0;
    while (kept < open.length && open[kept] === coat.nests[kept]) kept++;
    painter.content += 'Q\n'.repeat(open.length - kept);
    open = coat.nests;
    for (const nest of open.slice(kept)) painter.enter(nest);
    paint(coat);
  }
  painter.content += 'Q\n'.repeat(open.length);
}

export function paintCoat(painter: Painter, { mark }: Pick<Coat, 'mark'>): void {
  if (mark.kind === 'underlay') painter.underlay(mark);
  else painter.plain([mark]);
}
