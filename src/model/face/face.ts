import type { Matrix, Path, Point, Rect, Size } from '../../geometry/shapes.ts';
import { type Color, WHITE } from '../color.ts';
import { MM } from '../length.ts';
import type { Blame, TextSource } from './blame.ts';
import type { Paint } from './paint.ts';
import type { Picture } from './picture.ts';
import type { Portion } from './portion.ts';

/** How far past its edge a Face is painted, and so the widest bleed that can be asked for. */
export const MAX_BLEED = 10 * MM;

/** What lies this near to a cut is on it. */
export const TOUCHING = 0.1;
/** A thinner border is a line to cut along, and does not bleed. */
export const THINNEST_FRAME = 0.75 * MM;
export const THICKEST_LOW_INK_BORDER = 1.2;

/** One printed side of anything: a card, a token, a board, a page. Its origin is the top left of its trim. */
export interface Face extends Size {
  marks: readonly Mark[];
  /** The colour under all of it, or the mean of a gradient. */
  ground: Color;

  /** Where to cut, if not round the rectangle. An empty path is a page, or shows its own cuts. */
  outline?: Path;
  /** Where to fold. */
  folds?: Path;
  /** The headings that start on a page. */
  bookmarks?: readonly Bookmark[];
  /** The sizes that its `fit: deck` text took, so that other faces can be fitted to it without drawing it again. */
  deckSizes?: DeckSizes;
  /** On a front whose text runs on: what it and each later face show. */
  portions?: readonly Portion[];
}

/** Font sizes, by a key that one box of a template has on every face and in every run. */
export type DeckSizes = Map<string, number>;

/** It goes under the last one of a lower level. A section of the kit is level 0. */
export interface Bookmark {
  title: string;
  level: number;
}

/** A page, or anything else that is not cut out along its edge. */
export function pageFace({ width, height }: Size, marks: readonly Mark[]): Face {
  return { width, height, marks, ground: WHITE, outline: [] };
}

export type Mark = Shape | TextRun | Image | Group;

/**
 * What a shape is for. Built-in looks state it; for a template's box it is guessed from what the box holds, unless `low-ink` says.
 * Low ink starts from it, then looks at what lies under and on the shape, and at others of its form on the Face.
 * - `ground`: things lie on it, and its outline parts them from the rest.
 * - `tint`: it is there for its colour alone.
 * - `pip`: it holds nothing of its own, so it is counted or read by its fill.
 * - `rule`: a border or a thin bar.
 * - `solid`: it means something only at its full weight, as a wall, an arrowhead or a part of a drawing does.
 * - `kept`: its designer wants it in low ink just as it is.
 */
export type ShapeRole = 'ground' | 'tint' | 'pip' | 'rule' | 'solid' | 'kept';

export interface Shape {
  kind: 'shape';
  role: ShapeRole;
  path: Path;
  fill?: Paint;
  stroke?: Color;
  strokeWidth?: number;
  dash?: readonly number[];
  cap?: 'round' | 'square';
  join?: 'round' | 'bevel';
  evenOdd?: boolean;
  /** Makes its fill a shadow, which is not painted inside the outline that casts it. */
  cast?: { by: Path; blur: number };
  /** The box that drew it. */
  blame?: Blame;
}

/** Drawn outside letters and inline icons. */
export interface TextStroke {
  width: number;
  color: Color;
}

export interface Shadow extends Point {
  blur: number;
  color: Color;
}

/** Words set one after another on a baseline, in one font. */
export interface TextRun {
  kind: 'text';
  x: number;
  y: number;
  font: Font;
  size: number;
  color: Color;
  words: readonly Word[];
  /** Added after each word that ends in a space, in ems, to justify. */
  stretch: number;
  stroke?: TextStroke;
  shadow?: Shadow;
  source: TextSource;
}

export interface Image {
  kind: 'image';
  picture: Picture;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Group {
  kind: 'group';
  marks: readonly Mark[];
  transform?: Matrix;
  /** In the parent's coordinates, before `transform`. */
  clip?: Path;
  opacity?: number;
  /** What it is as a whole. Low ink drops `art`, unless it is `kept-art`. A `specimen` is another Face, shown in a figure, a box or a tile. */
  role?: 'icon' | 'art' | 'kept-art' | 'specimen';
  /** Its designer said that low ink is to go without it. */
  isDropped?: boolean;
  /** What low ink draws in place of `marks`. */
  inLowInk?: readonly Mark[];
  /** For an icon in text: what was typed for it. */
  name?: string;
  /** For an icon in text: it does not take the colour of its words. */
  hasOwnColor?: boolean;
  /** For a QR code: how many squares wide it is, with its margin. Each is one unit. */
  modules?: number;
  /** For an icon in text: those of its text. An emoji may have an outline of its own. */
  stroke?: TextStroke;
  shadow?: Shadow;
  /** For text on a curve, whose `marks` are a turned group for each letter: the same text in straight lines, for reading. */
  unbent?: Group;
  /** It may change without the Face being reprinted. */
  isStamp?: boolean;
  /** Only during layout: the face that is still to be drawn here. */
  gap?: Gap;
  source?: TextSource;
  blame?: Blame;
  /** The same `marks` array is drawn in many places, so it is worth storing once. */
  shared?: boolean;
}

/** Where a box's `show` goes. */
export interface Gap {
  name: string;
  side: 'front' | 'back';
  rect: Rect;
  shadow?: Shadow;
}

export interface FontFile {
  bytes: Buffer;
}

export interface Font {
  file: FontFile;
  /** Stand-ins for a bold or italic file that the family lacks. */
  embolden: boolean;
  slant: boolean;
}

/** Lengths are in ems, so one shaping serves every size. */
export interface Glyph {
  id: number;
  /** The characters that it stands for, for search and copy. */
  text: string;
  advance: number;
  dx: number;
  dy: number;
}

export interface Word {
  font: Font;
  text: string;
  glyphs: readonly Glyph[];
  width: number;
  /** How much of the width is trailing space, which may hang past a line's end. */
  space: number;
}

/** What is less opaque than this is faded, and hides nothing. */
export const FAINTEST = 0.5;
/** In points. Faint text of this size or more may be a watermark, which need not be whole. */
export const WATERMARK_SIZE = 20;
