import { flatten } from '../geometry/outlines.ts';
import { regionOf } from '../geometry/region.ts';
import type { Point, Rect } from '../geometry/shapes.ts';
import { inset, rectPath } from '../geometry/shapes.ts';
import type { Color } from '../model/color.ts';
import { alpha, contrasting, fade, INK, lightness, mix, opaque, WHITE } from '../model/color.ts';
import type { Group, Mark, Shape } from '../model/face/face.ts';
import { FAINTEST } from '../model/face/face.ts';
import { markBounds } from '../model/face/mark-bounds.ts';
import type { Paint } from '../model/face/paint.ts';
import { meanColor } from '../model/face/paint.ts';
import { tintPicture } from '../model/face/picture.ts';
import { colorsOf } from '../scene/colors.ts';
import type { Rgba } from '../scene/sample.ts';
import { colorGap, colorOf, rgbaOf } from '../scene/sample.ts';
import { memoized } from '../support/memoized.ts';
import {
  ART,
  FAINT,
  GAP,
  isFaint,
  isGrey,
  isLesser,
  isPale,
  isPaper,
  LIGHTNESS,
  onPaper,
  paleTone,
  prominenceOf,
  toned,
} from './tones.ts';

/** As a share of an icon's size. */
const OUTLINE = 0.035;
const PLATE = 0.06;
const PLATE_GREY = '#d2d2d2';
const MUTED_INK = mix(INK, WHITE, 0.25);

/** An icon that stood out less than this stays a pale one. */
const LEAST_PROMINENCE = 0.35;

const EMOJI = /\p{Extended_Pictographic}/u;

const recolored = memoized((_: readonly Mark[]) => new Map<string, readonly Mark[]>());

const hasPixels = memoized((marks: readonly Mark[]): boolean =>
  marks.some((mark) => (mark.kind === 'group' ? hasPixels(mark.marks) : mark.kind === 'image' && !mark.picture.color)),
);

/** Why a light icon must stay light, and a dark one dark: its Face has a `rival` to it, or another Face may have. */
type KeptTone = 'rival' | 'alone';

/** An icon, for paper in place of `ground`. */
export function lightenIcon(icon: Group, ground: Rgba, tone?: KeptTone): Mark[] {
  if (!markBounds(icon)) return [icon];
  if (hasPixels(icon.marks)) return isPaper(ground) ? [icon] : [plateFor(icon, ground), icon];
  const known = recolored(icon.marks);
  const key = `${colorOf(ground)} ${ground === ART} ${icon.name === undefined} ${tone}`;
  const marks = known.get(key) ?? recolor(icon, ground, tone);
  known.set(key, marks);
  return [{ ...icon, marks }];
}

/** A picture's colours are not ours to change, so it keeps a pale scrap of its ground, on which white shows. */
function plateFor(icon: Group, ground: Rgba): Shape {
  const bounds = markBounds(icon) as Rect;
  const side = Math.min(bounds.width, bounds.height);
  const fill = mix(PLATE_GREY, colorOf(ground), 0.1);
  return { kind: 'shape', role: 'solid', path: rectPath(inset(bounds, -PLATE * side), side / 4), fill };
}

