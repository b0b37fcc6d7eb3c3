import type { Diagnostic } from '../model/diagnostics/diagnostic.ts';
import type { Key } from '../model/diagnostics/origin.ts';
import type { PieceKind } from '../model/project/pieces.ts';
import type { Fields, Value } from '../model/value.ts';
import type { Splice } from './splice.ts';

// Actions are plain JSON. Wherever there is a `was`, the action is refused if the file says otherwise.

/** A change to a deck or a set of pieces. Within an action, a record that is renamed answers to both ids. */
export type RecordEdit =
  /** `null` takes a field away, or in `was` says that it was absent. */
  | { id: string; set: Record<string, Value | null>; was?: Record<string, Value | null> }
  /** At the end without `after`, and at the start with `null`. Several with one `after` keep their order. */
  | { add: Fields; after?: string | null }
  | { id: string; remove: true }
  | { id: string; duplicate: true }
  | { id: string; moveAfter: string | null };

/** A change to any YAML file. Each sees the result of the one before. */
export type ValueEdit =
  /** Makes missing parents. `null` removes a key or an item. */
  | { path: Key[]; set: Value | null; was?: Value | null }
  /** The new item gets the index that `path` ends in. */
  | { path: Key[]; insert: Value }
  | { path: Key[]; rename: string }
  /** These name the place in a list, as it is before the move, that the item goes in front of. */
  | { path: Key[]; moveTo: Key[] }
  | { path: Key[]; copyTo: Key[] };

/** A board starts as a grid, or as a map of places. */
export type ComponentKind = 'deck' | PieceKind | 'grid' | 'map';

/** From 0. */
interface GridPlace {
  column: number;
  row: number;
}

export type Action =
  | { do: 'records'; game: string; component: string; edits: RecordEdit[] }
  | { do: 'add-field'; game: string; component: string; field: string; type?: Value }
  | { do: 'rename-field'; game: string; component: string; field: string; to: string }
  | { do: 'add-component'; game: string; title: string; kind: ComponentKind }
  | { do: 'remove-component'; game: string; component: string }
  | { do: 'add-game'; title: string }
  | { do: 'paint'; game: string; component: string; symbol: string; cells: GridPlace[] }
  /** Sides count clockwise from 0, as in GRID_SIDES. */
  | { do: 'walls'; game: string; component: string; isWalled: boolean; sides: (GridPlace & { side: number })[] }
  /** Adds a row or column at the bottom or right, or takes the last away. */
  | { do: 'resize-grid'; game: string; component: string; line: 'row' | 'column'; isAdded: boolean }
  | { do: 'values'; file: string; edits: ValueEdit[] }
  /** A whole text, with LF for line ends. `was: null` makes the file. */
  | { do: 'text'; file: string; was: string | null; text: string }
  | { do: 'translation'; game: string; lang: string; source: string; context?: string; was: string; text: string }
  | { do: 'file'; file: string; base64: string };

/** What a file says, where an action believed otherwise. */
export interface Conflict {
  id?: string;
  field?: string;
  path?: Key[];
  theirs: Value | null;
}

/** How to take one file back. A side that is undefined has no file. */
export interface FileUndo {
  file: string;
  /** What the edit left there. */
  now?: Buffer;
  before?: Buffer;
  /** The inverse of the edit's splices. Where these do not lead from `now` to `before`, the two are compared. */
  back?: Splice[];
}

/** Not JSON: keep it, and hand it to `revert`. */
export interface Undo {
  files: FileUndo[];
}

export type EditOutcome =
  | {
      ok: true;
      written: string[];
      undo: Undo;
      /** The new id of each record that was renamed, by its old one. */
      ids: Record<string, string>;
      /** The ids of new records, components or games. */
      added: string[];
    }
  | { ok: false; diagnostics: Diagnostic[]; conflicts?: Conflict[] };
