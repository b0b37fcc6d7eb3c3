import type { Edges, Size } from '../../geometry/shapes.ts';
import { memoized } from '../../support/memoized.ts';
import type { Color } from '../color.ts';
import type { StoredFile } from '../stored-file.ts';

/** A picture file. Its size is in pixels, upright. */
export interface Picture extends Size {
  file: StoredFile;
  format: string;
  /** Its header allows for pixels that are not solid. */
  mayBeSeenThrough: boolean;
  /** An SVG with text, which each machine draws in its own way. */
  usesSystemFonts?: boolean;
  /** The colour of an SVG that is tinted: what its `currentColor` is, or all of a stencil. */
  color?: Color;
  isStencil?: boolean;
  /** How much of its size, on each side, is not in the file but mirrors it. */
  mirrors?: Edges;
  /** It is a whole face, so any round corners of its own are filled from its edge. */
  isSquared?: boolean;
}

/** A picture scaled for print: a JPEG or deflated RGB, with deflated alpha. */
export interface Bitmap extends Size {
  encoding: 'jpeg' | 'deflate';
  data: Buffer;
  isGrey?: boolean;
  alpha?: Buffer;
}

const variantsOf = memoized((_: StoredFile) => new Map<string, Picture>());

/** One Picture for each look of a file, so that each is encoded and stored once. */
function shared(picture: Picture): Picture {
  const known = variantsOf(picture.file);
  const key = `${picture.color} ${picture.mirrors} ${picture.isSquared}`;
  if (!known.has(key)) known.set(key, picture);
  return known.get(key) as Picture;
}

export function tintPicture(picture: Picture, color: Color): Picture {
  return picture.color === undefined ? picture : shared({ ...picture, color });
}

/** The picture, carried on past its sides by its mirror images. */
export function withMirrors(picture: Picture, mirrors: Edges, isSquared: boolean): Picture {
  if (mirrors.every((side) => side === 0)) return picture;
  const [top, right, bottom, left] = mirrors;
  const size = { width: picture.width + left + right, height: picture.height + top + bottom };
  return shared({ ...picture, mirrors, isSquared, ...size });
}
