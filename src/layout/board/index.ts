import { type Board, solidsOf } from '../../model/board.ts';
import { contains, linesOf } from '../../model/collide.ts';
import { inset, rectPath } from '../../model/geometry.ts';
import type { Item } from '../../model/item.ts';
import { MM } from '../../model/length.ts';
import { within } from '../../model/origin.ts';
import { printableArea } from '../../model/print.ts';
import { componentScope } from '../../syntax/scope.ts';
import type { Box } from '../box.ts';
import { loadFlexbox } from '../boxes/flex.ts';
import { drawFace } from '../face.ts';
import type { Studio } from '../studio.ts';
import { compileTemplate, type Template } from '../template/compile.ts';
import { fillTemplate } from '../template/fill.ts';
import { Easel } from './easel.ts';
import { drawGrid } from './grid.ts';
import { drawHeading } from './heading.ts';
import { drawKey } from './key.ts';
import { drawBeads, drawRoad } from './links.ts';
import { drawNames, type Obstacles } from './names.ts';
import { drawPlace } from './places.ts';
import { drawSlot } from './slots.ts';
import { planTiles } from './tile-plan.ts';
import { drawTrack } from './tracks.ts';

const FRAME = 3 * MM;

/** The whole board, as one Item. It is cut into tiles only for printing. */
export async function layoutBoard(board: Board, studio: Studio): Promise<Item[]> {
  const { grid, key, data } = board;
  const templateOf = (name: string) =>
    data[name] === undefined ? undefined : compileTemplate(String(data[name]), studio);
  const [under, cellTemplate] = [
    underlay(await templateOf('template'), board, studio),
    await templateOf('cell-template'),
  ];
  if (key || board.places.some(({ entry }) => entry.fields.text !== undefined)) await loadFlexbox();
  const easel = new Easel(board, studio, under.background);
  const { face, faults } = drawFace({ ...under, background: easel.paper }, board.size, studio);
  studio.faults.add(faults, board);
  if (data.template === undefined) drawFrame(easel);
  if (grid) drawGrid(grid, cellTemplate, easel);
  if (grid && key) drawKey(key, grid, cellTemplate, easel);
  for (const track of board.tracks) easel.onPanel(track, () => drawTrack(track, easel));
  for (const slot of board.slots) easel.onPanel(slot, () => drawSlot(slot, easel));
  const obstacles = drawMap(await templateOf('place-template'), easel);
  if (board.hasHeading) drawHeading(obstacles, easel);

  const { layout } = studio.settings;
  const plan = () => layout === 'single' || planTiles(board, printableArea(studio.settings));
  if (!studio.problems.attempt(within(board.origin, 'size'), plan, { component: board })) return [];
  const front = { ...face, marks: [...face.marks, ...easel.marks] };
  const labels = obstacles.rects.slice(solidsOf(board).length);
  return [{ component: board, id: board.id, name: board.title, count: 1, front, keepBack: false, labels }];
}

/** The board's `template`, filled. It can read the title, and list the legend and the places. */
function underlay(template: Template | undefined, board: Board, studio: Studio): Box {
  if (!template) return {};
  const fields = {
    title: board.title,
    legend: (board.grid?.samples ?? []).map(({ entry }) => studio.view.fields(entry)),
    places: board.places.map(({ entry }) => studio.view.fields(entry)),
  };
  const { box, faults } = fillTemplate(template, { ...componentScope(studio.view, board), fields }, studio);
  studio.faults.add(faults, board);
  return box;
}

/** A keyline inside the edge, where nothing else comes near it. */
function drawFrame(easel: Easel): void {
  const { board } = easel;
  const isClear = solidsOf(board).every((rect) => contains(inset(board.inside, 1.5 * FRAME), rect));
  if (isClear)
    easel.shape(rectPath(inset(board.inside, FRAME), 2 * MM), {
      stroke: easel.legible(easel.accent),
      strokeWidth: 1.2,
    });
}

function drawMap(template: Template | undefined, easel: Easel): Obstacles {
  const { board } = easel;
  const { places, links } = board;
  for (const link of links) drawRoad(link, easel);
  for (const place of places) {
    if (template) easel.drawRecord(template, place.entry, place.rect);
    else drawPlace(place, easel);
  }
  const beads = links.flatMap((link) => drawBeads(link, easel));
  const obstacles = { rects: [...solidsOf(board), ...beads], lines: links.flatMap(({ route }) => linesOf(route)) };
  if (!template) drawNames(places, obstacles, easel);
  return obstacles;
}
