import { insetPath } from '../../geometry/outlines.ts';
import type { Path, Rect } from '../../geometry/shapes.ts';
import { chained, inset, inverted, polygon, reachPast, rectOf, rectPath } from '../../geometry/shapes.ts';
import { memoized } from '../../support/memoized.ts';
import { alpha, opaque } from '../color.ts';
import type { Placement } from '../sheet.ts';
import { type BleedBand, DRIFT, patchesOf, UNDERLAP } from './bleed-patches.ts';
import type { CutEdge, Enclosure } from './cut-edge.ts';
import { coatOfPicture, coatsOf, cutEdgeOf, isSolidPicture, mayMeet, mayOverlap, settingWithin } from './cut-edge.ts';
import { type Face, type Group, MAX_BLEED, type Mark, type Shape, TOUCHING } from './face.ts';
import { isRectangle } from './face-edge.ts';
import { bareBounds } from './mark-bounds.ts';
import { isOpaque } from './paint.ts';
import type { Bitmap, Picture } from './picture.ts';

const ON_FACE: Enclosure = { clips: [] };

interface Bleeding extends BleedBand {
  /** For a shaped Face: all that is outside it, since a streak from one side of a notch could cross to the other. */
  outside?: Path;
  /** What has been made of each shape that lies straight on such a Face. */
  shapes: WeakMap<Mark, Mark[] | undefined>;
  bitmaps: ReadonlyMap<Picture, Bitmap>;
}

const known = new WeakMap<Face, { width: number; marks: readonly Mark[] }>();
/** Pieces of one kind share their edge, and often their ground and rim. */
const alongEdge = memoized((_: CutEdge) => new Map<string, Omit<Bleeding, 'bitmaps'>>());

/**
 * A placed Face's marks, with whatever stops at its cut carried on into its bleed: paint straight out, and a picture as its mirror
 * image. Each addition lies just under what it carries on, so nothing changes inside the cut.
 */
export function bledMarks(placement: Placement, bitmaps: Bleeding['bitmaps']): readonly Mark[] {
  const { face, clip } = placement;
  const bleed = Math.max(...reachPast(placement, clip));
  if (bleed <= TOUCHING) return face.marks;
  // A rectangle is clipped to its bleed, corners and all.
  const width = face.outline?.length ? Math.round(bleed * 100) / 100 : 1.5 * MAX_BLEED;
  let found = known.get(face);
  if (found?.width !== width) {
    found = { width, marks: withStreaks(face.marks, ON_FACE, { ...bleedingOf(face, width), bitmaps }) };
    known.set(face, found);
  }
  return found.marks;
}

function bleedingOf(face: Face, width: number): Omit<Bleeding, 'bitmaps'> {
  const edge = cutEdgeOf(face);
  const key = `${width} ${face.width} ${face.height}`;
  const found = alongEdge(edge).get(key) ?? {
    edge,
    width,
    outside: face.outline?.length ? outsideOf(face, edge) : undefined,
    shapes: new WeakMap(),
  };
  alongEdge(edge).set(key, found);
  return found;
}

function outsideOf(face: Face, { loops }: CutEdge): Path {
  const { x, y, width, height } = inset(rectOf(face), -2 * MAX_BLEED);
  const rings = loops.map((sides) => polygon(sides.flatMap(({ lines }) => lines.map(({ from }) => from))));
  const anticlockwise = rectPath({ x: x + width, y, width: -width, height });
  return [...anticlockwise, ...rings.flatMap((ring) => insetPath(ring, UNDERLAP))];
}

/** The same array, if nothing in it stops at the cut. */
function withStreaks(marks: readonly Mark[], setting: Enclosure, bleeding: Bleeding): readonly Mark[] {
  let changed: Mark[] | undefined;
  for (const [index, mark] of marks.entries()) {
    const mayStop = mayMeet(mark, setting, bleeding.edge, bleeding.edge.skin) && !isDrawnBled(mark, setting, bleeding);
    const bled = mayStop && bleedOnce(mark, setting, bleeding);
    if (bled) changed ??= marks.slice(0, index);
    changed?.push(...(bled || [mark]));
  }
  return changed ?? marks;
}

/** The usual case, which is quick to tell: an upright box or picture on a card, well past each side that it reaches. */
function isDrawnBled(mark: Mark, { matrix, clips }: Enclosure, { edge: { region, skin }, outside }: Bleeding): boolean {
  const isBox =
    mark.kind === 'shape'
      ? !mark.stroke && !mark.cast && isRectangle(mark.path)
      : isArt(mark) && mark.clip && isRectangle(mark.clip);
  if (outside || matrix || clips.length > 0 || !isBox) return false;
  const trim = rectOf({ width: region.right, height: region.bottom });
  return reachPast(trim, bareBounds(mark) as Rect).every((past) => past > DRIFT || past < -skin);
}

