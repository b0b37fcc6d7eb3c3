import { fitsIn, type Point, type Size, TOLERANCE, turned } from '../geometry/shapes.ts';
import type { Face } from '../model/face/face.ts';
import { MM } from '../model/length.ts';
import { type PrintSettings, shapedBleed } from '../model/print.ts';

/** Round a block of cards that share their cut lines. */
export const OUTER_BLEED = 3 * MM;
/** Round any block, so that its marks touch nothing else. */
export const LEAST_HALO = 1.5 * MM;

export interface Spacing {
  /** Between neighbours, across and down. */
  gap: Point;
  /** The bleed round the block that must fit on the page. */
  pad: number;
  /** The bleed round the block, where the page has room. */
  reach: number;
  /** The room round the block that no other block may use. */
  halo: number;
}

/** A block of things of one size, laid out for straight cuts. */
export interface CutGrid extends Spacing {
  columns: number;
  rows: number;
  /** One thing, as it lies. */
  cell: Size;
  isTurned: boolean;
}

export const atLeast = ({ x, y }: Point, least: number): Point => ({ x: Math.max(x, least), y: Math.max(y, least) });

export function spacingFor(face: Face, settings: PrintSettings): Spacing {
  const least = bleedSpacing(face, settings);
  const { gap } = settings;
  return { ...least, gap: atLeast(gap, least.gap), halo: Math.max(least.halo, gap.x / 2, gap.y / 2) };
}

function bleedSpacing({ outline }: Face, settings: PrintSettings): Omit<Spacing, 'gap'> & { gap: number } {
  if (outline?.length === 0) return { gap: 2 * OUTER_BLEED, pad: 0, reach: 0, halo: OUTER_BLEED };
  const bleed = outline ? shapedBleed(settings) : settings.bleed;
  if (bleed === undefined) return { gap: 0, pad: 0, reach: OUTER_BLEED, halo: OUTER_BLEED };
  return { gap: 2 * bleed, pad: bleed, reach: bleed, halo: Math.max(bleed, LEAST_HALO) };
}

export const capacityOf = ({ columns, rows }: CutGrid) => columns * rows;

/** For each spacing, upright and then turned, the grid whose trims fill `room`. */
export function gridsIn(size: Size, room: Size, spacings: readonly Spacing[]): CutGrid[] {
  const grids: CutGrid[] = [];
  for (const isTurned of [false, true]) {
    const cell = isTurned ? turned(size) : { width: size.width, height: size.height };
    for (const { gap, pad, reach, halo } of spacings) {
      const columns = Math.max(0, Math.floor((room.width + gap.x + TOLERANCE) / (cell.width + gap.x)));
      const rows = Math.max(0, Math.floor((room.height + gap.y + TOLERANCE) / (cell.height + gap.y)));
      grids.push({ gap, pad, reach, halo, cell, isTurned, columns, rows });
    }
  }
  return grids;
}

/** The first grid that holds all of `wanted`, or else the first of those that hold the most. */
export function bestGrid(grids: readonly CutGrid[], wanted: number): CutGrid {
  const held = (grid: CutGrid) => Math.min(wanted, capacityOf(grid));
  return grids.reduce((best, grid) => (held(grid) > held(best) ? grid : best));
}

/** From the first trim to the last. */
export function blockSize({ cell, gap }: Pick<CutGrid, 'cell' | 'gap'>, columns: number, rows: number): Size {
  return { width: columns * (cell.width + gap.x) - gap.x, height: rows * (cell.height + gap.y) - gap.y };
}

export function fitsRoom(face: Face, { width, height }: Size, settings: PrintSettings): boolean {
  const { pad } = spacingFor(face, settings);
  const room = { width: width - 2 * pad, height: height - 2 * pad };
  return fitsIn(face, room) || fitsIn(turned(face), room);
}
