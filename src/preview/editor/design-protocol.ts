// What the canvas is told of a template. Lengths are in millimetres.

import type { Edges } from '../../geometry/shapes.ts';
import type { BoxFlow } from '../../model/box-flows.ts';
import type { Key, Position } from '../../model/diagnostics/origin.ts';
import type { Fields } from '../../model/value.ts';

export { type BoxFlow, FLOWS } from '../../model/box-flows.ts';

export interface YamlPlace {
  file: string;
  path: Key[];
}

/** A box as it is typed, without its children. */
export interface TypedBox extends YamlPlace {
  keys: Fields;
  start: Position;
}

export interface DesignBox {
  /** Unique in its tree, even where a part is used twice. */
  id: string;
  /** The box itself, and then the root of each part that it uses. The keys of the first win. */
  typed: [TypedBox, ...TypedBox[]];
  /** Where its children are typed, which may be in a part. */
  list?: YamlPlace & { flow: BoxFlow };
  children: DesignBox[];
}

/** A rectangle by its centre, turned clockwise by `angle` degrees. */
export interface TurnedRect {
  x: number;
  y: number;
  width: number;
  height: number;
  angle: number;
}

/** Where a box lies on one face. One that repeats has several. */
export interface PlacedBox extends TurnedRect {
  id: string;
  insets: Edges;
  margin: Edges;
}

export interface TemplateFacts {
  name: string;
  text: string;
  /** The unit that most of its lengths have. */
  unit: string;
  /** The templates and components that use it, once for each use. */
  users: string[];
  /** A name that no template has, for a copy of it. */
  freeName: string;
}

export interface DesignView {
  /** Absent where a built-in look draws this side. */
  root?: DesignBox;
  /** From the bottom up, as the pointer meets them. */
  placed: PlacedBox[];
  /** By file. */
  templates: Record<string, TemplateFacts>;
  /** For a first template of this side. */
  freeName: string;
  /** The game's font families. */
  fonts: string[];
  /** Its template cannot be read, and the picture is the last good one. */
  isBroken: boolean;
}
