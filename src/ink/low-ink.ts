import type { Extent } from '../geometry/region.ts';
import { extentHolds, extentsMeet, grownExtent, middleOf } from '../geometry/region.ts';
import type { Color } from '../model/color.ts';
import { alpha, contrasting, fade, INK, lightness, mix, opaque, WHITE } from '../model/color.ts';
import { hasEffect, textStrokeOf } from '../model/face/effects.ts';
import type { Face, Group, Mark, Shape, TextRun } from '../model/face/face.ts';
import { FAINTEST, THICKEST_LOW_INK_BORDER, WATERMARK_SIZE } from '../model/face/face.ts';
import { isOpaque, meanColor } from '../model/face/paint.ts';
import { MM } from '../model/length.ts';
import type { Ink } from '../model/print.ts';
import { colorsOf } from '../scene/colors.ts';
import type { Layer } from '../scene/layers.ts';
import { isEcho, layersOf, withLayersReplaced } from '../scene/layers.ts';
import { indexesOver, indexesUnder, layersOver, layersUnder } from '../scene/nearby.ts';
import type { Rgba, Sampler } from '../scene/sample.ts';
import { CLEAR, colorGap, colorOf, contrastOf, groundAt, over, PAPER, rgbaOf, sampleLayer } from '../scene/sample.ts';
import { hasLetters, isSigns } from '../scene/signs.ts';
import { memoized } from '../support/memoized.ts';
import { lightenIcon, tinted } from './icons.ts';
import {
  ART,
  CONTRAST,
  FAINT,
  GAP,
  isDark,
  isEdgeless,
  isFaint,
  isGrey,
  isLightGround,
  isNearWhite,
  isPale,
  isPaper,
  onPaper,
  paleTone,
  toned,
} from './tones.ts';
import { type Twins, twinsOf } from './twins.ts';

const HAIRLINE = 0.6;
/** In ems. */
const SIGN_OUTLINE = 0.04;

/** A larger pip is filled more lightly, so that none takes much more ink than one of this area. */
const FULL_PIP = 110 * MM * MM;
const LIGHTEST_PIP = 0.14;

const SAMPLER: Sampler = { readPicture: () => ART, thinnest: 2 };

const lowInk = memoized((face: Face): Face => {
  const [lowest] = face.marks;
  const isGroundKept = lowest?.kind === 'shape' && lowest.role === 'kept';
  return { ...face, marks: lighten(face.marks), ground: isGroundKept ? face.ground : WHITE };
});

/** A Face as it prints. Low ink goes without grounds and art, and what stood out from them is made to stand out from paper. */
export function inInk(face: Face, ink: Ink): Face {
  return ink === 'low' ? lowInk(face) : face;
}

function lighten(colored: readonly Mark[]): Mark[] {
  const marks = withAlternatives(colored);
  const layers = layersOf(marks);
  let index = 0;
  return withLayersReplaced(marks, () => lightenLayer(layers, index++));
}

function withAlternatives(marks: readonly Mark[]): Mark[] {
  return marks.map((mark) =>
    mark.kind === 'group' && !mark.role
      ? { ...mark, marks: withAlternatives(mark.inLowInk ?? mark.marks), inLowInk: undefined }
      : mark,
  );
}

