import type { TextSource } from '../../model/face/blame.ts';
import type { Word } from '../../model/face/face.ts';
import type { Art } from '../art/art.ts';
import type { TextStyle } from '../box.ts';

/** A style within a text. `scale` is its size in the text's ems, so that it shrinks with the rest. */
export interface InlineLook {
  style: TextStyle;
  scale: number;
}

/** Its `scale` is in its icon's ems, and its width in its own. */
export interface IconLabel extends InlineLook {
  words: Word[];
  width: number;
  capHeight: number;
}

/** An icon in text, measured like a word. */
export interface InlineIcon {
  art: Art;
  name: string;
  width: number;
  space: 0;
  label?: IconLabel;
  look?: InlineLook;
}

/** A word with a `look` is measured in the text's ems, and `unscaled` is what is drawn. */
export interface InlineWord extends Word {
  look?: InlineLook;
  unscaled?: Word;
}

export type TextPiece = InlineWord | InlineIcon;

export function inLook<Piece extends TextPiece>(piece: Piece, look: InlineLook | undefined): Piece {
  if (!look) return piece;
  return { ...piece, width: piece.width * look.scale, space: piece.space * look.scale, look, unscaled: piece };
}

/** A paragraph shaped at unit size, so that wrapping and shrinking are arithmetic. Lengths are in ems. */
export interface ShapedParagraph {
  pieces: TextPiece[];
  /** For each stretch that cannot be broken: the index after its last piece, its width, and its trailing space. */
  ends: number[];
  widths: number[];
  spaces: number[];
  /** The same words, with their web and mail addresses in single characters, for where one is wider than a line. */
  splintered?: ShapedParagraph;
  /** In that one: how bad it is to end a line after each stretch. */
  costs?: number[];
  /** The direction level of each piece, where any runs right to left. */
  levels?: number[];
  isRightToLeft: boolean;
  marker?: Word[];
  /** From the side that it starts at, to its marker and to its words. */
  nesting: number;
  indent: number;
  /** Some of it is larger than its box's text, so its lines may differ in height. */
  hasLarger: boolean;
}

export interface ShapedText {
  paragraphs: ShapedParagraph[];
  style: TextStyle;
  capHeight: number;
  source: TextSource;
  /** It is set no larger than this, so as to match other text or leave room for it. */
  sizeLimit?: number;
  /** The share of its size that the table round it leaves to all its texts. */
  scale?: number;
  /** The height that it takes once it follows an outline. */
  askedHeight?: number;
  /** Takes out the last reminder that is there only if it fits. Absent once there is none. */
  dropReminder?(): void;
}

/** In ems. */
export const ICON_HEIGHT = 1.05;

export const ICON_BEARING = 0.05;
