import type { Problems, Subject } from '../../model/diagnostics/diagnostic.ts';
import type { Origin } from '../../model/diagnostics/origin.ts';
import type { FieldType } from '../../model/project/field-type.ts';

/** One line of a deck's `columns`. */
export interface StatedColumn {
  heading: string;
  field: string;
  /** Set once a file has had this heading. */
  isFound?: boolean;
}

/** What the reader needs to know of the deck that a table is for. */
export interface Reading {
  problems: Problems;
  subject?: Subject;
  types: Record<string, FieldType>;
  /** The sheet of a workbook that was asked for. */
  sheet?: { name: string; origin: Origin };
  /** Failing that, what its sheet may be called, the likeliest first. */
  names: string[];
  stated?: StatedColumn[];
  /** Whether the deck, its templates or the game's rules use this name. */
  mentions?(name: string): Promise<boolean>;
  /** The file is all there is: it has no deck file and no game. */
  isLone?: boolean;
  /** Nothing else says what is on the backs. */
  mayHaveSides?: boolean;
  /** Its rows are the parts of a board. */
  hasNoCopies?: boolean;
}

/** The headings that the deck expects. */
export function expectedHeadings({ types, stated = [] }: Reading): string[] {
  return [...Object.keys(types), ...stated.map(({ heading }) => heading)];
}
