import { COORDINATE_BAND } from '../../model/board.ts';
import { between, contains } from '../../model/collide.ts';
import { alpha, type Color, contrasting, INK, lightness, mix, WHITE } from '../../model/color.ts';
import type { Mark } from '../../model/face.ts';
import {
  boundsOf,
  centeredOn,
  centerOf,
  type Path,
  type Point,
  polygon,
  polyline,
  translation,
} from '../../model/geometry.ts';
import {
  type Cell,
  cellCenter,
  cellSize,
  cellsOf,
  columnName,
  cornersOf,
  GRID_SIDES,
  type Grid,
  neighbourOf,
} from '../../model/grid.ts';
import { MM } from '../../model/length.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { MUTED } from '../builtin/theme.ts';
import type { Template } from '../template/compile.ts';
import { type Easel, emblem, LABEL } from './easel.ts';

const CENTER = { x: 0, y: 0 };
const BLOCKED = '#3a404d';
/** Symbols that stand for nothing in particular. */
const BLANKS = ['.', '_', '-', '·'];

export function drawGrid(grid: Grid, template: Template | undefined, easel: Easel): void {
  const cells = cellsOf(grid);
  const { data } = easel.board;
  const looks = new Map<string, Mark[]>();
  const varying = template
    ? [...template.reads.keys()].map((read) => read.replace('?', ''))
    : Object.keys(data.derive ?? {});
  const drawn = new Map<Cell, Mark[]>();
  for (const cell of cells) {
    const { x, y } = cellCenter(grid, cell);
    const isShaded = grid.kind === 'square' && (cell.column + cell.row) % 2 === 1;
    const { fields, id } = cell.entry;
    const key = JSON.stringify([cell.symbol, isShaded, varying.map((name) => (name === 'id' ? id : fields[name]))]);
    const marks = looks.get(key) ?? easel.capture(() => drawCell(grid, cell, template, easel, isShaded));
    looks.set(key, marks);
    drawn.set(cell, marks);
    easel.marks.push({ kind: 'group', marks, transform: translation(x, y) });
  }
  drawLines(grid, cells, easel);
  drawWalls(grid, easel);
  if (data.coordinates === 'inside') for (const [cell, marks] of drawn) drawCoordinate(grid, cell, marks, easel);
  else if (data.coordinates) drawRulers(grid, easel);
}

/** Draws a cell round the origin. */
export function drawCell(grid: Grid, cell: Cell, template: Template | undefined, easel: Easel, isShaded = false): void {
  const outline = (share: number) => polygon(cornersOf(grid, CENTER, grid.cell * share));
  if (template) {
    const marks = easel.capture(() => easel.drawRecord(template, cell.entry, centeredOn(CENTER, cellSize(grid))));
    easel.marks.push({ kind: 'group', marks, clip: outline(1) });
    return;
  }
  const look = easel.lookOf(cell.entry);
  const hasEmblem = look.label !== undefined || look.icon !== undefined;
  const isColourOnly = look.background !== undefined && alpha(look.background) > 0;
  // Cells that differ must not print alike: with nothing else to tell one by, it shows its symbol.
  const needsSymbol = look.background === undefined || (isColourOnly && easel.studio.settings.ink === 'low');
  if (!hasEmblem && !cell.blocks && needsSymbol && !BLANKS.includes(cell.symbol))
    look.label = escapeMarkup(easel.studio.view.text(cell.entry, 'symbol') ?? '');
  const stated = isColourOnly ? look.background : undefined;
  const isMarked = look.label !== undefined || look.icon !== undefined;
  const fill = stated ?? (cell.blocks ? BLOCKED : isMarked ? mix(easel.accent, WHITE, 0.8) : undefined);
  const floor = easel.board.data.template === undefined ? mix(easel.paper, WHITE, isShaded ? 0.05 : 0.6) : undefined;
  if (fill ?? floor) easel.shape(outline(1), { fill: fill ?? floor, lowInk: 'drop' });
  if (!fill) return;
  const color = look.color ?? (stated || cell.blocks ? contrasting(fill) : mix(easel.accent, INK, 0.25));
  const trim = mix(fill, lightness(fill) > 0.6 ? INK : WHITE, cell.blocks ? 0.22 : 0.35);
  const line = { stroke: trim, strokeWidth: Math.min(1.1, grid.cell / 50), join: 'round', lowInk: 'keep' } as const;
  if (cell.blocks) drawHatching(outline(1), grid.cell, hasEmblem, line, easel);
  else if (isMarked) easel.shape(outline(0.86), line);
  if (!isMarked) return;
  const side = grid.cell * 0.68;
  const room = { width: look.icon && look.label === undefined ? side : grid.cell * 0.76, height: side };
  easel.draw(emblem(look, color, side), centeredOn(CENTER, room), cell.entry, 'Shorten the label, or enlarge `cell`.');
}

