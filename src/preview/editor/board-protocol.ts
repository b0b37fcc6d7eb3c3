// What the canvas is told of a board. Lengths are in millimetres.
import type { Point, Size } from '../../geometry/shapes.ts';
import type { Fields } from '../../model/value.ts';
import type { YamlPlace } from './design-protocol.ts';

/** A record of a board, as it is typed. With no `path`, it is in a spreadsheet. */
export interface BoardRecord {
  file: string;
  path?: YamlPlace['path'];
  id: string;
  name: string;
  fields: Fields;
}

/** A place, track or slot, by its centre. */
export interface BoardSpot extends BoardRecord, Point, Size {
  isPlace: boolean;
}

export interface BoardLink extends BoardRecord {
  ends: [string, string];
  route: Point[];
  /** It is typed as just its two ends. */
  isShort: boolean;
}

export interface BoardGrid {
  /** Gaps too, since they can be painted. `walls` is by side, and side `n` runs from corner `n` to the next. */
  cells: { column: number; row: number; id: string; isGap: boolean; corners: Point[]; walls: boolean[] }[];
  legend: (BoardRecord & { isGap: boolean; color?: string })[];
}

export interface BoardView {
  game: string;
  file: string;
  unit: string;
  hasTemplate: boolean;
  spots: BoardSpot[];
  links: BoardLink[];
  /** Where one more would be typed. Absent where they are in a spreadsheet. */
  next: Partial<Record<'places' | 'links', YamlPlace>>;
  grid?: BoardGrid;
}
