import {
  boundsOf,
  centeredOn,
  centerOf,
  fitsIn,
  type Rect,
  rectOf,
  rectPath,
  rotation,
  type Size,
  TOLERANCE,
  transformPath,
  turned,
} from '../../geometry/shapes.ts';
import type { BoardPlan } from '../../model/board-plan.ts';
import type { Component } from '../../model/component.ts';
import { cellSize, type Grid, pitchOf } from '../../model/grid.ts';
import { MM } from '../../model/length.ts';
import { checkLimit, LIMITS } from '../../model/limits.ts';
import { within } from '../../model/origin.ts';
import { printableArea } from '../../model/print.ts';
import type { LayoutContext } from '../context.ts';

/** A board or a mat. Its `labels` are what a seam should miss, besides a board's own parts. */
export interface Tileable extends Pick<BoardPlan, 'size'>, Partial<Omit<BoardPlan, 'size'>> {
  id: string;
  title: string;
}

/** Where a board is cut. Every tile has a strip for its name along one side, which is also that side's glue tab. */
export interface TilePlan {
  /** From 0 to the board's width, and from 0 to its height. */
  across: number[];
  down: number[];
  /** The page, turned the way that the tiles lie on it. */
  room: Size;
  /** Absent where the board is one page with no room to spare. */
  strip?: 'bottom' | 'right';
}

/** The least that a tab and a strip can be. They grow where the page has room. */
const TAB = 6 * MM;
const STRIP = 10 * MM;

type CutAxis = 'x' | 'y';
const EXTENT = { x: 'width', y: 'height' } as const;
/** Between the cuts that are tried, away from a grid. */
const STEP = MM;
/** What it costs to pass within a millimetre of a thing, where cutting through it costs 1. */
const GRAZE = 0.1;
/** More than a cut could save by missing everything on the board. */
const CUT_COST = 1e6;

/** Reports a board or mat that would take more pages than the limit. */
export function canBeTiled(
  component: Component,
  plan: Omit<Tileable, 'id' | 'title'>,
  { settings, problems }: LayoutContext,
): boolean {
  const { id, title, origin } = component;
  const tile = () => settings.layout === 'single' || planTiles({ ...plan, id, title }, printableArea(settings));
  return problems.attempt(within(origin, 'size'), tile, { component }) !== undefined;
}

/** The fewest tiles that fit `area`; of those, the ones whose seams do least harm. Throws a Fault past the limit. */
export function planTiles(board: Tileable, area: Size): TilePlan {
  const { size } = board;
  const rooms = [{ width: area.width, height: area.height }, turned(area)];
  const strips = size.height > size.width ? (['right', 'bottom'] as const) : (['bottom', 'right'] as const);
  const options = strips.flatMap((strip) => rooms.map((room) => ({ room, strip })));
  const whole = { across: [0, size.width], down: [0, size.height] };
  const snug = rooms.find((room) => fitsIn(size, room));
  if (snug) {
    const withStrip = (strip: string) =>
      strip === 'right' ? { ...size, width: size.width + STRIP } : { ...size, height: size.height + STRIP };
    return { ...whole, room: snug, ...options.find(({ room, strip }) => fitsIn(withStrip(strip), room)) };
  }
  const hint = 'Make the board smaller, or build with a larger --paper.';
  const checkTiles = (tiles: number) => checkLimit(tiles, LIMITS.tiles, `pages for ${board.id}`, hint);
  checkTiles(Math.ceil((size.width * size.height) / (area.width * area.height)));
  const tried = options.map(({ room, strip }) => {
    const [across, down] = [
      cutsAlong('x', room.width, strip === 'right', board),
      cutsAlong('y', room.height, strip === 'bottom', board),
    ];
    return { room, strip, across: across.cuts, down: down.cuts, harm: across.harm + down.harm };
  });
  const tilesOf = ({ across, down }: TilePlan) => (across.length - 1) * (down.length - 1);
  const best = tried.reduce((least, plan) =>
    (tilesOf(plan) - tilesOf(least) || plan.harm - least.harm) < -1e-7 ? plan : least,
  );
  checkTiles(tilesOf(best));
  return best;
}

