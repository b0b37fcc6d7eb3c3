import type { Template } from '../../engine/template/compile.ts';
import { TITLE_FONT } from '../../engine/text/font-book.ts';
import { between, spanInRect } from '../../geometry/collide.ts';
import { centerOf, inset, type Point, polyline, type Rect, rectPath } from '../../geometry/shapes.ts';
import { type Color, mix, readableOnWhite, WHITE } from '../../model/color.ts';
import type { PlacedTrack } from '../../model/face/board-plan.ts';
import { MM } from '../../model/length.ts';
import { namedColor, seatColor } from '../../model/named-color.ts';
import type { Space } from '../../model/project/board.ts';
import { asNumber } from '../../model/value.ts';
import { escapeMarkup } from '../../syntax/markup.ts';
import { type BoardDrawer, emblem, fillOf, LABEL, type RecordStyle } from './drawer.ts';
import { spaceScopes } from './part-scopes.ts';
import { drawPegs } from './pegs.ts';

const NAME_HEIGHT = 6 * MM;
const LANE_COLORS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'teal', 'pink'];
const REMEDY = 'Shorten the label, or enlarge `space`.';

export function drawTrack(track: PlacedTrack, template: Template | undefined, drawer: BoardDrawer): void {
  const { entry, lanes, spaces, shape } = track;
  const { game } = drawer.context;
  const style = drawer.lookOf(entry);
  const tint = style.color ?? drawer.accent;
  const colors = lanes.map((name, lane) => {
    const spare = seatColor(LANE_COLORS[lane % LANE_COLORS.length] as string, game);
    if (name) return namedColor(name, game) ?? (game.seats.includes(name) ? seatColor(name, game) : spare);
    return lanes.length > 1 && shape === 'pegs' ? spare : tint;
  });
  const liesOnArt = style.isSeeThrough || (template !== undefined && shape !== 'pegs');
  drawer.onBoard(liesOnArt, () => drawCaption(track, tint, drawer));
  if (shape === 'pegs') {
    drawer.onBoard(liesOnArt, () => drawPegs(track, colors, style.background, drawer));
    return;
  }
  const scopes = template && spaceScopes(track, drawer.board, drawer.context);
  const looks = spaces.map(({ mark }) => spaceLook(mark && drawer.lookOf(mark), style));
  const isOpen = template !== undefined || looks.some(({ isSeeThrough }) => isSeeThrough);
  for (const [lane, rects] of track.rects.entries()) {
    const color = colors[lane] as Color;
    const start = track.starts[lane];
    const name = escapeMarkup(drawer.say(lanes[lane] ?? '', entry, 'lanes'));
    const title = { ...LABEL, text: name, fontSize: 10, color: drawer.legible(color), blame: { fields: ['lanes'] } };
    if (start) drawer.onBoard(liesOnArt, () => drawer.draw(title, start, entry));
    for (const [index, rect] of shape === 'edge' ? [] : rects.slice(1).entries()) {
      const ends = [rects[index] as Rect, rect] as const;
      drawer.shape(polyline(isOpen ? gapBetween(...ends) : ends.map(centerOf)), {
        role: 'rule',
        stroke: drawer.legible(color),
        strokeWidth: Math.min(rect.width, rect.height) * 0.2,
      });
    }
    for (const [index, rect] of rects.entries()) {
      const [space, look, scope] = [spaces[index] as Space, looks[index] as RecordStyle, scopes?.[lane]?.[index]];
      const own = drawer.templateFor(template, entry, scope);
      if (own) drawer.drawRecord(own, entry, rect, undefined, scope);
      else drawer.onBoard(look.isSeeThrough, () => drawSpace(track, space, look, index === 0, rect, color, drawer));
    }
  }
}

/** A space has its track's background, unless its mark gives one. */
function spaceLook(mark: RecordStyle = {}, { background, gradient, isSeeThrough }: RecordStyle): RecordStyle {
  return mark.background ? mark : { ...mark, background, gradient, isSeeThrough };
}

/** The part of the line between two spaces' centres that lies under neither. */
function gapBetween(from: Rect, to: Rect): Point[] {
  const line = [centerOf(from), centerOf(to)] as const;
  return [spanInRect(line, from)?.[1] ?? 0, spanInRect(line, to)?.[0] ?? 1].map((share) => between(...line, share));
}

function drawSpace(
  track: PlacedTrack,
  { value, mark }: Space,
  look: RecordStyle,
  isFirst: boolean,
  rect: Rect,
  tint: Color,
  drawer: BoardDrawer,
): void {
  const number = asNumber(value);
  const standsOut =
    number !== undefined && track.group > 0 && track.spaces.length > 2 * track.group && number % track.group === 0;
  const fill = look.background ?? (isFirst ? tint : mix(tint, WHITE, standsOut || mark ? 0.7 : 0.96));
  const color = look.color ?? (look.background || isFirst ? drawer.inkOn(fill) : readableOnWhite(tint));
  const side = Math.min(rect.width, rect.height);
  const outline = track.shape === 'edge' ? rectPath(rect) : rectPath(inset(rect, 0.5), side / 7);
  drawer.shape(outline, {
    role: 'ground',
    fill: fillOf(look, rect, fill),
    stroke: look.isSeeThrough ? drawer.legible(tint) : readableOnWhite(tint),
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
