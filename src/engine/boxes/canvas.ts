import type { Matrix, Path, Rect, Size } from '../../geometry/shapes.ts';
import type { Color } from '../../model/color.ts';
import type { BoxFault } from '../box.ts';
import type { Engine } from '../engine.ts';
import type { RunOnOrder } from '../text/portion.ts';
import type { ShapedText } from '../text/shaped.ts';
import type { Node } from './node.ts';

export interface TracingEngine extends Engine {
  /** Each box leaves an empty group, clipped to its rectangle, so that the preview can point at it. */
  tracesBoxes?: boolean;
  /** Given for one face of a card whose text runs on. */
  runOn?: RunOnOrder;
}

/** The edge of what is being drawn: a Face, or a board's cell. */
export interface Cut {
  rect: Rect;
  /** Where it is not the rectangle. */
  outline?: Path;
  /** How far past the outline anything may be painted. Absent where something else clips it. */
  bleed?: number;
  /** What the turned boxes round the one being drawn do to it. */
  turn?: Matrix;
}

/** The drawing of one Face. */
export interface Canvas {
  engine: TracingEngine;
  faults: BoxFault[];
  /** The Face's size, while boxes that touch its edge should run out into the bleed. */
  trim?: Size;
  cut?: Cut;
  /** What is being drawn, where a Face shows several records. */
  record?: object;
  /** The boxes in which text has met an outline, and whether any has just asked for more height. */
  refit: { holders: Set<Node>; hasGrown: boolean; deckSizes?: Map<ShapedText, number> };
  /** The colour that its boxes are drawn on, where that is known not to be paper. */
  ground?: Color;
  /** Inside a box that is less than half opaque. */
  isFaded?: boolean;
  /** Inside a box with `fit: deck`, where the size of each text is noted. */
  deckSizes?: Map<ShapedText, number>;
}

export function createCanvas(engine: Engine, trim?: Size): Canvas {
  return { engine, faults: [], trim, refit: { holders: new Set(), hasGrown: false } };
}
