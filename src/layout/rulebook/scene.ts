import type { ShapedText } from '../../engine/text/shaped.ts';
import { narrowestWidth } from '../../engine/text/wrap.ts';
import {
  around,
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
import { contrasting } from '../../model/color.ts';
import type { Mark } from '../../model/face/face.ts';
import { MM } from '../../model/length.ts';
import { RULE } from '../builtin/theme.ts';
import { beside, bestSpot, coverOf, SIDE_TURNS } from '../labels.ts';
import { drawLeader, type Leader, placeLeaders } from './leaders.ts';
import { WrappedProse } from './prose.ts';
import { drawSpecimen } from './specimen.ts';
import type { FigureThing } from './things.ts';

/** What a figure shows. Labels keep their size whatever the scale, so that they can always be read. */
export interface FigureContent {
  rows: FigureThing[][];
  labels: Map<FigureThing, ShapedText>;
  /** Each label is shaped for either side, so that its lines start or end by its leader. */
  pointers: Map<FigureThing, ({ target: Rect } & Record<Leader['side'], ShapedText>)[]>;
  /** What leaders should not strike through. */
  writing: Map<FigureThing, Rect[]>;
}

interface Label {
  lines: WrappedProse;
  rect: Rect;
  /** It may lie on a picture, so it needs a ground of its own. */
  isTag: boolean;
  leader?: Leader;
}

/** A figure at one scale, in the page's units. */
export interface Scene {
  scale: number;
  /** Each thing, with where its own 0, 0 has gone. */
  things: (Point & { thing: FigureThing })[];
  labels: Label[];
  bounds: Rect;
}

const ORIGIN = { x: 0, y: 0 };
const LABEL_WIDTH = 24 * MM;
const LABEL_GAP = 1.2 * MM;

/** Rows are centred, and wrap at `wrapAt`. Things with positions of their own go there. */
export function arrangeScene(content: FigureContent, scale: number, wrapAt = Infinity): Scene {
  const { rows, labels } = content;
  const scene: Scene = { scale, things: [], labels: [], bounds: { x: 0, y: 0, width: 0, height: 0 } };
  const linesOf = (thing: FigureThing) => {
    const text = labels.get(thing);
    return text && new WrappedProse(text, Math.max(LABEL_WIDTH, thing.bounds.width * scale, narrowestWidth(text)));
  };
  const gap = (labels.size + content.pointers.size > 0 ? 2.5 * MM : 1.5 * MM) + 4 * MM * scale;
  let top = 0;
  for (const row of rows) {
    const cells = row
      .filter(({ isPlaced }) => !isPlaced)
      .map((thing) => {
        const lines = linesOf(thing);
        const own = rectOn(ORIGIN, thing.bounds, scale);
        const led = ledLabels(content, [{ ...ORIGIN, thing }], own, scale);
        const whole = led.map(({ rect }) => rect).reduce(around, own);
        const { x, width } = around(whole, centeredOn(centerOf(own), { width: lines?.usedWidth ?? 0, height: 0 }));
        return { thing, lines, led, whole, x, width };
      });
    for (const line of wrapEvenly(cells, gap, wrapAt)) {
      const height = Math.max(...line.map(({ whole }) => whole.height));
      let left = -line.reduce((sum, { width }) => sum + width + gap, -gap) / 2;
      let bottom = top + height;
      for (const { thing, lines, led, whole, x, width } of line) {
        const placed = { thing, x: left - x, y: top + height / 2 - centerOf(whole).y };
        scene.things.push(placed);
        scene.labels.push(...led.map((label) => movedLabel(label, placed)));
        if (lines) {
          // Things of about one height have their labels in line.
          const own = { ...rectOn(placed, thing.bounds, scale), y: placed.y + whole.y, height: whole.height };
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

  const covered = scene.things.map((placed) => rectOn(placed, placed.thing.bounds, scale));
  for (const placed of scene.things) {
    const { isPlaced, riders } = placed.thing;
    const onTop = riders.map((rider) => rectOn(placed, rider.bounds, scale));
    for (const thing of isPlaced ? [placed.thing, ...riders] : riders) {
      const lines = linesOf(thing);
      if (!lines) continue;
      const taken = [...(thing === placed.thing ? covered : onTop), ...scene.labels.map(({ rect }) => inset(rect, -2))];
      const { rect } = bestSpot(
        besides(rectOn(placed, thing.bounds, scale), lines).map((rect) => ({
          rect,
          cost: coverOf(rect, taken, 1e-6).area,
        })),
      );
      scene.labels.push({ lines, rect, isTag: thing !== placed.thing || coverOf(rect, covered, 1e-6).count > 0 });
    }
  }
  const extent = () => {
    const tags = scene.labels.map(({ rect, isTag }) => (isTag ? inset(rect, -2) : rect));
    return boundsOf([...covered, ...tags].flatMap((rect) => rectPath(rect)));
  };
  // Things with positions may lie close together, so their leaders go out past all of them.
  const positioned = scene.things.filter(({ thing }) => thing.isPlaced);
  scene.labels.push(...ledLabels(content, positioned, extent(), scale, scene.labels));
  scene.bounds = extent();
  return scene;
}

/** The labels that point at these things, in a column to each side of `bounds`. Their lines avoid `others`. */
function ledLabels(
  { pointers, writing }: FigureContent,
  things: Scene['things'],
  bounds: Rect,
  scale: number,
  others: Label[] = [],
): Label[] {
  const wrapped = (text: ShapedText) => new WrappedProse(text, Math.max(LABEL_WIDTH, narrowestWidth(text)));
  const wanted = things.flatMap((placed) =>
    (pointers.get(placed.thing) ?? []).map((pointer) => {
      const { usedWidth: width, height } = wrapped(pointer.left);
      return { pointer, target: rectOn(placed, pointer.target, scale), size: { width, height } };
    }),
  );
  const written = things.flatMap((placed) =>
    (writing.get(placed.thing) ?? []).map((rect) => rectOn(placed, rect, scale)),
  );
  const leaders = placeLeaders(wanted, bounds, [...written, ...others.map(({ rect }) => rect)]);
  return wanted.map(({ pointer }, index) => {
    const leader = leaders[index] as Leader;
    return { lines: wrapped(pointer[leader.side]), rect: leader.rect, isTag: false, leader };
  });
}

function movedLabel(label: Label, by: Point): Label {
  const moved = <T extends Point>(point: T): T => ({ ...point, x: point.x + by.x, y: point.y + by.y });
  const { rect, leader } = label;
  return { ...label, rect: moved(rect), leader: leader && { ...leader, route: leader.route.map(moved) } };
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

function rectOn(origin: Point, { x, y, width, height }: Rect, scale: number): Rect {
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
  const moved = labels.map((label) => movedLabel(label, { x: dx, y: dy }));
  marks.push(...moved.flatMap(({ leader }) => (leader ? drawLeader(leader) : [])));
  for (const { lines, rect, isTag, leader } of moved) {
    const path = rectPath(inset(rect, [-0.5, -2, -0.5, -2]), 2);
    if (isTag)
      marks.push({
        kind: 'shape',
        path,
        fill: contrasting(lines.text.style.color),
        stroke: RULE,
        strokeWidth: 0.4,
        role: 'solid',
      });
    const share = leader ? Number(leader.side === 'left') : 0.5;
    lines.draw(rect.x - (lines.width - rect.width) * share, rect.y, marks);
  }
}
