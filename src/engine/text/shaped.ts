import type { TextSource } from '../../model/blame.ts';
import type { Word } from '../../model/face.ts';
import type { Art } from '../art/art.ts';
import type { TextStyle } from '../box.ts';

/** An icon in text, measured like a word. */
export interface InlineIcon {
  art: Art;
  name: string;
  width: number;
  space: 0;
}

export type TextPiece = Word | InlineIcon;

/** A paragraph shaped at unit size, so that wrapping and shrinking are arithmetic. Lengths are in ems. */
export interface ShapedParagraph {
  pieces: TextPiece[];
  /** For each stretch that cannot be broken: the index after its last piece, its width, and its trailing space. */
  ends: number[];
  widths: number[];
  spaces: number[];
  /** The direction level of each piece, where any runs right to left. */
  levels?: number[];
  isRightToLeft: boolean;
  marker?: Word[];
  indent: number;
}

export interface ShapedText {
  paragraphs: ShapedParagraph[];
  style: TextStyle;
  capHeight: number;
  source: TextSource;
  /** It is set no larger than this, so as to match other text or leave room for it. */
  sizeLimit?: number;
  /** The height that it takes once it follows an outline. */
  askedHeight?: number;
}

/** In ems. */
export const ICON_HEIGHT = 1.05;

export const ICON_BEARING = 0.05;
