import { type Rect, rectOf, rectPath, type Size, transformPath, translation } from '../../geometry/shapes.ts';
import { alpha, type Color, fade } from '../../model/color.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { Group, Mark, Shape } from '../../model/face/face.ts';
import type { Picture } from '../../model/face/picture.ts';
import { tintPicture } from '../../model/face/picture.ts';
import { INCH } from '../../model/length.ts';
import { memoized } from '../../support/memoized.ts';

/** A shape of a drawing. A tinted paint takes its colour from the box, and keeps only its own opacity. */
export interface ArtShape extends Shape {
  fill?: Color;
  tintsFill?: boolean;
  tintsStroke?: boolean;
}

/** An icon or a picture: vector shapes where it can be, else a bitmap. Its size is in its own units. */
export interface Art extends Size {
  name: string;
  shapes?: readonly ArtShape[];
  /** Its shapes go past its edge, where they are not meant to show. */
  spills?: boolean;
  picture?: Picture;
  /** The colour that a game gave this icon, for where no box states one. */
  color?: Color;
  isEmoji?: boolean;
  /** Why it may not print as it was drawn, at any size. */
  warning?: Fault;
}

const LEAST_DPI = 150;
const tintsOf = memoized((_: object) => new Map<Color, readonly Mark[]>());

export function aspectOf({ width, height }: Size): number {
  return width / height;
}

const isTinted = ({ tintsFill, tintsStroke }: ArtShape) => tintsFill || tintsStroke;

/** Whether it looks the same in text of any colour. */
export function hasOwnColor({ color, shapes, picture }: Art): boolean {
  return color !== undefined || (shapes ? !shapes.some(isTinted) : picture?.color === undefined);
}

/** The same array for the same art and colour, so that it is stored once. */
function marksOf({ shapes, picture, width, height }: Art, color: Color): readonly Mark[] {
  const byColor = tintsOf(shapes ?? (picture as Picture));
  let marks = byColor.get(color);
  if (marks) return marks;
  const tint = (paint?: Color, tints?: boolean) => (paint && tints ? fade(color, alpha(paint)) : paint);
  marks = shapes?.map(({ tintsFill, tintsStroke, ...shape }) => ({
    ...shape,
    fill: tint(shape.fill, tintsFill),
    stroke: tint(shape.stroke, tintsStroke),
  })) ?? [{ kind: 'image', picture: tintPicture(picture as Picture, color), x: 0, y: 0, width, height }];
  byColor.set(color, marks);
  return marks;
}

export function scaleOf(art: Size, rect: Size, fit: 'contain' | 'cover'): number {
  return (fit === 'contain' ? Math.min : Math.max)(rect.width / art.width, rect.height / art.height);
}

/** The warning for a bitmap that has too few pixels to print at `scale`. */
export function blurOf({ name, width, picture }: Art, scale: number): Fault | undefined {
  const dpi = Math.round(INCH / scale);
  if (!picture || picture.format === 'svg' || dpi >= LEAST_DPI) return undefined;
  const hint = `For 300 dpi at this size it needs ${Math.ceil((width * scale * 300) / INCH)} pixels across; it has ${width}.`;
  return new Fault('low-resolution', `${name} prints at ${dpi} dpi, and will look blurred`, hint);
}

/** Centres art in `rect`, as large as fits. */
export function drawArt(art: Art, rect: Rect, color: Color, role: Group['role']): Group {
  const scale = scaleOf(art, rect, 'contain');
  const transform = translation(
    rect.x + (rect.width - art.width * scale) / 2,
    rect.y + (rect.height - art.height * scale) / 2,
    scale,
  );
  const clip = art.spills ? transformPath(rectPath(rectOf(art)), transform) : undefined;
  return { kind: 'group', marks: marksOf(art, color), transform, clip, role, shared: art.shapes !== undefined };
}