function lightenLayer(layers: readonly Layer[], index: number): Mark[] {
  const layer = layers[index] as Layer;
  const { mark } = layer;
  const role = 'role' in mark ? mark.role : undefined;
  if (mark.kind === 'image' || role === 'art' || role === 'tint') return [];
  if (mark.kind === 'group' && role !== 'icon')
    return [role === 'specimen' ? { ...mark, marks: lighten(mark.marks) } : mark];
  if (
    mark.kind === 'shape' &&
    (role === 'ground' || (role === 'pip' && (isCovered(layers, index) || isVeil(layers, index))))
  )
    return asGround(mark);
  if (mark.kind === 'shape' && role === 'kept' && (!isBlank(mark) || hasDarkBorder(mark) || isCovered(layers, index)))
    return [mark];
  const kept = keptFillUnder(layers, index);
  // An outline or shadow is what parts it from a ground that is still there.
  if (hasEffect(mark) && (kept || isLabel(layers, index))) return [mark];
  if (kept) {
    const below = layersUnder(layers, index);
    return [onKeptFill(mark, kept, groundAt(below, below.length, middleOf(layer), SAMPLER))];
  }
  if (mark.kind === 'shape' && (role === 'rule' || role === 'solid')) return [asLine(mark)];

  const ground = groundOf(layers, index);
  const twins = () => twinsOf(layers, index, (at) => groundOf(layers, at));
  if (mark.kind === 'shape') return [asCutOut(layers, index) ?? asPip(mark, strengthOf(mark, layer), ground, twins)];
  // Darkened, the copies that fake an outline would run together.
  if (isEchoed(layers, index)) return [];
  if (mark.kind === 'text' && isCounted(mark, layers, twins)) return [asSigns(mark, ground, twins)];
  // An outline or shadow makes any colour show, as art may.
  const shownOn = hasEffect(mark) ? ART : ground;
  const plain = hasEffect(mark) ? withoutEffects(mark) : mark;
  return plain.kind === 'text' ? [{ ...plain, color: textColor(plain, shownOn) }] : asIcon(plain, shownOn, twins);
}

/** A sign in the colour of its sentence is one of the words, unless the Face has it in both black and white. */
function isCounted(run: TextRun, layers: readonly Layer[], twins: () => Twins): boolean {
  const { source, color } = run;
  if (!isSigns(run) || alpha(color) === 0) return false;
  const isSentence = ({ mark }: Layer) =>
    mark.kind === 'text' && mark.source === source && mark.color === color && hasLetters(mark);
  return !layers.some(isSentence) || twins().areRivals;
}

/** Stars and discs that are typed print as pips do. */
function asSigns(signs: TextRun, ground: Rgba, twins: () => Twins): TextRun {
  const rim = textStrokeOf(signs);
  const pip: Shape = { kind: 'shape', role: 'pip', path: [], fill: signs.color, stroke: rim && onPaper(rim.color) };
  const { fill, stroke } = asPip(pip, 1, ground, twins);
  const width = Math.min(HAIRLINE, SIGN_OUTLINE * signs.size);
  return { ...signs, color: fill as Color, stroke: stroke ? { color: stroke, width } : undefined, shadow: undefined };
}

function asIcon(icon: Group, ground: Rgba, twins: () => Twins): Mark[] {
  if (isPaper(ground) || !colorsOf(icon).every(isGrey)) return lightenIcon(icon, ground);
  if (twins().areRivals) return lightenIcon(icon, ground, 'rival');
  // An icon in text goes dark with its words, where it takes their colour or a black one could hardly have been seen.
  const isInk = icon.name !== undefined && (ground === ART ? !icon.hasOwnColor : isDark(ground));
  return lightenIcon(icon, ground, isInk ? undefined : 'alone');
}

/** On paper, dark letters need no outline or shadow to stand out. Hollow ones are nothing without their outline. */
function withoutEffects(mark: TextRun | Group): TextRun | Group {
  const rim = textStrokeOf(mark);
  const isHollow = rim && colorsOf(mark).some((color) => alpha(color) < FAINTEST);
  const stroke = isHollow ? { ...rim, color: fade(onPaper(rim.color), alpha(rim.color)) } : undefined;
  return { ...mark, stroke, shadow: undefined };
}

const isBlank = ({ fill }: Shape) => fill !== undefined && isNearWhite(meanColor(fill));
const hasDarkBorder = ({ stroke }: Shape) => stroke !== undefined && !isPale(stroke);
const visible = (color: Color) => (isPale(color) ? FAINT : opaque(color));

/** The colour that the fills under a layer's middle come to; or ART, where art shows there. */
function groundOf(layers: readonly Layer[], index: number): Rgba {
  const middle = middleOf(layers[index] as Layer);
  let found = CLEAR;
  for (const under of layersUnder(layers, index).reverse()) {
    if (found[3] >= 1) break;
    if (under.mark.kind === 'shape') found = over(found, sampleLayer(under, middle, SAMPLER));
    else if (
      under.mark.kind === 'group' &&
      under.mark.role === 'art' &&
      found[3] < FAINTEST &&
      extentHolds(under, middle.x, middle.y)
    )
      return ART;
  }
  return over(found, PAPER);
}

