import { type Box, edges } from '../../engine/box.ts';
import { measureBox } from '../../engine/draw-face.ts';
import { contains, lineBounds, overlaps, sharedArea } from '../../geometry/collide.ts';
import { inset, type Rect } from '../../geometry/shapes.ts';
import { INK, mix, WHITE } from '../../model/color.ts';
import { quote } from '../../model/diagnostics/message.ts';
import { MM } from '../../model/length.ts';
import type { Place } from '../../model/project/board.ts';
import type { Obstacles } from '../labels.ts';
import { beside, bestSpot, coverOf, linesThrough, SIDE_TURNS } from '../labels.ts';
import { type BoardDrawer, LABEL } from './drawer.ts';

const ANGLES = [...Object.values(SIDE_TURNS), ...[6, 10, 2, 14, 7, 9, 1, 15, 5, 11, 3, 13].map((step) => step / 16)];
const GAP = 0.8 * MM;
/** Widths to wrap at and font sizes, tried until one finds room. */
const FITS = [
  [44 * MM, 1],
  [24 * MM, 1],
  [20 * MM, 0.8],
] as const;
const COLLISION = 100;
/** Along the board's edge, where its keyline runs. */
const FRAME_ROOM = 4 * MM;

/** Puts each place's name beside it, where it covers the least. */
export function drawNames(places: Place[], obstacles: Obstacles, drawer: BoardDrawer): void {
  const lines = obstacles.lines.map((line) => ({ line, bounds: lineBounds(line) }));
  for (const place of places) {
    const { entry } = place;
    const name = drawer.field(entry, 'name') ?? drawer.field(entry, 'title');
    const note = drawer.field(entry, 'text');
    if (name === undefined && note === undefined) continue;
    const around = inset(place.rect, -50 * MM);
    const near = {
      rects: obstacles.rects.filter((rect) => rect !== place.rect && overlaps(rect, around)),
      lines: lines.filter(({ bounds }) => overlaps(bounds, around)).map(({ line }) => line),
    };
    const { box, rect, cost } = bestSpot(platesFor(place, wordsOf(name, note), near, drawer), 1);
    drawer.draw(box, rect, entry);
    obstacles.rects.push(inset(rect, -GAP / 2));
    if (cost < COLLISION) continue;
    const message = `there is no free room for the name of ${quote(entry.name)}`;
    const hint = 'Move the place away from its neighbours and the edge, or shorten its name.';
    drawer.context.problems.add('crowded-label', entry.origin, message, hint, { component: drawer.board, entry });
  }
}

function* platesFor({ rect: around, shape, labelSide }: Place, words: Box, near: Obstacles, drawer: BoardDrawer) {
  const fontSize = Math.max(7, Math.min(11, Math.min(around.width, around.height) / 5.6));
  for (const [attempt, [width, scale]] of FITS.entries()) {
    const box = plate(words, Math.max(7, fontSize * scale), drawer);
    const size = measureBox(box, width, drawer.context);
    for (const [rank, turn] of (labelSide ? [SIDE_TURNS[labelSide]] : ANGLES).entries()) {
      const rect = beside(around, size, turn, GAP, shape === 'circle');
      yield { box, rect, cost: costOf(rect, near, drawer.plan.inside) + attempt * 2 + rank / 20 };
    }
  }
}

function wordsOf(name: string | undefined, note: string | undefined): Box {
  const title = { text: name, blame: { fields: ['name', 'title'] } };
  if (note === undefined) return title;
  const small: Box = { text: note, fontWeight: 'normal', fontSize: 7.5, blame: { fields: ['text'] } };
  return name === undefined ? small : { gap: 0.3 * MM, column: [title, small] };
}

function plate(words: Box, fontSize: number, { accent }: BoardDrawer): Box {
  return {
    ...LABEL,
    fontSize,
    minFontSize: 6,
    color: INK,
    background: WHITE,
    borderColor: mix(accent, WHITE, 0.55),
    borderWidth: 0.5,
    borderRadius: 1.5 * MM,
    padding: edges(0.7 * MM, 1.6 * MM),
    ...words,
  };
}

function costOf(rect: Rect, { rects, lines }: Obstacles, inside: Rect): number {
  let cost = contains(inset(inside, MM), rect)
    ? 0
    : 100 * COLLISION + rect.width * rect.height - sharedArea(inside, rect);
  const { count, area } = coverOf(rect, rects, 0.5);
  cost += count * COLLISION + area;
  if (!contains(inset(inside, FRAME_ROOM), rect)) cost += 5;
  // It may lie over a line if it has to, since it has a plate of its own.
  return cost + Math.min(COLLISION / 2, 10 * linesThrough(inset(rect, -1.2 * MM), lines));
}
