import type { Path } from '../../geometry/shapes.ts';
import type { ShapeName } from '../box-properties.ts';
import type { Origin } from '../diagnostics/origin.ts';
import type { Value } from '../value.ts';
import type { Collection, Component } from './component.ts';

export const PIECE_KINDS = ['token', 'tile', 'standee', 'mat', 'form', 'die', 'box', 'page'] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export interface Pieces extends Collection {
  kind: 'pieces';
  piece: Piece;
}

/** What a set of pieces is. */
export type Piece = FlatPiece | Standee | Form | GameBox | { kind: 'die' } | { kind: 'page' };

export interface FlatPiece {
  kind: 'token' | 'tile';
  /** `segment` is a part of a ring, and `path` an outline that the designer drew. */
  shape: ShapeName | 'segment' | 'path';
  /** For a `path`, in its own units. */
  path?: Path;
  /** For a `segment`: how many close the ring. */
  ring?: { segments: number; isCurved: boolean };
}

export interface Standee {
  kind: 'standee';
  /** The depth of each foot. */
  base?: number;
}

export interface Form {
  kind: 'mat' | 'form';
  parts?: PartSource[];
}

export const BOX_STYLES = ['tuck', 'lid'] as const;

export interface GameBox {
  kind: 'box';
  style: (typeof BOX_STYLES)[number];
  hasTitle: boolean;
  /** The name of the template of its narrow sides. */
  sides?: string;
  /** Set once the game's other components have been read. */
  holds: Component[];
  holdsRulebook?: boolean;
  /** No `holds` was written, so it has the whole game. */
  holdsAll?: boolean;
  /** The thickness of what a lid and a base are cut from. */
  wall: number;
  /** Of one card in its sleeve. */
  thickness: number;
  /** What the sleeve adds to a card's width and height. */
  margin: number;
  depth?: number;
}

/** A part of a mat or form, before a record fills it. Each Value may hold Handlebars. */
export interface PartSource {
  kind: (typeof PART_KINDS)[number];
  /** What was typed for its kind: the words, a length or an id. */
  value?: Value;
  label?: Value;
  size?: Value;
  lines?: number;
  rows?: Value;
  each?: Value;
  count: number;
  children: PartSource[];
  origin: Origin;
}

export const isLidBox = (piece?: Piece): boolean => piece?.kind === 'box' && piece.style === 'lid';

/** Whether its size follows from what it holds, and so is known only once it is drawn. */
export function isFitted({ hasOwnSize, piece }: Pieces): boolean {
  if (isLidBox(piece)) return true;
  return !hasOwnSize && (piece.kind === 'box' ? piece.holds.length > 0 : 'parts' in piece && piece.parts !== undefined);
}

export function shapeOf(piece: Piece | undefined): FlatPiece['shape'] {
  return piece && 'shape' in piece ? piece.shape : 'rect';
}

/** The thickness of one card, in millimetres. */
export const STOCKS = { paper: 0.1, cardstock: 0.25, 'playing-card': 0.32, 'paper-and-card': 0.42 };

/** What a sleeve adds to a card's thickness, and to its width and height, in millimetres. */
export const SLEEVES = {
  none: { thickness: 0, margin: 0 },
  penny: { thickness: 0.08, margin: 3 },
  premium: { thickness: 0.22, margin: 3 },
  double: { thickness: 0.3, margin: 3 },
};

/** What a part of a mat or form can be. */
export const PART_KINDS = [
  'heading',
  'text',
  'lines',
  'ticks',
  'track',
  'table',
  'slot',
  'area',
  'row',
  'column',
] as const;

/** The heights between which a segment of this width is a part of a ring, with a hole in the middle. */
export function segmentHeights(width: number, ring: number, isCurved: boolean): [least: number, most: number] {
  const half = Math.PI / ring;
  const radius = width / 2 / Math.sin(half);
  return isCurved ? [radius * (1 - Math.cos(half)), radius] : [0, radius * Math.cos(half)];
}