/** One colour is toned as a pip is. Several are a drawing, which stays as it is, with a line round what is pale. */
function recolor(icon: Group, ground: Rgba, tone?: KeptTone): readonly Mark[] {
  const colors = colorsOf(icon);
  if (new Set(colors.map(opaque)).size === 1 && !EMOJI.test(icon.name ?? '')) {
    const [color] = colors as [Color];
    const inInk = (ink: Color) => icon.marks.map((mark) => tinted(mark, ink));
    if (tone && !isFaint(opaque(color), ground)) {
      const isLight = lightness(color) > Math.max(LIGHTNESS.middle, ground === ART ? 0 : lightness(colorOf(ground)));
      return isLight ? outlined(icon, paleTone(color, tone === 'rival', 0.7)) : inInk(onPaper(color));
    }
    // Icons in text stand for values, so there a white one and a black one must not come out alike.
    const isLess =
      prominenceOf(opaque(color), ground) < LEAST_PROMINENCE ||
      (icon.name !== undefined && ground !== ART && isLesser(color, ground));
    if (isPaper(ground) && isPale(color) && colorGap(rgbaOf(color), ground) > GAP.seen) return inInk(color);
    if (!isPaper(ground) && isLess) return inInk(toned(opaque(color), ground, 1.2));
    // Darkened, yellow would be brown, and would swallow a label.
    return !isGrey(color) && contrasting(color) === INK ? outlined(icon, color) : inInk(onPaper(color));
  }
  if (isPaper(ground)) return icon.marks;
  const { width, height } = markBounds({ kind: 'group', marks: icon.marks }) as Rect;
  return mapLeaves(icon.marks, (mark, index, siblings) => {
    if (mark.kind !== 'shape') return mark;
    const color = mark.stroke ?? (mark.fill && meanColor(mark.fill));
    if (!color || !isPale(color) || isHighlight(mark, color, siblings.slice(0, index))) return mark;
    if (mark.stroke) return { ...mark, stroke: FAINT };
    return { ...mark, stroke: MUTED_INK, strokeWidth: OUTLINE * Math.max(width, height), join: 'round' };
  });
}

/** Whether a pale part shows against the drawing itself: it is a gloss mostly on other parts, or lies wholly on darker ones. */
function isHighlight({ path }: Shape, color: Color, under: readonly Mark[]): boolean {
  const isGloss = alpha(color) < 1;
  const grounds = under.filter((mark): mark is Shape => {
    const fill = mark.kind === 'shape' && mark.fill && meanColor(mark.fill);
    return Boolean(fill && alpha(fill) >= FAINTEST && (isGloss || !isPale(fill)));
  });
  const points = flatten(path).flat();
  const isOn = ({ x, y }: Point) => grounds.some((ground) => regionOf(ground.path).holds(x, y, ground.evenOdd));
  return isGloss ? points.filter(isOn).length > points.length / 2 : points.every(isOn);
}

/** The line goes under the fill, so that thin parts stay light. A stencil has no path to draw one along, and is grey. */
function outlined(icon: Group, fill: Color): Mark[] {
  const { width, height } = markBounds({ kind: 'group', marks: icon.marks }) as Rect;
  const rim = 2 * OUTLINE * Math.max(width, height);
  const lines = icon.marks.flatMap((mark): Mark[] => {
    if (mark.kind !== 'shape') return [];
    const stroke = fade(INK, Math.max(...colorsOf(mark).map(alpha)));
    const strokeWidth = rim + (mark.stroke ? (mark.strokeWidth ?? 1) : 0);
    return [{ ...mark, fill: undefined, stroke, strokeWidth, join: 'round' }];
  });
  return [...lines, ...icon.marks.map((mark) => tinted(mark, lines.length > 0 ? fill : FAINT))];
}

/** A mark all in one colour. Each part keeps its opacity. */
export function tinted(mark: Mark, ink: Color): Mark {
  const swap = (paint?: Paint) => paint && fade(ink, alpha(meanColor(paint)));
  switch (mark.kind) {
    case 'text':
      return { ...mark, color: swap(mark.color) ?? ink };
    case 'shape':
      return { ...mark, fill: swap(mark.fill), stroke: swap(mark.stroke) };
    case 'image':
      return { ...mark, picture: tintPicture(mark.picture, swap(mark.picture.color) ?? ink) };
    case 'group':
      return { ...mark, marks: mark.marks.map((inner) => tinted(inner, ink)) };
  }
}

function mapLeaves(
  marks: readonly Mark[],
  change: (mark: Mark, index: number, siblings: readonly Mark[]) => Mark,
): Mark[] {
  return marks.map((mark, index) =>
    mark.kind === 'group' ? { ...mark, marks: mapLeaves(mark.marks, change) } : change(mark, index, marks),
  );
}
