import type { Template } from '../../engine/template/compile.ts';
import { between, contains } from '../../geometry/collide.ts';
import {
  boundsOf,
  centeredOn,
  centerOf,
  type Path,
  type Point,
  polygon,
  polyline,
  translation,
} from '../../geometry/shapes.ts';
import { alpha, type Color, contrasting, INK, lightness, mix, WHITE } from '../../model/color.ts';
import type { Mark, Shape } from '../../model/face/face.ts';
import { meanColor } from '../../model/face/paint.ts';
import { MM } from '../../model/length.ts';
import { SAFE_MARGIN } from '../../model/print.ts';
import {
  type Cell,
  cellCenter,
  cellCorners,
  cellSize,
  cellsOf,
  columnName,
  coordinateOf,
  GRID_SIDES,
  type Grid,
  neighbourOf,
} from '../../model/project/grid.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { MUTED } from '../builtin/theme.ts';
import { COORDINATE_BAND } from './arrange.ts';
import { type BoardDrawer, emblem, fillOf, LABEL, type RecordStyle } from './drawer.ts';

const CENTER = { x: 0, y: 0 };
const BLOCKED = '#3a404d';
/** What the built-in look of a cell reads. */
const LOOK_KEYS = ['label', 'number', 'icon', 'background', 'color'];
/** Symbols that stand for nothing in particular. */
const BLANKS = ['.', '_', '-', '·'];

export function drawGrid(grid: Grid, template: Template | undefined, drawer: BoardDrawer): void {
  const cells = cellsOf(grid);
  const { board, context } = drawer;
  const looks = new Map<string, Mark[]>();
  const varying = template && [...template.reads.keys()].map((read) => read.replace('?', ''));
  const drawn = new Map<Cell, Mark[]>();
  for (const cell of cells) {
    const { x, y } = cellCenter(grid, cell);
    const isShaded = grid.kind === 'square' && (cell.column + cell.row) % 2 === 1;
    const fields = context.view.fields(cell.entry);
    const names = varying && drawer.templateFor(template, cell.entry) ? varying : LOOK_KEYS;
    const key = JSON.stringify([cell.symbol, isShaded, names.map((name) => fields[name])]);
    const marks = looks.get(key) ?? drawer.capture(() => drawCell(grid, cell, template, drawer, isShaded));
    looks.set(key, marks);
    drawn.set(cell, marks);
    drawer.marks.push({ kind: 'group', marks, transform: translation(x, y) });
  }
  drawLines(grid, cells, drawer);
  drawWalls(grid, drawer);
  if (board.coordinates === 'inside') for (const [cell, marks] of drawn) drawCoordinate(grid, cell, marks, drawer);
  else if (board.coordinates) drawRulers(grid, drawer);
}

