import { boundsOf, type Rect, rectPath, type Size, TOLERANCE, turned } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { PlacedTrack } from '../../model/face/board-plan.ts';
import { formatMm, MM } from '../../model/length.ts';

export interface TrackPlan {
  count: number;
  perRow: number;
  lanes: string[];
  space: Size;
  group: number;
  direction: string;
  hasCaption: boolean;
  hasNote: boolean;
}

type Course = Pick<PlacedTrack, 'width' | 'height' | 'caption' | 'rects' | 'starts' | 'finish'>;

const SPACE_GAP = 1.5 * MM;
const ROW_GAP = 4 * MM;
const LANE_NAME = 20 * MM;
const SMALLEST_SPACE = 6 * MM;
/** Between the streets of a peg track, for numbers above one and marks below another. */
const STREET_GAP = 10 * MM;

/** A straight track, or a snake. */
export function rowCourse(plan: TrackPlan): Course {
  const { count, perRow, lanes, direction } = plan;
  const isUpright = direction === 'down' || direction === 'up';
  const { width, height } = isUpright ? turned(plan.space) : plan.space;
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  const place = (along: number, length: number, y: number): Rect => {
    const x = sign > 0 ? along : -along - length;
    return isUpright ? { x: y, y: x, width: height, height: length } : { x, y, width: length, height };
  };
  const rects = lanes.map((_, lane) =>
    Array.from({ length: count }, (_, index) => {
      const { row, column } = winding(index, perRow);
      return place(column * (width + SPACE_GAP), width, row * (height + ROW_GAP) + lane * (height + SPACE_GAP));
    }),
  );
  const nameLength = isUpright ? 7 * MM : LANE_NAME;
  const starts = lanes.some(Boolean)
    ? lanes.map((_, lane) => place(-nameLength - SPACE_GAP, nameLength, lane * (height + SPACE_GAP)))
    : [];
  return withCaption({ rects, starts }, 0, plan);
}

/** Streets of holes, joined by half circles. Lanes swap sides at each turn, so they never cross. */
export function pegCourse(plan: TrackPlan): Course {
  const { count, perRow, lanes, group } = plan;
  const pitch = plan.space.width;
  const street = lanes.length * pitch;
  const offsets = Array.from(
    { length: perRow },
    (_, step) => (step + 0.6 * Math.floor(step / (group || perRow))) * pitch,
  );
  const hole = (row: number, along: number, lane: number): Rect => ({
    x: row % 2 === 0 ? along : (offsets.at(-1) as number) - along,
    y: row * (street + STREET_GAP) + (row % 2 === 0 ? lane : lanes.length - 1 - lane) * pitch,
    width: pitch,
    height: pitch,
  });
  const rects = lanes.map((_, lane) =>
    Array.from({ length: count }, (_, index) =>
      hole(Math.floor(index / perRow), offsets[index % perRow] as number, lane),
    ),
  );
  const starts = lanes.map((_, lane) => ({ ...hole(0, -4 * pitch, lane), width: 3.2 * pitch }));
  const lastRow = Math.floor((count - 1) / perRow);
  const end = hole(lastRow, (offsets[(count - 1) % perRow] as number) + 2.6 * pitch, 0);
  const finish = { x: end.x - pitch, y: lastRow * (street + STREET_GAP), width: 3 * pitch, height: street };
  const reach = street + STREET_GAP / 2 + pitch / 2;
  const turns = [
    { x: (offsets.at(-1) as number) + pitch, y: 0, width: reach, height: 0 },
    { x: -reach, y: 0, width: reach, height: 0 },
  ].slice(0, lastRow);
  return withCaption({ rects, starts, finish }, STREET_GAP / 2, plan, turns);
}

/** How many of `count` spaces lie between the corners of `area`, along the top and down a side. */
export function edgeSides(count: number, depth: number, area: Size): { columns: number; rows: number } {
  const [across, down] = [area.width - 2 * depth, area.height - 2 * depth];
  const between = Math.max(2, Math.ceil(count / 2) - 2);
  const columns = Math.min(between - 1, Math.max(1, Math.round((between * across) / (across + down || 1))));
  return { columns, rows: between - columns };
}

/** Spaces round the edge of `area`, clockwise from the top left. Those between the corners stretch to fill a side. */
export function edgeCourse(count: number, depth: number, area: Size, least = SMALLEST_SPACE): Rect[] {
  if (count < 7)
    throw new Fault(
      'bad-value',
      'a track round the edge needs 7 spaces or more',
      'Add spaces, or choose another `shape`.',
    );
  const [across, down] = [area.width - 2 * depth, area.height - 2 * depth];
  const { columns, rows } = edgeSides(count, depth, area);
  const shortest = Math.max(0, Math.min(across / columns, down / rows));
  if (shortest < least - TOLERANCE) {
    const message = `${count} spaces round this board would each be ${formatMm(shortest)} long`;
    throw new Fault('bad-value', message, `They need ${formatMm(least)}. Use fewer, or enlarge the board's \`size\`.`);
  }
  const span = (index: number, cells: number, length: number) => {
    if (index === 0 || index > cells) return [index === 0 ? 0 : depth + length, depth] as const;
    return [depth + ((index - 1) * length) / cells, length / cells] as const;
  };
  const [right, bottom] = [columns + 1, rows + 1];
  return Array.from({ length: count }, (_, index) => {
    const step = index % (right + bottom);
    const [column, row] = [Math.min(step, right), Math.max(0, step - right)];
    const isReturning = index >= right + bottom;
    const [x, width] = span(isReturning ? right - column : column, columns, across);
    const [y, height] = span(isReturning ? bottom - row : row, rows, down);
    return { x, y, width, height };
  });
}

function winding(index: number, perRow: number): { row: number; column: number } {
  const row = Math.floor(index / perRow);
  return { row, column: row % 2 === 0 ? index % perRow : perRow - 1 - (index % perRow) };
}

/** Moves a course to start at the origin, under its caption. */
function withCaption(
  { rects, starts, finish }: Pick<Course, 'rects' | 'starts' | 'finish'>,
  margin: number,
  { hasCaption, hasNote }: TrackPlan,
  besides: Rect[] = [],
): Course {
  const bounds = boundsOf(
    [...rects.flat(), ...starts, ...besides, finish ?? []].flat().flatMap((rect) => rectPath(rect)),
  );
  const width = Math.max(bounds.width, hasNote ? 36 * MM : hasCaption ? 26 * MM : 0);
  const noteHeight = width < 70 * MM ? 12 * MM : width < 140 * MM ? 8 * MM : 4.5 * MM;
  const captionHeight = hasCaption ? 7 * MM + (hasNote ? noteHeight : 0) : 0;
  const [dx, dy] = [(width - bounds.width) / 2 - bounds.x, captionHeight + margin - bounds.y];
  const move = (rect: Rect) => ({ ...rect, x: rect.x + dx, y: rect.y + dy });
  return {
    width,
    height: captionHeight + bounds.height + 2 * margin,
    caption: hasCaption ? { x: 0, y: 0, width, height: captionHeight } : undefined,
    rects: rects.map((lane) => lane.map(move)),
    starts: starts.map(move),
    finish: finish && move(finish),
  };
}
