// A table: rows whose cells line up, and whose texts shrink together. A child that is not a row spans the columns.
import { type Size, TOLERANCE } from '../../geometry/shapes.ts';
import { type Length, resolveLength } from '../../model/length.ts';
import { sum } from '../../support/numbers.ts';
import { NO_EDGES } from '../box.ts';
import { closeIn, wholeBetween } from '../fit.ts';
import { largestSize, smallestSize, wrapText } from '../text/wrap.ts';
import { type ColumnNeed, fixedWidthOf, naturalRoom, shareColumns } from './columns.ts';
import { type MeasureNode, type Node, textsIn } from './node.ts';

/** In ems: what parts columns that have no `gap`, padding or fill to do so. */
const DEFAULT_GAP = 0.7;
const STEPS_PER_POINT = 4;
const SHARES: Record<string, number> = { center: 0.5, end: 1 };

/** A table's measures at one size of text, without its own padding. */
interface TablePlan extends Size {
  /** Where each column starts, and how wide it is. */
  lefts: number[];
  widths: number[];
  heights: number[];
  isTooNarrow: boolean;
}

const isRow = ({ flow }: Node) => flow === 'cells';
const marginOf = ({ box }: Node) => box.margin ?? NO_EDGES;
const across = (sides: readonly number[]) => (sides[1] as number) + (sides[3] as number);
const down = (sides: readonly number[]) => (sides[0] as number) + (sides[2] as number);
const most = (lengths: number[]) => lengths.reduce((a, b) => Math.max(a, b), 0);

/** A percentage of a `whole` that is not yet known counts as not given. */
function sideOf({ box }: Node, side: 'width' | 'height', asked: () => number, whole = Number.NaN): number {
  const given = (length?: Length) =>
    length === undefined || (typeof length === 'string' && !Number.isFinite(whole))
      ? undefined
      : resolveLength(length, whole);
  const [least, greatest] = side === 'width' ? [box.minWidth, box.maxWidth] : [box.minHeight, box.maxHeight];
  return Math.max(given(least) ?? 0, Math.min(given(box[side]) ?? asked(), given(greatest) ?? Infinity));
}

const widthIn = (node: Node, room: number) => sideOf(node, 'width', () => room - across(marginOf(node)), room);

function heightIn(node: Node, room: number, measure: MeasureNode, whole?: number): number {
  return sideOf(node, 'height', () => measure(node, widthIn(node, room), Number.NaN).height, whole);
}

function naturalWidth(node: Node, measure: MeasureNode): number {
  const height = typeof node.box.height === 'number' ? node.box.height : Number.NaN;
  return sideOf(node, 'width', () => measure(node, Infinity, height).width) + across(marginOf(node));
}

/** The width below which something in a box would stick out, or would have to shrink alone. */
function leastWidth(node: Node, measure: MeasureNode): number {
  const { box, text, flow, children, insets } = node;
  if (node.isSideways || box.icon || box.qr || box.maxLines === 1) return naturalWidth(node, measure);
  const content = () => {
    if (text) return wrapText(text, largestSize(text), 0).width;
    const widths = children.map((child) => leastWidth(child, measure));
    const isSideBySide = flow === 'cells' || (flow === 'row' && box.flexWrap !== 'wrap');
    return isSideBySide ? sum(widths) + (box.gap ?? 0) * Math.max(0, widths.length - 1) : most(widths);
  };
  return sideOf(node, 'width', () => content() + across(insets)) + across(marginOf(node));
}

function columnGapOf({ box, style }: Node, rows: Node[]): number {
  const stated = rows.flatMap((row) => row.box.gap ?? []);
  if (stated.length > 0) return most(stated);
  const isParted = rows.some((row) => row.children.some((cell) => across(cell.insets) > 0 || cell.box.background));
  return box.gap ?? (isParted ? 0 : DEFAULT_GAP * style.fontSize);
}

/** With `isExact` it fills `width`. Otherwise it is no wider than its content. */
function planOf(table: Node, width: number, isExact: boolean, measure: MeasureNode): TablePlan {
  const { box, children } = table;
  const rows = children.filter(isRow);
  const count = Math.max(box.columns?.length ?? 0, most(rows.map((row) => row.children.length)));
  const columns = Array.from({ length: count }, (_, index): ColumnNeed => {
    const cells = rows.flatMap((row) => row.children[index] ?? []);
    const least = most(cells.map((cell) => leastWidth(cell, measure)));
    const natural = most(cells.map((cell) => naturalWidth(cell, measure)));
    return { stated: box.columns?.[index], least, most: Math.max(least, natural) };
  });
  // Every row leaves the room that the most padded one does, so that their cells line up.
  const [before, after] = ([3, 1] as const).map((side) =>
    most(rows.map((row) => row.insets[side] + marginOf(row)[side])),
  ) as [number, number];
  const gap = columnGapOf(table, rows);
  const isShown = columns.map((column) => column.most > 0 || (column.stated ?? 'auto') !== 'auto');
  const gaps = isShown.map((shown, index) => (shown && isShown.indexOf(true) < index ? gap : 0));
  const spacing = before + after + sum(gaps);
  const spanning = children.filter((child) => !isRow(child));
  const natural = () => most([naturalRoom(columns) + spacing, ...spanning.map((one) => naturalWidth(one, measure))]);
  const whole = isExact ? width : Math.min(width, natural());
  const room = Math.max(0, whole - spacing);
  const widths = shareColumns(room, columns);
  const lefts: number[] = [];
  for (const [index, space] of gaps.entries())
    lefts.push((lefts[index - 1] ?? before) + (widths[index - 1] ?? 0) + space);

  const heights = children.map((child) => {
    if (!isRow(child)) return heightIn(child, whole, measure);
    const cells = () =>
      child.children.map((cell, index) => heightIn(cell, widths[index] as number, measure) + down(marginOf(cell)));
    return sideOf(child, 'height', () => most(cells()) + down(child.insets));
  });
  const between = (box.gap ?? 0) * Math.max(0, children.length - 1);
  const needed = most([
    sum(columns.map((column) => fixedWidthOf(column, room) ?? column.least)) + spacing,
    ...spanning.map((child) => leastWidth(child, measure)),
  ]);
  return {
    width: Math.max(whole, sum(widths) + spacing),
    height: sum(heights) + sum(children.map((child) => down(marginOf(child)))) + between,
    lefts,
    widths,
    heights,
    isTooNarrow: needed > width + TOLERANCE,
  };
}

