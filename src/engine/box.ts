import type { Edges, Path } from '../geometry/shapes.ts';
import type { ColumnWidth } from '../model/box-flows.ts';
import type { BOX_PROPERTIES, TEXT_PROPERTIES } from '../model/box-properties.ts';
import { type Color, INK } from '../model/color.ts';
import type { Fault } from '../model/diagnostics/diagnostic.ts';
import type { Blame } from '../model/face/blame.ts';
import type { Shadow, TextStroke } from '../model/face/face.ts';
import type { GradientSource } from '../model/face/paint.ts';
import type { Length } from '../model/length.ts';
import type { Art } from './art/art.ts';

/** What each kind of property is, once it has been parsed. */
export interface PropertyValues {
  offset: Length;
  extent: Length;
  length: number;
  'signed-length': number;
  'font-size': number;
  edges: Edges;
  /** Each is one value where all four are alike. */
  sides: number | Edges;
  corners: Length | readonly [topLeft: Length, topRight: Length, bottomRight: Length, bottomLeft: Length];
  columns: readonly ColumnWidth[];
  number: number;
  amount: number;
  color: Color;
  paint: Color | GradientSource;
  stroke: TextStroke;
  shadow: Shadow;
  /** As HarfBuzz reads them: `smcp,liga=0`. */
  features: string;
  position: readonly [x: Length, y: Length];
  zoom: number;
  flag: boolean;
  font: string;
  /** With markup. */
  text: string;
  /** `ID` or `ID/RECORD`. */
  reference: string;
  icon: Art;
  image: Art;
  /** In a box of 100 by 100. */
  path: Path;
  line: readonly [x1: Length, y1: Length, x2: Length, y2: Length];
}

export type CamelCase<Key> = Key extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<CamelCase<Tail>>}` : Key;
type ValueOf<Row> = Row extends readonly [infer Kind, string]
  ? Kind extends readonly string[]
    ? Exclude<Kind[number], `flex-${string}`>
    : PropertyValues[Kind & keyof PropertyValues]
  : never;
type ValuesOf<Table> = { -readonly [Key in keyof Table as CamelCase<Key>]: ValueOf<Table[Key]> };

export type BoxValues = ValuesOf<typeof BOX_PROPERTIES>;

/** The inherited properties that need not have a value. */
type Unset = 'minFontSize' | 'textStroke' | 'textShadow';
export type TextStyle = Omit<ValuesOf<typeof TEXT_PROPERTIES>, Unset> & { [Key in Unset]: BoxValues[Key] | undefined };

/** A box with every value worked out. Templates give these, and the built-in looks are written in them. */
export interface Box extends Partial<BoxValues> {
  row?: Box[];
  column?: Box[];
  stack?: Box[];
  /** Its rows. A box that has no `row` spans the columns. */
  table?: Box[];
  /** It is a whole piece, which is cut out along its `path`. */
  isCut?: boolean;
  blame?: Blame;
}

/** Something that went wrong in one box of one Face. */
export interface BoxFault {
  fault: Fault;
  blame?: Blame;
  /** The text at fault. It is the record's if one of the box's fields holds it, else the template's. */
  needle?: string;
  /** It is the template's fault: no record could have fitted. */
  isStructural?: boolean;
}

/** Whether it is for want of room, so that drawing smaller might mend it. */
export function isOverflow({ fault }: BoxFault): boolean {
  return fault.code.endsWith('-overflow');
}

export const DEFAULT_STYLE: TextStyle = {
  color: INK,
  fontFamily: 'body',
  fontSize: 9,
  minFontSize: undefined,
  fontWeight: 'normal',
  fontStyle: 'normal',
  lineHeight: 1.2,
  letterSpacing: 0,
  paragraphSpacing: 0,
  textAlign: 'start',
  textTransform: 'none',
  verticalAlign: 'top',
  textStroke: undefined,
  textShadow: undefined,
  textDecoration: 'none',
  fontFeatureSettings: '',
  hyphens: 'manual',
  reminders: 'never',
};

export function inheritStyle(parent: TextStyle, box: Partial<TextStyle>): TextStyle {
  return {
    color: box.color ?? parent.color,
    fontFamily: box.fontFamily ?? parent.fontFamily,
    fontSize: box.fontSize ?? parent.fontSize,
    minFontSize: box.minFontSize ?? parent.minFontSize,
    fontWeight: box.fontWeight ?? parent.fontWeight,
    fontStyle: box.fontStyle ?? parent.fontStyle,
    lineHeight: box.lineHeight ?? parent.lineHeight,
    letterSpacing: box.letterSpacing ?? parent.letterSpacing,
    paragraphSpacing: box.paragraphSpacing ?? parent.paragraphSpacing,
    textAlign: box.textAlign ?? parent.textAlign,
    textTransform: box.textTransform ?? parent.textTransform,
    verticalAlign: box.verticalAlign ?? parent.verticalAlign,
    textStroke: box.textStroke ?? parent.textStroke,
    textShadow: box.textShadow ?? parent.textShadow,
    textDecoration: box.textDecoration ?? parent.textDecoration,
    fontFeatureSettings: box.fontFeatureSettings ?? parent.fontFeatureSettings,
    hyphens: box.hyphens ?? parent.hyphens,
    reminders: box.reminders ?? parent.reminders,
  };
}

/** One to four lengths, as in CSS. */
export function edges(top: number, right = top, bottom = top, left = right): Edges {
  return [top, right, bottom, left];
}

export const NO_EDGES = edges(0);

export function hasRoom({ faults }: { faults: readonly BoxFault[] }): boolean {
  return !faults.some(isOverflow);
}
