import { fitsIn, type Rect, rectOf, type Size, turned } from '../../geometry/shapes.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { within } from '../../model/diagnostics/origin.ts';
import { MM } from '../../model/length.ts';
import { printableArea } from '../../model/print.ts';
import type { Component } from '../../model/project/component.ts';
import type { LayoutContext } from '../context.ts';
import { type CutAxis, facing, type Seam, straightSeam } from './seam.ts';
import { type DivisionAim, divider, type TileReach } from './seam-choices.ts';
import { bent, cutBy, hazardsOn, type Tileable } from './seam-hazards.ts';

/** Where a board is cut. Every tile has a strip for its name along one side, which is also that side's glue tab. */
export interface TilePlan {
  /** From the board's left edge to its right, and from its top to its bottom. */
  across: Seam[];
  down: Seam[];
  /** The page, turned the way that the tiles lie on it. */
  room: Size;
  /** Absent where the board is one page with no room to spare. */
  strip?: 'bottom' | 'right';
  /** Tabs and strips are at their narrowest, because that saves a sheet. */
  isTight?: boolean;
}

/** The printable part of a page, and how many pages some tiles take when those that can share one do. */
export interface TilePaper {
  area: Size;
  sheetsFor(tiles: Size[]): number;
}

type WeighedPlan = TilePlan & { faults: number; harm: number };

/** Tabs and strips grow where the page has room. */
const TAB = { least: 6 * MM, most: 10 * MM };
const STRIP = { least: 10 * MM, most: 15 * MM };
/** A strip along a narrow tile is still this long, for the name. */
const SHORTEST_STRIP = 90 * MM;
/** Round a tile, so that its cut line prints whole. */
const RIM = 0.5 * MM;
/** The least that a tile should be across its strip, and along it. */
const THINNEST = 20 * MM;
const SHORTEST = 60 * MM;
/** How far a seam may stray to get round a spot. */
const WIDEST_BEND = 12 * MM;

/** How many more sheets may be spent to keep a place or slot whole. The total grows by half at most. */
const FAULT_SHEETS = 1.5;
const PLAIN: DivisionAim = { isCareful: false, isGreedy: false, share: 1 };
const AIMS = [1, 0.75, 0.47].flatMap((share) =>
  [false, true].flatMap((isGreedy) => [false, true].map((isCareful) => ({ isCareful, isGreedy, share }))),
);
/** A board of more pages than this fills nearly all of them anyway, and is slow to try in every way. */
const MOST_TO_SEARCH = 12;

const tilesOf = ({ across, down }: TilePlan) => (across.length - 1) * (down.length - 1);

/** Reports a board or mat that would take more pages than the limit. */
export function canBeTiled(
  component: Component,
  plan: Omit<Tileable, 'id' | 'title'>,
  { settings, problems }: LayoutContext,
): boolean {
  const { id, title, origin } = component;
  const tile = () => settings.layout === 'single' || plansFor({ ...plan, id, title }, printableArea(settings), [PLAIN]);
  return problems.attempt(within(origin, 'size'), tile, { component }) !== undefined;
}

/** The plan that takes the fewest sheets, allowing for faults; then the fewest tiles; then the least harm. */
export function planTiles(board: Tileable, { area, sheetsFor }: TilePaper): TilePlan {
  const fewestTiles = Math.min(...plansFor(board, area, [PLAIN]).map(tilesOf));
  const sheetsOf = (plan: TilePlan) => sheetsFor(framesOf(plan).map(({ size }) => size));
  const plans = plansFor(board, area, fewestTiles > MOST_TO_SEARCH ? AIMS.slice(0, 2) : AIMS)
    .filter((plan) => tilesOf(plan) <= Math.min(LIMITS.tiles, 2.25 * fewestTiles))
    .map((plan) => ({ ...plan, sheets: sheetsOf({ ...plan, isTight: true }) }));
  const mostSheets = Math.ceil(1.5 * Math.min(...plans.map(({ sheets }) => sheets)));
  const costOf = ({ sheets, faults }: (typeof plans)[number]) => sheets + FAULT_SHEETS * faults;
  const best = plans
    .filter(({ sheets }) => sheets <= mostSheets)
    .reduce((least, plan) =>
      (costOf(plan) - costOf(least) || tilesOf(plan) - tilesOf(least) || plan.harm - least.harm) < -1e-7 ? plan : least,
    );
  const finished = [withBends(best, board), best].flatMap((plan) => [plan, { ...plan, isTight: true }]);
  return finished.find((plan) => sheetsOf(plan) <= best.sheets) as TilePlan;
}