/** Leaves the table's texts at the largest size at which it fits, or at their smallest. */
function fittedPlan(table: Node, width: number, height: number, isExact: boolean, measure: MeasureNode): TablePlan {
  if (table.isInTable) return planOf(table, width, isExact, measure);
  const texts = textsIn(table);
  const largest = most(texts.map((text) => largestSize(text, 1)));
  const planAt = (step: number) => {
    for (const text of texts) text.scale = 1 - step / STEPS_PER_POINT / largest;
    return planOf(table, width, isExact, measure);
  };
  const fits = (plan: TablePlan) => !plan.isTooNarrow && !(plan.height > height + TOLERANCE);
  const full = planAt(0);
  if (fits(full)) return full;
  const slack = most(texts.map((text) => 1 - smallestSize(text) / largestSize(text, 1)));
  const steps = Math.ceil(slack * largest * STEPS_PER_POINT);
  return planAt(closeIn(steps, 0, wholeBetween, (step) => (fits(planAt(step)) ? step : undefined)) ?? steps);
}

/** The size of a table's content, given at most `width`. `height` is NaN unless it is settled. */
export function measureTable(table: Node, width: number, height: number, measure: MeasureNode): Size {
  return fittedPlan(table, width, height, false, measure);
}

/** Gives each row and each cell its place and size. */
export function arrangeTable(table: Node, outerWidth: number, outerHeight: number, measure: MeasureNode): void {
  const { box, insets, children } = table;
  const [width, height] = [outerWidth - across(insets), outerHeight - down(insets)];
  const plan = fittedPlan(table, width, height, true, measure);
  const heights = children.map((row, index) => sideOf(row, 'height', () => plan.heights[index] as number, height));
  const spare = Math.max(0, height - plan.height - sum(heights) + sum(plan.heights));
  const growth = sum(children.map((row) => row.box.grow ?? 0));
  const [lead, between] = spacingOf(box.justifyContent, growth > 0 ? 0 : spare, children.length);
  let y = insets[0] + lead;
  for (const [index, row] of children.entries()) {
    const margin = marginOf(row);
    row.x = insets[3] + margin[3];
    row.y = y + margin[0];
    row.width = isRow(row) ? width - across(margin) : widthIn(row, width);
    row.height = (heights[index] as number) + (row.box.grow ? (spare * row.box.grow) / growth : 0);
    y += row.height + down(margin) + (box.gap ?? 0) + between;
    if (isRow(row)) placeCells(row, plan, row.box.alignItems ?? box.alignItems, measure);
  }
}

/** How `justify-content` spends spare height: above the first row, and between rows. */
function spacingOf(justify = 'start', spare: number, count: number): [lead: number, between: number] {
  if (justify === 'space-between') return [0, count > 1 ? spare / (count - 1) : 0];
  if (justify === 'space-around') return [spare / count / 2, spare / count];
  if (justify === 'space-evenly') return [spare / (count + 1), spare / (count + 1)];
  return [spare * (SHARES[justify] ?? 0), 0];
}

function placeCells(row: Node, { lefts, widths }: TablePlan, alignItems = 'stretch', measure: MeasureNode): void {
  const height = row.height - down(row.insets);
  for (const [index, cell] of row.children.entries()) {
    const [margin, column, align] = [marginOf(cell), widths[index] as number, cell.box.alignSelf ?? alignItems];
    const room = height - down(margin);
    const asked = () => (align === 'stretch' ? room : Math.min(room, heightIn(cell, column, measure)));
    // A cell never lies over its neighbour: what it holds shrinks, or is reported.
    cell.width = Math.min(widthIn(cell, column), column - across(margin));
    cell.height = sideOf(cell, 'height', asked, height);
    cell.x = (lefts[index] as number) - marginOf(row)[3] + margin[3];
    cell.y = row.insets[0] + margin[0] + (room - cell.height) * (SHARES[align] ?? 0);
  }
}
