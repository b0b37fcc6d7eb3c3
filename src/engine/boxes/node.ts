import type { Edges } from '../../geometry/shapes.ts';
import type { Box, TextStyle } from '../box.ts';
import type { ShapedText } from '../text/shaped.ts';

/** A box with its style inherited and its text shaped, ready to measure. */
export interface Node {
  box: Box;
  style: TextStyle;
  /** Border and padding together. */
  insets: Edges;
  flow: 'row' | 'column' | 'stack' | undefined;
  children: Node[];
  text: ShapedText | undefined;
  isSideways: boolean;
  /** Its own `low-ink`, or else its parent's. */
  lowInk: Box['lowInk'];

  /** Where its parent put it, from the parent's top left. */
  x: number;
  y: number;
  width: number;
  height: number;
}

const DEFAULT_BORDER = 0.75;

export function borderWidthOf(box: Box): number {
  return box.borderWidth ?? (box.borderColor || box.borderStyle || box.line ? DEFAULT_BORDER : 0);
}

export function isFlex({ flow }: Node): boolean {
  return flow === 'row' || flow === 'column';
}
