import { centeredOn, inset, type Point, type Rect, rectOf, type Size, turned } from '../../geometry/shapes.ts';
import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { within } from '../../model/diagnostics/origin.ts';
import type { BoardKey, BoardPlan, Panel, PlacedTrack } from '../../model/face/board-plan.ts';
import { MM } from '../../model/length.ts';
import type { Board } from '../../model/project/board.ts';
import type { Grid } from '../../model/project/grid.ts';
import type { RecordView } from '../../model/project/record-view.ts';
import { sum } from '../../support/numbers.ts';
import type { LayoutContext } from '../context.ts';
import { CLEARANCE, slotPanel, trackPanel } from './panels.ts';
import { edgeCourse, edgeSides } from './track-courses.ts';

/** Something to put on the board. Without `at` it flows, in centred rows. */
interface FlowItem extends Size {
  at?: Point;
  hasOwnRow?: boolean;
  put(rect: Rect): void;
}

const PADDING = 8 * MM;
const PADDING_PAST_COORDINATES = 5 * MM;
const GAP = 6 * MM;
const HEADING = { width: 60 * MM, height: 11 * MM };
/** Rows wrap here unless something is wider, so that a small board fits one page. */
const USUAL_WIDTH = 250 * MM;
/** Round a place, for its name. */
const NAME_ROOM = 12 * MM;

/** The room that coordinates take on each side of a grid. */
export const COORDINATE_BAND = 6 * MM;

/** Places the grid, tracks and slots, and settles the board's size. */
export function arrangeBoard(board: Board, { view, problems }: Pick<LayoutContext, 'view' | 'problems'>): BoardPlan {
  const { grid, places, links } = board;
  const stated = board.hasOwnSize ? board.size : undefined;
  const tracks = board.tracks.map((track) => trackPanel(track, view));
  const rings = tracks.filter(({ shape }) => shape === 'edge');
  const isBare = places.length + tracks.length + board.slots.length === 0 && !board.heading && !board.hasKey;
  const usualPadding = board.coordinates === 'around' ? PADDING_PAST_COORDINATES : PADDING;
  const border = Math.max(0, board.padding ?? (isBare ? 0 : usualPadding)) + sum(rings.map(({ height }) => height));
  const room = stated ? stated.width - 2 * border : Infinity;
  const slots = board.slots.map((slot) => slotPanel(slot, room));
  const hasHeading = board.heading ?? (!isBare && board.template === undefined);
  const plan: BoardPlan = { ...emptyPlan(board), places, links, tracks, slots, hasHeading };

  const panels = [...tracks.filter(({ shape }) => shape !== 'edge'), ...slots];
  const blocks = [...(grid ? gridBlocks(grid, board, plan, view) : []), ...panels.map(panelBlock)];
  const placed = places.map(({ rect }) => inset(rect, -NAME_ROOM));
  for (const block of blocks) {
    if (!block.at) continue;
    block.put(centeredOn(block.at, block));
    placed.push(centeredOn(block.at, block));
  }
  for (const { route } of links) placed.push(...route.map((point) => ({ ...point, width: 0, height: 0 })));
  const right = placed.reduce((most, { x, width }) => Math.max(most, x + width), 0);
  const bottom = placed.reduce((most, { y, height }) => Math.max(most, y + height), 0);
  const flowing = blocks.filter(({ at }) => !at);
  const widest = Math.max(right - border, ...flowing.map(({ width }) => width));
  const rows = wrap(flowing, stated ? room : Math.max(widest, grid ? 0 : USUAL_WIDTH));
  const top = placed.length > 0 ? bottom + (rows.length > 0 ? GAP : 0) : border;
  const hasRoom = !stated || top + heightOf(rows) + GAP + HEADING.height + border <= stated.height;
  if (hasHeading && placed.length === 0 && hasRoom) {
    const put = ({ y, height }: Rect) => {
      plan.heading = { x: border, y, width: plan.size.width - 2 * border, height };
    };
    rows.unshift([{ ...HEADING, put }]);
  }
  const natural = {
    width: Math.max(widest, ...rows.map(widthOf)) + 2 * border,
    height: top + heightOf(rows) + border,
  };
  plan.size = stated ?? grownFor(rings, natural);
  if (!stated && !isPrintable(plan.size, board, problems)) return emptyPlan(board);
  let y = top + Math.max(0, plan.size.height - natural.height) / (placed.length > 0 ? 1 : 2);
  for (const row of rows) {
    let x = (plan.size.width - widthOf(row)) / 2;
    for (const block of row) {
      block.put({ x, y, width: block.width, height: block.height });
      x += block.width + GAP;
    }
    y += heightOf([row]) + GAP;
  }
  plan.inside = layRings(rings, plan.size, board, problems);
  return plan;
}

