import { closeIn } from '../../engine/fit.ts';
import { TOLERANCE } from '../../geometry/shapes.ts';
import { MM } from '../../model/length.ts';
import { type Book, fromStart, GUTTER, heightOf, type Slice } from './book.ts';

/** Slices one under another, from a point in the page's text area. */
export interface Column {
  x: number;
  y: number;
  slices: Slice[];
}

interface Filled {
  columns: Slice[][];
  /** The first slice that did not fit. */
  next: number;
}

const SHORTEST_COLUMN = 35 * MM;

/** Fills pages with slices. Columns are levelled above anything that spans them, and at the end. */
export function paginate(
  slices: readonly Slice[],
  book: Book,
  heightAt = (_page: number) => book.area.height,
): Column[][] {
  const { area, columnWidth } = book;
  const pages: Column[][] = [[]];
  const bands = bandsOf(slices, book);
  let y = 0;
  let floating: Slice[] = [];
  for (let band = bands.shift(); band; band = bands.shift()) {
    const first = band[0] as Slice;
    const count = first.isWide ? 1 : book.columns;
    if (y > 0 && first.startsPage) {
      pages.push([]);
      y = 0;
    }
    if (y > 0) y += first.space;
    for (let start = 0; start < band.length; ) {
      const height = heightAt(pages.length - 1);
      const room = height - y;
      // What is too tall for a short page can wait for a taller one.
      const full = height < area.height && heightAt(pages.length) > height ? area.height : height;
      const filled = fillPage(band, start, count, room, full);
      // A figure that waits for the next page must not come between two lines of a paragraph.
      const end: number = floating.length > 0 ? pauseNear(band, start, filled.next, count) : filled.next;
      if (end > filled.next) {
        bands.unshift(floating, ...(end < band.length ? [band.slice(end)] : []));
        [band, floating] = [band.slice(0, end), []];
      }
      const { columns, next } = end < filled.next ? fillPage(band.slice(0, end), start, count, room, full) : filled;
      const used = Math.max(0, ...columns.map(heightOf));
      if (next === band.length && floating.length === 0 && shouldFloat(bands, room - used)) {
        floating = bands.shift() as Slice[];
        band = [...band, ...(bands.shift() as Slice[])];
        continue;
      }
      // A figure with nothing beside it goes in the middle.
      const left = count > 1 && band.length === 1 && first.squeeze ? (area.width - columnWidth) / 2 : 0;
      for (const [index, column] of columns.entries())
        pages.at(-1)?.push({
          x: fromStart(
            { left: 0, width: area.width },
            left + index * (columnWidth + GUTTER),
            first.isWide ? area.width : columnWidth,
            book,
          ),
          y,
          slices: column,
        });
      y += used;
      start = next;
      if (start === band.length) break;
      const top = [...floating, ...(start === 0 ? takeHeading(pages.at(-1)?.at(-1)) : [])];
      pages.push(top.length > 0 ? [{ x: 0, y: 0, slices: top }] : []);
      y = top.length > 0 ? heightOf(top) + (floating[0] ?? first).space : 0;
      floating = [];
    }
    if (floating.length > 0) bands.unshift(floating);
    floating = [];
  }
  return pages;
}

/** As much of a band as the rest of a page takes. */
function fillPage(band: Slice[], start: number, count: number, room: number, full: number): Filled {
  const filled = fill(band, start, count, room, full, room === full);
  if (count === 1) return filled;
  const isShort = filled.columns.length === 1 && heightOf(filled.columns.flat()) < SHORTEST_COLUMN / 2;
  if (filled.next === band.length) return isShort ? filled : (level(band, start, count, room, full) ?? filled);
  // A few lines in each column at the foot of a page are hard to follow.
  return room < Math.min(full, SHORTEST_COLUMN) ? { columns: [], next: start } : filled;
}

/** A place near `end` that is inside no paragraph or table: the one before, unless that leaves a large gap. */
function pauseNear(band: Slice[], start: number, end: number, count: number): number {
  const isPause = (at: number) => {
    const { runsOn, keepsWithNext, header } = band[at - 1] as Slice;
    return at === band.length || !(runsOn || keepsWithNext || (header && header === band[at]?.header));
  };
  if (end === start) return end;
  for (let at = end; at > start && heightOf(band.slice(at, end)) < count * SHORTEST_COLUMN; at--)
    if (isPause(at)) return at;
  let at = end;
  while (!isPause(at)) at++;
  return at;
}

/** Whether the next band is a figure that would leave a large gap here, and has text after it to fill that. */
function shouldFloat([wide, after]: Slice[][], room: number): boolean {
  const figure = wide?.length === 1 ? wide[0] : undefined;
  if (!figure?.mayFloat || figure.startsPage || !after?.[0] || after[0].isWide || after[0].startsPage) return false;
  return room > SHORTEST_COLUMN && figure.height > room - figure.space && !figure.squeeze?.(room - figure.space);
}

/** Takes from the end of a column what must stay with the next band, unless it already heads a page. */
function takeHeading(column: Column | undefined): Slice[] {
  if (!column) return [];
  const start = column.slices.findLastIndex(({ keepsWithNext }) => !keepsWithNext) + 1;
  return start > 0 || column.y > 0 ? column.slices.splice(start) : [];
}

/** Runs of slices that flow through the same columns. */
function bandsOf(slices: readonly Slice[], { columns }: Book): Slice[][] {
  const bands: Slice[][] = [];
  for (const slice of slices) {
    const band = bands.at(-1);
    if (band && !slice.startsPage && (columns === 1 || !band[0]?.isWide === !slice.isWide)) band.push(slice);
    else bands.push([slice]);
  }
  return bands;
}

/** The shortest columns that hold the rest of a band. */
function level(band: Slice[], start: number, count: number, room: number, full: number): Filled | undefined {
  const between = (high: number, low: number) => (high - low > 1 ? (low + high) / 2 : undefined);
  return closeIn(room, 0, between, (height) => {
    const filled = fill(band, start, count, height, full, false, false);
    return filled.next < band.length ? undefined : filled;
  });
}

function fill(
  band: Slice[],
  start: number,
  count: number,
  room: number,
  full: number,
  mustTake: boolean,
  maySqueeze = true,
): Filled {
  const columns: Slice[][] = [];
  let next = start;
  while (columns.length < count && next < band.length) {
    const header = next > 0 ? band[next]?.header : undefined;
    const top = header && header.height < full / 3 ? [header] : [];
    const taken = take(band, next, room - heightOf(top), full, mustTake, maySqueeze);
    if (taken.length === 0) break;
    columns.push([...top, ...taken]);
    next += taken.length;
  }
  return { columns, next };
}

/** As many slices as fit in `room`, up to the last place where a column may end. */
function take(
  band: Slice[],
  start: number,
  room: number,
  full: number,
  mustTake: boolean,
  maySqueeze: boolean,
): Slice[] {
  let used = 0;
  let allowed = start;
  let end = start;
  for (; end < band.length; end++) {
    const slice = band[end] as Slice;
    if (end > start) used += slice.space;
    if (used + slice.height > room + TOLERANCE) {
      const smaller = maySqueeze && !slice.keepsWithNext && slice.squeeze?.(room - used);
      if (smaller) return [...band.slice(start, end), { ...slice, ...smaller, space: slice.space }];
      break;
    }
    used += slice.height;
    if (!slice.keepsWithNext || end === band.length - 1) allowed = end + 1;
  }
  // What could not be kept together even in a whole column is broken where it must be.
  if (allowed === start && mustTake && room > full / 2) return band.slice(start, Math.max(end, start + 1));
  return band.slice(start, allowed);
}
