import { type Box, edges } from '../../engine/box.ts';
import { measureBox } from '../../engine/draw-face.ts';
import { between, distance, type Line, linesAlong, overlaps, spanInRect } from '../../geometry/collide.ts';
import { regionOf } from '../../geometry/region.ts';
import {
  boundsOf,
  centeredOn,
  ellipsePath,
  inset,
  type Path,
  type Point,
  polygon,
  polyline,
  type Rect,
} from '../../geometry/shapes.ts';
import { alpha, type Color, channels, contrasting, mix, readableOnWhite, WHITE } from '../../model/color.ts';
import { quote } from '../../model/diagnostics/message.ts';
import type { Mark } from '../../model/face/face.ts';
import { formatMm, MM } from '../../model/length.ts';
import type { Link, Place } from '../../model/project/board.ts';
import { type BoardDrawer, LABEL } from './drawer.ts';
import { clipRound } from './see-through.ts';

const WIDTH = 2.2 * MM;
const ARROW = 5 * MM;
const BEAD_GAP = MM;
const STYLES = {
  solid: {},
  dashed: { dash: [2 * WIDTH, WIDTH] },
  dotted: { dash: [0, 1.7 * WIDTH], cap: 'round' },
} as const;

/** Something drawn along a link: a spot, the label or an arrowhead. */
interface Bead {
  length: number;
  /** Draws it, and returns the room that it took. */
  draw(center: Point, line: Line): Rect;
}

/** A colour that would be lost on the board is moved just far enough to show, so a white road is not taken for a black one. */
function shownOn(paper: Color, color: Color | undefined): Color | undefined {
  if (!color || alpha(color) < 1) return color;
  const ground = channels(paper);
  const isLost = channels(color).every((value, part) => Math.abs(value - (ground[part] as number)) < 40);
  return isLost ? mix(color, contrasting(paper), 0.35) : color;
}

/** The outline of each place that does not cover the ends of its links. */
type Outlines = ReadonlyMap<Place, Path>;

export function drawRoad({ entry, route, style }: Link, outlines: Outlines, drawer: BoardDrawer): void {
  const stroke = shownOn(drawer.paper, drawer.lookOf(entry).color) ?? mix(drawer.accent, drawer.paper, 0.5);
  const path = polyline(route);
  const reach = inset(boundsOf(path), -WIDTH);
  const clips = [...outlines]
    .filter(([{ rect }]) => overlaps(rect, reach))
    .map(([, hole]) => clipRound(hole, path, WIDTH));
  const road = (strokeWidth: number) => () => {
    const whole: Mark = { kind: 'shape', path, stroke, strokeWidth, join: 'round', role: 'solid', ...STYLES[style] };
    drawer.marks.push(clips.reduce((inner: Mark, clip): Mark => ({ kind: 'group', marks: [inner], clip }), whole));
  };
  drawer.forLowInk(road(0.45 * WIDTH), road(WIDTH));
}

/** Spreads a link's spots, label and arrow along the part of it that shows. Gives the room that they took. */
export function drawBeads(link: Link, outlines: Outlines, drawer: BoardDrawer): Rect[] {
  const beads = beadsOf(link, drawer);
  if (beads.length === 0) return [];
  const lines = linesAlong(link.route);
  const start = hiddenBy(link.from, link.route, outlines);
  const end =
    lines.reduce((total, line) => total + distance(...line), 0) - hiddenBy(link.to, link.route.toReversed(), outlines);
  const taken = beads.reduce((total, { length }) => total + length, 0);
  const slack = end - start - taken;
  if (slack < 0) {
    const { entry } = link;
    const message = `the link ${quote(entry.name)} has ${formatMm(Math.max(0, end - start))} between its places, and needs ${formatMm(taken)}`;
    const hint = 'Move the places apart, or lower `spot-size` or `place-size`.';
    drawer.context.problems.add('crowded-link', entry.origin, message, hint, { component: drawer.board, entry });
  }
  // Beads keep together in the middle, away from the other links of each place.
  const gap = Math.min(slack / (beads.length + 1), 2.5 * BEAD_GAP);
  let along = start + (slack - gap * (beads.length - 1)) / 2;
  return beads.map((bead) => {
    let rest = along + bead.length / 2;
    along += bead.length + gap;
    const line = lines.find((one, index) => index === lines.length - 1 || (rest -= distance(...one)) < 0) as Line;
    const length = distance(...line) || 1;
    return bead.draw(between(...line, (rest < 0 && line !== lines.at(-1) ? rest + length : rest) / length), line);
  });
}