/** Whether something is drawn on a fill, which is then its ground. */
function isCovered(layers: readonly Layer[], index: number): boolean {
  const under = layers[index] as Layer;
  const { blame } = under.mark as Shape;
  // A shadow, a border's bleed and the fill's own border are fills too, but hold nothing.
  const isTrim = (shape: Shape) =>
    shape.role === 'tint' ? shape.cast || shape.evenOdd : shape.role === 'rule' && blame && shape.blame === blame;
  return indexesOver(layers, index).some((at) => {
    const layer = layers[at] as Layer;
    const { x, y } = middleOf(layer);
    const { mark } = layer;
    return (
      (mark.kind !== 'shape' || (mark.fill !== undefined && !isTrim(mark))) &&
      extentHolds(under, x, y) &&
      hostOf(layers, at) !== index
    );
  });
}

/** If a layer is a pip in the colour of the ground, the index of the earlier pip that it cuts into. */
function hostOf(layers: readonly Layer[], index: number): number | undefined {
  const bite = layers[index] as Layer;
  const isPip = (mark: Mark): mark is Shape => mark.kind === 'shape' && mark.role === 'pip';
  const { mark } = bite;
  if (!isPip(mark) || mark.stroke || typeof mark.fill !== 'string' || alpha(mark.fill) < 1) return undefined;
  const inner = grownExtent(bite, -0.1);
  const host = indexesUnder(layers, index).findLast((at) => {
    const layer = layers[at] as Layer;
    return isPip(layer.mark) && layer.mark.fill !== mark.fill && extentsMeet(layer, inner);
  });
  return host !== undefined && colorGap(rgbaOf(mark.fill), groundOf(layers, host)) < GAP.same ? host : undefined;
}

/** Like the ground that it stands for, it becomes paper. It has an outline where its host is too light to show it. */
function asCutOut(layers: readonly Layer[], index: number): Shape | undefined {
  const host = hostOf(layers, index);
  if (host === undefined) return undefined;
  const shape = (layers[index] as Layer).mark as Shape;
  // White on a panel is as likely a pip, and is counted as one.
  if (isPaper(groundOf(layers, host)) && isCovered(layers, host)) return undefined;
  const [under] = lightenLayer(layers, host) as Shape[];
  return { ...shape, fill: WHITE, ...(isEdgeless(under?.fill) && thinOutline(shape, under?.stroke ?? FAINT)) };
}

/** Whether a see-through fill lies over words or an icon, which a solid one would hide. */
function isVeil(layers: readonly Layer[], index: number): boolean {
  const veil = layers[index] as Layer;
  const isContent = ({ mark }: Layer) => mark.kind === 'text' || (mark.kind === 'group' && mark.role === 'icon');
  return (
    colorsOf(veil.mark).some((color) => alpha(color) < 1) &&
    layersUnder(layers, index).some((layer) => isContent(layer) && extentsMeet(layer, veil))
  );
}

/** An icon's label may have its middle over a hole in the icon. */
function isLabel(layers: readonly Layer[], index: number): boolean {
  const [under, { x, y }] = [layers[index - 1], middleOf(layers[index] as Layer)];
  return under?.mark.kind === 'group' && under.mark.name !== undefined && extentHolds(under, x, y);
}

function isEchoed(layers: readonly Layer[], index: number): boolean {
  const layer = layers[index] as Layer;
  return layersOver(layers, index).some((other) => extentsMeet(layer, other) && isEcho(layer, other));
}

