import type { Origin } from '../diagnostics/origin.ts';

/** Where to report a box's problems: its place in a template, and the fields that fill it. */
export interface Blame {
  origin?: Origin;
  fields?: readonly string[];
  /** The codes that it, or a box round it, silences. */
  allow?: readonly string[];
}

/** Where one passage of text came from. All its runs and icons share this. */
export interface TextSource {
  blame?: Blame;
  /** The record that it shows, on a Face that shows several. */
  record?: object;
  /** Where these words were typed, in text that no box holds. */
  locate?(needle: string): Origin;
}
