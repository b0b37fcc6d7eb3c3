import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { centerOf, inset, polyline, type Rect, rectPath } from '../../geometry/shapes.ts';
import { type Color, contrasting, mix, readableOnWhite, WHITE } from '../../model/color.ts';
import type { PlacedTrack } from '../../model/face/board-plan.ts';
import { MM } from '../../model/length.ts';
import { namedColor, seatColor } from '../../model/named-color.ts';
import type { Space } from '../../model/project/board.ts';
import { asNumber } from '../../model/value.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { type BoardDrawer, emblem, fillOf, LABEL } from './drawer.ts';
import { drawPegs } from './pegs.ts';

const NAME_HEIGHT = 6 * MM;
const LANE_COLORS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'teal', 'pink'];
const REMEDY = 'Shorten the label, or enlarge `space`.';

export function drawTrack(track: PlacedTrack, drawer: BoardDrawer): void {
  const { entry, lanes, spaces, shape } = track;
  const { game } = drawer.context;
  const tint = drawer.lookOf(entry).color ?? drawer.accent;
  const colors = lanes.map((name, lane) => {
    const spare = seatColor(LANE_COLORS[lane % LANE_COLORS.length] as string, game);
    if (name) return namedColor(name, game) ?? (game.seats.includes(name) ? seatColor(name, game) : spare);
    return lanes.length > 1 && shape === 'pegs' ? spare : tint;
  });
  drawCaption(track, tint, drawer);
  if (shape === 'pegs') {
    drawPegs(track, colors, drawer);
    return;
  }
  for (const [lane, rects] of track.rects.entries()) {
    const color = colors[lane] as Color;
    const start = track.starts[lane];
    const name = escapeMarkup(drawer.say(lanes[lane] ?? '', entry, 'lanes'));
    if (start)
      drawer.draw(
        { ...LABEL, text: name, fontSize: 10, color: drawer.legible(color), blame: { fields: ['lanes'] } },
        start,
        entry,
      );
    for (const [index, rect] of shape === 'edge' ? [] : rects.slice(1).entries()) {
      const path = polyline([rects[index] as Rect, rect].map(centerOf));
      drawer.shape(path, {
        role: 'rule',
        stroke: drawer.legible(color),
        strokeWidth: Math.min(rect.width, rect.height) * 0.2,
      });
    }
    for (const [index, rect] of rects.entries())
      drawSpace(track, spaces[index] as Space, index === 0, rect, color, drawer);
  }
}

function drawSpace(
  track: PlacedTrack,
  { value, mark }: Space,
  isFirst: boolean,
  rect: Rect,
  tint: Color,
  drawer: BoardDrawer,
): void {
  const look = mark ? drawer.lookOf(mark) : {};
  const number = asNumber(value);
  const standsOut =
    number !== undefined && track.group > 0 && track.spaces.length > 2 * track.group && number % track.group === 0;
  const fill = look.background ?? (isFirst ? tint : mix(tint, WHITE, standsOut || mark ? 0.7 : 0.96));
  const color = look.color ?? (look.background || isFirst ? contrasting(fill) : readableOnWhite(tint));
  const side = Math.min(rect.width, rect.height);
  const outline = track.shape === 'edge' ? rectPath(rect) : rectPath(inset(rect, 0.5), side / 7);
  drawer.shape(outline, {
    role: 'ground',
    fill: fillOf(look, rect, fill),
    stroke: readableOnWhite(tint),
    strokeWidth: standsOut || isFirst ? 1.2 : 0.7,
  });
  const room = inset(rect, side * 0.09);
  const label = {
    ...LABEL,
    text: drawer.say(value, track.entry, 'spaces'),
    color,
    fontSize: side * (number === undefined ? 0.26 : 0.42),
    blame: { fields: ['spaces'] },
  };
  if (look.label === undefined && !look.icon) {
    drawer.draw(label, room, track.entry, REMEDY);
    return;
  }
  const top = room.height * 0.34;
  drawer.draw(
    { ...label, fontSize: top * 0.9, minFontSize: Math.min(4, top * 0.9) },
    { ...room, height: top },
    track.entry,
    REMEDY,
  );
  drawer.draw(emblem(look, color, side * 0.7), inset(room, [top, 0, 0, 0]), mark, REMEDY);
}

function drawCaption({ entry, caption }: PlacedTrack, tint: Color, drawer: BoardDrawer): void {
  if (!caption) return;
  const { icon } = drawer.lookOf(entry);
  const color = drawer.legible(tint);
  const line = { ...caption, height: NAME_HEIGHT };
  if (icon) drawer.draw({ icon, color }, { ...line, width: NAME_HEIGHT });
  const name = {
    ...LABEL,
    text: drawer.field(entry, 'name'),
    color,
    fontFamily: TITLE_FONT,
    fontSize: 12,
    blame: { fields: ['name'] },
  };
  drawer.draw({ ...name, textAlign: 'start' }, inset(line, [0, 0, 0, icon ? NAME_HEIGHT + 1.5 * MM : 0]), entry);
  const note = {
    text: drawer.field(entry, 'text'),
    color: drawer.ink,
    fontSize: 8,
    minFontSize: 6,
    blame: { fields: ['text'] },
  };
  drawer.draw(note, inset(caption, [NAME_HEIGHT, 0, 0.5 * MM, 0]), entry);
}