/** Each way that `aims` give to cut a board. Throws a Fault past the limit. */
function plansFor(board: Tileable, area: Size, aims: DivisionAim[]): WeighedPlan[] {
  const { size } = board;
  const rooms = [{ width: area.width, height: area.height }, turned(area)];
  const strips = size.height > size.width ? (['right', 'bottom'] as const) : (['bottom', 'right'] as const);
  const options = strips.flatMap((strip) => rooms.map((room) => ({ room, strip })));
  const snug = rooms.find((room) => fitsIn(size, room));
  if (snug) {
    const whole = { across: [0, size.width].map(straightSeam), down: [0, size.height].map(straightSeam) };
    const withStrip = (strip: string) =>
      strip === 'right' ? { ...size, width: size.width + STRIP.least } : { ...size, height: size.height + STRIP.least };
    const named = options.find(({ room, strip }) => fitsIn(withStrip(strip), room));
    return [{ ...whole, room: snug, faults: 0, harm: 0, ...named }];
  }
  const hint = 'Make the board smaller, or build with a larger --paper.';
  const checkTiles = (tiles: number) => checkLimit(tiles, LIMITS.tiles, `pages for ${board.id}`, hint);
  checkTiles(Math.ceil((size.width * size.height) / (area.width * area.height)));
  const hazards = hazardsOn(board);
  const plans = options.flatMap((option) => {
    const divisions = (axis: CutAxis) => {
      const divide = divider(
        axis,
        reachOn(axis, option),
        board,
        hazards.map((hazard) => facing(axis, hazard)),
      );
      const found = aims.flatMap((aim) => divide(aim) ?? []);
      return [...new Map(found.map((one) => [one.seams.map(({ low }) => low).join(), one])).values()];
    };
    const downs = divisions('y');
    return divisions('x').flatMap((x) =>
      downs.map((y) => ({
        ...option,
        across: x.seams,
        down: y.seams,
        faults: x.faults + y.faults,
        harm: x.harm + y.harm,
      })),
    );
  });
  checkTiles(Math.min(...plans.map(tilesOf)));
  return plans;
}

const hasStripOn = (axis: CutAxis, strip: TilePlan['strip']) => strip === (axis === 'x' ? 'right' : 'bottom');

function reachOn(axis: CutAxis, { room, strip }: Pick<TilePlan, 'room' | 'strip'>): TileReach {
  const { width } = facing(axis, rectOf(room));
  return hasStripOn(axis, strip)
    ? { inner: width - STRIP.least, last: width - STRIP.least, thinnest: Math.min(THINNEST, width / 4) }
    : { inner: width - TAB.least, last: width, thinnest: Math.min(SHORTEST, width / 3) };
}

/** Bends each seam that cuts a spot, place or slot, as far as the page allows, if it then cuts fewer. */
function withBends(plan: TilePlan, board: Tileable): TilePlan {
  const bend = (axis: CutAxis, straight: Seam[]) => {
    const hazards = hazardsOn(board).map((hazard) => facing(axis, hazard));
    const grid = board.grid && facing(axis, board.grid.rect);
    const { inner, last } = reachOn(axis, plan);
    const seams = [...straight];
    for (let index = 1; index < seams.length - 1; index++) {
      const [before, seam, after] = seams.slice(index - 1) as [Seam, Seam, Seam];
      const cut = cutBy(seam, hazards);
      const stray = Math.min(WIDEST_BEND, (seam.low - before.high) / 3, (after.low - seam.high) / 3);
      if (cut === 0 || (grid && seam.high + stray > grid.x && seam.low - stray < grid.x + grid.width)) continue;
      const low = Math.max(seam.low - stray, after.high - (index === seams.length - 2 ? last : inner));
      const high = Math.min(seam.high + stray, before.low + inner);
      const round = bent(seam, low, high, facing(axis, rectOf(board.size)).height, hazards);
      if (cutBy(round, hazards) < cut) seams[index] = round;
    }
    return seams;
  };
  return { ...plan, across: bend('x', plan.across), down: bend('y', plan.down) };
}

/** How one tile's Face is shared out. */
export interface TileFrame {
  column: number;
  row: number;
  size: Size;
  /** The box round its part of the board: on the board, and on the Face. */
  part: Rect;
  rect: Rect;
  /** The depth of the tab or strip to its right, and below it. */
  beyond: Size;
}

/** Row by row. */
export function framesOf({ across, down, room, strip, isTight }: TilePlan): TileFrame[] {
  const shares = (axis: CutAxis, seams: Seam[], most: number) =>
    seams.slice(1).map(({ high }, index) => {
      const start = (seams[index] as Seam).low;
      const [length, isStrip, hasTab] = [high - start, hasStripOn(axis, strip), index < seams.length - 2];
      const wanted = isStrip || hasTab ? (isStrip ? STRIP : TAB)[isTight ? 'least' : 'most'] : 0;
      const beyond = Math.min(Math.max(0, most - length), wanted);
      const rim = Math.min(RIM, Math.max(0, most - length - beyond) / 2);
      const least = strip && !isStrip && !hasTab ? Math.min(most, SHORTEST_STRIP) : 0;
      return { start, length, rim, beyond, whole: Math.max(least, length + beyond + 2 * rim) };
    });
  const columns = shares('x', across, room.width);
  return shares('y', down, room.height).flatMap((y, row) =>
    columns.map((x, column) => {
      const part = { x: x.start, y: y.start, width: x.length, height: y.length };
      const [size, beyond] = [
        { width: x.whole, height: y.whole },
        { width: x.beyond, height: y.beyond },
      ];
      return { column, row, size, part, rect: { ...part, x: x.rim, y: y.rim }, beyond };
    }),
  );
}
