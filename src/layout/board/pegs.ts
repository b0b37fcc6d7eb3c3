import { between } from '../../geometry/collide.ts';
import {
  centeredOn,
  centerOf,
  ellipsePath,
  inset,
  type Point,
  polyline,
  type Rect,
  type Segment,
  straightLines,
} from '../../geometry/shapes.ts';
import { type Color, contrasting, INK, WHITE } from '../../model/color.ts';
import type { PlacedTrack } from '../../model/face/board-plan.ts';
import { MM } from '../../model/length.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { type BoardDrawer, LABEL } from './drawer.ts';

/** How far a quarter circle's control points sit from its ends. */
const KAPPA = 0.5523;
const TEXT_HEIGHT = 4.2 * MM;

/** A peg board: a ribbon of holes for each lane, from two start holes to one game hole. */
export function drawPegs(
  track: PlacedTrack,
  colors: Color[],
  background: Color | undefined,
  drawer: BoardDrawer,
): void {
  const { rects, starts, finish, lanes } = track;
  const pitch = (starts[0] as Rect).height;
  const hole = (center: Point, across = pitch * 0.56) =>
    drawer.shape(ellipsePath(centeredOn(center, { width: across, height: across })), {
      fill: WHITE,
      stroke: INK,
      strokeWidth: 0.5,
      role: 'solid',
    });
  for (const [lane, holes] of rects.entries()) {
    const color = colors[lane] as Color;
    const start = starts[lane] as Rect;
    const centers = holes.map(centerOf);
    const y = start.y + pitch / 2;
    const path = ribbon([{ x: start.x, y }, ...centers], pitch);
    drawer.shape(path, { stroke: background ?? color, strokeWidth: pitch * 0.92, role: 'tint' });
    const thread = ribbon([{ x: start.x + 1.5 * pitch, y }, ...centers], pitch);
    drawer.forLowInk(() => drawer.shape(thread, { role: 'rule', stroke: color, strokeWidth: 1 }));
    const initial = escapeMarkup(
      [...(drawer.say(lanes[lane] ?? '', track.entry, 'lanes') || String(lane + 1))][0] as string,
    );
    const ink = background ? drawer.legible(color, background) : contrasting(color);
    drawer.draw(
      { ...LABEL, text: initial, fontSize: pitch * 0.66, minFontSize: 1, color: ink },
      { ...start, width: pitch * 1.1 },
    );
    for (const along of [1.6, 2.6]) hole({ x: start.x + along * pitch, y });
    for (const center of centers) hole(center);
  }
  const [first, last] = [starts[0], starts.at(-1)] as [Rect, Rect];
  drawGate(first.x + 3.6 * pitch, first.y, last.y + pitch, drawer.ink, drawer);
  write(drawer.context.view.phrases.start, first.x + first.width / 2, first.y - TEXT_HEIGHT, drawer);
  drawNumbers(track, pitch, drawer);
  if (!finish) return;
  const goal = centerOf(finish);
  drawer.shape(ellipsePath(centeredOn(goal, { width: 2 * pitch, height: 2 * pitch })), {
    role: 'ground',
    fill: drawer.legible(drawer.accent),
  });
  hole(goal);
  write(drawer.context.view.phrases.finish, goal.x, goal.y - pitch - TEXT_HEIGHT, drawer);
}

/** Straight along each street, and round a half circle to the next. It runs a little past the last hole. */
function ribbon(points: Point[], pitch: number): Segment[] {
  const path: Segment[] = [...polyline(points.slice(0, 1))];
  let heading = 1;
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index] as Point;
    if (Math.abs(to.y - from.y) < 0.01) continue;
    const radius = (to.y - from.y) / 2;
    const x = from.x + heading * pitch * 0.8;
    const [far, pull] = [x + heading * radius, x + heading * radius * KAPPA];
    const middle = from.y + radius;
    path.push(['L', x, from.y], ['C', pull, from.y, far, middle - radius * KAPPA, far, middle]);
    path.push(['C', far, middle + radius * KAPPA, pull, to.y, x, to.y]);
    heading = -heading;
  }
  const end = points.at(-1) as Point;
  return [...path, ['L', end.x + heading * pitch * 0.8, end.y]];
}

/** A number over the last hole of each group, and each mark under a line after its hole. */
function drawNumbers({ rects, spaces, group }: PlacedTrack, pitch: number, drawer: BoardDrawer): void {
  const [outer, inner] = [rects[0], rects.at(-1)] as [Rect[], Rect[]];
  for (const [index, { value, mark }] of spaces.entries()) {
    const [a, b] = [outer[index], inner[index]] as [Rect, Rect];
    const [top, bottom] = [Math.min(a.y, b.y), Math.max(a.y, b.y) + pitch];
    const center = centerOf(a);
    const next = outer[index + 1];
    const isTurn = next === undefined || Math.abs(next.y - a.y) > 0.01;
    const before = centerOf(outer[index - 1] ?? { ...a, x: a.x - pitch });
    const { x } = isTurn
      ? { x: center.x + Math.sign(center.x - before.x) * pitch * 0.8 }
      : between(center, centerOf(next), 0.5);
    const endsGroup = group > 0 && (index + 1) % group === 0;
    if (endsGroup || mark || next === undefined) write(escapeMarkup(value), center.x, top - TEXT_HEIGHT, drawer);
    if (endsGroup && !mark)
      drawer.shape(straightLines([x, top, x, bottom]), { role: 'rule', stroke: drawer.paper, strokeWidth: 1.2 });
    if (!mark) continue;
    const { label, icon, background, color = drawer.ink } = drawer.lookOf(mark);
    drawGate(x, top, bottom + MM, background ?? color, drawer);
    // At the end of a row of holes, the label is set away from the bend.
    const textAlign = !isTurn ? 'center' : x > center.x ? 'right' : 'left';
    const middle = x + { center: 0, right: -17 * MM, left: 17 * MM }[textAlign];
    const rect = centeredOn({ x: middle, y: bottom + MM + TEXT_HEIGHT / 2 }, { width: 34 * MM, height: TEXT_HEIGHT });
    const iconRect =
      label === undefined
        ? { ...rect, x: x - 17 * MM }
        : { ...rect, y: top - TEXT_HEIGHT, x: x + 2 * MM, width: TEXT_HEIGHT };
    if (icon) drawer.draw({ icon, color }, inset(iconRect, 0.5));
    drawer.draw({ ...LABEL, text: label, textAlign, fontSize: 8, color, blame: { fields: ['label'] } }, rect, mark);
  }
}

function drawGate(x: number, top: number, bottom: number, stroke: Color, drawer: BoardDrawer): void {
  drawer.shape(straightLines([x, top, x, bottom]), { stroke, strokeWidth: 2, role: 'solid' });
}

function write(text: string, x: number, y: number, drawer: BoardDrawer): void {
  drawer.draw(
    { ...LABEL, text, fontSize: 7.5, color: drawer.ink },
    { x: x - 8 * MM, y, width: 16 * MM, height: TEXT_HEIGHT },
  );
}