/** The colour of the nearest fill under a layer's middle, if low ink keeps that, as it does an icon, and it is solid enough to be a ground. */
function keptFillUnder(layers: readonly Layer[], index: number): Rgba | undefined {
  const middle = middleOf(layers[index] as Layer);
  for (const at of indexesUnder(layers, index).reverse()) {
    const under = layers[at] as Layer;
    const role = 'role' in under.mark ? under.mark.role : undefined;
    // What low ink drops leaves whatever is under it.
    const paint = role === 'tint' || role === 'art' ? CLEAR : sampleLayer(under, middle, SAMPLER);
    if (paint[3] >= FAINTEST && role === 'icon') {
      const lightened = lightenLayer(layers, at).map((mark) => ({ ...under, mark }));
      return paint === ART ? ART : groundAt(lightened, lightened.length, middle, SAMPLER);
    }
    if (paint[3] >= FAINTEST) return role === 'kept-art' ? ART : role === 'kept' ? over(paint, PAPER) : undefined;
  }
  return undefined;
}

/** It keeps its colour, unless that was read against something else, which has gone. */
function onKeptFill(mark: Mark, kept: Rgba, ground: Rgba): Mark {
  const [color, ...others] = colorsOf(mark);
  const isLost =
    color &&
    others.length === 0 &&
    kept !== ART &&
    colorGap(kept, ground) > 0 &&
    contrastOf(rgbaOf(color), kept) < CONTRAST.kept;
  return isLost ? tinted(mark, contrasting(colorOf(kept))) : mark;
}

function thinOutline({ stroke, strokeWidth = 1 }: Shape, color: Color): Pick<Shape, 'stroke' | 'strokeWidth'> {
  return {
    stroke: visible(stroke ?? color),
    strokeWidth: stroke ? Math.min(strokeWidth, THICKEST_LOW_INK_BORDER) : HAIRLINE,
  };
}

/** White, not empty, where it may hide what is under it. A fade has no edge to draw. */
function asGround(shape: Shape): Shape[] {
  const { fill = WHITE, stroke } = shape;
  if (typeof fill === 'object' && !isOpaque(fill) && !stroke) return [];
  return [{ ...shape, ...thinOutline(shape, meanColor(fill)), fill: isOpaque(fill) ? WHITE : undefined }];
}

function asLine(shape: Shape): Shape {
  const { role, fill, stroke } = shape;
  if (role === 'solid')
    return { ...shape, fill: isBlank(shape) && !stroke ? INK : fill, stroke: stroke && visible(stroke) };
  return { ...shape, ...(stroke && thinOutline(shape, stroke)), fill: fill && visible(meanColor(fill)) };
}

function strengthOf({ role }: Shape, { left, top, right, bottom }: Extent): number {
  return role === 'kept' ? 1 : Math.max(LIGHTEST_PIP, Math.min(1, FULL_PIP / ((right - left) * (bottom - top))));
}

function asPip(shape: Shape, strength: number, ground: Rgba, twins: () => Twins): Shape {
  const color = meanColor(shape.fill ?? WHITE);
  let fill = toned(color, ground, strength);
  if (!isPaper(ground) && isGrey(color) && (ground !== ART || twins().areRivals)) {
    const { areRivals, areCounted } = twins();
    const base = lightness(colorOf(ground));
    // Where white and black both show, each keeps its side of the other.
    if (areRivals || (!isLightGround(ground) && !isDark(ground))) {
      const seen = colorOf(over(rgbaOf(color), ground));
      if (isFaint(color, ground)) fill = mix(WHITE, INK, Math.max(0.03, 0.1 * strength));
      else if (lightness(seen) < base) fill = mix(WHITE, seen, strength);
      else return { ...shape, fill: paleTone(seen, areRivals && !areCounted, strength), ...thinOutline(shape, INK) };
    }
  }
  const needsOutline = shape.stroke !== undefined || isEdgeless(fill);
  return { ...shape, fill, ...(needsOutline && thinOutline(shape, toned(color, ground))) };
}

/** A watermark stays as faint as it was. */
function textColor({ color, size }: TextRun, ground: Rgba): Color {
  const isWatermark =
    size >= WATERMARK_SIZE && ground !== ART && contrastOf(rgbaOf(color), ground) < CONTRAST.watermark;
  return fade(isWatermark ? toned(opaque(color), ground, isPaper(ground) ? 1 : 0.5) : onPaper(color), alpha(color));
}