/** Hatching is what shows a blocked cell in low ink. With an emblem, it keeps to the rim. */
function drawHatching(clip: Path, cell: number, isRim: boolean, line: { stroke: Color }, easel: Easel): void {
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
  easel.marks.push({ kind: 'group', marks: [{ kind: 'shape', path, ...line }], clip });
}

function sideOf(grid: Grid, cell: Cell, side: number): Path {
  const corners = cornersOf(grid, cellCenter(grid, cell), grid.cell);
  return polyline([corners[side], corners[(side + 1) % corners.length]] as Point[]);
}

/** Each line is drawn once, by the later of the two cells that it parts. */
function drawLines(grid: Grid, cells: Cell[], easel: Easel): void {
  const stroke = mix(easel.accent, '#7d828c', 0.7);
  const rim: Path[] = [];
  for (const cell of cells) {
    const path = GRID_SIDES[grid.kind].flatMap((_, side) => {
      const other = neighbourOf(grid, cell, side);
      if (!other) rim.push(sideOf(grid, cell, side));
      return other && (other.row - cell.row || other.column - cell.column) < 0 ? sideOf(grid, cell, side) : [];
    });
    if (path.length > 0) easel.shape(path, { stroke, strokeWidth: 0.6, lowInk: 'keep' });
  }
  for (const path of rim)
    easel.shape(path, { stroke: easel.legible(easel.accent), strokeWidth: 1.4, cap: 'round', lowInk: 'keep' });
}

function drawWalls(grid: Grid, easel: Easel): void {
  const width = Math.min(1.8 * MM, grid.cell * 0.08);
  const paths = grid.walls.map(({ cell, side }) => sideOf(grid, cell, side));
  const cap = grid.kind === 'square' ? 'square' : 'round';
  // A pale edge keeps a wall visible beside a dark cell.
  for (const path of paths) easel.shape(path, { stroke: WHITE, strokeWidth: width * 1.35, cap, lowInk: 'drop' });
  for (const path of paths) easel.shape(path, { stroke: INK, strokeWidth: width, cap, lowInk: 'keep' });
}

/** The colour that `marks` leave at a point, over `ground`. */
function colorAt(point: Point, marks: readonly Mark[], ground: Color): Color {
  return marks.reduce((under, mark) => {
    if (mark.kind === 'group' && !mark.transform) return colorAt(point, mark.marks, under);
    const isOver = mark.kind === 'shape' && contains(boundsOf(mark.path), { ...point, width: 0, height: 0 });
    return isOver && mark.fill ? mix(under, mark.fill.slice(0, 7), alpha(mark.fill)) : under;
  }, ground);
}

/** `marks` are the cell's own, round the origin. */
function drawCoordinate(grid: Grid, cell: Cell, marks: Mark[], easel: Easel): void {
  const { x, y } = cellCenter(grid, cell);
  const fontSize = Math.min(6, grid.cell * 0.16);
  const isSquare = grid.kind === 'square';
  const rect = {
    x: x - grid.cell * 0.4,
    y: y - grid.cell * (isSquare ? 0.41 : 0.43),
    width: grid.cell * 0.8,
    height: fontSize * 1.1,
  };
  const spot = { x: isSquare ? rect.x - x + fontSize / 2 : 0, y: centerOf(rect).y - y };
  const color = lightness(colorAt(spot, marks, easel.paper)) > 0.6 ? MUTED : WHITE;
  easel.draw(
    { text: cell.entry.id.toUpperCase(), fontSize, lineHeight: 1, color, textAlign: isSquare ? 'left' : 'center' },
    rect,
  );
}

function drawRulers(grid: Grid, easel: Easel): void {
  const { x, y, width, height } = grid.rect;
  const half = COORDINATE_BAND / 2;
  const look = { ...LABEL, fontSize: Math.min(9, grid.cell * 0.5), minFontSize: 1, color: easel.legible(easel.accent) };
  const write = (text: string, center: Point) =>
    easel.draw({ ...look, text }, centeredOn(center, { width: COORDINATE_BAND, height: COORDINATE_BAND }));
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
