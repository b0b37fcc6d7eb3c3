import { alpha, type Color, fade, INK, lightness, opaque, readableOnWhite, WHITE } from '../model/color.ts';
import type { Face, Mark, Shape } from '../model/face.ts';
import { BLANK } from '../model/face.ts';
import { isOpaque, meanColor } from '../model/paint.ts';
import { tintPicture } from '../model/picture.ts';
import type { Ink } from '../model/print.ts';

const HAIRLINE = 0.6;
const THICKEST_BORDER = 1.2;
const FAINT = '#9a9fa8';

const faces = new WeakMap<Face, Face>();
const icons = new WeakMap<readonly Mark[], readonly Mark[]>();

/** A Face as it prints. Low ink goes without fills and art; text and icons stay, darkened where they stood on a fill. */
export function inInk(face: Face, ink: Ink): Face {
  if (ink === 'full') return face;
  const light = faces.get(face) ?? { ...face, marks: lighten(face.marks), ...BLANK };
  faces.set(face, light);
  return light;
}

function lighten(marks: readonly Mark[]): Mark[] {
  return marks.flatMap((mark): Mark | Mark[] => {
    if (mark.kind === 'text') return { ...mark, color: readableOnWhite(opaque(mark.color)) };
    if (mark.kind === 'shape') return lightenShape(mark);
    if (mark.kind === 'image' || mark.role === 'art') return [];
    if (mark.role === 'kept') return mark;
    return {
      ...mark,
      inLowInk: undefined,
      marks: mark.role === 'icon' ? darkenIcon(mark.marks) : lighten(mark.inLowInk ?? mark.marks),
    };
  });
}

function lightenShape(shape: Shape): Shape[] {
  const { role, stroke, strokeWidth = 1 } = shape;
  const fill = shape.fill && meanColor(shape.fill);
  const visible = (color: Color) => (lightness(color) > 0.8 ? FAINT : opaque(color));
  const isPale = fill !== undefined && lightness(fill) >= 0.85;
  if (role === 'tint') return [];
  if (role === 'solid')
    return [{ ...shape, fill: isPale && !stroke ? INK : shape.fill, stroke: stroke && visible(stroke) }];
  const outline = {
    stroke: visible(stroke ?? fill ?? INK),
    strokeWidth: stroke ? Math.min(strokeWidth, THICKEST_BORDER) : HAIRLINE,
  };
  if (!fill) return [{ ...shape, ...outline }];
  if (role === 'rule' || (role === 'pip' && !isPale))
    return [{ ...shape, fill: visible(fill), stroke: stroke && outline.stroke }];
  // White, not empty: a fill may hide what is under it.
  return [{ ...shape, ...outline, fill: shape.fill && isOpaque(shape.fill) ? WHITE : undefined }];
}

/** An icon of one colour is darkened like text. One of several is a drawing, and stays as it is. */
function darkenIcon(marks: readonly Mark[]): readonly Mark[] {
  let dark = icons.get(marks);
  if (dark) return dark;
  const colors = new Set(
    marks.flatMap((mark) => (mark.kind === 'shape' ? [mark.fill ?? [], mark.stroke ?? []].flat().map(meanColor) : [])),
  );
  const isPale = [...colors].every((color) => lightness(color) > 0.85);
  const darken = (color?: Color) => color && fade(readableOnWhite(opaque(color)), alpha(color));
  dark =
    colors.size > 1 && !isPale
      ? marks
      : marks.map((mark) => {
          if (mark.kind === 'image')
            return { ...mark, picture: tintPicture(mark.picture, darken(mark.picture.color) ?? INK) };
          return mark.kind === 'shape'
            ? { ...mark, fill: darken(mark.fill && meanColor(mark.fill)), stroke: darken(mark.stroke) }
            : mark;
        });
  icons.set(marks, dark);
  return dark;
}
