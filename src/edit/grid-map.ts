// Painting a board's grid. Its map is changed in place, so that it stays lined up as it was typed.
import { type MapLine, readTextMap, symbolsIn } from '../load/board/text-map.ts';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../model/diagnostics/message.ts';
import { positionOf, within } from '../model/diagnostics/origin.ts';
import { type Board, isBoard } from '../model/project/board.ts';
import { type Cell, GRID_SIDES, type Grid, neighbourOf, oppositeSide } from '../model/project/grid.ts';
import { type Fields, own, type Value } from '../model/value.ts';
import { commonest, groupBy } from '../support/group-by.ts';
import type { Action, ValueEdit } from './action.ts';
import type { Drafts } from './drafts.ts';
import type { Chosen } from './games.ts';
import { writeText } from './text.ts';
import { editValues } from './yaml/values.ts';

/** A symbol, and where it starts in its line of the file. */
interface MapSymbol {
  text: string;
  at: number;
}

/** A board's file, by lines. A line that is added or dropped moves no other until `text` is read. */
class MapText {
  readonly symbols: string[];
  readonly rows: { line: number; symbols: MapSymbol[] }[];
  readonly #lines: (string | undefined)[];
  readonly #added = new Map<number, string>();
  readonly #header: number;
  readonly #margin: number;
  readonly #wallLines: number[];