/** Draws a cell round the origin. */
export function drawCell(
  grid: Grid,
  cell: Cell,
  template: Template | undefined,
  drawer: BoardDrawer,
  isShaded = false,
): void {
  const outline = (share: number) => polygon(cellCorners(grid, CENTER, grid.cell * share));
  if (template && drawer.templateFor(template, cell.entry)) {
    const [rect, shape] = [centeredOn(CENTER, cellSize(grid)), grid.kind === 'square' ? undefined : grid.kind];
    const marks = drawer.capture(() => drawer.drawRecord(template, cell.entry, rect, shape, undefined, true));
    drawer.marks.push({ kind: 'group', marks, clip: outline(1) });
    return;
  }
  const look = drawer.lookOf(cell.entry);
  const hasEmblem = look.label !== undefined || look.icon !== undefined;
  const isColourOnly = look.background !== undefined && alpha(look.background) > 0;
  // A cell with no colour, label or icon shows its symbol, so that different cells do not print alike.
  const symbol =
    hasEmblem || cell.blocks || BLANKS.includes(cell.symbol)
      ? undefined
      : escapeMarkup(drawer.context.view.text(cell.entry, 'symbol') ?? '');
  if (look.background === undefined) look.label ??= symbol;

  const stated = isColourOnly ? look.background : undefined;
  const isMarked = look.label !== undefined || look.icon !== undefined;
  const fill = stated ?? (cell.blocks ? BLOCKED : isMarked ? mix(drawer.accent, WHITE, 0.8) : undefined);
  const floor = drawer.board.template === undefined ? mix(drawer.paper, WHITE, isShaded ? 0.05 : 0.6) : undefined;
  if (fill ?? floor)
    drawer.shape(outline(1), {
      fill: fill ? fillOf(look, centeredOn(CENTER, cellSize(grid)), fill) : floor,
      role: 'tint',
    });
  if (!fill) return;
  const color = look.color ?? (stated || cell.blocks ? contrasting(fill) : mix(drawer.accent, INK, 0.25));
  const trim = mix(fill, lightness(fill) > 0.6 ? INK : WHITE, cell.blocks ? 0.22 : 0.35);
  const line = { stroke: trim, strokeWidth: Math.min(1.1, grid.cell / 50), join: 'round', role: 'solid' } as const;
  if (cell.blocks) drawHatching(outline(1), grid.cell, hasEmblem, line, drawer);
  const drawEmblem = (shown: RecordStyle) => {
    if (!cell.blocks) drawer.shape(outline(0.86), line);
    const side = grid.cell * 0.68;
    const room = { width: shown.icon && shown.label === undefined ? side : grid.cell * 0.76, height: side };
    drawer.draw(
      emblem(shown, color, side),
      centeredOn(CENTER, room),
      cell.entry,
      'Shorten the label, or enlarge `cell`.',
    );
  };
  if (isMarked) drawEmblem(look);
  else if (symbol !== undefined) drawer.forLowInk(() => drawEmblem({ label: symbol }));
}

/** Hatching is what shows a blocked cell in low ink. With an emblem, it keeps to the rim. */
function drawHatching(
  clip: Path,
  cell: number,
  isRim: boolean,
  line: Omit<Shape, 'kind' | 'path'>,
  drawer: BoardDrawer,
): void {
  const step = cell / 7;
  const path = Array.from({ length: 15 }, (_, index) => (index - 7) * step).flatMap((offset) => {
    const ends: [Point, Point] = [
      { x: offset - cell * 0.6, y: cell * 0.6 },
      { x: offset + cell * 0.6, y: -cell * 0.6 },
    ];
    // How far along the line it is from its middle to where it meets a circle round the emblem.
    const chord = isRim ? (0.42 * cell) ** 2 - offset ** 2 / 2 : 0;
    if (chord <= 0) return polyline(ends);
    const [middle, half] = [0.5 - offset / (2.4 * cell), Math.sqrt(chord / 2) / (1.2 * cell)];
    return [
      ...polyline([ends[0], between(...ends, middle - half)]),
      ...polyline([between(...ends, middle + half), ends[1]]),
    ];
  });
  drawer.marks.push({ kind: 'group', marks: [{ kind: 'shape', path, ...line }], clip });
}

function sideOf(grid: Grid, cell: Cell, side: number): Path {
  const corners = cellCorners(grid, cellCenter(grid, cell), grid.cell);
  return polyline([corners[side], corners[(side + 1) % corners.length]] as Point[]);
}

/** Each line is drawn once, by the later of the two cells that it parts. */
function drawLines(grid: Grid, cells: Cell[], drawer: BoardDrawer): void {
  const stroke = mix(drawer.accent, '#7d828c', 0.7);
  const rim: Path[] = [];
  for (const cell of cells) {
    const path = GRID_SIDES[grid.kind].flatMap((_, side) => {
      const other = neighbourOf(grid, cell, side);
      if (!other) rim.push(sideOf(grid, cell, side));
      return other && (other.row - cell.row || other.column - cell.column) < 0 ? sideOf(grid, cell, side) : [];
    });
    if (path.length > 0) drawer.shape(path, { stroke, strokeWidth: 0.6, role: 'solid' });
  }
  for (const path of rim)
    drawer.shape(path, { stroke: drawer.legible(drawer.accent), strokeWidth: 1.4, cap: 'round', role: 'solid' });
}

