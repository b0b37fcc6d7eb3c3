import { centerOf, type Point, type Rect } from '../../geometry/shapes.ts';
import { namedColor } from '../../model/named-color.ts';
import { type Board, isBoard } from '../../model/project/board.ts';
import type { Entry } from '../../model/project/entry.ts';
import { cellCenter, cellCorners, coordinateOf, GRID_SIDES, type Grid } from '../../model/project/grid.ts';
import type { Game } from '../../model/project/project.ts';
import { RecordView } from '../../model/project/record-view.ts';
import { type Fields, isFields, printed, type Value } from '../../model/value.ts';
import type { BoardGrid, BoardRecord, BoardView } from './board-protocol.ts';
import { inMm, unitOf } from './design.ts';
import type { Question } from './editor.ts';

const pointInMm = ({ x, y }: Point) => ({ x: inMm(x), y: inMm(y) });

/** What can be dragged, linked and painted on the board that `component` names. */
export function boardOf({ query, state }: Question): BoardView | undefined {
  const { component: board, plan } =
    state?.kit?.items.find(({ component }) => component.id === query.get('component')) ?? {};
  if (!state?.kit || !board || !plan || !isBoard(board)) return undefined;
  const { game, view, settings } = state.kit;
  const asTyped = new RecordView(game, settings.hide, 'as typed');
  const { file, text = '' } = board.origin.source;
  const isYaml = (name: string) => /\.(ya?ml|json)$/i.test(name);
  const recordOf = (entry: Entry): BoardRecord => {
    const { source, path } = entry.origin;
    // What is worked out for a record is not typed in it.
    const typed = Object.entries(asTyped.typed(entry)).filter(
      ([field]) => field === 'between' || !Object.hasOwn({ ...entry.formulas, ...entry.fieldOrigins }, field),
    );
    const own =
      source.file === file
        ? path.reduce<Value | undefined>((value, key) => (value as Fields)?.[key], board.data)
        : undefined;
    const fields = isFields(own) ? Object.entries(own).filter(([field]) => !view.isHidden(field)) : typed;
    return {
      id: entry.id,
      name: view.name(entry),
      file: source.file,
      path: isYaml(source.file) ? [...path] : undefined,
      fields: Object.fromEntries(fields),
    };
  };
  const spotOf =
    (isPlace: boolean) =>
    ({ entry, rect }: { entry: Entry; rect: Rect }) => ({
      ...recordOf(entry),
      ...pointInMm(centerOf(rect)),
      width: inMm(rect.width),
      height: inMm(rect.height),
      isPlace,
    });
  const nextOf = (key: 'places' | 'links') => {
    const { source, path } = board.parts[key].entries.at(-1)?.origin ?? {
      source: board.origin.source,
      path: [key, -1],
    };
    const isListed = typeof board.data[key] !== 'string' || source.file !== file;
    return isListed && isYaml(source.file)
      ? { file: source.file, path: path.with(-1, Number(path.at(-1)) + 1) }
      : undefined;
  };
  return {
    game: game.id,
    file,
    unit: unitOf(text),
    hasTemplate: board.template !== undefined,
    spots: [
      ...[...plan.tracks.filter(({ shape }) => shape !== 'edge'), ...plan.slots].map(spotOf(false)),
      ...plan.places.map(spotOf(true)),
    ],
    links: plan.links.map(({ entry, from, to, route }) => ({
      ...recordOf(entry),
      ends: [from.entry.id, to.entry.id],
      route: route.map(pointInMm),
      isShort: Array.isArray((board.data.links as Value[])?.[Number(entry.origin.path.at(-1))]),
    })),
    next: { places: nextOf('places'), links: nextOf('links') },
    grid: plan.grid && gridOf(plan.grid, board, game),
  };
}

function gridOf(grid: Grid, { data, origin }: Board, game: Game): BoardGrid {
  const cells = grid.cells.map((cell, index) => {
    const place = { column: index % grid.columns, row: Math.floor(index / grid.columns) };
    const corners = cellCorners(grid, cellCenter(grid, place), grid.cell).map(pointInMm);
    return {
      ...place,
      id: coordinateOf(place),
      isGap: !cell,
      corners,
      walls: GRID_SIDES[grid.kind].map((_, side) => cell?.walls[side] !== undefined),
    };
  });
  const legend = Object.entries(data.legend ?? { '.': {} }).map(([symbol, typed]) => {
    const fields = isFields(typed) ? typed : {};
    const name = typed === 'none' ? 'No cell' : printed(fields.name ?? fields.kind ?? fields.label ?? symbol);
    const color = fields.background === undefined ? undefined : namedColor(printed(fields.background), game);
    return {
      id: symbol,
      name,
      fields,
      file: origin.source.file,
      path: ['legend', symbol],
      isGap: typed === 'none',
      color,
    };
  });
  return { cells, legend };
}