/** The fewest cuts; of those, the ones that go through the fewest things; of those, the most even. */
function cutsAlong(axis: CutAxis, room: number, hasStrip: boolean, board: Tileable): { cuts: number[]; harm: number } {
  const length = board.size[EXTENT[axis]];
  const [inner, last] = hasStrip ? [room - STRIP, room - STRIP] : [room - TAB, room];
  const things = thingsOn(board);
  const stops = [0, ...candidates(axis, length, inner, board.grid), length];
  const [through, near] = [crossings(things, axis, stops, 0), crossings(things, axis, stops, MM)];
  const harms = through.map((count, index) => (index < stops.length - 1 ? count + GRAZE * (near[index] as number) : 0));
  const costs = new Float64Array(stops.length).fill(Infinity, 1);
  const previous = new Int32Array(stops.length).fill(-1);
  for (const [index, stop] of stops.entries()) {
    const toll = CUT_COST + (harms[index] as number);
    const reach = (index === stops.length - 1 ? last : inner) + TOLERANCE / 2;
    for (let from = index - 1; from >= 0 && stop - (stops[from] as number) <= reach; from--) {
      const share = (stop - (stops[from] as number)) / room;
      const cost = (costs[from] as number) + toll + share * share;
      if (cost >= (costs[index] as number) - 1e-7) continue;
      costs[index] = cost;
      previous[index] = from;
    }
  }
  const cuts: number[] = [];
  let harm = 0;
  for (let index = stops.length - 1; index >= 0; index = previous[index] as number) {
    cuts.unshift(stops[index] as number);
    if (index > 0) harm += harms[index] as number;
  }
  return { cuts, harm };
}

/** For each of `stops`, in order, how many things it comes within `margin` of. */
function crossings(things: Rect[], axis: CutAxis, stops: number[], margin: number): number[] {
  const starts = things.map((rect) => rect[axis] - margin + TOLERANCE).sort((a, b) => b - a);
  const ends = things.map((rect) => rect[axis] + rect[EXTENT[axis]] + margin - TOLERANCE).sort((a, b) => b - a);
  return stops.map((stop) => {
    while ((starts.at(-1) ?? Infinity) < stop) starts.pop();
    while ((ends.at(-1) ?? Infinity) <= stop) ends.pop();
    return ends.length - starts.length;
  });
}

/** Where a cut may go. Across a grid that is only between cells, unless a cell is larger than the page. */
function candidates(axis: CutAxis, length: number, reach: number, grid: Grid | undefined): number[] {
  const steps = (step: number) => Array.from({ length: Math.floor(length / step) }, (_, index) => (index + 1) * step);
  let stops = [...steps(STEP), ...steps(reach), length / 2];
  if (grid && cellSize(grid)[EXTENT[axis]] <= reach) {
    const [start, extent, pitch] = [grid.rect[axis], grid.rect[EXTENT[axis]], pitchOf(grid)[axis]];
    // No straight line parts the rows of a hex grid: this one runs through the middle of their zigzag.
    const first = start + (cellSize(grid)[EXTENT[axis]] - pitch) / 2;
    const lines = Array.from({ length: Math.floor(extent / pitch + 0.01) + 1 }, (_, index) => first + index * pitch);
    stops = [...stops.filter((stop) => stop < start || stop > start + extent), ...lines, start, start + extent];
  }
  return stops.filter((stop) => stop > TOLERANCE && stop < length - TOLERANCE).sort((a, b) => a - b);
}

/** Where a slot's icon and name are: a seam that must cross the slot can still miss those. */
const middleOf = (rect: Rect) => centeredOn(centerOf(rect), { width: rect.width / 2, height: rect.height / 2 });

/** What a seam had better not run through. */
function thingsOn({ places = [], tracks = [], slots = [], key, labels = [] }: Tileable): Rect[] {
  const panels = [
    ...tracks.map((track) => ({ panel: track, rects: track.rects[0] ?? [] })),
    ...slots.map((slot) => ({ panel: slot, rects: slot.boxes.flatMap(({ rect }) => [rect, middleOf(rect)]) })),
  ];
  const onPanels = panels.flatMap(({ panel, rects }) => {
    const matrix = rotation(panel.rotate, centerOf(rectOf(panel)), centerOf(panel.rect));
    return rects.map((rect) => boundsOf(transformPath(rectPath(rect), matrix)));
  });
  return [...places.map(({ rect }) => rect), ...(key?.rows.map(({ rect }) => rect) ?? []), ...onPanels, ...labels];
}
