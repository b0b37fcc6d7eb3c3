import type { Point, Rect, Size } from '../../geometry/shapes.ts';
import type { ShapeName } from '../box-properties.ts';
import type { Color } from '../color.ts';
import type { GradientSource } from '../face/paint.ts';
import type { Component } from './component.ts';
import type { Entry } from './entry.ts';
import type { Grid } from './grid.ts';

export const BOARD_PARTS = ['cells', 'walls', 'places', 'links', 'tracks', 'slots'] as const;
export type BoardPart = (typeof BOARD_PARTS)[number];

/** A board as it was described. Its `entries` are its cells and places. */
export interface Board extends Component {
  kind: 'board';
  /** Each kind of record, as a component of its own. */
  parts: Record<BoardPart, Component>;
  /** At the board's top left, until it is arranged. */
  grid?: Grid;
  gridAt?: Point;
  coordinates?: 'around' | 'inside';
  hasKey: boolean;
  cellTemplate?: string;
  placeTemplate?: string;
  trackTemplate?: string;
  slotTemplate?: string;
  places: Place[];
  links: Link[];
  tracks: Track[];
  slots: Slot[];
  background?: Color | GradientSource;
  padding?: number;
  /** Whether its title is printed, if the file says. */
  heading?: boolean;
}

export interface Place {
  entry: Entry;
  center: Point;
  blocks: boolean;
  rect: Rect;
  shape: ShapeName;
  labelSide?: (typeof LABEL_SIDES)[number];
}

export const LABEL_SIDES = ['bottom', 'top', 'right', 'left'] as const;
export const LINK_STYLES = ['solid', 'dashed', 'dotted'] as const;

export interface Link {
  entry: Entry;
  from: Place;
  to: Place;
  /** From centre to centre, through each point of `via`. */
  route: Point[];
  spots: number;
  spotSize: number;
  cost: number;
  isOneWay: boolean;
  style: (typeof LINK_STYLES)[number];
}

/** What tracks and slots share. */
export interface BoardFixture {
  entry: Entry;
  /** Its centre. Left out, it is placed with the others. */
  at?: Point;
  rotate: number;
  perRow?: number;
  /** The size of one space or slot, where it is stated. */
  size?: Size;
  /** The deck or pieces that it is sized for. */
  holds?: Component;
}

export interface Track extends BoardFixture {
  shape: 'straight' | 'snake' | 'edge' | 'pegs';
  /** Each lane's name, or '' where it has none. */
  lanes: string[];
  spaces: Space[];
  /** Every so many spaces, one stands out, or a row of holes has a gap. */
  group: number;
  direction: 'right' | 'left' | 'down' | 'up';
}

export interface Space {
  /** Its number or word. */
  value: string;
  /** What `marks` says of it. */
  mark?: Entry;
}

export interface Slot extends BoardFixture {
  shape: ShapeName;
  /** One for each slot in the group. */
  labels: (string | undefined)[];
  gap?: number;
}

/** Fields that the built-in look reads, which need no declaring. */
const LOOK_FIELDS = ['label', 'icon', 'background', 'color', 'text'];
export const CELL_FIELDS = [...LOOK_FIELDS, 'blocks', 'walls', 'cost'];
export const PLACE_FIELDS = [...LOOK_FIELDS, 'at', 'size', 'shape', 'label-side', 'blocks'];
export const LINK_FIELDS = ['between', 'label', 'color', 'style', 'spots', 'via', 'one-way', 'cost'];

export function isBoard(component: Component): component is Board {
  return component.kind === 'board';
}

/** A component, or a board's parts in its place. */
export const recordSets = (component: Component): Component[] =>
  isBoard(component) ? Object.values(component.parts) : [component];
