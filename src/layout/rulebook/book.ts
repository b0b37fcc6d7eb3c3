import { DEFAULT_STYLE, type TextStyle } from '../../engine/box.ts';
import { runsRightToLeft } from '../../engine/text/bidi.ts';
import { type Rect, rectPath, type Size } from '../../geometry/shapes.ts';
import type { Color } from '../../model/color.ts';
import type { Mark, ShapeRole } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { MM } from '../../model/length.ts';
import type { Block, Heading } from '../../model/project/rulebook.ts';
import type { LayoutContext } from '../context.ts';
import { type PageColors, pageColorsOf } from '../pages/page-colors.ts';

/** Everything that setting one rulebook draws on. */
export interface Book extends PageColors {
  context: LayoutContext;
  items: readonly Item[];
  /** The part of a page that the text fills. */
  area: Rect;
  columns: number;
  columnWidth: number;
  /** Its language runs right to left, and so do its columns, lists and tables. */
  isMirrored: boolean;
  body: TextStyle;
  headings: Heading[];
  /** The page of each heading's anchor, as the last pass found it. */
  pages: Map<string, number>;
  /** The anchors whose pages are printed. */
  cited: Set<string>;
}

export const GUTTER = 8 * MM;
/** A line of about fifty letters: a column is never narrower, and a page never has more than three. */
const LEAST_COLUMN = 76 * MM;

export function createBook(page: Size, items: readonly Item[], context: LayoutContext): Book {
  const { game, settings } = context;
  const side = Math.max(0, Math.min(16 * MM, settings.paper.width * 0.085) - settings.margin);
  const area = {
    x: side,
    y: side,
    width: page.width - 2 * side,
    height: page.height - side - Math.max(side, 6 * MM) - 6 * MM,
  };
  return {
    context,
    items,
    area,
    ...columnsIn(area.width),
    isMirrored: game.lang !== undefined && runsRightToLeft(game.lang),
    body: { ...DEFAULT_STYLE, fontSize: area.width < 100 * MM ? 8.5 : 10, lineHeight: 1.36 },
    ...pageColorsOf(game),
    headings: [],
    pages: new Map(),
    cited: new Set(),
  };
}

export function columnsIn(width: number): Pick<Book, 'columns' | 'columnWidth'> {
  const columns = Math.max(1, Math.min(3, Math.floor((width + GUTTER) / (LEAST_COLUMN + GUTTER))));
  return { columns, columnWidth: (width - (columns - 1) * GUTTER) / columns };
}

export function columnMeasure({ columnWidth, body }: Book): Measure {
  return { left: 0, width: columnWidth, style: body, depth: 0, isNested: false };
}

/** The room that a block has across its column, and the style of its text. */
export interface Measure {
  left: number;
  width: number;
  style: TextStyle;
  /** How many lists it is in. */
  depth: number;
  /** In a list or a call-out, nothing can span the columns. */
  isNested: boolean;
}

/** The tinted ground of a call-out. */
export interface Callout {
  left: number;
  width: number;
}

/** A strip that is never split: a line of text, a figure. Pages are made by stacking them. */
export interface Slice {
  height: number;
  /** Above it, except at the top of a column. */
  space: number;
  /** `x` is the left of its column. */
  draw(x: number, y: number, marks: Mark[]): void;
  keepsWithNext?: boolean;
  /** Its paragraph goes on in the next. */
  runsOn?: boolean;
  /** It spans the columns. */
  isWide?: boolean;
  startsPage?: boolean;
  /** Repeated above it when it starts a column. */
  header?: Slice;
  panels?: Callout[];
  /** The outermost block that it is part of. */
  block?: Block;
  /** The heading that it starts. */
  heading?: Heading;
  /** A wide figure with a caption may wait for the top of the next page, while the text runs on. */
  mayFloat?: boolean;
  /** A smaller version of a figure, used if that saves leaving a gap at the foot of a page. */
  squeeze?(height: number): Slice | undefined;
}

export function filled(rect: Rect, fill: Color, role: ShapeRole): Mark {
  return { kind: 'shape', path: rectPath(rect), fill, role };
}

export function blank(height: number, more?: Partial<Slice>): Slice {
  return { height, space: 0, draw: () => {}, ...more };
}

export function ruleSlice({ left, width }: Measure, height: number, color: Color, more?: Partial<Slice>): Slice {
  const draw: Slice['draw'] = (x, y, marks) => marks.push(filled({ x: x + left, y, width, height }, color, 'solid'));
  return blank(height, { draw, ...more });
}

export function heightOf(slices: readonly Slice[]): number {
  return slices.reduce((sum, { height, space }, index) => sum + height + (index > 0 ? space : 0), 0);
}

/** Where each slice starts, one under another from `top`. */
export function stacked(slices: readonly Slice[], top: number): { slice: Slice; y: number }[] {
  let bottom = top - (slices[0]?.space ?? 0);
  return slices.map((slice) => {
    const y = bottom + slice.space;
    bottom = y + slice.height;
    return { slice, y };
  });
}

/** Several slices as one. */
export function joined(slices: readonly Slice[], more?: Partial<Slice>): Slice {
  const draw: Slice['draw'] = (x, top, marks) => {
    for (const { slice, y } of stacked(slices, top)) slice.draw(x, y, marks);
  };
  return { height: heightOf(slices), space: slices[0]?.space ?? 0, draw, ...more };
}

/** `slice`, with something more drawn under it. */
export function decorated(slice: Slice, under: Slice['draw']): Slice {
  const draw: Slice['draw'] = (x, y, marks) => {
    under(x, y, marks);
    slice.draw(x, y, marks);
  };
  return { ...slice, draw, squeeze: undefined };
}

/** Makes sure of `space` above the first of `slices`. */
export function spaced(slices: Slice[], space: number): Slice[] {
  if (slices[0]) slices[0].space = Math.max(slices[0].space, space);
  return slices;
}

export function keepTogether(slices: Slice[]): Slice[] {
  for (const slice of slices.slice(0, -1)) slice.keepsWithNext = true;
  return slices;
}

/** The measure of a block that spans the columns, where it can. */
export function widened(measure: Measure, { area }: Book): Measure {
  return measure.isNested ? measure : { ...measure, width: area.width };
}

/** Where something `width` wide begins that is `inset` from the side at which lines start. */
export function fromStart(
  room: Pick<Measure, 'left' | 'width'>,
  inset: number,
  width: number,
  { isMirrored }: Book,
): number {
  return room.left + (isMirrored ? room.width - inset - width : inset);
}
