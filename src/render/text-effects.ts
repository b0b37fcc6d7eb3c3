// Outlines and shadows are drawn as shapes, not as text, so that search finds each word once.
import { contains } from '../geometry/collide.ts';
import { boundsOf, type Matrix, type Rect, rectPath, translation } from '../geometry/shapes.ts';
import { alpha, type Color, opaque } from '../model/color.ts';
import type { TextSource } from '../model/face/blame.ts';
import { hasEffect, textShadowOf, textStrokeOf } from '../model/face/effects.ts';
import type { Group, Mark, Shadow, TextRun, TextStroke } from '../model/face/face.ts';
import { bareBounds } from '../model/face/mark-bounds.ts';
import type { Bitmap, Picture } from '../model/face/picture.ts';
import { widthOf } from '../model/face/text-run.ts';
import { type AreaPart, grownPart, silhouetteOf } from './silhouette.ts';

/** An area in one colour, painted as a whole, so that it is no darker where its patches overlap. */
export interface Underlay {
  patches: AreaPart[];
  color: Color;
  blur?: number;
  /** It is not painted on these. */
  holes?: Pick<AreaPart, 'path' | 'at'>[];
}

/** A mark, and the one whose outline and shadow it has. */
type PassagePart = [mark: Mark, styled: Mark];

/** The letters, icons and underlines of each text. An icon's label lies on the icon, so it is a passage of its own. */
function passagesOf(marks: readonly Mark[], isUnderline: typeof isDecoration): PassagePart[][] {
  const passages = new Map<unknown, PassagePart[]>();
  const add = (key: unknown, member: PassagePart) =>
    (passages.get(key) ?? passages.set(key, []).get(key))?.push(member);
  let source: TextSource | undefined;
  let labelled: Rect | undefined;
  for (const [index, mark] of marks.entries()) {
    if (mark.kind === 'group' && mark.name !== undefined) {
      source = mark.source ?? (marks[index + 1] as TextRun | undefined)?.source;
      labelled = mark.source ? undefined : bareBounds(mark);
      add(source ?? mark, [mark, mark]);
    } else if (mark.kind === 'group' && hasEffect(mark)) add(mark, [mark, mark]);
    else if (mark.kind === 'text') {
      const middle = { x: mark.x + widthOf(mark) / 2, y: mark.y, width: 0, height: 0 };
      if (labelled && (mark.source !== source || !contains(labelled, middle))) labelled = undefined;
      source = mark.source;
      add(labelled ?? source, [mark, mark]);
    } else {
      const run = passages.get(source)?.find(([other]) => isUnderline(mark, other));
      if (run) add(source, [mark, run[0]]);
      else source = undefined;
    }
  }
  return [...passages.values()].filter((passage) => passage.some(([mark]) => hasEffect(mark)));
}

/** Whether a mark is the line under or through a run. */
function isDecoration(line: Mark, run: Mark): boolean {
  if (line.kind !== 'shape' || run.kind !== 'text' || line.path.length !== 2) return false;
  const { x, y, height } = boundsOf(line.path);
  return x === run.x && height === 0 && Math.abs(y - run.y) < run.size / 2;
}

/**
 * What lies under each passage, by the index of its first mark: all its shadows, and then all its outlines.
 * For the marks of one text on a curve, `turns` says where each goes.
 */
export function underlaysOf(
  marks: readonly Mark[],
  bitmaps: ReadonlyMap<Picture, Bitmap>,
  turns?: ReadonlyMap<Mark, Matrix | undefined>,
): Map<number, Underlay[]> {
  const underlays = new Map<number, Underlay[]>();
  for (const passage of passagesOf(marks, turns ? (_, run) => run.kind === 'text' : isDecoration)) {
    const shadows = new Map<Shadow, Underlay>();
    const outlines = new Map<TextStroke, Underlay>();
    const holes: AreaPart[] = [];
    for (const [mark, styled] of passage) {
      const [stroke, shadow] = [textStrokeOf(styled), textShadowOf(styled)];
      const patches = silhouetteOf(mark, bitmaps, turns?.get(mark));
      const grown = stroke ? patches.map((patch) => grownPart(patch, stroke.width)) : patches;
      if (isSeeThrough(mark)) holes.push(...patches.filter(({ isFilled }) => isFilled));
      if (stroke) {
        if (!outlines.has(stroke)) outlines.set(stroke, { patches: [], color: stroke.color, holes });
        outlines.get(stroke)?.patches.push(...grown);
      }
      if (shadow) {
        if (!shadows.has(shadow)) shadows.set(shadow, { patches: [], color: shadow.color, blur: shadow.blur });
        shadows.get(shadow)?.patches.push(...grown.map((patch) => moved(patch, shadow)));
      }
    }
    underlays.set(marks.indexOf((passage[0] as PassagePart)[0]), [...shadows.values(), ...outlines.values()]);
  }
  return underlays;
}

function isSeeThrough(mark: Mark): boolean {
  if (mark.kind === 'group') return mark.marks.every(isSeeThrough);
  const color = mark.kind === 'text' ? mark.color : mark.kind === 'shape' ? mark.fill : mark.picture.color;
  return typeof color === 'string' && alpha(color) < 1;
}

function moved(patch: AreaPart, { x, y }: Shadow): AreaPart {
  const { at = { x: 0, y: 0 }, within } = patch;
  return {
    ...patch,
    at: { x: at.x + x, y: at.y + y },
    within: within && { ...within, x: within.x + x, y: within.y + y },
  };
}

/** An underlay with no blur, as vectors. */
export function sharpMarkOf({ patches, color }: Underlay): Group {
  const ink = opaque(color);
  const marks = patches.map(({ path, at, isFilled, evenOdd, reach, within }): Mark => {
    const edge = reach > 0 && ({ stroke: ink, strokeWidth: 2 * reach, join: 'round', cap: 'round' } as const);
    const shape: Mark = { kind: 'shape', role: 'tint', path, evenOdd, fill: isFilled ? ink : undefined, ...edge };
    return {
      kind: 'group',
      marks: [shape],
      clip: within && rectPath(within),
      transform: at && translation(at.x, at.y),
    };
  });
  return { kind: 'group', marks, opacity: alpha(color) };
}
