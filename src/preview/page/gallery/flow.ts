import type { GalleryTile } from '../state/game.ts';

export interface Section {
  id: string;
  title: string;
  detail: string;
  isStale: boolean;
  /** Its heading has the editor's buttons. */
  hasTools?: boolean;
  tiles: GalleryTile[];
}

/** In CSS pixels, from the top left of the scrolling area. A cell's height leaves out its caption. */
export interface FlowCell {
  tile: GalleryTile;
  row: number;
  x: number;
  y: number;
  width: number;
  height: number;
  pictureWidth: number;
}

export interface Flow {
  headings: { section: Section; x: number; y: number; width: number }[];
  cells: FlowCell[];
  height: number;
}

export interface FlowRoom {
  width: number;
  height: number;
  zoom: number;
  /** The bleed that a tile is shown with, in millimetres. */
  bleedOf(tile: GalleryTile): number;
}

export const CAPTION = 30;
export const HEADING = 52;
/** Below this width the page has narrow edges, as `--edge` does. */
const NARROW = 560;
const edgeOf = ({ width }: FlowRoom) => (width < NARROW ? 12 : 28);
const GAP = 20;
const BETWEEN_SECTIONS = 56;
const NARROWEST_CELL = 104;
/** Two poker cards fit across this at full scale. In less, everything shrinks so that they still do. */
const TWO_ACROSS = 490;
const ZOOM_STEP = 1.2;
/** Pixels to a millimetre before zooming. */
const SCALES = { deck: 3.3, pieces: 3.3, board: 3.3, rulebook: 2.6, sheets: 1.7 };

/** Places every tile by arithmetic, so that only those in sight need be elements. Short sections share a row. */
export function flow(sections: readonly Section[], room: FlowRoom): Flow {
  const result: Flow = { headings: [], cells: [], height: 0 };
  const edge = edgeOf(room);
  const right = room.width - edge;
  let [x, y, bottom, row] = [Infinity, 0, 8, -1];
  const startRow = (above: number) => {
    [x, y, row] = [edge, bottom + above, row + 1];
  };
  for (const section of sections) {
    const sized = section.tiles.map((tile) => {
      const { width: pictureWidth, height } = pictureSize(tile, room);
      return { tile, pictureWidth, height, width: Math.max(pictureWidth, NARROWEST_CELL) };
    });
    const tilesWidth = sized.reduce((total, { width }) => total + width + GAP, -GAP);
    const span = Math.max(tilesWidth, headingWidth(section));
    if (x + span > right) startRow(HEADING);
    const [start, firstRow] = [x, row];
    result.headings.push({ section, x, y: y - HEADING, width: Math.min(span, right - x) });
    for (const cell of sized) {
      if (x > start && x + cell.width > right) startRow(0);
      result.cells.push({ ...cell, row, x, y });
      x += cell.width + GAP;
      bottom = Math.max(bottom, y + cell.height + CAPTION + GAP / 2);
    }
    x = row === firstRow ? start + span + BETWEEN_SECTIONS : Infinity;
  }
  return { ...result, height: bottom + edge };
}

/** A generous guess, since nothing is measured. */
function headingWidth({ title, detail, isStale, hasTools }: Section): number {
  return 11 * title.length + 7 * detail.length + (isStale ? 290 : 20) + (hasTools ? 110 : 0);
}

function pictureSize(tile: GalleryTile, room: FlowRoom): { width: number; height: number } {
  const bleed = 2 * room.bleedOf(tile);
  const [width, height] = [tile.thing.front.width + bleed, tile.thing.front.height + bleed];
  const across = Math.max(NARROWEST_CELL, room.width - 2 * edgeOf(room)) / width;
  const down = Math.max(300, room.height - HEADING - CAPTION - edgeOf(room)) / height;
  // A board starts at a size that fits the window. Zooming in may then make it wider, and the gallery scrolls.
  const scale =
    Math.min(SCALES[tile.group.kind] * Math.min(1, room.width / TWO_ACROSS), across, down) * ZOOM_STEP ** room.zoom;
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

/** The cell `rows` above or below that is nearest across. */
export function neighbour(cells: readonly FlowCell[], from: FlowCell, rows: number): FlowCell {
  const row = Math.max(0, Math.min(cells.at(-1)?.row ?? 0, from.row + rows));
  const offset = ({ x, width }: FlowCell) => Math.abs(x + width / 2 - from.x - from.width / 2);
  return cells.filter((cell) => cell.row === row).sort((a, b) => offset(a) - offset(b))[0] ?? from;
}