function drawWalls(grid: Grid, drawer: BoardDrawer): void {
  const width = Math.min(1.8 * MM, grid.cell * 0.08);
  const paths = grid.walls.map(({ cell, side }) => sideOf(grid, cell, side));
  const cap = grid.kind === 'square' ? 'square' : 'round';
  // A pale edge keeps a wall visible beside a dark cell.
  for (const path of paths) drawer.shape(path, { stroke: WHITE, strokeWidth: width * 1.35, cap, role: 'tint' });
  for (const path of paths) drawer.shape(path, { stroke: INK, strokeWidth: width, cap, role: 'solid' });
}

/** The colour that `marks` leave at a point, over `ground`. */
function colorAt(point: Point, marks: readonly Mark[], ground: Color): Color {
  return marks.reduce((under, mark) => {
    if (mark.kind === 'group' && !mark.transform) return colorAt(point, mark.marks, under);
    const isOver =
      mark.kind === 'shape' && !mark.cast && contains(boundsOf(mark.path), { ...point, width: 0, height: 0 });
    const fill = isOver && mark.fill && meanColor(mark.fill);
    return fill ? mix(under, fill, alpha(fill)) : under;
  }, ground);
}

/** `marks` are the cell's own, round the origin. */
function drawCoordinate(grid: Grid, cell: Cell, marks: Mark[], drawer: BoardDrawer): void {
  const { x, y } = cellCenter(grid, cell);
  const fontSize = Math.min(6, grid.cell * 0.16);
  const isSquare = grid.kind === 'square';
  // The outer cells of a bare grid are on the cut, so where there is room this keeps to the safe zone.
  const reach =
    grid.cell * 0.4 - (isSquare ? Math.max(0, Math.min(SAFE_MARGIN - grid.cell * 0.1, grid.cell * 0.05)) : 0);
  const rect = {
    x: x - reach,
    y: y - reach - grid.cell * (isSquare ? 0.01 : 0.03),
    width: 2 * reach,
    height: fontSize * 1.1,
  };
  const spot = { x: isSquare ? rect.x - x + fontSize / 2 : 0, y: centerOf(rect).y - y };
  const color = lightness(colorAt(spot, marks, drawer.paper)) > 0.6 ? MUTED : WHITE;
  drawer.draw(
    { text: coordinateOf(cell).toUpperCase(), fontSize, lineHeight: 1, color, textAlign: isSquare ? 'left' : 'center' },
    rect,
  );
}

function drawRulers(grid: Grid, drawer: BoardDrawer): void {
  const { x, y, width, height } = grid.rect;
  const half = COORDINATE_BAND / 2;
  const look = {
    ...LABEL,
    fontSize: Math.min(9, grid.cell * 0.5),
    minFontSize: 1,
    color: drawer.legible(drawer.accent),
  };
  const write = (text: string, center: Point) =>
    drawer.draw({ ...look, text }, centeredOn(center, { width: COORDINATE_BAND, height: COORDINATE_BAND }));
  for (let column = 0; column < grid.columns; column++) {
    const name = columnName(column).toUpperCase();
    write(name, { x: cellCenter(grid, { column, row: 0 }).x, y: y - half });
    write(name, { x: cellCenter(grid, { column, row: grid.rows - 1 }).x, y: y + height + half });
  }
  for (let row = 0; row < grid.rows; row++) {
    write(String(row + 1), { x: x - half, y: cellCenter(grid, { column: 0, row }).y });
    write(String(row + 1), { x: x + width + half, y: cellCenter(grid, { column: grid.columns - 1, row }).y });
  }
}
