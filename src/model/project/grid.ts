import type { Point, Rect, Size } from '../../geometry/shapes.ts';
import type { Entry } from './entry.ts';

/** Clockwise. Side `n` of a cell runs from its corner `n` to the next. */
export const GRID_SIDES = {
  square: ['north', 'east', 'south', 'west'],
  hex: ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'],
  'hex-flat': ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'],
};
export type GridKind = keyof typeof GRID_SIDES;

export interface Grid {
  kind: GridKind;
  /** From one side of a cell to the opposite one. */
  cell: number;
  columns: number;
  rows: number;
  /** Which rows of a hex grid (columns, if flat-topped) are set half a cell in: 1 for the second, 0 for the first. */
  shifted: 0 | 1;
  /** On the board. */
  rect: Rect;
  /** Row by row, with a gap where the map has no cell. */
  cells: (Cell | undefined)[];
  walls: Wall[];
  /** The first cell of each symbol, in the legend's order. */
  samples: Cell[];
}

export interface Cell {
  entry: Entry;
  symbol: string;
  /** From 0. */
  column: number;
  row: number;
  blocks: boolean;
  /** What entering it costs. */
  cost: number;
  /** By side. */
  walls: (Wall | undefined)[];
}

export interface Wall {
  entry: Entry;
  cell: Cell;
  side: number;
}

type Lattice = Pick<Grid, 'kind' | 'cell' | 'columns' | 'rows'>;

/** How much closer than a cell's width the rows of a hex grid lie. */
const HEX_PITCH = Math.sqrt(3) / 2;

export function cellSize({ kind, cell }: Pick<Grid, 'kind' | 'cell'>): Size {
  return { width: kind === 'hex-flat' ? cell / HEX_PITCH : cell, height: kind === 'hex' ? cell / HEX_PITCH : cell };
}

/** From one column to the next, and from one row to the next. */
export function pitchOf({ kind, cell }: Lattice): Point {
  return { x: kind === 'hex-flat' ? cell * HEX_PITCH : cell, y: kind === 'hex' ? cell * HEX_PITCH : cell };
}

export function gridSize(grid: Lattice): Size {
  const { kind, cell, columns, rows } = grid;
  const [{ width, height }, pitch] = [cellSize(grid), pitchOf(grid)];
  return {
    width: width + (columns - 1) * pitch.x + (kind === 'hex' && rows > 1 ? cell / 2 : 0),
    height: height + (rows - 1) * pitch.y + (kind === 'hex-flat' && columns > 1 ? cell / 2 : 0),
  };
}

export function cellCenter(grid: Grid, { column, row }: Pick<Cell, 'column' | 'row'>): Point {
  const { kind, cell, rect, shifted } = grid;
  const [{ width, height }, pitch] = [cellSize(grid), pitchOf(grid)];
  return {
    x: rect.x + width / 2 + column * pitch.x + (kind === 'hex' && (row & 1) === shifted ? cell / 2 : 0),
    y: rect.y + height / 2 + row * pitch.y + (kind === 'hex-flat' && (column & 1) === shifted ? cell / 2 : 0),
  };
}

/** The cell whose centre is at `point`. */
export function cellAt(grid: Grid, point: Point): Cell | undefined {
  const pitch = pitchOf(grid);
  const from = (column: number, row: number) => {
    const { x, y } = cellCenter(grid, { column, row });
    return { column: column + (point.x - x) / pitch.x, row: row + (point.y - y) / pitch.y };
  };
  const rough = from(0, 0);
  const exact = grid.kind === 'hex-flat' ? from(Math.round(rough.column), 0) : from(0, Math.round(rough.row));
  const [column, row] = [Math.round(exact.column), Math.round(exact.row)];
  const isCentred = Math.abs(column - exact.column) + Math.abs(row - exact.row) < 0.1;
  return isCentred && column >= 0 && column < grid.columns ? grid.cells[row * grid.columns + column] : undefined;
}

/** The point `distance` from `center`, towards a side. Half a side on is a corner. */
export function towards({ kind }: Pick<Grid, 'kind'>, center: Point, side: number, distance: number): Point {
  const angle = ((side + (kind === 'hex' ? 0.5 : 0)) * 2 * Math.PI) / GRID_SIDES[kind].length;
  return { x: center.x + distance * Math.sin(angle), y: center.y - distance * Math.cos(angle) };
}

export function neighbourOf(grid: Grid, cell: Cell, side: number): Cell | undefined {
  return cellAt(grid, towards(grid, cellCenter(grid, cell), side, grid.cell));
}

export function oppositeSide({ kind }: Grid, side: number): number {
  const sides = GRID_SIDES[kind].length;
  return (side + sides / 2) % sides;
}

/** The corners of a cell that is `across` from side to side. */
export function cellCorners(grid: Pick<Grid, 'kind'>, center: Point, across: number): Point[] {
  const sides = GRID_SIDES[grid.kind];
  return sides.map((_, side) => towards(grid, center, side - 0.5, across / 2 / Math.cos(Math.PI / sides.length)));
}

export function cellsOf({ cells }: Grid): Cell[] {
  return cells.filter((cell) => cell !== undefined);
}

/** a to z, then aa, as in a spreadsheet. */
export function columnName(column: number): string {
  return (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(97 + (column % 26));
}

/** `a1` is at the top left. */
export function coordinateOf({ column, row }: Pick<Cell, 'column' | 'row'>): string {
  return `${columnName(column)}${row + 1}`;
}