/** How much of a route from a place's centre lies under the place. */
function hiddenBy(place: Place, route: readonly Point[], outlines: Outlines): number {
  const outline = outlines.get(place);
  if (outline) return lengthWithin(outline, route);
  const { center, rect, shape } = place;
  const next = route[1] as Point;
  const length = distance(center, next);
  if (shape === 'rect') return length * (spanInRect([center, next], rect)?.[1] ?? 0);
  return length / (2 * Math.hypot((next.x - center.x) / rect.width, (next.y - center.y) / rect.height) || 1);
}

/** To the nearest point. */
function lengthWithin(outline: Path, route: readonly Point[]): number {
  let hidden = 0;
  for (const line of linesAlong(route)) {
    const length = distance(...line);
    for (let along = 0; along < length; along++) {
      const { x, y } = between(...line, along / length);
      if (!regionOf(outline).holds(x, y)) return hidden + along;
    }
    hidden += length;
  }
  return hidden;
}

function beadsOf({ entry, spots, spotSize, isOneWay, route }: Link, drawer: BoardDrawer): Bead[] {
  const stroke = shownOn(drawer.paper, drawer.lookOf(entry).color) ?? drawer.accent;
  const color = readableOnWhite(stroke);
  const beads = Array.from(
    { length: spots },
    (_, index): Bead => ({
      length: spotSize,
      draw(center) {
        const rect = centeredOn(center, { width: spotSize, height: spotSize });
        drawer.shape(ellipsePath(inset(rect, 0.5)), { role: 'ground', fill: WHITE, stroke, strokeWidth: 1 });
        drawer.draw({ ...LABEL, text: String(index + 1), fontSize: spotSize * 0.45, minFontSize: 1, color }, rect);
        return rect;
      },
    }),
  );
  const text = drawer.field(entry, 'label') ?? drawer.field(entry, 'name') ?? drawer.field(entry, 'cost');
  if (text !== undefined) {
    const look = { background: WHITE, borderColor: stroke, borderRadius: 1.5 * MM, padding: edges(0.6 * MM, 1.4 * MM) };
    const box: Box = { ...LABEL, ...look, text, fontSize: 8, color, blame: { fields: ['label', 'name'] } };
    const size = measureBox(box, 30 * MM, drawer.context);
    const [from, to] = [route[0], route.at(-1)] as [Point, Point];
    const across = Math.max(Math.abs(to.x - from.x) / size.width, Math.abs(to.y - from.y) / size.height);
    beads.unshift({
      length: distance(from, to) / (across || 1),
      draw(center) {
        drawer.draw(box, centeredOn(center, size), entry);
        return centeredOn(center, size);
      },
    });
  }
  if (isOneWay)
    beads.push({ length: ARROW, draw: (center, line) => drawArrow(center, line, drawer.legible(stroke), drawer) });
  return beads;
}

function drawArrow(center: Point, [from, to]: Line, fill: string, drawer: BoardDrawer): Rect {
  const share = ARROW / 2 / (distance(from, to) || 1);
  const [dx, dy] = [(to.x - from.x) * share, (to.y - from.y) * share];
  const corner = (along: number, across: number) => ({
    x: center.x + along * dx - across * dy,
    y: center.y + along * dy + across * dx,
  });
  drawer.shape(polygon([corner(1, 0), corner(-1, 1.1), corner(-0.5, 0), corner(-1, -1.1)]), { fill, role: 'solid' });
  return centeredOn(center, { width: ARROW, height: ARROW });
}
