import type { Point, Rect, Size } from '../../geometry/shapes.ts';
import type { Link, Place, Slot, Track } from '../project/board.ts';
import type { Entry } from '../project/entry.ts';
import type { Grid } from '../project/grid.ts';

/** A board with everything in its place. */
export interface BoardPlan {
  size: Size;
  grid?: Grid;
  /** The grid with its coordinates. */
  gridRoom?: Rect;
  places: Place[];
  links: Link[];
  tracks: PlacedTrack[];
  slots: PlacedSlot[];
  /** What the tracks round its edge leave free. */
  inside: Rect;
  hasHeading: boolean;
  /** Where the title goes, if it has a band of its own. */
  heading?: Rect;
  key?: BoardKey;
  /** On a map, the names and spots, which a seam between tiles should miss. */
  labels: Rect[];
}

/** Something laid out from its own top left, which is then turned and put on the board. */
export interface Panel {
  entry: Entry;
  at?: Point;
  /** Upright. */
  width: number;
  height: number;
  rotate: number;
  /** On the board, after turning. */
  rect: Rect;
}

export interface PlacedTrack extends Track, Panel {
  /** Where its name goes. */
  caption?: Rect;
  /** For each lane, its spaces or holes. */
  rects: Rect[][];
  /** For each lane, what lies before the first space: a name, or start holes. */
  starts: Rect[];
  /** The game hole of a peg track. */
  finish?: Rect;
}

export interface PlacedSlot extends Slot, Panel {
  boxes: { rect: Rect; label?: string }[];
}

/** Explains the named entries of a grid's legend. */
export interface BoardKey {
  rect: Rect;
  rows: { entry: Entry; rect: Rect }[];
}

/** The room that the grid, key, places, tracks and slots take. */
export function solidsOf({ gridRoom, key, places, tracks, slots }: BoardPlan): Rect[] {
  const parts = [...(key ? [key] : []), ...places, ...tracks.filter(({ shape }) => shape !== 'edge'), ...slots];
  return [...(gridRoom ? [gridRoom] : []), ...parts.map(({ rect }) => rect)];
}
