import type { ShapedText } from '../../engine/text/shaped.ts';
import { narrowestWidth } from '../../engine/text/wrap.ts';
import {
  boundsOf,
  centeredOn,
  centerOf,
  inset,
  type Matrix,
  type Point,
  type Rect,
  rectOf,
  rectPath,
  rotation,
} from '../../geometry/shapes.ts';
import { WHITE } from '../../model/color.ts';
import type { Mark } from '../../model/face/face.ts';
import { MM } from '../../model/length.ts';
import { RULE } from '../builtin/theme.ts';
import { beside, bestSpot, coverOf, SIDE_TURNS } from '../labels.ts';
import { WrappedProse } from './prose.ts';
import { drawSpecimen } from './specimen.ts';
import type { FigureThing } from './things.ts';

/** What a figure shows. Labels keep their size whatever the scale, so that they can always be read. */
export interface FigureContent {
  rows: FigureThing[][];
  labels: Map<FigureThing, ShapedText>;
}

interface Label {
  lines: WrappedProse;
  rect: Rect;
  /** It may lie on a picture, so it needs a ground of its own. */
  isTag: boolean;
}

/** A figure at one scale, in the page's units. */
export interface Scene {
  scale: number;
  /** Each thing, with where its own 0, 0 has gone. */
  things: (Point & { thing: FigureThing })[];
  labels: Label[];
  bounds: Rect;
}

const LABEL_WIDTH = 24 * MM;
const LABEL_GAP = 1.2 * MM;

/** Rows are centred, and wrap at `wrapAt`. Things with positions of their own go there. */
export function arrangeScene({ rows, labels }: FigureContent, scale: number, wrapAt = Infinity): Scene {
  const scene: Scene = { scale, things: [], labels: [], bounds: { x: 0, y: 0, width: 0, height: 0 } };
  const linesOf = (thing: FigureThing) => {
    const text = labels.get(thing);
    return text && new WrappedProse(text, Math.max(LABEL_WIDTH, thing.bounds.width * scale, narrowestWidth(text)));
  };
  const gap = (labels.size > 0 ? 2.5 * MM : 1.5 * MM) + 4 * MM * scale;
  let top = 0;
  for (const row of rows) {
    const cells = row
      .filter(({ isPlaced }) => !isPlaced)
      .map((thing) => {
        const lines = linesOf(thing);
        return { thing, lines, width: Math.max(thing.bounds.width * scale, lines?.usedWidth ?? 0) };
      });
    for (const line of wrapEvenly(cells, gap, wrapAt)) {
      const height = Math.max(...line.map(({ thing }) => thing.bounds.height * scale));
      let left = -line.reduce((sum, { width }) => sum + width + gap, -gap) / 2;
      let bottom = top + height;
      for (const { thing, lines, width } of line) {
        const middle = centerOf(thing.bounds);
        const placed = { thing, x: left + width / 2 - middle.x * scale, y: top + height / 2 - middle.y * scale };
        scene.things.push(placed);
        if (lines) {
          // Things of about one height have their labels in line.
          const own = rectOn(placed, thing, scale);
          const rect = besides(own.height > height * 0.75 ? { ...own, y: top, height } : own, lines)[0] as Rect;
          scene.labels.push({ lines, rect, isTag: false });
          bottom = Math.max(bottom, rect.y + rect.height);
        }
        left += width + gap;
      }
      top = bottom + gap;
    }
  }
  for (const thing of rows.flat()) if (thing.isPlaced) scene.things.push({ thing, x: 0, y: 0 });

  const covered = scene.things.map((placed) => rectOn(placed, placed.thing, scale));
  for (const placed of scene.things) {
    const { isPlaced, riders } = placed.thing;
    const onTop = riders.map((rider) => rectOn(placed, rider, scale));
    for (const thing of isPlaced ? [placed.thing, ...riders] : riders) {
      const lines = linesOf(thing);
      if (!lines) continue;
      const taken = [...(thing === placed.thing ? covered : onTop), ...scene.labels.map(({ rect }) => inset(rect, -2))];
      const { rect } = bestSpot(
        besides(rectOn(placed, thing, scale), lines).map((rect) => ({ rect, cost: coverOf(rect, taken, 1e-6).area })),
      );
      scene.labels.push({ lines, rect, isTag: thing !== placed.thing || coverOf(rect, covered, 1e-6).count > 0 });
    }
  }
  const tags = scene.labels.map(({ rect, isTag }) => (isTag ? inset(rect, -2) : rect));
  scene.bounds = boundsOf([...covered, ...tags].flatMap((rect) => rectPath(rect)));
  return scene;
}

/** As many lines as `room` needs, each about as long as the others: three and three, not five and one. */
function wrapEvenly<Cell extends { width: number }>(cells: Cell[], gap: number, room: number): Cell[][] {
  const { length } = wrap(cells, gap, room);
  let narrowest = room;
  while (length > 1 && narrowest > room / 2 && wrap(cells, gap, narrowest * 0.95).length === length) narrowest *= 0.95;
  return wrap(cells, gap, narrowest);
}

function wrap<Cell extends { width: number }>(cells: Cell[], gap: number, room: number): Cell[][] {
  const lines: Cell[][] = [];
  let used = 0;
  for (const cell of cells) {
    if (lines.length === 0 || used + cell.width > room) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(cell);
    used += cell.width + gap;
  }
  return lines;
}

function rectOn(origin: Point, { bounds: { x, y, width, height } }: FigureThing, scale: number): Rect {
  return { x: origin.x + x * scale, y: origin.y + y * scale, width: width * scale, height: height * scale };
}

/** Where a label could go: below, above, right or left. Where it labels a bare point, it goes on that point. */
function besides(rect: Rect, { usedWidth: width, height }: WrappedProse): Rect[] {
  if (rect.width === 0) return [centeredOn(centerOf(rect), { width, height })];
  return Object.values(SIDE_TURNS).map((turn) => beside(rect, { width, height }, turn, LABEL_GAP));
}

/** Draws the scene with the top left of its bounds at `corner`. */
export function drawScene({ scale, things, labels, bounds }: Scene, corner: Point, marks: Mark[]): void {
  const [dx, dy] = [corner.x - bounds.x, corner.y - bounds.y];
  for (const { thing, x, y } of things) {
    for (const part of thing.parts) {
      const [a, b, c, d, e, f] = rotation(part.turn, centerOf(rectOf(part.specimen)), part).map(
        (value) => value * scale,
      ) as unknown as Matrix;
      marks.push(drawSpecimen(part.specimen, [a, b, c, d, e + x + dx, f + y + dy]));
    }
  }
  for (const { lines, rect, isTag } of labels) {
    const [x, y] = [rect.x + dx, rect.y + dy];
    const path = rectPath(inset({ ...rect, x, y }, [-0.5, -2, -0.5, -2]), 2);
    if (isTag) marks.push({ kind: 'shape', path, fill: WHITE, stroke: RULE, strokeWidth: 0.4, role: 'solid' });
    lines.draw(x - (lines.width - rect.width) / 2, y, marks);
  }
}
