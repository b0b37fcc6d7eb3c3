import type { Size } from '../geometry/shapes.ts';
import type { Color } from './color.ts';

/** A picture file. Its size is in pixels, upright. */
export interface Picture extends Size {
  bytes: Buffer;
  format: string;
  /** The colour of an SVG that is tinted: what its `currentColor` is, or all of a stencil. */
  color?: Color;
  isStencil?: boolean;
}

/** A picture scaled for print: a JPEG, or deflated RGB with deflated alpha. */
export interface Bitmap extends Size {
  encoding: 'jpeg' | 'deflate';
  data: Buffer;
  alpha?: Buffer;
}

const tintedPictures = new WeakMap<Buffer, Map<Color, Picture>>();

/** One Picture for each colour, so that each is encoded and stored once. */
export function tintPicture(picture: Picture, color: Color): Picture {
  if (picture.color === undefined) return picture;
  const byColor = tintedPictures.get(picture.bytes) ?? new Map<Color, Picture>();
  const result = byColor.get(color) ?? { ...picture, color };
  tintedPictures.set(picture.bytes, byColor.set(color, result));
  return result;
}