function emptyPlan({ size }: Board): BoardPlan {
  return { size, places: [], links: [], tracks: [], slots: [], inside: rectOf(size), hasHeading: false, labels: [] };
}

const widthOf = (row: FlowItem[]) => sum(row.map(({ width }) => width + GAP)) - GAP;
const heightOf = (rows: FlowItem[][]) =>
  Math.max(0, sum(rows.map((row) => Math.max(...row.map(({ height }) => height)) + GAP)) - GAP);

function wrap(blocks: FlowItem[], width: number): FlowItem[][] {
  const rows: FlowItem[][] = [];
  for (const block of blocks) {
    const row = rows.at(-1);
    if (row && !block.hasOwnRow && !row[0]?.hasOwnRow && widthOf([...row, block]) <= width) row.push(block);
    else rows.push([block]);
  }
  return rows;
}

function panelBlock(panel: Panel): FlowItem {
  const { width, height } = panel.rotate % 180 === 0 ? panel : turned(panel);
  return { width, height, at: panel.at, put: (rect) => Object.assign(panel, { rect }) };
}

function gridBlocks(grid: Grid, board: Board, plan: BoardPlan, view: RecordView): FlowItem[] {
  const band = board.coordinates === 'around' ? COORDINATE_BAND : 0;
  const { width, height } = inset(grid.rect, -band);
  const putGrid = (gridRoom: Rect) => Object.assign(plan, { gridRoom, grid: { ...grid, rect: inset(gridRoom, band) } });
  const main = { width, height, at: board.gridAt, put: putGrid };
  const named = grid.samples.map(({ entry }) => entry).filter((entry) => view.text(entry, 'name') !== undefined);
  if (!board.hasKey || named.length === 0) return [main];

  const hasText = named.some((entry) => view.text(entry, 'text') !== undefined);
  const [least, rowHeight] = hasText ? [56 * MM, 14 * MM] : [34 * MM, 10 * MM];
  const keyWidth = Math.max(least, grid.rect.width);
  const lines = Math.ceil(named.length / Math.floor(keyWidth / least));
  const columns = Math.ceil(named.length / lines);
  const put = (rect: Rect) => {
    const rows: BoardKey['rows'] = named.map((entry, index) => ({
      entry,
      rect: {
        x: rect.x + ((index % columns) * keyWidth) / columns,
        y: rect.y + Math.floor(index / columns) * rowHeight,
        width: keyWidth / columns,
        height: rowHeight,
      },
    }));
    plan.key = { rect, rows };
  };
  return [main, { width: keyWidth, height: lines * rowHeight, hasOwnRow: true, put }];
}

/** Large enough that no space round the edge is shorter than it asks to be. */
function grownFor(rings: PlacedTrack[], natural: Size): Size {
  let { width, height } = natural;
  let outside = 0;
  for (const { spaces, width: length, height: depth } of rings) {
    const corners = outside + 2 * depth;
    const { columns, rows } = edgeSides(spaces.length, depth, { width: width - outside, height: height - outside });
    width = Math.max(width, columns * length + corners);
    height = Math.max(height, rows * length + corners);
    outside = corners;
  }
  return { width, height };
}

/** A board that is too large, or of which nothing could be read, is left empty. */
function isPrintable({ width, height }: Size, component: Board, problems: Problems): boolean {
  const hint = 'Check the units of `cell`, `space` and `at`, or split it into several boards.';
  const what = `millimetres along one side of ${component.id}`;
  const check = () => checkLimit(Math.max(width, height) / MM, LIMITS.side / MM + 0.01, what, hint);
  return (
    problems.attempt(within(component.origin, 'cell'), check, { component }) === true && Math.min(width, height) >= MM
  );
}

/** Each further track round the edge lies inside the one before. Gives what they leave free. */
function layRings(rings: PlacedTrack[], size: Size, board: Board, problems: Problems): Rect {
  let area = rectOf(size);
  for (const ring of rings) {
    const depth = ring.height;
    const least = ring.holds && ring.width - 2 * CLEARANCE;
    const course = () => edgeCourse(ring.spaces.length, depth, area, least);
    const rects = problems.attempt(within(ring.entry.origin, 'spaces'), course, { component: board }) ?? [];
    Object.assign(ring, { rect: area, width: area.width, height: area.height, rects: [rects] });
    area = inset(area, depth);
  }
  return area;
}
