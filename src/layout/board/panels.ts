import type { Size } from '../../geometry/shapes.ts';
import { inset, rectOf } from '../../geometry/shapes.ts';
import type { PlacedSlot, PlacedTrack } from '../../model/face/board-plan.ts';
import { MM } from '../../model/length.ts';
import type { BoardFixture, Slot, Track } from '../../model/project/board.ts';
import type { RecordView } from '../../model/project/record-view.ts';
import { pegCourse, rowCourse } from './track-courses.ts';

/** Round whatever lies in a slot or on a space, so that the outline still shows. */
export const CLEARANCE = MM;
const SLOT_GAP = 4 * MM;
const SPACE = 14 * MM;
const HOLE_PITCH = 5 * MM;

function sizeOf({ size, holds }: BoardFixture, side: number): Size {
  const { width, height } = size ?? (holds ? inset(rectOf(holds.size), -CLEARANCE) : { width: side, height: side });
  return { width, height };
}

/** Lays a track out. One round the edge has only the size of a space, until the board's is known. */
export function trackPanel(track: Track, view: RecordView): PlacedTrack {
  const { entry, shape, spaces, lanes, group, direction } = track;
  const space = sizeOf(track, shape === 'pegs' ? HOLE_PITCH : SPACE);
  const count = spaces.length;
  const usualRow = shape === 'pegs' ? 6 * (group || 5) : 10;
  const perRow = shape === 'straight' ? count : Math.min(count, track.perRow ?? usualRow);
  const has = (field: string) => view.text(entry, field) !== undefined;
  const plan = {
    count,
    perRow,
    lanes,
    space,
    group,
    direction,
    hasCaption: ['name', 'text', 'icon'].some(has),
    hasNote: has('text'),
  };
  const course =
    shape === 'edge' ? { ...space, rects: [], starts: [] } : shape === 'pegs' ? pegCourse(plan) : rowCourse(plan);
  return { ...track, rect: rectOf(course), ...course };
}

/** Lays out a row of slots. `room` is how wide it may be before it wraps. */
export function slotPanel(slot: Slot, room: number): PlacedSlot {
  const { labels } = slot;
  const size = sizeOf(slot, SPACE);
  const gap = Math.max(0, slot.gap ?? SLOT_GAP);
  const [across, down] = [size.width + gap, size.height + gap];
  const columns = Math.min(labels.length, slot.perRow ?? Math.max(1, Math.floor((room + gap) / across)));
  const boxes = labels.map((label, index) => ({
    rect: { ...size, x: (index % columns) * across, y: Math.floor(index / columns) * down },
    label,
  }));
  const whole = { width: columns * across - gap, height: Math.ceil(labels.length / columns) * down - gap };
  return { ...slot, ...whole, rect: rectOf(whole), boxes };
}
