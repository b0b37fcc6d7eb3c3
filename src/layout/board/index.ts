import type { Box } from '../../engine/box.ts';
import { paintOf } from '../../engine/boxes/gradient.ts';
import { drawFace } from '../../engine/draw-face.ts';
import { compileTemplate, type Template } from '../../engine/template/compile.ts';
import { fillTemplate } from '../../engine/template/fill.ts';
import { contains, linesAlong } from '../../geometry/collide.ts';
import { inset, type Path, rectOf, rectPath } from '../../geometry/shapes.ts';
import { WHITE } from '../../model/color.ts';
import { solidsOf } from '../../model/face/board-plan.ts';
import type { Mark } from '../../model/face/face.ts';
import type { Item } from '../../model/face/item.ts';
import { meanColor } from '../../model/face/paint.ts';
import { MM } from '../../model/length.ts';
import type { Board, Place } from '../../model/project/board.ts';
import type { LayoutContext } from '../context.ts';
import type { Obstacles } from '../labels.ts';
import { boardScope } from '../templates.ts';
import { arrangeBoard } from './arrange.ts';
import { BoardDrawer } from './drawer.ts';
import { drawGrid } from './grid.ts';
import { drawHeading } from './heading.ts';
import { drawKey } from './key.ts';
import { drawBeads, drawRoad } from './links.ts';
import { drawNames } from './names.ts';
import { drawPlace } from './places.ts';
import { hasPicture } from './see-through.ts';
import { drawSlot } from './slots.ts';
import { canBeTiled } from './tile-plan.ts';
import { drawTrack } from './tracks.ts';

const FRAME = 3 * MM;

type PartTemplates = Record<'cell' | 'place' | 'track' | 'slot', Template | undefined>;

/** The whole board, as one Item. It is cut into tiles only for printing. */
export async function layoutBoard(board: Board, context: LayoutContext): Promise<Item[]> {
  const plan = arrangeBoard(board, context);
  const under = underlay(await compileTemplate(board.template, context), board, context);
  const templates: PartTemplates = {
    cell: await compileTemplate(board.cellTemplate, context),
    place: await compileTemplate(board.placeTemplate, context),
    track: await compileTemplate(board.trackTemplate, context),
    slot: await compileTemplate(board.slotTemplate, context),
  };
  const background = board.background ?? under.background;
  const paint = paintOf(background, rectOf(plan.size));
  const start = () =>
    new BoardDrawer(board, plan, context, paint ? meanColor(paint) : background && WHITE, hasPicture(under));

  const { face, faults } = drawFace({ ...under, background: paint ? background : start().paper }, plan.size, context);
  context.faults.add(faults, board);
  const draw = () => drawParts(templates, start());
  // Only a board with `fit: deck` text is drawn twice.
  const [alone, least] = context.deckFit.draw(undefined, draw);
  const marks = least.size === 0 ? alone : context.deckFit.draw(least, draw)[0];

  if (!canBeTiled(board, plan, context)) return [];
  const front = { ...face, marks: [...face.marks, ...marks] };
  return [{ component: board, id: board.id, name: board.title, count: 1, front, keepBack: false, plan }];
}

function drawParts(templates: PartTemplates, drawer: BoardDrawer): Mark[] {
  const { board, plan } = drawer;
  const { grid, key } = plan;
  if (board.template === undefined) drawFrame(drawer);
  if (grid) drawGrid(grid, templates.cell, drawer);
  if (grid && key) drawKey(key, grid, templates.cell, drawer);
  for (const track of plan.tracks) drawer.onPanel(track, () => drawTrack(track, templates.track, drawer));
  for (const slot of plan.slots) drawer.onPanel(slot, () => drawSlot(slot, templates.slot, drawer));
  const obstacles = drawMap(templates.place, drawer);
  if (plan.hasHeading) drawHeading(obstacles, drawer);
  plan.labels = obstacles.rects.slice(solidsOf(plan).length);
  return drawer.marks;
}

/** The board's `template`, filled. It can read the title, and list the legend and the places. */
function underlay(template: Template | undefined, board: Board, context: LayoutContext): Box {
  if (!template) return {};
  const { box, faults } = fillTemplate(template, boardScope(board, context), context);
  context.faults.add(faults, board);
  return box;
}

/** A keyline inside the edge, where nothing else comes near it. */
function drawFrame(drawer: BoardDrawer): void {
  const { plan } = drawer;
  const isClear = solidsOf(plan).every((rect) => contains(inset(plan.inside, 1.5 * FRAME), rect));
  if (isClear)
    drawer.shape(rectPath(inset(plan.inside, FRAME), 2 * MM), {
      role: 'rule',
      stroke: drawer.legible(drawer.accent),
      strokeWidth: 1.2,
    });
}

function drawMap(template: Template | undefined, drawer: BoardDrawer): Obstacles {
  const { plan } = drawer;
  const { places, links } = plan;
  const outlines = new Map<Place, Path>();
  const unnamed: Place[] = [];
  // Links lie under the places, but must know their outlines.
  const drawn = places.flatMap((place) =>
    drawer.capture(() => {
      const { outline, isNamed } = drawPlace(place, template, drawer);
      if (outline) outlines.set(place, outline);
      if (!isNamed) unnamed.push(place);
    }),
  );
  for (const link of links) drawRoad(link, outlines, drawer);
  for (const mark of drawn) drawer.marks.push(mark);
  const beads = links.flatMap((link) => drawBeads(link, outlines, drawer));
  const obstacles = { rects: [...solidsOf(plan), ...beads], lines: links.flatMap(({ route }) => linesAlong(route)) };
  drawNames(unnamed, obstacles, drawer);
  return obstacles;
}