  constructor(
    readonly was: string,
    { data, origin }: Board,
  ) {
    this.symbols = Object.keys(data.legend ?? { '.': {} });
    this.#lines = was.split('\n');
    const map = readTextMap(String(data.map), within(origin, 'map'), this.symbols).filter(({ tokens }) => tokens[0]);
    const startOf = ({ tokens: [first] }: MapLine) => positionOf(first?.origin ?? origin);
    const margins = map.map((line) => startOf(line).column - 1 - (line.tokens[0]?.offset ?? 0));
    this.#header = this.#lines.findIndex((line) => /^map: *\|/.test(line ?? ''));
    this.#margin = margins[0] ?? 0;
    if (this.#header < 0 || margins.some((margin) => margin !== this.#margin))
      throw new Fault(
        'not-editable',
        'this map cannot be painted as it is typed',
        'Start it with `map: |`, a row to a line.',
      );
    this.#wallLines = map.filter(({ isWalls }) => isWalls).map((line) => startOf(line).line - 1);
    this.rows = map
      .filter(({ isWalls }) => !isWalls)
      .map((line) => ({
        line: startOf(line).line - 1,
        symbols: symbolsIn(line).map(({ text, offset }) => ({ text, at: offset + this.#margin })),
      }));
  }

  get text(): string {
    const lines = this.#lines.flatMap((line, index) => [line ?? [], this.#added.get(index) ?? []].flat());
    // YAML takes the first line's indent for the margin, unless the header states one.
    const first = lines.slice(this.#header + 1).find((line) => line.trim() !== '') ?? '';
    if (first.search(/\S/) > this.#margin)
      lines[this.#header] = (lines[this.#header] ?? '').replace(/\|(?![-+]?\d)/, `|${this.#margin}`);
    return lines.join('\n');
  }

  /** A longer symbol widens its whole column. */
  paint(column: number, painted: ReadonlySet<number>, symbol: string): void {
    const ends = this.rows.map(({ line, symbols }) => {
      const { text, at } = symbols[column] as MapSymbol;
      const after = this.#lines[line]?.slice(at + text.length) ?? '';
      return at + text.length + Math.max(0, after === '' ? symbol.length : after.search(/\S/) - 1);
    });
    const growth = Math.max(
      0,
      ...[...painted].map((row) => (this.rows[row]?.symbols[column]?.at ?? 0) + symbol.length - (ends[row] ?? 0)),
    );
    for (const [row, { line, symbols }] of this.rows.entries()) {
      const { text, at } = symbols[column] as MapSymbol;
      const end = ends[row] as number;
      if (painted.has(row) || growth > 0)
        this.#put(line, at, end, (painted.has(row) ? symbol : text).padEnd(end - at + growth));
    }
    for (const line of growth > 0 ? this.#wallLines : []) {
      const end = ends[
        Math.max(
          0,
          this.rows.findLastIndex((row) => row.line < line),
        )
      ] as number;
      this.#put(line, end, end, ' '.repeat(growth));
    }
  }

  /** Before `column` of a row. False where the map has no room to show it. */
  setUpright(row: number, column: number, isWalled: boolean): boolean {
    const { line, symbols } = this.rows[row] as MapText['rows'][number];
    const [before, after] = [symbols[column - 1], symbols[column]];
    const from = before ? before.at + before.text.length : this.#margin;
    const gap = this.#lines[line]?.slice(from, after?.at) ?? '';
    if (!isWalled) this.#put(line, from, from + gap.length, gap.replaceAll('|', ' '));
    else if (gap !== '' || !after) this.#put(line, (after?.at ?? from + 1) - 1, after?.at ?? from + 1, '|');
    return gap !== '' || !after;
  }

  /** Above `row`, in a column. False where the rows there are not lined up. */
  setLevel(row: number, column: number, isWalled: boolean): boolean {
    const [upper, lower] = [this.rows[row - 1], this.rows[row]];
    const { at, text } = (upper ?? lower)?.symbols[column] ?? { at: 0, text: '' };
    const between = this.#wallLines.filter((line) => line > (upper?.line ?? -1) && line < (lower?.line ?? Infinity));
    if (!isWalled) for (const line of between) this.#put(line, at, at + text.length, ' '.repeat(text.length));
    else if (lower && lower.symbols[column]?.at !== at) return false;
    else if (between[0] !== undefined) this.#put(between[0], at, at + 1, '-');
    else {
      const after = upper?.line ?? (lower?.line ?? 0) - 1;
      const added = (this.#added.get(after) ?? '').padEnd(at + 1);
      this.#added.set(after, `${added.slice(0, at)}-${added.slice(at + 1)}`);
    }
    return true;
  }

  /** It is lined up with the row that is `above` rows up. */
  addRow(symbol: string, above: number): void {
    const { symbols } = this.rows.at(-above) ?? (this.rows[0] as MapText['rows'][number]);
    const text = symbols.reduce(
      (line, { at }, column) => line.padEnd(Math.max(at, column > 0 ? line.length + this.#gap : 0)) + symbol,
      '',
    );
    this.#added.set(Math.max(...this.rows.map(({ line }) => line), ...this.#wallLines), text);
  }

  addColumn(symbol: string): void {
    const ends = this.rows.map(({ symbols }) => symbols.at(-1) as MapSymbol);
    const width = Math.max(...ends.map(({ text }) => text.length)) + this.#gap;
    for (const [row, { line }] of this.rows.entries())
      this.#lines[line] = (this.#lines[line] ?? '').trimEnd().padEnd((ends[row]?.at ?? 0) + width) + symbol;
  }

  /** The walls above it stay, on the edge. */
  dropRow(): void {
    const last = this.rows.at(-1)?.line ?? 0;
    for (const line of [last, ...this.#wallLines.filter((line) => line > last)]) this.#lines[line] = undefined;
  }

  dropColumn(): void {
    const startOf = (row?: MapText['rows'][number]) => row?.symbols.at(-1)?.at ?? 0;
    for (const line of [...this.rows.map((row) => row.line), ...this.#wallLines])
      this.#put(line, startOf(this.rows.findLast((row) => row.line <= line) ?? this.rows[0]), Infinity, '');
  }

  /** The spaces that symbols need between them: none where the map is typed with none. */
  get #gap(): number {
    const touch = ({ symbols }: MapText['rows'][number]) =>
      symbols.some(({ text, at }, column) => symbols[column + 1]?.at === at + text.length);
    return this.rows.some(touch) ? 0 : 1;
  }

  #put(line: number, from: number, to: number, text: string): void {
    const old = (this.#lines[line] ?? '').padEnd(from);
    this.#lines[line] = (old.slice(0, from) + text + old.slice(to)).trimEnd() || undefined;
  }
}

function gridOf({ component }: Chosen): { board: Board; grid: Grid; file: string } {
  if (!isBoard(component) || !component.grid)
    throw new Fault('not-editable', `${component.id} has no grid that can be read`, 'Mend its map first.');
  return { board: component, grid: component.grid, file: component.origin.source.file };
}

function checkInside({ columns, rows }: Grid, { column, row }: { column: number; row: number }): void {
  if (column >= columns || row >= rows)
    throw new Fault('edit-conflict', 'the map has changed meanwhile', 'Paint it again.');
}

export function paintCells(drafts: Drafts, chosen: Chosen, { symbol, cells }: Action & { do: 'paint' }): void {
  const { board, grid, file } = gridOf(chosen);
  const map = new MapText(drafts.text(file), board);
  if (!map.symbols.includes(symbol))
    throw new Fault('unknown-symbol', `${quote(symbol)} is not in the legend`, suggest(symbol, map.symbols));
  for (const cell of cells) checkInside(grid, cell);
  // From the right, so that no change moves a symbol that is yet to be changed.
  for (const [column, some] of [...groupBy(cells, (cell) => cell.column)].sort(([a], [b]) => b - a))
    map.paint(column, new Set(some.map(({ row }) => row)), symbol);
  writeText(drafts, { do: 'text', file, was: map.was, text: map.text });
}

/** New cells are of the commonest kind. Listed walls go with their cells. */
export async function resizeGrid(
  drafts: Drafts,
  chosen: Chosen,
  { line, isAdded }: Action & { do: 'resize-grid' },
): Promise<void> {
  const { board, grid, file } = gridOf(chosen);
  const map = new MapText(drafts.text(file), board);
  const last = (line === 'row' ? grid.rows : grid.columns) - 1;
  if (!isAdded && last === 0) throw new Fault('not-editable', `a grid needs one ${line}`, 'Add another first.');
  const cells = grid.cells.flatMap((cell) => cell ?? []);
  const symbol = map.symbols[commonest(cells.map((cell) => map.symbols.indexOf(cell.symbol)))] as string;
  if (line === 'row') isAdded ? map.addRow(symbol, grid.kind === 'hex' ? 2 : 1) : map.dropRow();
  else isAdded ? map.addColumn(symbol) : map.dropColumn();
  writeText(drafts, { do: 'text', file, was: map.was, text: map.text });
  const gone = new Set(cells.flatMap((cell) => (!isAdded && cell[line] === last ? cell.entry.id : [])));
  const listed = (board.data.walls ?? []) as Value[][];
  const kept = listed.filter((pair) => !pair.some((end) => gone.has(String(end).toLowerCase())));
  if (kept.length < listed.length) await editValues(drafts, file, [{ path: ['walls'], set: kept[0] ? kept : null }]);
}

/** A wall goes into the map where that can show it, and else under `walls`. */
export async function setWalls(
  drafts: Drafts,
  chosen: Chosen,
  { isWalled, sides }: Action & { do: 'walls' },
): Promise<void> {
  const { board, grid, file } = gridOf(chosen);
  const map = new MapText(drafts.text(file), board);
  const listed = ((board.data.walls ?? []) as Value[][]).map((pair) =>
    pair.map((end) => String(end).toLowerCase()).join(),
  );
  const [added, dropped, done] = [[] as Value[], new Set<number>(), new Set<string>()];
  for (const { side, ...place } of sides) {
    checkInside(grid, place);
    const cell = grid.cells[place.row * grid.columns + place.column];
    const name = GRID_SIDES[grid.kind][side];
    if (!cell || name === undefined || (cell.walls[side] !== undefined) === isWalled) continue;
    const other = neighbourOf(grid, cell, side);
    const ends: [Cell, string, Cell?][] = [[cell, name, other]];
    if (other) ends.push([other, GRID_SIDES[grid.kind][oppositeSide(grid, side)] as string, cell]);
    const spellings = ends.flatMap(([one, facing, beyond]) =>
      [facing, beyond?.entry.id].map((end) => `${one.entry.id},${end}`),
    );
    if (spellings.some((spelling) => done.has(spelling))) continue;
    done.add(`${cell.entry.id},${name}`);
    if (!isWalled) refuseLegendWall(board, ends);
    const isShown = drawWall(map, grid, cell, name, isWalled);
    if (isWalled && !isShown) added.push([cell.entry.id, other?.entry.id ?? name]);
    if (!isWalled) for (const [index, pair] of listed.entries()) if (spellings.includes(pair)) dropped.add(index);
  }
  writeText(drafts, { do: 'text', file, was: map.was, text: map.text });
  const edits: ValueEdit[] =
    dropped.size === listed.length
      ? [{ path: ['walls'], set: added.length > 0 ? added : null }]
      : [
          ...[...dropped].sort((a, b) => b - a).map((index) => ({ path: ['walls', index], set: null })),
          ...added.map((insert, at) => ({ path: ['walls', listed.length + at], insert })),
        ];
  if (added.length + dropped.size > 0) await editValues(drafts, file, edits);
}

function drawWall(map: MapText, { kind }: Grid, { column, row }: Cell, side: string, isWalled: boolean): boolean {
  if (side === 'east' || side === 'west') return map.setUpright(row, column + Number(side === 'east'), isWalled);
  // Where `-` is a symbol, a line of them is a row.
  const canShow =
    (side === 'north' || side === 'south') && !map.symbols.includes('-') && (kind === 'square' || !isWalled);
  return canShow && map.setLevel(row + Number(side === 'south'), column, isWalled);
}

function refuseLegendWall({ data }: Board, ends: [Cell, string, Cell?][]): void {
  for (const [{ symbol }, side] of ends) {
    const always = own(own(data.legend as Fields, symbol) as Fields, 'walls');
    if (String(always).split(/[ ,]+/).includes(side))
      throw new Fault(
        'not-editable',
        `every ${quote(symbol)} has a wall to the ${side}`,
        'Take it out of `walls` in the legend.',
      );
  }
}