function bleedOnce(mark: Mark, setting: Enclosure, bleeding: Bleeding): Mark[] | undefined {
  if (mark.kind !== 'shape' || setting !== ON_FACE) return bleedOne(mark, setting, bleeding);
  if (!bleeding.shapes.has(mark)) bleeding.shapes.set(mark, bleedOne(mark, setting, bleeding));
  return bleeding.shapes.get(mark);
}

function bleedOne(mark: Mark, setting: Enclosure, bleeding: Bleeding): Mark[] | undefined {
  if (mark.kind === 'group' && !mark.role && !mark.shared && !mark.modules && !mark.unbent) {
    const within = settingWithin(mark, setting);
    // A clip that stops at the cut would hide what is added inside it.
    if (!mark.clip || patchesOf({ areas: within.clips.slice(-1) }, false, bleeding).length === 0) {
      const marks = withStreaks(mark.marks, within, bleeding);
      return marks === mark.marks ? undefined : [{ ...mark, marks }];
    }
  }
  if (mark.kind === 'shape' && typeof mark.fill === 'string' && !isOpaque(mark.fill) && !mark.stroke && !mark.cast) {
    // Faded together, it and its streaks can overlap, and so have no seam.
    const marks = bleedOne({ ...mark, fill: opaque(mark.fill) }, setting, bleeding);
    return marks && [{ kind: 'group', marks, opacity: alpha(mark.fill) }];
  }
  const marks = streaksFrom(mark, setting, bleeding, true);
  if (marks.length === 0) return undefined;
  const streaks: Group = { kind: 'group', marks, clip: bleeding.outside };
  return [setting.matrix ? { kind: 'group', marks: [streaks], transform: inverted(setting.matrix) } : streaks, mark];
}

const isArt = (mark: Mark): mark is Group & { role: 'art' | 'kept-art' } =>
  mark.kind === 'group' && (mark.role === 'art' || mark.role === 'kept-art');

/** What carries a mark on, in the Face's coordinates. */
function streaksFrom(mark: Mark, setting: Enclosure, bleeding: Bleeding, isSolid: boolean): Mark[] {
  if (mark.kind === 'shape') return streaksOfShape(mark, setting, bleeding, isSolid);
  if (mark.kind !== 'group' || mark.unbent || mark.name !== undefined) return [];
  if (isArt(mark) || (mark.role === 'icon' && isSolidPicture(mark))) {
    const patches = patchesOf(coatOfPicture(mark, setting), isSolid && mayOverlap(mark, bleeding.bitmaps), bleeding);
    return patches.map(({ loops, mirror }) => ({
      kind: 'group',
      marks: [mark],
      clip: loops.flatMap(polygon),
      transform: setting.matrix ? chained(mirror, setting.matrix) : mirror,
    }));
  }
  const [within, { edge }, { opacity = 1 }] = [settingWithin(mark, setting), bleeding, mark];
  const marks = mark.marks.flatMap((inner) =>
    mayMeet(inner, within, edge, edge.skin) ? streaksFrom(inner, within, bleeding, isSolid && opacity === 1) : [],
  );
  return opacity < 1 && marks.length > 0 ? [{ kind: 'group', marks, opacity }] : marks;
}

function streaksOfShape(shape: Shape, setting: Enclosure, bleeding: Bleeding, isSolid: boolean): Shape[] {
  // A blurred shadow spreads past the cut by itself, and a shaped Face's ground is drawn with its bleed.
  if (shape.cast?.blur || (shape.fill === shape.stroke && (shape.strokeWidth ?? 0) >= 2 * bleeding.width - TOUCHING))
    return [];
  const { fill, stroke } = coatsOf(shape, setting);
  const isRimSolid = !shape.stroke || (isOpaque(shape.stroke) && !shape.dash);
  return [fill, shape.dash ? undefined : stroke].flatMap((coat): Shape[] => {
    if (!coat?.paint) return [];
    const { paint } = coat;
    const patches = patchesOf(coat, isSolid && isRimSolid && isOpaque(paint), bleeding);
    if (patches.length === 0) return [];
    const path = patches.flatMap(({ loops }) => loops.flatMap(polygon));
    const fill = typeof paint === 'string' ? paint : { ...paint, matrix: chained(setting.matrix, paint.matrix) };
    return [{ kind: 'shape', role: 'tint', path, fill }];
  });
}
