import type { Edges } from '../../geometry/shapes.ts';
import type { Origin } from '../diagnostics/origin.ts';

/** Where to report a box's problems: its place in a template, and the fields that fill it. */
export interface Blame {
  origin?: Origin;
  fields?: readonly string[];
  /** The fields that repeat it, let it in, or give any of its keys. */
  shapedBy?: readonly string[];
  /** The codes that it, or a box round it, silences. */
  allow?: readonly string[];
  /** Only where the preview traces boxes. */
  trail?: Trail;
}

/** How a template's box came to be on a Face. */
export interface Trail {
  /** Each `use` that led to it, the outermost first. */
  uses: readonly Origin[];
  /** The boxes whose keys it has: a user's, and last the root that it uses. */
  boxes: readonly Blame[];
  /** Those that fill it, repeat it, or are handed on by its `with`. */
  fields: readonly string[];
}

/** Where one passage of text came from. All its runs and icons share this. */
export interface TextSource {
  blame?: Blame;
  /** The record that it shows, on a Face that shows several. */
  record?: object;
  /** Its box's padding and border, and its margin. Only where boxes are traced. */
  spacing?: { insets: Edges; margin: Edges };
  /** All that it says, where it lies on a curve and so each run is one letter. */
  whole?: string;
  /** Where these words were typed, in text that no box holds. */
  locate?(needle: string): Origin;
}
