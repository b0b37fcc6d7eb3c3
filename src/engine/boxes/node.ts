import type { Edges, Size } from '../../geometry/shapes.ts';
import { centeredOn, centerOf, type Rect, turned } from '../../geometry/shapes.ts';
import type { BoxFlow } from '../../model/box-flows.ts';
import type { Color } from '../../model/color.ts';
import type { Box, TextStyle } from '../box.ts';
import type { ShapedText } from '../text/shaped.ts';

/** A box with its style inherited and its text shaped, ready to measure. */
export interface Node {
  box: Box;
  style: TextStyle;
  /** Border and padding together. */
  insets: Edges;
  /** A table's row has `cells`, which the table places. */
  flow: BoxFlow | 'cells' | undefined;
  /** A table round it sets the size of its text. */
  isInTable: boolean;
  /** It was made for a table in a text, and is no box of the template. */
  isPartOfText?: boolean;
  children: Node[];
  text: ShapedText | undefined;
  /** The true size of the face that it shows. */
  shown: Size | undefined;
  isSideways: boolean;
  /** Its own `low-ink`, or else its parent's. */
  lowInk: Box['lowInk'];
  /** What its own background and those of the boxes round it come to. Art, and other boxes of a stack, are not counted. */
  ground: Color;

  /** Where its parent put it, from the parent's top left. */
  x: number;
  y: number;
  width: number;
  height: number;
}

export type MeasureNode = (node: Node, width: number, height: number) => Size;

const DEFAULT_BORDER = 0.75;

/** Of its widest side. */
export function borderWidthOf({ borderWidth, borderColor, borderStyle, line }: Box): number {
  if (typeof borderWidth === 'object') return Math.max(...borderWidth);
  return borderWidth ?? (borderColor || borderStyle || line ? DEFAULT_BORDER : 0);
}

/** The width of a border that is alike all round. A `line` takes the border's keys for itself. */
export function evenBorderOf(box: Box): number {
  return box.line || typeof box.borderWidth === 'object' ? 0 : borderWidthOf(box);
}

/** The widths of a border whose sides differ. */
export function unevenBorderOf({ borderWidth, line }: Box): Edges | undefined {
  return typeof borderWidth === 'object' && !line ? borderWidth : undefined;
}

/** Where a box that was given `rect` lies before it is turned. */
export function uprightRect({ isSideways }: Node, rect: Rect): Rect {
  return isSideways ? centeredOn(centerOf(rect), turned(rect)) : rect;
}

export function textsIn({ text, children }: Node): ShapedText[] {
  return [...(text ? [text] : []), ...children.flatMap(textsIn)];
}

export function isFlex({ flow }: Node): boolean {
  return flow === 'row' || flow === 'column';
}
