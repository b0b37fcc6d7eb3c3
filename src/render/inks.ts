import { type Color, channels } from '../model/color.ts';
import type { Mark } from '../model/face/face.ts';
import type { ColorStop } from '../model/face/paint.ts';
import { rgb } from './operators.ts';

/** How the Painter writes colours. */
export interface Inks {
  space: 'DeviceRGB' | 'DeviceCMYK';
  /** From 0 to 1, in that space. */
  levelsOf(color: Color): number[];
  /** The operators that set a colour. */
  fill(color: Color): string;
  stroke(color: Color): string;
  /** Stops between which each level may run straight. */
  stopsOf(stops: readonly ColorStop[]): readonly ColorStop[];
  /** What a form of these marks is stored by. */
  keyOf(marks: readonly Mark[]): unknown;
}

export const RGB: Inks = {
  space: 'DeviceRGB',
  levelsOf: (color) => channels(color).map((channel) => channel / 255),
  fill: (color) => `${rgb(color)}rg `,
  stroke: (color) => `${rgb(color)}RG `,
  stopsOf: (stops) => stops,
  keyOf: (marks) => marks,
};
