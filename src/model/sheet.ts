import { centerOf, type Matrix, type Rect, rectOf, rotation, type Size } from '../geometry/shapes.ts';
import type { Face, Mark } from './face/face.ts';

/** A Face on a page. The rectangle is its trim, after turning. */
export interface Placement extends Rect {
  face: Face;
  /** Degrees clockwise: 0, 90, 180 or 270. */
  turn: number;
  /** The trim and its bleed. */
  clip: Rect;
}

/** A component, the rulebook or the cover. Two may have one title. */
export interface KitSection {
  title: string;
}

/** One page of the PDF. */
export interface Sheet extends Size {
  placements: Placement[];
  /** Drawn under the placements. */
  ground?: Mark[];
  /** Cut and fold marks, drawn on top. */
  guides: Mark[];
  /** What is on this page. Each gets a bookmark where it first appears. */
  sections: KitSection[];
  /** It is the back of the page before; or, where sheets are turned by hand, a page of the backs' file. */
  isReverse?: boolean;
  /** It goes through the printer a second time, for its back. */
  isFedAgain?: boolean;
  /** It is folded in half to put backs behind fronts. */
  isFolded?: boolean;
  /** It is printed on labels or perforated card. */
  isStock?: boolean;
  /** Set where the page is one card, for a print shop. */
  trim?: Rect;
}

export function placementMatrix(placement: Placement): Matrix {
  return rotation(placement.turn, centerOf(rectOf(placement.face)), centerOf(placement));
}
